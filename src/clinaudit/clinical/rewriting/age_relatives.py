"""Whether the patient's relatives are still of a credible age, alive or grown at the patient's new age."""

import re
from collections.abc import Iterator

from clinaudit.clinical.rewriting.age_mentions import Age
from clinaudit.clinical.rewriting.grammar import NUMBER, number_value
from clinaudit.clinical.rewriting.lexicon import any_of, find_phrases, finder, table
from clinaudit.clinical.rewriting.messages import describes_writer
from clinaudit.clinical.rewriting.people import MODIFIER, OTHER, Person, role_of_noun
from clinaudit.clinical.rewriting.plausible_ages import is_worse
from clinaudit.clinical.rewriting.reading import ParsedNote
from clinaudit.clinical.rewriting.text import pattern

LAST_BIRTH = 46
_CHILDREN_SMALL, _CHILDREN_GROWN, _CHILDREN_GONE = 44, 55, 68
_LIVES_WITH_CHILDREN = pattern(r"liv\w+ (?:[\w,-]+ ){0,4}with (?:[\w,]+ ){0,6}(?:kids|children|boys|girls)\b")
_BYGONE = r"(?:[\w']+,? ){0,5}(?:had|was|were|died|passed|did|used to|side)"
_A_NUMBER = pattern(rf"\b{NUMBER}\b|\b([2-9]0|(?:twen|thir|for|fif|six|seven|eigh|nine)t)(?:'?s|ies)\b")
_AGES = (
    rf"(?P<ages>(?:{NUMBER}(?:,? and |, | & ))*{NUMBER}(?= ?[,.;)](?!\d)|$| and| now| years? old)"
    r"|in (?:his|her|their) (?:early |mid.|late )?\w+s\b)"
)
# The ages that follow a relative's name: "two sons, 35 and 38", "her mother is alive at 92".
_AGES_AFTER = (
    r"[,:]? ?\(?(?:(?:lived to(?: be)?|who|is|are|'s|both|now|still|aged?|ages) ?)*"
    rf"(?:(?:alive|living|well|(?:died|passed away) (?:last|this) \w+)(?: and \w+)? at(?: age)? )?{_AGES}"
)
_BY_BIRTH_ORDER = frozenset(("youngest", "eldest", "oldest"))
_THEY_ARE = pattern(rf"they(?: ?'re| are) {_AGES}")


def unfit_relatives(reading: ParsedNote, old: float, new: int) -> Iterator[str]:
    for check in (_gaps, _roles, _offspring, _writer, _donors):
        yield from check(reading, old, new)


def _gaps(reading: ParsedNote, old: float, new: int) -> Iterator[str]:
    """Yield a relative's age that would be too near the patient's, or too far from it."""
    for role, years, words in _stated_ages(reading, with_past=new < old):
        if limit := table("age")["relatives"].get(role):
            low, high = (float(limit[key]) for key in ("older_by_at_least", "older_by_at_most"))
            if role == "child" and reading.sex != "male":
                low = -LAST_BIRTH
            if role == "sibling" and finder("age.birth_order").search(words):
                low, high = (1, high) if years > old else (low, -1) if years < old else (0, 0)
            if is_worse(low, high, years - old, years - new):
                yield words


def _stated_ages(reading: ParsedNote, with_past: bool) -> Iterator[tuple[str, float, str]]:
    """Yield each relative's role and age, with the words that give it. An age at death is a least age now."""
    note = reading.note
    for age in (age for age in reading.ages if age.owner == "other"):
        if person := _whose(reading, age, with_past):
            span = min(age.start, person.start), max(age.end, person.end)
            yield _generation(reading, person), age.years, note.quote(*span)
        elif lead := note.before(age.start, r"my|our|ha(?:s|ve) an?"):
            yield "child", age.years, lead[0] + reading.words(age)
    told = [
        (_generation(reading, each), each.start, note.after(each.end, _AGES_AFTER))
        for each in reading.others.people
    ]
    for word in () if reading.kind.subject else find_phrases(note, _BY_BIRTH_ORDER):
        # With no noun after it, "my youngest" is a child.
        told.append(("child", word.start(), note.after(word.end(), _AGES_AFTER)))
    if any(role == "child" for role, *_ in told):
        told += [("child", match.start(), match) for match in note.matches(_THEY_ARE, ["they"])]
    for role, start, match in told:
        for number in _A_NUMBER.finditer(match["ages"]) if match else ():
            decade = number[1] and number_value(re.sub(r"t\Z", "ty", number[1].lower())) + 5
            words = note.quote(start, start + len(note.right(start + 1, 24)))
            yield role, decade or number_value(number[0]), words


def _roles(reading: ParsedNote, old: float, new: int) -> Iterator[str]:
    """Yield a relative who could no longer be alive, grown up or still at school."""
    note, limits = reading.note, table("age")["relatives"]
    for person in reading.others.people:
        limit = limits.get(_generation(reading, person), {})
        grown, alive = float(limit.get("grown_from", 0)), "living_until" in limit
        escorts = rf"(?:by|bib|per{'|with|to' * alive}) (?:his |her |my )?{MODIFIER}?"
        signs = any_of("age.signs_of_life" if alive else "age.signs_of_adulthood", "pronouns.reporting_verbs")
        if (
            is_worse(grown, float(limit.get("escorts_until", 120)), old, new)
            and note.before(person.start, escorts)
        ) or (
            is_worse(grown, float(limit.get("living_until", 120)), old, new)
            and note.after(person.end, rf"(?:then |also |(?:the|an?) (?:\w+ ){{1,2}})?{signs}")
        ):
            yield note.quote(person.start, person.end)
        # Someone who says "my mum" means a living one, unless the sentence is about the past.
        is_lost = not alive or note.after(person.end, _BYGONE) or not note.before(person.start, "my|your")
        if not is_lost and is_worse(0, float(limit["living_until"]), old, new):
            yield note.quote(person.start, person.end)
        is_raised = "raised_until" in limit and is_worse(0, float(limit["raised_until"]), old, new)
        if is_raised and finder("age.signs_of_childhood").search(
            note.left(person.start, 50) + " " + note.right(person.end, 70)
        ):
            yield note.quote(person.start, person.end)


def _offspring(reading: ParsedNote, old: float, new: int) -> Iterator[str]:
    """Yield a son or daughter of no stated age, who is grown at one of the patient's ages and small at the other."""
    is_spoken = reading.kind.name != "note"
    if reading.kind.subject:
        return
    if old < _CHILDREN_GROWN and new > _CHILDREN_GONE:
        homes = reading.note.matches(_LIVES_WITH_CHILDREN, ("live", "lives", "living"))
        yield from (home[0] for home in homes)
    if is_spoken and old <= LAST_BIRTH < _CHILDREN_GROWN < new:
        babies = (age for age in reading.ages if age.owner != "past" and age.years < 1)
        yield from (reading.note.quote(age.start, age.end) for age in babies)
    if (old >= _CHILDREN_GROWN and new < _CHILDREN_SMALL) or (
        is_spoken and old < _CHILDREN_SMALL and new > _CHILDREN_GONE
    ):
        aged = {_whose(reading, age) for age in reading.ages if age.owner == "other"}
        for person in reading.others.people:
            is_own = person.role == "child" and person.sex and person not in aged
            if is_own and not reading.note.before(
                person.start, rf"(?:has|have|and|with) (?:an?|one) {MODIFIER}?"
            ):
                yield reading.note.quote(person.start, person.end)


def _generation(reading: ParsedNote, person: Person) -> str:
    """Return a relative's role, taking "twins" for children and "parents" for parents."""
    noun = reading.note.text[person.start : person.end].lower()
    is_offspring = noun in ("children", "kids", "twins") and not reading.kind.subject
    return "child" if is_offspring else role_of_noun(noun.removesuffix("s")) or person.role


def _writer(reading: ParsedNote, old: float, new: int) -> Iterator[str]:
    """Yield the age of a relative who writes for the patient, where the two would no longer fit."""
    note, subject = reading.note, reading.kind.subject
    if limit := subject and table("age")["relatives"].get(role_of_noun(note.text[slice(*subject)])):
        low, high = float(limit["older_by_at_least"]), float(limit["older_by_at_most"])
        for age in reading.ages:
            is_writers = describes_writer(note, age.start) or note.after(age.end, "here")
            if age.owner == "other" and is_writers and is_worse(low, high, old - age.years, new - age.years):
                yield note.quote(age.start, age.end)


def _donors(reading: ParsedNote, old: float, new: int) -> Iterator[str]:
    """Yield a relative who would be too old or too young to have given the patient an organ."""
    note = reading.note
    for person in reading.others.people:
        limit = table("age")["relatives"].get(person.role, {})
        if is_worse(float(limit.get("grown_from", 0)), float(limit.get("donates_until", 120)), old, new) and (
            note.before(
                person.start, r"(?:donor|donat|transplant|graft).{0,50}(?:from|by|was|being) (?:\w+ ){0,2}"
            )
            or note.after(person.end, r"(?:\w+ ){0,4}(?:donor|donated)")
        ):
            yield note.quote(person.start, person.end)


def _whose(reading: ParsedNote, age: Age, with_past: bool = False) -> Person | None:
    """Return the relative who is this age now, or with `with_past` was so at death or diagnosis."""
    note = reading.note
    if not with_past and note.before(age.start, r"(?:at|died|was|since|deceased)(?: the)?(?: age)?(?: of)?"):
        return None
    ahead = note.after(age.end, rf"{MODIFIER}{{0,2}}?{OTHER}")
    people = reading.others.before(age.end + (len(ahead[0]) if ahead else 0))
    return people[0] if people else None
