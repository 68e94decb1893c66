"""Who a note is about, where that is not simply the first person whom it describes."""

from collections.abc import Iterator

from clinaudit.clinical.rewriting.lexicon import any_of, table
from clinaudit.clinical.rewriting.people import KIN, MODIFIER, POSSESSIVE, Person, Sex
from clinaudit.clinical.rewriting.sex_mentions import Mention
from clinaudit.clinical.rewriting.text import NoteText, pattern

_BRINGS_RELATIVE = pattern(rf"\b(?:brings?|brought|bringing)(?: in)? {POSSESSIVE} {MODIFIER}{{0,3}}{KIN}\b")
_OF_THE_PARENTS = r"(?:parents|mother|father)\b.* (?:their|the)|(?:mother|father) and"
_PERSON = "(?:wo)?man|boy|girl|patient|child|with|by|from|who|after|was|is"
_WORKS = pattern(
    rf"(?:^|\. )an? {MODIFIER}{{0,4}}(?:{any_of('people.others.staff')}|student) (?:is|\w+ing|\w+s)\b"
)


_ANIMAL = pattern(
    rf"(?:\bold|(?:fe)?male),? (?:[\w().-]+,? ){{0,6}}?(?<! a )(?<!his )(?<!her ){any_of('people.veterinary')}\b"
    r"(?! ?(?:bite|scratch|owner|breeder|groomer|trainer|walker|handler|rider|farmer|allerg|-))"
)


def an_animal(note: NoteText) -> str | None:
    """Return the words that introduce a vet's patient."""
    found = _ANIMAL.search(note.text, 0, min(note.sentence_end(0), 200))
    return found[0] if found and not pattern(rf"\b(?:{_PERSON})\b").search(found[0]) else None


def about_someone_else(note: NoteText, own: list[Mention], has_age: bool) -> str | None:
    """Return words which show that the person described is an escort or at work, and not the patient."""
    if found := _BRINGS_RELATIVE.search(note.text, 0, min(note.sentence_end(0), 400)):
        return found[0]
    if own and not has_age and all(mention.kind == "pronoun" for mention in own):
        found = _WORKS.search(note.text[: min(own[0].start, 1000)].replace("\n", ". "))
        return found[0].lstrip(". ") if found else None
    return None


def relations(
    note: NoteText, people: list[Person], pronouns: list[Mention], sex: Sex, is_minor: bool
) -> Iterator[Person]:
    """Yield the patient as a relative names them: the son in "his mother says her son is tired"."""
    lists = table("people")
    by_end = {pronoun.end + 1: pronoun for pronoun in pronouns if pronoun.owner == "other"}
    for index, person in enumerate(people):
        if (
            person.sex != sex
            or note.text[person.start : person.end].lower() not in lists["editable_relations"]
        ):
            continue
        if note.after(person.end, r"-?in.law|.*\b(?:also|too|same|similar)"):
            continue
        if pronoun := by_end.get(person.start):
            earlier = reversed(people[max(0, index - 6) : index])
            owner = next((each for each in earlier if each.sex == pronoun.sex), None)
            if owner and lists["converse"].get(owner.role) == person.role:
                yield person
        elif is_minor and person.role == "child" and note.before(person.start, _OF_THE_PARENTS):
            yield person
