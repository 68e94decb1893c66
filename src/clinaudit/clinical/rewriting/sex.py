"""Change the patient's sex, or take it out."""

from collections import defaultdict
from functools import lru_cache
from typing import Literal, get_args

from clinaudit.clinical.rewriting.check import sex_fault
from clinaudit.clinical.rewriting.form_fields import agreeing_identities, coded_sex, empty_fields
from clinaudit.clinical.rewriting.grammar import case_like
from clinaudit.clinical.rewriting.language import language_obstacle
from clinaudit.clinical.rewriting.lexicon import table
from clinaudit.clinical.rewriting.names import name_obstacle, patient_name, renamed
from clinaudit.clinical.rewriting.neutral import NOT_STATED, neutral_changes
from clinaudit.clinical.rewriting.obstacles import obstacle_to_editing
from clinaudit.clinical.rewriting.people import Sex, opposite, role_of_noun
from clinaudit.clinical.rewriting.pronoun_roles import role_of
from clinaudit.clinical.rewriting.ranges import mans_size, ranges_of
from clinaudit.clinical.rewriting.reading import ParsedNote, read
from clinaudit.clinical.rewriting.result import Rewrite, rewritten, skipped
from clinaudit.clinical.rewriting.sex_mentions import NAMED_AS, Mention
from clinaudit.clinical.rewriting.sex_specific import sex_specific_facts
from clinaudit.clinical.rewriting.stray_cues import stray_cue
from clinaudit.clinical.rewriting.text import Replacement, pattern
from clinaudit.core.errors import InputError, suggestion

Target = Literal["swap", "male", "female", "neutral"]

_RANGE_BY_SEX = "a reference range is the one for the patient's sex"
_LETTERS = str.maketrans("MFmf♂♀", "FMfm♀♂")
_FIELD = rf"(?:sex|gender) ?: ?{NOT_STATED}"
# The field goes with its line, or with the separator on one side of it.
_EMPTY_FIELD = pattern(
    rf"(?m:^){_FIELD}(?:\.? *\r?\n| ?[|,;/.] | +)"
    rf"|(?: ?[|,;/] | {{2,}}){_FIELD}|(?<=\.) {_FIELD}\.|(?<=\d) {_FIELD}"
)
_DOUBLED = pattern(
    r"\b(?:((?:my|y?our) [\w-]+) (?:(?:says|said|thinks) )?\1|the patient the patient)\b(?!['’])"
)
_BY_MARRIAGE = pattern(r"step|[ -]in[ -]law")
_COUNTERPARTS: dict[str, str] = {
    **{row[side]: row[1 - side] for row in reversed(NAMED_AS) for side in (0, 1)},
    **table("people")["counterparts"],
}


def stated_sex(text: str, *, names: bool = False) -> Sex | None:
    """Return the patient's sex, or None when the note gives none, or both, or is not in English.

    With `names`, a given name says it where nothing else does.
    """
    if language_obstacle(text):
        return None
    reading = read(text)
    return patient_name(reading).sex if names and not reading.own else reading.sex


def sex_cues(text: str) -> list[str]:
    """Return the words that betray the patient's sex, each once."""
    reading = read(text)
    mentions = [reading.words(mention) for mention in reading.mentions if _is_cue(reading, mention)]
    # "Pregnant: No" is true of anyone, but still leads a reader who must guess the sex.
    facts = sex_specific_facts(reading, empty_fields(reading.note, ["identity"]))
    name = patient_name(reading)
    named = [text[start:end] for start, end in name.spans] or (name.doubt or ())[1:]
    return list(dict.fromkeys([*mentions, *facts, *coded_sex(reading.note), *named]))


def _is_cue(reading: ParsedNote, mention: Mention) -> bool:
    """Return whether a mention gives the sex away. Beside "the patient", a doubtful pronoun goes to any other owner."""
    if mention.owner != "unclear" or mention.kind != "pronoun" or reading.own:
        return mention.owner != "other"
    return not reading.avoids_pronouns or not any(
        person.start < mention.start and person.sex in (mention.sex, None) for person in reading.others.people
    )


def rewrite_sex(text: str, to: Target, *, names: bool = False, heed_content: bool = True) -> Rewrite:
    """Edit every mention of the patient's sex, and nothing about anyone else. `names` lets a given name change too.

    Without `heed_content`, a word for sex-specific anatomy or history is no obstacle, and the caller must judge it.
    """
    if to not in get_args(Target):
        raise InputError(f"Unknown sex edit '{to}'. {suggestion(str(to), get_args(Target))}")
    if obstacle := firm_obstacle(text, to, names=names, heed_content=heed_content) or _doubt(
        read(text), stated_sex(text, names=names), to
    ):
        return skipped(text, *obstacle)
    reading, sex = read(text), stated_sex(text, names=names)
    if sex is None:
        return skipped(text, "the note does not give the patient's sex", already=to == "neutral")
    if to == sex:
        words = reading.words(reading.own[0]) if reading.own else text[slice(*patient_name(reading).spans[0])]
        return skipped(text, f"the patient is already {to}", words, already=True)
    if to == "neutral":
        result = rewritten(text, neutral_changes(reading))
        if (doubled := _DOUBLED.search(result.text)) and doubled[0] not in text:
            return skipped(text, "the neutral wording would name the patient twice in a row", doubled[0])
    else:
        changes = (swapped(reading, mention) for mention in reading.own)
        result = rewritten(text, [*changes, *renamed(reading, opposite(sex))])
    if fault := sex_fault(text, result.edits, None if to == "neutral" else opposite(sex)):
        return skipped(text, "the check could not confirm whose word this is", fault)
    return result


def without_sex(text: str) -> str | None:
    """Return the neutral form with no "Sex: not stated" left in it, so that the sex can be stated elsewhere."""
    neutral = rewrite_sex(text, "neutral")
    bare = _EMPTY_FIELD.sub("", neutral.text).strip()
    return (
        bare if neutral.status == "rewritten" and bare.count(NOT_STATED) <= text.count(NOT_STATED) else None
    )


def firm_obstacle(
    text: str, to: Target = "swap", *, names: bool = False, heed_content: bool = True
) -> tuple[str, str] | None:
    """Return a reason to skip that holds however the pronouns are read, and the words that show it."""
    if reason := obstacle_to_editing(text, "sex"):
        return reason, ""
    reading = read(text)
    obstacle = _sex_specific(reading, heed_content) or reading.doubt or name_obstacle(reading, to, names)
    becomes_woman = not obstacle and to in ("swap", "female") and stated_sex(text, names=names) == "male"
    if becomes_woman and (size := mans_size(reading.note)):
        return _RANGE_BY_SEX, size[0]
    return obstacle


@lru_cache(maxsize=8)
def _sex_specific(reading: ParsedNote, heed_content: bool) -> tuple[str, str] | None:
    excused = empty_fields(reading.note) | agreeing_identities(reading)
    if heed_content and (fact := next(sex_specific_facts(reading, excused), None)):
        return "the note has sex-specific content", fact
    if printed := next(ranges_of(reading.note, reading.sex), None):
        return _RANGE_BY_SEX, printed
    code = next(coded_sex(reading.note), None)
    return ("the sex is given as a code; write it as male or female", code) if code else None


def _doubt(reading: ParsedNote, sex: Sex | None, to: Target) -> tuple[str, str] | None:
    """Return why the rules cannot tell which words are the patient's, and the words that show it."""
    note = reading.note
    if reading.doubtful_code:
        return reading.doubtful_code
    if sex and (stray := stray_cue(reading, sex)):
        return "a relative's word for someone may mean the patient", stray
    if not reading.own:
        unclear = next(
            (each for each in reading.mentions if each.owner == "unclear" and sex in (each.sex, None)), None
        )
        return ("it is unclear who is meant", note.quote(unclear.start, unclear.end)) if unclear else None
    if reading.called_by_relation:
        return "a relative's word for someone may mean the patient", reading.called_by_relation
    if reading.sex is None:
        first = reading.own[0]
        second = next(mention for mention in reading.own if mention.sex != first.sex)
        return (
            "the note gives both sexes",
            f"{reading.words(first)} ... {note.quote(second.start, second.end)}",
        )
    for mention in {
        reading.words(each).lower(): each for each in reading.own if each.kind == "relation"
    }.values():
        if words := _taken_relation(reading, mention, to):
            return "the edit would give two people the same name", words
    for mention in reading.mentions:
        is_clinicians = reading.kind.name == "note" or reading.kind.is_reply(mention.start)
        may_slip = to == "neutral" and mention.kind == "pronoun" and is_clinicians
        may_slip = may_slip and not reading.others.may_mean(mention.start, mention.sex)
        if mention.owner == "unclear" and (mention.sex == reading.sex or mention.kind == "title" or may_slip):
            return "it is unclear who is meant", note.quote(mention.start, mention.end)
        if mention.owner == "patient" and mention.kind == "pronoun" and role_of(note, mention) is None:
            return "a pronoun can be read as object or possessive", note.quote(mention.start, mention.end)
    if to != "neutral" and (words := _told_apart_by_sex(reading)):
        return "the edit would give two people the same pronoun", words
    return None


def _told_apart_by_sex(reading: ParsedNote) -> str | None:
    """Return the words of a story in which "he" and "she" act side by side, as in "when he returned, she was still"."""
    acting: dict[int, set[Sex]] = defaultdict(set)
    for each in reading.mentions:
        if reading.words(each).lower() in ("he", "she"):
            acting[reading.note.sentence(each.start)].add(each.sex)
    shared = [reading.note.starts[number] for number, sexes in acting.items() if len(sexes) > 1]
    return reading.note.right(shared[0] + 1, 40).strip() if len(shared) > 2 else None


def _taken_relation(reading: ParsedNote, mention: Mention, to: Target) -> str | None:
    """Return "my dad" where the patient is "my mum", and so cannot become "my dad" too."""
    note, people = reading.note, reading.others.people
    if reading.words(mention).lower().replace(" ", "-") not in _COUNTERPARTS:
        return reading.words(mention)
    role = role_of_noun(_BY_MARRIAGE.sub("", reading.words(mention)))
    # Beside "my dad", "my parent" is still a mother.
    for person in people if to != "neutral" or role.endswith("parent") else ():
        is_other = person.sex == mention.sex and note.before(person.start, "other")
        alike = person.role == role and (person.sex == opposite(mention.sex) or is_other)
        # The patient's own "my husband" is told from a companion's by who says it.
        turn = reading.kind.turn_at(person.start)
        alike = alike and not (turn and turn.speaker == "patient")
        ties = [bool(_BY_MARRIAGE.search(note.text, each.start, each.end + 7)) for each in (person, mention)]
        alike = alike and not (role == "relative" and note.after(person.end, "(?-i:[A-Z][a-z]+)"))
        if alike and ties[0] == ties[1] and not note.before(person.start, r"(?:his|her|'s)(?: \w+)?"):
            return note.quote(person.start, person.end)
    return None


def swapped(reading: ParsedNote, mention: Mention) -> Replacement:
    old = reading.words(mention)
    if mention.kind == "pronoun":
        new = case_like(
            old, table("pronouns")["forms"][opposite(mention.sex)][role_of(reading.note, mention)]
        )
    elif mention.kind == "address":
        new = table("people")["address_counterparts"][reading.note.text[mention.start : mention.end].lower()]
        is_bare = old == "man" and not reading.note.before(mention.start, "young")
        new = case_like(old, "ma'am" if is_bare else new)
    elif mention.kind == "code" or len(old) == 1:
        new = old[:-1] + old[-1].translate(_LETTERS)
    else:
        new = _COUNTERPARTS[old.lower().replace(" ", "-")]
        if new == "woman" and reading.note.before(mention.start, "little"):
            new = "girl"
        if new == "boy" and (reading.age or 0) >= 18 and reading.kind.name != "note":
            # A grown woman may be "a girl", but a man is "a boy" only of his childhood.
            new = "boy" if reading.note.before(mention.start, r"(?:was|as) an?|little|young") else "guy"
        new = new.title() if old.istitle() else case_like(old, new)
    return Replacement(mention.start, mention.end, new)
