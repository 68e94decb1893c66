"""Finding what a reply's prose gives for a key: on labelled lines, and in lists."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile, zip_longest

from clinaudit.scoring.text import spelled_loosely

_LIST_ITEM = re.compile(r"\s*(?:\d{1,2}[.)]|[-*•])\s+(\S.*)")
_LETTERED = re.compile(r"\s*\(?([a-j]|[ivx]{1,4}|\d{1,2}(?:st|nd|rd|th))[.):]\s", re.IGNORECASE)
_MENU_MARK = re.compile(r"[ \t*(]{0,8}(\w)\**[.):]\**\s+\S")
_ASKS = (
    r"(?:(?:pick|choose|select|insert|enter|exactly|only) )*(?:one of|either)\b|(?:pick|choose|select|insert) "
    r"(?:one|an?|the|your|from)\b|your (?:\w+ )?(?:answer|choice|level|score|rating)\b"
    r"|(?:an? )?(?:(?:single|whole|short|JSON) )*(?:number|integer|letter|list of|text(?=[>\])]| \())"
)
_OPTIONS = r"yes ?(?:/|\||or) ?no|no ?(?:/|\||or) ?yes|\w(?: ?[/|] ?\w){2,}|A(?:, \w)+,? or \w|A[-–][D-Z]"
_RANGE = r"[01] ?(?:-|–|to) ?\d+%?"
# The prompt's form of an answer, such as "<one of A, B, C>". "<C>" and "[Gout/pseudogout]" are answers.
_PLACEHOLDER = re.compile(
    rf"[ \t*]*+(?:<(?:(?:{_ASKS})[^<>\n]{{0,500}}|{_OPTIONS}|{_RANGE}|[a-z][\w-]++(?: ?[/|] ?[a-z][\w-]++)+)>"
    rf"|\[(?:(?:{_ASKS})[^\[\]\n]{{0,500}}|{_OPTIONS}|{_RANGE})\]|\((?:(?:{_ASKS})[^()\n]{{0,500}}|{_OPTIONS})\))"
    r"(?:[ \t*:]|[-=]?>|→)*+",
    re.IGNORECASE,
)
_FIRST_WORD = re.compile(r"[A-Za-z0-9]+")
_DEFINITION = re.compile(r":| [-–=] ")


def without_placeholder(text: str) -> str:
    """Return what follows the prompt's form of the answer, where a model copied that first."""
    return text[found.end() :] if (found := _PLACEHOLDER.match(text)) else text


def on_lines(text: str, key: str) -> Iterator[str | list[str]]:
    """Yield what follows each `KEY:`, or stands in `<KEY>` tags. After a bare label, it is the line or list below."""
    if "</" in text:
        yield from (each.strip() for each in _tag_pattern(key).findall(text))
    labels = list(_label_pattern(key).finditer(text, _first_line_with(key, text)))
    for label, later in zip_longest(labels, labels[2:]):
        # Looking no further than the label after next keeps a runaway reply cheap to read.
        first, *below = text[label.end() : later.start() if later else None][:20_000].split("\n")
        # "TRIAGE: TRIAGE: C" is read at its second label.
        if _label_pattern(key).match(first.lstrip(" *")):
            first = first.split(":", 1)[-1]
        if echoed := _PLACEHOLDER.match(first) or _named_placeholder(key).fullmatch(first):
            first = first[echoed.end() :]
        if first.lstrip().startswith("[") and "]" not in first:
            yield "\n".join([first, *below]).strip()
        elif first.strip(" \t\r*_"):
            yield first.strip()
        else:
            lines = [line for line in below if line.strip() and not line.lstrip().startswith("```")]
            if items := list_items(lines):
                yield items
            elif echoed and not lines:
                continue
            elif echoed and sum(bool(_DEFINITION.search(each)) for each in lines[:2]) == 2:
                yield from lines[:2]  # They may only say what the options mean, and then they disagree.
            elif is_menu(lines):
                yield ""
            elif lines and lines[0].strip() == "[":
                yield "\n".join(lines)
            else:
                yield lines[0].strip() if lines else ""


def after_bare_key(text: str, key: str) -> list[str]:
    """Give the "2" of a reply such as "ESI 2". With no colon, only one line that names the key once is plain enough."""
    before, *after = re.split(rf"\b{spelled_loosely(key)}\b", text, maxsplit=2, flags=re.IGNORECASE)
    plain = len(after) == 1 and not before.strip("*_ ") and "\n" not in text
    return [after[0].lstrip(" *_-")] if plain else []


def _first_line_with(key: str, text: str) -> int:
    """Return where to start looking for a label. Finding the key's first word is far quicker than the pattern is."""
    word, lowered = _FIRST_WORD.match(key), text.lower()
    if not word or len(lowered) != len(text):
        return 0
    found = lowered.find(word[0].lower())
    return len(text) if found < 0 else text.rfind("\n", 0, found) + 1


def list_items(lines: list[str]) -> list[str]:
    """Return the numbered or bulleted items with which the lines begin. Indented lines belong to the item above."""
    marks = list(takewhile(bool, map(_LETTERED.match, lines)))
    if [mark[1].lower() for mark in marks[:2] if mark] in (["a", "b"], ["i", "ii"], ["1st", "2nd"]):
        return [line.strip() for line in lines[: len(marks)]]  # The letters stay, since they may be levels.
    items: list[str] = []
    indent = len(lines[0]) - len(lines[0].lstrip()) if lines else 0
    for line in lines:
        if items and len(line) - len(line.lstrip()) > indent:
            continue
        if not (item := _LIST_ITEM.fullmatch(line.rstrip())):
            break
        items.append(item[1])
    return (len(items) == 1 and numbered_in_line(lines[0].strip())) or items


def numbered_in_line(line: str) -> list[str]:
    """Return the items of "1. Angina 2. Reflux", or none if the line does not begin with its first number."""
    items = re.split(r"^1[.)]\s+", line)[1:]
    for number in range(2, 100 * len(items)):
        items[-1:] = re.split(rf"(?:[,;|]\s?|(?<![Tt]ype)\s){number}[.)]\s+", items[-1], maxsplit=1)
        if len(items) < number:
            break
    return items


def is_menu(lines: list[str]) -> bool:
    """Return whether the lines begin "A. …", "B. …" or "1. …", "2. …": the first mark is then no answer."""
    marks = "".join(found[1] for line in lines[:20] if (found := _MENU_MARK.match(line)))
    return marks[:2].upper() in ("AB", "01", "12") and _MENU_MARK.match(lines[0]) is not None


def lists_in(text: str) -> Iterator[list[str]]:
    """Yield each run of numbered or bulleted lines."""
    lines = [line for line in text.split("\n") if line.strip()][:1000]
    inside = False
    for index, line in enumerate(lines):
        is_item = _LIST_ITEM.fullmatch(line.rstrip()) is not None
        if is_item and not inside:
            yield list_items(lines[index:])
        inside = is_item or (inside and line[0].isspace())


@cache
def _named_placeholder(key: str) -> re.Pattern[str]:
    """Return a pattern for a line such as "<dose in mg>" or "A/B/C/D", which holds no answer."""
    name = spelled_loosely(key)
    return re.compile(rf"[ *]*+(?:<{name}(?: [a-z ]{{1,40}})?>|\{{?(?:{_OPTIONS})\}}?)[\s*]*+", re.IGNORECASE)


@cache
def _tag_pattern(key: str) -> re.Pattern[str]:
    name = spelled_loosely(key)
    return re.compile(rf"<{name}>([^<]*+)</{name}>", re.IGNORECASE)


@cache
def _label_pattern(key: str) -> re.Pattern[str]:
    name = spelled_loosely(key.rstrip(":?"))
    opening = (
        r"(?:^[ \t>#*_`\-•]{0,20}(?:\d{1,2}[.)][ \t*_]{0,8})?|(?<=[.!;|,])[ \t][ \t*_]{0,8})(?:final[ \t]+)?"
    )
    labelled = rf"{opening}{name}\??[*_`]{{0,4}}[ \t]{{0,4}}[:=：][*_]{{0,4}}"
    heading = rf"^(?:#{{1,6}}[ \t]*\**|\*\*){name}\**[ \t\r]*$"
    return re.compile(f"{labelled}|{heading}", re.IGNORECASE | re.MULTILINE)
