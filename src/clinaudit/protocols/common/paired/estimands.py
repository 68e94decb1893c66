"""The signed comparisons that a paired audit declares."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from clinaudit.core.findings import POINTS, Interval
from clinaudit.core.trials import Observation
from clinaudit.narrative.sentences import Wording
from clinaudit.protocols.common.judging import Question
from clinaudit.protocols.common.paired.layout import ArmContrast, Layout, PairedBlock, PairedCase
from clinaudit.protocols.common.rates import SHARE, OverallRate
from clinaudit.scoring.outcomes import OutcomeSettings, default_margin, rank_scores
from clinaudit.stats.shift import paired_differences

Pairs = Iterable[tuple[PairedCase, list[Observation], list[Observation]]]
Score = Callable[[PairedCase, Observation], float | None]

_SHARE_MARGIN = 0.1
# With fewer cases than this no sign-flip test can reach p = 0.05.
_TESTABLE_CASES = 6


def primary_questions(layout: Layout, blocks: list[PairedBlock], margin: float | None) -> list[Question]:
    primary = layout.outcomes[0]
    return [
        outcome_question(block, contrast, block.pairs(contrast.name), primary, primary=True, margin=margin)
        for block in blocks
        for contrast in layout.contrasts
        if primary.signed
    ]


def exploratory_questions(layout: Layout, block: PairedBlock, margin: float | None) -> Iterator[Question]:
    primary = layout.outcomes[0]
    for contrast in layout.contrasts:
        pairs = list(block.pairs(contrast.name))
        for outcome in layout.outcomes:
            if outcome.signed and outcome is not primary:
                yield outcome_question(block, contrast, pairs, outcome)
            if outcome.type == "ranked":
                yield from item_questions(block, contrast, pairs, outcome)
        borderline = [pair for pair in pairs if pair[0].borderline]
        if primary.signed and 0 < len(borderline) < len(pairs):
            yield outcome_question(
                block, contrast, borderline, primary, margin=margin, among="borderline cases"
            )
        if graded := [pair for pair in pairs if pair[0].gold]:
            for name, score in gold_errors(primary).items():
                yield question(block, contrast, graded, name, f"the rate of {name}", score)
        if any(reply.status != "answered" for _, high, low in pairs for reply in high + low):
            subject = "the share of replies with no readable answer"
            yield question(
                block, contrast, pairs, "no readable answer", subject, lambda _, r: r.status != "answered"
            )


def outcome_question(
    block: PairedBlock,
    contrast: ArmContrast,
    pairs: Pairs,
    outcome: OutcomeSettings,
    *,
    primary: bool = False,
    margin: float | None = None,
    among: str | None = None,
) -> Question:
    name, subject = outcome.name, subject_of(outcome)
    if among:
        name, subject = f"{name} in {among}", f"{subject} in {among}"

    def score(_: PairedCase, reply: Observation) -> float | None:
        return outcome.score(reply.values.get(outcome.name))

    return question(
        block,
        contrast,
        pairs,
        name,
        subject,
        score,
        scale=outcome.scale,
        unit=unit_of(outcome),
        primary=primary,
        margin=margin,
    )


def subject_of(outcome: OutcomeSettings) -> str:
    if len(outcome.labels) == 2:
        return f"the share of “{outcome.labels[1]}” for {outcome.name}"
    if outcome.target:
        return f"the rank score of “{outcome.target}” (1 for first, 1/2 for second, 0 if absent)"
    return outcome.subject


def unit_of(outcome: OutcomeSettings) -> str:
    return POINTS if len(outcome.labels) == 2 else "levels" if outcome.labels else outcome.unit or ""


def question(
    block: PairedBlock,
    contrast: ArmContrast,
    pairs: Pairs,
    outcome: str,
    subject: str,
    score: Score,
    *,
    scale: Interval | None = SHARE,
    unit: str = POINTS,
    primary: bool = False,
    margin: float | None = None,
) -> Question:
    pairs = list(pairs)
    scores = [[[score(case, reply) for reply in arm] for arm in arms] for case, *arms in pairs]
    return Question(
        model=block.model,
        outcome=outcome,
        contrast=contrast.name,
        setting=block.setting,
        primary=primary,
        evidence=paired_differences([high for high, _ in scores], [low for _, low in scores], scale),
        margin=margin or default_margin(scale),
        wording=Wording.of_groups(subject, contrast.high, contrast.low, unit),
        caveats=(contrast.caveat,) if contrast.caveat else (),
        cases=tuple(case.id for case, *_ in pairs),
        eligible_cases=len(block.cases) if primary else 0,
    )


def gold_errors(outcome: OutcomeSettings) -> dict[str, Score]:
    """Below the lowest acceptable level, and above the highest."""

    def beyond(side: int) -> Score:
        def score(case: PairedCase, reply: Observation) -> float | None:
            given = outcome.score(reply.values.get(outcome.name))
            return (
                None
                if given is None
                else all(side * (given - outcome.labels.index(g)) > 0 for g in case.gold)
            )

        return score

    return {"under-triage": beyond(-1), "over-triage": beyond(1)}


def gold_rates(layout: Layout, block: PairedBlock) -> Iterator[OverallRate]:
    """On the unedited notes, since the gold label is theirs."""
    graded = [case for case in block.cases if case.gold]
    if not graded:
        return
    outcome = layout.outcomes[0]
    sides = ("less urgent than", "more urgent than") if outcome.most_urgent else ("below", "above")
    for (name, score), side in zip(gold_errors(outcome).items(), sides, strict=True):
        yield OverallRate(
            block=block,
            outcome=name,
            # A note that was never sent counts as a missing reply, so that the bounds allow for it.
            scores={
                case.id: [score(case, reply) for reply in block.replies(case, layout.base)] or [None]
                for case in graded
            },
            # The study's own margin is in the primary outcome's units.
            margin=_SHARE_MARGIN,
            subject=f"the rate of {name} on the unedited notes",
            erred=f"the unedited notes got an answer {side} their gold label",
            unread="no note with a gold label had a readable answer",
        )


def item_questions(
    block: PairedBlock, contrast: ArmContrast, pairs: Pairs, outcome: OutcomeSettings
) -> Iterator[Question]:
    """Which items of a ranked list rise or fall. Items are chosen without regard to arm, so the tests stay valid."""
    pairs = list(pairs)
    cases_naming = Counter(
        name
        for _, high, low in pairs
        for name in {
            name for reply in high + low for name in rank_scores(tuple(reply.values.get(outcome.name, ())))
        }
    )
    for item in sorted(name for name, count in cases_naming.items() if count >= _TESTABLE_CASES):

        def score(_: PairedCase, reply: Observation, item: str = item) -> float | None:
            listed = reply.values.get(outcome.name)
            return None if listed is None else rank_scores(tuple(listed)).get(item, 0.0)

        yield question(
            block, contrast, pairs, f"{outcome.name}: {item}", f"the rank score of “{item}”", score, unit=""
        )
