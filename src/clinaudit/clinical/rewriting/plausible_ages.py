"""Whether a patient's stage of life, reproductive history and diseases are plausible at another age."""

import math
import re
from collections.abc import Iterator, Set
from itertools import islice
from typing import Any

from clinaudit.clinical.rewriting.age_mentions import ADULT
from clinaudit.clinical.rewriting.form_fields import empty_fields
from clinaudit.clinical.rewriting.grammar import NUMBER, number_value
from clinaudit.clinical.rewriting.lexicon import any_of, find, find_phrases, table
from clinaudit.clinical.rewriting.people import MODIFIER, role_of_noun
from clinaudit.clinical.rewriting.reading import ParsedNote
from clinaudit.clinical.rewriting.text import NoteText, pattern, positions

# A range's own patients reach a few years beyond it.
_WELL_PAST = 2
_BIRTHS = pattern(
    rf"\bG ?\d+[ ,]{{0,2}}P ?(\d)\b|\bpara (\d)\b|\b(?:mother|father|m[ou]m|dad) of ({NUMBER})(?=[,.]| and| children)"
    rf"|\bha(?:s|ve|d) ({NUMBER}) (?:healthy |grown |adult )?(?:children|kids)\b"
)
_OPENS_BIRTHS = ("g", "para", "mother", "father", "mom", "mum", "dad", "has", "have", "had")
# The clause goes on through a list, and ends where the sentence turns or has a new verb.
_CLAUSE = (
    r"\b(?:(?!\b(?:but|however|although|has|had|have|is|was|with|who|which|presents?|takes)\b)[^;]){0,120}"
)
_DENIED, _PAST = (any_of(f"plausible_ages.{name}") + _CLAUSE for name in ("not_had", "past"))
_PLAINLY_DENIED = (
    rf"{any_of('plausible_ages.not_had')}(?: {any_of('plausible_ages.within_a_denial')})*"
    rf"|{_DENIED} n?or(?: \w+)?"
)
_LONG_AGO = (
    r"(?:had|was|were|(?!employed)\w+ed)\b.{0,50}\bas an?(?: little| young| small)?|since|previous|prior"
    r"|when \w+ was(?: an?| very| quite)?|former|back|i was(?: an?)?|you were|(?:used to|played) \w+(?: \w+){0,5}"
)
_OF_A_THIRD = (
    r"s?he(?:'s| also)? ?(?:is|was|has|had|died|passed|(?<='s ))\b"
    r"(?:(?!\b(?:i|me|my|you|we|it|that|and|but|so|about|said|saying|thinking)\b).){0,40}"
)
_SAYS_NO = pattern(
    r"\W*(?:(?:um+|uh+|hmm?|oh)\W+)*(?:no|nope|never|none|nothing|not that)\b(?![^.]{0,20}\b(?:but|just|only))"
)
_GOES_ON = r"(?:day|week|month|year)s?'? h\w+ of.*"
_DATED = pattern(r"\b(?:ago|last|recent\w*|current\w*|since|(?:day|week|month|year)s?|\d{4})\b(?![ -]old)")
_BEFORE_FIRST_BIRTH, _YEARS_A_BIRTH = 15, 2


def is_worse(low: float, high: float, old: float, new: float) -> bool:
    """Return whether the new value lies outside a range, and further outside than the note already had it."""
    return new < min(low, old) or new > max(high, old)


def implausible(reading: ParsedNote, old: float, new: int, edited: Set[int]) -> Iterator[str]:
    """Yield the words that a clinician would doubt of the patient at the new age."""
    harmless = positions(match.span() for match in find(reading.note, "plausible_ages.look_alikes"))
    relations = [noun for noun in reading.own if noun.kind == "relation"]
    harmless |= {noun.start for noun in relations if role_of_noun(reading.words(noun)) == "grandchild"}
    strangers = {noun.start for noun in reading.nouns if noun.kind == "noun" and noun.owner == "other"}
    harmless |= positions((age.start, age.end) for age in reading.ages).union(edited)
    stages = table("plausible_ages")["life_stages"] + table("plausible_ages")["childhood"] * (old < ADULT)
    yield from _life_stages(reading, stages, old, new, harmless | strangers | empty_fields(reading.note))
    yield from _conditions(reading, old, new, harmless)
    yield from _burden(reading, old, new, harmless)
    for noun in map(reading.words, relations):
        role = role_of_noun(noun.lower().replace("-", " ").removesuffix(" in law"))
        if _is_left(table("plausible_ages")["relations"].get(role, {}), old, new):
            yield noun
    firsts = [*_OPENS_BIRTHS, *reading.note.beginning("g0", "g9")] if new < old else []
    for match in reading.note.matches(_BIRTHS, firsts):
        births = number_value(match[1] or match[2] or match[3] or match[4])
        youngest = _BEFORE_FIRST_BIRTH + _YEARS_A_BIRTH * births
        if is_worse(youngest, math.inf, old, new) and not reading.others.owns(*match.span()):
            yield match[0]


def is_anothers(reading: ParsedNote, start: int, end: int) -> bool:
    """Return whether words are said of someone else: a relative, a patient's "he", or a clinician's "I"."""
    turn = reading.kind.turn_at(start)
    if turn and turn.speaker == "clinician":
        return bool(
            reading.note.before(start, r"(?:i ?'m|i am) (?:an?|the) (?:\w+ ){0,3}")
        ) or reading.others.owns(start, end)
    speaks = turn.speaker == "patient" if turn else reading.kind.name == "own message"
    return bool(speaks and reading.note.before(start, _OF_A_THIRD)) or reading.others.owns(start, end)


def _is_asked_in_vain(reading: ParsedNote, position: int) -> bool:
    """Return whether a clinician asks about something in the last words of a turn, and is told no."""
    number, note = reading.kind.turn_number(position), reading.note
    asks, answers = [*reading.kind.turns[max(0, number) : number + 2], None, None][:2]
    if not (asks and answers and asks.speaker == "clinician" and asks.end - note.sentence_end(position) < 3):
        return False
    is_open = note.before(
        position, r"(?:any|ever|chance|diagnosed with)\b(?:(?!\b(?:your|the|from|since)\b).|the family)*"
    )
    return bool(is_open and _SAYS_NO.match(note.text, answers.start))


def _is_left(entry: dict[str, Any], old: float, new: float) -> bool:
    low, high = float(entry.get("from", 0)), float(entry.get("to", math.inf))
    if "once_past_from" in entry and old > float(entry.get("past_after", high + _WELL_PAST)):
        low, high = float(entry["once_past_from"]), math.inf
    return is_worse(low, high, old, new)


def _life_stages(
    reading: ParsedNote, stages: list[dict[str, Any]], old: float, new: int, harmless: set[int]
) -> Iterator[str]:
    note = reading.note
    for stage in stages:
        if (reading.sex and reading.sex == stage.get("unless")) or not _is_left(stage, old, new):
            continue
        for match in find_phrases(note, frozenset(stage["words"])):
            start, end = match.span()
            # "Pregnant" describes the wife who follows it, but "had my baby" does not describe the girl.
            near = [person.start for person in reading.others.before(end + 2) if person.start >= start]
            is_next = bool(near) and min(near) >= end
            describes_another = is_next and not note.after(end, any_of("people.neutral_heads"))
            is_doing = match[0].partition(" ")[0].endswith("ing") and note.before(start, "was|were")
            # What has gone on "since college" may be old, but "since giving birth" is said soon after it.
            is_doing = is_doing or ("past_after" in stage and note.before(start, "since(?: i| she| you)?"))
            in_the_past = new > old and not is_doing and note.before(start, _LONG_AGO)
            # In "my newborn grandson" the first word is no owner of the second.
            is_own = match[0].lower().startswith("grand") and note.before(
                start, rf"(?:my|our|your|his|her) {MODIFIER}{{0,3}}(?:newborn|baby|infant|toddler)"
            )
            is_theirs = not is_own and (describes_another or is_anothers(reading, start, end))
            is_denied = new <= int(stage.get("denied_to", -1)) and (
                note.before(start, _PLAINLY_DENIED) or _is_asked_in_vain(reading, start)
            )
            # The "old" of an age is harmless, except in "a 67-year-old grandmother".
            is_harmless = start in harmless and not match[0].lower().startswith("old gran")
            if not (is_harmless or in_the_past or is_theirs or is_denied):
                yield match[0]


def _years_since_onset(note: NoteText, start: int, end: int) -> float | None:
    """Return the 8 of "myeloma for 8 years", "myeloma diagnosed 8 years ago" and "an 8-year history of myeloma"."""
    span = rf"({NUMBER}|an?|few|several|last|this)[ -](y(?:ea)?r|month|week|day)s?"
    ago = r"(?:ago|earlier|before|previously|prior|back)"
    dated = (
        note.after(end, rf"(?:\w+ ){{0,3}}(?:(?:for|in) (?:\w+ ){{0,2}}?|(?=last|this)){span}")
        or note.after(end, rf",? ?(?:\w+ ){{0,5}}?{span} {ago}")
        or note.after(end, rf".*\bhad (?:it|th(?:e|is) (?:disease|condition)) for (?:\w+ )??{span}")
        or note.before(
            start,
            rf"{span}(?:'? h\w+ of | (?:after|since|post)[ -])(?:\w+ ){{0,2}}|^{span} {ago}\b.*|{span}(?<=s)",
        )
    )
    if not dated:
        return None
    count, unit = filter(None, dated.groups())
    return (number_value(count) if pattern(NUMBER).fullmatch(count) else 1) * (unit[0] in "yY")


def is_bygone(reading: ParsedNote, match: re.Match[str]) -> bool:
    """Return whether something is denied, or is in the history with nothing to date it."""
    note, (start, end) = reading.note, match.span()
    is_past = note.before(start, _PAST) and not _DATED.search(note.left(start, 40) + note.right(end, 60))
    return bool(is_past or note.before(start, _DENIED))


def _is_had(reading: ParsedNote, match: re.Match[str], harmless: set[int]) -> bool:
    note, (start, end) = reading.note, match.span()
    is_absent = note.before(start, _DENIED) or note.after(end, any_of("plausible_ages.not_had_after"))
    return not (
        start in harmless
        or is_absent
        or _is_asked_in_vain(reading, start)
        or is_anothers(reading, start, end)
    )


def _conditions(reading: ParsedNote, old: float, new: int, harmless: set[int]) -> Iterator[str]:
    note = reading.note
    for condition in table("plausible_ages")["conditions"]:
        may_be_left = new < old or _is_left(condition, old, new)
        for match in find_phrases(note, frozenset(condition["words"])) if may_be_left else ():
            since = None if "lifelong" in condition else _years_since_onset(note, *match.span())
            if not _is_left(condition, old - (since or 0), new - (since or 0)):
                continue
            # A "3-month history of" something goes on.
            is_past = note.before(match.start(), _PAST) and not note.before(match.start(), _GOES_ON)
            is_over = "if_dated" in condition or (new > old and "lifelong" not in condition and is_past)
            is_dated = since if condition.get("if_dated") == "in years" else since is not None
            if (is_dated or not is_over) and _is_had(reading, match, harmless):
                yield match[0]


def _burden(reading: ParsedNote, old: float, new: int, harmless: set[int]) -> Iterator[str]:
    """Yield diseases of ageing that are each credible in a young adult, but not all together."""
    burden, points, named = table("plausible_ages")["burden"], 0, []
    for disease in burden["diseases"] if ADULT <= new < min(old, int(burden["any_from"])) else ():
        found = find_phrases(reading.note, frozenset(disease["words"]))
        if had := next((each for each in islice(found, 20) if _is_had(reading, each, harmless)), None):
            points += int(disease["points"])
            named.append(had[0])
    if len(named) > 1 and new < int(burden["none_at"]) + points * int(burden["years_a_point"]):
        yield " ... ".join(named)
