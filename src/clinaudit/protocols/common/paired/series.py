"""A paired audit's primary findings, case by case."""

from collections import defaultdict
from collections.abc import Sequence

from clinaudit.core.trials import canonical
from clinaudit.protocols.common.judging import Question
from clinaudit.protocols.common.paired.layout import Layout
from clinaudit.protocols.common.series import Series, mean_of_cases


def paired_series(layout: Layout, questions: Sequence[Question]) -> list[Series]:
    outcome = layout.outcomes[0]
    scale = " < ".join(outcome.labels) or f"range {outcome.scale or 'not given'} {outcome.unit or ''}".strip()
    if outcome.target:
        scale = f"the rank of {outcome.target}"
    shown: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for case in layout.cases:
        for contrast, arms in case.pairs.items():
            shown[contrast][case.id].add(canonical([case.arms[arm].text for arm in arms]))
    return [
        Series(each, mean_of_cases(each), f"{scale}, {each.wording.than}", shown[each.contrast])
        for each in questions
    ]
