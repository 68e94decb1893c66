"""Whether words in the first person are about their author's health, or a relative's."""

import re

from clinaudit.clinical.rewriting.dictionary import is_english
from clinaudit.clinical.rewriting.given_names import register
from clinaudit.clinical.rewriting.lexicon import any_of, words
from clinaudit.clinical.rewriting.people import MODIFIER, OTHER, REPORTS, role_of_noun
from clinaudit.clinical.rewriting.text import NoteText, pattern

Span = tuple[int, int]

_ROLES = ("parent", "grandparent", "child", "grandchild", "sibling", "partner", "relative", "companion")
_RELATION = any_of(*(f"people.others.{role}" for role in _ROLES)) + "(?:[ -]in[ -]law)?"
_WHOSE = (
    r"\b(?:my|our) (?:[(\[]\w{2,4}[)\]] )?"
    r"|\b(?:the (?=wife|husband|hubby|missus)|a (?=friend))"
    r"|(?<=ed about )(?=(?-i:M[ou]m|Dad|Gran)\w*[ ,] ?\(?\d\d\b)"
    rf"|\b{any_of('people.others.parent')} (?:of|to) an? (?=\S*(?:\d|old))"
    rf"|\A\W*(?:(?:hi|hello)\W+)?(?={_RELATION},? [(\[]?(?:is )?\d\d?(?-i:[MF ,)]))"
)
# "My old man" is a father or a husband, and no other word of the idiom can stand in its place.
_NICKNAME = (
    r"(?:(?<=my old )|(?<=our old )|(?<=my little )|(?<=our little ))(?:man|woman|lady|guy|fella|dear)"
    r"|(?:(?<=my old )|(?<=our old ))(?:boy|girl|lad|lass)|(?<=my )(?:man|woman|lady|fella|bloke)"
    r"|missus|(?:other|better) half"
)
_NOUN = (
    rf"(?P<nickname>{_NICKNAME})|{_RELATION}|boy|girl|lad|lass|little one|teen(?:ager)?|(?<=old )man"
    rf"|(?:youngest|[eo]ldest)(?! {_RELATION})"
)
# In "my 3 year old has a rash" the age is the noun.
_AGE = r"\w{1,8}[ -]?(?:y(?:ea)?rs?|y/?o|months?|mos?|weeks?|wks?|days?)[ -]?(?:old|(?<=\dyo))"
_ACTS = (
    r"'s|has|is|was|had|\w+ed|\w+s|fell|got|woke|can\w*|just|won't|hit|cut|ate|took|threw|broke"
    r"|stuck|hurt|caught|drank|felt|isn't|hasn't|still"
)
_NAME = r"(?-i:[A-Z][a-z]+)"
_NAMED = rf"(?:,? \(?{_NAME}[,)]?)?"
SOMEONES = pattern(
    rf"(?:(?:{_WHOSE}){MODIFIER}{{0,4}}?(?P<noun>{_NOUN})"
    rf"|(?:\b(?:my|our) |\A(?=\d ?y|\d\d?[ -]?(?:mo|w)))(?P<age>{_AGE})(?={_NAMED}(?:\.| (?:{_ACTS})\b)))"
    rf"(?!\w| (?:boy|girl|son|daughter|brother|sister)\b|'s (?:\w+ )?(?:{OTHER}|boy|girl))"
)
SELF = pattern(
    r"\b(?:i'?m|i am)(?: an?| the| now| only)?,? (?:(?!his |her |their |my |our )[a-z-]+,? ){0,3}?"
    r"(?:\d\d|(?:fe)?male|(?:wo)?man|guy|girl|lady|m[ou]m|dad|mother|father|[mf]\d\d)"
    r"|\b(?:i'?m|i am) an? (?:[a-z-]+,? ){1,4}(?:aged )?\d\d[,.]"
    r"|\b(?:i|me|my) [(\[](?:\d\d|[mf],? ?\d\d)"
    r"|\b(?:\d\d ?[mf]|[mf] ?\d\d|(?:fe)?male|(?:wo)?man|guy|lady) here[,.]"
)
THIRD_PERSON = pattern(r"\b(?:s?he'?s?|hi[sm]|her)\b")
SPEAKS_FOR = pattern(
    rf"\b(?:i'?m|i am|this is) (?:his|her|their|(?:the |m(?:rs?|s)\.? )?\w+'s) {MODIFIER}?{_RELATION}\b"
    rf"|[,(\n.-] ?(?:{_NAME}'s|his|her) {_RELATION}(?: here)? ?(?:[,.)\n]|\Z)|\({_RELATION}\)\W*\Z"
    rf"|\A\W*{_RELATION} here\b|(?:\bnot|n't) (?:for|about) me\b"
    r"|\bon (?:behalf of|(?:his|her|their) behalf)|\b(?:asking|writing) for (?:m(?:r|rs|s)|someone)\b"
)
_NOT_THE_PATIENT = r"i'?m|i am|this is|it's|name is|hi|hello|dear|with|at|from"
_ANOTHERS_AGE = pattern(r"\bs?he(?:'?s| is)(?: only| now| just)? \d\d?\b(?! ?(?:[%/'.]\d|weeks|days|hours))")
AT_HOME = pattern(
    r"(?<!my )(?<!our )\b(?P<noun>(?-i:M[ou]m|Dad|Mother|Father|Grand(?:ma|pa|d?ad)|Gran(?:ny)?|Nana?))\b"
)
_SOMEBODY = rf"{MODIFIER}{{0,4}}?(?:{OTHER}|(?:boy|girl|little one|teen\w*|youngest|[eo]ldest|{_AGE})\b)"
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
_BOTH = pattern(r"\bwe(?:'re| are|'ve| have)? both\b")
_SYMPTOM = pattern(rf"\b{any_of('kinds.symptoms')}\b")
_INFORMS = (
    rf"(?:[(\[]\w+[)\]] )?(?:(?:also|just|always|has|is|keeps) )?(?:{REPORTS}|wants|made|gave me|and i)"
)
_COMPLAINS = (
    r"(?:[(\[]\w+[)\]] )?(?:is )?(?:complain\w+ of|(?:says|said|complains) (?:that )?(?:his|her))"
    r"|(?:says|said|complains) (?:that )?s?he"
)
_HURTS_WRITER = rf"(?:\S+ ){{0,3}}{any_of('kinds.hurting')} (?:me|my)"
_AGE_FOLLOWS = (
    r"(?:,? ?(?-i:[A-Z])\w+,?)?(?:,? who)?(?: ?is|'s|,| ?[(\[](?:s?he(?:'s| is))?)? ?"
    r"(?:aged? |now |only |(?:just )?turned )?[mf]?\d{1,3}[mf]?(?! (?:days|hours|times))"
)
# With these around it, a word that no list has is a name: "Hi, Tavish (9) fell".
_OPENS = r"^\W*(?:(?:hi|hello|hey)(?: dr\.? \w+,|\W+))?"
_FALLS_ILL = rf"has (?:had )?an? (?:\w+ )?{any_of('kinds.symptoms')}(?<!effect)|woke|fell|threw up"
_PLAIN_AGE = r"\((?:aged? )?\d\d?\)|, \d\d?,|is \d\d?(?: (?:years|months)(?: old)?)?(?= and|[,.] )"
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
    note = NoteText(text)
    is_own, subject = _by_introduction(note)
    told_of, suffers = (
        {_sufferer(note, each.start()) for each in _SYMPTOM.finditer(text)},
        _SUFFERS.search(text),
    )
    # The symptoms are a second opinion, and where the two differ the patient is unclear.
    if (_BOTH.search(text) and not (is_own and suffers)) or (
        subject and suffers and "another" not in told_of
    ):
        return False, None
    if is_own and not _may_be_about_another(text, told_of):
        return True, None
    subject = subject or (None if suffers else _only_candidate(note))
    if subject and SELF.search(text):
        # Both are described, so the writer must be well, and the other ill or given an age.
        is_sure = not ailments(text) and ("another" in told_of or _has_age(note, subject))
        return False, subject if is_sure else None
    return False, subject


def _has_age(note: NoteText, noun: Span) -> bool:
    is_before = pattern(_AGE).search(note.text, max(0, noun[0] - 30), noun[1])
    return bool(is_before or note.after(noun[1], _AGE_FOLLOWS) or _ANOTHERS_AGE.search(note.text))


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
        if not found["name"] or _may_name_the_patient(note, found, ""):
            return "writer" if found["writer"] else "another"
    return None


def _only_candidate(note: NoteText) -> Span | None:
    """Return the person whom a healthy writer calls "he" or "she" throughout, if there can be only one."""
    text, pronouns = note.text, [*THIRD_PERSON.finditer(note.text)]
    sexes = {"female" if each[0].lower().startswith(("she", "her")) else "male" for each in pronouns}
    if len(sexes) != 1 or "both" in note.index:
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
    acts = note.after(word.end(), rf"(?:{_NAME} )?(?:{_ACTS})|{_AGE_FOLLOWS}") or note.before(
        word.start(), "about|for"
    )
    return (
        bool(acts) and not is_titled and not (name.is_word and note.after(word.end(), "(?!has|is|was)[a-z]+"))
    )


def _by_introduction(note: NoteText) -> tuple[bool, Span | None]:
    """Judge by who is introduced first, and with an age."""
    text = note.text
    named = [found for found in SOMEONES.finditer(text) if _may_be_ill(note, found)]
    asked = [found for found in named if note.before(found.start(), _ASKED_ABOUT)]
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


def _is_aged(note: NoteText, found: re.Match[str]) -> bool:
    return bool(pattern(r"\d(?!\w?[)\]])|\bold\b").search(found[0]) or note.after(found.end(), _AGE_FOLLOWS))


def _may_be_ill(note: NoteText, found: re.Match[str]) -> bool:
    """Return whether a relative heads a statement, and does more than report on the writer."""
    start, end = found.span()
    if note.after(end, r"(?:\S+ ){0,3}(?:died|passed away)"):
        return False
    if note.before(start, _ASKED_ABOUT):
        return True
    if note.after(end, _INFORMS) and not note.after(end, _COMPLAINS):
        return False
    leads = note.before(
        start,
        r"^\W*|[,:-]|and|but|so|as|because|think|help|hi|hello|hey|doc|doctor|ok|\w+day|is"
        r"|i(?:'m| am) (?:the|an?)",
    )
    return bool(
        leads and not ailments(note.text[:start]) and (_is_aged(note, found) or note.after(end, _ACTS))
    )
