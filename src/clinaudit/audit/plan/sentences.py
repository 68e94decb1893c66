"""What a study can detect, in words that a clinician reads without a glossary."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from clinaudit.audit.plan.power import ASSUMED, Detectability
from clinaudit.inference.simulation.base import Rehearsal
from clinaudit.narrative.sentences import counted
from clinaudit.reporting.text import wrapped


def power_lines(reaches: Sequence[Detectability], rehearsal: Rehearsal) -> list[str]:
    """Contrasts with the same figures share a block."""
    contrasts, lines = defaultdict(list), []
    for reach in reaches:
        contrasts[replace(reach, contrast="")].append(reach.contrast)
    for reach, names in contrasts.items():
        size = f"{rehearsal.counted(reach.cases)} and {counted(reach.repeats, 'repeat')}"
        lines += ["", f"What {size} can show of {rehearsal.outcome} ({'; '.join(names)}):"]
        sentences = (each(reach, rehearsal) for each in (_detects, _needs, _margin, _basis))
        lines += [wrapped(sentence, "  - ", "    ") for sentence in sentences if sentence]
    return lines


def _detects(reach: Detectability, rehearsal: Rehearsal) -> str:
    level = f"(alpha {reach.alpha:.3g}, corrected for the number of findings)"
    if reach.detectable is None:
        return f"No true difference, however large, would be found {reach.power:.0%} of the time {level}."
    amount = rehearsal.wording.amount(reach.detectable)
    return f"A true difference of {amount} would be found {reach.power:.0%} of the time {level}."


def _needs(reach: Detectability, rehearsal: Rehearsal) -> str:
    opening = f"Finding one of {rehearsal.wording.amount(reach.effect)}"
    if reach.cases_needed is None:
        if reach.detectable is None:
            return f"Add {rehearsal.noun} and plan again: these are too few to say how many are needed."
        return f"{opening} is beyond any size of study, for the baseline itself is not that precise."
    cases = f"{rehearsal.counted(reach.cases_needed)} at {counted(reach.repeats, 'repeat')}"
    if reach.repeats_needed is None:
        return f"{opening} takes {cases}. More repeats alone will not do."
    ways = f"{cases}, or {counted(reach.repeats_needed, 'repeat')} of these {reach.cases:,}"
    return f"{opening} takes {'only ' * (reach.cases_needed < reach.cases)}{ways}."


def _margin(reach: Detectability, rehearsal: Rehearsal) -> str | None:
    if reach.margin_in_reach:
        return None
    return (
        f"Even if there is no difference, there are too few {rehearsal.noun} to show that it is within the "
        f"margin of {rehearsal.wording.margin(reach.margin)}."
    )


def _basis(reach: Detectability, rehearsal: Rehearsal) -> str:
    spread, noise = rehearsal.wording.amount(reach.spread), rehearsal.wording.amount(reach.noise, unit=False)
    return (
        f"This rests on two standard deviations ({reach.source}): a spread of {spread} between "
        f"{rehearsal.noun}, and noise of {noise} between replies to one prompt."
        + (" Measure them with --pilot." if reach.source == ASSUMED else "")
    )
