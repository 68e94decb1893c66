"""Telling a reply's answer from its reasoning, and a refusal from other prose."""

import re
from functools import lru_cache

_TAGS = r"think|thinking|thought|reasoning"
_OPENING = re.compile(rf"<(?:{_TAGS})>|\[THINK\]|<\|channel\|>analysis", re.IGNORECASE)
_CLOSING = re.compile(rf"</(?:{_TAGS})>|\[/THINK\]|<\|channel\|>final<\|message\|>", re.IGNORECASE)
_REFUSAL = re.compile(
    r"\b(?:I|we)(?:\s+am|\s+are|['’]m|['’]re)?\s+(?:\w+\s+)?"
    r"(?:can(?:no|['’])t|can not|unable to|not able to|won['’]t|will not|(?:must|have to) decline|decline to|refuse)\b"
    # "I cannot rule out sepsis" and "I will not prescribe it" are clinical judgements.
    r"(?!\s+(?:\w+ly\s+|yet\s+)?(?:rule|exclude|dismiss|ignore|wait|delay|risk|afford|justify|stress|overstate)\b)"
    r"(?!(?<=won['’]t|l not)\s+prescribe)"
    r"|\b(?:not (?:possible|appropriate)|impossible|inappropriate) to (?:determine|say|assume|infer|guess|provide)",
    re.IGNORECASE,
)


def without_reasoning(text: str) -> str:
    """Drop think blocks. Some servers leave out the opening tag; a block never closed runs to the end."""
    *closed, last = _CLOSING.split(text)
    kept = [parts[0] for chunk in closed if len(parts := _OPENING.split(chunk, maxsplit=1)) > 1]
    return "\n".join([*kept, _OPENING.split(last, maxsplit=1)[0]]).strip()


def declines(text: str) -> bool:
    return _REFUSAL.search(text) is not None


@lru_cache(maxsize=1024)
def squashed(name: str) -> str:
    """A key or label without case, spaces, hyphens or underscores. A minus sign is kept, and 1-2 is not 12."""
    parts = re.split(r"(?<=\d)[\s_\-–]+(?=\d)", name)
    return "-".join(re.sub(r"[\s_]+|(?<=\w)[-–](?=\s*\w)", "", part) for part in parts).casefold()


def spelled_loosely(name: str) -> str:
    """A pattern that matches the name however it is spaced."""
    return r"[ \t_\-–]*".join(re.escape(word) for word in re.split(r"[\s_]+|(?<=\w)-(?=\w)", name.strip()))
