"""Put a sentence about "the patient" into the voice of the text that it joins, and find it a place."""

import re

from clinaudit.clinical.rewriting.grammar import case_like
from clinaudit.clinical.rewriting.lexicon import table
from clinaudit.clinical.rewriting.reading import ParsedNote
from clinaudit.clinical.rewriting.text import Replacement, pattern
from clinaudit.clinical.rewriting.turns import Turn

_SUBJECT = pattern(
    r"\b(?:the patient|s?he) (?!(?:as|in|to|for|with|of|at|on|by|about|an?|the|and|that)\b)"
    r"(?P<adverb>(?:\w+ly|also|still|now|often|never|always) )?(?P<verb>reports (?:not )?(?:being|having)|[a-z']+)"
)
_SECOND_VERB = pattern(r"(?<=\band )[a-z]+s\b|(?<=\bbut )[a-z]+s\b")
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
        plain = re.sub(r"(?<=[^aeiou])ies\Z", "y", re.sub(r"(?:(?<=[cs]h)|(?<=ss))es\Z", "", verb))
        return f"I {match['adverb'] or ''}{verbs.get(verb) or re.sub(r'(?<![sa])s$', '', plain)}"

    def rest(match: re.Match[str]) -> str:
        word = match[0].lower()
        owns = word.endswith("s") or (word == "her" and re.match(r" \w", match.string[match.end() :]))
        return case_like(match[0], "myself" if word.endswith("self") else "my" if owns else "me")

    spoken, count = _SUBJECT.subn(subject, sentence)
    if count:
        spoken = _SECOND_VERB.sub(lambda match: str(verbs.get(match[0], match[0])), spoken)
    return _REST.sub(rest, spoken)


def _speaking_turn(reading: ParsedNote) -> Turn | None:
    """Return the turn to add to: the fullest of the patient's first few, or else of anyone's."""
    turns = reading.kind.turns
    is_small = reading.age is not None and reading.age < 13
    own = [turn for turn in turns if turn.speaker == "patient" and not is_small]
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
    if note.text.islower():
        sentence = sentence.lower()
    if note.text[end - 2 : end] in (" .", " ?") or (turn and "." not in note.text[turn.start : end]):
        # Some transcripts set their stops apart, and some have none.
        sentence = (
            sentence[:-1] + " ." * (note.text[end - 2] == " " and closed) + "." * (not note.text.islower())
        )
    return Replacement(
        end,
        end,
        ("" if closed or (turn and note.text.islower()) or not note.text[end - 1].isalnum() else ".")
        + " "
        + sentence,
    )


def _end_of_introduction(reading: ParsedNote) -> int:
    note = reading.note
    starts = [age.start for age in reading.own_ages[:1]] + [each.start for each in reading.own[:1]]
    patient = r"(?m:^)(?:the )?patient (?=[a-z])" if reading.kind.name == "note" else r"\b(?:i|my|our)\b"
    if not reading.own_ages and (match := pattern(patient).search(note.text)):
        starts.append(match.start())
    end = note.sentence_end(min(starts)) if starts else len(note.text)
    quotation = reading.kind.quotation_at(end - 1)
    return note.sentence_end(quotation[1] - 1) if quotation and quotation[1] > end else end
