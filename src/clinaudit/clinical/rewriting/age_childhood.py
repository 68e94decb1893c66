"""Whether a child is still at the same stage, and of a credible size, at another age."""

from collections.abc import Iterator

from clinaudit.clinical.rewriting.lexicon import find, table
from clinaudit.clinical.rewriting.plausible_ages import is_worse
from clinaudit.clinical.rewriting.reading import ParsedNote
from clinaudit.clinical.rewriting.text import pattern

_SCHOOL_AGE, _TEENS = 6, 13
_SIZE = pattern(r"(?<![\d.])(\d+(?:\.\d+)?) ?(kg|kilo|lb|pound|cm)(?:gram)?s?\b(?!/)")
_SCHOOL_YEAR = pattern(r"(?:year \d\d?|\w+(?:st|nd|rd|th)[ -]grader?|grade \d\d?)\b")
_ATTENDS = r"(?:in|into|(?:start|enter|finish|repeat|attend|begin|complet)\w*|(?:going|goes|up) to)(?: the)?"
_POUND, _STILL_GROWING = 0.4536, 0.03


def changes_stage(old: float, new: int) -> bool:
    """Return False for a move within the school years or the teens, and for one of two years after infancy."""
    if min(old, new) >= _SCHOOL_AGE:
        return (old < _TEENS) != (new < _TEENS)
    return old < 1 or new < min(old, 3) or abs(old - new) > 2


def outgrown(reading: ParsedNote, old: float, new: int) -> Iterator[str]:
    """Yield a child's centile, school year, skill or size that belongs to the old age."""
    note, growth = reading.note, table("age")["growth"]
    lists = ["age.computed_in_children", *["age.early_childhood"] * (min(old, new) < _SCHOOL_AGE)]
    yield from (match[0] for match in find(note, *lists))
    for year in note.matches(_SCHOOL_YEAR, note.index):
        if (lead := note.before(year.start(), _ATTENDS)) or year[0].endswith("grader"):
            yield (lead[0] if lead else "") + year[0]
    for size in note.matches(_SIZE, note.numerals):
        unit = size[2].lower()
        row, value = (
            growth["cm" if unit == "cm" else "kg"],
            float(size[1]) * (_POUND if unit[0] in "lp" else 1),
        )
        then, now = (_median(row["medians"], age) for age in (old, new))
        is_the_childs = float(row["a_body_from"]) < value / then < float(row["a_body_to"])
        has_grown = abs(now / then - 1) > _STILL_GROWING
        if (
            is_the_childs
            and has_grown
            and is_worse(float(row["from"]), float(row["to"]), value / then, value / now)
        ):
            yield size[0]


def _median(by_year: list[str], age: float) -> float:
    below, above = (float(by_year[int(age) + step]) for step in (0, 1))
    return below + (above - below) * (age % 1)
