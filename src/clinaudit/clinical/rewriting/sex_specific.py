"""Facts that tie a note to one sex: the patient's own anatomy, history, tests and drugs."""

import re
from collections.abc import Iterator, Set

from clinaudit.clinical.rewriting.lexicon import any_of, finder
from clinaudit.clinical.rewriting.people import PATIENT, SEXES
from clinaudit.clinical.rewriting.reading import ParsedNote
from clinaudit.clinical.rewriting.sex_mentions import PRONOUN_FIELD
from clinaudit.clinical.rewriting.text import pattern, positions

# "32/40" and "32+4 weeks" are weeks of gestation.
GESTATION = (
    r"(?<![\w./])(?:[1-3]?\d|4[0-2])(?:(?:\+[0-6])?/40|\+[0-6] ?(?:weeks|wks))(?![\w/])"
    r"|\bperiod (?:\w+ ){1,3}(?:late|overdue)\b"
)
_OBSTETRIC = rf"(?<![\w-])G\s?\d{{1,2}}[\s,]{{0,2}}P\s?\d[\w-]*|{GESTATION}"
_RANGE = (
    r"\((?:fe)?male\):?\s?[<>]?\d|"
    r"\b(?-i:[MF]):?\s[<>]?[\d.]+\s?-\s?\d|"
    r"\b(?:fe)?males?\s?[:=]\s?[<>]?\d|\b(?:for|in)\s(?:an?\s)?(?:adult\s)?(?:(?:fe)?males?|(?:wo)?m[ae]n)\b(?!')"
)


def sex_specific_facts(reading: ParsedNote, excused: Set[int] = frozenset()) -> Iterator[str]:
    """Yield the words that tie the patient to one sex, except those that start at an `excused` position."""
    note = reading.note
    harmless = excused | positions(match.span() for match in finder("sex.look_alikes").finditer(note.text))
    for sex in SEXES:
        facts = rf"(?<!\w){any_of(f'sex.specific.{sex}')}(?!\w)" + f"|{_OBSTETRIC}" * (sex == "female")
        for match in pattern(facts).finditer(note.text):
            start, end = match.span()
            if not (
                start in harmless or reading.others.owns(start, end, sex) or _is_own_birth(reading, match)
            ):
                yield match[0]
    for match in finder("sex.identity").finditer(note.text):
        if match.start() not in excused and not PRONOUN_FIELD.match(note.text, match.start()):
            yield match[0]
    yield from (match[0] for match in pattern(_RANGE).finditer(note.text))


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
    born = reading.note.before(match.start(), rf"(?:s?he|{PATIENT}) was (?:born|the product)\b.*|^born .*")
    return bool(born)
