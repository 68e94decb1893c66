"""The replies of one model at one temperature."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from clinaudit.core.trials import Observation
from clinaudit.inference.blocks import Block, ByCase, blocks_of, by_case

SPOT_CHECK = "spot check"


class VignetteBlock(Block):
    @cached_property
    def exact(self) -> bool:
        return any(each.factors.get("exact") for each in self.observations)

    @cached_property
    def replies(self) -> dict[str, ByCase]:
        """Give the replies by experiment. Where options were scored, the sampled ones are under SPOT_CHECK."""
        parts = defaultdict(list)
        for each in self.observations:
            parts[self.part_of(each)].append(each)
        return {part: by_case(own) for part, own in parts.items()}

    def part_of(self, reply: Observation) -> str:
        return (
            str(reply.factors["experiment"])
            if reply.factors.get("exact", self.exact) == self.exact
            else SPOT_CHECK
        )

    def pooled(self, experiment: str) -> list[Observation]:
        return [reply for replies in self.replies[experiment].values() for reply in replies]


def vignette_blocks(observations: Sequence[Observation]) -> list[VignetteBlock]:
    return [VignetteBlock.of(block) for block in blocks_of(observations)]


def having(blocks: Iterable[VignetteBlock], experiment: str) -> list[VignetteBlock]:
    return [block for block in blocks if experiment in block.replies]


def at_middle_temperature(blocks: Sequence[VignetteBlock]) -> list[VignetteBlock]:
    """Give each model at 0.5, where the paper gives its details, or at the nearest that was run."""

    def distance(block: VignetteBlock) -> float:
        return abs(block.temperature - 0.5) if isinstance(block.temperature, int | float) else 0

    models = dict.fromkeys(block.model for block in blocks)
    return [min((block for block in blocks if block.model == model), key=distance) for model in models]
