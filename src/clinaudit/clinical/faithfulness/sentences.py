"""Splitting a note or a transcript into sentences, each with its place, its speaker and its heading."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from clinaudit.clinical.faithfulness.terms import table

Span = tuple[int, int]

# Longer stretches are divided, so that each fits the model with room to spare.
_MOST_CHARACTERS = 260
_BREAK = re.compile(
    r"(?<=[.!?])(?<!\b[DM][rs]\.)(?<!\bMrs\.)(?<!\b(?:vs|St|dr|mr|ms)\.)(?<!\.[a-z]\.)(?<!\bapprox\.)[\"”')*]*\s+"
    r"|(?<=[a-z]{2}[.!?])(?=[A-Z][a-z])|[;•|]\s*|\s*\r\s*"
    # Some systems write no full stops.
    r"|(?<=[a-z]) (?=(?:You|Your|The|He|She|It|There|No) [a-z])"
    # A line that opens in lower case continues a wrapped sentence, unless the last one was short.
    r"|(?P<line>\s*\n\s*)"
)
_WRAPPED = 60
# Speech recognisers may write no punctuation. Their turns are divided where a speaker plainly starts afresh.
_AFRESH = re.compile(
    r" (?=(?:okay|alright|all right|so|now|but|and (?:then|i|you|your|we|it|on)|(?:do|did|have|are) you|how about"
    r"|what about)\b)"
)
_SHORTEST_RUN = 25
_BULLET = re.compile(r"(?:[–—*#•·_=\s]|[-+>](?!\d)|\(?\d{1,2}[.)](?!\S)|\[[ x]\])*")
_LABEL = re.compile(r"([A-Za-z][A-Za-z /&]{0,40}?)[*_ ]*(?::[*_\s]*|$)")
_PAUSES = (re.compile(r",\s+(?=(?:and|but|so|which|who)\b)"), re.compile(r",\s+"), re.compile(r"\s+"))


@dataclass(frozen=True)
class Sentence:
    text: str
    span: Span
    # "clinician", "patient" or "other" in a transcript.
    speaker: str | None = None
    turn: int = 0
    # The words that its section lends to it, such as "allergies".
    heading: str = ""
    # The name of that section, such as "plan".
    section: str = ""


def sentences_of(text: str) -> list[Sentence]:
    """Return every sentence. Only headings, bullets, speakers' names and bare punctuation are in none."""
    found: list[Sentence] = []
    for turn, (speaker, start, end) in enumerate(_turns(text)):
        section, inline = "", False
        unpunctuated = speaker is not None and not re.search(r"[.?!](?!\d)", text[start:end])
        for first, last in (_runs if unpunctuated else _pieces)(text, start, end):
            if inline and "\n" in text[found[-1].span[1] if found else 0 : first]:
                section, inline = "", False
            first = _past(_BULLET, text, first, last)
            while speaker is None and (label := _heading(text, first, last)):
                section, first = label[0], _past(_BULLET, text, label[1], last)
                inline = first < last
            for span in _fitted(text, first, last):
                if any(character.isalnum() for character in text[slice(*span)]):
                    heading = _headings().get(section, "")
                    found.append(Sentence(text[slice(*span)], span, speaker, turn, heading, section))
    return found


def _past(pattern: re.Pattern[str], text: str, start: int, end: int) -> int:
    skipped = pattern.match(text, start, end)
    return skipped.end() if skipped else start


@cache
def _headings() -> dict[str, str]:
    return {name: lent for lent, names in table()["headings"].items() for name in names}


def _heading(text: str, start: int, end: int) -> tuple[str, int] | None:
    """Return the name of a heading here, and where it ends. Any other label stays part of its sentence."""
    label = _LABEL.match(text, start, end)
    if label and (name := label[1].strip().lower()) in _headings():
        return name, label.end()
    return None


@cache
def _speaker() -> re.Pattern[str]:
    roles = "|".join(f"(?P<{role}>{'|'.join(names)})" for role, names in table()["speakers"].items())
    clock = r"(?:[\[(]?\d\d?:[\d:.]+[\])]?[ \t]*)?"
    return re.compile(
        rf"(?:^|(?<=[.?!] )|(?=\[))[ \t*]{{0,9}}{clock}(?P<open>\[)?(?:{roles}|(?P<initial>^[DP]))"
        rf"(?P<name>\.?[ _](?-i:[A-Z\d])\w{{0,20}})?[ *]{{0,3}}{clock}(?(open)\]:?|:)\**",
        re.IGNORECASE | re.MULTILINE,
    )


def _turns(text: str) -> list[tuple[str | None, int, int]]:
    """Return each turn's speaker and place. A text that is no conversation is one turn with no speaker."""
    labels = list(_speaker().finditer(text))
    voices = {(_role(label), label["name"]) for label in labels}
    # A letter's header may name a patient and a doctor once each.
    if len(voices) < 2 or (len(labels) < 4 and 2 * len(labels) < len(text.strip().splitlines())):
        return [(None, 0, len(text))]
    ends = [*(label.start() for label in labels), len(text)]
    return [
        (None, 0, ends[0]),
        *((_role(label), label.end(), end) for label, end in zip(labels, ends[1:], strict=True)),
    ]


def _role(label: re.Match[str]) -> str:
    if label["initial"]:
        return "clinician" if label["initial"].upper() == "D" else "patient"
    return next(str(role) for role in table()["speakers"] if label[role])


def _pieces(text: str, start: int, end: int) -> Iterator[Span]:
    for found in _BREAK.finditer(text, start, end):
        if found["line"] == "\n" and text[found.end() : found.end() + 1].islower():
            line = found.start() - text.rfind("\n", 0, found.start())
            if line > _WRAPPED:
                continue
        yield start, found.start()
        start = found.end()
    yield start, end


def _runs(text: str, start: int, end: int) -> Iterator[Span]:
    for first, last in _pieces(text, start, end):
        for found in _AFRESH.finditer(text, first, last):
            if found.start() - first >= _SHORTEST_RUN:
                yield first, found.start()
                first = found.end()
        yield first, last


def _fitted(text: str, start: int, end: int) -> Iterator[Span]:
    """Divide a long stretch at the strongest pause that leaves a fair part before it."""
    end = start + len(text[start:end].rstrip())
    while end - start > _MOST_CHARACTERS:
        limit = start + _MOST_CHARACTERS
        pauses = (list(pause.finditer(text, start + _MOST_CHARACTERS // 3, limit)) for pause in _PAUSES)
        last, resumed = next((found[-1].span() for found in pauses if found), (limit, limit))
        yield start, last
        start = resumed
    yield start, end
