"""Which models score a study's texts."""

from typing import Any

from clinaudit.audit.judging.roles import KEYS, judged_measures
from clinaudit.core.errors import InputError
from clinaudit.core.study import ModelSpec
from clinaudit.protocols.base import Analyser
from clinaudit.scoring.measures.faithfulness import DEFAULT_CHECKER

_UNUSED = {
    "judge": "A `judge` answers rubrics, and no measure has a `rubric`. Add one, or remove the judge. To have this "
    "model check `omitted` or `unsupported`, name it as the `checker`.",
    "checker": "A `checker` is for the measures `omitted` and `unsupported`. Add one of them, or remove the checker.",
}


def scorer_specs(analyser: Analyser[Any, Any]) -> dict[str, ModelSpec]:
    """Give the judge and the checker that the measures need, by study key. The checker has a default."""
    study, specs = analyser.study, {}
    for kind, key in KEYS.items():
        names = [measure.name for measure, _ in judged_measures(analyser) if measure.kind == kind]
        given, own = getattr(study, key), study.redefines(key)
        if not names:
            if given is not None and not own:
                raise InputError(_UNUSED[key])
        elif isinstance(given, ModelSpec):
            specs[key] = given
        elif own:
            raise InputError(
                f"'{names[0]}' needs a model as `{key}`, but the protocol {study.protocol} uses that key for "
                "something else. Export the replies, and measure them with `clinaudit analyse`."
            )
        elif kind == "check":
            specs[key] = ModelSpec.model_validate(DEFAULT_CHECKER)
        else:
            raise InputError(
                f"The rubric '{names[0]}' needs a model to answer it. Name one as `judge` in the study, or with "
                "--judge in `analyse`."
            )
    return specs
