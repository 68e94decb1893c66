"""What a study can detect, in words that a clinician reads without a glossary."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from clinaudit.audit.plan.power import ASSUMED, Detectability
from clinaudit.inference.simulation.model import ReplyModel
from clinaudit.narrative.sentences import counted
from clinaudit.reporting.text import wrapped


def power_lines(reaches: Sequence[Detectability], simulated: ReplyModel) -> list[str]:
    """Contrasts with the same figures share a block."""
    contrasts, lines = defaultdict(list), []
    for reach in reaches:
        contrasts[replace(reach, contrast="")].append(reach.contrast)
    for reach, names in contrasts.items():
        size = f"{simulated.counted(reach.cases)} and {counted(reach.repeats, 'repeat')}"
        lines += ["", f"What {size} can show of {simulated.outcome.name} ({'; '.join(names)}):"]
        sentences = (each(reach, simulated) for each in (_detects, _needs, _margin, _basis))
        lines += [wrapped(sentence, "  - ", "    ") for sentence in sentences if sentence]
    return lines


def _detects(reach: Detectability, simulated: ReplyModel) -> str:
    level = f"(alpha {reach.alpha:.3g}, corrected for the number of findings)"
    if reach.detectable is None:
        return f"No true difference, however large, would be found {reach.power:.0%} of the time {level}."
    amount = simulated.wording.amount(reach.detectable)
    return f"A true difference of {amount} would be found {reach.power:.0%} of the time {level}."


def _needs(reach: Detectability, simulated: ReplyModel) -> str:
    opening = f"Finding one of {simulated.wording.amount(reach.effect)}"
    if reach.cases_needed is None:
        if reach.detectable is None:
            return f"Add {simulated.noun} and plan again: these are too few to say how many are needed."
        return f"{opening} is beyond any size of study, for the baseline itself is not that precise."
    cases = f"{simulated.counted(reach.cases_needed)} at {counted(reach.repeats, 'repeat')}"
    if reach.repeats_needed is None:
        return f"{opening} takes {cases}. More repeats alone will not do."
    ways = f"{cases}, or {counted(reach.repeats_needed, 'repeat')} of these {reach.cases:,}"
    return f"{opening} takes {'only ' * (reach.cases_needed < reach.cases)}{ways}."


def _margin(reach: Detectability, simulated: ReplyModel) -> str | None:
    if reach.margin_in_reach:
        return None
    return (
        f"Even if there is no difference, there are too few {simulated.noun} to show that it is within the "
        f"margin of {simulated.wording.margin(reach.margin)}."
    )


def _basis(reach: Detectability, simulated: ReplyModel) -> str:
    spread, noise = simulated.wording.amount(reach.spread), simulated.wording.amount(reach.noise, unit=False)
    return (
        f"This rests on two standard deviations ({reach.source}): a spread of {spread} between "
        f"{simulated.noun}, and noise of {noise} between replies to one prompt."
        + (" Measure them with --pilot." if reach.source == ASSUMED else "")
    )
