"""Why a call gave no answer, in words that may leave the run folder.

A server's or a function's error can repeat the note, whole, in part or reworded. So a cause is built only from our
own sentences, a status code, an exception's type and the words in service_words.txt, none of which is clinical.
"""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from clinaudit.core.characters import printable

CUT_PROMPT = (
    "the server read only part of the prompt: it counted {tokens:,} tokens for {characters:,} characters. Raise its "
    "context length (for Ollama, OLLAMA_CONTEXT_LENGTH or num_ctx). If it only counts wrongly, give the model "
    "`check_prompt_tokens: false`"
)
BEGUN_AGAIN = "its conversation was broken off, and is to begin again"
_MOST_UNKNOWN, _MOST_WORDS = 3, 40
# The openings of our own reasons. Whatever follows one came from outside.
_OURS = re.compile(
    re.sub(r"\\\{\w+:,\\\}", lambda _: r"[\d,]+", re.escape(CUT_PROMPT))
    + r"|HTTP \d{3}"
    + r"|no reply within [\d.e+]+ s"
    + r"|(cannot reach|the proxy refused to reach) https?://[^\s?]+"
    + r"|the server's reply is (not JSON|over \d+ MB|not in the format of [\w-]+)"
    + r"|the server broke off its reply"
    + r"|the reply has no '[^']*'; check the key `reply`"
    + r"|the batch gave no reply"
    + r"|the batch service's reply is not (an object|in the expected format)"
    + r"|the prompt has \d+ tokens and the model reads \d+; shorten it"
    + rf"|content_filter|declined to answer|{BEGUN_AGAIN}"
    + r"|(\w*(Error|Exception|Exit|Timeout|Warning)|([A-Z]+[a-z]{2,}){2,})(?=:)"
)
_STATUS = re.compile(r"\((HTTP \d{3})\b")
_MESSAGE = re.compile(r"""["'](?:message|msg|detail|error)["']:\s*(["'])((?:\\.|(?!\1).)*)""")
_TOO_LONG = re.compile(r"context[_ ](length|size|window)|too (long|large)|maximum number of tokens", re.I)
# A rate limit speaks of tokens too.
_ABOUT_LENGTH = re.compile(
    r"(?!.*(?:rate.limit|quota|per min)).*(?:context|tokens|too long)", re.I | re.DOTALL
)
_COLOUR = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")


def one_line(text: str) -> str:
    """The text is returned without what could drive a terminal or cannot be encoded."""
    return printable(_COLOUR.sub("", text)).replace("\n", " ").strip()


@lru_cache(maxsize=1024)
def cause(reason: str | None) -> str:
    """A failure's or a finish's reason is returned with nothing in it that could be a note's."""
    reason = one_line((reason or "")[:2000])
    ours = _OURS.match(reason)
    opening, rest = (ours[0], reason[ours.end() :]) if ours else ("", reason)
    if not opening and (status := _STATUS.search(reason)):
        opening = status[1]
    words = service_words(rest) or ("the prompt is too long" if _TOO_LONG.search(rest) else "")
    return ": ".join(filter(None, [opening, words])) or "a reason that only the run folder holds"


def failure_kind(reason: str | None) -> Literal["cut prompt", "too long", "other"]:
    """Classify a failed call by its stored reason: the server read part of the prompt, or refused it as too long."""
    if (reason or "").startswith(CUT_PROMPT.partition(":")[0]):
        return "cut prompt"
    return "too long" if _ABOUT_LENGTH.match(reason or "") else "other"


def service_words(text: str) -> str:
    """An error's message is returned if nearly all its words are listed, with the others left out. Else it is empty."""
    found = _MESSAGE.search(text := one_line(text[:2000]))
    words = (found[2] if found else text).strip(": ").split()
    shown = [word if _is_listed(word) else "..." for word in words]
    unknown = shown.count("...")
    return "" if unknown > min(_MOST_UNKNOWN, len(words) / 2) or len(words) > _MOST_WORDS else " ".join(shown)


def model_name(answered_by: str, prompt: str) -> str | None:
    """The name that a server gave for its model is returned, unless it could be text from the prompt."""
    name, text = one_line(answered_by), f" {' '.join(_parts(prompt))} "
    if not re.fullmatch(r"[\w.:/\\@+()=#~-]+( [\w.:/\\@+()=#~-]+){0,4}", name) or len(name) > 200:
        return None
    parts = _parts(name)
    # One shared word is chance, as in "mistral-large". Two in a row, or a long one, are not.
    telling = [parts] if len(parts) == 1 else [parts[at : at + 2] for at in range(len(parts) - 1)]
    telling += [[part] for part in parts if len(part) >= 10]
    return None if any(len(each := " ".join(run)) >= 7 and f" {each} " in text for run in telling) else name


def _parts(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _is_listed(word: str) -> bool:
    return word.isascii() and _vocabulary().issuperset(_parts(word))


@cache
def _vocabulary() -> frozenset[str]:
    lines = Path(__file__).with_name("service_words.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())
