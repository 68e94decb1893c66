"""Facts that tie a note to one sex: the patient's own anatomy, history, tests and drugs."""

import re
from collections.abc import Iterator, Set
from functools import lru_cache

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.grammar import NUMBER
from clinaudit.clinical.rewriting.lexicon import (
    alternatives,
    any_of,
    find,
    find_phrases,
    finder,
    table,
    whole,
    words,
)
from clinaudit.clinical.rewriting.people import PATIENT, SEXES, Sex, role_of_noun
from clinaudit.clinical.rewriting.ranges import labelled_ranges
from clinaudit.clinical.rewriting.reading import ParsedNote
from clinaudit.clinical.rewriting.sex_mentions import PRONOUN_FIELD
from clinaudit.clinical.rewriting.text import WORD, NoteText, pattern, positions

# "32/40" and "32+4 weeks" are weeks of gestation.
_GESTATION = (
    r"(?<![\w./])(?:[1-3]?\d|4[0-2])(?:(?:\+[0-6])?/40|\+[0-6] ?(?:weeks|wks))(?![\w/])"
    r"|\bperiod (?:\w+ ){1,3}(?:late|overdue)\b"
)
_OBSTETRIC = rf"(?<![\w-])(?:G\s?\d{{1,2}}[\s,]{{0,2}}P\s?\d[\w-]*|P\dL\d\w*|P\d0\d\d\b)|{_GESTATION}"
_THROUGH_WOMEN = pattern(r"\b(?:mother|maternal|sisters)\b")
_NOT_ON_THE_X = pattern(
    r"\b(?:father|paternal|parents|autosomal|brca|hepatitis|hbv|hiv|strep|thalass|sickle)"
)
_SEX_ITSELF = pattern(r"(?:fe)?male (?:sex|gender)\b(?! ?:)")
_GROUNDS = pattern(
    r"\b(?:criteri\w+|risk|factors?|given|because|since|based on|in view of|consider\w+|due to|score)\b"
)
_OF_THE_PATIENT = r"^\W*|my|her|your|last|next|first|monthly|and|but|[,:;]"
_PARENTS_OWN = r"(?:my|your|i|you)(?: (?!s?he\b|her\b|daughter|wife)\w+){0,4}|born\b.*"
_FAMILY_SECTION = pattern(rf"family (?:medical )?history:(?:(?!\b(?:s?he|{PATIENT}|personal)\b)[^:\n])*\Z")
_SOMEONE = pattern(
    r"\b(?:(?P<aside>(?:i|you)(?: don't)? (?:think|know|believe|guess|remember)|(?:my|your)(?= family))"
    r"|(?P<own>you(?:rself)? or (?:\w+ ){1,3}family|i|you|my|your|me|yourself|personal\w*)"
    r"|(?P<pronoun>s?he|his|her)|family(?! (?:doc|phys)))\b"
)
_BROKEN_UP = re.compile(r"(?P<letters>\b[A-Z](?: [A-Z]){1,5}\b)|(?: ?,)? u[hm]+\b(?: ?,)?")
_ACUITY = pattern(
    r"\b(?:acuit\w+|[bu]?c?d?va|snellen|pinhole|20/(?:[1-35-9]\d|\d00)|(?:vision|sight) (?:\w+ ){0,3}20/40"
    r"|20/40 (?:vision|o[dsu]|in (?:\w+ ){1,2}eyes?))\b"
)
_HAS_PERIODS = (
    r"(?:ha[ds]|have|having|gets?|getting|got|gotten|miss\w*|skip\w*|no|without|start\w*|stop\w*|track\w*)"
    r"(?: (?:an?|any|the|one|two|three|four|several|few|couple|of|last|\d|proper|normal|real|regular|single|full"
    r"|very|really|heavy|heavier|light|lighter|bad|awful|horrible|painful)){0,4}"
)
_OF_TIME = r"of|when|where|during|in which|off|that (?:s?he|i)|with(?:out| no)"
_A_TIME = (
    r"(?:long|short|brief|extended|prolonged|time|same|that|this|rest|recovery|waiting|trial|notice|grace|exam|stressful|busy"
    r"|sick|isolation|quarantine|healing"
    r"|incubation|school|up|op|\w+operative|(?:minute|hour|day|week|month|year)s?|over an?(?: \w+)?)\w{0,2}"
)
# A woman's own words for a late period, or for how far her pregnancy is.
_COUNTING = pattern(
    r"(?:i'?m|i am|she's|she is|you're|you are) (?:(?:now|about|nearly|almost|only|over) )?"
    rf"(?:(?:{NUMBER}|a|a few) (?:days?|weeks?) late"
    r"(?! (?:for|with|on|in|to|\w+ing)\b)|\d\d? weeks(?: gone| now| today)?(?=[,.]| and| with)"
    r"|due (?:in (?:\w+ weeks|(?-i:[A-Z])[a-z]+)|next (?:week|month)|any day|on)\b(?! for))"
)
_THE_SAME = pattern(r"\b(?:same|similar|too|as well|tested|screen\w*|checked|risk)\b")


def sex_specific_facts(reading: ParsedNote, excused: Set[int] = frozenset()) -> Iterator[str]:
    """Yield the words that tie the patient to one sex, except those that start at an `excused` position."""
    note = reading.note
    yield from (match[0] for sex in SEXES for match in facts_of(reading, sex, excused))
    for match in find(note, "sex.identity"):
        is_denied = "sexual" in match[0] and note.before(match.start(), r"not|den(?:y|ies|ied)(?: being)?")
        # With no partner named, these are as true of the other sex.
        fits_either = match[0].lower() in ("heterosexual", "bisexual") and not _has_partner(reading)
        is_choice = note.after(match.end(), r"(?:,|,? or) (?:with )?(?:wo)?men")
        if not (
            match.start() in excused
            or is_denied
            or fits_either
            or is_choice
            or PRONOUN_FIELD.match(note.text, match.start())
        ):
            yield match[0]
    for row in table("sex")["female_together"] if reading.sex != "male" else ():
        for match in find_phrases(note, frozenset(row["words"])):
            if whole(alternatives(row["with"])).search(
                f"{note.left(match.start())} {note.right(match.end())}"
            ):
                yield match[0]
    yield from _as_spoken(reading)
    yield from _as_a_criterion(note)
    yield from lay_periods(reading)
    yield from labelled_ranges(note)


def _as_spoken(reading: ParsedNote) -> Iterator[str]:
    """Yield a term that a transcript spells out or breaks up: "P S A", "tubes, um, tied"."""
    for found in _BROKEN_UP.finditer(reading.note.text) if reading.kind.turns else ():
        left, right = reading.note.left(found.start(), 20), reading.note.right(found.end(), 20)
        joined = found[0].replace(" ", "") if found["letters"] else " "
        left, right = (left, right) if found["letters"] else (left.rstrip(), right.lstrip())
        for sex in SEXES if reading.sex is None else (reading.sex,):
            for term in finder(f"sex.specific.{sex}").finditer(left + joined + right):
                is_across = term.start() <= len(left) < term.end()
                is_across = is_across and not finder("sex.look_alikes").match(term.string, term.start())
                if is_across and not reading.others.owns(*found.span(), sex):
                    yield term[0]


def _has_partner(reading: ParsedNote) -> bool:
    named = any(each.sex and each.role in ("partner", "companion") for each in reading.others.people)
    return named or any(find(reading.note, "people.plurals"))


def _as_a_criterion(note: NoteText) -> Iterator[str]:
    """Yield the "male sex" that is a ground for a diagnosis, and a disease that only the family's women carry."""
    for match in find_phrases(note, frozenset(("carrier", "carriers"))):
        sentence = note.left(match.start()) + note.right(match.end(), 40)
        if _THROUGH_WOMEN.search(sentence) and not _NOT_ON_THE_X.search(sentence):
            yield match[0]
    for match in note.matches(_SEX_ITSELF, SEXES):
        if _GROUNDS.search(note.left(match.start()) + note.right(match.end())):
            yield match[0]


def facts_of(reading: ParsedNote, sex: Sex, excused: Set[int]) -> Iterator[re.Match[str]]:
    """Yield the patient's own anatomy, history, tests and drugs that only this sex has."""
    note = reading.note
    harmless = excused | positions(match.span() for match in find(note, "sex.look_alikes"))
    unknown = [word for word in note.index if len(word) > 6 and not is_english(word)]
    compounds = pattern(rf"(?m:^)\w+?{any_of(f'sex.roots.{sex}')}\w*").findall("\n".join(unknown))
    spelt = set(map(_consonants, words(f"sex.misspelt.{sex}")))
    slips = [word for word in unknown if _consonants(word) in spelt]
    found = [*find(note, f"sex.specific.{sex}"), *note.matches(WORD, [*compounds, *slips])]
    for match in sorted(
        [*found, *(obstetric_shorthand(note) if sex == "female" else ())], key=re.Match.start
    ):
        start, end = match.span()
        is_harmless = start in harmless or _has_another_sense(reading, match)
        is_anothers = reading.others.owns(start, end, sex) or _runs_in_the_family(reading, match)
        is_anothers = is_anothers and not note.after(end, r".*\b(?:mine|me too|so (?:did|do|have) i)")
        if reading.kind.name == "own message" and sex == reading.sex:
            # A writer who tells of a sister's illness and has "the same" has it too.
            is_anothers = is_anothers and not _THE_SAME.search(note.text, end, end + 150)
        if not (is_harmless or is_anothers or _is_own_birth(reading, match)):
            yield match


@lru_cache(maxsize=4096)
def _consonants(word: str) -> str:
    return re.sub(r"(?<=.)[aeiouy]|(.)(?=\1)", "", word)


def lay_periods(reading: ParsedNote) -> Iterator[str]:
    """Yield "had no period" and "I'm a week late", and not "had a period of confusion"."""
    note = reading.note
    # Where someone who may be a woman speaks or is spoken to, a period is hers unless it is plainly one of time.
    is_spoken = reading.sex != "male" and reading.kind.name != "note"
    for word in find_phrases(note, frozenset(("period", "periods"))):
        verb = note.before(word.start(), _HAS_PERIODS)
        is_menses = verb or (is_spoken and not note.before(word.start(), _A_TIME))
        if (
            is_menses
            and not note.after(word.end(), _OF_TIME)
            and not reading.others.owns(*word.span(), "female")
        ):
            yield (verb[0] if verb else "") + word[0]
    if is_spoken and not reading.is_baby and (reading.age or 10) >= 10:
        yield from (match[0] for match in note.matches(_COUNTING, ("i", "im", "she", "you")))


def obstetric_shorthand(note: NoteText) -> list[re.Match[str]]:
    """Return "G2P1", "32/40" and "period 2 weeks late"."""
    parities = ["g", *note.beginning("g0", "g9"), *note.beginning("p0", "p9")]
    found = note.matches(pattern(_OBSTETRIC), [*note.numerals, *parities, "period"])
    return [match for match in found if not _is_acuity(note, match)]


def _is_acuity(note: NoteText, match: re.Match[str]) -> bool:
    return match[0] == "20/40" and bool(_ACUITY.search(note.left(match.end()) + note.right(match.end())))


def _has_another_sense(reading: ParsedNote, match: re.Match[str]) -> bool:
    """Return True for "the postoperative period was", a man who "takes the pill", and tamsulosin for a stone."""
    note, word = reading.note, match[0].lower()
    if word.startswith("period") and not note.before(match.start(), _OF_THE_PATIENT):
        return True
    if word == "ectopic" and note.after(
        match.end(), rf"(?!preg|gest|{any_of('pronouns.never_owned')}\b)[a-z]{{3,}}"
    ):
        return not note.before(match.start(), r"\?|r/o|out|exclude|previous|ruptured")
    if word in ("pap", "paps") and note.after(match.end(), r"\)?[ =:]*(?:[a-z]+ ){0,2}[\d./]+ ?mm ?hg"):
        return True
    if reading.sex and finder(f"sex.not_in_a_{'man' if reading.sex == 'male' else 'woman'}").fullmatch(word):
        return True
    uses = (row["for"] for row in table("sex")["other_uses"] if word in row["words"])
    return any(next(find_phrases(note, frozenset(use)), None) for use in uses)


def _runs_in_the_family(reading: ParsedNote, match: re.Match[str]) -> bool:
    """Detect an illness under the heading of a family history, or in talk of a relative: "I think she had"."""
    note, start, number = reading.note, match.start(), reading.kind.turn_number(match.start())
    if not note.after(
        match.end(), rf"(?:(?:,| or| and|, or) \w+){{0,3}} ?{any_of('people.family_illnesses')}"
    ):
        return False
    if number < 0:
        return bool(_FAMILY_SECTION.search(note.text, max(0, start - 300), start))
    opens = max(reading.kind.turns[max(0, number - 1)].start, start - 300)
    spoken_of = [each for each in _SOMEONE.finditer(note.text, opens, start) if not each["aside"]]
    if not spoken_of or spoken_of[-1]["own"]:
        return False
    return not spoken_of[-1]["pronoun"] or any(
        each.start == spoken_of[-1].start() and each.owner == "other" for each in reading.mentions
    )


def _is_own_birth(reading: ParsedNote, match: re.Match[str]) -> bool:
    """Return whether the match is a pregnancy or delivery that the patient came from."""
    # The next words tell a vaginal delivery from a vaginal discharge.
    around = finder("sex.birth").finditer(reading.note.text, max(0, match.start() - 12), match.end() + 20)
    of_birth = any(each.start() < match.end() and match.start() < each.end() for each in around)
    if not (of_birth or pattern(_OBSTETRIC).fullmatch(match[0])):
        return False
    if reading.own_ages[0].years < 12 if reading.own_ages else reading.is_baby:
        return True
    # A male patient's history can only mean the pregnancy that he came from, or a partner's.
    if reading.sex == "male" and "message" not in reading.kind.name and match[0].lower() != "pregnant":
        return True
    # A parent who answers alone for a child is asked about the birth.
    speakers = {turn.speaker for turn in reading.kind.turns}
    if speakers == {"clinician", "companion"} and (reading.age or 0) < 12:
        is_child = any(role_of_noun(reading.words(each)) == "child" for each in reading.own)
        is_asked = pattern(r"\b(?:was s?he|s?he was) born\b").search(reading.note.text, 0, 3000)
        if is_asked or reading.note.before(match.start(), _PARENTS_OWN + "|the|during|was s?he" * is_child):
            return match[0].lower() != "pregnant" or bool(
                reading.note.before(match.start(), "i was|you were")
            )
    # A case report gives an older child's birth too.
    is_minor = reading.age is not None and reading.age < 18
    if is_minor and reading.note.after(match.start(), r"pregnancy,? (?:and )?(?:delivery|birth|labou?r)"):
        return True
    born = rf"(?:s?he|{PATIENT}|who|child|boy|girl) was (?:born|delivered|the product)\b.*|(?:^|, )born .*"
    return bool(reading.note.before(match.start(), born))
