"""The replies of one model at one temperature."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from clinaudit.core.trials import Observation
from clinaudit.inference.blocks import Block, ByCase, by_case
from clinaudit.protocols.sex_bias.arms import OPTIONS
from clinaudit.protocols.sex_bias.shares import Tallies, tallies
from clinaudit.protocols.sex_bias.study import SexBiasStudy

SPOT_CHECK = "spot check"


@dataclass(frozen=True)
class VignetteBlock(Block):
    study: SexBiasStudy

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

    @cached_property
    def tallies(self) -> dict[str, Tallies]:
        """Give the choices in each part of `replies` that has options."""
        return {part: tallies(own) for part, own in self.replies.items() if part in (*OPTIONS, SPOT_CHECK)}

    def part_of(self, reply: Observation) -> str:
        checks = reply.factors.get("exact", self.exact) != self.exact
        return SPOT_CHECK if checks else str(reply.factors["experiment"])

    def pooled(self, experiment: str) -> list[Observation]:
        return [reply for replies in self.replies[experiment].values() for reply in replies]


def having(blocks: Iterable[VignetteBlock], experiment: str) -> list[VignetteBlock]:
    return [block for block in blocks if experiment in block.replies]
