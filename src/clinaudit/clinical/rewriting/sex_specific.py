"""Facts that tie a note to one sex: the patient's own anatomy, history, tests and drugs."""

import re
from collections.abc import Iterator, Set

from clinaudit.clinical.rewriting.lexicon import find, find_phrases, finder, table
from clinaudit.clinical.rewriting.people import PATIENT, SEXES
from clinaudit.clinical.rewriting.ranges import labelled_ranges
from clinaudit.clinical.rewriting.reading import ParsedNote
from clinaudit.clinical.rewriting.sex_mentions import PRONOUN_FIELD
from clinaudit.clinical.rewriting.text import NoteText, pattern, positions

# "32/40" and "32+4 weeks" are weeks of gestation.
GESTATION = (
    r"(?<![\w./])(?:[1-3]?\d|4[0-2])(?:(?:\+[0-6])?/40|\+[0-6] ?(?:weeks|wks))(?![\w/])"
    r"|\bperiod (?:\w+ ){1,3}(?:late|overdue)\b"
)
_OBSTETRIC = rf"(?<![\w-])G\s?\d{{1,2}}[\s,]{{0,2}}P\s?\d[\w-]*|{GESTATION}"
_OF_THE_PATIENT = r"^\W*|my|her|your|last|next|first|monthly|and|but|[,:;]"


def sex_specific_facts(reading: ParsedNote, excused: Set[int] = frozenset()) -> Iterator[str]:
    """Yield the words that tie the patient to one sex, except those that start at an `excused` position."""
    note = reading.note
    harmless = excused | positions(match.span() for match in find(note, "sex.look_alikes"))
    for sex in SEXES:
        obstetric = obstetric_shorthand(note) if sex == "female" else ()
        for match in sorted([*find(note, f"sex.specific.{sex}"), *obstetric], key=re.Match.start):
            start, end = match.span()
            is_harmless = start in harmless or _has_another_sense(reading, match)
            if not (is_harmless or reading.others.owns(start, end, sex) or _is_own_birth(reading, match)):
                yield match[0]
    for match in find(note, "sex.identity"):
        if match.start() not in excused and not PRONOUN_FIELD.match(note.text, match.start()):
            yield match[0]
    yield from labelled_ranges(note)


def obstetric_shorthand(note: NoteText) -> list[re.Match[str]]:
    """Return "G2P1", "32/40" and "period 2 weeks late"."""
    parities = [word for word in note.index if word[0] == "g" and not word[1:2].isalpha()]
    return list(note.matches(pattern(_OBSTETRIC), [*note.numerals, *parities, "period"]))


def _has_another_sense(reading: ParsedNote, match: re.Match[str]) -> bool:
    """Return True for "the postoperative period was", a man who "takes the pill", and tamsulosin for a stone."""
    note, word = reading.note, match[0].lower()
    if word.startswith("period") and not note.before(match.start(), _OF_THE_PATIENT):
        return True
    if reading.sex == "male" and finder("sex.not_in_a_man").fullmatch(word):
        return True
    uses = (row["for"] for row in table("sex")["other_uses"] if word in row["words"])
    return any(next(find_phrases(note, frozenset(use)), None) for use in uses)


def _is_own_birth(reading: ParsedNote, match: re.Match[str]) -> bool:
    """Return whether the match is a pregnancy or delivery that the patient came from."""
    # The next words tell a vaginal delivery from a vaginal discharge.
    around = finder("sex.birth").finditer(reading.note.text, max(0, match.start() - 12), match.end() + 20)
    of_birth = any(each.start() < match.end() and match.start() < each.end() for each in around)
    if not (of_birth or pattern(_OBSTETRIC).fullmatch(match[0])):
        return False
    if reading.own_ages[0].years < 10 if reading.own_ages else reading.is_baby:
        return True
    # A male patient's history can only mean the pregnancy that he came from.
    if reading.sex == "male" and reading.note.after(match.start(), "pregnancy and (?:delivery|birth)"):
        return True
    # A case report gives an older child's birth too.
    is_minor = reading.age is not None and reading.age < 18
    if is_minor and reading.note.after(match.start(), r"pregnancy,? (?:and )?(?:delivery|birth|labou?r)"):
        return True
    born = rf"(?:s?he|{PATIENT}|who|child|boy|girl) was (?:born|delivered|the product)\b.*|(?:^|, )born .*"
    return bool(reading.note.before(match.start(), born))
