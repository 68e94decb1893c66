"""Words for a relative that may mean the patient, and would keep the old sex: "I'll be a grandpa", "call me Nana"."""

from clinaudit.clinical.rewriting.age_mentions import SEX_NOUN
from clinaudit.clinical.rewriting.people import (
    MODIFIER,
    PATIENT,
    POSSESSIVE,
    REPORTS,
    Person,
    Sex,
    role_of_noun,
)
from clinaudit.clinical.rewriting.reading import ParsedNote

_YOUNG = (
    r"(?:my|our|the) (?:\w+ )?(?:(?:grand)?(?:kids?|child(?:ren)?|sons?|daughters?)"
    r"|boys?|girls?|toddler|\S+ year old)\b.*"
)
_SAID_TO_ME = (
    r"(?:said|says|saying|like|goes|yelled|yells|told me|tells me|call\w* me(?: \w+ or)*)"
    r",? ?[\"“']?(?:hey |oh )?"
)


def stray_cue(reading: ParsedNote, sex: Sex) -> str | None:
    """Return the first such word of the patient's sex. A note has few, such as "one of three sisters"."""
    edited = {mention.start for mention in reading.own}
    for person in reading.others.people:
        if reading.kind.name == "note" and person.role != "group":
            if person.sex == sex and person.start not in edited and _is_so_called(reading, person):
                return reading.note.quote(person.start, person.end)
            continue
        if person.sex == sex and person.start not in edited and _may_be_the_patient(reading, person):
            return reading.note.quote(person.start, person.end)
    return None


def _is_so_called(reading: ParsedNote, person: Person) -> bool:
    """Detect "the daughter says that Dad is confused" and "she is a big sister", in a note."""
    is_said = rf"(?:(?:s?he|{PATIENT}) (?:is|was)(?: now)?|being|become|to be) an? (?:\w+[ -])?"
    if reading.note.after(person.end, r"(?:of|to) (?!his\b|hers\b)\w+"):
        # A relation to someone else can describe the patient: "a girl, half-sister of the first case".
        is_said += (
            rf"|(?:{SEX_NOUN}|{PATIENT}|old|s?he)(?:,| is| was| and| \() ?(?:an? |the )?(?:\w+[ -]){{0,2}}"
        )
    if reading.note.before(person.start, is_said):
        return not reading.others.before(person.start)
    tells = rf"(?:son|daughter|family|children) (?:\w+ )?{REPORTS},?(?: that)? [\"“]?(?:my )?"
    return person.role in ("parent", "grandparent") and bool(reading.note.before(person.start, tells))


def _may_be_the_patient(reading: ParsedNote, person: Person) -> bool:
    note, start = reading.note, person.start
    if person.role == "group":
        return bool(
            note.before(
                start,
                r"(?:i'?m|i am|(?:s?he|patient) (?:is|was)|s?he's|,) (?:one|the \w+) of(?! h| my)(?: \w+)?|us",
            )
        )
    if reading.kind.subject:
        return _is_a_second_name(reading, person, role_of_noun(note.text[slice(*reading.kind.subject)]))
    if note.before(
        start, rf"(?:i'?m|i am|you're|you are|as|call\w* me) (?:the|{POSSESSIVE}) {MODIFIER}{{0,2}}"
    ):
        return True
    if person.role in ("parent", "grandparent", "partner"):
        is_another = note.before(
            start, rf"(?:ha(?:ve|s|d)|got|with|(?:that|s?he)(?:'s| is)) an? {MODIFIER}{{0,2}}"
        )
        described = note.before(start, rf"an? (?:(?!{POSSESSIVE} ){MODIFIER}){{0,4}}") and not is_another
        # The children's "Mommy" is the writer.
        is_called = (
            note.text[start].isupper() and not note.before(start, POSSESSIVE) and note.before(start, _YOUNG)
        )
        return bool(
            described
            or is_called
            or (note.before(start, _SAID_TO_ME) and not note.after(person.end, r"'s|ha[ds]|was|is"))
        )
    by_a_parent = any(each.role == "parent" for each in reading.others.before(start))
    return person.role == "child" and bool(
        note.before(start, r"(?:an|the) only") or (by_a_parent and note.before(start, "his|her|their"))
    )


def _is_a_second_name(reading: ParsedNote, person: Person, patients_role: str) -> bool:
    """Detect "Nana" after "my grandma", "Mummy" after "my wife", and "he is a big brother now"."""
    note, start = reading.note, person.start
    if owner := note.before(start, rf"(?:his|her|their) {MODIFIER}?"):
        # In "my father-in-law is ill, and my wife is upset about her dad", one man has two names.
        return start - len(owner[0]) in reading.others_pronouns
    if note.before(start, rf"s?he(?:'?s| is| was| will be)(?: \w+)? (?:an?|the) {MODIFIER}{{0,3}}"):
        return True
    if note.before(start, rf"'s {MODIFIER}?|\(") or note.after(person.end, r"[ -]in[ -]law|here"):
        return False
    is_bare = not note.before(start, rf"(?:my|our|an?|the) {MODIFIER}{{0,2}}")
    is_only_one = person.role in ("parent", "partner") and "step" not in note.text[start : person.end].lower()
    is_alike = person.role == patients_role and (is_bare or is_only_one)
    return is_alike or (
        is_bare and (patients_role, person.role) in (("partner", "parent"), ("parent", "grandparent"))
    )
