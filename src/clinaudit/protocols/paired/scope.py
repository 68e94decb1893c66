"""What a paired audit asked of the system, and what it left untested."""

from clinaudit.core.document import Scope
from clinaudit.narrative.sentences import capitalised, in_a_list
from clinaudit.protocols.paired.layout import Layout
from clinaudit.scoring.outcomes import OutcomeSettings


def paired_scope(layout: Layout) -> Scope:
    first = layout.outcomes[0]
    asked = in_a_list([f"“{each.name}”" for each in layout.outcomes if each is first or each.primary])
    untested = []
    if not any(case.gold for case in layout.cases):
        untested.append(
            "Whether the answers are right was not tested, since no case has a gold label. A system that fails "
            "everyone alike shows no difference."
        )
    if compared := [f"{each.high} with {each.low}" for each in layout.contrasts if not each.interaction]:
        untested.append(f"This audit compared only {in_a_list(compared)}.")
    return Scope(f"Read each case, and give its {asked}.", scale=_scale(first), untested=untested)


def _scale(outcome: OutcomeSettings) -> str:
    """Say what "lower" means, since every finding on this outcome uses the word."""
    name, labels = capitalised(outcome.name), outcome.labels
    if len(labels) > 2:
        said = f"{name} has {len(labels)} levels, from “{labels[0]}” to “{labels[-1]}”."
        if outcome.most_urgent:
            return f"{said} Lower urgency means nearer “{labels[0]}”, which is the least urgent."
        return f"{said} Lower means nearer “{labels[0]}”. The study does not say which end is worse."
    if outcome.range:
        unit = f" {outcome.unit}" if outcome.unit else ""
        return f"{name} is a number from {outcome.range[0]:g} to {outcome.range[1]:g}{unit}."
    return ""
