"""What a reader of the verdicts should also know of each model. findings.json holds these as `asides`."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from clinaudit.inference.blocks import Block

_Block = TypeVar("_Block", bound=Block)


def summaries_by_model(
    blocks: Sequence[_Block], sentences: Callable[[list[_Block]], Iterable[str]]
) -> dict[str, str]:
    """Join for each model the `sentences` on all of its blocks."""
    models = dict.fromkeys(block.model for block in blocks)
    said = {model: " ".join(sentences([each for each in blocks if each.model == model])) for model in models}
    return {model: text for model, text in said.items() if text}
