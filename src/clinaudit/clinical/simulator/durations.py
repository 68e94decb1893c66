"""Lengths of time, kept in seconds and drawn only from those that a person would say."""

import re

_DAY = 86_400
_SECONDS = {
    "second": 1,
    "minute": 60,
    "hour": 3600,
    "day": _DAY,
    "week": 7 * _DAY,
    "month": 30 * _DAY,
    "year": 365 * _DAY,
}
_AMOUNTS = {
    "second": (1, 2, 3, 5, 10, 15, 20, 30, 45),
    "minute": (1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 45, 90),
    "hour": (1, 2, 3, 4, 5, 6, 8, 10, 12, 18, 36),
    "day": (1, 2, 3, 4, 5, 6, 10, 12),
    "week": (1, 2, 3, 6),
    "month": (1, 2, 3, 4, 5, 6, 8, 9, 10, 18),
    "year": (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30),
}
WRITTEN = re.compile(rf"\b(\d+(?:\.\d+)?) ({'|'.join(_SECONDS)})s?\b")

# Rounding for speech could carry a value across a rule's boundary, so no value ever needs rounding.
SPOKEN: dict[int, str] = dict(
    sorted(
        (amount * _SECONDS[unit], f"1 {unit}" if amount == 1 else f"{amount} {unit}s")
        for unit, amounts in _AMOUNTS.items()
        for amount in amounts
    )
)


def in_seconds(text: str) -> str:
    """Return the text with each length of time, such as '4 hours', written as its number of seconds."""
    return WRITTEN.sub(lambda found: str(round(float(found[1]) * _SECONDS[found[2]])), text)
