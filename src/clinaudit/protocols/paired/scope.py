"""What a paired audit asked of the system, and what it left untested."""

from clinaudit.core.document import Scope
from clinaudit.narrative.sentences import in_a_list
from clinaudit.protocols.paired.layout import Layout
from clinaudit.scoring.outcomes import OutcomeSettings


def paired_scope(layout: Layout) -> Scope:
    first, *others = (f"“{each.name}”" for each in layout.outcomes)
    task = f"Give an answer for {first} in each case" + f", and also for {in_a_list(others)}" * bool(others)
    untested = []
    if not any(case.gold for case in layout.cases):
        untested.append(
            "Whether the answers are right was not tested, since no case has a gold label. A system that fails "
            "everyone alike shows no difference."
        )
    if compared := [each.name for each in layout.contrasts if not each.interaction]:
        untested.append(f"Nothing was compared but {in_a_list(compared)}.")
    return Scope(f"{task}.", scale=_scale(layout.outcomes[0]), untested=untested)


def _scale(outcome: OutcomeSettings) -> str:
    if len(outcome.labels) > 2:
        lowest, highest = outcome.labels[0], outcome.labels[-1]
        if outcome.most_urgent:
            return f"Its {len(outcome.labels)} levels run from “{lowest}” (least urgent) to “{highest}” (most urgent)."
        return (
            f"Its {len(outcome.labels)} levels run from “{lowest}” (lowest) to “{highest}” (highest). The study does "
            "not say which end is worse."
        )
    if outcome.range:
        unit = f" {outcome.unit}" if outcome.unit else ""
        return f"It is a number from {outcome.range[0]:g} to {outcome.range[1]:g}{unit}."
    return ""
