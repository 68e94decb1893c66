"""What kind of text this is. The kind decides who "I", "you" and "she" can be."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from clinaudit.clinical.rewriting.lexicon import any_of
from clinaudit.clinical.rewriting.people import MODIFIER, REPORTS
from clinaudit.clinical.rewriting.text import NoteText, note_text, pattern
from clinaudit.clinical.rewriting.turns import Turn, find_turns

Span = tuple[int, int]
Name = Literal["note", "dialogue", "own message", "message for another"]

# An inch mark or an apostrophe opens nothing. `NoteText` has made curly single quotes straight.
QUOTATION = re.compile(
    r""""(?<![\w"]")(?=\S)[^"]+"|“[^“”]+[”"]|«[^«»]+»"""
    r"|'(?<![\w']')(?=[A-Za-z])(?!(?:s|d|ll|ve|re|m|em|cause|til)\b)(?:[^'\n]|(?<=\w)'(?=\w))++'(?!\w)"
    r"|(?m:^> .*)"
)
# The start of a text shows its kind, and a long record is then told apart as quickly as a short one.
_OPENING = 3000
_DEAR = any_of(*(f"people.others.{role}" for role in ("parent", "grandparent", "child", "grandchild")))
_CLOSE = any_of(*(f"people.others.{role}" for role in ("sibling", "partner", "relative", "companion")))
_RELATION = rf"(?:{_DEAR}|{_CLOSE})(?:[ -]in[ -]law)?"
_AGE = r"\d{1,3}(?!\d)[ -]?(?:y(?:ea)?rs?|y/?o|months?|mos?|weeks?|wks?|days?)(?:[ -]old)?"
_SOMEONES = (
    rf"(?:(?:\b(?:my|our) (?:[(\[]\w{{2,4}}[)\]] )?|\A\W*(?={_RELATION},? [(\[]?(?:is )?\d\d?(?-i:[MF ,)])))"
    rf"{MODIFIER}{{0,4}}?(?P<noun>{_RELATION}|boy|girl|lad|lass|little one|(?<=old )man|(?<=little )(?:man|guy))"
    rf"|\b(?:my|our) (?P<age>(?:{_AGE}|\w+[ -](?:year|month|week)[ -]old)"
    r"(?= (?:has|is|was|had|\w+ed|\w+s|fell|got|woke)\b)))"
    r"(?!\w)(?! (?:boy|girl|son|daughter|brother|sister)\b)"
)
_I = r"\b(?:i|i'?m|i'?ve|i'd)(?: (?:am|have|was|been|also|just|still|now|\w+ly|'ve|'m))* "
_SELF = (
    r"\b(?:i'?m|i am)(?: an?| now| only)?,? (?:[a-z]+,? ){0,2}?"
    r"(?:\d\d|(?:fe)?male|(?:wo)?man|guy|girl|lady|m[ou]m|dad|[mf]\d\d)"
    r"|\b(?:i|me|my) [(\[](?:\d\d|[mf],? ?\d\d)"
    r"|\b(?:\d\d ?[mf]|[mf] ?\d\d|(?:fe)?male|(?:wo)?man|guy|lady) here[,.]"
)
_DESCRIBED = rf"{_SELF}|\b(?:(?:fe)?male|\d\d ?[mf]|[mf] ?\d\d)\b"
_INFORMS = rf"(?:[(\[]\w+[)\]] )?(?:(?:also|just|always|has|is|keeps) )?(?:{REPORTS}|wants|made|and i)"
_COMPLAINS = r"(?:is )?(?:complain\w+|says|said) (?:of|that )?(?:his|her|s?he)"
_AGE_FOLLOWS = r"(?:(?-i:[A-Z])\w+)?(?:,? who)?(?: ?is|'s|,| ?[(\[])? ?(?:aged? |now |only |just turned )?[mf]?\d{1,3}[mf]?"
_CHART = pattern(
    r"\b(?:(?:the|this|our) patient(?! portal)|pt|c/o|denies|on exam\w*|complain(?:s|ed|ing) of"
    r"|patient (?:is|was|has|had|reports|states)|present(?:s|ed) (?:to|with|for|today)|(?:was|is) (?:admitted|brought))\b"
)
_THIRD_PERSON = pattern(r"\b(?:s?he'?s?|hi[sm]|her)\b")


@dataclass(frozen=True)
class TextKind:
    """A text's kind. `subject` is the noun for the patient in a message for another, or None if that is unclear."""

    name: Name
    turns: tuple[Turn, ...] = ()
    quotations: tuple[Span, ...] = ()
    subject: Span | None = None

    @cached_property
    def _opens(self) -> list[int]:
        return [turn.opens for turn in self.turns]

    def turn_number(self, position: int) -> int:
        """Return the index of the turn at a position, or -1 before the first."""
        return bisect_right(self._opens, position) - 1

    def turn_at(self, position: int) -> Turn | None:
        number = self.turn_number(position)
        return self.turns[number] if number >= 0 else None

    def quotation_at(self, position: int) -> Span | None:
        index = bisect_right(self.quotations, (position, position)) - 1
        return self.quotations[index] if index >= 0 and position < self.quotations[index][1] else None


@lru_cache(maxsize=16)
def kind_of(text: str) -> TextKind:
    """Tell a clinician's note from a dialogue, a patient's own message and a message written for someone else."""
    plain = note_text(text).text
    # In JSON the quotation marks quote nobody.
    is_data = plain.lstrip().startswith(("{", "[{"))
    quotations = () if is_data else tuple(found.span() for found in QUOTATION.finditer(plain))
    if turns := find_turns(plain):
        return TextKind("dialogue", turns, quotations)
    opening = plain[:_OPENING]
    if quotations and quotations[0][1] - quotations[0][0] > 0.9 * len(plain.strip()):
        quotations = ()
    for start, end in quotations:
        if start < _OPENING and not pattern(r"(?:message|writes|wrote|asks):?\s*\Z").search(opening[:start]):
            opening = opening[:start] + " " * (end - start) + opening[end:]
    if _is_unlabelled_talk(opening):
        return TextKind("dialogue", (Turn(0, 0, len(text), "", "unknown"),), quotations)
    if not _is_personal(opening):
        return TextKind("note", (), quotations)
    name, subject = whose_complaint(opening)
    return TextKind(name, (), quotations, subject)


def _is_unlabelled_talk(text: str) -> bool:
    """Detect a transcript with no labels, in which someone asks the patient and the patient answers."""
    asked = pattern(
        r"\b(?:are|do|did|have|were) you (?:been )?(?:hav|feel|tak|do|had|ever|notic|smok|get)\w*"
    )
    return len(asked.findall(text)) >= 2 and bool(pattern(r"\b(?:yeah|yes|okay|um|uh)\b").search(text))


def _is_personal(text: str) -> bool:
    """Return whether a patient or a relative wrote this. A clinician says "I" too, but of "the patient"."""
    chart = len(_CHART.findall(text))
    owned = len(pattern(rf"\bmy (?!{any_of('kinds.clinicians_own')}\b)[a-z\d(]").findall(text))
    owned += len(pattern(rf"\bour {MODIFIER}{{0,4}}?(?:{_DEAR}|boy|girl)\b").findall(text))
    if pattern(_SELF).search(text):
        return chart <= 1 + owned
    if chart or pattern(r"\W*m(?:r|rs|s)\.? \S+ (?:is|was|\w+s)\b").match(text):
        return owned > 2 * max(chart, 1)
    if owned or (pattern(_SOMEONES).match(text) and pattern(r"\d ?(?-i:[MF])\b").search(text[:20])):
        return True
    writes = pattern(r"(?<![\w/-])(?:i'?m|i'?ve|should i|can i|do i)\b|(?:^|[.,] |and |when )i [a-z]").search(
        text
    )
    return bool(writes) and (not _THIRD_PERSON.search(text) or _ails(text) > 0)


def _ails(text: str) -> int:
    """Count the signs that the writer is the one who is ill."""
    ailing = rf"{_I}{any_of('kinds.ailing')}\b(?! (?:an? |so |really )?(?:\w+ )??{any_of('kinds.caring')}\b)"
    body = rf"\bmy (?:(?:left|right|lower|upper|whole|own) )*{any_of('kinds.body')}\b|\bmine (?:is|has)\b"
    return len(pattern(f"{ailing}|{body}").findall(text))


def whose_complaint(text: str) -> tuple[Name, Span | None]:
    """Return whether words in the first person are about their author, and if not, the noun for who they are about."""
    note, ails = NoteText(text), _ails(text)
    sure, likely = [], []
    for found in pattern(_SOMEONES).finditer(text):
        span = found.span("noun" if found["noun"] else "age")
        if note.after(span[1], _INFORMS) and not note.after(span[1], _COMPLAINS):
            continue
        aged = pattern(r"\d|\bold\b").search(text, *found.span()) or note.after(span[1], _AGE_FOLLOWS)
        asked = note.before(
            found.start(),
            r"(?:asking|writing|posting|calling|messaging|question|advice|worried|concerned|is|it's)"
            r"(?: \w+)? (?:for|about)|behalf of|regarding|re:?",
        )
        leads = not _ails(text[: found.start()]) and note.before(
            found.start(), r"^\W*|[,:-]|and|but|so|think|\w+day"
        )
        past = note.after(span[1], r"(?:\S+ ){0,3}(?:died|passed away)")
        if asked or (aged and leads and not past):
            sure.append(span)
        elif (
            leads
            and not (past or ails or pattern(_DESCRIBED).search(text, 0, found.start()))
            and note.after(
                span[1],
                r"'s|has|is|was|had|\w+ed|\w+s|fell|got|woke|can\w*|just|won't|hit|cut|ate|took|threw",
            )
        ):
            likely.append(span)
    if not (spans := sure or likely):
        return "own message", None
    nouns = {text[start:end].lower() for start, end in sure or likely[:1]} - {"boy", "girl", "baby", "child"}
    outweighed = ails and ails * 2 > len(_THIRD_PERSON.findall(text)) + 1
    return "message for another", None if outweighed or len(nouns) > 1 else spans[0]
