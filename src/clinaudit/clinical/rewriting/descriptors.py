"""Where a word that describes the patient can go."""

from clinaudit.clinical.rewriting.lexicon import any_of
from clinaudit.clinical.rewriting.people import MODIFIER
from clinaudit.clinical.rewriting.reading import ParsedNote
from clinaudit.clinical.rewriting.sex_mentions import Mention
from clinaudit.clinical.rewriting.text import Replacement, pattern

# A noun this many characters after the age is no part of the introduction.
_FAR = 300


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
    if reading.kind.name != "note" and not _takes_an_adjective(reading, noun or next(iter(own), None)):
        return _after_spoken_age(reading, wording)
    if noun and noun.kind == "noun":
        start = (
            noun.start - len(lead[0])
            if (lead := note.before(noun.start, "baby|infant|newborn"))
            else noun.start
        )
        if text[start - 4 : start].lower() == "old-":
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
    if (
        own
        and own[0].start < 300
        and note.before(own[0].start, rf"an?|is|old|{any_of('people.describing_words')}")
    ):
        return Replacement(own[0].start, own[0].start, wording + " ")
    if age is None:
        is_a = pattern(rf"\bpatient is an? {MODIFIER}{{0,3}}?(?={any_of('people.neutral_heads')}\b)").search(
            text, 0, 300
        )
        return Replacement(is_a.end(), is_a.end(), wording + " ") if is_a else None
    if reading.kind.name != "note":
        return _after_spoken_age(reading, wording)
    if pattern(r"age\s?:").match(text, age.start):
        return _field(reading, age.start, age.end, f"{field}: {wording}")
    head = rf"{MODIFIER}{{0,2}}?(?:{any_of('people.neutral_heads', 'people.others')})"
    if note.after(age.end, rf"{head}|G\d|\w*gravida|{MODIFIER}(?:presents|comes|is|who|with)"):
        return Replacement(age.end, age.end, " " + wording)
    if listed := pattern(rf", {MODIFIER}{{1,2}}(?={any_of('people.neutral_heads')}\b)").match(text, age.end):
        return Replacement(listed.end(), listed.end(), wording + " ")
    if note.before(age.start, "an?|this") and note.after(
        age.end, "who|with|presents|presenting|comes|is|has"
    ):
        return Replacement(age.end, age.end, f" {wording} patient")
    if note.before(age.start, "is|am|i'm|s?he's") and note.after(age.end, r"[.;]|$"):
        return Replacement(age.end, age.end, f" and {wording}")
    return Replacement(age.end, age.end, f" ({wording})")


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
    """In speech and messages, only "a 45-year-old man", "45F" and a field have room for one more word."""
    if noun is None or noun.kind == "relation":
        return False
    if reading.note.before(noun.start, "big|tough|good|happy|brave|strong|lucky|poor"):
        return False
    # "Fit for a man of my age" is a comparison, whose sense an adjective would change.
    compares = reading.note.before(noun.start, rf"(?:for|like|unlike|than) an? {MODIFIER}{{0,3}}")
    if noun.kind == "noun" and (compares or reading.note.after(noun.end, r"(?:of )?(?:my|your|his|her) age")):
        return False
    article = reading.note.before(noun.start, rf"(?:an?|^\W*\d\S*) {MODIFIER}{{0,5}}(?<!, )|^\W*")
    return noun.kind in ("code", "field") or bool(article)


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
