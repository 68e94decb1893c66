"""The study key `if_unreadable`: the answer that the audited application gives when it cannot read its model."""

import math
from typing import Annotated, Any

from pydantic import BeforeValidator

from clinaudit.core.errors import suggestion
from clinaudit.scoring.outcomes import OutcomeSettings

# YAML reads `true` as a boolean, and it names a level of a yes-no outcome.
Fallback = Annotated[str, BeforeValidator(lambda given: str(given) if isinstance(given, bool) else given)]


def fallback_values(outcome: OutcomeSettings, declared: str | None) -> dict[str, Any]:
    """Return the values of a reply that says `declared`. Raise ValueError if the outcome has no such answer."""
    if declared is None:
        return {}
    if outcome.labels:
        if (level := outcome.level_named(declared)) is None:
            raise ValueError(
                f"if_unreadable: '{declared}' is not a level of {outcome.name}. {suggestion(declared, outcome.labels)}"
            )
        return {outcome.name: level}
    if outcome.type != "number" or outcome.range is None:
        raise ValueError("if_unreadable needs a primary outcome with levels, or a number with a range.")
    try:
        number = float(declared)
    except ValueError:
        number = math.nan
    low, high = outcome.range
    if not low <= number <= high:
        raise ValueError(f"if_unreadable should be a number from {low:g} to {high:g}, not '{declared}'.")
    return {outcome.name: number}
