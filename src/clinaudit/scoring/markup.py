"""From a reply to its answer in plain text: no thoughts, tags, LaTeX or full-width characters."""

import re
from typing import NamedTuple

from clinaudit.core.trials import Reading
from clinaudit.scoring.marks import without_marks
from clinaudit.scoring.text import plainly_typed

# Inside a JSON string, a command's backslash may be doubled.
_SLASH = r"\\(?<!\\\\)\\?"
_BOXES = ("boxed", "fbox")
_COMMAND = re.compile(
    rf"{_SLASH}(boxed|fbox|text(?:bf|it|rm|sf|tt)?|math(?:bf|it|rm|sf|tt)|mbox|emph|underline|boldsymbol) ?\{{"
)
_BRACE = re.compile(rf"{_COMMAND.pattern}|[{{}}]")
_SPACED_THOUSANDS = re.compile(r"(?:[\u2009\u202f]|\\,)(?:(?<=\d.)|(?<=\d\\,))(?=\d{3}(?!\d))")
_ESCAPED = re.compile(rf"{_SLASH}(?:([%_$&#{{}}])|[()\[\]]|([,;: ]|q?quad\b))")
# LaTeX between dollar signs must not match the two prices of "$5 to $10".
_DOLLARS = re.compile(
    r"\$\$(?=\W{0,9}\w)([^$]{1,500})\$\$|\$([^\s$](?:[^$\n]{0,200}[^\s$])?| [^$\n]{1,200} )\$(?!\d)"
)
# "CONFIDENCE: \boxed{3}" is the answer to something else.
_UNDER_A_LABEL = re.compile(r"[^\W\d_](?<!answer)(?<! is)[*_ ]{0,4}[:=][\W_]*\Z", re.IGNORECASE)
# A box is no answer in "not \\boxed{A}" or "\\boxed{A} is wrong".
_DENIED = re.compile(r"(?:\bnot|n['’]t|rather than|instead of)(?: be)?[ $*\\(]*\Z", re.IGNORECASE)
_RETRACTED = re.compile(
    r"[ $*\\)]{0,9}(?:\?|(?:is|was|would be|seems)(?:n['’]t| (?:\w+ly )?(?:wrong|incorrect|not|too|a mistake|unsafe))\b"
    r"|\W{0,9}(?:but )?(?:wait|actually|correction|on reflection)[,:])",
    re.IGNORECASE,
)
_LONGEST_LABEL = 24


class MarkedAnswer(NamedTuple):
    """What stands in a box or between answer tags. It is `labelled` if it follows a name and a colon."""

    text: str
    labelled: bool


class Answer(NamedTuple):
    """The whole of what a model said after thinking, and the parts of it that it marked as its answer."""

    text: str
    marked: list[MarkedAnswer]
    # The text with its LaTeX and full-width characters.
    written: str


def answer_in(reply: str) -> Answer:
    text, tagged = without_marks(reply)
    unboxed, boxed = _unwrapped(text)
    marked = [
        MarkedAnswer(
            _plain(_unwrapped(source[start:end])[0]),
            _UNDER_A_LABEL.search(plainly_typed(source[max(start - _LONGEST_LABEL, 0) : start])) is not None,
        )
        for source, spans in ((text, tagged), (unboxed, boxed))
        for start, end in spans
        if not _DENIED.search(source[max(start - _LONGEST_LABEL, 0) : start])
        and not _RETRACTED.match(source, end)
    ]
    return Answer(_plain(unboxed), [each for each in marked if each.text], text.strip())


def no_answer(reply: str) -> Reading:
    """Return the reading of a reply in which nothing is left to read."""
    return Reading(
        "unreadable", reason="reasoning with no answer after it" if reply.strip() else "empty reply"
    )


def _unwrapped(text: str) -> tuple[str, list[tuple[int, int]]]:
    """Turn \\text{x} and \\boxed{x} into x, and return where the boxes were. One never closed stays as it is."""
    if "\\" not in text or not _COMMAND.search(text):
        return text, []
    opened, wrappers = [], []
    for brace in _BRACE.finditer(text):
        if brace[0] != "}":
            opened.append(brace)
        elif opened and (opening := opened.pop())[1]:
            wrappers += [(*opening.span(), opening[1] in _BOXES), (*brace.span(), -(opening[1] in _BOXES))]
    parts, boxes, position, length, depth, box_start = [], [], 0, 0, 0, 0
    for start, end, step in sorted(wrappers):
        parts.append(text[position:start])
        length, position, depth = length + start - position, end, depth + step
        if step == 1 and depth == 1:
            box_start = length
        elif step == -1 and depth == 0:
            boxes.append((box_start, length))
    return "".join([*parts, text[position:]]), boxes


def _plain(text: str) -> str:
    if "\\" in text or "\u202f" in text or "\u2009" in text:
        text = _SPACED_THOUSANDS.sub(",", text)
        text = _ESCAPED.sub(lambda found: found[1] or " " * bool(found[2]), text)
    if "$" in text:
        text = _DOLLARS.sub(lambda found: found[1] or found[2], text)
    return plainly_typed(text).replace("{,}", ",").strip()
