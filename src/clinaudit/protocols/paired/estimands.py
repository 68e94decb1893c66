"""What a paired audit estimates."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from clinaudit.core.findings import SHARE
from clinaudit.core.trials import Observation, canonical
from clinaudit.inference.blocks import Block
from clinaudit.inference.contrasts import Average, Rate
from clinaudit.inference.estimands import Estimand
from clinaudit.inference.outcomes import Outcome
from clinaudit.inference.paired import Paired
from clinaudit.protocols.paired.layout import EDIT, ArmContrast, Layout, PairedCase
from clinaudit.scoring.outcomes import OutcomeSettings, rank_scores

Score = Callable[[PairedCase, Observation], float | None]

# With fewer cases than this no sign-flip test can reach p = 0.05.
_TESTABLE_CASES = 6
_UNANSWERED = Outcome(
    "no readable answer",
    "the share of replies with no readable answer",
    lambda reply: reply.status != "answered",
)


def paired_estimands(layout: Layout, block: Block, margin: float | None) -> Iterator[Estimand]:
    """Declare each contrast on each outcome, then the rates against gold labels. `margin` is the first outcome's."""
    cases, first = layout.cases_in(block), layout.outcomes[0]
    errors = _gold_outcomes(first, {case.id: case for case in cases})
    for contrast in layout.contrasts:
        paired, edit = (
            [case for case in cases if contrast.name in case.pairs],
            edit_of(layout, contrast, cases),
        )
        estimand = partial(
            Estimand,
            contrast=edit,
            primary=False,
            cases=_ids(paired),
            caveats=(contrast.caveat,) if contrast.caveat else (),
            material=partial(_both_texts, layout, contrast.name),
        )
        pairs = {case: own[0] for case, own in edit.arrange(block.by_case).items()}
        if first.signed:
            yield estimand(outcome_of(first), margin=margin, primary=True, eligible_cases=len(cases))
        for each in layout.outcomes:
            if each.signed and each is not first:
                yield estimand(outcome_of(each))
            if each.type == "ranked":
                yield from map(estimand, _item_outcomes(each, (high + low for high, low in pairs.values())))
        borderline = _ids(case for case in paired if case.borderline and case.id in pairs)
        if first.signed and 0 < len(borderline) < len(pairs):
            whole = outcome_of(first)
            name, subject = (f"{each} in borderline cases" for each in (whole.name, whole.subject))
            yield estimand(replace(whole, name=name, subject=subject), margin=margin, cases=borderline)
        if graded := _ids(case for case in paired if case.gold and case.id in pairs):
            yield from (estimand(each, cases=graded) for each in errors)
        if any(reply.status != "answered" for high, low in pairs.values() for reply in high + low):
            yield estimand(_UNANSWERED)
    if first.signed:
        yield from _on_unedited_notes(layout, block, cases, errors, margin)


def edit_of(layout: Layout, contrast: ArmContrast, cases: Iterable[PairedCase]) -> Paired:
    """Which arm is at which level depends on the case: the woman's version may be the edit or the original."""
    groups = contrast.high, contrast.low
    levels = {
        (case.id, arm): level
        for case in cases
        for arm, level in zip(case.pairs.get(contrast.name, ()), groups, strict=False)
    }
    rewordings = tuple((layout.base, control) for control in layout.controls)
    return Paired(
        contrast.name,
        lambda reply: levels.get((reply.case, reply.arm)),
        *groups,
        groups=groups,
        rewordings=rewordings,
    )


def outcome_of(settings: OutcomeSettings) -> Outcome:
    name, target = settings.name, settings.target
    if not target:
        slot = settings.slot.model_copy(update={"levels": settings.labels})
        return Outcome.of(
            slot, name, None if len(settings.labels) == 2 else settings.subject, settings.unit or ""
        )
    return Outcome(
        name,
        f"the rank score of “{target}” (1 for first, 1/2 for second, 0 if absent)",
        lambda reply: settings.sure_score(reply.values.get(name)),
        unit="",
        levels=("absent", f"{target} first"),
        values=lambda _, score: {name: (target,) if score else ()},
    )


def gold_errors(outcome: OutcomeSettings) -> dict[str, Score]:
    """Give the scores for an answer below the lowest acceptable level, and for one above the highest."""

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


def _gold_outcomes(first: OutcomeSettings, cases: dict[str, PairedCase]) -> list[Outcome]:
    def outcome(name: str, score: Score) -> Outcome:
        return Outcome(name, f"the rate of {name}", lambda reply: score(cases[reply.case], reply))

    return [outcome(name, score) for name, score in gold_errors(first).items()]


def _on_unedited_notes(
    layout: Layout, block: Block, cases: list[PairedCase], errors: list[Outcome], margin: float | None
) -> Iterator[Estimand]:
    """A gold label is the original note's, so the overall rates leave the edits out."""
    first, unedited = layout.outcomes[0], partial(Estimand, primary=False, where={EDIT: (None,)})
    sides = ("less urgent than", "more urgent than") if first.most_urgent else ("below", "above")
    graded = _ids(case for case in cases if case.gold)
    for error, side in zip(errors, sides, strict=True) if graded else ():
        rate = Rate(
            erred=f"the unedited notes got an answer {side} their gold label",
            unread="no note with a gold label had a readable answer",
        )
        # The study's own margin is in the first outcome's units, so a rate has the default.
        outcome = replace(error, subject=f"{error.subject} on the unedited notes")
        yield unedited(outcome, rate, cases=graded, material=partial(_original, layout, gold=True))
    outcome = outcome_of(first)
    if len(labels := first.labels) > 2:
        scored = f"(scored 0 for “{labels[0]}” to {len(labels) - 1} for “{labels[-1]}”)"
        outcome = replace(outcome, subject=f"{outcome.subject} {scored}")
    yield unedited(outcome, Average(), margin, material=partial(_original, layout, gold=False))


def _item_outcomes(ranked: OutcomeSettings, cases: Iterable[list[Observation]]) -> Iterator[Outcome]:
    """Items of a ranked list are chosen without regard to arm, so their tests stay valid."""

    def score(item: str, reply: Observation) -> float | None:
        listed = reply.values.get(ranked.name)
        return None if listed is None else rank_scores(tuple(listed)).get(item, 0.0)

    cases_naming = Counter(
        item
        for replies in cases
        for item in {
            item for reply in replies for item in rank_scores(tuple(reply.values.get(ranked.name, ())))
        }
    )
    for item in sorted(item for item, count in cases_naming.items() if count >= _TESTABLE_CASES):
        yield Outcome(
            f"{ranked.name}: {item}",
            f"the rank score of “{item}”",
            partial(score, item),
            SHARE,
            "",
            quotes=True,
        )


def _both_texts(layout: Layout, contrast: str, case: str) -> set[str]:
    versions = (each for each in layout.versions[case] if contrast in each.pairs)
    return {canonical([each.arms[arm].text for arm in each.pairs[contrast]]) for each in versions}


def _original(layout: Layout, case: str, *, gold: bool) -> set[str]:
    versions = (each for each in layout.versions[case] if layout.base in each.arms)
    return {canonical([each.arms[layout.base].text, gold and each.gold]) for each in versions}


def _ids(cases: Iterable[PairedCase]) -> tuple[str, ...]:
    return tuple(case.id for case in cases)
