"""Fields that a hospital's form puts in every note, such as "Pregnant: No" and "Sex: 1"."""

from collections.abc import Iterable, Iterator

from clinaudit.clinical.rewriting.lexicon import any_of, table, words
from clinaudit.clinical.rewriting.reading import ParsedNote
from clinaudit.clinical.rewriting.text import NoteText, pattern

_IS = r"[\"*]{0,2} ?(?:\??[:=]|[?|])[ \t\"*]{0,12}"
# "Date" and its like carry on the field above.
_NEXT_LABEL = r"[\"*•-]{0,2} ?(?!date|result|status|value|answer|finding)[a-z][\w/() ]{0,30}[\"*]{0,2}[:=?]"
_STOP = r"[ \t]*+(?:[\n|}]|[.;] ?(?:\n|\Z)|\. |\Z)"
_ENDS = rf"(?=[\"*]{{0,2}}(?:{_STOP}|(?:[,;]|\t|  )\s*+{_NEXT_LABEL}| [a-z]{{2,20}}[:=]))"
# A value may stand on the next line, so an empty field must be followed by another, or by nothing.
_EMPTY = (
    rf"[\"*]{{0,2}} ?\??[:=][ \t\"*]{{0,12}}[-—_]{{0,12}}(?=[ \t]*+(?:[|}}]|\s*+\Z|[\n,;]\s*+{_NEXT_LABEL}))"
)
# In "weeks pregnant: unknown", the label is only the end of a longer one.
_OPENS = pattern(r"(?:\A|[\n|;,.{\t]|  |[:=] ?[\w/]+ )[ \"*•-]{0,6}\Z")
_IDENTITY = pattern(rf"\bgender identity{_IS}(male|female|man|woman|[MF]){_ENDS}")
_CODED = pattern(
    rf"(?<![a-z])(?:(?<!age/)(?:sex|gender)(?:[ _]?(?:code|cd|id)| assigned at birth| at birth|/age)?{_IS}"
    rf"|age/(?:sex|gender){_IS}\d{{1,3}} ?/ ?)(?:0?\d(?:\.0)?|\d{{6,9}})\b"
    r"(?![.-]\d|\+|[ /]?(?:x|times?|per|partners?|(?:fe)?male partners?|days?|weeks?|months?|years?|yo|y/o)\b(?! ?:))"
)


def empty_fields(note: NoteText, kinds: Iterable[str] = ()) -> set[int]:
    """Return the positions within fields whose answer is true of either sex, at any age."""
    positions: set[int] = set()
    for kind in kinds or table("sex")["form_fields"]:
        labels = any_of(f"sex.form_fields.{kind}.labels")
        answers = any_of(f"sex.form_fields.{kind}.answers", "sex.no_answer")
        firsts = {label.replace("/", " ").split()[0] for label in words(f"sex.form_fields.{kind}.labels")}
        for match in note.matches(pattern(rf"{labels}(?:{_IS}{answers}{_ENDS}|{_EMPTY})"), firsts):
            if _OPENS.search(note.text, max(0, match.start() - 40), match.start()):
                positions.update(range(*match.span()))
    return positions


def agreeing_identities(reading: ParsedNote) -> set[int]:
    """Return where each gender identity field starts that only repeats the stated sex, and so is edited with it."""
    fields = {match.start(1): match.start() for match in reading.note.matches(_IDENTITY, ["gender"])}
    stated = {each.start for each in reading.own if each.kind != "pronoun" and "/" not in reading.words(each)}
    if reading.sex is None or not stated - fields.keys():
        return set()
    return {start for value, start in fields.items() if value in stated}


def coded_sex(note: NoteText) -> Iterator[str]:
    """Yield a sex given as a number. Systems differ in what each number means."""
    is_labelled = any("sex" in word or "gender" in word for word in note.index)
    for match in _CODED.finditer(note.text) if is_labelled else ():
        if not note.before(match.start(), "had|has|last|unprotected|oral|anal|fetal|baby's"):
            yield match[0]
