"""The people in a note other than the patient, and whether a fact belongs to one of them."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from typing import Literal

from clinaudit.clinical.rewriting.lexicon import any_of, find, table, words
from clinaudit.clinical.rewriting.text import NoteText, pattern

Sex = Literal["male", "female"]
SEXES: tuple[Sex, Sex] = ("male", "female")

OTHER = any_of("people.others") + r"\b"
REPORTS = any_of("pronouns.reporting_verbs")
# A word that can stand inside a noun phrase: "pleasant", "right-handed", "45-year-old".
MODIFIER = (
    rf"(?:stay at home |(?!{any_of('grammar.phrase_breaks')}(?![\w-]))[\w/.'-]{{1,30}}(?: ?,)? "
    r"(?:and |but (?=previously|otherwise))?)"
)
POSSESSIVE = r"(?:his|her|my|their|our|your|whose|[a-z]+'s)"
PATIENT = r"(?:patient|pt|client)"
KIN = any_of(*(f"people.others.{role}" for role in words("people.kin"))) + r"\b"
SIGNED = pattern(r"\b(?:yours|sincerely|faithfully|truly|regards|wishes|signed|dictated by)[,:]?\s*\Z")
# For how many characters someone stays in mind.
_RECALL = 600
_COPULA = (
    r"(?:is|was|am|'m|im|'s|you ?'re|you are|you were|as|to be|became|become|being|been|remains)"
    r"(?: also| now| currently| always)?(?: such)? (?:an?|the)"
)
_ASKS_OF_FAMILY = (
    rf"(?:cancers?|runs?|anyone|anybody)\b[\w ,]{{0,30}} in (?:the|{POSSESSIVE}) family\b"
    r"(?:(?!\b(?:i|you|s?he)\b).){0,40}"
)
_HAS = pattern(r"\b(?:ha[ds]|have|died|passed|is|was|were|with|underwent|developed|takes|suffer\w*)\b|^[(:-]")
_INHERITED = rf"(?:[\w/,-]+ ){{0,4}}?{any_of('people.family_illnesses')}"
# After a relative has been named, these turn the sentence back to the patient.
_BACK_TO_PATIENT = pattern(
    rf"\b(?:s?he|I|your?|{PATIENT}|personal|herself|himself|presents|presenting|comes|complains|c/o|exam\w*|{REPORTS}"
    rf"|brought|found|(?<!of )(?:his|her|him|my)(?! (?:{KIN}|\d|early|late|mid|\w+ties|side|\w+ernal)))\b(?!'s {KIN})"
    r"|\b(?:p[ms]hx?|dhx?|shx?|history|meds|medications|plan|gyn\w*) ?:"
)


@dataclass(frozen=True)
class Person:
    start: int
    end: int
    sex: Sex | None
    role: str  # a key of `others` in people.yaml
    subject: bool  # heads a clause, so that a later pronoun is likely to mean this person


def opposite(sex: Sex) -> Sex:
    return "female" if sex == "male" else "male"


@cache
def _kinds() -> dict[str, tuple[str, Sex | None]]:
    sexes: dict[str, Sex] = {sex: sex for sex in SEXES}
    return {
        word: (role, sexes.get(sex))
        for role, lists in table("people")["others"].items()
        for sex, entries in lists.items()
        for word in entries
    }


def role_of_noun(noun: str) -> str:
    """Return the key of `others` in people.yaml for a noun. A parent's "boy" or "girl" is a child."""
    return _kinds().get(noun.lower(), ("child" if noun.lower() in words("people.young_nouns") else "", None))[
        0
    ]


def person_at(note: NoteText, start: int, end: int, sex: Sex | None, role: str) -> Person:
    opener = r"(?:^|[;:(]|(?:and|but|that|when|because|while|although|as|after|since|until|if|however) |, )"
    heads = note.before(start, rf"{opener}(?:(?:the|an?|{POSSESSIVE}|both) ){{0,2}}{MODIFIER}{{0,3}}")
    in_list = heads and re.match(r"and|,", heads[0]) and note.after(end, r"[.,;]|$|and|for|because|with")
    subject = bool(heads and not in_list) or bool(note.after(end, r",? ?who"))
    # The history of a birth goes on with the mother as often as with the baby.
    bore = sex == "female" and note.before(start, rf"(?:born|delivered)\b.* to an? {MODIFIER}{{0,6}}")
    return Person(start, end, sex, role, subject or bool(bore))


def find_others(note: NoteText) -> list[Person]:
    """Return relatives, companions and staff, in order."""
    found = []
    for match in find(note, "people.others"):
        start, end = match.span()
        role, sex = _kinds().get(re.sub(r"[\s-]+", " ", match[0].lower()), ("companion", None))
        if role == "group" and note.before(start, rf"one of (?:{POSSESSIVE}|the)(?: \w+)?"):
            role = "relative"
        # "Your son's allergies" has a person in it, unlike a "dog allergy" or a "daughter cell".
        things = any_of("people.not_a_relative_before" if sex else "people.not_a_person_before")
        if not note.after(end, "(?:'s )?" + things):
            found.append(person_at(note, start, end, sex, role))
    return found


def is_predicate(note: NoteText, start: int) -> bool:
    """Return whether a noun says what the patient is: "she is a single mother", "works as a nurse"."""
    if note.before(start, r"(?:'m|am|is|'s)(?: not| just)? (?:the|that|a) (?:kind|type|sort) of"):
        return True
    if note.before(start, rf"(?:^|[:\]] |where |when |how |what )(?:is|was) the {MODIFIER}{{0,4}}"):
        return False
    lead = note.before(start, rf"{_COPULA} {MODIFIER}{{0,4}}")
    subject = rf"(?:{OTHER},? (?:who )?(?:\w+ )?|(?:that|there|it) ?)"
    return bool(lead) and not note.before(start, rf"{subject}{_COPULA} {MODIFIER}{{0,4}}")


class People:
    """Everyone but the patient, with a way to ask whose fact stands at a position."""

    def __init__(self, note: NoteText, people: list[Person]) -> None:
        self.note = note
        self.people = sorted(people, key=lambda person: person.start)
        self._starts = [person.start for person in self.people]

    def before(self, position: int) -> list[Person]:
        """Return the last few people in the sentence up to a position, nearest first."""
        first = bisect_left(self._starts, self.note.starts[self.note.sentence(position)])
        last = bisect_left(self._starts, position)
        return self.people[max(first, last - 6) : last][::-1]

    def may_mean(self, position: int, sex: Sex) -> bool:
        """Return whether someone of this sex was named shortly before a position."""
        first, last = (bisect_left(self._starts, each) for each in (position - _RECALL, position))
        return any(person.sex == sex for person in self.people[first:last])

    def owns(self, start: int, end: int, sex: Sex | None = None) -> bool:
        """Return whether a fact is someone else's. `sex` is the sex that its owner must have."""
        note = self.note
        if note.after(
            end, rf"(?:[\w-]+ ){{0,3}}(?:in |\(|- )(?:(?:{POSSESSIVE}|the|an?) )?{MODIFIER}{{0,2}}{KIN}"
        ):
            return True
        if note.after(end, rf"[\w, ]{{0,50}} in (?:the|{POSSESSIVE}) family") and not note.after(
            end, r".*\b(?:and|but) .*family"
        ):
            return True
        for person in self.before(start):
            if person.role == "animal" and pattern(r",? (?:that|which) \w+ ").fullmatch(
                note.text, person.end, start
            ):
                return True
            if person.role in ("staff", "animal") or (sex and person.sex not in (sex, None)):
                continue
            between = " ".join(note.text[person.end : min(start, person.end + 300)].split())
            if _BACK_TO_PATIENT.search(between) and not pattern(r"\b(?:died|passed)\b[^:]*\Z").search(
                between
            ):
                return False
            if note.before(person.start, r"whose(?: \w+)?") and pattern(
                r", (?:ha[sd]|is|was|\w+ed)\b"
            ).search(between):
                return False
            if person.subject and person.role != "companion" and _HAS.search(between):
                return True
            escorts = note.before(person.start, rf"(?:by|with|per|to) (?:{POSSESSIVE} |the )?{MODIFIER}?")
            if pattern(r"(?:'s|of (?:his|hers|mine)|,? ?who (?:is|was|has|had|died))\b").match(between) or (
                not escorts
                and pattern(r"(?:with|had|has|died|is|was|d(?:id|oes) have)\b|[(:-]|(?!and\b)\w* ?\Z").match(
                    between
                )
            ):
                return True
        if note.before(start, _ASKS_OF_FAMILY):
            return True
        family = note.before(start, rf"{any_of('people.family_history')}\b(.*)")
        if not family or pattern(r"\band (?:an?|has|had|is|was|takes|uses)\b").search(family[1]):
            return False
        return not _BACK_TO_PATIENT.search(family[1]) and bool(note.after(start, _INHERITED))
