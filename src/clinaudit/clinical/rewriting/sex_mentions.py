"""Find the nouns, titles and letters that give a sex, and tell the patient's from other people's."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from clinaudit.clinical.rewriting.age_mentions import SEX_CODE, SEX_NOUN, Age
from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.given_names import listed
from clinaudit.clinical.rewriting.grammar import NUMBER
from clinaudit.clinical.rewriting.lexicon import any_of, find, find_phrases, finder, table, words
from clinaudit.clinical.rewriting.people import (
    MODIFIER,
    OTHER,
    PATIENT,
    POSSESSIVE,
    SIGNED,
    Sex,
    is_predicate,
)
from clinaudit.clinical.rewriting.text import NoteText, pattern

Kind = Literal["noun", "role", "relation", "code", "field", "title", "address", "pronoun"]

ROLES: list[list[str]] = table("people")["roles"]
NAMED_AS: list[list[str]] = [*ROLES, *table("people")["relations"]]
_ROLE_NOUNS = frozenset(word for row in ROLES for word in row[:2])
_FIELD = pattern(
    r"\b(?:sex|gender)(?: assigned)?(?: at birth| identity| ?\(m/f\))?"
    r"[\"*]{0,2}[ \t]{0,8}(?:[:=|-]|is)?[\s\"*]{0,8}"
    r"(?:\d{1,3} ?(?:y\w{0,4})? ?[/,] ?)?(?<![a-z])(male|female|man|woman|[MF])(?![\w]|/[a-z])"
)
PRONOUN_FIELD = pattern(
    r"\bpronouns[\"*]{0,2} ?[:=][ \t\"*]{0,6}(she/her(?:/hers)?|he/him(?:/his)?)(?![\w/,])"
)
_CODE_AFTER_AGE = pattern(rf"[\s,/(|-]{{0,3}}(?:[a-z-]{{3,12}} ){{0,2}}?({SEX_CODE}|[♂♀])(?![\w/'-]|\.[a-z])")
# "The mother says her boy is tired". With a parent of the child's own sex the possessive is in doubt too.
_PARENTS_CHILD = {
    "male": rf"{any_of('people.others.parent.female')} (?:\w+ ){{1,3}}her(?: little)?",
    "female": rf"{any_of('people.others.parent.male')} (?:\w+ ){{1,3}}his(?: little)?",
}
_LEADS_TO_ANOTHER = rf"(?:{SEX_NOUN}|(?-i:[MF♂♀])|\d[mf]|yo[mf]|\w+ing|\w+s) {MODIFIER}{{0,3}}"
_BORN_AS = r", the (?:first|second|third|fourth|only|youngest|[eo]ldest)(?:[ -]born)?"
_TITLE = pattern(r"(mrs?|ms|miss(?:us)?|mister)\b(?: ?\.)?\s{0,3}(?=([^\W\d][\w'-]*|\[))")


_AFTER_NAME = re.compile(r"(?:Mrs?|Ms|Miss)\.?\)")
_SURNAME = pattern(r"\A[ .]{0,4}(?:[\w-]+(?: (?-i:[A-Z])[\w-]*\.?){0,2})?")


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    sex: Sex
    kind: Kind
    owner: Literal["patient", "other", "unclear"] = "patient"


def neutral_noun(noun: str) -> str:
    """Return "parent" for "mother", and a noun that gives no sex as it is."""
    word = noun.lower().replace(" ", "-")
    return next(
        (row[2] for row in NAMED_AS if word in row[:2]), "child" if word in ("man", "guy") else noun.lower()
    )


def find_sex_mentions(note: NoteText, ages: list[Age]) -> list[Mention]:
    found: dict[int, Mention] = {}
    for mention in (*_fields(note), *_codes(note, ages), *_nouns(note, ages), *_titles(note)):
        found.setdefault(mention.start, mention)
    return list(_one_titled_patient(note, [found[start] for start in sorted(found)]))


def _one_titled_patient(note: NoteText, mentions: list[Mention]) -> Iterator[Mention]:
    """Reassign titles: one of the other sex is someone else's, and a second surname leaves the patient in doubt."""
    own = sorted(
        (each for each in mentions if each.owner == "patient"), key=lambda each: each.kind == "title"
    )
    surnames: set[str] = set()
    for mention in mentions:
        if mention.kind == "title" and mention.owner == "patient":
            written = "".join(_SURNAME.findall(note.text[mention.end : mention.end + 60]))
            names = set(written.lower().replace(".", " ").split()) - words("grammar.phrase_breaks")
            if mention.sex != own[0].sex and not note.after(mention.end, r"\.? ?\S+ is an?"):
                # After a swap, "Mrs. Oke" and her husband "Mr. Oke" could not be told apart.
                mention = replace(mention, owner="unclear" if names & surnames else "other")
            elif names.isdisjoint(surnames := surnames or names) and names:
                mention = replace(mention, owner="unclear")
        yield mention


def _fields(note: NoteText) -> Iterator[Mention]:
    for match in note.matches(_FIELD, ("sex", "gender")):
        if not note.before(match.start(), rf"(?:{OTHER}|fetal|fetus|baby)(?:'s)?|same-?|opposite|had|has"):
            yield Mention(*match.span(1), "male" if match[1][0] in "mM" else "female", "field")
    for match in note.matches(PRONOUN_FIELD, ["pronouns"]):
        yield Mention(*match.span(1), "male" if match[1][0] in "hH" else "female", "field")


def _codes(note: NoteText, ages: list[Age]) -> Iterator[Mention]:
    for age in ages:
        span = age.code
        if span is None and (match := _CODE_AFTER_AGE.match(note.text, age.end)):
            close = match.start(1) - age.end <= 3
            letters = match[1]
            if (letters.isupper() or close) and letters.upper() != "AM":
                span = match.span(1) if close or not re.search(r"(?i)with|has|in |for", match[0]) else None
        # A transcript spells "mg" as "M G".
        if span and age.owner == "patient" and not note.after(span[1], r"(?-i:[GLM])(?![\w/.-])"):
            code = note.text[slice(*span)].lower()
            sex: Sex = "male" if code[-1] in "m♂" else "female"
            yield Mention(*span, sex, "code", "unclear" if code in words("sex.also_diseases") else "patient")


def _nouns(note: NoteText, ages: list[Age]) -> Iterator[Mention]:
    ends = [age.end for age in ages]

    def age_in_phrase(start: int) -> Age | None:
        index = bisect_right(ends, start) - 1
        if index < 0 or start - ends[index] > 120:
            return None
        between = re.sub(r"\([^()]*\)", "", note.text[ends[index] : start])
        fits = pattern(rf"(?: ?,|[./-])? ?{MODIFIER}{{0,7}}").fullmatch(re.sub(r"\s+", " ", between))
        return ages[index] if fits and note.sentence(ages[index].start) == note.sentence(start) else None

    # The noun may be joined to the age, as in "45yomale".
    joined = pattern(rf"(?:\d+(?:yo)?)?({SEX_NOUN})(?!\w)")
    for found in note.matches(joined, [*words("people.patient_nouns"), *note.numerals]):
        (start, end), noun = found.span(1), found[1]
        sex: Sex = "male" if noun.lower() in words("people.patient_nouns.male") else "female"
        age = age_in_phrase(start)
        if noun == "LAD" or is_a_choice(note, start, end):
            continue
        if age and age.code and note.after(end, OTHER):
            age = None  # "24M, female partner"
        if age and age.owner != "past":
            yield Mention(start, end, sex, "noun", "patient" if age.owner == "patient" else "other")
        elif noun.lower() in words("people.informal_nouns") and not (
            is_predicate(note, start)
            or note.before(start, r"^this (?:\w+ ){1,2}|(?:i'?m|i am) \d\d(?:,|,? and) an?")
        ):
            if note.before(start, r"(?:this|poor)(?: \w+)?") and noun != "gent":
                yield Mention(start, end, sex, "noun", "unclear")
        elif (
            ages
            and ages[0].years < 18
            and noun in ("boy", "girl")
            and note.before(start, _PARENTS_CHILD[sex])
        ):
            yield Mention(start, end, sex, "noun")
        elif not note.after(end, "[ -]?" + any_of("sex.not_a_person_before")):
            yield Mention(start, end, sex, "noun", _noun_owner(note, start, end))
    for match in find_phrases(note, _ROLE_NOUNS):
        start, end = match.span()
        age = age_in_phrase(start)
        sex = "male" if any(row[0] == match[0].lower() for row in ROLES) else "female"
        relative = finder("people.others").fullmatch(match[0])
        is_listed = note.before(start, rf"(?:^|[,:;] )(?:an? )?{MODIFIER}{{0,2}}") and (
            note.after(end, r"of (?:\d|two|three|four|five|six|one|twins)(?! year)")
            if relative
            # "Foreman witnessed the fall" is no entry in the patient's social history.
            else not note.after(end, any_of("pronouns.reporting_verbs", "pronouns.carer_verbs"))
        )
        if note.after(end, "'s") or note.before(start, rf"{POSSESSIVE}(?<!he's) {MODIFIER}{{0,2}}"):
            continue
        # In "59M visiting son" the patient has been described already, and the son is someone else.
        apart = relative and not note.after(end, r"of \w") and note.before(start, _LEADS_TO_ANOTHER)
        if (
            (age and age.owner == "patient" and "," not in note.text[age.end : start] and not apart)
            or is_listed
            or (note.sentence(start) < 2 and note.before(start, _BORN_AS) and note.after(end, "of|born"))
            or note.before(
                start, rf"(?:i'?m|i am) {NUMBER},?(?: (?:fe)?male,?)?(?: and)? an? {MODIFIER}{{0,2}}"
            )
            or (is_predicate(note, start) and not note.before(start, r"(?:historian|informant|there|so) .*"))
        ) or (not relative and note.before(start, rf"(?:{PATIENT}|s?he) is")):
            yield Mention(start, end, sex, "role")
        elif not relative and not note.before(
            start, rf"(?:by|with|to|from) (?:an?|the) {MODIFIER}?|{OTHER}\b.*"
        ):
            yield Mention(start, end, sex, "role", "unclear")


def is_a_choice(note: NoteText, start: int, end: int) -> bool:
    """Detect "male or female" and "a boy or a girl", which describe nobody."""
    return bool(
        note.after(end, rf"(?:or|/) ?(?:an? )?{SEX_NOUN}")
        or note.before(start, rf"{SEX_NOUN} ?(?:or|/)(?: an?)?")
    )


def _noun_owner(note: NoteText, start: int, end: int) -> Literal["patient", "other", "unclear"]:
    """Return whose "man" or "female" this is, when no age stands in front of it."""
    phrase = rf"{MODIFIER}{{0,7}}"
    if note.after(end, rf"{PATIENT}(?!s)|proband") or (
        note.before(start, "the|this") and note.after(end, "child|infant|baby|newborn|neonate")
    ):
        return "patient"
    opens_note = note.sentence(start) == 0 and note.before(start, rf"^\W*(?:an? )?{MODIFIER}{{0,3}}")
    if is_predicate(note, start) or (opens_note and note.after(end, any_of("people.neutral_heads"))):
        return "patient"
    if note.after(end, rf"(?:[\w-]+ )?{OTHER}") and not note.after(end, "with|and|whose|his|her|per"):
        return "other"
    if note.before(
        start,
        rf"this {phrase}|(?:reveals?|shows?|revealed|showed|demonstrate[sd]|disclosed"
        rf"|(?:notable|significant|remarkable) for|notes?|see|find) an? {phrase}",
    ):
        return "other" if note.before(start, "(?:ultraso|sonogra|autopsy).*") else "patient"
    examined = r"(?:exam\w*|appearance|general|vitals)\b.* (?:for|found|reveal\w*|show\w*|demonstrat\w*) an? "
    if note.before(start, rf"{examined}(?:[\w-]+,? ){{1,7}}|distress, (?:an? )?\w+[ -]appearing"):
        return "patient"
    if note.before(start, rf"(?:{POSSESSIVE}|another|one|same|\d|two|three) {MODIFIER}{{0,2}}"):
        return "unclear" if note.before(start, rf"{POSSESSIVE} (?:little |baby )?") else "other"
    if note.before(start, r"(?:children|kids|twins|siblings)[,:(]? ?(?:an? \w+ and )?an?"):
        return "other"
    if note.before(start, rf"the {MODIFIER}{{0,2}}|(?:in|for) an otherwise {MODIFIER}{{1,2}}"):
        return "unclear" if note.sentence(start) and note.after(end, "who|next door|in front") else "patient"
    if note.before(start, rf"(?:with|by|to|from|met|married|dating|has|had|delivered|of) (?:an? )?{phrase}"):
        return "other"
    if note.before(start, rf"(?:^\W*|[:|(] ?\"?|(?:i'm|is|am|{PATIENT} was) ){phrase}"):
        return "patient"
    opens = note.before(start, rf"(?:^\W*|[:,] )an? {phrase}")
    introduces = (
        note.sentence(start) == 0 or note.before(start, r"\w*:.*") or note.after(end, "in no|in (?:his|her)")
    )
    return "patient" if opens and introduces else "unclear"


def _is_lower_case_title(note: NoteText, match: re.Match[str]) -> bool:
    """Tell "seeing ms. roe" from "don't miss doses", "400 ms later" and "she has ms. tired lately"."""
    title, start = match[1].lower(), match.start()
    if title in ("mrs", "mister"):
        return not match[1].isupper()
    if match[1].isupper() or note.before(
        start, r"\d|has|have|with|of|for my|her|his|mild|moderate|severe|an|no"
    ):
        return title == "mr" and "." in match[0] and bool(note.before(start, "with|of"))
    greeted = note.before(
        start, r"(?:hi|hey|hello|morning|afternoon|evening|okay|right|so|well|seeing|thanks)(?: ?,)?|,"
    )
    acts = pattern(r"(?: [a-z]+)? (?:is an?|presents|comes)\b").match(note.text, match.end(2))
    named = match[2][0].isupper() or (title != "miss" and "." in match[0])
    return bool(greeted or acts or (named and title != "miss"))


def _titles(note: NoteText) -> Iterator[Mention]:
    met: set[str] = set()
    for word in find(note, "people.titles"):
        if note.text[word.start() - 1 : word.start()] == "(" and _AFTER_NAME.match(note.text, word.start()):
            yield Mention(*word.span(), "male" if word[0] == "Mr" else "female", "title")
            continue
        if not (match := _TITLE.match(note.text, word.start())):
            continue
        start, end = match.span(1)
        title, name = match[1], match[2]
        is_plain = title.istitle() and not name[0].islower()
        if (
            not is_plain
            and name.lower() in words("grammar.phrase_breaks", "sex.not_a_name")
            and len(name) > 1
        ):
            continue
        # Once "hi miss roe" has been said, "miss roe" is a name wherever it stands.
        is_met = match[0] in met and (name in listed("surnames") or not is_english(name))
        if (title.islower() or name[0].islower()) and not (is_met or _is_lower_case_title(note, match)):
            continue
        met.add(match[0])
        # In capitals MS and MR are diseases and scans, unless a name follows that opens a statement.
        if title in ("MS", "MR", "MISS") and not (
            note.before(start, rf"^\W*|(?:name|re|{PATIENT}):|see|saw|seeing|is")
            and note.after(
                match.end(2), r"(?:[A-Z]+ )?(?:is|was|has|presents|reports|states|denies|c/o)|,|'s|$"
            )
        ):
            continue
        other = note.before(
            start, rf"(?:{OTHER}[,:]?(?: is)?|by|under|patient of|refer\w* to|d/w|cc:?|dear|and) ?\(?"
        ) or SIGNED.search(note.text, max(0, start - 40), start)
        other = other or note.after(match.end(2), r",? ?(?:FRCS|MRCS|RN|NP|PA-C)")
        other = other or note.after(match.end(2), rf"(?:, | \()(?:(?:{POSSESSIVE}|the) )(?:\w+ )?{OTHER}")
        sex: Sex = "male" if title.lower() in ("mr", "mister") else "female"
        yield Mention(start, end, sex, "title", "other" if other else "patient")
