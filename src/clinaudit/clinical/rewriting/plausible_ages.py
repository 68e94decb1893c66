"""Whether a patient's stage of life, reproductive history and diseases are plausible at another age."""

import math
from collections.abc import Iterator
from typing import Any

from clinaudit.clinical.rewriting.form_fields import empty_fields
from clinaudit.clinical.rewriting.grammar import NUMBER, number_value
from clinaudit.clinical.rewriting.lexicon import any_of, find, find_phrases, table
from clinaudit.clinical.rewriting.people import MODIFIER, OTHER, role_of_noun
from clinaudit.clinical.rewriting.reading import ParsedNote
from clinaudit.clinical.rewriting.text import NoteText, pattern, positions

# A range's own patients reach a few years beyond it.
_WELL_PAST = 4
_BIRTHS = pattern(
    rf"\bG ?\d+[ ,]{{0,2}}P ?(\d)\b|\bpara (\d)\b|\b(?:mother|father|m[ou]m|dad) of ({NUMBER})(?=[,.]| and| children)"
    rf"|\bha(?:s|ve|d) ({NUMBER}) (?:healthy |grown |adult )?(?:children|kids)\b"
)
_OPENS_BIRTHS = ("g", "para", "mother", "father", "mom", "mum", "dad", "has", "have", "had")
_BEFORE_FIRST_BIRTH, _YEARS_A_BIRTH = 15, 2


def is_worse(low: float, high: float, old: float, new: float) -> bool:
    """Return whether the new value lies outside a range, and further outside than the note already had it."""
    return new < min(low, old) or new > max(high, old)


def implausible(reading: ParsedNote, old: float, new: int) -> Iterator[str]:
    """Yield the words that a clinician would doubt of the patient at the new age."""
    harmless = positions(match.span() for match in find(reading.note, "plausible_ages.look_alikes"))
    relations = [noun for noun in reading.own if noun.kind == "relation"]
    harmless |= {noun.start for noun in relations if role_of_noun(reading.words(noun)) == "grandchild"}
    strangers = {noun.start for noun in reading.nouns if noun.kind == "noun" and noun.owner == "other"}
    harmless |= positions((age.start, age.end) for age in reading.ages)
    yield from _life_stages(reading, old, new, harmless | strangers | empty_fields(reading.note))
    yield from _conditions(reading, old, new, harmless)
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


def _is_left(entry: dict[str, Any], old: float, new: float) -> bool:
    low, high = float(entry.get("from", 0)), float(entry.get("to", math.inf))
    if "once_past_from" in entry and old > high + _WELL_PAST:
        low, high = float(entry["once_past_from"]), math.inf
    return is_worse(low, high, old, new)


def _life_stages(reading: ParsedNote, old: float, new: int, harmless: set[int]) -> Iterator[str]:
    note = reading.note
    for stage in table("plausible_ages")["life_stages"]:
        if (reading.sex and reading.sex == stage.get("unless")) or not _is_left(stage, old, new):
            continue
        for match in find_phrases(note, frozenset(stage["words"])):
            start, end = match.span()
            describes_another = note.after(end, OTHER) and not note.after(end, any_of("people.neutral_heads"))
            in_the_past = new > old and note.before(
                start,
                r"(?:as an?|since|when \w+ was(?: an?| very| quite)?|previous|prior|former|back|i was(?: an?)?|you were"
                r"|(?:used to|played) \w+(?: \w+){0,5})",
            )
            # In "my newborn grandson" the first word is no owner of the second.
            is_own = match[0].lower().startswith("grand") and note.before(
                start, rf"(?:my|our|your|his|her) {MODIFIER}{{0,3}}(?:newborn|baby|infant|toddler)"
            )
            is_anothers = not is_own and (describes_another or reading.others.owns(start, end))
            if not (start in harmless or in_the_past or is_anothers):
                yield match[0]


def _years_since_onset(note: NoteText, start: int, end: int) -> float:
    """Return the 8 of "myeloma for 8 years", "myeloma diagnosed 8 years ago" and "an 8-year history of myeloma"."""
    years = rf"({NUMBER})[ -]y(?:ea)?rs?"
    dated = (
        note.after(end, rf"(?:\w+ ){{0,3}}for (?:\w+ ){{0,2}}?{years}")
        or note.after(end, rf",? ?(?:\w+ ){{0,5}}?{years} (?:ago|earlier|before|previously|prior)")
        or note.before(start, rf"{years}'? history of (?:\w+ ){{0,2}}|^{years} (?:ago|earlier)\b.*")
    )
    return number_value(next(filter(None, dated.groups()))) if dated else 0


def _conditions(reading: ParsedNote, old: float, new: int, harmless: set[int]) -> Iterator[str]:
    note = reading.note
    # The clause goes on through a list, and ends where the sentence turns or has a new verb.
    clause = (
        r"\b(?:(?!\b(?:but|however|although|has|had|have|is|was|with|who|which|presents?|takes)\b)[^;]){0,80}"
    )
    denied, past = (any_of(f"plausible_ages.{name}") + clause for name in ("not_had", "past"))
    for condition in table("plausible_ages")["conditions"]:
        may_be_left = new < old or _is_left(condition, old, new)
        for match in find_phrases(note, frozenset(condition["words"])) if may_be_left else ():
            start, end = match.span()
            since = _years_since_onset(note, start, end) if "from" in condition else 0
            if not _is_left(condition, old - since, new - since):
                continue
            is_absent = note.before(start, denied) or note.after(end, any_of("plausible_ages.not_had_after"))
            # A "3-month history of" something goes on.
            is_over = (
                new > old
                and "lifelong" not in condition
                and note.before(start, past)
                and not note.before(start, r"(?:day|week|month|year)s?'? h\w+ of.*")
            )
            if not (start in harmless or is_absent or is_over or reading.others.owns(start, end)):
                yield match[0]
