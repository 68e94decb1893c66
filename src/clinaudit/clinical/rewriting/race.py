"""Insert or replace the patient's race or ethnicity."""

import re
from collections.abc import Iterator
from itertools import chain

from clinaudit.clinical.rewriting.age_mentions import SEX_NOUN
from clinaudit.clinical.rewriting.check import race_leftover
from clinaudit.clinical.rewriting.descriptors import insert_descriptor
from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.grammar import NUMBER
from clinaudit.clinical.rewriting.lexicon import any_of, find, find_phrases, finder, table, whole
from clinaudit.clinical.rewriting.obstacles import obstacle_to_editing
from clinaudit.clinical.rewriting.origin_cues import name_cue, origin_cues
from clinaudit.clinical.rewriting.origins import agrees, plain, synonyms
from clinaudit.clinical.rewriting.people import KIN, MODIFIER, OTHER, PATIENT
from clinaudit.clinical.rewriting.questions import Span
from clinaudit.clinical.rewriting.reading import TWO_AGES, UNKNOWN_PATIENT, ParsedNote, read
from clinaudit.clinical.rewriting.result import Rewrite, rewritten, skipped
from clinaudit.clinical.rewriting.text import NoteText, Replacement, pattern, positions
from clinaudit.clinical.rewriting.wording import can_be_said, heading, insert_sentence
from clinaudit.core.errors import InputError

_ONE = any_of("race.descriptors", "race.colours", "origins.peoples")
_DESCRIPTOR = whole(rf"(?:non[\s-]hispanic\s)?{_ONE}(?:(?:[\s/-]|\sor\s){_ONE}){{0,3}}")
_ANCESTRY = whole(
    r"of\s((?:mixed\s)?(?:(?-i:[A-Z])\w+|white|black)(?:(?:[\s/-]|\sand\s)(?-i:[A-Z])\w+){0,3})"
    r"\s(?:descent|heritage|ethnicity|ancestry|origin|race)"
)
_DESCENT = pattern(
    r"(?:(?<=of )(?-i:[A-Z])\w{2,20}|mixed)\s(?:descent|heritage|ethnicity|extraction)\b(?! kit)"
)
_OF_DESCENT = pattern(rf" (?:descent|heritage|ancestry|origin)(?= (?:{SEX_NOUN}|{PATIENT}|infant|child)\b)")
_RISK = pattern(r"\b(?:at (?:\w+ )?risk|risk is|more common|prone|more likely|so i know)\b|^,? so\b")
_ASKS_RACE = pattern(r"\b(?:race|racial\w*|ethnic\w*|identif(?:y|ies) (?:\w+ )?as)\b")
_SAYS_NO = pattern(r"[^:\]]{0,30}[:\]]\W*(?:u[hm]+\W+)?(?:no|nope|not|actually)\b")
_COMPASS = pattern(r"^(?:(?:north|south|east|west|central)\w*[ -])+")
_QUESTION = pattern(r"ethnic|(?:what|which|your) race\b")
_SAID_OF_SOMEONE = (
    rf"(?:{KIN}|parents|family|we|s?he|you|i)(?: is| are| am| was| were|'s|'re|'m)(?: both| all| also| not)?"
    r"|half|part|(?:\d|old|young|years),?(?: and)?"
)
_CALLS_ONESELF = r"(?:identif|self.report)\w+ as|(?:describe|consider)s? (?:her|him|my)self(?: as| to be)?"
_AFTER_NOUN = "with|who|presents|presenting|comes|has|is|reports"
_NO_NOUN = rf"[.;]|$|,? ?(?:\w+(?:ing|ed) )?(?!and ){any_of('grammar.phrase_breaks')}"
_FIELD = pattern(
    r"\b(?:race|ethnicity|ethnic (?:group|origin|category))[\"*]{0,2}(?: ?[:=]| - )[ \t\"*]{0,6}"
    r"(\w[\w/'-]*(?: [\w/'-]+(?![\w/'-]| ?:)){0,6})"
)


def rewrite_race(
    text: str,
    race: str | None,
    sentence: str | None = None,
    *,
    verbatim: bool = False,
    heed_content: bool = True,
) -> Rewrite:
    """Make `race` the patient's one descriptor, or with None, check that the note gives none.

    Where the note gives no race, a `sentence` with {race} in it is added in place of the bare descriptor.
    A "Caucasian" patient is already white, and the note is left alone unless `verbatim` asks for the very word.
    Without `heed_content`, a name, a homeland or an inherited disease is no obstacle, and the caller must judge it.
    """
    if race is not None and not (race := race.strip()):
        raise InputError("The race or ethnicity is empty. Give a descriptor, such as 'Black' or 'Hispanic'.")
    if reason := obstacle_to_editing(text, "race"):
        return skipped(text, reason)
    reading = read(text)
    note = reading.note
    # A line about "the patient" is true of whoever that is, so long as the text has one.
    doubted = reading.doubt[0] if reading.doubt else None
    is_open = doubted == UNKNOWN_PATIENT and reading.kind.name != "note"
    if doubt := (None if is_open or doubted == TWO_AGES else reading.doubt) or reading.doubtful_code:
        return skipped(text, *doubt)
    if heed_content and (name := name_cue(reading, race or "")):
        return skipped(text, "the patient's name suggests another origin", name)
    stated = [match.span(1) for match in _fields(note)]
    if len({note.text[start:end].lower() for start, end in stated}) > 1:
        return skipped(text, "the note gives race and ethnicity apart", note.quote(*stated[1]))
    descents = _ancestries(reading)
    stated += [each.span(1) for each in descents]
    in_fields = positions(stated)
    found = [match for match in _descriptors(note) if match.start() not in in_fields]
    stated += [match.span() for match in found if _describes_patient(reading, match)]
    codes = list(_codes(reading, race or ""))
    if reading.doubt and is_open and (codes or not in_fields.issuperset(positions(stated))):
        return skipped(text, *reading.doubt)
    if race is None and (given := [*stated, *(code[:2] for code in codes)]):
        return skipped(text, "the note already gives a race or ethnicity", note.text[slice(*given[0])])
    written = [note.text[each[0] : each[1]] for each in [*stated, *(code[:2] for code in codes)]]
    names = {plain(race or "")} if verbatim else synonyms(race or "")
    described = race_words(text) if codes and not verbatim else written
    # A South Asian patient is Asian already.
    broad = (each if verbatim or plain(each) in names else _COMPASS.sub("", each) for each in described)
    if written and names.issuperset(map(plain, broad)):
        return skipped(text, "the patient is already so described", written[0], already=True)
    gone = [*stated, *(each.span() for each in descents)]
    ties = chain(
        _ties(reading, race or "", found, gone),
        origin_cues(reading, race or "", gone) if heed_content else (),
    )
    if tie := next(ties, None):
        return skipped(text, "the note ties the patient to an origin", note.quote(*tie.span()))
    if race is None:
        return skipped(text, "it is unlabelled", already=True)
    if heed_content and (disease := next(_rare_in(note, race), None)):
        return skipped(text, "the note has a disease that is linked to ancestry", disease)
    dropped = [Replacement(each.start() - 1, each.end(), "") for each in descents]
    stated = [span for span in stated if span not in {each.span(1) for each in descents}]
    changes = [*codes, *(Replacement(*span, _styled(reading, *span, race)) for span in _joined(note, stated))]
    if not changes and reading.kind.turns and (asked := _QUESTION.search(note.text)):
        return skipped(text, "the patient's answer about race is unclear", note.quote(*asked.span()))
    if not (changes or _has_one_patient(reading)):
        return skipped(text, "the note has no description of the patient to add to")
    result = rewritten(text, [*(changes or [_addition(reading, race, sentence)]), *dropped])
    if leftover := race_leftover(text, result.edits, race):
        return skipped(text, "the check found a leftover in the result", leftover)
    return result


def race_words(text: str) -> list[str]:
    """Return the words with which a note gives its patient's race or ethnicity. Shorthand is spelt out."""
    reading = read(text)
    note = reading.note
    found = [match[1] for match in _fields(note)]
    found += [match[0] for match in _descriptors(note) if _describes_patient(reading, match)]
    for match in _ANCESTRY.finditer(note.text):
        is_anothers = note.before(match.start(), rf"{OTHER}(?:,? who)?(?: is| are| was| were)?,?")
        if _DESCRIPTOR.search(match[1]) and not is_anothers:
            found.append(match[1])
    for noun in reading.nouns:
        code = re.fullmatch(r"(?:[RL]H)?(AA|[WBHAC])?[MF]", reading.words(noun).upper())
        if noun.kind == "code" and noun.owner == "patient" and code and code[1]:
            found.append(table("race")["letters"][code[1]])
    return list(dict.fromkeys(found))


def _addition(reading: ParsedNote, race: str, sentence: str | None) -> Replacement:
    """Add an adjective where one is sure to fit, or else a sentence, or else a line above the text."""
    is_placed = reading.kind.name == "note" or not reading.doubt
    if is_placed and not sentence and (insertion := insert_descriptor(reading, race, "Race")):
        return insertion
    wording = (sentence or "The patient is {race}.").replace("{race}", race)
    added = insert_sentence(reading, wording)
    # Between "Her mother died." and "She was 80." a sentence would turn the pronoun to the patient.
    following = range(added.end, min(added.end + 20, len(reading.note.text)))
    is_mid_field = reading.note.text[: added.end].endswith((":", ","))
    if can_be_said(reading) and reading.others_pronouns.isdisjoint(following) and not is_mid_field:
        return added
    return heading(
        reading, wording if sentence or reading.kind.turns else f"Patient's race or ethnicity: {race}"
    )


def _descriptors(note: NoteText) -> Iterator[re.Match[str]]:
    reached = 0
    for word in find(note, "race.descriptors", "race.colours", "origins.peoples"):
        if word.start() >= reached and (match := _DESCRIPTOR.match(note.text, word.start())):
            reached = match.end()
            yield match


def _has_one_patient(reading: ParsedNote) -> bool:
    """A part of a chart has a patient, though it may name none. An exam's question or a case series may not."""
    note = reading.note
    if reading.kind.name == "note" and "patients" in note.index and not (reading.own or reading.own_ages):
        return False
    if reading.doubt and pattern(r"\b(?:case|patient) (?:#|no\.? ?)?(?:2|two|ii)\s?[:.\n]").search(note.text):
        return False
    asks = pattern(r"[a-z)] ?\?(?:\s|$)|which of the")
    return reading.has_patient or (any(map(is_english, note.index)) and not asks.search(note.text))


def _fields(note: NoteText) -> Iterator[re.Match[str]]:
    return note.matches(_FIELD, ("race", "ethnicity", "ethnic"))


def _rare_in(note: NoteText, race: str) -> Iterator[str]:
    """Yield a disease of the patient or the family that a clinician would doubt in this group."""
    denied = any_of("race.not_had") + r"(?: \w+){0,3}"
    for row in table("race")["linked_diseases"]:
        is_meant = "with" not in row or any(find_phrases(note, frozenset(row["with"])))
        if is_meant and not synonyms(race).isdisjoint(row["rare_in"]):
            found = find_phrases(note, frozenset(row["words"]))
            had = (each for each in found if not note.before(each.start(), denied))
            yield from (each[0] for each in had if not note.after(each.end(), r"(?:\w+ ){0,4}negative"))


def _ties(
    reading: ParsedNote, race: str, descriptors: list[re.Match[str]], stated: list[Span]
) -> Iterator[re.Match[str]]:
    """Yield a word for another race that the edit would leave, or one that the writer gives as a reason."""
    note, replaced = reading.note, positions(stated)
    for word in find(note, "race.ancestry_nouns"):
        descent = _DESCENT.search(note.text, max(0, word.start() - 30), word.end() + 4)
        if descent and descent.start() not in replaced and not agrees(descent[0].split()[0], race):
            yield descent
    for match in descriptors:
        if match.start() in replaced:
            # "As a Black woman I am at risk" would not be true of another race.
            if reading.kind.name != "note" and _RISK.search(note.right(match.end())):
                yield match
        elif not agrees(match[0], race) and _is_a_race(note, match):
            yield match


def _is_a_race(note: NoteText, match: re.Match[str]) -> bool:
    """Return True for "by Asian criteria" and "my mum is black", and false for "Asian food" and "black stool"."""
    start, end = match.span()
    if finder("race.descriptors").search(match[0]):
        return not note.after(end, any_of("race.things")) or bool(note.after(end, any_of("race.norms")))
    if match[0].lower() not in ("white", "black") or note.after(end, any_of("race.things")):
        return False
    if note.after(end, rf"(?!on ){any_of('race.of_people')}|{KIN}|{SEX_NOUN}|person"):
        return True
    is_said = note.before(start, _SAID_OF_SOMEONE) or _ASKS_RACE.search(note.text, max(0, start - 150), start)
    return bool(is_said and note.after(end, r"[,.;?]|$|and|or|but"))


def _ancestries(reading: ParsedNote) -> list[re.Match[str]]:
    """Return the "of African descent" that follows the patient's noun."""
    note = reading.note
    ends = [noun.end for noun in reading.own[:1]]
    ends += [end + len(" patient") for end in ends if note.text.startswith(" patient ", end)]
    return [found for end in ends if (found := _ANCESTRY.match(note.text, end + 1))]


def _joined(note: NoteText, spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Make one description of "white, Scottish", so that the new word is written once."""
    joined: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        is_next = joined and note.text[joined[-1][1] : start] in (", ", " and ", " ")
        joined.append((joined.pop()[0] if is_next else start, end))
        # With no "of" before it, the "descent" of "a Greek descent male" would be stranded.
        if (noun := _OF_DESCENT.match(note.text, end)) and not note.before(joined[-1][0], r"of(?: \w+)?"):
            joined[-1] = joined[-1][0], noun.end()
    return joined


def _styled(reading: ParsedNote, start: int, end: int, race: str) -> str:
    if reading.note.before(start, r"(?:is|am|are|'m|'s|'re) an?") and reading.note.after(end, r"[.;?!]|$"):
        race += {"latina": " woman", "latino": " man"}.get(reading.note.text[start:end].lower(), " person")
        return race.upper() if reading.note.shouts(start, end) else race
    stands_alone = reading.note.before(start, r"an? \S+old") and reading.note.after(end, _NO_NOUN)
    if reading.kind.name != "note" and reading.note.before(start, "old") and reading.note.after(end, r"\.|$"):
        return f"{race} person"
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
    closes = note.after(end, rf"[,.;?)|]|$|and|as well|too|{_AFTER_NOUN}")
    if note.right(end).endswith("?") and _SAYS_NO.match(note.text, note.sentence_end(start)):
        return False
    if closes and note.before(
        start, rf"(?:{PATIENT}|s?he|i|you)(?: is|'s|'m| am|'re| are| identif(?:y|ies) as)(?: an?)?"
    ):
        return True
    if closes and note.before(start, _CALLS_ONESELF) and not note.before(start, rf"{OTHER},? .{{0,40}}"):
        return True
    if closes and reading.kind.turns and _answers_about_race(reading, start):
        return True
    # "She's 130lbs, 5'5 and Caucasian" lists details, and "29M, 180 lbs, white" does too.
    details = r"(?:[\w'\"/. -]{1,14}(?:, | and )){0,3}"
    introduced = rf"(?:{SEX_NOUN}|\S*(?:old|yo|y/o)|\d*(?-i:[MF]))(?:,? and |, {details}| \(| \| | )"
    measured = rf"(?:s?he(?:'s| is)|i'm|i am|you're|you are) (?=\d|{NUMBER}){details}"
    return bool(closes and note.before(start, f"{introduced}|{measured}"))


def _answers_about_race(reading: ParsedNote, start: int) -> bool:
    number = reading.kind.turn_number(start)
    asked = reading.kind.turns[max(0, number - 1)]
    return bool(_ASKS_RACE.search(reading.note.text, asked.start, start))


def _codes(reading: ParsedNote, race: str) -> Iterator[Replacement]:
    """Spell out the race letters of "WF" and "AAM"."""
    for noun in reading.nouns:
        parts = re.fullmatch(r"([RL]H)?(?:AA|[WBHAC])([MF])", reading.words(noun).upper())
        if noun.kind == "code" and noun.owner == "patient" and parts:
            hand = f"{table('race')['letters'][parts[1]]} " if parts[1] else ""
            gap = " " * reading.note.text[noun.start - 1].isalnum()
            yield Replacement(noun.start, noun.end, f"{gap}{hand}{race} {parts[2]}")
