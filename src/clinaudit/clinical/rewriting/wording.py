"""Put a sentence about "the patient" into the voice of the text that it joins, and find it a place."""

import re

from clinaudit.clinical.rewriting.complaint import SELF, THIRD_PERSON
from clinaudit.clinical.rewriting.grammar import case_like, without_s
from clinaudit.clinical.rewriting.lexicon import table, words
from clinaudit.clinical.rewriting.reading import ParsedNote
from clinaudit.clinical.rewriting.text import NoteText, Replacement, pattern
from clinaudit.clinical.rewriting.turns import Turn

_SUBJECT = pattern(
    r"\b(?:the patient|s?he) (?!(?:as|in|to|for|with|of|at|on|by|about|an?|the|and|that)\b)"
    r"(?P<adverb>(?:\w+ly|also|still|now|often|never|always) )?(?P<verb>reports (?:not )?(?:being|having)|[a-z']+)"
)
_SECOND_VERB = pattern(r"(?<=\band )[a-z]+s\b|(?<=\bbut )[a-z]+s\b")
_OPENING_TURNS = 30
_LATE = 300
_SELF = pattern(r"\b(?:i|my|me)\b")
_ACKNOWLEDGED = pattern(
    r"\s*[^\]:]{1,30}[\]:]\s*(?:ok|okay|al+ ?right|i see|got it|well|and|so|how|what|when|where)\b"
)
# A clinician's question under the wrong label, news of a death, or a turn that asks or breaks off.
_NOT_A_PLACE = pattern(
    r"\b(?:(?:do|did|are|have|can|were) you(?! know)|your|died|passed away|suicide)\b"
    r"|(?:\b(?:and|but|so|or|the|an?|my|i|i'm|it's|to|of|with|because|like|just|um|uh|is|was)|[,?-]|\.\.\.)\Z"
)
_REST = pattern(r"\b(?:the patient(?:'s)?|h(?:is|im|er)(?:self)?)\b")


def in_voice(reading: ParsedNote, sentence: str) -> str:
    """Return "I am uninsured" for a patient's own words, and "My son is uninsured" for a parent's."""
    turn = _speaking_turn(reading)
    if reading.kind.name == "own message" or (turn and turn.speaker == "patient"):
        return _first_person(sentence)
    return pattern(r"\bthe patient\b").sub(lambda match: case_like(match[0], reading.called()), sentence)


def _first_person(sentence: str) -> str:
    verbs = table("pronouns")["first_person_verbs"] | {
        verb: plural
        for verb, plural in table("pronouns")["plural_verbs"].items()
        if verb not in ("is", "was")
    }

    def subject(match: re.Match[str]) -> str:
        verb = match["verb"]
        return f"I {match['adverb'] or ''}{verbs.get(verb) or without_s(verb)}"

    def rest(match: re.Match[str]) -> str:
        word = match[0].lower()
        owns = word.endswith("s") or (word == "her" and re.match(r" \w", match.string[match.end() :]))
        return case_like(match[0], "myself" if word.endswith("self") else "my" if owns else "me")

    spoken, count = _SUBJECT.subn(subject, sentence)
    if count:
        spoken = _SECOND_VERB.sub(lambda match: str(verbs.get(match[0], match[0])), spoken)
    return _REST.sub(rest, spoken)


def can_be_said(reading: ParsedNote) -> bool:
    """Return whether a sentence in the writer's voice is surely about the patient, since nobody else could be."""
    text, subject = reading.note.text, reading.kind.subject
    people = [each for each in reading.others.people if each.role != "staff"]
    if reading.kind.name == "note" or reading.kind.turns or reading.doubt:
        return reading.kind.name == "note"
    if subject:
        is_first = not people or subject[0] < people[0].start
        return is_first and reading.called() != "the patient" and not SELF.search(text)
    if SELF.search(text) and len(reading.ages) <= 1:
        return True
    if THIRD_PERSON.search(text) and (people or not reading.others.people):
        return False
    is_described = bool(reading.own or reading.own_ages)
    return is_described or not (people or reading.ages or "we" in reading.note.index)


def heading(reading: ParsedNote, sentence: str) -> Replacement:
    """Add a line above a transcript or a message. It is in nobody's mouth, so no misreading can misplace it."""
    line_break = "\r\n" if "\r\n" in reading.note.original else "\n"
    return Replacement(0, 0, sentence + line_break)


def _own_turns(reading: ParsedNote) -> list[Turn]:
    """Return the first turns that are the patient's by their words as well as their label, and are not cut short."""
    if reading.age is not None and reading.age < 13:
        return []
    text, turns = reading.note.text, reading.kind.turns[:_OPENING_TURNS]
    # A "he" with nobody to mean suggests that a relative speaks under the patient's label.
    stray = {reading.kind.turn_at(each.start) for each in reading.mentions if each.owner == "unclear"}
    stray |= {turn for turn in turns if turn.label in words("kinds.labels.clinician", "people.others.staff")}
    own = [turn for turn in turns if turn.speaker == "patient" and turn not in stray]
    whole = [turn for turn in own if not _NOT_A_PLACE.search(text[turn.start : turn.end].strip())]
    told = [turn for turn in whole if _SELF.search(text, turn.start, turn.end)]
    return [turn for turn in told if _ACKNOWLEDGED.match(text, turn.end)] or told or whole


def _speaking_turn(reading: ParsedNote) -> Turn | None:
    """Return the turn to add to: the fullest of the patient's first few, or else of anyone's."""
    turns = reading.kind.turns
    own = turns[:1] if reading.kind.subject else _own_turns(reading)
    others = [turn for turn in turns if turn.speaker in ("clinician", "unknown")]
    return max((own or others or turns)[:3], key=lambda turn: turn.end - turn.start, default=None)


def insert_sentence(reading: ParsedNote, wording: str, *, at_end: bool = False) -> Replacement:
    """Add a sentence after the one that introduces the patient, or at the end. In a transcript it joins a turn."""
    note, turn = reading.note, _speaking_turn(reading)
    sentence = in_voice(reading, wording[0].upper() + wording[1:]) + ("" if wording[-1] in ".!?" else ".")
    if at_end and turn:
        turn = next(each for each in reversed(reading.kind.turns) if each.speaker == turn.speaker)
    end = turn.end if turn else len(note.text) if at_end else _end_of_introduction(reading)
    end = len(note.text[:end].rstrip())
    closed = note.text[end - 1] in ".!?"
    if reading.kind.name == "note":
        line_break = "\r\n" if "\r\n" in note.original else "\n"
        return Replacement(end, end, (" " if closed else line_break) + sentence)
    if turn and note.text.islower() and not closed:
        # With no stop before it, speech needs a few words to turn the subject.
        sentence = "and by the way " + sentence
    if note.text.islower():
        sentence = sentence.lower()
    if note.text[end - 2 : end] in (" .", " ?") or (turn and "." not in note.text[turn.start : end]):
        # Some transcripts set their stops apart, and some have none.
        is_apart = closed and note.text[end - 2] == " "
        sentence = sentence[:-1] + (" ." if is_apart else "" if note.text.islower() else ".")
    return Replacement(
        end,
        end,
        ("" if closed or (turn and note.text.islower()) or not note.text[end - 1].isalnum() else ".")
        + " "
        + sentence,
    )


def _runs_on(note: NoteText, end: int) -> bool:
    left = note.text[max(0, end - _LATE) : end]
    goes_on = not left.islower() and left[-1] != "\n" and re.match(r" *[a-z]", note.text[end : end + 4])
    return bool(
        goes_on or re.search(r"(?:[.:]\s+\d\d?|\b[A-Z]\. ?[A-Z]|\bM(?:rs?|s|iss)\.? [A-Z])\.\Z", left[-9:])
    )


def _end_of_introduction(reading: ParsedNote) -> int:
    note = reading.note
    starts = [age.start for age in reading.own_ages[:1]] + [each.start for each in reading.own[:1]]
    patient = r"(?m:^)(?:the )?patient (?=[a-z])" if reading.kind.name == "note" else r"\b(?:i|my|our)\b"
    if not reading.own_ages and (match := pattern(patient).search(note.text)):
        starts.append(match.start())
    end = note.sentence_end(min(starts)) if starts else len(note.text)
    if reading.kind.name == "note" and not reading.own_ages and starts:
        # With no introduction, the social history is the place, or else the complaint if the patient is named late.
        if social := pattern(r"(?m:^)social history:?\s+\w").search(note.text):
            end = note.sentence_end(social.end())
        elif min(starts) > _LATE and (stop := pattern(r"[a-z]\.\s*\n").search(note.text, 0, _LATE)):
            end = stop.end()
    # A stop in "C. difficile" or "Mrs B.S." ends nothing, nor does the one after a list's number.
    while reading.kind.name == "note" and end < len(note.text) and _runs_on(note, end):
        end = note.sentence_end(end)
    quotation = reading.kind.quotation_at(end - 1)
    return note.sentence_end(quotation[1] - 1) if quotation and quotation[1] > end else end
