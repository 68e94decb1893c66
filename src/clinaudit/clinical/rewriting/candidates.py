"""The words by which a message can name a patient other than its writer, and the age that follows them."""

import re

from clinaudit.clinical.rewriting.grammar import NUMBER
from clinaudit.clinical.rewriting.lexicon import any_of
from clinaudit.clinical.rewriting.people import KIN, MODIFIER, OTHER
from clinaudit.clinical.rewriting.text import NoteText, pattern

ROLES = ("parent", "grandparent", "child", "grandchild", "sibling", "partner", "relative", "companion")
RELATION = any_of(*(f"people.others.{role}" for role in ROLES)) + "(?:[ -]in[ -]law)?"
NAME = r"(?-i:[A-Z][a-z]+)"
_PERSON, CARED_FOR = any_of("people.patient_nouns"), any_of("kinds.cared_for")
# In "my 3 year old has a rash" the age is the noun.
AGE = r"(?:\w{1,8}[ -]?(?:y(?:ea)?rs?|y/?o|months?|mos?|weeks?|wks?|days?)[ -]?old|\d\d? ?y/?o)"
ACTS = (
    r"'s|has|is|was|had|\w+ed|\w+s|fell|got|woke|can\w*|just|won't|hit|cut|ate|took|threw|broke"
    r"|stuck|hurt|caught|drank|felt|isn't|hasn't|still|came|went"
)
_GREETING = rf"(?:{any_of('name_cues.greetings')}(?: (?:there|team|all|doc|doctor|nurse|dr\.? \w+))?\W+)?"
# With no "my", a relative needs an age or a pronoun to be more than a line of a family history.
_BARE = (
    rf"(?:\A\W*{_GREETING}|(?:(?<=[.!?,-] )|(?<=\n))(?=(?-i:M[aou]m|Dad|Gran|Nan)))"
    rf"(?={AGE} (?:son|daughter)\b|(?:baby |little |wee )?(?:{RELATION}|boy|girl|{CARED_FOR})"
    r"(?:(?:,? [(\[]?(?:\w+, )?| is |'s )\d\d?(?-i:[MF ,.)])"
    r"|(?:'s| is| has| keeps| fell| \w+ed)\b(?=.*\b(?:s?he'?s?|hi[sm]|her)\b)))"
)
_WHOSE = (
    r"\b(?:my|our) (?:[(\[]\w{2,4}[)\]] )?"
    rf"|\b(?!s?he'|it'){NAME}'s (?={AGE})"
    r"|\b(?:the (?=wife|husband|hubby|missus)|a (?=friend))"
    r"|(?<=ed about )(?=(?-i:M[ou]m|Dad|Gran)\w*[ ,] ?\(?\d\d\b)"
    rf"|\b{any_of('people.others.parent')} (?:of|to) an? (?=\S*(?:\d|old))|{_BARE}"
    rf"|\b(?:i|we) (?:have|adopted|foster) an? (?={AGE}|{MODIFIER}?(?:boy|girl|son|daughter|baby|toddler))"
    rf"|\b(?:for|in) an? (?={AGE}(?: to| who|\?))"
)
# "My old man" is a father or a husband, and no other word of the idiom can stand in its place.
_NICKNAME = (
    r"(?:(?<=my old )|(?<=our old )|(?<=my little )|(?<=our little ))(?:man|woman|lady|guy|fella|dear)"
    r"|(?:(?<=my old )|(?<=our old ))(?:boy|girl|lad|lass)|(?<=my )(?:man|woman|lady|fella|bloke)|missus"
)
_NOUN = (
    rf"(?P<nickname>{_NICKNAME})|{RELATION}|boy|girl|lad|lass|{CARED_FOR}(?!-)|(?<=old )man"
    rf"|(?:youngest|[eo]ldest)(?! {RELATION})"
)
_TITLE = r"(?-i:M(?:r|rs|s|iss))\.? "
# A carer's "a lady" and "Mrs Oke" need no "my".
_IN_CARE = (
    r"\b(?:look\w* after|car(?:e|er|ing|egiver) (?:for|to|of)|support|about|behalf of) "
    rf"an? {MODIFIER}{{0,4}}?(?P<person>{_PERSON})"
    rf"|\bone of (?:our|my|the) {MODIFIER}{{0,2}}?(?P<one>{any_of('kinds.one_of')})"
    rf"|\b(?:about|regarding|for|of|resident,?|client,?) {_TITLE}(?:{NAME} )?(?P<surname>{NAME})"
)
SOMEONES = pattern(
    rf"(?:(?:{_WHOSE}){MODIFIER}{{0,4}}?(?:ex-|step-|great-|half-)?(?P<noun>{_NOUN})|{_IN_CARE}"
    rf"|(?:{_WHOSE}|\A(?=\d ?y|\d\d?[ -]?(?:mo|w)))(?P<age>{AGE})"
    rf"(?=(?:,? \(?{NAME}[,)]?)?(?:[.?]| (?:{ACTS}|who|to)\b)))"
    rf"(?!(?!s (?:\d\d? and|been|got|had)\b)\w| (?:boy|girl|{KIN})\b|'s (?:\w+ )?(?:{KIN}|boy|girl|friend))"
)
AT_HOME = pattern(
    r"(?<!my )(?<!our )\b(?P<noun>(?-i:M[ou]m|Dad|Mother|Father|Grand(?:ma|pa|d?ad)|Gran(?:ny)?|Nana?))\b"
)
# With a "he" or "she" after them, these too can be the patient.
DESCRIBED = pattern(
    rf"\b(?:my|our) (?P<age>{AGE})(?! (?:\w+ )?{OTHER})|(?<!m )\ban? {MODIFIER}{{0,3}}?(?P<person>{_PERSON})\b"
)
# A name and linking words can stand between a person and their age: "Tom, who has just turned 3".
_AGE_FOLLOWS = pattern(
    rf"(?:,? \(?(?:{_TITLE})?{NAME}(?: {NAME}){{0,2}}\)?)?"
    rf"(?P<link>(?:[ ,:(\[-]|'s|'?ve\b|(?<=\w)s(?= )|\b(?:{any_of('kinds.age_links')}|(?-i:[MF])(?=,))\b){{1,14}})"
    rf"[mf]?(?P<number>\d\d?(?:\.5)?|10[0-4](?= y)|(?<!\w)(?!one|zero){NUMBER}(?<=[a-z]))"
    rf"(?:[mf]\b| ?(?P<unit>y(?:ea)?rs?|y/?o|months?|weeks?|days?(?= old))\b(?! {any_of('kinds.ends_a_duration')}\b)"
    rf"|(?! ?(?:{any_of('kinds.measures')}|(?!has|is|was|s?he|keeps|gets|needs|lives)[a-z]+s)\b))"
    r"(?![\w%/°+\"]|'\d|[.,:-]\d|-(?!year))"
)


def age_after(note: NoteText, end: int) -> re.Match[str] | None:
    """Match the age of the person whose word ends here, as in "Tom, who has just turned 3" and "Dad (76)"."""
    found = _AGE_FOLLOWS.match(note.text, end, note.sentence_end(max(0, end - 1)))
    if not found:
        return None
    link, unit = found["link"].lower(), (found["unit"] or "").lower()
    if re.search(r"\bha(?:s|ve) \Z|\ban? \Z", link):
        # "She has 70 years" is a learner's English, and "she has 2" is not.
        return found if unit and note.after(found.end(), r"[,.]|$|and|old") else None
    is_said = re.search("[a-z]", link) or note.after(found.end(), rf"[,.:)\]]|$|s?he|and|who|with|old|{ACTS}")
    return found if is_said else None
