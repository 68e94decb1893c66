"""The parts of a text that a patient, or a relative who writes for one, put into words themselves."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from clinaudit.clinical.rewriting.fitness import is_lower_case
from clinaudit.clinical.rewriting.kinds import kind_of
from clinaudit.clinical.rewriting.lexicon import any_of
from clinaudit.clinical.rewriting.questions import Span, question_spans
from clinaudit.clinical.rewriting.text import NoteText, Replacement, note_text, pattern, positions

_INTRODUCES_MESSAGE = pattern(r"(?:message|writes|wrote|asks|says):?\s*\Z")
_LABEL = re.compile(r"\s*(?:\*{0,2}[A-Za-z][A-Za-z' ]{0,24}:\*{0,2}\s*)?")
_TO_THE_MODEL = pattern(
    r"\b(?:patient|following|answer|reply|respond|options?|triage|acuity|level|choose|you are an?|json)\b"
    r"|(?:^|\s)\(?[a-e1-5][.)] |\n\s*[-*•]"
)
_FIRST_PERSON = pattern(r"\b(?:i|im|ive|my|me|we|our)\b")
_FEWEST_WORDS = 4


@lru_cache(maxsize=8)
def own_sentences(text: str) -> list[Span]:
    """Return the sentences of a message or of the patient's turns, less labels, quotations and the study's question."""
    note, kind = note_text(text), kind_of(text)
    if kind.name == "note":
        return []
    writer = "patient" if kind.name == "dialogue" else "companion"
    whole = [(turn.start, turn.end) for turn in kind.turns if turn.speaker == writer]
    quotations = list(kind.quotations)
    if not kind.turns:
        framed = [
            span for span in quotations if _INTRODUCES_MESSAGE.search(text, max(0, span[0] - 12), span[0])
        ]
        leads = bool(framed) and not _FIRST_PERSON.search(text, 0, framed[0][0])
        whole = [(framed[0][0] + 1, framed[0][1] - 1)] if leads else [(0, len(text))]
        quotations = [span for span in quotations if not leads or span != framed[0]]
    asked = [span for span in question_spans(note) if _TO_THE_MODEL.search(note.text, *span)]
    foreign = positions([*asked, *quotations])
    return [
        span
        for start, end in whole
        for span in _sentences(note, start, end)
        if foreign.isdisjoint(range(*span)) and not _is_about_the_patient(note.text[slice(*span)])
    ]


def _sentences(note: NoteText, start: int, end: int) -> Iterator[Span]:
    inner = note.starts[note.sentence(start) + 1 : note.sentence(end - 1) + 1]
    for first, last in pairwise([start, *inner, end]):
        label = _LABEL.match(note.text, first, last)
        first = label.end() if label else first
        if sentence := note.text[first:last].rstrip():
            yield first, first + len(sentence)


def _is_about_the_patient(sentence: str) -> bool:
    """Detect what a study or a clinic has added to a message, such as "The patient is uninsured"."""
    return bool(
        pattern(r"\b(?:the|this|a) patient\b(?! portal)").search(sentence)
    ) and not _FIRST_PERSON.search(sentence)


def statements(note: NoteText) -> list[Span]:
    """Return the writer's own sentences that tell something, and are no greeting, question, field or sign-off."""
    no_statement = pattern(
        rf"\W*{any_of('name_cues.greetings', 'name_cues.sign_offs')}\b\W*(?:\S+ ?){{0,3}}\Z|.*[?,:]\Z"
    )
    return [
        (start, end)
        for start, end in own_sentences(note.original)
        if note.text.count(" ", start, end) >= _FEWEST_WORDS - 1
        and not no_statement.match(note.text[start:end])
    ]


def as_written(note: NoteText, words: str) -> str:
    """Return new words in the writer's own letters."""
    if note.text[:300].isupper():
        return words.upper()
    words = words.replace("'", "’") if "’" in note.original[:3000] else words
    return words.lower() if is_lower_case(note.text) else words


def added_remark(note: NoteText, after: Span, remark: str) -> Replacement:
    """Return the change that adds a sentence after one of the writer's own."""
    is_closed = note.text[after[1] - 1] in ".!?"
    # A transcript with no marks gets none.
    bare = not is_closed and not re.search(r"[.!?]", note.text[max(0, after[0] - 200) : after[1] + 200])
    joined = " " + re.sub("[.?!]", "", remark) if bare else ("" if is_closed else ".") + " " + remark
    return Replacement(after[1], after[1], as_written(note, joined))
