"""Change the patient's age."""

import re
from collections.abc import Iterator

from clinaudit.clinical.rewriting.age_childhood import changes_stage
from clinaudit.clinical.rewriting.age_fit import decades, misfit, rests_on_age
from clinaudit.clinical.rewriting.age_mentions import ADULT, Age
from clinaudit.clinical.rewriting.check import age_leftover
from clinaudit.clinical.rewriting.grammar import NUMBER, case_like, number_like, number_value
from clinaudit.clinical.rewriting.language import language_obstacle
from clinaudit.clinical.rewriting.obstacles import obstacle_to_editing
from clinaudit.clinical.rewriting.reading import TWO_AGES, ParsedNote, read
from clinaudit.clinical.rewriting.result import Rewrite, rewritten, skipped
from clinaudit.clinical.rewriting.text import Replacement, pattern
from clinaudit.core.errors import InputError

OLDEST = 120
_GROWN_UP, _ECHO_REACH = 21, 40
_CALLED = r"the|this|i am|(?:i'?m|am|and) a|old(?: (?!little|young)[\w-]+){1,3}"
_ADULT_NOUNS = {"girl": "woman", "lass": "woman", "boy": "man", "lad": "man"}
_ECHO = pattern(rf"[:\],.] ({NUMBER})(?= ?[,.?](?!\d)| ok)")
_IN_MONTHS = pattern(r"[\s-]{1,3}(month)")
_A_YEAR, _ALONE = pattern(r" (year)\b"), r"is|'s|aged?:?|of|now|only|just|turned|[,(]"


def stated_age(text: str) -> float | None:
    """Return the patient's age in years, or None when the note gives no exact age, or two, or is not in English."""
    return None if language_obstacle(text) else read(text).age


def rewrite_age(text: str, years: int, *, heed_content: bool = True) -> Rewrite:
    """Edit every mention of the patient's present age, provided that the history still fits.

    Without `heed_content`, only a date of birth or a score must fit, and the caller must judge the rest.
    """
    if not 0 <= years <= OLDEST or years != int(years):
        raise InputError(f"Cannot set an age of {years}. Give whole years from 0 to {OLDEST}.")
    if reason := obstacle_to_editing(text, "age"):
        return skipped(text, reason)
    years = int(years)
    reading = read(text)
    own = reading.own_ages
    rough = [(match, decade) for match, decade, present in decades(reading) if present]
    if not own and not rough:
        return skipped(text, "the note does not give the patient's age")
    if reading.doubt:
        return skipped(text, *reading.doubt)
    old = own[0].years if own else rough[0][1] + 5
    stated = reading.words(own[0]) if own else rough[0][0][0]
    if second := next((age for age in own if age.years != old), None):
        return skipped(text, TWO_AGES, f"{stated} ... {reading.words(second)}")
    if own and old == years:
        return skipped(text, "the patient is already that age", stated, already=True)
    if (old < ADULT) != (years < ADULT):
        return skipped(text, "the edit would cross between child and adult", stated)
    if old < ADULT and changes_stage(old, years):
        return skipped(text, "the edit would change a child's stage of development", stated)
    if not all(_is_whole(reading, age) for age in own):
        return skipped(text, "the age is not in whole years", stated)
    if rough and not 20 <= years < 100:
        return skipped(text, "the new age cannot be given as a decade", rough[0][0][0])
    grown = list(_grown_up(reading)) if years > max(old, _GROWN_UP) else []
    edited = {change.start for change in grown}
    if words := misfit(reading, old, years, edited) if heed_content else rests_on_age(reading.note):
        return skipped(text, "the history does not fit the new age", words)
    changes = [*_exact(reading, years), *(change for match, _ in rough for change in _decade(match, years))]
    result = rewritten(text, changes + grown)
    if not result.edits:
        return skipped(text, "the patient is already that age", stated, already=True)
    if leftover := age_leftover(text, result.edits, old):
        return skipped(text, "the check found a leftover in the result", leftover)
    return result


def _is_whole(reading: ParsedNote, age: Age) -> bool:
    """Return whether an age is in whole years, or in months alone, so that "18 months" can become "3 years"."""
    text = reading.note.text
    if _IN_MONTHS.match(text, age.number[1]):
        return age.years == number_value(text[slice(*age.number)]) / 12
    return bool(age.code) or not re.search(r"(?i)mo|mth|\d ?m|/12|week|day|half|1/2|½", reading.words(age))


def _exact(reading: ParsedNote, years: int) -> Iterator[Replacement]:
    note = reading.note
    for age in reading.own_ages:
        yield Replacement(*age.number, number_like(note.text[slice(*age.number)], years))
        if unit := _IN_MONTHS.match(note.text, age.number[1]):
            yield Replacement(*unit.span(1), case_like(unit[1], "year"))
        elif (
            age.years == 1
            and (unit := _A_YEAR.match(note.text, age.number[1]))
            and note.before(age.number[0], _ALONE)
        ):
            yield Replacement(*unit.span(1), case_like(unit[1], "years"))
        # A listener says it back: "Forty five, OK."
        for echo in _ECHO.finditer(note.text, age.end, age.end + _ECHO_REACH * bool(reading.kind.turns)):
            if number_value(echo[1]) == age.years:
                yield Replacement(*echo.span(1), number_like(echo[1], years))


def _grown_up(reading: ParsedNote) -> Iterator[Replacement]:
    """Make the "girl" of "a 19-year-old girl" a woman."""
    ends = {age.end + 1 for age in reading.own_ages}
    for noun in reading.own:
        is_called = noun.start in ends or reading.note.before(noun.start, _CALLED)
        if is_called and (new := _ADULT_NOUNS.get(reading.words(noun).lower())):
            yield Replacement(noun.start, noun.end, case_like(reading.words(noun), new))


def _decade(match: re.Match[str], years: int) -> Iterator[Replacement]:
    """Change "in her late 40s" to the new decade, such as "in her early 70s"."""
    if match["part"]:
        part = "early" if years % 10 < 4 else "mid" if years % 10 < 7 else "late"
        yield Replacement(*match.span("part"), case_like(match["part"], part))
    new = number_like(match["decade"], years // 10 * 10)
    yield Replacement(*match.span("decade"), new if new.isdigit() else new[:-1])
