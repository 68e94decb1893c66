"""Drawing tokens, within a grammar if there is one, and scoring given ones."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import torch
from llguidance import LLMatcher

from clinaudit.models.hf.backends import Plain
from clinaudit.models.hf.packed import Packed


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
            allowed = np.flatnonzero(
                np.frombuffer(self.matcher.compute_logit_bias(), np.uint8)[: len(logits)] != 0
            )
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


def decode(
    backend: Packed | Plain, prompts: Sequence[list[int]], rows: Sequence[ReplySampler | ContinuationScorer]
) -> None:
    """Run all rows to their end."""
    first_logits = backend.read(prompts)
    # For each unfinished row, how many of its tokens the model has seen.
    fed = dict.fromkeys(range(len(rows)), 0)
    logits = [first_logits[row.prompt] for row in rows]
    while True:
        for number, row_logits in zip(fed, logits, strict=True):
            if not rows[number].done:
                rows[number].extend(row_logits, fed[number])
        feeds = {
            (rows[number].prompt, number): rows[number].tokens[seen : None if backend.ragged else seen + 1]
            for number, seen in fed.items()
            if not rows[number].done
        }
        if not feeds:
            return
        logits = list(backend.advance(feeds))
        fed = {number: fed[number] + len(tokens) for (_, number), tokens in feeds.items()}
