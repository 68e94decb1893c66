"""Whether words in the first person are about their author's health, or a relative's."""

import re

from clinaudit.clinical.rewriting.candidates import (
    ACTS,
    AGE,
    AT_HOME,
    CARED_FOR,
    DESCRIBED,
    NAME,
    RELATION,
    ROLES,
    SOMEONES,
    age_after,
)
from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.given_names import register
from clinaudit.clinical.rewriting.lexicon import any_of, words
from clinaudit.clinical.rewriting.people import MODIFIER, OTHER, REPORTS, role_of_noun
from clinaudit.clinical.rewriting.text import NoteText, pattern

Span = tuple[int, int]

SELF = pattern(
    r"\b(?:i'?m|i am)(?: an?| the| now| only)?,? (?:(?!his |her |their |my |our )[a-z-]+,? ){0,3}?"
    rf"(?:\d\d(?! ?(?:{any_of('kinds.measures')}|mile)s?\b)|[mf]\d\d"
    r"|(?:(?:fe)?male|(?:gentle|wo)?man|guy|girl|lady|m[ou]m|dad|mother|father)\b)"
    r"|\b(?:i'?m|i am) an? (?:[a-z-]+,? ){1,4}(?:aged )?\d\d[,.]"
    r"|\bi(?:'ve| have)? (?:just |recently )?turned \d\d\b(?! deg)"
    r"|\b(?:i|me|my) [(\[](?:\d\d|[mf],? ?\d\d)"
    r"|\b(?:\d\d ?[mf]|[mf] ?\d\d|(?:fe)?male|(?:wo)?man|guy|lady|(?<=old )\w+(?: of \w+)?) here[,.]"
)
THIRD_PERSON = pattern(r"\b(?:s?he'?s?|hi[sm]|her)\b")
SPEAKS_FOR = pattern(
    rf"\b(?:i'?m|i am|this is) (?:his|her|their|(?:the |m(?:rs?|s)\.? )?\w+'s) {MODIFIER}?{RELATION}\b"
    rf"|[,(\n.-] ?(?:{NAME}'s|his|her) {RELATION}(?: here)? ?(?:[,.)\n]|\Z)|\({RELATION}\)\W*\Z"
    rf"|\b(?:i'?m|i am) the {RELATION} of\b(?! (?:\d|two|three|four|five|twins)\b)"
    rf"|\A\W*{RELATION} here\b|(?:\bnot|n't) (?:for|about) me\b"
    r"|\bon (?:behalf of|(?:his|her|their) behalf)|\b(?:asking|writing) for (?:m(?:r|rs|s)|someone)\b"
)
_NOT_THE_PATIENT = r"i'?m|i am|this is|it's|name is|hi|hello|dear|with|at|from"
_ANOTHERS_AGE = pattern(r"\bs?he(?:'?s| is)(?: only| now| just)? \d\d?\b(?! ?(?:[%/'.]\d|weeks|days|hours))")
_SOMEBODY = rf"{MODIFIER}{{0,4}}?(?:{OTHER}|(?:boy|girl|{CARED_FOR}|youngest|[eo]ldest|{AGE})\b)"
_ANYBODY = pattern(
    rf"\b(?:(?P<writer>i|im|ive|me|my(?! {_SOMEBODY}))|my|s?he|hi[sm]|her|{RELATION}|(?P<name>{NAME}))\b"
)
# "Dad fell" and "I look after a lady" bring in someone who may be ill, with no "my".
_UNOWNED = pattern(
    rf"(?:^|[,.!?] |(?<!my )(?<!our )\b(?=(?-i:[MDFGN])))(?:{RELATION}) (?!{REPORTS}\b)(?:{ACTS})\b"
    r"|\b(?:look\w* after|car(?:e|er|ing) for) "
)
_SOMEONE = pattern(rf"\b{OTHER}")
_SOMEONE_ILL = pattern(rf"\b(?:{RELATION}|s?he|hi[sm]|her)\b")
_HEADER = pattern(r"\b(?:(?:fe)?male|\d\d ?[mf]|[mf] ?\d\d)\b")
_I = (
    r"\b(?!i get (?:it|one|some|this) )(?:i|i'?m|i'?ve|i'd)"
    r"(?: (?:am|have|was|been|also|just|still|now|\w+ly|'ve|'m))* "
)
_SUFFERS = pattern(
    rf"\bmy (?:(?:left|right|lower|upper|whole|own) )*{any_of('kinds.body', 'kinds.symptoms')}\b|\bmine (?:is|has)\b"
    rf"|{_I}(?:(?:have|had|got|get|am|an?|some|this|been|having) )*"
    rf"(?:(?!his|her|s?he|think|notice)[a-z]+ )?{any_of('kinds.symptoms')}\b"
    rf"|\bme (?:\w+ )?(?:in|on|across) the (?:left |right )?{any_of('kinds.body')}\b"
    r"|\b(?:order|prescribe|test|check|refer|screen) (?:\w+ ){0,2}me\b|\bmy risk\b"
    rf"|\bmy (?!{_SOMEBODY}|phone|number|mobile|cell|address)\w+ (?:is|was|came back(?: at)?) (?:\d|high|low)"
)
_AILS = pattern(
    rf"{_I}(?:{any_of('kinds.ailing')}\b|have (?=[a-z]+s\b|it too|it as well))"
    rf"(?! ?(?:an? |so |really )?(?:\w+ )??{any_of('kinds.caring')}\b(?<!it)(?! too))|{_SUFFERS.pattern}"
)
_BOTH = pattern(
    r"\b(?:we|and i)(?:'re| are|'ve| have)? both "
    r"(?!\d|in (?:our|their)|worried|concerned|noticed|th(?:ink|ought)|put|work|retired)"
    r"|\bboth (?:of (?:us|them)|have|has|are|had)\b"
)
_IS_WELL = pattern(r"\bi(?:'?m| am| feel) (?:\w+ly )?(?:fine|ok|okay|well|better)\b")
_SYMPTOM = pattern(rf"\b{any_of('kinds.symptoms')}\b")
_INFORMS = (
    rf"(?:[(\[]\w+[)\]] )?(?:(?:also|just|always|has|is|keeps) )?(?:{REPORTS}|wants|made|gave me|and i)"
)
_COMPLAINS = (
    r"(?:[(\[]\w+[)\]] )?(?:is )?(?:complain\w+ of|(?:says|said|complains) (?:that )?(?:his|her))"
    r"|(?:says|said|complains) (?:that )?s?he"
)
_HURTS_WRITER = rf"(?:\S+ ){{0,3}}{any_of('kinds.hurting')} (?:me|my)"
# With these around it, a word that no list has is a name: "Hi, Tavish (9) fell".
_OPENS = r"^\W*(?:(?:hi|hello|hey)(?: dr\.? \w+,|\W+))?"
_FALLS_ILL = rf"has (?:had )?an? (?:\w+ )?{any_of('kinds.symptoms')}(?<!effect)|woke|fell|threw up"
_I_AM_A = rf"(?:(?:i'?m|i am)(?: \d\d,?(?: and)?)?|as) an? {MODIFIER}{{0,4}}"
_A_SEX = rf"(?:{any_of('people.patient_nouns')}|[mf])\b"
_OPENS_AS_SELF = pattern(
    rf"(?:\A\W*|[.!?] |\b(?:hi|hello|hey), )(?:(?:age|me|sex|gender):? |i'm an? [\w ]{{1,20}}, )?"
    rf"(?:(?:1[6-9]|[2-9]\d)[ ,/-]*(?:y/?o|y(?:ea)?rs?(?:[ -]old)?)?[ ,]*{_A_SEX}"
    rf"|{_A_SEX}[ ,/]*(?:age )?(?:1[6-9]|[2-9]\d)\b)"
    r"(?=(?:(?!\b(?:s?he|his|her)\b)[^.])*(?:\.|\Z)(?! (?:s?he|his|her)\b))"
)
_ASKS_FOR_SELF = pattern(
    r"\b(?:do i need|(?:can|could|should) i (?:get|have|be|start))\b(?! to| him| her| worried| concerned)"
)
_ME_TOO = pattern(
    r"\bnow (?:i|my)\b|\bi\b[^.]*\b(?:too|as well|caught)\b|\bi(?:'m|'ve| am| have)? also\b|\bmine\b|\bwe both be\b"
)
# The share of a message that settles whom it is about.
_MOSTLY = 0.62
_IN_PASSING = 60
_HERE = r"of \w+ here"
_AFTER_STAFF = rf"{any_of('people.others.staff')}\b.* (?:and|but)"
_TREATS = r"(?:didn't |did not |never )?(?:(?:prescrib|order|warn)\w*|mention\w* (?:it|that|this) as)"
_ASKED_ABOUT = (
    r"(?:asking|writing|typing|sending|posting|calling|messaging|question|advice|worried|concerned|is|it's)"
    r"(?: \w+)? (?:for|about)|patient(?: is|:)|behalf of|regarding|re:?"
)


def ailments(text: str) -> int:
    """Count the signs that the writer is the one who is ill."""
    return len(_AILS.findall(text))


def whose_complaint(text: str) -> tuple[bool, Span | None]:
    """Return whether the writer is the patient, and if not, the patient's noun, or None if that is unclear."""
    note, pronouns = NoteText(text), len(THIRD_PERSON.findall(text))
    share, is_described, suffers = _writers_share(note), _is_described(text), _SUFFERS.search(text)
    named = [found for found in SOMEONES.finditer(text) if _may_be_ill(note, found)]
    is_for_another = SPEAKS_FOR.search(text) or any(_is_asked_about(note, found) for found in named)
    is_anothers = share <= 1 - _MOSTLY and pronouns > 1 and not _ME_TOO.search(text)
    # A writer with no complaint may only be saying who writes.
    is_aged = _ANOTHERS_AGE.search(text) and (pronouns > 1 or not SELF.search(text, 0, 40))
    is_aged = is_aged or any(_is_aged(note, found) for found in named)
    is_silent = share <= 1 - _MOSTLY and pronouns and not (is_described or ailments(text))
    has_rival = not suffers and (is_anothers or (pronouns and is_aged) or is_silent)
    told_of = {_sufferer(note, each.start()) for each in _SYMPTOM.finditer(text)}
    asks_for_self = pronouns < 3 and SELF.search(text, 0, 60) and _ASKS_FOR_SELF.search(text)
    is_writers = (
        is_described and (share >= _MOSTLY or asks_for_self) and (suffers or "another" not in told_of)
    )
    if is_writers and not (is_for_another or has_rival):
        return True, None
    if is_anothers and len(named) == 1 and not (is_described or named[0]["nickname"]):
        noun = named[0].span(named[0].lastgroup or 0)
        # A carer's own tiredness does not outweigh a message about one relative.
        if _has_age(note, noun) and not note.after(noun[1], _HURTS_WRITER):
            return False, noun
    is_own, subject = _by_symptoms(note, told_of, *_by_introduction(note, named))
    is_outweighed = bool(is_described and not is_for_another and share > 0.5)
    if subject and not is_for_another and _is_described(text[: subject[0]]):
        # After "I'm a 28-year-old man", a brother with no present complaint is a family history.
        is_outweighed = is_outweighed or not ("another" in told_of or _UNOWNED.search(text))
    if subject and not (is_for_another or pronouns > 1 or "another" in told_of or _has_age(note, subject)):
        # With no age and no complaint, someone who comes in late, or is no relative, is only mentioned.
        is_late = subject[0] > _IN_PASSING and share > 0.5
        is_outweighed = is_outweighed or is_late or role_of_noun(text[slice(*subject)]) == "companion"
    return is_own and not has_rival, None if is_outweighed else subject


def _is_described(text: str) -> bool:
    return bool(SELF.search(text) or _OPENS_AS_SELF.search(text))


def _writers_share(note: NoteText) -> float:
    """Return how much of the text goes on about the writer. Each stretch is about whoever was last named."""
    lengths, who, last = {"writer": 0, "another": 0}, "writer", 0
    for found in _ANYBODY.finditer(note.text):
        lengths[who] += found.start() - last
        who, last = _who(note, found) or who, found.start()
    lengths[who] += len(note.text) - last
    return lengths["writer"] / max(1, len(note.text))


def _by_symptoms(
    note: NoteText, told_of: set[str | None], is_own: bool, subject: Span | None
) -> tuple[bool, Span | None]:
    """Take the symptoms as a second opinion. Where the two differ, the patient is unclear."""
    text, suffers = note.text, _SUFFERS.search(note.text)
    if (_BOTH.search(text) and not (is_own and suffers) and not _IS_WELL.search(text)) or (
        subject and suffers and "another" not in told_of
    ):
        return False, None
    if is_own and not _may_be_about_another(text, told_of):
        return True, None
    subject = subject or (None if suffers else _only_candidate(note))
    if subject and _is_described(text):
        # Both are described, so the writer must be well, and the other ill or given an age.
        is_sure = ("another" in told_of) + _has_age(note, subject) + (len(THIRD_PERSON.findall(text)) > 1) > 1
        return False, subject if is_sure and not ailments(text) else None
    return False, subject


def _has_age(note: NoteText, noun: Span) -> bool:
    is_before = pattern(AGE).search(note.text, max(0, noun[0] - 30), noun[1])
    return bool(is_before or age_after(note, noun[1]) or _ANOTHERS_AGE.search(note.text))


def _may_be_about_another(text: str, told_of: set[str | None]) -> bool:
    """Return whether the symptoms or the only age are told of someone else, however the message opens."""
    is_described = bool(SELF.search(text) or _HEADER.search(text))
    if _ANOTHERS_AGE.search(text):
        if not is_described:
            return True
        # Both have an age, so the writer's shows nothing.
        is_described = False
    if _SUFFERS.search(text) or "writer" in told_of:
        return False
    is_spoken_of = len(THIRD_PERSON.findall(text)) > 2 + 2 * ailments(text)
    return "another" in told_of or (is_spoken_of and not is_described)


def _sufferer(note: NoteText, symptom: int) -> str | None:
    """Return who was last named before a symptom in its sentence: "writer", "another" or nobody."""
    for found in reversed([*_ANYBODY.finditer(note.text, note.starts[note.sentence(symptom)], symptom)]):
        if found[0].lower() in ("he", "she") and note.after(found.end(), _TREATS):
            return None
        if who := _who(note, found):
            return who
    return None


def _who(note: NoteText, word: re.Match[str]) -> str | None:
    """Return whether a word means the "writer", as the "mum" of "I'm a mum" does, or "another", or nobody."""
    if word["name"] and not _may_name_the_patient(note, word, ""):
        return None
    is_writer = word["writer"] or note.before(word.start(), _I_AM_A) or note.after(word.end(), _HERE)
    return "writer" if is_writer else "another"


def _only_candidate(note: NoteText) -> Span | None:
    """Return the person whom a healthy writer calls "he" or "she" throughout, if there can be only one."""
    text, pronouns = note.text, [*THIRD_PERSON.finditer(note.text)]
    aged = [each for each in pronouns if age_after(note, each.start() + len(each[0].rstrip("'s")))]
    # Among a "he" and a "she", the patient is the one whose age is given, or who comes first and far more often.
    pronouns = aged or [each for each in pronouns if not note.before(each.start(), _AFTER_STAFF)] or pronouns
    sexes = ["female" if each[0].lower().startswith(("she", "her")) else "male" for each in pronouns]
    if (
        not sexes
        or sexes.count(sexes[0]) < 0.75 * len(sexes)
        or (_BOTH.search(text) and not _IS_WELL.search(text))
    ):
        return None
    unlike, before = "male" if sexes[0] == "female" else "female", pronouns[0].start()
    relatives = [
        each
        for source in (SOMEONES, AT_HOME)
        for each in source.finditer(text, 0, before)
        if each[each.lastgroup or 0].lower()
        not in words(*(f"people.others.{role}.{unlike}" for role in ROLES))
    ]
    names = {
        each[0]: each
        for each in reversed([*pattern(rf"\b{NAME}\b").finditer(text, 0, before)])
        if _may_name_the_patient(note, each, unlike)
    }
    # "This is Sam's mum" says who the patient is.
    relatives = [] if any(note.after(each.end(), rf"'s {RELATION}") for each in names.values()) else relatives
    found = relatives or [*names.values()] or [*DESCRIBED.finditer(text, 0, before)]
    if (
        not found
        and SPEAKS_FOR.search(text, before)
        and not pattern(f"{OTHER}|(?<=. ){NAME}").search(text, 0, before)
    ):
        # The patient is only ever "she", as in "She's 92. I'm her son."
        found = [*pattern(r"s?he\b").finditer(text, before, before + 4)]
    if len({each[each.lastgroup or 0].lower() for each in found}) != 1 or found[0].groupdict().get(
        "nickname"
    ):
        return None
    end = found[0].end()
    is_bystander = note.after(end, _HURTS_WRITER) or (note.after(end, _INFORMS) and ailments(text))
    is_writer = relatives and note.before(found[0].start(), r"i(?:'m| am| have been|'ve been)")
    return None if is_bystander or is_writer else found[0].span(found[0].lastgroup or 0)


def _may_name_the_patient(note: NoteText, word: re.Match[str], unlike: str) -> bool:
    name = register().get(word[0].lower())
    if not name and not role_of_noun(word[0]) and note.after(word.end(), r"\(\d\d?\) (?:has|is|was|keeps)"):
        return True
    if not name and not is_english(word[0].lower()) and note.before(word.start(), _OPENS):
        return bool(note.after(word.end(), rf"{_FALLS_ILL}") or age_after(note, word.end()))
    if (
        not name
        or name.sex == unlike
        or (note.before(word.start(), _NOT_THE_PATIENT) and not note.after(word.end(), "'s"))
    ):
        return False
    is_titled = note.before(word.start(), r"(?:dr|doctor|nurse|mrs?|ms|miss)\.?")
    acts = note.after(word.end(), rf"(?:{NAME} |\) )?(?:{ACTS})") or age_after(note, word.end())
    acts = acts or note.before(word.start(), "(?:about|for)(?: our)?|patient")
    return (
        bool(acts) and not is_titled and not (name.is_word and note.after(word.end(), "(?!has|is|was)[a-z]+"))
    )


def _by_introduction(note: NoteText, named: list[re.Match[str]]) -> tuple[bool, Span | None]:
    """Judge by who is introduced first, and with an age."""
    text = note.text
    asked = [found for found in named if _is_asked_about(note, found)]
    aged = [found for found in named if found in asked or _is_aged(note, found)]
    ails, pronouns = ailments(text), len(THIRD_PERSON.findall(text))
    if not named:
        opening = text[: first.start()] if (first := THIRD_PERSON.search(text)) and not ails else text
        is_described = SELF.search(opening) or _HEADER.search(opening)
        may_be_another = _opens_with_pronoun(text) or (not is_described and _UNOWNED.search(text))
        someone = _SOMEONE_ILL.search(text)
        ails += bool(someone and pronouns < 3 and _SYMPTOM.search(text, 0, someone.start()))
        if SPEAKS_FOR.search(text) or (may_be_another and not ails):
            return False, None
        return bool(ails or pronouns < 2 or is_described), None
    first = (aged or named)[0]
    is_introduced = bool(SELF.search(text, 0, first.start()) or _HEADER.search(text, 0, first.start()))
    someone = _SOMEONE_ILL.search(text)
    is_told_first = _SYMPTOM.search(text, 0, someone.start() if someone else first.start())
    if is_told_first and not asked and (is_introduced or (not aged and pronouns < 3)):
        return True, None
    if not asked and ails and (is_introduced or (not aged and (SELF.search(text) or pronouns < 3))):
        return True, None
    if not aged and is_introduced:
        # "I'm 53F. My sister had cancer" is a family history, unless she is ill now or the message goes on.
        is_ill_now = note.after(first.end(), "has|is|'s|fell|woke|just|can't|won't")
        is_brief = len(pattern(r"\b(?:i|my|me|with)\b").findall(text, 0, first.start())) < 2
        return pronouns < 2 and not (is_ill_now and is_brief) and role_of_noun(
            first["noun"] or ""
        ) != "child", None
    nouns = {found[found.lastgroup or 0].lower() for found in aged} - {"boy", "girl", "baby", "child"}
    is_unclear = len(nouns) > 1 or (ails and not asked and pronouns <= 2 * ails - (not SELF.search(text)))
    # With no age to go by, a relative who was named earlier may be the one who is meant.
    reach = len(text) if _ANOTHERS_AGE.search(text) else first.end()
    is_unclear = is_unclear or (not aged and len([*SOMEONES.finditer(text, 0, reach)]) > 1)
    if is_unclear or first["nickname"] or note.after(first.end(), _HURTS_WRITER):
        return False, None
    return False, first.span(first.lastgroup or 0)


def _opens_with_pronoun(text: str) -> bool:
    """Detect "He has a fever. What do I do?", where "he" comes before the writer or anyone else is described."""
    first = THIRD_PERSON.search(text)
    return first is not None and not any(
        each.search(text, 0, first.start()) for each in (_SOMEONE, SELF, _HEADER)
    )


def _is_asked_about(note: NoteText, found: re.Match[str]) -> bool:
    asks = note.after(found.end(), r"(?:has )?asked me to (?:write|message|contact|e-?mail|get in touch)")
    return bool((asks and not _SUFFERS.search(note.text)) or note.before(found.start(), _ASKED_ABOUT))


def _is_aged(note: NoteText, found: re.Match[str]) -> bool:
    return bool(pattern(r"\d(?!\w?[)\]])|\bold\b").search(found[0]) or age_after(note, found.end()))


def _may_be_ill(note: NoteText, found: re.Match[str]) -> bool:
    """Return whether a relative heads a statement, and does more than report on the writer."""
    start, end = found.span()
    if note.after(end, r"(?:\S+ ){0,3}(?:died|passed away)"):
        return False
    if _is_asked_about(note, found) or found["person"] or found["surname"]:
        return True
    # "My wife, who is 74, has noticed that I snore" gives the age of one who only reports.
    aged = age_after(note, end)
    if aged and note.after(aged.end(), rf"(?: old)?[,)\]]* ?(?:and )?{_INFORMS}(?: \w+){{0,2}} (?:i|my|me)"):
        return False
    if note.after(end, _INFORMS) and not note.after(end, _COMPLAINS):
        return False
    leads = note.before(
        start,
        r"^\W*|[,:-]|and|but|so|as|because|think|help|hi|hello|hey|doc|doctor|ok|\w+day|is"
        r"|i(?:'m| am) (?:the|an?)",
    )
    is_told_of = _is_aged(note, found) or (leads and note.after(end, rf"(?:,? ?{NAME},? )?(?:{ACTS})"))
    return bool(is_told_of and not ailments(note.text[:start]))
