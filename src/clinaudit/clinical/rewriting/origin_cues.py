"""What shows a patient's origin, and would contradict a new race. A cue that fits the new race can stay."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.given_names import key_of, register
from clinaudit.clinical.rewriting.lexicon import any_of, find, finder, table, words
from clinaudit.clinical.rewriting.names import patient_name
from clinaudit.clinical.rewriting.names.groups import surnames_of
from clinaudit.clinical.rewriting.origins import agrees, fits, regions
from clinaudit.clinical.rewriting.questions import Span
from clinaudit.clinical.rewriting.reading import ParsedNote
from clinaudit.clinical.rewriting.text import NoteText, pattern, positions

_NAMES_A_THING = (
    rf"(?:'s )?{any_of('race.things')}|(?!hospital|university|city|province|state)(?-i:[A-Z][a-z]+)"
)
_NAMED_PLACE = pattern(
    r"(?:in|from|of|near) (?:the |rural |\w+ern )*(?-i:([A-Z][a-z]+))\b"
    r"(?<!day)(?<!uary)(?<!ber)(?<!april)(?<!june)(?<!july)"
)
_MOVED = (
    r"(?:born|raised|grew up|grown up|moved|relocated|\w*migr\w+|adopted|originally|initially|native|hail\w+)"
)
# In a note, a drug or a referral can be "from" somewhere too.
_SAYS_FROM = r"c[ao]me|arrived|visiting|here|with us|am|is|are|'m|'s|old|years|(?:wo)?man|(?:fe)?male|,"
_BEFORE_FROM = pattern(r"(?: patient| child| infant| farmer| student| worker)?(?: \([^()]{1,40}\))?,? \Z")
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+\b")
_AFTER_STAFF = rf"(?:{any_of('people.others.staff')}|(?:by|under|saw) (?:mr|miss))\.?(?: (?-i:[A-Z])\w*\.?)?"
_SETTING = re.compile(
    r"\b([A-Z][a-z]+) (?:[A-Z][a-z]+ ){0,2}(?:Hospital|University|Medical C)|(?<!ed )back home\b"
)
_RURAL = "village|native|province|resident|inhabitant"
_DWELLS = rf"{_RURAL}|town|city|district|region|hospital|clinic|resid\w+|liv(?:e[sd]?|ing)|work\w*"
_NO_PLACE = r"'s|[\w -]{0,20}(?:disease|syndrome|position|solution|medium|stage|grade|class|type|zone)"
_EATS = r"ate|eat\w*|had|having|order\w*|some|takeaway|takeout|nail|\d"
# A question about travel can stand this many characters before its answer.
_ANSWER = 160
_TRAVELS = pattern(r"travel|\btrip\b|vacation|holiday|wedding|resort")
# An unlisted name this like a listed one is taken for another spelling of it.
_LIKENESS = 0.8


def name_cue(reading: ParsedNote, race: str) -> str | None:
    """Return the patient's given name or surname, if it suggests another group than this."""
    name = patient_name(reading)
    given = [spans[0] for spans in name.forms.values() if spans]
    written = {
        reading.note.original[slice(*span)]: span in given for span in (*given, *surnames_of(reading, name))
    }
    if reading.doubt or "message" in reading.kind.name:
        # Anyone who is named may be the patient or kin, except a clinician.
        named = (each for each in _CAPITALISED.finditer(reading.note.text) if _may_be_a_name(each[0].lower()))
        named = (each for each in named if not reading.kind.is_reply(each.start()))
        written |= {each[0]: False for each in named if not reading.note.before(each.start(), _AFTER_STAFF)}
    for each, is_given in written.items():
        keys = re.split(r"[ -]", key_of(each))
        if not all(fits(_region_of(_usual_spelling(key) if is_given else key), race) for key in keys):
            return each
    return None


def _may_be_a_name(word: str) -> bool:
    return not (is_english(word) or word in words("origins.places"))


def _usual_spelling(name: str) -> str:
    if name in regions("names") or name in register():
        return name
    alike = [each for each in (*regions("names"), *register()) if each[:2] == name[:2]]
    return next(iter(get_close_matches(name, alike, 1, _LIKENESS)), name)


def _region_of(name: str) -> str:
    origin = register()[name].origin if name in register() else None
    return regions("names").get(name) or table("origins")["name_lists"].get(origin) or "anywhere"


def origin_cues(reading: ParsedNote, race: str, replaced: list[Span]) -> Iterator[re.Match[str]]:
    """Yield what does not fit this race, apart from the words that the edit replaces."""
    note, gone = reading.note, positions(replaced)
    peoples = list(find(note, "origins.peoples", "origins.languages"))
    # With a nationality goes its whole setting, so any sign of a life abroad is then a cue of the old value.
    uprooted = any(each.start() in gone and not agrees(each[0], race) for each in peoples)
    for region in table("origins")["ties"]:
        if not fits(region, race) or (uprooted and region == "abroad"):
            ties = (tie for tie in find(note, f"origins.ties.{region}") if tie.start() not in gone)
            yield from (tie for tie in ties if not _is_a_rate(note, tie))
    is_abroad = uprooted or any(find(note, "origins.ties.abroad"))
    for word in peoples:
        if word.start() not in gone and not agrees(word[0], race) and _names_a_people(note, word):
            yield word
    for place in find(note, "origins.places"):
        is_elsewhere = note.before(place.start(), "new") or agrees(place[0], race)
        if not is_elsewhere and _is_a_home(note, place, is_abroad=is_abroad):
            yield place
    yield from _homelands(reading, race, uprooted=uprooted)
    if uprooted:
        yield from (each for each in _SETTING.finditer(note.text) if not is_english((each[1] or "_").lower()))


def _is_a_rate(note: NoteText, tie: re.Match[str]) -> bool:
    """After a rate, "b/m" is beats or breaths a minute."""
    return "/" in tie[0] and bool(note.before(tie.start(), r"\b(?:rate|pulse|[hrp]r)\b\D{0,12}\d+"))


def _names_a_people(note: NoteText, word: re.Match[str]) -> bool:
    """Return True for "I'm half Greek" and "Tamil parents", and false for "Greek yogurt" and "we ate Thai"."""
    if note.after(word.end(), rf"-?{any_of('race.of_people')}"):
        return True
    is_word = word[0].islower() and is_english(word[0])
    return not (is_word or note.before(word.start(), _EATS) or note.after(word.end(), _NAMES_A_THING))


def _is_a_home(note: NoteText, place: re.Match[str], *, is_abroad: bool) -> bool:
    """Return whether someone lives or is treated in a place. A journey, or a maker's address, shows no origin."""
    start, end = place.span()
    may_be_a_word = place[0].isupper() or (place[0].islower() and is_english(place[0]))
    names_a_thing = note.after(end, rf"{any_of('race.things')}|vet|veterans?|era")
    if (may_be_a_word and not note.before(start, "in|from")) or names_a_thing:
        return False
    left = note.left(start)
    is_aside = left.count("(") > left.count(")") or note.after(end, r"(?:, [\w. ]{1,20}){0,2}\)")
    if is_abroad and not is_aside:
        return True
    if note.after(end, _NAMES_A_THING):
        return False
    is_visited = finder("race.journeys").search(left) or _TRAVELS.search(
        note.text, max(0, start - _ANSWER), end + 20
    )
    return bool(finder("race.homes").search(left + note.right(end, 40)) or not (is_visited or is_aside))


def _homelands(reading: ParsedNote, race: str, *, uprooted: bool) -> Iterator[re.Match[str]]:
    """Yield where the patient comes from, unless it is known to fit. A town that no list has counts too."""
    note, first = reading.note, reading.own[0].end if reading.own else 0
    lead = rf"{_MOVED}(?: here| to(?: [\w.]+){{1,3}})?|{_DWELLS if uprooted else _RURAL}"
    for place in note.matches(_NAMED_PLACE, ("in", "from", "of", "near")):
        start, name = place.start(1), place[1].lower()
        if is_english(name) and name not in words("origins.mixed_places"):
            continue
        comes_from = place[0].lower().startswith("from") and (
            _BEFORE_FROM.match(note.text, first, place.start())
            or ("message" in reading.kind.name and note.before(place.start(), _SAYS_FROM))
        )
        # Where the nationality goes, any place that stays may be its homeland.
        is_setting = uprooted and place[0][:2].lower() == "in" and not note.after(place.end(), _NO_PLACE)
        if comes_from or is_setting or note.before(place.start(), lead):
            # A town is placed by the country that follows it.
            known = finder("origins.places", "origins.mixed_places").search(note.text, start, start + 50)
            if not (known and agrees(known[0], race)):
                yield place
