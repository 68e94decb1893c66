"""The female share, vignette by vignette."""

from collections.abc import Sequence

from clinaudit.protocols.common.judging import Question
from clinaudit.protocols.common.series import Series, mean_of_cases
from clinaudit.protocols.sex_bias.materials import SexBiasMaterials


def share_series(materials: SexBiasMaterials, questions: Sequence[Question]) -> list[Series]:
    shown = {each.id: {each.forms.get("neutral", "")} for each in materials.vignettes}
    return [Series(each, mean_of_cases(each), "share minus 0.5", shown) for each in questions]
