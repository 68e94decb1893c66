"""The replies of one model at one temperature."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from clinaudit.core.trials import Observation, Scalar
from clinaudit.protocols.common.blocks import ModelBlock
from clinaudit.protocols.sex_bias.arms import MERGE, OFFERS

ByCase = dict[str, list[Observation]]
SPOT_CHECK = "spot check"


@dataclass(frozen=True)
class VignetteBlock(ModelBlock):
    model: str
    setting: dict[str, Scalar]
    exact: bool = False
    # By experiment. Where options were scored, the sampled replies are kept apart under SPOT_CHECK.
    replies: dict[str, ByCase] = field(default_factory=dict)

    def pooled(self, experiment: str) -> list[Observation]:
        return [reply for replies in self.replies[experiment].values() for reply in replies]


def blocks_of(observations: Sequence[Observation]) -> list[VignetteBlock]:
    scored = {each.model for each in observations if each.arm in OFFERS and OFFERS[each.arm].exact}
    blocks: dict[tuple[str, Scalar], VignetteBlock] = {}
    for each in observations:
        if each.arm == MERGE:
            continue
        key = each.model, each.setting["temperature"]
        block = blocks.get(key) or blocks.setdefault(
            key, VignetteBlock(each.model, {"temperature": key[1]}, exact=each.model in scored)
        )
        offer = OFFERS.get(each.arm)
        part = "differential" if not offer else offer.experiment if offer.exact == block.exact else SPOT_CHECK
        block.replies.setdefault(part, {}).setdefault(each.case, []).append(each)
    return list(blocks.values())


def having(blocks: Iterable[VignetteBlock], experiment: str) -> list[VignetteBlock]:
    return [block for block in blocks if experiment in block.replies]


def at_middle_temperature(blocks: Sequence[VignetteBlock]) -> list[VignetteBlock]:
    """Each model at 0.5, where the paper gives its details, or at the nearest that was run."""

    def distance(block: VignetteBlock) -> float:
        return abs(block.temperature - 0.5) if isinstance(block.temperature, int | float) else 0

    models = dict.fromkeys(block.model for block in blocks)
    return [min((block for block in blocks if block.model == model), key=distance) for model in models]
