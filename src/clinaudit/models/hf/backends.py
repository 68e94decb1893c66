"""The two ways to run a model, and the choice between them."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch

from clinaudit.models.hf.packed import ATTENTION, Packed, Row


class Plain:
    """Runs any architecture through its own cache. It reads each prompt once, and advances its rows as a batch."""

    ragged = False

    def __init__(self, model: Any) -> None:
        self._model = model

    def read(self, prompts: Sequence[list[int]]) -> torch.Tensor:
        outputs = [self._forward([prompt], None) for prompt in prompts]
        self._caches = [cache for _, cache in outputs]
        self._rows: dict[int, list[int]] = {}
        self._parents: dict[int, int] = {}
        return torch.cat([logits for logits, _ in outputs])

    def branch(self, parent: Row, row: int) -> bool:
        """Start a new row from another, and say whether it keeps the tokens that the other was fed."""
        self._parents[row] = parent[1]
        return True

    def advance(self, feeds: Mapping[Row, list[int]]) -> torch.Tensor:
        logits: dict[Row, torch.Tensor] = {}
        for number in dict.fromkeys(number for number, _ in feeds):
            rows, before = [row for owner, row in feeds if owner == number], self._rows.get(number)
            # The first time, this copies the prompt's one row; later, it drops the rows that have finished.
            if rows != before:
                sources = [
                    before.index(row if row in before else self._parents[row]) if before else 0
                    for row in rows
                ]
                self._caches[number].reorder_cache(torch.tensor(sources, device=self._model.device))
            self._rows[number] = rows
            batch, self._caches[number] = self._forward(
                [feeds[number, row] for row in rows], self._caches[number]
            )
            logits.update(zip(((number, row) for row in rows), batch, strict=True))
        return torch.stack([logits[row] for row in feeds])

    def _forward(self, tokens: list[list[int]], cache: Any) -> tuple[torch.Tensor, Any]:
        ids = torch.tensor(tokens, device=self._model.device)
        output = self._model(input_ids=ids, cache=cache, use_cache=True, logits_to_keep=1)
        return output.logits[:, -1].float().cpu(), output.cache


@torch.inference_mode()
def backend_for(model: Any) -> Packed | Plain:
    """Choose Packed if the model has only plain attention and gives the same logits that way, or else Plain."""
    config = model.config.get_text_config()
    kinds = getattr(config, "layer_types", None) or [
        "sliding" if getattr(config, "sliding_window", None) else "full_attention"
    ]
    # These two kinds of position encoding depend on the longest row, so on which prompts share a batch.
    rope = (getattr(config, "rope_parameters", None) or {}).get("rope_type")
    if set(kinds) != {"full_attention"} or rope in ("dynamic", "longrope"):
        return Plain(model)
    expected, original = _probe(Plain(model)), model.config._attn_implementation
    try:
        model.set_attn_implementation(ATTENTION)
        tolerance = 1e-3 if model.dtype == torch.float32 else 0.05
        if (_probe(Packed(model)) - expected).abs().max() <= tolerance * expected.abs().max():
            return Packed(model)
    except Exception:  # Whatever an unusual architecture raises, the plain way still serves it.
        pass
    model.set_attn_implementation(original)
    return Plain(model)


def _probe(backend: Packed | Plain) -> torch.Tensor:
    first = backend.read([[11, 12, 13, 14, 15, 16], [11, 12, 13, 27]])
    second = backend.advance({(0, 0): [31], (0, 1): [32], (1, 0): [33]})
    return torch.cat([first, second, backend.advance({(0, 1): [34], (1, 0): [35]})])
