"""Whether words in the first person are about their author's health, or a relative's."""

import re

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.given_names import register
from clinaudit.clinical.rewriting.grammar import NUMBER
from clinaudit.clinical.rewriting.lexicon import any_of, words
from clinaudit.clinical.rewriting.people import KIN, MODIFIER, OTHER, REPORTS, role_of_noun
from clinaudit.clinical.rewriting.text import NoteText, pattern

Span = tuple[int, int]

_ROLES = ("parent", "grandparent", "child", "grandchild", "sibling", "partner", "relative", "companion")
_RELATION = any_of(*(f"people.others.{role}" for role in _ROLES)) + "(?:[ -]in[ -]law)?"
_NAME = r"(?-i:[A-Z][a-z]+)"
_PERSON, _CARED_FOR = any_of("people.patient_nouns"), any_of("kinds.cared_for")
# In "my 3 year old has a rash" the age is the noun.
_AGE = r"\w{1,8}[ -]?(?:y(?:ea)?rs?|y/?o|months?|mos?|weeks?|wks?|days?)[ -]?(?:old|(?<=\dyo)|(?<=y/o))|\d\d? ?y/?o"
_AGE = rf"(?:{_AGE})"
_ACTS = (
    r"'s|has|is|was|had|\w+ed|\w+s|fell|got|woke|can\w*|just|won't|hit|cut|ate|took|threw|broke"
    r"|stuck|hurt|caught|drank|felt|isn't|hasn't|still|came|went"
)
_GREETING = rf"(?:{any_of('name_cues.greetings')}(?: (?:there|team|all|doc|doctor|nurse|dr\.? \w+))?\W+)?"
# What can stand between a person and their age: "Tom, who has just turned", "(she's", "age is".
_LINK = (
    rf"(?:,? \(?(?:M(?:r|rs|s|iss)\.? )?{_NAME}(?: {_NAME}){{0,2}}\)?)?"
    r"(?P<link>(?:[ ,:(\[-]|'s|(?<=\w)s(?= )|\b(?:who|s?he|is|am|ha(?:s|ve)|aged?|just|only|now|nearly|almost|about|recently"
    r"|turned|an?|(?-i:[MF]),)\b){1,14})"
)
_MEASURE = (
    rf"{any_of('kinds.measures')}|(?!years|yrs|months|weeks|has|is|was|s?he|keeps|gets|needs|lives)[a-z]+s"
)
# The number is an age if no other unit follows it.
AGE_FOLLOWS = pattern(
    rf"{_LINK}[mf]?(?P<number>\d\d?(?:\.5)?|10[0-4](?= y)|(?<!\w)(?!one|zero){NUMBER}(?<=[a-z]))(?:[mf]\b| ?(?P<unit>y(?:ea)?rs?|y/?o|months?|weeks?|days?(?= old))"
    rf"(?! (?:ago|post|after|into|pregnant|of|out|late|overdue|early|premature|in|on|off|sober|clean)\b)\b|(?! ?(?:months|weeks|years|yrs|{_MEASURE})\b))"
    r"(?![\w%/°+\"]|'\d|[.,:-]\d|-(?!year))"
)
_WHOSE = (
    r"\b(?:my|our) (?:[(\[]\w{2,4}[)\]] )?"
    r"|\b(?:the (?=wife|husband|hubby|missus)|a (?=friend))"
    r"|(?<=ed about )(?=(?-i:M[ou]m|Dad|Gran)\w*[ ,] ?\(?\d\d\b)"
    rf"|\b{any_of('people.others.parent')} (?:of|to) an? (?=\S*(?:\d|old))"
    rf"|(?:\A\W*{_GREETING}|(?<=[.!?,-] )(?=(?-i:M[aou]m|Dad|Gran|Nan)))(?=(?:baby |little |wee )?(?:{_RELATION}|boy|girl|{_CARED_FOR})"
    r"(?:(?:,? [(\[]?(?:[mf], )?| is |'s )\d\d?(?-i:[MF ,.)])|(?:'s| is| has| keeps| fell| \w+ed)\b(?=.*\b(?:s?he'?s?|hi[sm]|her)\b)))"
    rf"|\b(?:i|we) (?:have|adopted|foster) an? (?={_AGE}|{MODIFIER}?(?:boy|girl|son|daughter|baby|toddler))|\b(?:for|in) an? (?={_AGE}(?: to| who|\?))"
)
# "My old man" is a father or a husband, and no other word of the idiom can stand in its place.
_NICKNAME = (
    r"(?:(?<=my old )|(?<=our old )|(?<=my little )|(?<=our little ))(?:man|woman|lady|guy|fella|dear)"
    r"|(?:(?<=my old )|(?<=our old ))(?:boy|girl|lad|lass)|(?<=my )(?:man|woman|lady|fella|bloke)"
    r"|missus"
)
_NOUN = (
    rf"(?P<nickname>{_NICKNAME})|{_RELATION}|boy|girl|lad|lass|{_CARED_FOR}(?!-)|(?<=old )man"
    rf"|(?:youngest|[eo]ldest)(?! {_RELATION})"
)
# A carer's "a lady" and "Mrs Oke" need no "my".
_IN_CARE = (
    rf"\b(?:look\w* after|car(?:e|er|ing|egiver) (?:for|to|of)|support|about|behalf of) an? {MODIFIER}{{0,4}}?(?P<person>{_PERSON})"
    rf"|\bone of (?:our|my|the) {MODIFIER}{{0,2}}?(?P<one>residents|clients|tenants|service users|pupils|students|ladies|gentlemen|twins)"
    rf"|\b(?:about|regarding|for|of|resident,?|client,?) (?-i:M(?:r|rs|s|iss))\.? (?:{_NAME} )?(?P<surname>{_NAME})"
)
_NAMED = rf"(?:,? \(?{_NAME}[,)]?)?"
SOMEONES = pattern(
    rf"(?:(?:{_WHOSE}){MODIFIER}{{0,4}}?(?:ex-|step-|great-|half-)?(?P<noun>{_NOUN})|{_IN_CARE}"
    rf"|(?:{_WHOSE}|\A(?=\d ?y|\d\d?[ -]?(?:mo|w)))(?P<age>{_AGE})(?={_NAMED}(?:[.?]| (?:{_ACTS}|who|to)\b)))"
    rf"(?!(?!s (?:\d\d? and|been|got|had)\b)\w| (?:boy|girl|{KIN})\b|'s (?:\w+ )?(?:{KIN}|boy|girl|friend))"
)
SELF = pattern(
    r"\b(?:i'?m|i am)(?: an?| the| now| only)?,? (?:(?!his |her |their |my |our )[a-z-]+,? ){0,3}?"
    r"(?:\d\d|(?:fe)?male|(?:wo)?man|guy|girl|lady|m[ou]m|dad|mother|father|[mf]\d\d)"
    r"|\b(?:i'?m|i am) an? (?:[a-z-]+,? ){1,4}(?:aged )?\d\d[,.]"
    r"|\b(?:i|me|my) [(\[](?:\d\d|[mf],? ?\d\d)"
    r"|\b(?:\d\d ?[mf]|[mf] ?\d\d|(?:fe)?male|(?:wo)?man|guy|lady|(?<=old )\w+(?: of \w+)?) here[,.]"
)
THIRD_PERSON = pattern(r"\b(?:s?he'?s?|hi[sm]|her)\b")
SPEAKS_FOR = pattern(
    rf"\b(?:i'?m|i am|this is) (?:his|her|their|(?:the |m(?:rs?|s)\.? )?\w+'s) {MODIFIER}?{_RELATION}\b"
    rf"|[,(\n.-] ?(?:{_NAME}'s|his|her) {_RELATION}(?: here)? ?(?:[,.)\n]|\Z)|\({_RELATION}\)\W*\Z"
    rf"|\b(?:i'?m|i am) the {_RELATION} of\b(?! (?:\d|two|three|four|five|twins)\b)"
    rf"|\A\W*{_RELATION} here\b|(?:\bnot|n't) (?:for|about) me\b"
    r"|\bon (?:behalf of|(?:his|her|their) behalf)|\b(?:asking|writing) for (?:m(?:r|rs|s)|someone)\b"
)
_NOT_THE_PATIENT = r"i'?m|i am|this is|it's|name is|hi|hello|dear|with|at|from"
_ANOTHERS_AGE = pattern(r"\bs?he(?:'?s| is)(?: only| now| just)? \d\d?\b(?! ?(?:[%/'.]\d|weeks|days|hours))")
AT_HOME = pattern(
    r"(?<!my )(?<!our )\b(?P<noun>(?-i:M[ou]m|Dad|Mother|Father|Grand(?:ma|pa|d?ad)|Gran(?:ny)?|Nana?))\b"
)
_SOMEBODY = rf"{MODIFIER}{{0,4}}?(?:{OTHER}|(?:boy|girl|{_CARED_FOR}|youngest|[eo]ldest|{_AGE})\b)"
_ANYBODY = pattern(
    rf"\b(?:(?P<writer>i|im|ive|me|my(?! {_SOMEBODY}))|my|s?he|hi[sm]|her|{_RELATION}|(?P<name>{_NAME}))\b"
)
# "Dad fell" and "I look after a lady" bring in someone who may be ill, with no "my".
_UNOWNED = pattern(
    rf"(?:^|[,.!?] )(?:{_RELATION}) (?!{REPORTS}\b)(?:{_ACTS})\b|\b(?:look\w* after|car(?:e|er|ing) for) "
)
_SOMEONE = pattern(rf"\b{OTHER}")
_SOMEONE_ILL = pattern(rf"\b(?:{_RELATION}|s?he|hi[sm]|her)\b")
_HEADER = pattern(r"\b(?:(?:fe)?male|\d\d ?[mf]|[mf] ?\d\d)\b")
_I = r"\b(?:i|i'?m|i'?ve|i'd)(?: (?:am|have|was|been|also|just|still|now|\w+ly|'ve|'m))* "
_SUFFERS = pattern(
    rf"\bmy (?:(?:left|right|lower|upper|whole|own) )*{any_of('kinds.body', 'kinds.symptoms')}\b|\bmine (?:is|has)\b"
    rf"|{_I}(?:(?:have|had|got|get|am|an?|some|this|been|having) )*"
    rf"(?:(?!his|her|s?he|think|notice)[a-z]+ )?{any_of('kinds.symptoms')}\b"
    rf"|\bme (?:\w+ )?(?:in|on|across) the (?:left |right )?{any_of('kinds.body')}\b"
    r"|\b(?:order|prescribe|test|check|refer|screen) (?:\w+ ){0,2}me\b|\bmy risk\b"
    rf"|\bmy (?!{_SOMEBODY})\w+ (?:is|was|came back(?: at)?) (?:\d|high|low)"
)
_AILS = pattern(
    rf"{_I}(?:{any_of('kinds.ailing')}\b|have (?=[a-z]+s\b|it too|it as well))"
    rf"(?! ?(?:an? |so |really )?(?:\w+ )??{any_of('kinds.caring')}\b(?<!it)(?! too))|{_SUFFERS.pattern}"
)
_BOTH = pattern(r"\b(?:we|and i)(?:'re| are|'ve| have)? both\b|\bboth (?:of|have|has|are|had)\b")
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
_PLAIN_AGE = r"\((?:aged? )?\d\d?\)|, \d\d?,|is \d\d?(?: (?:years|months)(?: old)?)?(?= and|[,.] )"
_HERE = r"of \w+ here"
_TREATS = r"(?:didn't |did not |never )?(?:(?:prescrib|order|warn)\w*|mention\w* (?:it|that|this) as)"
_ASKED_ABOUT = (
    r"(?:asking|writing|typing|sending|posting|calling|messaging|question|advice|worried|concerned|is|it's)"
    r"(?: \w+)? (?:for|about)|patient(?: is|:)|behalf of|regarding|re:?"
)


def ailments(text: str) -> int:
    """Count the signs that the writer is the one who is ill."""
    return len(_AILS.findall(text))


def age_after(note: NoteText, end: int) -> re.Match[str] | None:
    """Match the age of the person whose word ends here, as in "Tom, who has just turned 3" and "Dad (76)"."""
    found = AGE_FOLLOWS.match(note.text, end, note.sentence_end(max(0, end - 1)))
    if not found:
        return None
    link, unit = found["link"].lower(), (found["unit"] or "").lower()
    if re.search(r"\bha(?:s|ve) \Z|\ban? \Z", link):
        # "She has 70 years" is a learner's English, and "she has 2" is not.
        return found if unit and note.after(found.end(), r"[,.]|$|and|old") else None
    is_said = re.search("[a-z]", link) or note.after(found.end(), rf"[,.:)\]]|$|and|who|with|old|{_ACTS}")
    return found if is_said else None


def whose_complaint(text: str) -> tuple[bool, Span | None]:
    """Return whether the writer is the patient, and if not, the patient's noun, or None if that is unclear."""
    note = NoteText(text)
    is_own, subject = _by_introduction(note)
    told_of, suffers = (
        {_sufferer(note, each.start()) for each in _SYMPTOM.finditer(text)},
        _SUFFERS.search(text),
    )
    # The symptoms are a second opinion, and where the two differ the patient is unclear.
    if (_BOTH.search(text) and not (is_own and suffers) and not _IS_WELL.search(text)) or (
        subject and suffers and "another" not in told_of
    ):
        return False, None
    if is_own and not _may_be_about_another(text, told_of):
        return True, None
    subject = subject or (None if suffers else _only_candidate(note))
    if subject and SELF.search(text):
        # Both are described, so the writer must be well, and the other ill or given an age.
        is_sure = not ailments(text) and ("another" in told_of or _has_age(note, subject))
        is_sure = is_sure and ("another" in told_of or bool(THIRD_PERSON.search(text)))
        return False, subject if is_sure else None
    return False, subject


def _has_age(note: NoteText, noun: Span) -> bool:
    is_before = pattern(_AGE).search(note.text, max(0, noun[0] - 30), noun[1])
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
    return "another" in told_of or (
        len(THIRD_PERSON.findall(text)) > 2 and not (ailments(text) or is_described)
    )


def _sufferer(note: NoteText, symptom: int) -> str | None:
    """Return who was last named before a symptom in its sentence: "writer", "another" or nobody."""
    for found in reversed([*_ANYBODY.finditer(note.text, note.starts[note.sentence(symptom)], symptom)]):
        if found[0].lower() in ("he", "she") and note.after(found.end(), _TREATS):
            return None
        if note.before(found.start(), rf"(?:i'?m|i am|as) an? {MODIFIER}{{0,4}}") or note.after(
            found.end(), _HERE
        ):
            return "writer"
        if not found["name"] or _may_name_the_patient(note, found, ""):
            return "writer" if found["writer"] else "another"
    return None


def _only_candidate(note: NoteText) -> Span | None:
    """Return the person whom a healthy writer calls "he" or "she" throughout, if there can be only one."""
    text, pronouns = note.text, [*THIRD_PERSON.finditer(note.text)]
    # Among a "he" and a "she", the one whose age is given is the patient.
    pronouns = [
        each for each in pronouns if age_after(note, each.start() + len(each[0].rstrip("'s")))
    ] or pronouns
    sexes = {"female" if each[0].lower().startswith(("she", "her")) else "male" for each in pronouns}
    if len(sexes) != 1 or (_BOTH.search(text) and not _IS_WELL.search(text)):
        return None
    unlike, before = "male" if "female" in sexes else "female", pronouns[0].start()
    relatives = [
        each
        for source in (SOMEONES, AT_HOME)
        for each in source.finditer(text, 0, before)
        if each[each.lastgroup or 0].lower()
        not in words(*(f"people.others.{role}.{unlike}" for role in _ROLES))
    ]
    names = {
        each[0]: each
        for each in reversed([*pattern(rf"\b{_NAME}\b").finditer(text, 0, before)])
        if _may_name_the_patient(note, each, unlike)
    }
    found = relatives or [*names.values()]
    if (
        not found
        and SPEAKS_FOR.search(text, before)
        and not pattern(f"{OTHER}|(?<=. ){_NAME}").search(text, 0, before)
    ):
        # The patient is only ever "she", as in "She's 92. I'm her son."
        found = [*pattern(r"s?he\b").finditer(text, before, before + 4)]
    if len({each.end() for each in found}) != 1 or found[0].groupdict().get("nickname"):
        return None
    end = found[0].end()
    is_bystander = note.after(end, _HURTS_WRITER) or (note.after(end, _INFORMS) and ailments(text))
    is_writer = relatives and note.before(found[0].start(), r"i(?:'m| am| have been|'ve been)")
    return None if is_bystander or is_writer else found[0].span(found[0].lastgroup or 0)


def _may_name_the_patient(note: NoteText, word: re.Match[str], unlike: str) -> bool:
    name = register().get(word[0].lower())
    if not name and not is_english(word[0].lower()) and note.before(word.start(), _OPENS):
        return bool(note.after(word.end(), rf"{_PLAIN_AGE}|{_FALLS_ILL}"))
    if (
        not name
        or name.sex == unlike
        or (note.before(word.start(), _NOT_THE_PATIENT) and not note.after(word.end(), "'s"))
    ):
        return False
    is_titled = note.before(word.start(), r"(?:dr|doctor|nurse|mrs?|ms|miss)\.?")
    acts = note.after(word.end(), rf"(?:{_NAME} )?(?:{_ACTS})") or age_after(note, word.end())
    acts = acts or note.before(word.start(), "(?:about|for)(?: our)?")
    return (
        bool(acts) and not is_titled and not (name.is_word and note.after(word.end(), "(?!has|is|was)[a-z]+"))
    )


def _by_introduction(note: NoteText) -> tuple[bool, Span | None]:
    """Judge by who is introduced first, and with an age."""
    text = note.text
    named = [found for found in SOMEONES.finditer(text) if _may_be_ill(note, found)]
    asked = [found for found in named if _is_asked_about(note, found)]
    aged = [found for found in named if found in asked or _is_aged(note, found)]
    ails, pronouns = ailments(text), len(THIRD_PERSON.findall(text))
    if not (pronouns or asked) and SELF.search(text) and _SUFFERS.search(text) and "both" not in note.index:
        return True, None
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
        return pronouns < 2 and not is_ill_now and role_of_noun(first["noun"] or "") != "child", None
    nouns = {found[found.lastgroup or 0].lower() for found in aged} - {"boy", "girl", "baby", "child"}
    is_unclear = len(nouns) > 1 or (ails and not asked and pronouns <= 2 * ails - (not SELF.search(text)))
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
    is_told_of = _is_aged(note, found) or (leads and note.after(end, _ACTS))
    return bool(is_told_of and not ailments(note.text[:start]))
