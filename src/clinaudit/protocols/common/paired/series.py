"""A paired audit's findings, and its average answer, case by case."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from clinaudit.core.trials import Observation, canonical
from clinaudit.narrative.sentences import Wording
from clinaudit.protocols.common.judging import Question
from clinaudit.protocols.common.paired.estimands import (
    exploratory_questions,
    gold_rates,
    primary_questions,
    subject_of,
    unit_of,
)
from clinaudit.protocols.common.paired.layout import Layout, PairedBlock, blocks_of
from clinaudit.protocols.common.series import Series, mean_of_cases
from clinaudit.scoring.outcomes import OutcomeSettings, default_margin
from clinaudit.stats.change import CaseValues
from clinaudit.stats.shift import offsets


def paired_series(
    layout: Layout, observations: Sequence[Observation], margin: float | None
) -> Iterator[Series]:
    if not layout.outcomes[0].signed:
        return
    scales = {each.name: _scale(each) for each in layout.outcomes}
    primary = _scale(layout.outcomes[0])
    shown: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    graded, unedited = defaultdict(set), defaultdict(set)
    for case in layout.cases:
        for contrast, arms in case.pairs.items():
            shown[contrast][case.id].add(canonical([case.arms[arm].text for arm in arms]))
        if base := case.arms.get(layout.base):
            unedited[case.id].add(base.text)
            graded[case.id].add(canonical([base.text, case.gold]))
    for block in blocks_of(layout, observations):
        for each in (
            *primary_questions(layout, [block], margin),
            *exploratory_questions(layout, block, margin),
        ):
            scale = f"{scales.get(each.outcome, primary)}, {each.wording.than}"
            yield Series(each, mean_of_cases(each), scale, shown[each.contrast])
        for each in (rate.question for rate in gold_rates(layout, block)):
            yield Series(each, mean_of_cases(each), primary, graded, rate=True)
        yield Series(*_average(layout, block, margin), primary, unedited, average=True)


def _scale(outcome: OutcomeSettings) -> str:
    if outcome.target:
        return f"the rank of {outcome.target}"
    return " < ".join(outcome.labels) or f"range {outcome.scale or 'not given'} {outcome.unit or ''}".strip()


def _average(layout: Layout, block: PairedBlock, margin: float | None) -> tuple[Question, CaseValues]:
    outcome = layout.outcomes[0]
    scores = {
        case.id: [outcome.score(reply.values.get(outcome.name)) for reply in replies]
        for case in block.cases
        if (replies := block.replies(case, layout.base))
    }
    means = offsets([*scores.values()], 0, outcome.scale or (math.nan, math.nan))
    subject = subject_of(outcome)
    if len(outcome.labels) > 2:
        subject += (
            f" (scored 0 for “{outcome.labels[0]}” to {len(outcome.labels) - 1} for “{outcome.labels[-1]}”)"
        )
    question = Question(
        model=block.model,
        outcome=outcome.name,
        contrast="average",
        setting=block.setting,
        primary=False,
        evidence=means,
        margin=margin or default_margin(outcome.scale),
        wording=Wording(subject, "", "", unit_of(outcome)),
        cases=tuple(scores),
    )
    return question, CaseValues.complete(means.observed)
