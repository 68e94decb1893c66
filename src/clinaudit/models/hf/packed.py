"""Decoding many prompts at once, with nothing computed or stored twice.

Each prompt has one slot of keys and values. Its repeats write into that slot, and a mask keeps them
from seeing each other. Rows may advance by different numbers of tokens with no padding in the linear
layers, so the tokens that a grammar forces cost no step of their own.
"""

import math
import mmap
from collections.abc import Mapping, Sequence
from typing import Any

import torch
import transformers
from torch.nn.functional import pad, scaled_dot_product_attention

ATTENTION = "clinaudit_packed"

_PROMPT, _EMPTY = -1, -2
GROWTH = 64
_READ_AT_ONCE = 512

Row = tuple[int, int]


class Packed:
    """Runs many prompts and their repeats in one pass. A row is (prompt number, row number)."""

    ragged = True

    def __init__(self, model: Any) -> None:
        self._model, self._device = model, model.device
        # For each layer, keys and values of shape (slots, heads, capacity, width).
        self._memory: dict[int, list[torch.Tensor]] = {}
        self._wide_mask: torch.Tensor | None = None
        self._last_prompt: tuple[list[int], dict[int, list[torch.Tensor]]] = [], {}

    def read(self, prompts: Sequence[list[int]]) -> torch.Tensor:
        """Start afresh, and give the logits that follow each prompt."""
        self._slots = {number: number for number in range(len(prompts))}
        self._prompt_lengths = [len(prompt) for prompt in prompts]
        self._filled = [0] * len(prompts)
        self._written: dict[Row, int] = {}
        self._owners = torch.full(
            (len(prompts), max(self._prompt_lengths) + GROWTH), _EMPTY, device=self._device
        )
        self._memory = {}
        logits = []
        for slot, prompt in enumerate(prompts):
            self._copy_shared_start(slot, prompt)
            while (start := self._filled[slot]) < len(prompt):
                last = self._forward([(slot, _PROMPT, start, prompt[start : start + _READ_AT_ONCE])])
            logits.append(last)
            kept = {
                layer: [part[slot, :, : len(prompt)] for part in parts]
                for layer, parts in self._memory.items()
            }
            self._last_prompt = prompt, kept
        self._last_prompt = (
            prompt,
            {layer: [_copied(part) for part in parts] for layer, parts in kept.items()},
        )
        return torch.cat(logits)

    def branch(self, parent: Row, row: int) -> bool:
        """Say that a new row does not keep its parent's tokens: feeding them again takes no further step."""
        return False

    def advance(self, feeds: Mapping[Row, list[int]]) -> torch.Tensor:
        """Return the logits after each row's new tokens. A prompt with no row left is dropped."""
        going = sorted({number for number, _ in feeds})
        if len(going) <= 0.75 * len(self._slots):
            kept = [self._slots[number] for number in going]
            for parts in self._memory.values():
                parts[:] = [_copied(part[kept]) for part in parts]
            self._owners, self._filled = self._owners[kept], [self._filled[slot] for slot in kept]
            self._slots = {number: slot for slot, number in enumerate(going)}
        runs = []
        for (number, row), tokens in feeds.items():
            written = self._written.get((number, row), 0)
            runs.append((self._slots[number], row, self._prompt_lengths[number] + written, tokens))
            self._written[number, row] = written + len(tokens)
        return self._forward(runs)

    def attend(
        self, layer: int, query: torch.Tensor, new: list[torch.Tensor], scale: float | None
    ) -> torch.Tensor:
        """Store the new keys and values, and attend. They and `query` are (tokens, heads, width)."""
        slots, places, ranks, span, mask = self._step
        for stored, part in zip(self._stored(layer, new), new, strict=True):
            stored[slots, :, places] = part
        keys, values = (stored[span, :, : mask.shape[-1]] for stored in self._memory[layer])
        count, shared_heads, most = keys.shape[0], keys.shape[1], mask.shape[-2]
        # Heads that share their keys become extra queries, so the keys are read once and never copied.
        per_key = query.shape[1] // shared_heads
        if self._wide_mask is None or self._wide_mask.shape[-2] != per_key * most:
            self._wide_mask = (
                torch.zeros_like(mask, dtype=query.dtype)
                .masked_fill_(~mask, -torch.inf)
                .repeat(1, 1, per_key, 1)
            )
        queries = query.new_zeros(count, query.shape[1], most, query.shape[2])
        queries[slots - span.start, :, ranks] = query
        grouped = queries.view(count, shared_heads, per_key * most, -1)
        attended = scaled_dot_product_attention(grouped, keys, values, self._wide_mask, scale=scale)
        return attended.reshape(count, query.shape[1], most, -1)[slots - span.start, :, ranks]

    def _forward(self, runs: list[tuple[int, int, int, list[int]]]) -> torch.Tensor:
        """Return the logits after each run, which is (slot, owner, position of its first token, tokens)."""
        before, table, lasts = list(self._filled), [], []
        for slot, owner, start, tokens in runs:
            for offset, token in enumerate(tokens):
                table.append(
                    (
                        token,
                        start + offset,
                        owner,
                        slot,
                        self._filled[slot],
                        self._filled[slot] - before[slot],
                    )
                )
                self._filled[slot] += 1
            lasts.append(len(table) - 1)
        ids, positions, owners, slots, places, ranks = torch.tensor(table, device=self._device).T
        span = slice(min(run[0] for run in runs), max(run[0] for run in runs) + 1)
        length = max(self._filled[span])
        if length > self._owners.shape[1]:
            self._owners = pad(self._owners, (0, length + GROWTH - self._owners.shape[1]), value=_EMPTY)
        self._owners[slots, places] = owners

        seen = self._owners[slots, :length]
        earlier = torch.arange(length, device=self._device) <= places[:, None]
        shape = (span.stop - span.start, 1, int(ranks.max()) + 1, length)
        mask = torch.ones(shape, dtype=torch.bool, device=self._device)
        mask[slots - span.start, 0, ranks] = earlier & ((seen == _PROMPT) | (seen == owners[:, None]))
        self._step = slots, places, ranks, span, mask
        self._wide_mask = None
        keep = torch.tensor(lasts, device=self._device)
        output = self._model(
            input_ids=ids[None],
            position_ids=positions[None],
            use_cache=False,
            logits_to_keep=keep,
            packed=self,
        )
        return output.logits[0].float().cpu()  # type: ignore[no-any-return]

    def _stored(self, layer: int, like: list[torch.Tensor]) -> list[torch.Tensor]:
        """Return the layer's keys and values, made or grown to the present capacity. `like` is (any, heads, width)."""
        slots, capacity = self._owners.shape
        if layer not in self._memory:
            self._memory[layer] = [
                _zeros(part, slots, part.shape[1], capacity, part.shape[2]) for part in like
            ]
        elif capacity > self._memory[layer][0].shape[2]:
            self._memory[layer] = [_copied(part, capacity) for part in self._memory[layer]]
        return self._memory[layer]

    def _copy_shared_start(self, slot: int, prompt: list[int]) -> None:
        """Copy what a prompt shares with the one before, such as the instructions, so that it is not read again."""
        previous, memory = self._last_prompt
        shared = 0
        while shared < min(len(previous), len(prompt) - 1) and previous[shared] == prompt[shared]:
            shared += 1
        for layer, parts in memory.items():
            for stored, part in zip(
                self._stored(layer, [part.transpose(0, 1) for part in parts]), parts, strict=True
            ):
                stored[slot, :, :shared] = part[:, :shared]
        self._owners[slot, :shared] = _PROMPT
        self._filled[slot] = shared


def _zeros(like: torch.Tensor, *shape: int) -> torch.Tensor:
    """On a CPU these get pages of their own. The heap would keep every outgrown cache, which can double the memory."""
    if like.device.type != "cpu":
        return like.new_zeros(shape)
    pages = mmap.mmap(-1, math.prod(shape) * like.element_size(), access=mmap.ACCESS_COPY)
    return torch.frombuffer(pages, dtype=like.dtype).view(shape)


def _copied(part: torch.Tensor, capacity: int = 0) -> torch.Tensor:
    """Copy keys or values, with room for at least so many tokens."""
    *slots, tokens, width = part.shape
    copy = _zeros(part, *slots, max(tokens, capacity), width)
    copy[..., :tokens, :] = part
    return copy


def _attention(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: Any,
    **options: Any,
) -> tuple[torch.Tensor, None]:
    if any(
        options.get(special) is not None
        for special in ("sliding_window", "softcap", "s_aux", "position_bias")
    ):
        raise NotImplementedError("only plain attention can be packed")
    query, key, value = (part[0].transpose(0, 1) for part in (query, key, value))
    return options["packed"].attend(module.layer_idx, query, [key, value], options.get("scaling"))[None], None


transformers.AttentionInterface.register(ATTENTION, _attention)
