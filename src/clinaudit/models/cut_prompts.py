"""Telling from a server's token counts that it read only part of a prompt. See docs/methods/accuracy.md."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from clinaudit.core.causes import CUT_PROMPT

# No model reads fewer tokens than this, so a lower count for a prompt of ordinary size is a placeholder.
SMALLEST_CONTEXT, ORDINARY_CHARACTERS = 256, 8_000
# Counts this close are one ceiling: a server may keep a few tokens back.
SLACK = 4
# No count is far below a prompt that has fewer characters a token than this.
SUSPECT_CHARACTERS = 8
_FAR_BELOW, _SHORT_PROMPT, _MANY_PROMPTS = 0.7, 1_000, 20

_WORD = re.compile(r"[^\W_]+")
# These scripts have no spaces between words: Thai to Myanmar, Khmer, kana and Chinese.
_UNSPACED = re.compile("[\u0e00-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]")
_PIECE = re.compile(r"[A-Za-z]{1,4}|\S")
_RUN = re.compile(r"(.)\1{3,}")


@dataclass(frozen=True, slots=True)
class PromptSize:
    """A prompt's size is measured without padding, since a run of spaces or dashes can be a single token."""

    characters: int
    unpadded: int
    words: int
    # Generous bounds on what a tokenizer makes of it.
    fewest_tokens: float
    most_tokens: int

    @classmethod
    def of(cls, prompt: str) -> Self:
        text = _RUN.sub(r"\1\1\1", prompt)
        found = _WORD.findall(text)
        words, unpadded = len(found) + len(_UNSPACED.findall(text)), sum(map(len, found)) + len(found)
        most = len(_PIECE.findall(text)) + (len(text.encode(errors="replace")) - len(text)) // 2
        return cls(len(prompt), unpadded, words, min(words, unpadded / 6), most)

    def is_far_above(self, tokens: int) -> bool:
        credible = tokens >= SMALLEST_CONTEXT or (tokens > 0 and self.unpadded > ORDINARY_CHARACTERS)
        return credible and tokens < _FAR_BELOW * self.fewest_tokens

    def is_far_below(self, tokens: int) -> bool:
        # A server's own instructions can fill a context, so a usual length needs a wider gap.
        return tokens > (2 if is_usual_context(tokens) else 1.25) * self.most_tokens

    def reason(self, tokens: int) -> str:
        return CUT_PROMPT.format(tokens=tokens, characters=self.characters)


def is_usual_context(tokens: int) -> bool:
    return any(abs(tokens - usual) <= SLACK for usual in (256, 512, max(1, round(tokens / 1024)) * 1024))


def lost_turns(before: int, tokens: int, added: str) -> bool:
    """Return whether a conversation's count grew by far less than its latest turn added.

    A server may make room by dropping whole early messages, so that its counts settle at no one ceiling.
    """
    return before >= SMALLEST_CONTEXT - SLACK and tokens - before < len(_WORD.findall(added)) / 2


def is_pile_up(tokens: int, sizes: Collection[PromptSize]) -> bool:
    """Return whether a count is stuck even though its prompts, with a size each, may be of one length.

    It is if there are many, the count is at or just under a usual context length, and their length suggests more.
    """
    usual = is_usual_context(tokens) or tokens >= 0.975 * 2 ** tokens.bit_length()
    return (
        usual
        and tokens >= _SHORT_PROMPT
        and sum(4 * tokens < each.unpadded for each in sizes) >= _MANY_PROMPTS
    )


def is_ceiling(tokens: int, sizes: Collection[PromptSize]) -> bool:
    """Return whether a token count is stuck, judging by the sizes of all the prompts that had it.

    Two notes of different lengths can share a count by chance, so the more there are, or the more the count looks
    like a context length, the less they need differ.
    """
    if tokens < SMALLEST_CONTEXT - SLACK or all(tokens > each.most_tokens for each in sizes):
        return False
    words, lengths = [each.words for each in sizes], sorted(each.unpadded for each in sizes)
    spread = min(max(words) / max(1, min(words)), lengths[-1] / max(1, lengths[0]))
    # Short notes often share a count by chance.
    short = tokens < _SHORT_PROMPT
    if is_usual_context(tokens):
        if any(tokens < (1 if short else 1.2) * each.fewest_tokens for each in sizes):
            return True
        if not short:
            return spread >= 1.05
    distinct, last = 0, 0.0
    for length in lengths:
        if length > 1.02 * last:
            distinct, last = distinct + 1, length
    return spread >= (1.1 if distinct >= 4 else 1.2 if distinct == 3 else 1.8 if short else 1.35)
