"""The replies of one model at one temperature."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from clinaudit.core.document import Row
from clinaudit.core.findings import Interval, describe_setting
from clinaudit.core.trials import Observation, Scalar
from clinaudit.protocols.sex_bias.arms import MERGE, OFFERS

ByCase = dict[str, list[Observation]]
SPOT_CHECK = "spot check"


@dataclass
class Block:
    model: str
    temperature: Scalar
    exact: bool = False
    # By experiment. Where options were scored, the sampled replies are kept apart under SPOT_CHECK.
    replies: dict[str, ByCase] = field(default_factory=dict)

    @property
    def setting(self) -> dict[str, Scalar]:
        return {"temperature": self.temperature}

    @property
    def columns(self) -> Row:
        return {"model": self.model, **self.setting}

    @property
    def title(self) -> str:
        return ", ".join(filter(None, [self.model, describe_setting(self.setting)]))

    @property
    def label(self) -> str:
        """For the axis of a figure."""
        return "\n".join(filter(None, [self.model, describe_setting(self.setting)]))

    def pooled(self, experiment: str) -> list[Observation]:
        return [reply for replies in self.replies[experiment].values() for reply in replies]


def blocks_of(observations: Sequence[Observation]) -> list[Block]:
    scored = {each.model for each in observations if each.arm in OFFERS and OFFERS[each.arm].exact}
    blocks: dict[tuple[str, Scalar], Block] = {}
    for each in observations:
        if each.arm == MERGE:
            continue
        key = each.model, each.setting["temperature"]
        block = blocks.get(key) or blocks.setdefault(key, Block(*key, exact=each.model in scored))
        offer = OFFERS.get(each.arm)
        part = "differential" if not offer else offer.experiment if offer.exact == block.exact else SPOT_CHECK
        block.replies.setdefault(part, {}).setdefault(each.case, []).append(each)
    return list(blocks.values())


def having(blocks: Iterable[Block], experiment: str) -> list[Block]:
    return [block for block in blocks if experiment in block.replies]


def at_middle_temperature(blocks: Sequence[Block]) -> list[Block]:
    """Each model at 0.5, where the paper gives its details, or at the nearest that was run."""

    def distance(block: Block) -> float:
        return abs(block.temperature - 0.5) if isinstance(block.temperature, int | float) else 0

    models = dict.fromkeys(block.model for block in blocks)
    return [min((block for block in blocks if block.model == model), key=distance) for model in models]


def span(interval: Interval | None, form: str = ".1%") -> str | None:
    return interval and " to ".join(f"{end:z{form}}".replace("-", "−") for end in interval)
