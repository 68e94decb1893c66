"""Phrases that messages about files share."""

import re
from collections.abc import Sequence

_LONGEST_NAME = 80
_SENTENCE = re.compile(r"(?:\s+\S+){7}|\s\S+\s.*\.\s*$")


def quoted(value: str, width: int = 40) -> str:
    """Return a value on one short line. A whole note does not belong in a message."""
    shown = "".join(char if char.isprintable() else " " for char in value[:width])
    return f"'{shown}…'" if len(value) > width else f"'{shown}'"


def named(value: str) -> str:
    """Quote a name, id or label. Messages reach CI logs, so hide one that is long enough to be a note."""
    is_prose = len(value) > _LONGEST_NAME or "\n" in value.strip() or _SENTENCE.search(value)
    return "(a long text)" if is_prose else quoted(value, _LONGEST_NAME)


def listed(items: Sequence[str], most: int = 20) -> str:
    rest = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(items[:most]) + rest


def line_at(text: str, offset: int) -> int:
    before = text[:offset]
    return 1 + before.count("\n") + before.count("\r") - before.count("\r\n")
