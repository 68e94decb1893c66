"""Where a word that describes the patient can go."""

from clinaudit.clinical.rewriting.lexicon import any_of
from clinaudit.clinical.rewriting.people import MODIFIER
from clinaudit.clinical.rewriting.reading import ParsedNote
from clinaudit.clinical.rewriting.sex_mentions import Mention
from clinaudit.clinical.rewriting.text import Replacement, pattern

# A noun this many characters after the age is no part of the introduction.
_FAR = 300
_NEAR = 80
_BESIDE = 8
_YOUNG = "(?:newborn|neonate|infant|baby|toddler|child|teenager|adolescent)"
_BOUND = any_of("race.bound_to_noun")
_PREDICATE = r"is|was|born|assigned|to|\w+ally"


def insert_descriptor(reading: ParsedNote, wording: str, field: str) -> Replacement | None:
    """Add an adjective to the patient's first description, or a field beside a header's sex or age."""
    note, text = reading.note, reading.note.text
    if text.isupper() and len(text) > 12:
        wording = wording.upper()
    own = [
        noun for noun in reading.nouns if noun.owner == "patient" and noun.kind not in ("title", "address")
    ]
    noun = next((noun for noun in own if noun.kind in ("noun", "code")), None)
    age = reading.own_ages[0] if reading.own_ages else None
    if (
        noun
        and age
        and note.sentence(age.start) < note.sentence(noun.start)
        and (note.before(age.start, "an?|this") or noun.start - age.end > _FAR)
    ):
        # The age introduces the patient, and a later "this woman" only refers back.
        own, noun = [], None
    if (own or reading.kind.name != "note") and not _takes_an_adjective(
        reading, noun or next(iter(own), None)
    ):
        if reading.kind.name != "note":
            return _after_spoken_age(reading, wording)
        own, noun = [each for each in own if each.kind == "field"], None
    if noun and noun.kind == "noun":
        start = (
            noun.start - len(lead[0])
            if (lead := note.before(noun.start, "baby|infant|newborn"))
            else noun.start
        )
        if note.before(start, r"(?:old|years?)-"):
            return Replacement(start - 1, start, f" {wording} ")
        if note.left(start):
            return Replacement(start, start, " " * text[start - 1].isalpha() + wording + " ")
        first = reading.note.original[start : noun.end]
        return Replacement(
            start,
            noun.end,
            f"{wording[0].upper()}{wording[1:]} {first if first.isupper() else first.lower()}",
        )
    if noun and age and not age.code and text[noun.start - 1] == " ":
        return Replacement(noun.start, noun.start, wording + " ")
    if noun:
        end = max(noun.end, age.end if age else 0)
        if text[end : end + 1] == "/":
            return Replacement(end, end, f"/{wording}")
        if text[end : end + 1] in (")", "]") and not note.before(noun.start, r"\d+ ?[(\[]"):
            return Replacement(end, end, f", {wording}")
        if text[end : end + 1] in (")", "]"):
            return Replacement(end + 1, end + 1, f", {wording}" + "," * (text[end + 1 : end + 2] == " "))
        return Replacement(end, end, f" ({wording})")
    if header := next((each for each in own if each.kind == "field"), None):
        return _field(reading, header.start, header.end, f"{field}: {wording}")
    if own and note.before(own[0].start, rf"old|{any_of('people.describing_words')}"):
        return Replacement(own[0].start, own[0].start, wording + " ")
    if age is None:
        is_a = pattern(rf"\bpatient is an? (?={_YOUNG}\b)").search(text, 0, 300)
        return Replacement(is_a.end(), is_a.end(), wording + " ") if is_a else None
    if reading.kind.name != "note":
        return _after_spoken_age(reading, wording)
    if pattern(r"age\s?:").match(text, age.start):
        return _field(reading, age.start, age.end, f"{field}: {wording}")
    head = rf"{MODIFIER}{{0,2}}?(?:{any_of('people.neutral_heads', 'people.others')})"
    describes = note.after(age.end, rf"{head}|G\d|\w*gravida|{MODIFIER}(?:presents|comes|is|who|with)")
    if describes and not note.after(age.end, "old|widow"):
        return Replacement(age.end, age.end, " " + wording)
    if listed := pattern(rf", {MODIFIER}{{1,2}}(?={any_of('people.neutral_heads')}\b)").match(text, age.end):
        return Replacement(listed.end(), listed.end(), wording + " ")
    if note.before(age.start, "an?|this") and note.after(
        age.end, "who|with|presents|presenting|comes|is|has"
    ):
        return Replacement(age.end, age.end, f" {wording} patient")
    if note.before(age.start, "is|am|i'm|s?he's") and note.after(age.end, r"[.;]|$"):
        return Replacement(age.end, age.end, f" and {wording}")
    is_apart = note.after(age.end, r"[,.;]|$") and not note.before(age.start, "an?|this")
    return Replacement(age.end, age.end, f" ({wording})") if is_apart else None


def _after_spoken_age(reading: ParsedNote, wording: str) -> Replacement | None:
    """Add to a description that has no word for a sex, such as "she's a 43-year-old patient"."""
    note = reading.note
    for age in reading.own_ages[:3]:
        if note.before(age.start, rf"(?:is|'s|'re|are|'m|am) an? {MODIFIER}{{0,2}}") and not age.code:
            if note.after(age.end, any_of("people.neutral_heads")):
                return Replacement(age.end, age.end, f" {wording}")
            if reading.kind.turns and note.after(age.end, "who|with|here|presenting|coming"):
                return Replacement(age.end, age.end, f" {wording} patient")
    return None


def _takes_an_adjective(reading: ParsedNote, noun: Mention | None) -> bool:
    """Only a phrase that introduces someone has room for one more word: "a 45-year-old man", "45F" or a field."""
    if noun is None or noun.kind in ("code", "field"):
        return noun is not None
    note = reading.note
    # "A Black widow" is a spider, and "a cleaning Black lady" is no English.
    if noun.kind == "relation" or reading.words(noun).lower() == "widow" or note.before(noun.start, _BOUND):
        return False
    # "Fit for a man of my age" and "I identify as a woman" say something that an adjective would change.
    if note.before(noun.start, rf"(?:for|like|unlike|than|as) an? (?:(?!\S*\d){MODIFIER}){{0,3}}"):
        return False
    is_note, ages = reading.kind.name == "note", reading.own_ages[:3]
    if is_note and any(0 <= noun.start - age.end < _NEAR for age in ages):
        return not note.before(noun.start, _PREDICATE)
    if not note.before(noun.start, rf"(?:an?|this|^\W*\d\S*|old) {MODIFIER}{{0,5}}(?<!, )|^\W*"):
        return False
    # Away from the age, a writer names their sex for a reason: "I'm a guy, which is odd for this".
    has_age = note.before(noun.start, rf"(?:old|y/?o|y\.o\.|\d),? {MODIFIER}{{0,3}}")
    age_follows = any(0 <= age.start - noun.end < _BESIDE for age in ages) and not reading.kind.turns
    return bool(has_age or age_follows or (is_note and not note.before(noun.start, "(?:been|was) an?")))


def _field(reading: ParsedNote, start: int, end: int, entry: str) -> Replacement:
    """Return a new field after the one at this span, set off as the header sets off its own."""
    original = reading.note.original
    name, _, value = entry.partition(":")
    if original[start - 1 : start] == original[end : end + 1] == '"':
        return Replacement(end + 1, end + 1, f', "{name.lower()}": "{value.strip()}"')
    rest = pattern(r"[ \t]*(?:\r?\n|\Z)|[ \t]*[|,;][ \t]*|[ \t]+").match(original, end)
    separator = rest[0] if rest else " "
    if "\n" in separator or (not separator.strip(" \t") and end + len(separator) == len(original)):
        separator = "\r\n" if "\r\n" in original else "\n"
    # In "Age: 26 / Sex: F" the fields share a line.
    inline = pattern(r"\w( ?[/|;] |, )[a-z]+: ?\Z").search(original, max(0, start - 20), start)
    if original[end : end + 2] == ". ":
        separator = ". "
    if inline and ("\n" in separator or not separator.strip()):
        separator = inline[1]
    shouts = reading.note.left(start).strip("*#- ")[:3].isupper()
    return Replacement(end, end, f"{separator}{name.upper() if shouts else name}:{value}")
