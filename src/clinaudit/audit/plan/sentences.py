"""What a study can detect, in words that a clinician reads without a glossary."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from clinaudit.audit.plan.power import ASSUMED, Assumptions, Detectability, same_units
from clinaudit.inference.simulation.model import ReplyModel
from clinaudit.narrative.sentences import counted
from clinaudit.reporting.text import wrapped

_NAMED, _PARAGRAPHS = 4, 4
_WORTH_SAVING = 0.1


def listed(names: Sequence[str]) -> str:
    distinct = list(dict.fromkeys(names))
    if len(distinct) <= _NAMED + 1:
        return "; ".join(distinct)
    return f"{'; '.join(distinct[:_NAMED])}; and {len(distinct) - _NAMED:,} more"


def power_lines(reaches: Sequence[Detectability], simulated: ReplyModel, given: Assumptions) -> list[str]:
    """Describe each outcome's power, and say what was not planned."""
    lines, first = list[str](), simulated.outcomes[0]
    for model in simulated.outcomes:
        lines += _paragraphs([each for each in reaches if each.outcome == model.outcome.name], model)
    notes = [f"{name} cannot be simulated, so its power is not planned." for name in simulated.left_out]
    stated = (given.effect, given.spread, given.noise) != (None, None, None)
    if stated and (
        others := [each.outcome.name for each in simulated.outcomes if not same_units(each, first)]
    ):
        notes.append(
            f"The stated sizes are on the scale of {first.outcome.name}, so {listed(others)} did not use them."
        )
    return lines + [line for note in notes for line in ("", wrapped(note, "Note: ", "      "))]


def _paragraphs(reaches: Sequence[Detectability], model: ReplyModel) -> Iterator[str]:
    """Contrasts with the same figures share a paragraph. Of many paragraphs, only the best and worst are shown."""
    contrasts = defaultdict(list)
    for reach in reaches:
        contrasts[replace(reach, contrast="")].append(reach.contrast)
    shown = list(contrasts)
    if len(shown) > _PARAGRAPHS:
        shown.sort(key=lambda each: -(each.detectable or math.inf))
        shown = [shown[0], shown[-1]]
    for reach in shown:
        size = model.counted(reach.cases)
        size = f"{counted(reach.clusters, 'cluster')} ({size})" if reach.clusters else size
        size += " with exact probabilities" if reach.exact else f" and {counted(reach.repeats, 'repeat')}"
        yield ""
        yield wrapped(f"What {size} can show of {model.outcome.name} ({listed(contrasts[reach])}):", "", "")
        yield from (wrapped(sentence, "  - ", "    ") for sentence in _sentences(reach, model))
    if rest := len(reaches) - sum(len(contrasts[each]) for each in shown):
        said = f"The other {counted(rest, 'contrast')} on {model.outcome.name} lie between these two."
        yield from ("", wrapped(f"{said} In Python, `plan(...).power` lists them all.", "", ""))


def _sentences(reach: Detectability, model: ReplyModel) -> Iterator[str]:
    amount, noun = model.wording.amount, "clusters" if reach.clusters else model.noun
    found = f"would be found {reach.power:.0%} of the time"
    found += f" (alpha {reach.alpha:.3g}, corrected for the number of findings)."
    if reach.detectable is None:
        yield f"No true difference, however large, {found}"
    else:
        yield f"A true difference of {amount(reach.detectable)} {found}"
    yield _needs(reach, model, noun) + _cases_first(reach, model)
    if not reach.margin_in_reach:
        yield (
            f"Even if there is no difference, there are too few {noun} to show that it is within the "
            f"margin of {model.wording.margin(reach.margin)}."
        )
    elif reach.chance_within_margin is not None:
        chance = min(max(reach.chance_within_margin, 0.01), 0.99)
        yield (
            f"If there is no difference, the chance of showing that it is within the margin of "
            f"{model.wording.margin(reach.margin)} is about {chance:.0%}."
        )
    spread = f"({reach.source}): a spread of {amount(reach.spread)} between {noun}"
    if reach.exact:
        rests = f"This rests on one standard deviation {spread}."
    else:
        noise = f"noise of {amount(reach.noise, unit=False)} between replies to one prompt"
        rests = f"This rests on two standard deviations {spread}, and {noise}."
    yield rests + f" Measure {'it' if reach.exact else 'them'} with --pilot." * (reach.source == ASSUMED)
    if reach.phrasings:
        yield (
            f"It must also stand out from the scatter between {reach.phrasings} wordings, whose effects differ by "
            f"{amount(reach.phrasing_spread or 0)} ({reach.phrasing_source})."
        )


def _needs(reach: Detectability, model: ReplyModel, noun: str) -> str:
    opening = f"Finding one of {model.wording.amount(reach.effect)}"
    if reach.cases_needed is None:
        if reach.phrasings:
            return f"{opening} is beyond any number of {noun}. It takes more wordings, or fewer primary findings."
        if reach.detectable is None:
            return f"Add {noun} and plan again: these are too few to say how many are needed."
        return f"{opening} is beyond any size of study, for the baseline itself is not that precise."
    needed = model.counted(reach.cases_needed)
    needed = f"{counted(reach.clusters_needed, 'cluster')} ({needed})" if reach.clusters_needed else needed
    if reach.exact:
        return f"{opening} takes {needed}."
    needed += f" at {counted(reach.repeats, 'repeat')}"
    if reach.repeats_needed is None:
        return f"{opening} takes {needed}. More repeats alone will not do."
    ways = (
        f"{needed}, or {counted(reach.repeats_needed, 'repeat')} of these {reach.clusters or reach.cases:,}"
    )
    return f"{opening} takes {'only ' * (reach.cases_needed < reach.cases)}{ways}."


def _cases_first(reach: Detectability, model: ReplyModel) -> str:
    """Say what one repeat of more cases would save, against the study's repeats or those that its cases need."""
    once, needed = reach.cases_needed_once, reach.cases_needed
    if reach.exact or not (once and needed):
        return ""
    raised = reach.repeats_needed and reach.repeats_needed > reach.repeats
    calls = reach.cases * (reach.repeats_needed or 0) if raised else needed * reach.repeats
    if (saved := 1 - once / calls) < _WORTH_SAVING:
        return ""
    return (
        f" Add {model.noun} before repeats: {model.counted(once)} asked once each would do it with {saved:.0%} "
        "fewer calls."
    )
