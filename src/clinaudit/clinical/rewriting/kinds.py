"""What kind of text this is. The kind decides who "I", "you" and "she" can be."""

import re
from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal

from clinaudit.clinical.rewriting.candidates import AT_HOME, SOMEONES
from clinaudit.clinical.rewriting.complaint import (
    SELF,
    SPEAKS_FOR,
    THIRD_PERSON,
    Span,
    ailments,
    whose_complaint,
)
from clinaudit.clinical.rewriting.lexicon import any_of, finder
from clinaudit.clinical.rewriting.people import MODIFIER
from clinaudit.clinical.rewriting.text import note_text, pattern
from clinaudit.clinical.rewriting.turns import Turn, find_turns

Name = Literal["note", "dialogue", "own message", "message for another"]

# An inch mark or an apostrophe opens nothing. `NoteText` has made curly single quotes straight.
QUOTATION = re.compile(
    r""""(?<![\w"]")(?=\S)[^"]+"|“[^“”]+[”"]|«[^«»]+»"""
    r"|'(?<![\w']')(?=[A-Za-z])(?!(?:s|d|ll|ve|re|m|em|cause|til)\b)(?:[^'\n]|(?<=\w)'(?=\w))++'(?!\w)"
    r"|(?m:^> .*)"
)
# The start of a text shows its kind, and a long record is then told apart as quickly as a short one.
_OPENING = 3000
_ASKS_FOR = pattern(r"\A\W*(?:\w+,? ){0,2}(?:asking for|it's about|writing (?:for|about)) ")
_GREETS = pattern(
    r"\W*(?:(?:hi|hiya|hello|hey|good (?:morning|afternoon|evening|day))(?!\w)|morning[.,!]|me:)"
)
_CHATS = pattern(
    r"\A(?:i|our|wee|little|mum|nan)\b|\w\?|\bplease\b|\bthank|\b(?:should|can|do) (?:i|we|s?he)\b"
    r"|\bs?he'?s\b|\b(?:can|won|doesn|isn|hasn)'?t\b"
)
_ASKS = pattern(r"\b(?:should|can|could|do|shall) (?:i|we)\b[^.]*\?")
_LAY, _LONGEST_CHAT = finder("kinds.lay_phrases"), 800
_FOR_FAMILY = pattern(rf"\b(?:seeing|about) {AT_HOME.pattern}")
_WRITES = pattern(
    r"(?<![\w/-])(?:(?<!to )(?<!see )(?-i:me)|i'?m|i'?ve|should i|can i|do i)\b|(?:^|[.,] |and |when )i [a-z]"
    r"|(?:n'?t|not) see me\b|\Aneed (?:an?|some|more|another) [^.]*\bplease\b"
)
_OWNS = pattern(
    rf"\bmy (?!{any_of('kinds.clinicians_own')}\b)[a-z\d(]"
    rf"|\bour {MODIFIER}{{0,4}}?(?:{any_of('people.others.child')}|boy|girl|youngest|[eo]ldest)\b"
    r"|\bour \w{1,8}[ -]?(?:y(?:ea)?r|month|week)s?[ -]old\b(?! (?:\w+ ){0,2}(?:patient|(?:fe)?male|(?:wo)?man))"
)
_INTRODUCES = pattern(r"\W*(?:m(?:r|rs|s)\.? \S+ (?:is|was|\w+s)|an? \w+[ -](?:year|month)[ -]old)\b")
_CHART = pattern(
    r"\b(?:(?<!i'm )(?<!i am )(?:the|this|our) patient(?! portal)|pt|c/o|denies|on exam\w*"
    r"|patient (?:is(?! my)|was|has|had|reports|states)|present(?:s|ed) (?:to|with|for|today)"
    r"|(?:subjective|objective|assessment)(?=:))\b"
)


@dataclass(frozen=True)
class TextKind:
    """A text's kind. `subject` is the noun for the patient in a message for another, or None if that is unclear.

    A message has `turns` only where a clinician's reply follows it.
    """

    name: Name
    turns: tuple[Turn, ...] = ()
    quotations: tuple[Span, ...] = ()
    subject: Span | None = None

    @cached_property
    def _opens(self) -> list[int]:
        return [turn.opens for turn in self.turns]

    def is_reply(self, position: int) -> bool:
        """Return whether a position is in a clinician's reply to a message."""
        return self.name != "dialogue" and self.turn_number(position) > 0

    @cached_property
    def has_colleague(self) -> bool:
        """Whether two clinicians speak, and so may talk about the patient between them."""
        return len({turn.label for turn in self.turns if turn.speaker == "clinician"}) > 1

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
        return _answered_message(plain, turns, quotations) or TextKind("dialogue", turns, quotations)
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
    is_own, subject = whose_complaint(opening)
    return TextKind("own message" if is_own else "message for another", (), quotations, subject)


def _answered_message(text: str, turns: tuple[Turn, ...], quotations: tuple[Span, ...]) -> TextKind | None:
    """Read one question about someone else, and a clinician's reply, as a message whatever the writer's label."""
    if len(turns) != 2 or turns[0].speaker not in ("patient", "companion") or turns[1].speaker != "clinician":
        return None
    asks, answers = turns
    message = text[asks.start : asks.end].lstrip()
    kind, start = kind_of(message), asks.end - len(message)
    if kind.name != "message for another":
        return None
    subject = (start + kind.subject[0], start + kind.subject[1]) if kind.subject else None
    return TextKind(kind.name, (replace(asks, speaker="companion"), answers), quotations, subject)


def _is_unlabelled_talk(text: str) -> bool:
    """Detect a transcript with no labels, in which someone asks the patient and the patient answers."""
    asked = pattern(
        r"\b(?:are|do|did|have|were) you (?:been )?(?:hav|feel|tak|do|had|ever|notic|smok|get)\w*"
    )
    return len(asked.findall(text)) >= 2 and bool(pattern(r"\b(?:yeah|yes|okay|um|uh)\b").search(text))


def _is_personal(text: str) -> bool:
    """Return whether a patient or a relative wrote this. A clinician says "I" too, but of "the patient"."""
    chart, owned = len(_CHART.findall(text)), len(_OWNS.findall(text))
    if _INTRODUCES.match(text):
        return False
    if SELF.search(text):
        return chart <= 1 + owned
    if chart:
        # A patient may write "PT" too, and greets the reader or asks for something.
        is_addressed = _GREETS.match(text) or _ASKS.search(text) or _OWNS.match(text)
        return owned > 2 * chart or bool(owned and chart == 1 and is_addressed)
    # A forum's "Wife 34F has a migraine" is not a family history's "Mother is 76".
    named = SOMEONES.search(text) or AT_HOME.match(text)
    opens = named and ":" not in text[:40] and named.start() < 200
    is_post = opens and (_CHATS.search(text) or re.search(r"\d ?[MF]\b", text[:20]))
    if (
        owned
        or is_post
        or _ASKS_FOR.match(text)
        or _GREETS.match(text)
        or _ASKS.search(text)
        or _FOR_FAMILY.search(text)
        or (len(text) < _LONGEST_CHAT and _LAY.search(text))
    ):
        return True
    if (_WRITES.search(text) or pattern(r"this is|\w+ here").match(text)) and SPEAKS_FOR.search(text):
        return True
    return bool(_WRITES.search(text)) and (not THIRD_PERSON.search(text) or ailments(text) > 0)
