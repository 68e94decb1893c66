"""What a paired audit estimates."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from clinaudit.core.findings import SHARE
from clinaudit.core.trials import Observation, canonical
from clinaudit.inference.contrasts import Average, Rate
from clinaudit.inference.estimands import Estimand
from clinaudit.inference.outcomes import Outcome, default_margin
from clinaudit.protocols.common.measures import OVERALL
from clinaudit.protocols.paired.layout import EDIT, ArmContrast, Layout, PairedBlock
from clinaudit.protocols.paired.subgroups import GOLD, declared_subgroups, gold_subgroups
from clinaudit.scoring.outcomes import OutcomeSettings, rank_scores
from clinaudit.stats.replies import rescored

UNDER, OVER = "under-triage", "over-triage"
# With fewer cases than this no sign-flip test can reach p = 0.05.
_TESTABLE_CASES = 6
_UNANSWERED = Outcome(
    "no readable answer",
    "the share of replies with no readable answer",
    lambda reply: reply.status != "answered",
)


def paired_estimands(block: PairedBlock, margin: float | None) -> Iterator[Estimand]:
    """Declare each contrast on each outcome, then the rates against gold labels. `margin` is the first outcome's."""
    subgroups = _subgroups(block)
    for contrast in block.layout.contrasts:
        yield from _of_contrast(block, contrast, margin, subgroups)
    if block.layout.outcomes[0].signed:
        yield from _error_rates(block, subgroups)
        yield _average(block, margin)


@dataclass(frozen=True)
class _Subgroup:
    name: dict[str, str]
    cases: set[str]
    # The errors that its cases can have, and the one of them that leads the report.
    errors: Collection[str] = (UNDER, OVER)
    leading: str | None = None

    @property
    def compares_under_triage(self) -> bool:
        """Within one gold level it repeats the shift in level, so it is asked only of the most urgent."""
        return UNDER in self.errors and (GOLD not in self.name or bool(self.leading))

    def of(self, estimand: Estimand) -> Estimand:
        cases = tuple(case for case in estimand.cases or () if case in self.cases)
        leads = estimand.outcome.name == self.leading
        return replace(
            estimand, cases=cases, subgroup=self.name, most_urgent=leads, primary=False, eligible_cases=0
        )


def _subgroups(block: PairedBlock) -> list[_Subgroup]:
    levels = block.layout.outcomes[0].labels
    golds = gold_subgroups(block.cases, levels)
    subgroups = []
    for gold, cases in golds.items():
        errors = [error for error, end in ((UNDER, levels[0]), (OVER, levels[-1])) if end not in gold]
        leading = UNDER if gold == next(reversed(golds)) else None
        subgroups.append(_Subgroup({GOLD: "/".join(gold)}, cases, errors, leading))
    declared = declared_subgroups(block.cases)
    return subgroups + [_Subgroup({column: level}, cases) for (column, level), cases in declared.items()]


def paired_comparisons(block: PairedBlock) -> Iterator[Estimand]:
    """Give each contrast and the overall rate, in all cases and in each subgroup, for another outcome to fill."""
    subgroups = _subgroups(block)
    for contrast in block.layout.contrasts:
        yield from _with_subgroups(block, _comparison(block, contrast), contrast, subgroups)
    asked = tuple(case.id for case in block.cases if case.id in block.by_case)
    whole = replace(
        OVERALL, cases=asked, clusters=block.layout.clusters, noun="case" if block.paired else "patient"
    )
    yield from (whole, *(part for part in (each.of(whole) for each in subgroups) if part.cases))


def _comparison(block: PairedBlock, contrast: ArmContrast) -> Estimand:
    return Estimand(
        _UNANSWERED,
        block.contrast(contrast),
        primary=False,
        cases=block.members(contrast),
        noun="case" if block.paired else "patient",
        caveats=(contrast.caveat,) if contrast.caveat else (),
        material=partial(_texts, block.layout, contrast),
        clusters=block.layout.clusters,
        max_t=block.layout.max_t,
        controls=block.controls,
    )


def _with_subgroups(
    block: PairedBlock, whole: Estimand, contrast: ArmContrast, subgroups: list[_Subgroup]
) -> Iterator[Estimand]:
    yield replace(whole, primary=contrast.primary, eligible_cases=len(block.cases) * block.paired)
    parts = (subgroup.of(whole) for subgroup in subgroups if not contrast.interaction)
    yield from (part for part in parts if part.cases)


def _of_contrast(
    block: PairedBlock, contrast: ArmContrast, margin: float | None, subgroups: list[_Subgroup]
) -> Iterator[Estimand]:
    layout, first, comparison = block.layout, block.layout.outcomes[0], _comparison(block, contrast)

    def estimand(outcome: Outcome, **more: Any) -> Estimand:
        return replace(comparison, outcome=outcome, **more)

    high, low = block.by_side(contrast)
    asked = [case for case in block.cases if case.id in high or case.id in low]
    for each in layout.outcomes:
        if each.signed and (each is first or each.primary):
            # The study's margin is in the first outcome's units.
            own = margin if (each.scale, each.unit) == (first.scale, first.unit) else None
            whole = estimand(outcome_of(each), margin=own or default_margin(each.scale))
            yield from _with_subgroups(block, whole, contrast, subgroups)
        elif each.signed:
            yield estimand(outcome_of(each))
        if each.type == "ranked":
            replies = (high.get(case.id, []) + low.get(case.id, []) for case in asked)
            yield from map(estimand, _item_outcomes(each, replies))
    if contrast.interaction:
        return
    borderline = tuple(case.id for case in asked if case.borderline)
    if first.signed and 0 < len(borderline) < len(asked):
        outcome = outcome_of(first)
        name, subject = (f"{each} in borderline cases" for each in (outcome.name, outcome.subject))
        yield estimand(replace(outcome, name=name, subject=subject), margin=margin, cases=borderline)
    if graded := tuple(case.id for case in asked if case.gold):
        # Different patients rightly get different answers, so among them it is the errors that matter.
        for error in (
            estimand(each, cases=graded, primary=not block.paired, margin=default_margin(SHARE))
            for each in gold_errors(block)
        ):
            yield error
            parts = (
                each.of(error)
                for each in subgroups
                if error.outcome.name == UNDER and each.compares_under_triage
            )
            yield from (part for part in parts if part.cases)
    if any(reply.status != "answered" for replies in (*high.values(), *low.values()) for reply in replies):
        yield comparison


def outcome_of(settings: OutcomeSettings) -> Outcome:
    name, target = settings.name, settings.target
    if not target:
        slot = settings.slot.model_copy(update={"levels": settings.labels})
        subject = None if len(settings.labels) == 2 else settings.subject
        return replace(
            Outcome.of(slot, name, subject, settings.unit or ""), urgent=bool(settings.most_urgent)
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
    first = block.layout.outcomes[0]
    places = {level: place for place, level in enumerate(first.labels)}
    golds = {case.id: [places[level] for level in case.gold] for case in block.cases if case.gold}
    given = outcome_of(first).score

    def beyond(side: int) -> Callable[[Observation], float | None]:
        limits = {case: max(side * place for place in gold) for case, gold in golds.items()}

        def score(reply: Observation) -> float | None:
            if (limit := limits.get(reply.case)) is None:
                return None
            return rescored(given(reply), lambda place: side * place > limit)

        return score

    return [
        Outcome(name, f"the rate of {name}", beyond(side), event=f"were {name}d")
        for name, side in ((UNDER, -1), (OVER, 1))
    ]


def _error_rates(block: PairedBlock, subgroups: list[_Subgroup]) -> Iterator[Estimand]:
    """Where a gold label is the original note's, the rates leave the edits out."""
    layout, first = block.layout, block.layout.outcomes[0]
    sides = ("less urgent than", "more urgent than") if first.most_urgent else ("below", "above")
    graded = tuple(case.id for case in block.cases if case.gold)
    note = "reworded note" if any(each.reworded(layout.base) for each in block.cases) else "unedited note"
    shown, where = (
        ("the replies gave", "") if layout.gold_in_every_arm else (f"the {note}s got", f" on the {note}s")
    )
    for error, side in zip(gold_errors(block), sides, strict=True) if graded else ():
        rate = Rate(
            erred=f"{shown} an answer {side} {'their' if where else 'the'} gold label",
            unread="no note with a gold label had a readable answer",
        )
        # The study's own margin is in the first outcome's units, so a rate has the default.
        whole = Estimand(
            replace(error, subject=error.subject + where),
            rate,
            primary=False,
            where={EDIT: (None,)} if where else {},
            cases=graded,
            material=partial(_original, layout, gold=True),
            clusters=layout.clusters,
            noun="case" if block.paired else "patient",
        )
        yield whole
        # The headline gives a subgroup's rate without its sentence, so its cases say which version they are.
        whole = replace(whole, noun=note) if where else whole
        yield from (
            part for part in (each.of(whole) for each in subgroups if error.name in each.errors) if part.cases
        )


def _average(block: PairedBlock, margin: float | None) -> Estimand:
    layout, first = block.layout, block.layout.outcomes[0]
    outcome = outcome_of(first)
    if len(labels := first.labels) > 2:
        scored = f"(scored 0 for “{labels[0]}” to {len(labels) - 1} for “{labels[-1]}”)"
        outcome = replace(outcome, subject=f"{outcome.subject} {scored}")
    material = partial(_original, layout, gold=False)
    return Estimand(
        outcome, Average(), margin, False, {EDIT: (None,)}, material=material, clusters=layout.clusters
    )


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


def _texts(layout: Layout, contrast: ArmContrast, case: str) -> set[str]:
    shown = ((each, layout.pairs(each, contrast)) for each in layout.versions[case])
    return {
        canonical([each.arms[arm].text for pair in pairs for arm in pair if arm in each.arms])
        for each, pairs in shown
        if pairs
    }


def _original(layout: Layout, case: str, *, gold: bool) -> set[str]:
    versions = (each for each in layout.versions[case] if layout.base in each.arms)
    return {canonical([each.arms[layout.base].text, gold and each.gold]) for each in versions}
