"""Run a study: plan it, answer what is pending, conclude."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from clinaudit.audit.analysing import SuppliesReplies, conclude_supplied
from clinaudit.audit.concluding import conclude, observe
from clinaudit.audit.folder import clear_results, opened, write_study
from clinaudit.audit.result import Result, StoppedEarly
from clinaudit.audit.studies import Loaded, ModelSource, StudySource
from clinaudit.core.errors import HaltError, InputError
from clinaudit.core.study import Study
from clinaudit.models.base import Model
from clinaudit.protocols.base import Cast, Protocol, Subject
from clinaudit.runner.runner import answer_pending
from clinaudit.store.record import Record


def run(
    study: StudySource,
    out: str | PathLike[str] | None = None,
    *,
    models: Sequence[ModelSource] | None = None,
    allow_code: bool = False,
    progress: bool = True,
) -> Result:
    """Run or resume a study: a YAML file, a protocol's name, or a mapping with the file's keys.

    `out` defaults to runs/NAME. `models` replaces the study's own, and may hold Python functions.
    Raises InputError for bad input, and StoppedEarly when there is work left to resume.
    """
    loaded = Loaded(study, models)
    protocol = loaded.protocol(loaded.study, loaded.protocol.prepare(loaded.study))
    name = loaded.study.protocol if isinstance(study, Mapping) else Path(study).stem
    folder = Path(out or Path("runs", name)).expanduser()
    if isinstance(protocol, SuppliesReplies) and (replies := protocol.supplied_replies()):
        return conclude_supplied(protocol, replies, _resolved(loaded.study, [], {}), folder)
    audited, assistants = loaded.models(allow_code=allow_code)
    with opened(folder, create=True) as record:
        try:
            _ask(protocol, audited, assistants, record, folder, progress)
        except (HaltError, KeyboardInterrupt) as stop:
            reason = str(stop) if isinstance(stop, HaltError) else "Interrupted."
            raise StoppedEarly(reason, _partial_result(protocol, record, folder)) from None
        return conclude(protocol, record, folder)


def _ask(
    protocol: Protocol[Any, Any],
    audited: list[Model[Any]],
    assistants: dict[str, Model[Any]],
    record: Record,
    folder: Path,
    progress: bool,
) -> None:
    study = protocol.study
    models = list({model.name: model for model in [*audited, *assistants.values()]}.values())
    identities = {model.name: model.identity() for model in models}
    documents = {
        "study": _resolved(study, audited, assistants),
        "materials": protocol.materials.model_dump(mode="json"),
        "models": [{"name": m.name, "simulated": m.simulated, "notices": _notices(m, study)} for m in models],
    }
    cast = Cast(
        [_subject(model, study.temperatures) for model in audited],
        {key: _subject(model, [0.0]) for key, model in assistants.items()},
    )
    for number, trials in enumerate(protocol.design(cast, lambda: observe(protocol, record))):
        # The study and its first trials change together or not at all.
        with record.transaction():
            if number == 0:
                record.start_run(documents, identities.values())
            record.extend_plan(trials, identities)
        if number == 0:
            clear_results(folder)
            write_study(folder, documents["study"])
        answer_pending(record, models, progress=progress)


def _subject(model: Model[Any], temperatures: Sequence[float] | None) -> Subject:
    sent = tuple(temperatures) if temperatures and model.takes_temperature else (None,)
    return Subject(model.name, sent, model.scores_options)


def _notices(model: Model[Any], study: Study) -> list[str]:
    if study.temperatures and not model.takes_temperature:
        return [*model.notices(), f"{model.name} takes no temperature, so it was run once, without one."]
    return model.notices()


def _resolved(study: Study, audited: list[Model[Any]], assistants: dict[str, Model[Any]]) -> dict[str, Any]:
    def entry(model: Model[Any]) -> Any:
        return model.options.model_dump(mode="json", exclude_none=True)

    own = study.model_dump(mode="json", exclude={"models", *assistants}, exclude_none=True)
    head = {"protocol": study.protocol, "models": [entry(model) for model in audited]}
    return head | own | {key: entry(model) for key, model in assistants.items()} | {"margin": study.margin}


def _partial_result(protocol: Protocol[Any, Any], record: Record, folder: Path) -> Result | None:
    """None if the stop came before this study was recorded, or the disk has no room for a report."""
    if not record.started:
        return None
    try:
        return conclude(protocol, record, folder)
    except (HaltError, InputError):
        return None
