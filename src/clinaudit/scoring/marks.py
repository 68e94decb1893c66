"""Removing a model's thoughts and special tokens from its reply. The marks are listed in data/marks.yaml."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path

from clinaudit.files.yaml import load_yaml

_FILE = Path(__file__).parent / "data" / "marks.yaml"
_SURROGATE = re.compile("[\ud800-\udfff]")
_RUNS_ON = r"""(?=[^\W_]|["“{]| [A-Z][a-z])"""

_OBJECT, _MOST_OBJECTS = re.compile(r'\{\s*"'), 10
# HTML strikes text out with the same tags that open and end a Llama reply.
_STRUCK = re.compile(r"<s>(?<!><s>)([^<]{1,500})</s>(?!\s*(?:<|\[INST))")
# "Reason: <reason>" is the prompt's form, copied, and opens no thought.
_FORM = re.compile(r"<(?<=[:*] <)reason(?:ing)?>(?=[ \t\r]*$)", re.IGNORECASE | re.MULTILINE)

Pattern = re.Pattern[str]


def _any_of(marks: Iterable[str]) -> Pattern:
    # With its first character outside the part that ignores case, a mark is found several times sooner.
    choices = (
        re.escape(first) + "(?i:" + r"[\w -]{0,24}".join(map(re.escape, mark[1:].split("*"))) + ")"
        for mark in sorted(marks, key=lambda mark: (-len(mark), mark))
        for first in sorted({mark[0].lower(), mark[0].upper()})
    )
    return re.compile("|".join(choices))


class _Marks:
    def __init__(self) -> None:
        lists = load_yaml(_FILE)
        # Each opening, with what closes it.
        self.thoughts = [
            (_any_of([first]), _any_of(rest)) for first, *rest in lists["thoughts"] + lists["blocks"]
        ]
        self.leading = [(_any_of([first]), _any_of(rest)) for first, *rest in lists["headings"]] + [
            (re.compile(re.escape(first) + _RUNS_ON * first[-1].isalpha()), _any_of(rest))
            for first, *rest in lists["stripped"]
        ]
        self.prefix = re.compile(rf"(?:{'|'.join(map(re.escape, lists['prefixes']))})(?=[A-Z0-9{{\[*])")
        self.any_leading = re.compile(
            "|".join(each.pattern for each, _ in [*self.leading, (self.prefix, None)])
        )
        anywhere = {mark for marks in lists["thoughts"] for mark in marks}
        anywhere |= {mark for _, *closings in lists["stripped"] for mark in closings}
        anywhere |= {first for first, *_ in lists["blocks"]}
        self.opening_or_closing = _any_of(anywhere)
        self.end = _any_of(lists["ends"])
        self.answer_opening = _any_of(first for first, _ in lists["answers"])
        self.answer_mark = _any_of(mark for marks in lists["answers"] for mark in marks)
        self.dropped = _any_of(lists["dropped"])
        # Most replies hold no mark, which a search for plain text shows far sooner than the patterns do.
        every = (*anywhere, *lists["ends"], *lists["dropped"], *(first for first, _ in lists["answers"]))
        self.any = _any_of({*every, *(last for _, last in lists["answers"])})
        # A bracket alone is no cue, since every list in JSON has one.
        starts = (mark.split("*")[0].lower() for mark in every)
        self.cues = {each if each[0].isalpha() else each[: 1 + (each[0] == "[")] for each in starts}


_marks = cache(_Marks)


def without_marks(reply: str) -> tuple[str, list[tuple[int, int]]]:
    """Remove a reply's thoughts and tokens. Also return the start and end of each part tagged as the answer."""
    marks = _marks()
    text = (reply if reply.isascii() else _SURROGATE.sub("\ufffd", reply)).strip()
    if marks.any_leading.match(text):
        text = _after_leading_thought(text)
    lowered = text.lower()
    if not any(map(lowered.__contains__, marks.cues)):
        return text, []
    text = _without_thoughts(_escaped_in_json(text)).strip()
    # A pair around the reply's start may be its first and last tokens, so what it holds stays and must agree.
    text = _STRUCK.sub(lambda pair: "" if pair.start() else f"{pair[1]}\n", text)
    turns = marks.end.split(text)
    return _untagged(next((turn for turn in turns if marks.dropped.sub("", turn).strip()), ""))


def without_reasoning(reply: str) -> str:
    """Return what the model said, in its own characters, without its thoughts and tokens."""
    return without_marks(reply)[0].strip()


def _after_leading_thought(text: str) -> str:
    for opening, closing in _marks().leading:
        if opened := opening.match(text):
            closed = closing.search(text, opened.end())
            return text[closed.end() :] if closed else ""
    return text[prefix.end() :] if (prefix := _marks().prefix.match(text)) else text


def _escaped_in_json(text: str) -> str:
    """Write the marks in valid JSON's strings as escapes. They are text there, which the decoder restores."""
    for opening in reversed(list(islice(_OBJECT.finditer(text), _MOST_OBJECTS))):
        with suppress(ValueError, RecursionError):
            start, end = opening.start(), json.JSONDecoder().raw_decode(text, opening.start())[1]
            escaped = _marks().any.sub(lambda mark: f"\\u{ord(mark[0][0]):04x}{mark[0][1:]}", text[start:end])
            text = text[:start] + escaped + text[end:]
    return text


def _without_thoughts(text: str) -> str:
    """Remove thoughts. One that is never closed runs to the end, and one never opened runs from the start."""
    marks, position = _marks(), 0
    kept: list[str] = []
    if "</reason" not in text.lower():
        text = _FORM.sub("<a short text>", text)
    while mark := marks.opening_or_closing.search(text, position):
        closing = next((closing for opening, closing in marks.thoughts if opening.fullmatch(mark[0])), None)
        if closing is None:
            kept, position = [], mark.end()
            continue
        kept.append(text[position : mark.start()])
        closed = closing.search(text, mark.end())
        position = closed.end() if closed else len(text)
    return "\n".join([*kept, text[position:]])


def _untagged(text: str) -> tuple[str, list[tuple[int, int]]]:
    marks = _marks()
    parts, spans, length = [], [], 0
    # An answer's closing tag may be absent, because servers are told to stop at it.
    for tag, part in zip(["", *marks.answer_mark.findall(text)], marks.answer_mark.split(text), strict=True):
        parts.append(marks.dropped.sub("\n", part))
        if marks.answer_opening.fullmatch(tag):
            spans.append((length, length + len(parts[-1])))
        length += len(parts[-1]) + 1
    return "\n".join(parts), spans
