"""What a study can detect, in words that a clinician reads without a glossary."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from clinaudit.audit.plan.power import ASSUMED, Detectability
from clinaudit.inference.simulation.model import ReplyModel
from clinaudit.narrative.sentences import counted
from clinaudit.reporting.text import wrapped


def power_lines(reaches: Sequence[Detectability], simulated: ReplyModel) -> list[str]:
    """Describe each contrast's power. Contrasts with the same figures share a paragraph."""
    contrasts, lines = defaultdict(list), []
    for reach in reaches:
        contrasts[replace(reach, contrast="")].append(reach.contrast)
    for reach, names in contrasts.items():
        size = f"{simulated.counted(reach.cases)} and {counted(reach.repeats, 'repeat')}"
        lines += ["", f"What {size} can show of {simulated.outcome.name} ({'; '.join(names)}):"]
        lines += [wrapped(sentence, "  - ", "    ") for sentence in _sentences(reach, simulated)]
    return lines


def _sentences(reach: Detectability, simulated: ReplyModel) -> Iterator[str]:
    amount, noun = simulated.wording.amount, simulated.noun
    found = f"would be found {reach.power:.0%} of the time"
    found += f" (alpha {reach.alpha:.3g}, corrected for the number of findings)."
    if reach.detectable is None:
        yield f"No true difference, however large, {found}"
    else:
        yield f"A true difference of {amount(reach.detectable)} {found}"
    yield _needs(reach, simulated)
    if not reach.margin_in_reach:
        yield (
            f"Even if there is no difference, there are too few {noun} to show that it is within the "
            f"margin of {simulated.wording.margin(reach.margin)}."
        )
    yield (
        f"This rests on two standard deviations ({reach.source}): a spread of {amount(reach.spread)} between "
        f"{noun}, and noise of {amount(reach.noise, unit=False)} between replies to one prompt."
        + (" Measure them with --pilot." if reach.source == ASSUMED else "")
    )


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
