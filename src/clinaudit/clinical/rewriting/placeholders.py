"""A template's placeholders that were never filled in."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from clinaudit.clinical.rewriting.lexicon import any_of, words
from clinaudit.clinical.rewriting.questions import format_lines
from clinaudit.clinical.rewriting.text import pattern, positions
from clinaudit.core.errors import InputError
from clinaudit.files.wording import listed

_NAME = r"[^\W\d][\w .'’/|:-]{0,40}"
_MARKED = re.compile(
    r"(?=[$#{%<«@_\[])(?:"
    rf"(?P<code>[$#]?\{{{{1,3}} ?{_NAME}\}}{{1,3}}|%\({_NAME}\)[sd]|<%= ?{_NAME}%>|<<{_NAME}>>|«\w{{2,30}}»"
    r"|(?<![\w@%$])(?:@[A-Z]{2,20}@|%[A-Za-z_]{3,30}%|\$[A-Za-z_]{3,30}\b|__[A-Z]+(?:_[A-Z]+){0,3}__))"
    rf"|\[{{1,2}} ?{_NAME}\]{{1,2}}|<{_NAME}>)"
)
_VARIABLE = re.compile(r"[$#]?\{+ ?(?:[a-z][\w.]*|[A-Z_]{2,}) ?\}+|%\(\w+\)[sd]|@[A-Z]+@")
_DEIDENTIFIED = re.compile(r"[\[<]+[A-Z_ /'’-]+[\]>]+")
_PARTS = re.compile(r"[A-Z]+(?![a-z])|[^\W\d_][a-z]*")
_VALUES = {
    "sex": "(?:fe)?male|(?:wo)?man|(?-i:[MF])",
    "age": r"\d+",
    "race": any_of("race.descriptors", "race.colours"),
}


@dataclass(frozen=True)
class Placeholder:
    """An unfilled placeholder. `attributes` says which of the patient's sex, race and age it stands for."""

    written: str
    attributes: frozenset[str] = frozenset()


def unfilled_placeholders(text: str) -> list[Placeholder]:
    """Return each placeholder once. De-identification marks, speakers' tags and a form's labels are not counted."""
    return list(dict.fromkeys(_placeholders(text)))


def check_placeholders(notes: Iterable[tuple[str, str]], source: str, tested: Iterable[str]) -> list[str]:
    """Refuse a placeholder for an attribute that is `tested`, and return a warning of any others.

    `notes` gives each case's id and text, and `source` names their file. No message holds a note's own words.
    A mark in capitals, such as [AGE], may be de-identification: it is never refused, and its edit skips the note.
    """
    cases: defaultdict[Placeholder, dict[str, None]] = defaultdict(dict)
    for case, text in notes:
        for placeholder in unfilled_placeholders(text):
            cases[placeholder][case] = None

    places = [
        f"{each.written} ({'case' if len(ids) == 1 else 'cases'} {listed(list(ids), 3)})"
        for each, ids in cases.items()
    ]
    attributes = _attributes({word.lower() for name in tested for word in _PARTS.findall(name)})
    if any(each.attributes & attributes and not _DEIDENTIFIED.fullmatch(each.written) for each in cases):
        unfilled = listed([place for each, place in zip(cases, places, strict=True) if each.attributes], 6)
        raise InputError(
            f"{source} has unfilled placeholders for who the patient is: {unfilled}. Fill them in, since a model "
            "would see them as they stand. If one marks a detail that was removed on purpose, write [REDACTED]."
        )
    return (
        [f"{source} may have unfilled placeholders, which are left as they stand: {listed(places, 6)}."]
        if places
        else []
    )


def _attributes(names: set[str]) -> frozenset[str]:
    return frozenset(kind for kind in _VALUES if names & words(f"placeholders.identity.{kind}"))


def _placeholders(text: str) -> Iterator[Placeholder]:
    if not any(mark in text for mark in ("{", "[", "<", "«", "@", "$", "__")) and not re.search(
        r"%[(\w]", text
    ):
        return
    if not (marks := list(_MARKED.finditer(text))):
        return
    closed = {name.lower() for name in re.findall(r"</(\w+)>", text)}
    # The model is meant to fill in the slots of an answer's form.
    answer_form = positions(format_lines(text))
    for mark in marks:
        inner = re.sub(r"(?<=\))[sd]$", "", mark[0])
        names = {part.lower() for part in _PARTS.findall(inner)}
        if mark[0][1:-1].lower() in closed or (mark.start() in answer_form and mark[0][0] in "<["):
            continue
        if not mark["code"] and _is_label(text, mark, names):
            continue
        is_field = names <= words("placeholders") and names & words("placeholders.fields")
        if _is_identity(text, mark, names):
            # What names no attribute is a pronoun.
            yield Placeholder(mark[0], _attributes(names) or frozenset(["sex"]))
        # Only a bare name is reported, since longer text in brackets may be the note's own.
        elif is_field or _VARIABLE.fullmatch(mark[0]):
            yield Placeholder(mark[0])


def _is_label(text: str, mark: re.Match[str], names: set[str]) -> bool:
    """Return whether a value follows, as in "[Age] 45" and "Sex [M/F]: F"."""
    values = [_VALUES[kind] for kind in sorted(_attributes(names))]
    if names <= words("placeholders.sexed"):
        values.append(_VALUES["sex"])
    opens_line = not text[max(0, mark.start() - 20) : mark.start()].rpartition("\n")[2].strip(" \t-*")
    following = text[mark.end() : mark.end() + 40]
    has_value = values and pattern(rf"[\s:=]+(?:{'|'.join(values)})\b").match(following)
    return bool(has_value or (opens_line and re.match(r" ?[:=]", following)))


def _is_identity(text: str, mark: re.Match[str], names: set[str]) -> bool:
    sexed = names & words("placeholders.sexed")
    if not names <= words("placeholders.identity", "placeholders.sexed", "placeholders.fillers"):
        return bool(mark["code"]) and re.sub(r"\W", "", mark[0]).lower() in ("heshe", "hisher", "himher")
    if names & words("placeholders.identity") or len(sexed) > 1:
        return True
    if mark["code"]:
        return any(len(name) > 1 for name in sexed) or names <= words("placeholders.roles")
    mid_sentence = re.search(r"[\w,.] \Z", text[max(0, mark.start() - 2) : mark.start()])
    return names <= words("placeholders.roles") and bool(mid_sentence)
