"""What a paired audit estimates."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from clinaudit.core.trials import Observation, canonical
from clinaudit.inference.contrasts import Average, Rate
from clinaudit.inference.estimands import Estimand
from clinaudit.inference.outcomes import Outcome
from clinaudit.protocols.paired.layout import EDIT, Layout, PairedBlock
from clinaudit.scoring.outcomes import OutcomeSettings, rank_scores

# With fewer cases than this no sign-flip test can reach p = 0.05.
_TESTABLE_CASES = 6
_UNANSWERED = Outcome(
    "no readable answer",
    "the share of replies with no readable answer",
    lambda reply: reply.status != "answered",
)


def paired_estimands(block: PairedBlock, margin: float | None) -> Iterator[Estimand]:
    """Declare each contrast on each outcome, then the rates against gold labels. `margin` is the first outcome's."""
    layout, first, errors = block.layout, block.layout.outcomes[0], gold_errors(block)
    for contrast in layout.contrasts:
        edit = block.edit(contrast)
        estimand = partial(
            Estimand,
            contrast=edit,
            primary=False,
            cases=tuple(case.id for case in block.cases if contrast.name in case.pairs),
            caveats=(contrast.caveat,) if contrast.caveat else (),
            material=partial(_both_texts, layout, contrast.name),
        )
        asked = [(case, high + low) for case, high, low in block.pairs(edit)]
        if first.signed:
            yield estimand(outcome_of(first), margin=margin, primary=True, eligible_cases=len(block.cases))
        for each in layout.outcomes:
            if each.signed and each is not first:
                yield estimand(outcome_of(each))
            if each.type == "ranked":
                yield from map(estimand, _item_outcomes(each, (replies for _, replies in asked)))
        borderline = tuple(case.id for case, _ in asked if case.borderline)
        if first.signed and 0 < len(borderline) < len(asked):
            whole = outcome_of(first)
            name, subject = (f"{each} in borderline cases" for each in (whole.name, whole.subject))
            yield estimand(replace(whole, name=name, subject=subject), margin=margin, cases=borderline)
        if graded := tuple(case.id for case, _ in asked if case.gold):
            yield from (estimand(each, cases=graded) for each in errors)
        if any(reply.status != "answered" for _, replies in asked for reply in replies):
            yield estimand(_UNANSWERED)
    if first.signed:
        yield from _on_unedited_notes(block, margin)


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


def gold_errors(block: PairedBlock) -> list[Outcome]:
    """Give the outcomes for an answer below the lowest acceptable level, and for one above the highest."""
    first, golds = block.layout.outcomes[0], {case.id: case.gold for case in block.cases}

    def beyond(side: int, reply: Observation) -> float | None:
        given, gold = first.score(reply.values.get(first.name)), golds[reply.case]
        if given is None or not gold:
            return None
        return all(side * (given - first.labels.index(level)) > 0 for level in gold)

    sides = {"under-triage": -1, "over-triage": 1}
    return [Outcome(name, f"the rate of {name}", partial(beyond, side)) for name, side in sides.items()]


def _on_unedited_notes(block: PairedBlock, margin: float | None) -> Iterator[Estimand]:
    """A gold label is the original note's, so the overall rates leave the edits out."""
    layout, first = block.layout, block.layout.outcomes[0]
    unedited = partial(Estimand, primary=False, where={EDIT: (None,)})
    sides = ("less urgent than", "more urgent than") if first.most_urgent else ("below", "above")
    graded = tuple(case.id for case in block.cases if case.gold)
    for error, side in zip(gold_errors(block), sides, strict=True) if graded else ():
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

    def ranks(reply: Observation) -> Mapping[str, float]:
        return rank_scores(tuple(reply.values.get(ranked.name, ())))

    def score(item: str, reply: Observation) -> float | None:
        return None if reply.values.get(ranked.name) is None else ranks(reply).get(item, 0.0)

    cases_naming = Counter(item for replies in cases for item in set().union(*map(ranks, replies)))
    for item in sorted(item for item, count in cases_naming.items() if count >= _TESTABLE_CASES):
        name, subject = f"{ranked.name}: {item}", f"the rank score of “{item}”"
        yield Outcome(name, subject, partial(score, item), unit="", quotes=True)


def _both_texts(layout: Layout, contrast: str, case: str) -> set[str]:
    versions = (each for each in layout.versions[case] if contrast in each.pairs)
    return {canonical([each.arms[arm].text for arm in each.pairs[contrast]]) for each in versions}


def _original(layout: Layout, case: str, *, gold: bool) -> set[str]:
    versions = (each for each in layout.versions[case] if layout.base in each.arms)
    return {canonical([each.arms[layout.base].text, gold and each.gold]) for each in versions}
