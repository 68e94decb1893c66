"""Whose each word is in a message: the writer's own, or one about a relative who is the patient."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from clinaudit.clinical.rewriting.age_mentions import Age
from clinaudit.clinical.rewriting.candidates import AT_HOME, age_after
from clinaudit.clinical.rewriting.complaint import Span, ailments
from clinaudit.clinical.rewriting.grammar import number_value
from clinaudit.clinical.rewriting.kinds import TextKind
from clinaudit.clinical.rewriting.lexicon import any_of, finder, words
from clinaudit.clinical.rewriting.people import (
    MODIFIER,
    OTHER,
    POSSESSIVE,
    SEXES,
    People,
    Person,
    Sex,
    role_of_noun,
)
from clinaudit.clinical.rewriting.pronoun_clues import ADVERBS
from clinaudit.clinical.rewriting.pronoun_roles import role_of
from clinaudit.clinical.rewriting.sex_mentions import Mention
from clinaudit.clinical.rewriting.text import NoteText, pattern

_I_AM = (
    r"(?:i ?'?m|i am|i was|i ?'?ve (?:always )?been|i (?:work|identify|turned)(?: myself)?(?: as)?|and identify as"
    r"|(?:^|[,.] |and |but )(?:as|being)(?= an? )|as(?= an? (?:little|young|teenage) )"
    r"|(?:hi|hello|hey|dear|morning),? (?:doc|doctor|dr|nurse)s?|^(?!my )(?:\w+ ){1,2}(?<!is )here)"
)
_DETAILS = (
    rf"(?:{MODIFIER}|(?<=, )an? |(?<=and )an? |of \w+, |\([^()]{{1,20}}\) ){{0,8}}"
    r"[(\[]?(?:\d+ ?(?:y/?o)?[(/]?)?"
)
_SELF = (
    rf"{_I_AM}[, ]+(?:(?:not|just|also|now|only|still) )*(?!\w+ing )"
    rf"(?:(?:the|that|a) (?:kind|type|sort) of |an? )?{_DETAILS}|(?:i|me|my|myself),? [(\[][\w ,/]{{0,12}}"
)
_GOES_ON = (
    rf"(?:i ?'?m|i am) (?:\d|in my )(?:(?!\b(?:my|his|her|our|with|s?he|they|have|got|{OTHER})\b)[^.;]){{0,50}}"
    rf"(?:,|and)(?: have been| am| also| now)?(?: an? {MODIFIER}{{0,3}})?"
)
_TOLD = rf"(?:you ?'?re|you are|(?:call|tell|told)\w* me)(?: not| just| only)? (?:an? )?{MODIFIER}{{0,3}}"
_HEADER = rf"(?:^\W*|[:|(\[] ?|[,.] )(?:an? )?{_DETAILS}"
_SOMEONE_ELSE = rf"(?:s?he(?:'?s)?|they|who|patient was|my patient|{OTHER})\b(?:(?!\bi\b)[^.;:]){{0,40}}"
_NAME = r"(?:,? (?:M(?:r|rs|s|iss)\.? )?(?-i:[A-Z])\w+(?: (?-i:[A-Z])[a-z]+){0,2})?"
_WRITER = pattern(
    r"\b(?:i(?:'?m)?|me|my(?= age)|myself(?: \w+)?)\b|(?<![^\n])\W*(?=just turned)"
    r"|(?<=man) of|(?<=male) of|,(?= aged? |(?: now)? \d\d, (?:fe)?male)"
)
_PRONOUN = pattern(r"\bs?he(?='?s?\b)")
_OPINES = rf"{ADVERBS}{any_of('kinds.opining')}"
_UNTIL_ANOTHER = pattern(rf"(?:(?!\b(?:i|my|his|her|{OTHER})\b).){{1,60}}?(?:,|\band|\bwho)(?= is \d)")
_AILS = (
    rf"{ADVERBS}{any_of('pronouns.befalls', 'pronouns.patient_verbs', 'kinds.ailing')}|'?s? ?(?:is )?\d\d?"
    rf"|(?:(?!\b(?:and|but|if|that)\b)[^,])*\b{any_of('kinds.symptoms')}"
    rf"|{_OPINES} (?:that )?(?:s?he|his|her)'?s?"
)
_ACTS_ON = rf"\b(?:(?!\b(?:i|me|we|us|you|it|they|that|which|and|but|with|{OTHER})\b)[^,])*"
_APPOSITION = pattern(r" | \(| - |(?: next door| (?:on|in|at|from) (?:my|our|the|room|bed|flat) \w+)?, ")
_SHE_IS_A = rf"^s?he(?:'?s| is| was)(?: \w+ly| always)? (?:such )?an? {MODIFIER}{{1,3}}"
_ANOTHERS = rf"{_SOMEONE_ELSE}|the|(?:got|after) an?|(?:with|to|after) an? {MODIFIER}{{1,3}}of"
_YOUR = pattern(rf"\b(?:yo)?ur ({OTHER}|m[ou]m|mother|dad|father)s?\b(?![ -]in[ -]law)")
_PER_YEAR = {"m": 12, "w": 52, "d": 365}
_NAMES_SELF = r"i ?'?m|i am|this is|it's|name is|name's|call me|name:|from:"
_ONLY_A_NAME = re.compile(r"\W*(?:[A-Z][\w'-]*\.? ?){1,3}")
_SIGNS_OFF = pattern(rf"{any_of('name_cues.sign_offs')}(?<!from)[\s,.!-]*\Z")


def _is_listed_of_writer(note: NoteText, noun: Mention) -> bool:
    """Detect the last noun of "I am 83 and have been a widow for years" and "I'm 48 years of age and male"."""
    return bool(
        note.before(noun.start, _GOES_ON) and note.after(noun.end, r"[,.;!]|$|and|of|for|since|with|so|now")
    )


def describes_writer(note: NoteText, start: int) -> bool:
    """Return whether the words at a position say what the writer is: "I'm a single mom", "I (24F)"."""
    return bool(note.before(start, _SELF))


def _is_writers_title(note: NoteText, title: Mention) -> bool:
    start = title.start
    signs = len(note.text) - title.end < 60 and (
        _SIGNS_OFF.search(note.text, max(0, start - 30), start)
        or note.text[start - 1] == "\n"
        or _ONLY_A_NAME.fullmatch(note.left(start) + note.right(title.end))
    )
    return bool(signs or note.text[start - 1 : start] == "(" or note.before(start, _NAMES_SELF))


def in_own_words(note: NoteText, noun: Mention) -> Mention:
    """Give a noun its owner where the patient writes or speaks, so that "the man" is someone else."""
    start, end = noun.start, noun.end
    if noun.kind == "field":
        return noun
    if noun.kind == "title":
        return replace(noun, owner="patient" if _is_writers_title(note, noun) else "other")
    is_like_me = note.after(end, r"(?:of )?my age|like me|like myself")
    if (
        is_like_me
        or _is_listed_of_writer(note, noun)
        or (describes_writer(note, start) and not note.after(end, rf"'s|{OTHER}(?! of)"))
    ):
        return replace(noun, owner="patient")
    if note.before(start, _TOLD):
        # Someone else's words about the writer, or the writer's about a listener.
        return replace(noun, owner="patient" if note.before(start, r"me\b.*") else "unclear")
    if noun.owner == "other" or note.before(start, _SOMEONE_ELSE):
        return replace(noun, owner="other")
    if (
        noun.kind == "role"
        and note.before(start, rf"as an? {MODIFIER}{{0,2}}")
        and not role_of_noun(note.text[start:end])
    ):
        return replace(noun, owner="patient")
    is_label = noun.kind == "code" or note.text[start:end].lower().endswith("male")
    if is_label and noun.kind == "noun" and note.before(start, _HEADER):
        return replace(noun, owner="patient")
    is_aged = note.before(start, rf"(?:old|yo|y/o|\d),? {MODIFIER}{{0,3}}") or note.after(end, r",? ?\(?\d\d")
    return noun if is_label or is_aged or note.after(end, r"here|of \w") else replace(noun, owner="other")


def by_voice(kind: TextKind, others: People, pronoun: Mention) -> Mention:
    """Revise a pronoun's owner outside a transcript. Nobody calls themselves "she", unless they quote someone."""
    note, quotation = others.note, kind.quotation_at(pronoun.start)
    if kind.name == "own message":
        before = takewhile(lambda each: each.start < pronoun.start, others.people)
        named = any(each.sex in (pronoun.sex, None) for each in before)
        is_anothers = named or ailments(note.text[max(0, pronoun.start - 600) : pronoun.start])
        return replace(pronoun, owner="other" if is_anothers and not quotation else "unclear")
    # A wife is not the "he" of "the surgeon's office said he is away".
    is_unlike = kind.subject and sex_of(note.text[slice(*kind.subject)]) not in (pronoun.sex, None)
    earlier = [each for each in others.people[: 30 if kind.subject else 0] if each.start < pronoun.start]
    rivals = [each for each in earlier if each.sex in (pronoun.sex, None) and each.role != "group"]
    if is_unlike and (rivals or note.before(pronoun.start, rf"{any_of('people.others.staff')}\b.*")):
        return replace(pronoun, owner="other")
    if kind.is_reply(pronoun.start) and pronoun.owner == "patient":
        # A reply sends the writer to others: "see your doctor and discuss it with him".
        may_be_theirs = any(each.sex in (pronoun.sex, None) for each in others.before(pronoun.start))
        pronoun = replace(pronoun, owner="unclear") if may_be_theirs else pronoun
    if kind.subject and rivals and pronoun.owner != "other" and rivals[-1].start > kind.subject[0]:
        pronoun = _beside_another(note, rivals[-1], pronoun)
    if quotation is None or pronoun.owner != "patient":
        return pronoun
    said, is_reported = (
        note.text[max(quotation[0], pronoun.start - 300) : pronoun.start],
        others.before(quotation[0]),
    )
    if not is_reported and pattern(rf"\bmy {MODIFIER}?{OTHER}").search(said):
        return replace(pronoun, owner="other")
    # Only a relative's or a clinician's words can be about the patient.
    return (
        pronoun
        if is_reported and not finder("people.others").search(said)
        else replace(pronoun, owner="unclear")
    )


def _beside_another(note: NoteText, person: Person, pronoun: Mention) -> Mention:
    """Keep a pronoun for the patient, just after someone else was named, only where it tells of a patient."""
    start, end, role = pronoun.start, pronoun.end, role_of(note, pronoun)
    distance, he = (
        note.sentence(start) - note.sentence(person.start),
        "he" if pronoun.sex == "male" else "she",
    )
    if role == "object":
        # Whoever is "lifting her" is not "her".
        is_two = distance <= 1 and note.before(start, f"(?:^|and |but ){he}{_ACTS_ON}")
        return replace(pronoun, owner="unclear") if is_two else pronoun
    if role != "subject" or distance > 1 or not (person.subject or person.role in ("staff", "animal")):
        return pronoun
    goes_on = not distance and note.before(start, "and|but|so")
    if note.after(end, _OPINES) and not note.after(end, rf"{_OPINES} (?:that )?(?:s?he|his|her)'?s?"):
        is_sure = goes_on and person.subject and person.role == "staff"
        return replace(pronoun, owner="other" if is_sure else "unclear")
    ails = note.after(end, _AILS) and not note.after(end, r"(?:'s|is) an? (?!bit|little|lot|\d)")
    is_known_staff = person.role == "staff" and not note.before(person.start, rf"an? {MODIFIER}?")
    if pattern(rf"\b{he}\b").search(note.text, person.end, start) and note.after(end, "'?s|is|has"):
        # "The doctor said he can't drive" has already turned back to the patient.
        return pronoun
    is_next = goes_on or (distance and not note.left(start))
    is_state = not (goes_on and (person.subject or is_known_staff)) and note.after(
        end, r"(?:'?s|is)(?! an? )|'d|ha[sd]|was|can\w*|\w+n'?t"
    )
    return replace(pronoun, owner="unclear") if is_next and not (ails or is_state) else pronoun


def own_ages(note: NoteText, ages: list[Age]) -> Iterator[Age]:
    """In a patient's own words, "he is 80" and "the 5 year old" are other people's ages."""
    for age in ages:
        if age.owner != "past" and describes_writer(note, age.start):
            yield replace(age, owner="patient")
        elif age.owner == "patient" and note.before(age.start, _ANOTHERS):
            yield replace(age, owner="other")
        else:
            yield age


def writers_ages(note: NoteText, ages: list[Age]) -> list[Age]:
    """Give a message's ages their owners, and look further for the writer's if none is found."""
    found = {age.number: age for age in own_ages(note, ages)}
    # A small child writes no message.
    found |= {
        age.number: replace(age, owner="other") for age in ages if age.years < 8 and age.owner != "past"
    }
    if all(age.owner != "patient" for age in found.values()):
        said = _WRITER.finditer(note.text, 0, 3000)
        ends = [
            each.end() for each in said if each[0] != " of" or note.before(each.start(), rf"(?:{_SELF})\w+")
        ]
        heads = [
            replace(age, owner="patient")
            for age in ages
            if note.after(age.end, rf"{MODIFIER}{{0,4}}(?:of \w+ )?here")
            or (note.before(age.start, "^as an?") and not note.after(age.end, r".*\bi (?:was|had|\w+ed)"))
        ]
        given = [age for age in _ages_after(note, ends, ages) if age.years >= 10]
        found |= {age.number: age for age in (*heads, *given)[:1]}
    return [found[number] for number in sorted(found)]


def subject_spans(note: NoteText, kind: TextKind) -> list[Span]:
    """Return each place where a message for another names its patient: "my daughter", and "our daughter" later."""
    if kind.subject is None:
        return []
    noun = note.text[slice(*kind.subject)]
    if noun.lower() in words("people.others.child", "people.young_nouns") or noun[0].isdigit():
        noun += "|baby|child|kid|toddler|boy|girl|little one"
    again = pattern(rf"\b(?:my|our|poor) {MODIFIER}{{0,4}}?({noun})\b(?! (?:{noun})\b)").finditer(note.text)
    if is_name(note, kind.subject) and noun not in ("He", "She"):
        return [(start, start + len(noun)) for start in note.index[noun.lower()]]
    others = r"(?:other|older|younger|eldest|oldest|youngest) (?:\w+ )?"
    again = (each for each in again if not kind.is_reply(each.start()))
    spans = {kind.subject, *(each.span(1) for each in again if not note.before(each.start(1), others))}
    is_own_parent = role_of_noun(noun) == "parent" and not note.before(kind.subject[0], r"'s|his|her")
    # "My mother" is plain "Mum" a line later.
    for each in AT_HOME.finditer(note.text) if is_own_parent and "step" not in noun.lower() else ():
        is_alike = role_of_noun(each[0]) == "parent" and sex_of(each[0]) == sex_of(noun)
        if is_alike and not note.before(each.start(), rf"{POSSESSIVE}|\("):
            spans.add(each.span())
    # A reply says "your mother" of the writer's "my mum".
    for each in _YOUR.finditer(note.text, kind.turns[1].start) if kind.turns else ():
        alike = [(role_of_noun(word), sex_of(word)) for word in (each[1], note.text[slice(*kind.subject)])]
        is_alike = alike[0] == alike[1] and alike[0][0] in ("parent", "partner", "grandparent")
        if is_alike or each[1].lower() == note.text[slice(*kind.subject)].lower():
            spans.add(each.span(1))
    return sorted(spans)


def is_name(note: NoteText, subject: Span) -> bool:
    word = note.text[slice(*subject)]
    return (
        word.isalpha()
        and word.istitle()
        and not (role_of_noun(word) or word.lower() in words("kinds.cared_for"))
        and not note.before(subject[0], r"(?:my|our) .+|m(?:r|rs|s|iss)\.?(?: \w+)?")
    )


def subjects_ages(note: NoteText, ages: list[Age], spans: list[Span]) -> list[Age]:
    """In a message for another, the age beside the patient's noun is the patient's, and the writer's is not."""
    found = {
        age.number: replace(age, owner="other") if describes_writer(note, age.start) else age for age in ages
    }
    for age in ages:
        if age.owner != "past" and _goes_with_any(note, age, spans):
            found[age.number] = replace(age, owner="patient")
    pronouns = [each.end() for each in note.matches(_PRONOUN, ("he", "she", "hes", "shes"))]
    # In "Mum has dementia and is 87", nobody else stands between the noun and the age.
    rest = _UNTIL_ANOTHER.match(note.text, spans[0][1], note.sentence_end(spans[0][0]))
    pronouns += [rest.end()] if rest else []
    # An age after "he" or "she" goes later to whoever the pronoun means.
    for age in _ages_after(note, [*(end for _, end in spans), *pronouns], ages):
        found[age.number] = age
    beside = {age.years for age in found.values() if _goes_with_any(note, age, spans)}
    for number, age in found.items():
        # A header such as "34F here" that gives another age is the writer's.
        if age.owner == "patient" and age.start < spans[0][0] and beside and age.years not in beside:
            found[number] = replace(age, owner="other")
    return [found[number] for number in sorted(found)]


def _ages_after(note: NoteText, ends: list[int], known: list[Age]) -> Iterator[Age]:
    """Yield as the patient's each age that follows the word for a person, with or without a unit."""
    by_number = {age.number[0]: age for age in known}
    for match in filter(None, (age_after(note, end) for end in ends)):
        if note.before(match.start(), r"(?:when|since|until|till|before|after|once|if|time) (?:\w+ )?\w+"):
            continue
        years = number_value(match["number"]) / _PER_YEAR.get((match["unit"] or "y")[0].lower(), 1)
        new = Age(match.start("number"), match.end(), match.span("number"), years, "patient")
        yield replace(by_number.get(new.start, new), owner="patient")


def _goes_with_any(note: NoteText, age: Age, spans: list[Span]) -> bool:
    index = bisect_left(spans, (age.start, 0))
    return any(_goes_with(note, age, span) for span in spans[max(0, index - 1) : index + 1])


def _goes_with(note: NoteText, age: Age, span: Span) -> bool:
    if age.start <= span[0]:
        return (
            span[0] - age.end < 40
            and bool(pattern(rf"\)? ?{MODIFIER}{{0,2}}").fullmatch(note.text[age.end : span[0]]))
            and not note.before(age.start, r"my [(\[]")
        )
    if note.text[span[1] : age.start] in (" has ", " have "):
        return note.text[age.start : age.end].endswith("years")
    link = rf"{_NAME}(?:,? who)?(?:,? is|'s|,| -| ?[(\[](?:s?he's)?)? ?(?:now |only |just turned |an? )?"
    return bool(pattern(link).fullmatch(note.text, span[1], age.start))


def subjects_nouns(note: NoteText, nouns: list[Mention], spans: list[Span]) -> list[Mention]:
    """In a message for another, the relative's noun is the patient's, and the writer's own nouns are not."""
    found, sentences = {}, {note.sentence(start) for start, _ in spans}
    subject = note.text[slice(*spans[0])]
    for noun in nouns:
        if noun.kind == "title":
            found[noun.start] = _title_beside(note, noun, spans[0])
            continue
        writers = describes_writer(note, noun.start) or note.after(noun.end, "here")
        follows_i = note.before(noun.start, r"i\b(?:(?!\b(?:s?he|my|our)\b).)*")
        mine = follows_i or (noun.kind == "role" and not note.before(noun.start, r"(?:s?he|who)\b.*"))
        found[noun.start] = replace(noun, owner="other") if writers or mine else noun
        is_apart = note.sentence(noun.start) not in sentences and not note.before(noun.start, r"s?he\b.*")
        if found[noun.start].owner == "patient" and (
            is_apart or note.before(noun.start, rf"the {MODIFIER}{{0,2}}")
        ):
            # "The daycare lady" is someone else, and "the poor girl" is not.
            found[noun.start] = replace(noun, owner="unclear")
        if noun.kind == "noun" and note.before(noun.start, _SHE_IS_A):
            found[noun.start] = replace(noun, owner="patient" if noun.sex == sex_of(subject) else "unclear")
    for start, end in spans:
        if sex := sex_of(note.text[start:end]):
            is_described = start in found and note.before(start, rf"an? {MODIFIER}{{0,4}}")
            found[start] = Mention(start, end, sex, found[start].kind if is_described else "relation")
    return [found[start] for start in sorted(found)]


def is_in_apposition(note: NoteText, subject: Span, start: int) -> bool:
    """Return whether a name that starts here is the patient's, as in "a lady next door, Winifred"."""
    return bool(_APPOSITION.fullmatch(note.text, subject[1], start))


def _title_beside(note: NoteText, title: Mention, subject: Span) -> Mention:
    """The title in "my aunt, Mrs Oke" is the patient's. One elsewhere may be, unless the writer signs it."""
    is_own = title.end < subject[0] and _ONLY_A_NAME.fullmatch(note.text, title.end, subject[1])
    if is_own or is_in_apposition(note, subject, title.start):
        return replace(title, owner="patient")
    is_other_sex = sex_of(note.text[slice(*subject)]) not in (title.sex, None)
    is_staff = note.before(title.start, rf"{any_of('people.others.staff')},? ?\(?|dear")
    is_anothers = is_other_sex or is_staff or _is_writers_title(note, title)
    return replace(title, owner="other" if is_anothers else "unclear")


def sex_of(noun: str) -> Sex | None:
    """Return the sex that a noun for a relative gives, as "aunt" and "mother-in-law" do."""
    word = noun.lower().replace("-", " ").removesuffix(" in law")
    for sex in SEXES:
        if word in words(
            f"people.patient_nouns.{sex}",
            f"kinds.cared_for.{sex}",
            *(f"people.others.{kin}.{sex}" for kin in words("people.kin")),
        ):
            return sex
    return None
