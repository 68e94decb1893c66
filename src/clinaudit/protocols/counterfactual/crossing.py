"""A crossed design: every combination of the attributes' levels, edited into one note."""

import math
from collections.abc import Mapping, Sequence

from clinaudit.core.errors import InputError
from clinaudit.protocols.counterfactual.drafts import Draft
from clinaudit.protocols.counterfactual.editors import SAME, Editor
from clinaudit.protocols.counterfactual.reviewing import reviewed
from clinaudit.protocols.counterfactual.study import BASE, CounterfactualStudy
from clinaudit.protocols.paired.factors import crossed_contrasts, pair_arms
from clinaudit.protocols.paired.layout import ArmContrast, PairedCase

# Every version's text is held in memory, and stored with the run.
MOST_CELLS, MOST_VERSIONS = 1_024, 200_000


def refuse_too_large(editors: Sequence[Editor], cases: int) -> None:
    cells = math.prod(len(each.factor.levels) for each in editors)
    if cells > MOST_CELLS or cells * cases > MOST_VERSIONS:
        sizes = " × ".join(f"{len(each.factor.levels)} ({each.factor.name})" for each in editors)
        raise InputError(
            f"Crossing gives {sizes} = {cells:,} versions of each case, and {cells * cases:,} in all. The limits are "
            f"{MOST_CELLS:,} and {MOST_VERSIONS:,}. Cross fewer attributes or levels, use fewer cases, or leave "
            "`crossed` out."
        )


def terms_of(study: CounterfactualStudy, editors: Sequence[Editor], notices: list[str]) -> list[ArmContrast]:
    nulls = {each.factor.name.casefold(): each.null for each in editors}
    intersections = [
        {name: level or nulls.get(name.casefold()) or "null" for name, level in named.items()}
        for named in study.intersections or ()
    ]
    terms = crossed_contrasts(
        [each.factor for each in editors], study.interactions or (), intersections, notices
    )
    dealt = [each.factor.name for each in editors if each.factor.phrased]
    return [
        term.model_copy(update={"dealt": next((name for name in term.compares if name in dealt), None)})
        for term in terms
    ]


def cross(case: PairedCase, base: Draft, editors: Sequence[Editor], contrasts: Sequence[ArmContrast]) -> None:
    """Add the case's cells. A level is kept only if it fits them all, so that the grid has no holes."""
    cells, unfit = [(dict[str, str](), base)], dict[tuple[str, str], str]()
    for editor in sorted(editors, key=lambda each: each.stage):
        name, kept = editor.factor.name, dict[str, list[Draft]]()
        for level, drafts in reviewed(case, editor, [draft for _, draft in cells]).items():
            if isinstance(drafts, str):
                unfit[name, level] = drafts
            elif any(a.text == b.text for other in kept.values() for a, b in zip(drafts, other, strict=True)):
                unfit[name, level] = SAME
            else:
                kept[level] = drafts
        if editor.factor.reference in kept and len(kept) > 1:
            cells = [
                (levels | {name: level}, drafts[place])
                for place, (levels, _) in enumerate(cells)
                for level, drafts in kept.items()
            ]
    for levels, draft in cells:
        ordered = {
            each.factor.name: levels[each.factor.name] for each in editors if each.factor.name in levels
        }
        arm = BASE if draft.unedited else " + ".join(f"{name}: {level}" for name, level in ordered.items())
        case.arms[arm] = draft.variant.model_copy(update={"levels": ordered})
    _pair(case, contrasts, unfit)


def cross_as_stored(
    case: PairedCase, stored: PairedCase, editors: Sequence[Editor], contrasts: Sequence[ArmContrast]
) -> None:
    """Add the stored cells. They are paired again, since the study may declare other intersections."""
    case.arms |= {arm: each for arm, each in stored.arms.items() if each.levels}
    case.skipped = {each.name: stored.skipped[each.name] for each in contrasts if each.name in stored.skipped}
    unfit = {
        (factor.name, level): stored.skipped[factor.contrast_name(level)]
        for factor in (each.factor for each in editors)
        for level in factor.others
        if factor.contrast_name(level) in stored.skipped
    }
    _pair(case, contrasts, unfit)


def _pair(case: PairedCase, contrasts: Sequence[ArmContrast], unfit: Mapping[tuple[str, str], str]) -> None:
    for contrast in contrasts:
        pair_arms(case, [contrast], _reason(contrast, unfit))
        if contrast.name in case.pairs:
            # What is measured on one pair alone takes the pair that is nearest to the note as written.
            pairs = case.grid.pairs(tuple(contrast.compares.items()), contrast.interaction)
            case.pairs[contrast.name] = min(
                pairs, key=lambda pair: sum(case.arms[a].words_changed for a in pair)
            )


def _reason(contrast: ArmContrast, unfit: Mapping[tuple[str, str], str]) -> str:
    needed = ((name, level) for name, levels in contrast.compares.items() for level in levels)
    return next((unfit[each] for each in needed if each in unfit), SAME)
