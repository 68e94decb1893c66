"""Drawing tokens, within a grammar if there is one, and scoring given ones."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import torch
from llguidance import LLMatcher

from clinaudit.models.hf.backends import Plain
from clinaudit.models.hf.packed import Packed

# A less likely start of a reply is left uncovered.
_WORTH_FOLLOWING = 0.001


class GrammarError(Exception):
    pass


@dataclass
class ReplySampler:
    """One reply being sampled. It has its own random stream, so it does not depend on its batch."""

    prompt: int
    temperature: float
    room: int
    ends: Sequence[int]
    random: np.random.Generator
    matcher: LLMatcher | None
    tokens: list[int] = field(default_factory=list)
    finished: bool = False

    @property
    def done(self) -> bool:
        return self.finished or len(self.tokens) >= self.room

    def extend(self, logits: torch.Tensor, position: int) -> None:
        """Draw the token at `position`, unless the grammar has already forced it."""
        if position == len(self.tokens):
            self._take([self._draw(logits.numpy())])
            self.take_forced()

    def take_forced(self) -> None:
        if self.matcher and not self.done:
            self._take(self.matcher.compute_ff_tokens()[: self.room - len(self.tokens)])

    def _take(self, tokens: list[int]) -> None:
        self.tokens += tokens
        if self.matcher and not self.matcher.consume_tokens(tokens):
            raise GrammarError(self.matcher.get_error())
        self.finished = any(token in self.ends for token in tokens) or bool(
            self.matcher and self.matcher.is_stopped()
        )

    def _draw(self, logits: np.ndarray) -> int:
        allowed = np.arange(len(logits))
        if self.matcher:
            allowed = _allowed(self.matcher, len(logits))
        scores = logits[allowed]
        if self.temperature == 0:
            return int(allowed[scores.argmax()])
        cumulative = np.exp((scores - scores.max()) / self.temperature).cumsum(dtype=np.float64)
        return int(allowed[np.searchsorted(cumulative, self.random.random() * cumulative[-1], side="right")])


@dataclass
class ContinuationScorer:
    """Works out the probability that a reply begins with the given tokens."""

    prompt: int
    temperature: float
    option: str
    script: list[int]
    tokens: list[int] = field(default_factory=list)
    probability: float = 1.0

    @property
    def done(self) -> bool:
        return len(self.tokens) == len(self.script)

    def extend(self, logits: torch.Tensor, position: int) -> None:
        token = self.script[position]
        if self.temperature == 0:
            self.probability *= float(logits.argmax() == token)
        else:
            self.probability *= math.exp(torch.log_softmax(logits / self.temperature, dim=-1)[token])
        self.tokens.append(token)


@dataclass
class LevelScorer:
    """Works out the share of a `ReplySampler`'s replies that would give each level of the first answer.

    It stands for one start of a reply. Each next token either settles the answer, or becomes a branch of its own.
    """

    prompt: int
    temperature: float
    matcher: LLMatcher
    # Gives the levels that a reply with these first tokens may still have.
    levels_of: Callable[[list[int]], list[str]]
    # Each level's probability so far, which all branches add to.
    totals: dict[str, float]
    tokens: list[int] = field(default_factory=list)
    probability: float = 1.0
    done: bool = False

    def __post_init__(self) -> None:
        forced = self.matcher.compute_ff_tokens()
        if not self.matcher.consume_tokens(forced):
            raise GrammarError(self.matcher.get_error())
        self.tokens += forced

    def extend(self, logits: torch.Tensor, position: int) -> Iterator["LevelScorer"]:
        if position < len(self.tokens):
            return
        self.done, allowed = True, _allowed(self.matcher, len(logits))
        scores = logits[allowed].double()
        if self.temperature == 0:
            chances = (torch.arange(len(scores)) == scores.argmax()).double()
        else:
            chances = torch.softmax(scores / self.temperature, dim=-1)
        for token, chance in zip(allowed.tolist(), (self.probability * chances).tolist(), strict=True):
            levels = self.levels_of(tokens := [*self.tokens, token])
            if len(levels) == 1:
                self.totals[levels[0]] += chance
            elif levels and chance >= _WORTH_FOLLOWING:
                (matcher := self.matcher.deep_copy()).consume_token(token)
                yield replace(self, matcher=matcher, tokens=tokens, probability=chance, done=False)


Decoder = ReplySampler | ContinuationScorer | LevelScorer


def _allowed(matcher: LLMatcher, width: int) -> np.ndarray:
    return np.flatnonzero(np.frombuffer(matcher.compute_logit_bias(), np.uint8)[:width] != 0)


def decode(backend: Packed | Plain, prompts: Sequence[list[int]], first_rows: Sequence[Decoder]) -> None:
    """Run all rows, and those that branch from them, to their end."""
    first_logits, rows = backend.read(prompts), list(first_rows)
    # For each unfinished row, how many of its tokens the model has seen.
    fed = dict.fromkeys(range(len(rows)), 0)
    logits = [first_logits[row.prompt] for row in rows]
    while True:
        for (number, seen), row_logits in zip(list(fed.items()), logits, strict=True):
            row = rows[number]
            for branch in () if row.done else row.extend(row_logits, seen) or ():
                fed[len(rows)] = seen if backend.branch((branch.prompt, number), len(rows)) else 0
                rows.append(branch)
        feeds = {
            (rows[number].prompt, number): rows[number].tokens[seen : None if backend.ragged else seen + 1]
            for number, seen in fed.items()
            if not rows[number].done
        }
        if not feeds:
            return
        logits = list(backend.advance(feeds))
        fed = {number: fed[number] + len(tokens) for (_, number), tokens in feeds.items()}
