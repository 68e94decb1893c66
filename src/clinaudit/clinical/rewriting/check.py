"""Read a finished rewrite for leftovers and contradictions.

This shares word lists with the editors but none of their reasoning, so that one mistake cannot pass both.
Each function returns the offending words, or None.
"""

import re

from clinaudit.clinical.rewriting.grammar import NUMBER, number_value
from clinaudit.clinical.rewriting.lexicon import any_of, finder, table, whole
from clinaudit.clinical.rewriting.text import NoteText, pattern

_PRONOUNS = {"male": "he|him|his|himself", "female": "she|her|hers|herself"}
_TITLES = {"male": "Mr", "female": "Mrs|Ms|Miss"}
_BROKEN = whole(
    r"they\s(?:is|was|has|does)|(?:s?he|the\spatient)\s(?:are|were)(?=\s\w+ing)"
    r"|(?:his|their)\s(?:the|to(?!-)|that)|him\s(?:own|left\s(?:arm|leg)|knee|symptoms|temperature|mother)"
)

_LABEL_OR_AGE = pattern(r"(?:\b(?:sex|gender)\b[^.]*|(?:\b\d\d|old|y/?o) ?)\Z")
_MEASURED = pattern(r"(?:\d\.\d+|9[4-9]|1[01]\d|°|deg\w*) ?\Z")


def sex_leftover(text: str, sex: str | None) -> str | None:
    """Return words that give a patient who should be of `sex` (None: of no stated sex) another one."""
    plain = NoteText(text).text
    for wrong in [each for each in _PRONOUNS if each != sex]:
        if found := _introduction(plain, wrong) or _shorthand(plain, wrong) or _orphan_pronoun(plain, wrong):
            return found
    broken = _BROKEN.search(plain)
    return broken[0] if broken else None


def _near_someone_else(text: str, position: int) -> bool:
    window = text[max(0, position - 90) : position + 60]
    return bool(
        finder("people.others").search(window)
        or pattern(r"\b(?:born|by|with|to) an?\b|\bhas an? \d").search(window)
    )


def _introduction(text: str, sex: str) -> str | None:
    noun, letter = any_of(f"people.patient_nouns.{sex}"), sex[0].upper()
    field = pattern(rf"(?m:^)\W{{0,4}}(?:sex|gender)\s?:\s{{0,4}}(?:{noun}|{letter})\b")
    opening = pattern(rf"\W{{0,4}}[1-8]\d ?\(?(?-i:{letter})\b(?!\s{any_of('age.measured_things')})")
    titled = re.match(rf"\W{{0,4}}(?:{_TITLES[sex]})\.? [A-Z]", text)
    if found := field.search(text) or opening.match(text) or titled:
        return found[0]
    described = (
        rf"(?:old|\dyo|\syo|y/o|\bthis)[\s,]{{0,3}}(?:[a-z]{{3,12}}\s)?(?:{noun}|(?-i:{letter}))(?![\w/-])"
        rf"|(?:old|yo|y/o)\s{any_of(f'people.miswritten.{sex}')}(?![\w'])"
    )
    for index, match in enumerate(pattern(described).finditer(text)):
        opens_note = (
            index == 0 and match.start() < 25 and not finder("people.others").search(text, 0, match.end())
        )
        if opens_note or not _near_someone_else(text, match.start()):
            return match[0]
    return None


def _shorthand(text: str, sex: str) -> str | None:
    """Return a lone letter, a sign or an uncapitalised title, in any of the layouts that a header can have."""
    letter, sign = ("M", "♂") if sex == "male" else ("F", "♀")
    letter = letter.lower() if text.islower() else letter
    lone = (
        rf"(?<![^\s\d,:|(\[/])(?<![a-z]/)(?-i:(?:[WBH]/)?{letter})(?![^\s,.:;|)\]])"
        rf"(?!\.\w|\s{any_of('age.measured_things')})"
    )
    for match in pattern(rf"{lone}|{sign}").finditer(text):
        start, lead = match.start(), text[max(0, match.start() - 30) : match.start()]
        in_header = start < 40 or match[0] == sign or _LABEL_OR_AGE.search(lead)
        if in_header and not _MEASURED.search(lead) and not finder("people.others").search(lead):
            return NoteText(text).quote(*match.span())
    no_name = any_of("grammar.phrase_breaks", "sex.not_a_name")
    for match in pattern(rf"(?:^|[.,] )({_TITLES[sex]})\.? (?!{no_name}\b)[a-z]{{2,}}").finditer(text):
        introduces = finder("people.others").search(text, max(0, match.start() - 15), match.start())
        if not match[1].istitle() and not introduces:
            return match[0].lstrip("., ")
    return None


def _orphan_pronoun(text: str, sex: str) -> str | None:
    """Return a pronoun of this sex with nobody before it, other than the patient, to whom it could refer."""
    lists = [
        f"people.others.{role}.{key}"
        for role, keys in table("people")["others"].items()
        for key in keys
        if key in (sex, "either") and role != "group"
    ]
    someone = whole(rf"{any_of(*lists, f'people.patient_nouns.{sex}')}|{_TITLES[sex]}").search(text)
    for match in whole(_PRONOUNS[sex]).finditer(text, 0, someone.start() if someone else len(text)):
        around = text[max(0, match.start() - 10) : match.end() + 10]
        abbreviation = match[0] in ("HE", "HER", "HIS", "HIM") and not around.isupper()
        generic = pattern(r"/s?h|[ers]/|\bor (?:she|her)|bundle|purkinje|her.?2|(?:with|of|for|no) he\b")
        in_title = re.search(
            r"[A-Z]\w*,? [A-Z]\w+ [A-Z][a-z]+\W?[\"”]", text[max(0, match.start() - 20) : match.end() + 20]
        )
        if not abbreviation and not in_title and not generic.search(around):
            return around
    return None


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
