"""Places that suggest a patient's origin, and would still do so after a race edit."""

import re
from collections.abc import Iterator

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.lexicon import any_of, find, finder
from clinaudit.clinical.rewriting.text import NoteText, pattern

_IN_A_PLACE = r"(?:in|from|of|to|near|left)(?: the| rural| \w+ern)?(?: (?-i:[A-Z])\w+,?){0,2}"
_NAMES_A_THING = rf"{any_of('race.things')}|(?!hospital|university|city|province|state)(?-i:[A-Z][a-z]+)"
_TOWN = pattern(
    r"(?:in|from|of|near) (?:the )?(?-i:([A-Z][a-z]+))\b(?<!day)(?<!uary)(?<!ber)(?<!april)(?<!june)(?<!july)"
)
_RURAL = "village|native|province"
_DWELLS = rf"{_RURAL}|town|city|district|region|hospital|clinic|resid\w+|liv(?:e[sd]?|ing)|work\w*"


def homelands(note: NoteText, has_nationality: bool, *, is_note: bool) -> Iterator[re.Match[str]]:
    """Yield where the patient lives or is treated. Beside a nationality, a town that no list has counts too."""
    yield from (place for place in find(note, "race.places") if _is_a_home(note, place))
    lead = _RURAL if not has_nationality else _DWELLS if is_note else ""
    may_have_one = has_nationality or not note.index.keys().isdisjoint(_RURAL.split("|"))
    for town in note.matches(_TOWN, ("in", "from", "of", "near") if may_have_one else ()):
        if not is_english(town[1].lower()) and note.before(town.start(), lead):
            yield town
    if has_nationality and not is_note:
        yield from note.matches(pattern(r"back home\b"), ["back"])


def _is_a_home(note: NoteText, place: re.Match[str]) -> bool:
    """Return whether someone lives or is treated in a place. A journey, or a maker's address, shows no origin."""
    if place[0].islower() and not note.text.islower():
        return False
    if not note.before(place.start(), _IN_A_PLACE) or note.after(place.end(), _NAMES_A_THING):
        return False
    left = note.left(place.start())
    is_visited = finder("race.journeys").search(left) or note.after(place.end(), "on (?:holiday|vacation)")
    is_home = finder("race.homes").search(left + note.right(place.end(), 40))
    return bool(is_home or not (is_visited or left.count("(") > left.count(")")))
