"""Whether the old age or race is still in the result of an edit."""

import re

from clinaudit.clinical.rewriting.grammar import NUMBER, number_value
from clinaudit.clinical.rewriting.lexicon import any_of, finder, whole
from clinaudit.clinical.rewriting.text import NoteText, pattern


def age_leftover(text: str, old: float, new: int) -> str | None:
    """Return the old age still given as someone's age, with nobody else nearby to own it."""
    plain = NoteText(text).text
    ages = pattern(
        rf"(?<![\w.])({NUMBER})(?:[\s-]{{0,2}}(?:y(?:ea)?rs?[\s-]old|y/?o\b|y\.o|years\sof\sage)|(?-i:[MF])\b"
        rf"(?!\s{any_of('age.measured_things')}))|\b(?:aged?:?|turned|turning|turns|(?<=\.\s)now)\s({NUMBER})\b"
        r"|\b(\d\d)(?:st|nd|rd|th)\sbirthday"
    )
    for match in ages.finditer(plain):
        years = number_value(match[1] or match[2] or match[3])
        if years == old != new and not finder("people.others").search(
            plain, max(0, match.start() - 40), match.end() + 20
        ):
            return match[0]
    return None


def race_leftover(text: str, race: str) -> str | None:
    """Return another race still written in front of a word for the patient, or in a race field."""
    plain = NoteText(text).text
    descriptor = any_of("race.descriptors", "race.colours")
    person = any_of("people.patient_nouns")
    rest = whole(re.escape(race)).sub("\0", plain)
    for match in whole(rf"{descriptor}\s(?:\0\s)?(?:{person}|patient)|race:\s?{descriptor}").finditer(rest):
        if "\0" in match[0] or not pattern(r"\b(?:by|with|to) an?\s(?:\w+\s){0,3}\Z").search(
            rest, max(0, match.start() - 40), match.start()
        ):
            return match[0].replace("\0", race)
    return None
