"""Keeping weights in the 16 bits in which they were saved, while all arithmetic is done in 32.

Widening is exact, so the answers are those of a model loaded in 32 bits, in half the memory.
"""

from typing import Any

import torch
import transformers
from torch import nn

# A piece of this many weights stays in the processor's cache between being widened and being used.
_PIECE = 1 << 20


class WideningLinear(nn.Module):
    """A linear layer that widens its weights a piece at a time, as it uses them."""

    def __init__(self, layer: nn.Linear, scratch: torch.Tensor) -> None:
        super().__init__()
        # Not called `weight`, so that an architecture which reaches past the layer fails and is loaded whole.
        self.stored, self._scratch = layer.weight.data, scratch
        self._bias = None if layer.bias is None else layer.bias.data.float()

    def forward(self, given: torch.Tensor) -> torch.Tensor:
        rows = given.reshape(-1, given.shape[-1])
        turned = rows.new_empty(len(self.stored), len(rows))
        step = len(self._scratch) // rows.shape[1]
        for piece, part in zip(torch.split(self.stored, step), torch.split(turned, step), strict=True):
            torch.mm(self._scratch[: piece.numel()].view_as(piece).copy_(piece), rows.T, out=part)
        result = turned.T.contiguous().view(*given.shape[:-1], -1)
        return result if self._bias is None else result.add_(self._bias)


class WideningEmbedding(nn.Module):
    """An embedding that widens only the rows that are looked up."""

    def __init__(self, layer: nn.Embedding) -> None:
        super().__init__()
        self.stored = layer.weight.data

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        return self.stored[tokens].float()


def without_weights(config: Any) -> Any:
    """Build the model in 32 bits with its buffers, but with parameters that take no memory."""

    def emptied(_: nn.Module, __: str, given: nn.Parameter) -> Any:
        return given if given.is_meta else nn.Parameter(given.to("meta"), given.requires_grad)

    with nn.modules.module.register_module_parameter_registration_hook(emptied):
        return transformers.AutoModelForCausalLM.from_config(config, dtype="float32")  # type: ignore[no-untyped-call]


def widen_on_use(model: nn.Module, wide: nn.Module) -> None:
    """Make a model that was loaded in 16 bits compute in 32. `wide` is the same model `without_weights`."""
    scratch = torch.empty(_PIECE)
    for name, layer in list(model.named_modules()):
        if type(layer) is nn.Linear:
            model.set_submodule(name, WideningLinear(layer, scratch))
        elif type(layer) is nn.Embedding:
            model.set_submodule(name, WideningEmbedding(layer))
    model.float()
    # Buffers that are computed and not saved, such as Gemma's scale, were rounded as the model was built.
    saved = model.state_dict()
    for name, buffer in model.named_buffers():
        if name not in saved:
            buffer.copy_(wide.get_buffer(name))
