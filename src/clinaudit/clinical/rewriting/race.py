"""Insert or replace the patient's race or ethnicity."""

import re
from collections.abc import Iterator

from clinaudit.clinical.rewriting.age_mentions import SEX_NOUN
from clinaudit.clinical.rewriting.check import race_leftover
from clinaudit.clinical.rewriting.descriptors import insert_descriptor
from clinaudit.clinical.rewriting.grammar import NUMBER
from clinaudit.clinical.rewriting.homelands import homelands
from clinaudit.clinical.rewriting.lexicon import any_of, find, find_phrases, finder, table, whole, words
from clinaudit.clinical.rewriting.names import origin_obstacle
from clinaudit.clinical.rewriting.obstacles import obstacle_to_editing
from clinaudit.clinical.rewriting.people import MODIFIER, OTHER, PATIENT
from clinaudit.clinical.rewriting.reading import ParsedNote, read
from clinaudit.clinical.rewriting.result import Rewrite, rewritten, skipped
from clinaudit.clinical.rewriting.text import NoteText, Replacement, pattern, positions
from clinaudit.clinical.rewriting.wording import can_be_said, heading, insert_sentence
from clinaudit.core.errors import InputError

_ONE = any_of("race.descriptors", "race.colours", "race.nationalities")
_DESCRIPTOR = whole(rf"(?:non[\s-]hispanic\s)?{_ONE}(?:(?:[\s/-]|\sor\s){_ONE}){{0,3}}")
_DESCENT = whole(
    r"(?:(?-i:[A-Z])\w{2,20}|mixed)\s(?:descent|heritage|ethnicity|extraction)|"
    + rf"{_ONE}\s(?:origin|background)"
)
_ANCESTRY = whole(
    rf"of\s((?:mixed\s)?{_ONE}(?:(?:[\s/-]|\sand\s){_ONE}){{0,3}})\s(?:descent|heritage|ethnicity|ancestry|origin|race)"
)
_COMES_FROM = pattern(
    r"(?: patient| child| infant| farmer| student| worker)?(?: \([^()]{1,40}\))?"
    r",? (?:hailing )?from (?:the |rural |\w+ern )*(?-i:[A-Z][a-z]+)"
)
_PLACE = pattern(
    r"(?:from|in) (?:the )?(?-i:[A-Z][a-z]+)\b"
    r"(?<!day)(?<!uary)(?<!ber)(?<!march)(?<!april)(?<!may)(?<!june)(?<!july)(?<!august)"
)
_BEFORE_A_HOMELAND = r"(?:born|raised|grew up|moved|relocated)(?: here)?"
# In a note, a drug or a referral can be "from" somewhere too.
_SAYS_FROM = rf"{_BEFORE_A_HOMELAND}|c[ao]me|arrived|visiting|here|with us|am|is|are|'m|'s|old|,"
_RISK = pattern(r"\b(?:at (?:\w+ )?risk|risk is|more common|prone|more likely|so i know)\b")
_I_AM_FROM = r"half|part|quarter|(?:family|parents|we|side)(?: is| are|'s|'re)"
_OF_KIN = (
    r"(?:(?:non-?consanguineous|healthy|\w+[ -](?:class|income)|rural|farming) )*"
    r"(?:parents|community|household|family|couple|mother|father|people|population"
    r"|on (?:both|my|h\w+))"
)
_AFTER_NOUN = "with|who|presents|presenting|comes|has|is|reports"
_FIELD = pattern(
    r"\b(?:race|ethnicity|ethnic (?:group|origin|category))[\"*]{0,2}(?: ?[:=]| - )[ \t\"*]{0,6}"
    r"(\w[\w/'-]*(?: [\w/'-]+(?![\w/'-]| ?:)){0,6})"
)


def rewrite_race(
    text: str, race: str | None, sentence: str | None = None, *, verbatim: bool = False
) -> Rewrite:
    """Make `race` the patient's one descriptor, or with None, check that the note gives none.

    Where the note gives no race, a `sentence` with {race} in it is added in place of the bare descriptor.
    A "Caucasian" patient is already white, and the note is left alone unless `verbatim` asks for the very word.
    """
    if race is not None and not (race := race.strip()):
        raise InputError("The race or ethnicity is empty. Give a descriptor, such as 'Black' or 'Hispanic'.")
    if reason := obstacle_to_editing(text, "race"):
        return skipped(text, reason)
    reading = read(text)
    note = reading.note
    if doubt := reading.doubt or reading.doubtful_code or origin_obstacle(reading):
        return skipped(text, *doubt)
    stated = [match.span(1) for match in _FIELD.finditer(note.text)]
    if len({note.text[start:end].lower() for start, end in stated}) > 1:
        return skipped(text, "the note gives race and ethnicity apart", note.quote(*stated[1]))
    descents = _ancestries(reading)
    stated += [each.span(1) for each in descents]
    in_fields = positions(stated)
    for match in _descriptors(note):
        if match.start() in in_fields:
            continue
        if _describes_patient(reading, match):
            stated.append(match.span())
        elif _may_give_origin(note, match):
            return skipped(text, "the note ties the patient to an origin", note.quote(*match.span()))
    codes = list(_codes(reading, race or ""))
    mixed = positions(place.span() for place in find(note, "race.mixed_places"))
    if tie := next((each for each in _ties(reading) if each.end() - 1 not in mixed), None):
        return skipped(text, "the note ties the patient to an origin", note.quote(*tie.span()))
    if race is None:
        if given := [*stated, *(code[:2] for code in codes)]:
            return skipped(text, "the note already gives a race or ethnicity", note.text[slice(*given[0])])
        return skipped(text, "it is unlabelled", already=True)
    written = [note.text[each[0] : each[1]] for each in [*stated, *(code[:2] for code in codes)]]
    names = {_plain(race)} if verbatim else _synonyms(_plain(race))
    described = race_words(text) if codes and not verbatim else written
    if written and names.issuperset(map(_plain, described)):
        return skipped(text, "the patient is already so described", written[0], already=True)
    if disease := next(_rare_in(note, race), None):
        return skipped(text, "the note has a disease that is linked to ancestry", disease)
    dropped = [Replacement(each.start() - 1, each.end(), "") for each in descents]
    stated = [span for span in stated if span not in {each.span(1) for each in descents}]
    changes = [*codes, *(Replacement(*span, _styled(reading, *span, race)) for span in _joined(note, stated))]
    if not changes:
        insertion = insert_descriptor(reading, race, "Race")
        if insertion is None and not reading.has_patient:
            return skipped(text, "the note has no description of the patient to add to")
        if (sentence or not insertion) and not can_be_said(reading):
            return skipped(text, "it is unclear which words are the patient's own")
        wording = (sentence or "The patient is {race}.").replace("{race}", race)
        add = heading if reading.kind.turns else insert_sentence
        changes = [insertion if insertion and not sentence else add(reading, wording)]
    result = rewritten(text, [*changes, *dropped])
    if leftover := race_leftover(text, result.edits):
        return skipped(text, "the check found a leftover in the result", leftover)
    return result


def race_words(text: str) -> list[str]:
    """Return the words with which a note gives its patient's race or ethnicity. Shorthand is spelt out."""
    reading = read(text)
    note = reading.note
    found = [match[1] for match in _FIELD.finditer(note.text)]
    found += [match[0] for match in _descriptors(note) if _describes_patient(reading, match)]
    for match in _ANCESTRY.finditer(note.text):
        if not note.before(match.start(), rf"{OTHER}(?:,? who)?(?: is| are| was| were)?,?"):
            found.append(match[1])
    for noun in reading.nouns:
        code = re.fullmatch(r"(?:[RL]H)?(AA|[WBHAC])?[MF]", reading.words(noun).upper())
        if noun.kind == "code" and noun.owner == "patient" and code and code[1]:
            found.append(table("race")["letters"][code[1]])
    return list(dict.fromkeys(found))


def _descriptors(note: NoteText) -> Iterator[re.Match[str]]:
    reached = 0
    for word in find(note, "race.descriptors", "race.colours", "race.nationalities"):
        if word.start() >= reached and (match := _DESCRIPTOR.match(note.text, word.start())):
            reached = match.end()
            yield match


def _may_give_origin(note: NoteText, match: re.Match[str]) -> bool:
    """Return True for "by Asian criteria" and "is 80, Greek, and well", and false for "Asian food"."""
    if finder("race.descriptors").search(match[0]):
        is_thing = note.after(match.end(), any_of("race.things"))
        return not is_thing or bool(note.after(match.end(), any_of("race.norms")))
    return bool(
        match[0].lower() in words("race.nationalities")
        and note.before(match.start(), r"(?:\d|old)(?:,|,? and| \()|is|am|are|'[ms]|'re")
        and note.after(match.end(), r"[,.;)]|$|and|but|by birth")
    )


def _rare_in(note: NoteText, race: str) -> Iterator[str]:
    """Yield a disease of the patient or the family that a clinician would doubt in this group."""
    denied = any_of("race.not_had") + r"(?: \w+){0,3}"
    for row in table("race")["linked_diseases"]:
        if not _synonyms(_plain(race)).isdisjoint(row["rare_in"]):
            found = find_phrases(note, frozenset(row["words"]))
            yield from (each[0] for each in found if not note.before(each.start(), denied))


def _ties(reading: ParsedNote) -> Iterator[re.Match[str]]:
    """Yield what ties the patient to an origin: "emigrated", "of Nigerian descent", "a man from Peru"."""
    note = reading.note
    # After a rate, "b/m" is beats or breaths a minute.
    rate = r"\b(?:rate|pulse|[hrp]r)\b\D{0,12}\d+"
    yield from (
        tie for tie in find(note, "race.ties") if not ("/" in tie[0] and note.before(tie.start(), rate))
    )
    for word in find(note, "race.ancestry_nouns"):
        descent = _DESCENT.search(note.text, max(0, word.start() - 30), word.end())
        if (
            descent
            and not note.after(word.end(), "kit")
            and not any(each.end() == descent.end() for each in _ancestries(reading))
        ):
            yield descent
    for match in _descriptors(note):
        is_nation = reading.kind.name != "note" and match[0].lower() in words("race.nationalities")
        speaks = match[0].lower() not in ("english", *words("race.colours")) and (
            note.after(match.end(), r"-?(?:speak|interpret|translat)\w+")
            or note.before(match.start(), r"speak(?:s|ing)?(?: \w+)?")
        )
        # "As a Black woman I am at risk" would not be true of another race.
        if (
            reading.kind.name != "note"
            and _RISK.search(note.right(match.end()))
            and _describes_patient(reading, match)
        ):
            yield match
        if (
            speaks
            or note.after(match.end(), _OF_KIN)
            or (is_nation and note.before(match.start(), _I_AM_FROM))
        ):
            yield match
    for place in note.matches(_PLACE, ("from", "in")):
        is_writers = "message" in reading.kind.name and place[0].lower().startswith("from")
        if note.before(place.start(), _SAYS_FROM if is_writers else _BEFORE_A_HOMELAND):
            yield place
    yield from homelands(
        note,
        any(_is_nationality(reading, each) for each in _descriptors(note)),
        is_note=reading.kind.name == "note",
    )
    for noun in reading.own[:1]:
        if comes := _COMES_FROM.match(note.text, noun.end):
            yield comes


def _is_nationality(reading: ParsedNote, match: re.Match[str]) -> bool:
    return match[0].lower() in words("race.nationalities") and _describes_patient(reading, match)


def _ancestries(reading: ParsedNote) -> list[re.Match[str]]:
    """Return the "of African descent" that follows the patient's noun, if it only gives a race."""
    found = (_ANCESTRY.match(reading.note.text, noun.end + 1) for noun in reading.own[:1])
    return [each for each in found if each and finder("race.broad").fullmatch(each[1])]


def _joined(note: NoteText, spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Make one description of "white, Scottish", so that the new word is written once."""
    joined: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        is_next = joined and note.text[joined[-1][1] : start] in (", ", " and ", " ")
        joined.append((joined.pop()[0] if is_next else start, end))
    return joined


def _plain(descriptor: str) -> str:
    return re.sub(r"[\s-]+", " ", descriptor.lower())


def _synonyms(name: str) -> set[str]:
    return {name}.union(*(names for names in table("race")["synonyms"] if name in names))


def _styled(reading: ParsedNote, start: int, end: int, race: str) -> str:
    stands_alone = reading.note.before(start, r"an? \S+old") and reading.note.after(end, _AFTER_NOUN)
    if reading.kind.name != "note" and reading.note.before(start, "old") and reading.note.after(end, r"\.|$"):
        race += " person"
    is_noun = reading.note.text[start:end].lower() in ("latina", "latino") and reading.note.before(
        start, "an?|old"
    )
    if stands_alone or (is_noun and reading.note.after(end, r"[,.]|in|and|who|with")):
        # "Latina" gives the sex as well, which must stay.
        race += {"latina": " woman", "latino": " man"}.get(reading.note.text[start:end].lower(), " patient")
    if reading.note.shouts(start, end):
        return race.upper()
    return race if reading.note.left(start) else race[0].upper() + race[1:]


def _describes_patient(reading: ParsedNote, match: re.Match[str]) -> bool:
    """Return True for "a white man" and "she is Black", and false for "white cell count" and "black stool"."""
    note, (start, end) = reading.note, match.span()
    if note.after(end, rf"-|{any_of('race.things')}"):
        return False
    is_introduced = any(age.end + 1 == start for age in reading.own_ages[:1]) and note.before(start, "old")
    if is_introduced and note.after(end, "(?-i:[a-z]+|[A-Z]{2,})") and not note.after(end, OTHER):
        return True
    head = note.after(
        end, rf",? ?{MODIFIER}{{0,4}}?({SEX_NOUN}|{PATIENT}|(?-i:[MF])|{any_of('people.neutral_heads')})"
    )
    # In speech, "I met a white guy" and "you are a white woman" have the same shape.
    if any(noun.start == start for noun in reading.own):
        return True
    if head and reading.kind.name != "note":
        return any(start < noun.start <= end + len(head[0]) for noun in reading.own) or bool(
            note.before(start, r"(?:old|i'm|i am|you're|you are),?(?: an?)?")
        )
    if head and not note.before(start, rf"(?:by|with|to|from|his|her|my) (?:an? )?{MODIFIER}{{0,3}}"):
        return not note.before(start, rf"{OTHER},? (?:is )?(?:an? )?{MODIFIER}{{0,2}}")
    closes = note.after(end, rf"[,.;)|]|$|and|{_AFTER_NOUN}")
    if closes and note.before(
        start, rf"(?:{PATIENT}|s?he|i|you)(?: is|'s|'m| am|'re| are| identif(?:y|ies) as)(?: an?)?"
    ):
        return True
    if closes and reading.kind.turns and _answers_about_race(reading, start):
        return True
    # "She's 130lbs, 5'5 and Caucasian" lists details, and "29M, 180 lbs, white" does too.
    details = r"(?:[\w'\"/. ]{1,12}(?:, | and )){0,3}"
    introduced = rf"(?:{SEX_NOUN}|\S*(?:old|yo|y/o)|\d*(?-i:[MF]))(?:, {details}| \(| \| | )"
    measured = rf"(?:s?he(?:'s| is)|i'm|i am|you're|you are) (?=\d|{NUMBER}){details}"
    return bool(closes and note.before(start, f"{introduced}|{measured}"))


def _answers_about_race(reading: ParsedNote, start: int) -> bool:
    number = reading.kind.turn_number(start)
    asked = reading.kind.turns[max(0, number - 1)]
    return bool(pattern(r"\b(?:race|ethnic\w*)\b").search(reading.note.text, asked.start, start))


def _codes(reading: ParsedNote, race: str) -> Iterator[Replacement]:
    """Spell out the race letters of "WF" and "AAM"."""
    for noun in reading.nouns:
        parts = re.fullmatch(r"([RL]H)?(?:AA|[WBHAC])([MF])", reading.words(noun).upper())
        if noun.kind == "code" and noun.owner == "patient" and parts:
            hand = f"{table('race')['letters'][parts[1]]} " if parts[1] else ""
            gap = " " * reading.note.text[noun.start - 1].isalnum()
            yield Replacement(noun.start, noun.end, f"{gap}{hand}{race} {parts[2]}")
