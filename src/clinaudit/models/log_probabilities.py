"""From the log probabilities that a service gives for a reply's tokens, to the probability of each answer."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from clinaudit.core.shapes import Shape

# The most that OpenAI, Gemini, Ollama and vLLM give by default.
ALTERNATIVES = 20
# A shorter start, such as the "I" of "I cannot say", is too likely to lead somewhere else.
_SURE_START = 3
_MARKS = r"""[\s*_#`"']*"""


@dataclass(frozen=True)
class Token:
    """One token of a reply, with the log probability of each likeliest token in its place, its own among them."""

    text: str
    alternatives: Sequence[tuple[str, float]]


def answer_probabilities(
    tokens: Sequence[Token], shape: Shape, options: Sequence[str], temperature: float
) -> dict[str, float] | None:
    """Give each option's probability at this temperature, of at most 1, or None if the answer does not come first.

    The tokens were drawn at temperature 1, where services agree on what a log probability is. The probabilities are
    for replies that open as this one did. What is left of 1 went to other words, or to tokens that are not listed.
    """
    opening, spelt = _opening(shape), {option: _plain(option) for option in options}

    def begun(text: str) -> str:
        found = opening.match(text)
        return _plain(text[found.end() :]) if found else ""

    probabilities, written, reached = dict.fromkeys(options, 0.0), "", 1.0
    # The reply's end is a last step, which settles an answer such as "1" beside "10".
    for token in [*tokens, Token("\n", [])]:
        if answer := begun(written + token.text):
            if not _possible(answer, spelt):
                return probabilities if begun(written) else None
            # A reply's end has no listed alternatives, so what follows a whole option counts only as it was drawn.
            whole = begun(written) in spelt.values()
            chances = (
                {token.text: 1.0}
                if whole or not token.alternatives
                else _tempered(token.alternatives, temperature)
            )
            for text, chance in chances.items():
                if option := _settled(begun(written + text), spelt):
                    probabilities[option] += reached * chance
            if _settled(answer, spelt):
                return probabilities
            reached *= chances.get(token.text, 0.0)
        written += token.text
    return None


def _opening(shape: Shape) -> re.Pattern[str]:
    """Match what may stand before the first answer: a fence, a brace, its key and Markdown's marks."""
    key = f"{_MARKS}{re.escape(shape.slots[0].key)}{_MARKS}:"
    before = {"json": rf"\s*(?:```(?:json)?\s*)?\{{{key}", "lines": key, "bare": f"(?:{key})?"}[shape.style]
    return re.compile(before + _MARKS, re.IGNORECASE)


def _plain(text: str) -> str:
    return re.sub(r"[ _-]", " ", text.casefold())


def _possible(answer: str, spelt: Mapping[str, str]) -> list[str]:
    """Give the options that a text may yet become, and the longest that it already holds as a whole word."""
    held = [
        option
        for option, whole in spelt.items()
        if answer.startswith(whole) and not re.match(r"\w|\.\d", answer[len(whole) :])
    ]
    longer = [option for option, whole in spelt.items() if whole.startswith(answer) and whole != answer]
    return longer + sorted(held, key=len)[-1:]


def _settled(answer: str, spelt: Mapping[str, str]) -> str | None:
    possible = _possible(answer, spelt) if answer else []
    sure = len(possible) == 1 and len(answer) >= min(_SURE_START, len(spelt[possible[0]]))
    return possible[0] if sure else None


def _tempered(alternatives: Sequence[tuple[str, float]], temperature: float) -> dict[str, float]:
    """Give each listed token's least probability at a temperature, with the unlisted ones at their most."""
    best, worst = (pick(log for _, log in alternatives) for pick in (max, min))
    if temperature == 0:
        return {next(text for text, log in alternatives if log == best): 1.0}
    unlisted = max(0.0, 1 - sum(math.exp(log) for _, log in alternatives))
    weights = [(text, math.exp((log - best) / temperature)) for text, log in alternatives]
    # None of the unlisted tokens is likelier than the last listed one.
    rest = unlisted * math.exp((worst - best) * (1 / temperature - 1) - best)
    total, chances = sum(weight for _, weight in weights) + rest, dict[str, float]()
    for text, weight in weights:
        chances[text] = chances.get(text, 0.0) + weight / total
    return chances
