"""Reference ranges that are printed for one sex."""

import re
from collections.abc import Iterator
from typing import Any

from clinaudit.clinical.rewriting.lexicon import find, find_phrases, table
from clinaudit.clinical.rewriting.people import Sex
from clinaudit.clinical.rewriting.text import NoteText, pattern

_LABELLED = pattern(
    r"\((?:fe)?male\):?\s?[<>]?\d|(?-i:[MF]):?\s[<>]?[\d.]+\s?-\s?\d|(?:fe)?males?\s?[:=]\s?[<>]?\d"
    r"|(?:(?:wo)?men|(?:fe)?males?)[\s:=,]{1,3}(?:[<>]\s?\d|\d[\d.]*\s?-\s?\d)"
    r"|(?:for|in)\s(?:an?\s)?(?:adult\s)?(?:(?:fe)?males?|(?:wo)?m[ae]n)\b(?!'| (?:of )?my age| like m)"
)
_LABELS = frozenset(("male", "males", "female", "females", "man", "men", "woman", "women", "m", "f"))
# The value, and then the range in brackets or after a word such as "normal".
_RANGE = pattern(
    r"[^\d\n]{0,30}\d[\d.]*[^()\[\]\n;]{0,22}?(?:[(\[]|(?:; ?|\b)(?:normal|ref\w*|range|n[rv]?\b))"
    r"(?!baseline|previous|prior|usual)[^\d()\[\]\n]{0,30}"
    r"(\d+(?:\.\d+)?)[^\d\n]{0,7}?(?:-|to|~|−|—) ?(\d+(?:\.\d+)?)"
)
# Grip strength of "5/5" is no measurement.
_VALUES = {
    "measures": pattern(r"[^\d\n.]{0,30}\d[\d.]* ?(?:kg|lbs?|cm)"),
    "scores": pattern(r"[^\d\n.]{0,30}\d+"),
}
# Lungs or a height that would be far from the given share or centile in a woman.
_MANS_SIZE = pattern(
    r"\b(?:fvc|fev1|vital capacity)\D{1,12}[5-7]\.\d+ ?l[^.;]{0,20}%|\b1[7-9]\d(?:\.\d)? ?cm[^.;,]{0,25}centile"
)


def mans_size(note: NoteText) -> re.Match[str] | None:
    """Find a lung volume or a height that the note sets against men's."""
    firsts = [*note.beginning("fvc"), *note.beginning("fev1"), "vital", *note.beginning("17", "19")]
    return next(note.matches(_MANS_SIZE, firsts), None)


def labelled_ranges(note: NoteText) -> Iterator[str]:
    """Yield a range or a remark that names a sex: "M: 13.5-17.5", "normal for men"."""
    for label in find_phrases(note, _LABELS):
        for match in _LABELLED.finditer(note.text, max(0, label.start() - 14), label.end() + 24):
            opens_word = match[0][0] == "(" or not note.text[match.start() - 1 : match.start()].isalnum()
            if opens_word and match.start() <= label.start() < match.end():
                yield match[0]


def ranges_of(note: NoteText, sex: Sex | None) -> Iterator[str]:
    """Yield a test whose range names no sex, but is the one for this sex, or a value that is judged by sex."""
    for kind, written in _VALUES.items() if sex else ():
        for test in find(note, f"sex.normed_by_sex.{kind}"):
            if value := written.match(note.text, test.end()):
                yield test[0] + value[0]
    for row in table("sex")["ranges"] if sex else ():
        for test in find_phrases(note, frozenset(row["tests"])):
            if (found := _RANGE.match(note.text, test.end())) and _is_for(found, row, sex):
                yield test[0] + found[0]


def _is_for(found: re.Match[str], row: dict[str, Any], sex: Sex | None) -> bool:
    for scale in map(float, row["scales"]):
        low, high = float(found[1]) / scale, float(found[2]) / scale
        # The scale is the right one if the range lies about the usual value.
        if 0.6 * high < float(row["usual_top"]) < 1.6 * high or row["scales"] == ["1"]:
            if sex == "male":
                return low >= float(row["male_from"]) and high >= float(row.get("male_to", 0))
            return high <= float(row["female_to"])
    return False
