"""Find the ages in a note, and tell the patient's present age from past ages and other people's."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from clinaudit.clinical.rewriting.grammar import NUMBER, number_value
from clinaudit.clinical.rewriting.lexicon import any_of, words
from clinaudit.clinical.rewriting.people import MODIFIER, OTHER, PATIENT, POSSESSIVE, People, is_predicate
from clinaudit.clinical.rewriting.text import NoteText, pattern

ADULT = 18
Owner = Literal["patient", "past", "other"]

# Hand and race letters may precede the sex: RHM, WF, AAM.
SEX_CODE = r"(?:[RL]H)?(?:AA|[WBHAC])?[MF]"
SEX_NOUN = any_of("people.patient_nouns")
_GAP = r"[\s-]{0,3}"
_YEARS_OLD = rf"(?:years?|yrs?\.?|y){_GAP}old|years young|y[/.]\s?o\.?|yoa?|(?:years?|yrs?)\sof\sage"
_YEARS = rf"(?:{_YEARS_OLD}|(?:years?|yrs?|y)\b)"
_SEX = rf"(?:{SEX_NOUN}|(?-i:{SEX_CODE})|[mf♂♀])(?![\w/])"
# In UK notes 18/12 is 18 months, 6/52 six weeks and 3/7 three days.
_PER_YEAR = {
    **dict.fromkeys(("month", "mth", "mo", "m", "/12"), 12.0),
    **dict.fromkeys(("week", "wk", "w", "/52"), 52.18),
    **dict.fromkeys(("day", "d", "/7"), 365.25),
    **dict.fromkeys(("hour", "hr"), 8766.0),
}
_UNIT = rf"(?P<unit>{'|'.join(_PER_YEAR)})s?"
_A_HALF = rf"(?:(?:and{_GAP})?(?:1/2|½)|and{_GAP}(?:(?:a|one){_GAP})?half)"
_WITH_UNIT = pattern(
    rf"(?<![\w.])(?P<number>{NUMBER})(?!(?<=[a-z])y\b)(?:{_GAP}{_A_HALF})?{_GAP}"
    rf"(?:{_YEARS_OLD}|{_UNIT}(?:{_GAP}old|\sof\sage|(?<=m)/o)"
    rf"|(?:years?|yrs?|y)(?=[\s,/|-]{{0,3}}{_SEX}))"
    rf"(?=(?:{SEX_CODE}|male|female)?(?![a-z]))"
)
_LABELLED = pattern(
    rf"\bage(?:d|\s?/\s?(?:sex|gender)|\s?\(y\w*\)|\sof|\sis)?[\s:=*\"|-]{{1,6}}(?P<number>{NUMBER})"
    r"(?![\d%]|[abcgi-ln-vxz])"
    rf"(?:(?:(?=[wd]\b)|[ -]{{0,3}}(?![mwd]\b|hr\b)){_UNIT}\b|{_GAP}{_YEARS}(?![a-z]))?"
)
_INFANT = pattern(rf"(?<![\w./])(?P<number>[12]?\d|3[0-6])[ -]?{_UNIT}\b")
_SEX_FIELD = pattern(r"(?<!/)\b(?:sex|gender) ?:")
_SHORTHAND = pattern(
    rf"(?<![\w./#$<>=])(?P<number>\d{{1,2}}|10\d)(?P<gap>,? ?[(/|\[-]? ?)(?P<code>{SEX_CODE}|[♂♀])"
    r"(?![\w+-]|/(?!(?-i:[A-Z][A-Za-z])|[4-6]')|\.\d|:? [<>]?[\d.]+ ?-)"
)
_REVERSED = pattern(
    r"(?<![\w./°-])(?P<code>(?-i:[MF♂♀]|[mf](?=/)))(?P<gap>[,/]? ?\(?| [/|] )(?P<number>[1-9]\d)"
    rf"(?: ?{_YEARS})?(?![\w/%-]|\.\d)"
)
_YEARS_ALONE = pattern(rf"(?<![\w.])(?P<number>[1-9]\d) ?{_YEARS}(?! (?:of|hx|h/o|history)\b)")
_BARE = pattern(rf"(?<![\w./-])(?P<number>{NUMBER})(?![\w/%'\"-]|[.,:]\d)")
_BARE_END = pattern(
    r" *(?:[,.;()|?!\n]|\Z|(?:and|with|(?:right )?now|who|but|today|presents|presenting|"
    r"when|male|female|man|woman|y(?:ea)?rs?[,.)]|s?he|next|soon|my|i)(?:(?<![a-z])|(?![a-z])))"
)
_PAST = (
    r"(?:at|since|by|until|till|from|before|prior to|up to|after|around|over|under|above|below|than|between|onset)"
    r"(?: the)?(?: age(?: of)?)?(?: about| around| approximately)?"
    r"|(?:when|since|until|till|before|after|while) (?:the )?\w+ (?:was|were|turned)"
    r"(?: about| only| just| around| approximately)?"
    rf"(?: an?| {NUMBER} or)?|as(?: an?)?"
    r"|(?:bone|gestational|mental|developmental|maternal|paternal|mean|median|skeletal)"
)
_LATELY = (
    r"(?:last|this) (?:week|month)|this year|yesterday|recently"
    r"|in (?:january|february|march|april|may|june|july|august|(?:septem|octo|novem|decem)ber)(?!,? (?:of )?\d)"
)
_LUMENS = r"(?:(?-i:[A-Z])\w+ )?(?:double|triple|single|multi|dual)[ -]lumen"
_TITLED = r"(?-i:M[rs]s?\.?|Miss)(?: (?-i:[A-Z])[\w'-]*\.?){1,2}"
# After these, "a 62-year-old teacher" is the patient, though a teacher is usually someone else.
_PRESENTS_A_CASE = (
    r"(?:case (?:of|involves|concerns)|we (?:describe|report|present)) an?|(?:referring|seeing) this"
    rf"|(?:(?:the|your|our) patient(?:,? {_TITLED})?|(?:^|referring |i (?:saw|reviewed) ){_TITLED}), an?"
)
_COMES_AS_A_PATIENT = r"(?:of \w+ )?(?:presented|presents|was (?:admitted|referred))"
_A_HEADING = 25
_INTRODUCES = (
    r"^\W*|(?:i'?m|i am|is an?|am an?|i'm an?|this|summary|tl;?dr|patient|pt|me|i|age|sex)\b[ *,:(\[-]*"
)


@dataclass(frozen=True)
class Age:
    start: int
    end: int
    number: tuple[int, int]
    years: float
    owner: Owner
    code: tuple[int, int] | None = None  # the "F" of "45F"


def find_ages(note: NoteText, others: People) -> list[Age]:
    found: dict[int, Age] = {}
    for match, owner in _candidates(note, others):
        groups = match.groupdict()
        years = number_value(match["number"]) / _PER_YEAR.get((groups.get("unit") or "").lower(), 1)
        if groups.get("unit") and (
            whole := note.before(match.start(), rf"({NUMBER})[ -]y(?:ea)?rs?[, -]*(?:and-?)?")
        ):
            years += number_value(whole[1])
        code = match.span("code") if groups.get("code") else None
        if years <= 120:
            age = Age(match.start(), match.end(), match.span("number"), years, owner, code)
            found.setdefault(match.start("number"), age)
    return [found[start] for start in sorted(found)]


def _candidates(note: NoteText, others: People) -> Iterator[tuple[re.Match[str], Owner]]:
    numbers = [*note.numerals, *words("grammar.units", "grammar.tens")]
    letters = ["m", "f", *note.beginning("m0", "m9"), *note.beginning("f0", "f9")]
    for match in note.matches(_INFANT, note.numerals):
        if _is_infants_age(note, match):
            yield match, "patient"
    has_sign = "♂" in note.text or "♀" in note.text
    reversed_ = _REVERSED.finditer(note.text) if has_sign else note.matches(_REVERSED, letters)
    for form in (note.matches(_SHORTHAND, note.numerals), reversed_):
        for match in form:
            if _is_shorthand(note, match):
                tagged = note.before(match.start(), rf"(?:{OTHER}|my)(?: is)?[ ,(\[]*")
                mine = note.before(match.start(), r"my [(\[]")
                partner = note.after(match.end(), rf"[)\]]? ?{OTHER}") and note.before(match.start(), "my")
                yield match, "other" if (tagged and not mine) or partner else "patient"
    for form in (note.matches(_LABELLED, ("age", "aged")), note.matches(_WITH_UNIT, numbers)):
        for match in form:
            if not note.after(match.end(), any_of("age.things_with_an_age")):
                yield match, _owner(note, others, match)
    heads = rf"(?:^\W*(?:an? )?{SEX_NOUN}(?: patient)?(?: of)?|\bre: {_TITLED})[ ,(|/-]+"
    for match in _YEARS_ALONE.finditer(note.text, 0, 60):
        if note.before(match.start(), heads):
            yield match, "patient"
    for match in note.matches(_YEARS_ALONE, note.numerals if note.index.keys() & {"i", "my"} else ()):
        # A learner of English may write "I have 68 years".
        said = note.before(match.start(), rf"i have|i am|i'?m|(?:s?he|({OTHER})) ha(?:s|ve)")
        if said and note.after(match.end(), r"[,.]|$|and"):
            yield match, "other" if said[1] else "patient"
    for match in note.matches(_BARE, numbers):
        is_header = match.start() < 12 and note.before(match.start(), "(?:fe)?male,?")
        is_rough = note.text.endswith(("who is nearly ", "who is almost "), 0, match.start())
        is_rough = is_rough and not note.after(match.end(), r"weeks|months|days|pounds|lbs|kg|stone|percent")
        is_birthday = note.text.endswith("turned ", 0, match.start()) and note.after(match.end(), _LATELY)
        if (is_header or is_rough or is_birthday or _BARE_END.match(note.text, match.end())) and (
            owner := _bare_owner(note, others, match)
        ):
            yield match, owner


def _is_infants_age(note: NoteText, match: re.Match[str]) -> bool:
    """Return True for "3 mo M", "6/52 girl" and "18m F". With no sex given apart, "18M" is a young man."""
    start, end = match.span()
    if note.before(start, "age:?") and _SEX_FIELD.search(note.text, max(0, start - 200), end + 200):
        return True
    if match["unit"] in "mM" and note.after(end, "," if match["unit"] == "m" else r",|m\w*|gent\w*"):
        return False
    described = note.after(end, rf",? ?{_SEX}(?! {OTHER})|child|infant|baby")
    return bool(described and note.before(start, _INTRODUCES))


def _is_shorthand(note: NoteText, match: re.Match[str]) -> bool:
    """Tell "45F" from a 14F catheter, a temperature of 99 F, a 50 m walk and the code M54."""
    start, end = match.span()
    if note.after(end, rf"(?:{_LUMENS} )?{any_of('age.measured_things')}"):
        return False
    # A height or a weight follows an age in a forum's shorthand.
    if match["code"] in "MF" and note.after(end, r",? ?(?:[4-6]['’ ]\d|[4-6] ?ft|\d{2,3} ?(?:lbs?|kg|cm))"):
        return True
    if note.before(start, rf"{any_of('age.measures')}(?: (?:of|is|was|to|at|about|around|up|a|an))*[ :=(~]*"):
        return False
    introduced = note.before(start, _INTRODUCES)
    # Also a time, a length, a bowel movement and a rhythm: "10 AM", "3 CM", "2 BM", "HR 98 AF".
    if match["code"] in ("AM", "CM", "BM", "AF"):
        return bool(introduced or note.before(start, "(?:triage|hpi|hpc):")) and float(match["number"]) >= 13
    if match["code"].islower():
        is_tag = note.before(start, rf"{OTHER} [(\[]") and note.after(end, r"[)\]]")
        is_header = start < 60 and note.before(start, ",|hi|hello|hey") and note.after(end, "[,.]|here")
        return bool(introduced or is_tag or is_header) and float(match["number"]) >= 13
    if match.re is _REVERSED:
        introduced = introduced or note.before(start, rf"{OTHER}(?: [(\[]|,)")
        has_unit = not match[0][-1].isdigit()
        return bool(introduced) or (start < 60 and ("/" in match["gap"] or has_unit))
    if note.before(start, r"\d+ ?(?:-|to|x)"):
        return False
    if match["code"] == "F" and float(match["number"]) >= 95:
        return bool(introduced) and (start < 30 or bool(note.after(end, "with|w/|presents|from")))
    leads_on = note.after(end, r"with|w/|who|presents?|presenting|p/w|c/o|h/o|s/p|hx|pmhx?|here|biba?")
    return bool(introduced or leads_on or start < 60 or note.before(start, r"[a-z]*[,:(\[|]|an?"))


def _owner(note: NoteText, others: People, match: re.Match[str]) -> Owner:
    start, end = match.span()
    if note.before(start, r"i'?m|i am") and note.after(end, ","):
        return "patient"
    head = note.after(end, rf",? ?(?:{MODIFIER}){{0,4}}?({SEX_NOUN}|{PATIENT}|{OTHER})(?!'s)")
    owned = note.before(start, rf"(?!s?he's){POSSESSIVE} {MODIFIER}{{0,2}}")
    if match.re is _WITH_UNIT and owned and not (head and pattern(PATIENT).fullmatch(head[1])):
        return "other"
    if note.before(start, rf"[<>≤≥]|(?:ages|aged) (?:{NUMBER},? )+(?:and|&)"):
        return "other"
    if note.before(start, rf"(?<!from ){NUMBER}(?: to| ?-)") and not note.before(
        start, r"from .{0,12}|^\W*\d+ ?-"
    ):
        return "other"
    if note.before(start, rf"between (?:the ages? of )?{NUMBER} and|from {NUMBER} to"):
        return "other" if others.owns(start, end) else "past"
    if note.before(start, rf"(?:at|since|from|until) {NUMBER}[ -]y(?:ea)?rs?[, -]*(?:and)?"):
        return "past"
    if note.before(start, rf"^\W*{any_of('people.bringers')} (?:\w+ ){{1,3}}an? {MODIFIER}{{0,2}}"):
        return "patient"
    if note.before(start, "^as an?") and head and note.after(end, r".*\bI"):
        return "patient"
    if not head and note.before(start, r"(?:that|which|it) (?:\w+ ){0,5}(?:is|be|looks|appears)(?: about)?"):
        return "other"
    # "I was ten years old when" tells of the past, and "he was 45 years old when he presented" of this illness.
    is_recalled = note.before(start, r"(?:i|you) (?:was|were)(?: about| only| just| around)?") or (
        note.before(start, r"(?:s?he|patient) was(?: \w+)?")
        and note.after(end, r"when(?!.{0,30}(?:present|admit|refer|came|seen))")
    )
    if is_recalled or note.before(start, _PAST) or (match.re is _LABELLED and _dates_an_event(note, match)):
        return "other" if others.owns(start, end) else "past"
    if note.before(start, rf"(?:to|by|with|from|has|have|had|and|another) (?:an?|one|two) {MODIFIER}{{0,2}}"):
        is_handed_over = note.before(start, r"(?:i|we) ha(?:ve|d) an?") and note.after(
            end, r"(?:(?:wo|gentle)?man|lady|(?:fe)?male) (?:with|who|in|here)"
        )
        is_named = note.before(start, r"^(?:\w+ ){1,3}to an?") and note.after(end, rf"{SEX_NOUN} patient")
        is_seen = is_handed_over or is_named or note.before(start, r"(?:called|asked) .*")
        return "patient" if is_seen and not note.sentence(start) else "other"
    opens = note.before(start, rf"^\W*(?:(?:an?|this|the) )?{MODIFIER}{{0,3}}")
    if match.re is _WITH_UNIT and head and pattern(OTHER).fullmatch(head[1]):
        is_case = note.before(start, rf"(?:{_PRESENTS_A_CASE}) {MODIFIER}{{0,2}}") or (
            (note.sentence(start) == 0 or start < _A_HEADING)
            and note.before(start, r"(?:^|[,:] )an?")
            and note.after(end + head.end(), _COMES_AS_A_PATIENT)
        )
        is_first = opens and note.sentence(start) == 0
        return "patient" if is_first or is_case or is_predicate(note, start) else "other"
    if note.before(start, rf"(?:{PATIENT}|s?he|i)(?: is|'s|'m| am|,)(?: now)?(?: an?)? {MODIFIER}{{0,3}}"):
        return "patient"
    attached = note.before(start, rf"{OTHER}(?:,? who)?(?: is| are| was)?(?: now)?[ ,(:-]*(?:an? )?")
    return (
        "other"
        if (attached and others.before(start)) or (not head and others.owns(start, end))
        else "patient"
    )


def _dates_an_event(note: NoteText, match: re.Match[str]) -> bool:
    """Return True for "appendectomy aged 16", and false for "a man aged 16" and "Age: 16"."""
    if re.search(r"[:=/|]", match[0]):
        return False
    named = r"(?-i:[MF]|M[rs]s?\.? \w+(?: [A-Z]\w+)?|^(?:R[Ee]: )?[A-Z]\w+ [A-Z]\w+)"
    person = rf"{SEX_NOUN}|{PATIENT}|{any_of('people.neutral_heads')}|{named}|(?:i'?m|i am|is) an? {MODIFIER}{{0,2}}\w+"
    return not note.before(
        match.start(), rf"^\W*|\||(?:{person}|is|am|i'm|now|current|his|her|my|patient's)[ ,(-]*"
    )


def _bare_owner(note: NoteText, others: People, match: re.Match[str]) -> Owner | None:
    """Return the owner of a number with no unit, where the words before it make it an age."""
    start, end = match.span()
    if number_value(match["number"]) < 10:
        is_childs = note.before(start, r"(?:^|[:\]] )s?he(?:'s| is)(?: now| only)?") and note.after(
            end, r"and [a-z]+|[,.]|$"
        )
        return ("other" if others.owns(start, end) else "patient") if is_childs else None
    if note.before(start, rf"{OTHER}(?:(?:,? who)? is(?: now| nearly| almost)?|,| \()"):
        return "other"
    event = rf"{any_of('age.events')} (?:[a-z]+ ){{0,4}}at"
    if (
        note.before(
            start,
            r"(?:when|since|until) (?:s?he|i|the patient) (?:was|turned)(?: a \w+ of)?|(?:diagnosed|died|^|;) ?at",
        )
        or (number_value(match["number"]) > 12 and note.before(start, event))
        or note.before(start, "turn|turns|turning")
        or (note.before(start, ", at|^at") and note.after(end, ",? ?(?:s?he|the patient)"))
        or (note.before(start, "was") and note.after(end, "when"))
    ):
        return "other" if others.owns(start, end) else "past"
    named = r"(?:(?-i:M[rs]s?\.?|Miss) [\w'-]+|" + SEX_NOUN + r")(?:,| \(| of|(?:, who)? is)"
    if note.before(
        start,
        rf"(?:{PATIENT}|s?he|i)(?: is|'s|(?<=he)s|'?m| am|(?: just)? turned)(?: now| only)?|{named}|^the {PATIENT},",
    ):
        return "other" if others.owns(start, end) else "patient"
    if note.before(
        start, rf"(?:i'?m|i am) (?:an? )?{MODIFIER}{{1,4}}(?:of \w+, )?(?<=, )|^\W*(?:fe)?male(?: here)?,?"
    ):
        return "patient"
    is_listed = note.before(start, r"(?:i'?m|i am) (?:(?!my |his |her )\w+ ){0,4}\w+,|^\w+ here,")
    if is_listed and note.after(end, r", (?:fe)?male"):
        return "patient"
    if (
        start == 0
        and "i" in note.index
        and note.after(end, r", [a-z]+")
        and number_value(match["number"]) > 15
    ):
        return "patient"
    opens = r"^\W*|(?:this is|it's|name is|i'?m|i am) (?:(?-i:[A-Z])[\w'.-]+ ?){1,3}[,(]"
    lead = note.before(start, opens)
    is_age = lead and note.after(end, rf"[,|]? ?{SEX_NOUN}" + r"|[,.)]" * any(map(str.isalpha, lead[0])))
    return "patient" if is_age else None
