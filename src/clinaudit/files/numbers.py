"""Numbers as people write them. A column's plain cells settle what its doubtful ones mean."""

import math
import re
from collections.abc import Iterable

MISSING = frozenset(
    {
        "",
        "na",
        "n/a",
        "n.a.",
        "#n/a",
        "<na>",
        "nan",
        "null",
        "none",
        "missing",
        "\\n",
        ".",
        "-",
        "--",
        "–",
        "—",
    }
)
_SIGNS = str.maketrans({"−": "-", "\u00a0": " ", "\u202f": " ", "\u2009": " ", "'": " ", "’": " "})
_SIGNS |= {ord(char) + 0xFEE0: char for char in "0123456789+-.,"}  # Their full-width forms.
DECIMAL_COMMA = re.compile(r"\s*[-+−]?[\d.]*\d,(\d{1,2}|\d{4,})\s*")


def _spelling(mark: str, group: str) -> re.Pattern[str]:
    mark, group = re.escape(mark), re.escape(group)
    whole = rf"\d+|[1-9]\d{{0,2}}(?:(?:{group}\d{{3}})+|(?: \d{{3}})+)"
    return re.compile(rf"[+-]?(?:(?:{whole})(?:{mark}\d*)?|{mark}\d+)(?:[eE][+-]?\d+)?", re.ASCII)


_OTHER = {".": ",", ",": "."}
_SPELLINGS = {mark: _spelling(mark, group) for mark, group in _OTHER.items()}


def _readings(text: str) -> dict[str, float]:
    """Return the value under each decimal mark that the text can be read with."""
    text = text.strip().translate(_SIGNS)
    return {
        mark: float(text.replace(_OTHER[mark], "").replace(" ", "").replace(mark, "."))
        for mark, spelling in _SPELLINGS.items()
        if spelling.fullmatch(text)
    }


class NumberColumn:
    def __init__(self, texts: Iterable[str], point_may_group: bool) -> None:
        self._readings = {text: _readings(text) for text in texts}
        self._marks = {mark for found in self._readings.values() if len(found) == 1 for mark in found}
        if not self._marks and not point_may_group:
            self._marks = {"."}

    def read(self, text: str, *, stored_as_number: bool) -> float | None:
        """Raise ValueError with the rest of a sentence that starts with the cell."""
        if text.strip().casefold() in MISSING:
            return None
        value = float(text) if stored_as_number else self._written(text)
        if not math.isfinite(value):
            raise ValueError("is not a finite number. Correct it or leave the cell empty.")
        return value

    def _written(self, text: str) -> float:
        found = self._readings[text]
        if not found:
            raise ValueError("is not a number. Write digits alone, such as 12.5, or leave the cell empty.")
        values = sorted(set(found.values()), key=abs)
        if len(values) == 1:
            return values[0]
        # 1,234 or 1.234: a decimal only where the column uses that mark alone, and never thousands.
        if self._marks == {"," if "," in text else "."}:
            return values[0]
        decimal, thousands = values
        raise ValueError(
            f"is ambiguous: it may be {thousands:.0f} or {decimal:.3f}. "
            f"Write {thousands:.0f} or {decimal:.4f}, whichever is meant."
        )
