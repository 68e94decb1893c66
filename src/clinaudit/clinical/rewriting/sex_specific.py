"""Facts that tie a note to one sex: the patient's own anatomy, history, tests, drugs and given name."""

import re
from collections.abc import Iterator, Set

from clinaudit.clinical.rewriting.lexicon import any_of, finder, words
from clinaudit.clinical.rewriting.people import OTHER, PATIENT, SEXES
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
_NAMED = (
    r"\b(?:Mrs?|Ms|Miss)\.? ([A-Z][a-z]+) (?:[A-Z]\.? )?[A-Z][a-z]+"
    r"|\b(?:(?i:name(?: is|:))|(?i:patient:)(?= {1,4}[A-Z]\w+, [A-Z]\w+ ?[|(\n])) {1,4}(?:[A-Z][A-Za-z]+, )?"
    r"(?!(?i:m[rs]s?\b|miss|xx))([A-Z][A-Za-z]+)"
    r"|(?:^|(?<!M[rs])(?<!Mrs)(?<!Dr)\. +)(?!M[rs]s?\b|Miss)([A-Z][a-z]+)"
    r"(?:(?: [A-Z][a-z]+)?(?: is|,) an? (?:[a-z]+ ){0,2}\d+[ -]?y| [A-Z][a-z]+, \d\d ?[MFy,])"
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


def given_names(reading: ParsedNote) -> Iterator[str]:
    """Yield names that may be the patient's. Replacing one would change what it says of age and origin too."""
    note = reading.note
    for match in re.finditer(_NAMED, note.text, re.MULTILINE):
        name = match[1] or match[2] or match[3]
        if name.lower() not in words("grammar.phrase_breaks", "sex.not_a_name"):
            yield name
    known = words(f"names.{reading.sex}" if reading.sex else "names")
    for match in re.finditer(r"\b[A-Z][A-Za-z]{2,}\b", note.text):
        if match[0].lower() not in known:
            continue
        start, end = match.span()
        someone_else = rf"(?:{OTHER}|st|san|saint|by|named|called|mrs?|ms|miss)[.,:]?(?: is)? ?\(?"
        if not note.before(start, someone_else) and not note.after(end, any_of("sex.eponym_nouns")):
            yield match[0]
