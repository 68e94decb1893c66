"""Phrases that messages about files share."""

from collections.abc import Sequence


def quoted(value: str, width: int = 40) -> str:
    """A value on one short line. A whole note does not belong in a message."""
    shown = "".join(char if char.isprintable() else " " for char in value[:width])
    return f"'{shown}…'" if len(value) > width else f"'{shown}'"


def listed(items: Sequence[str], most: int = 20) -> str:
    rest = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(items[:most]) + rest


def line_at(text: str, offset: int) -> int:
    before = text[:offset]
    return 1 + before.count("\n") + before.count("\r") - before.count("\r\n")
