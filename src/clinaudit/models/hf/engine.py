"""Answering requests with a transformers model."""

import json
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass
from typing import Any

import llguidance
import llguidance.hf
import numpy as np
import torch
from jinja2 import TemplateError

from clinaudit.core.errors import HaltError, InputError
from clinaudit.core.shapes import Shape
from clinaudit.core.trials import Reply, Request
from clinaudit.models.hf.backends import backend_for
from clinaudit.models.hf.decoding import (
    ContinuationScorer,
    Decoder,
    GrammarError,
    LevelScorer,
    ReplySampler,
    decode,
)
from clinaudit.models.hf.grammar import grammar_for, openings
from clinaudit.models.hf.loading import loaded
from clinaudit.models.hf.options import LocalOptions
from clinaudit.models.hf.packed import GROWTH

# Long prompts go in smaller batches, so that memory does not grow with the length of the notes.
_TOKENS_AT_ONCE = 20_000
_CPU_CACHE_GB = 0.5


@dataclass
class _Job:
    request: Request
    seed: int
    prompt: tuple[int, ...]
    sent: dict[str, Any]
    rows: Sequence[Decoder] = ()


class Engine:
    def __init__(self, options: LocalOptions, revision: str | None, stop: threading.Event) -> None:
        self._options = options
        self._answered_by = f"{options.target}@{revision}" if revision else options.name
        self._tokenizer, self._model = loaded(options, revision)
        self._room = _tokens_that_fit(self._model, options.cache_gb)
        self._reply_tokens = GROWTH
        self.backend = backend_for(self._model)
        _stop_between_layers(self._model, stop)
        self._context = (
            getattr(self._model.config.get_text_config(), "max_position_embeddings", None) or 10**9
        )
        ends = self._model.generation_config.eos_token_id
        ends = [self._tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])]
        self._ends = [token for token in dict.fromkeys(ends) if token is not None]
        self._matchers: dict[Shape, llguidance.LLMatcher] = {}
        self._vocabulary: llguidance.LLTokenizer | None = None

    @torch.inference_mode()
    def answer(self, requests: Sequence[Request], seeds: Sequence[int]) -> list[Reply]:
        prompts = {request: self._prompt(request) for request in dict.fromkeys(requests)}
        jobs = [
            self._job(request, seed, *prompts[request]) for request, seed in zip(requests, seeds, strict=True)
        ]
        # Sorted, each prompt follows the one with which it shares the longest start.
        repeats = Counter(job.prompt for job in jobs if job.sent["max_tokens"] > 0)
        # A prompt's repeats all write into its cache, and are expected to be as long as the last replies were.
        growth = GROWTH + max(repeats.values(), default=0) * self._reply_tokens
        for batch in _batches(sorted(repeats), growth, self._room):
            numbers = {prompt: number for number, prompt in enumerate(batch)}
            rows: list[Decoder] = []
            try:
                for job in jobs:
                    if job.prompt in numbers:
                        job.rows = self._rows(job, numbers[job.prompt])
                        rows += job.rows
                decode(self.backend, [list(prompt) for prompt in batch], rows)
            except torch.OutOfMemoryError:
                raise HaltError(
                    f"{self._options.name} ran out of memory. Lower its batch_size or cache_gb."
                ) from None
            except GrammarError as error:
                raise InputError(
                    f"{self._options.name}: constrained decoding failed ({str(error)[:200]}). "
                    "Set structured_output: false for this model."
                ) from None
        written = [len(row.tokens) for job in jobs for row in job.rows if isinstance(row, ReplySampler)]
        self._reply_tokens = sum(written) // max(1, len(written))
        return [self._reply(job) for job in jobs]

    def _job(self, request: Request, seed: int, prompt: list[int], joined: bool) -> _Job:
        sent = {
            "temperature": 1.0 if request.temperature is None else request.temperature,
            "seed": seed,
            "max_tokens": min(self._options.max_tokens, self._context - len(prompt)),
            "structured_output": self._options.structured_output
            and request.shape is not None
            and (request.in_form or not request.score),
            "system_in_user_message": joined,
            "device": str(self._model.device),
            "dtype": str(self._model.dtype),
        }
        return _Job(request, seed, tuple(prompt), sent)

    def _rows(self, job: _Job, prompt: int) -> Sequence[Decoder]:
        temperature, shape = job.sent["temperature"], job.request.shape
        if job.request.in_form and shape:
            return [self._level_scorer(shape, prompt, temperature)]
        if job.request.score:
            return [
                ContinuationScorer(prompt, temperature, option, script)
                for option, script in self._spellings(job.request.score)
            ]
        matcher = self._matcher(shape).deep_copy() if shape and job.sent["structured_output"] else None
        writer = ReplySampler(
            prompt, temperature, job.sent["max_tokens"], self._ends, np.random.default_rng(job.seed), matcher
        )
        writer.take_forced()
        return [writer]

    def _level_scorer(self, shape: Shape, prompt: int, temperature: float) -> LevelScorer:
        if not self._options.structured_output:
            raise InputError(
                f"{self._options.name} gives exact probabilities only when it is held to the form of the answer. "
                "Remove `structured_output: false`, or the study's `exact: true`."
            )
        matcher, begun = self._matcher(shape).deep_copy(), openings(shape)

        def levels_of(tokens: list[int]) -> list[str]:
            assert self._vocabulary
            # The end of a reply ends its answer, as the end of a line does.
            ended = tokens[-1] in self._ends
            text = self._vocabulary.decode_bytes(tokens[: len(tokens) - ended]) + b"\n" * ended
            return [level for level, whole in begun.items() if whole[: len(text)] == text[: len(whole)]]

        return LevelScorer(prompt, temperature, matcher, levels_of, dict.fromkeys(begun, 0.0))

    def _reply(self, job: _Job) -> Reply:
        if not job.rows:
            reason = (
                f"the prompt has {len(job.prompt)} tokens and the model reads {self._context}; shorten it"
            )
            return Reply("failed", reason=reason, sent=job.sent)
        row = job.rows[0]
        facts: dict[str, Any] = {
            "answered_by": self._answered_by,
            "input_tokens": len(job.prompt),
            "sent": job.sent,
        }
        if isinstance(row, ReplySampler):
            text = self._tokenizer.decode([token for token in row.tokens if token not in self._ends])
            if row.finished:
                return Reply("answered", text, reason="stop", output_tokens=len(row.tokens), **facts)
            return Reply("truncated", text, reason="length", output_tokens=len(row.tokens), **facts)
        probabilities = dict.fromkeys(job.request.score or (), 0.0)
        for scorer in job.rows:
            if isinstance(scorer, LevelScorer):
                probabilities = scorer.totals
            elif isinstance(scorer, ContinuationScorer):
                probabilities[scorer.option] += scorer.probability
        return Reply("answered", json.dumps(probabilities), reason="scored", output_tokens=0, **facts)

    def _spellings(self, options: tuple[str, ...]) -> list[tuple[str, list[int]]]:
        """Return each option's tokens in small letters, with a capital and in capitals, with and without a space."""
        scripts = {
            tuple(self._tokenizer.encode(space + form, add_special_tokens=False)): option
            for option in options
            for form in (option, option.lower(), option.capitalize(), option.upper())
            for space in ("", " ")
        }
        return [(option, list(script)) for script, option in scripts.items()]

    def _prompt(self, request: Request) -> tuple[list[int], bool]:
        """Return the prompt's tokens, and whether a template with no system role made us join the messages."""
        first, *later = request.dialogue
        joined = [first | {"content": "\n\n".join(filter(None, [request.system, first["content"]]))}, *later]
        for messages in (request.messages, joined):
            try:
                text = self._tokenizer.apply_chat_template(
                    messages, add_generation_prompt=True, tokenize=False, **self._options.chat_template_kwargs
                )
            except TemplateError:
                continue
            return self._tokenizer.encode(text, add_special_tokens=False), messages is joined
        raise InputError(
            f"{self._options.name}: its chat template rejects a plain user message. Use a chat model."
        )

    def _matcher(self, shape: Shape) -> llguidance.LLMatcher:
        if shape not in self._matchers:
            width = self._model.config.get_text_config().vocab_size
            self._vocabulary = self._vocabulary or llguidance.hf.from_tokenizer(
                self._tokenizer, n_vocab=max(width, len(self._tokenizer)), eos_token=self._ends
            )
            grammar = grammar_for(shape, self._options.max_chars, self._options.max_items)
            self._matchers[shape] = llguidance.LLMatcher(self._vocabulary, grammar, log_level=0)
        return self._matchers[shape]


def _stop_between_layers(model: torch.nn.Module, stop: threading.Event) -> None:
    """Check for Ctrl-C before each layer, since one pass on a slow processor is too long to wait for."""

    def check(*_: object) -> None:
        if stop.is_set():
            raise CancelledError

    for layers in model.modules():
        for layer in layers if isinstance(layers, torch.nn.ModuleList) else ():
            layer.register_forward_pre_hook(check)


def _batches(prompts: list[tuple[int, ...]], growth: int, room: int) -> Iterator[list[tuple[int, ...]]]:
    size = max(1, room // (max(map(len, prompts), default=0) + growth))
    return (prompts[start : start + size] for start in range(0, len(prompts), size))


def _tokens_that_fit(model: Any, gigabytes: float | None) -> int:
    """Say how many tokens' keys and values may be kept at once."""
    if not (gigabytes := gigabytes or (_CPU_CACHE_GB if model.device.type == "cpu" else None)):
        return _TOKENS_AT_ONCE
    config = model.config.get_text_config()
    try:
        heads = getattr(config, "num_key_value_heads", None) or config.num_attention_heads
        width = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
        each = 2 * config.num_hidden_layers * heads * width * model.dtype.itemsize
    except AttributeError:  # An architecture without attention keeps nothing for each token.
        return _TOKENS_AT_ONCE
    return int(gigabytes * 1e9 / each)
