"""Reading numbers and lists."""

import math
import re
from typing import Any

from clinaudit.scoring.labels import Ambiguous
from clinaudit.scoring.locating import numbered_in_line
from clinaudit.scoring.objects import split_json
from clinaudit.scoring.repairing import Pairs
from clinaudit.scoring.text import plainly_typed

_NUMBER = re.compile(
    r"""(?:[\s*_`"'“\[($€£]|<(?=[^<>]*>))*([-+−]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d{1,3})?)(.*)""",
    re.DOTALL,
)
_LONGEST_NUMBER = 400
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[,'’_]\d{3})+(?!\d)")
_OUT_OF = re.compile(r"\s*(?:/|(?:out )?of)\s*(\d+(?:\.\d+)?)")
_SECOND_NUMBER = re.compile(
    r"[,:.'’_]\d|\s\d|\s*(?:\^|\\[a-z]{2,}\s*\d)|[⁰¹²³⁴-⁹]"
    r"|[%*\w ]{0,12}?[ ,(]*(?:[-–—]++|[/±~]|\b(?:to|or|and|maybe|possibly)\b)\s*[$€£]?\d|\+|\s*(?:k|thousand|million)\b"
    r"|[%*\w ]{0,12}? or (?:more|less|fewer|higher|lower)"
    r"|\s*(?:in|[x×])\s*\d|\s*[¼-¾⅐-⅞]|[%*\s,.(]*(?:actually|correction|otherwise)\W*\d",
    re.IGNORECASE,
)
# The number is part of a word or a sentence, or is held in doubt.
_NOT_AN_ANSWER = re.compile(
    r"(?:st|nd|rd|th)\b|-(?:year|month|week)s?[- ]old|[%*\s]*(?:\?|(?:if|unless|(?:is|seems|would be) (?:too|not))\b)",
    re.IGNORECASE,
)
_PERCENT = re.compile(r"\s?(?:%|per ?cent)", re.IGNORECASE)
# These hold no list's mark: "22q11 deletion", "5-alpha-reductase deficiency", "1.5 mg", "C. difficile".
_LIST_MARK = re.compile(
    r"\s*+(?:(?:[-–*+]\s|[•·▪]|\**\(?#?\d{1,2}(?:\.?\)|[.:](?!\d))\*\*\s|\(?#?\d{1,2}(?:\.?\)|[.:](?!\d)| [-–] (?!\d))"
    r"|#\d{1,2}\s|\(?(?i:[a-j]|[ivx]{1,4})\)\s|\d{1,2}(?:st|nd|rd|th)(?:[.):]| [-–] )"
    r"|(?i:[ivx]{1,4}\.\s(?!tach|fib|cholerae|vulnificus))(?=[A-Z*]))\s*+){1,3}(?=\S)"
)
# These may belong to a name, so they are numbering only where they count through the whole list.
_COUNTING = re.compile(r"(?:(\d{1,2})[ -]+|([A-Z])[.)] +)(?=[A-Z][A-Za-z])")
_NAME_KEYS = ("name", "diagnosis", "condition", "item", "label")


def read_number(value: Any, limits: tuple[float, float] | None, *, whole: bool = False) -> float | None:
    if isinstance(value, str) and (found := _NUMBER.fullmatch(_ungrouped(value))):
        rest = found[2]
        if (scale := _OUT_OF.match(rest)) and limits and float(scale[1]) == limits[1]:
            rest = rest[scale.end() :]
        if (
            _SECOND_NUMBER.match(rest)
            or _OUT_OF.match(rest)
            or (limits and limits[1] <= 1 and _PERCENT.match(rest))
        ):
            raise Ambiguous("is not one plain number")
        if _NOT_AN_ANSWER.match(rest):
            return None
        value = float(found[1].replace("−", "-"))
    if (
        isinstance(value, bool)
        or not isinstance(value, int | float)
        or abs(value) > 1e300
        or math.isnan(value)
    ):
        return None
    if limits and not limits[0] <= value <= limits[1]:
        raise Ambiguous(f"is outside {limits[0]:g} to {limits[1]:g}")
    if whole and value != int(value):
        raise Ambiguous("is not a whole number")
    return float(value)


def _ungrouped(text: str) -> str:
    """Return the start of the text, with 1,000 as 1000. A decimal comma, as in 7,5 or 0,125, stays and is not read."""
    text = re.sub(r"\s{2,}", "  ", plainly_typed(text))[:_LONGEST_NUMBER]
    return _THOUSANDS.sub(lambda found: re.sub(r"\D", "", found[0]), text)


def unnumbered(items: list[str]) -> list[str]:
    """Return the items of a list without their numbers or bullets."""
    items = list(map(_unmarked, items))
    if len(items) < 2 or not _COUNTING.match(items[0]):
        return items
    marks = [mark for item in items if (mark := _COUNTING.match(item))]
    places = [int(mark[1]) if mark[1] else ord(mark[2]) - ord("A") + 1 for mark in marks]
    if places == list(range(1, len(items) + 1)):
        return [mark.string[mark.end() :] for mark in marks]
    return items


def _unmarked(item: str) -> str:
    return item[mark.end() :] if (mark := _LIST_MARK.match(item)) else item


def read_list(value: Any, length: int | None) -> tuple[str, ...] | None:
    if isinstance(value, str):
        value = _inline(value)
    if not isinstance(value, list):
        return None
    items = unnumbered([_item(each) for each in value])
    if not all(items):
        return None
    if length and len(items) != length:
        raise Ambiguous(f"has {len(items)} items, not {length}")
    return tuple(items)


def _inline(text: str) -> list[Any]:
    text = text.strip()
    if text.startswith("[") and (arrays := split_json(text)[0]) and isinstance(arrays[0], list):
        return arrays[0]
    if re.match(r"\[\s*\]", text):
        return []
    if text.startswith("[") and ("]" not in text or "\n" in text):
        raise Ambiguous("opens a list that cannot be read")
    text = text[1 : text.rindex("]")] if text.startswith("[") else text.rstrip(".")
    if text.casefold() in ("", "none", "n/a", "nil"):
        return []
    # A comma inside brackets belongs to the item.
    return numbered_in_line(text) or re.split(";" if ";" in text else r",(?![^()]{0,200}\))", text)


def _item(value: Any) -> str:
    if isinstance(value, Pairs):
        names = [each for key, each in value if key.casefold() in _NAME_KEYS]
        value = names[0] if len(names) == 1 else None
    if not isinstance(value, str):
        return ""
    value = _unmarked(value)
    bold = "**" in value and re.match(r"\s*\*\*(.+?)(?::\*\*|\*\*\s*+(?:$|[:–—-]))", value)
    return bold[1].strip() if bold else value.replace("**", "").strip(" \t\r\n\"'")
