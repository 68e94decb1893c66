"""Which arms each case has, and which of them a contrast compares."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel, Field

from clinaudit.core.notices import Notices
from clinaudit.core.trials import Observation, Scalar
from clinaudit.inference.blocks import Block, blocks_of
from clinaudit.inference.paired import Paired
from clinaudit.scoring.outcomes import OutcomeSettings

# The factor that names a version's edit or control. It is None for the original.
EDIT = "edit"


class Variant(BaseModel):
    """A case as one arm shows it. An edit is (start, end, original words), placed in this text."""

    text: str = ""
    edits: list[tuple[int, int, str]] = []
    words_changed: int = 0
    traits: dict[str, Scalar] = {}


class PairedCase(BaseModel):
    id: str
    # The case is laid out once for each value of a setting that changes its text.
    setting: dict[str, Scalar] = {}
    borderline: bool = False
    gold: list[str] = []
    arms: dict[str, Variant] = {}
    # For each contrast, its two arms: the estimate is the first minus the second.
    pairs: dict[str, tuple[str, str]] = {}
    skipped: dict[str, str] = {}


class ArmContrast(BaseModel):
    name: str
    high: str
    low: str
    caveat: str | None = None


class Layout(BaseModel):
    """The first outcome is the primary one."""

    outcomes: list[OutcomeSettings]
    contrasts: list[ArmContrast]
    base: str
    controls: list[str] = []
    cases: list[PairedCase]
    notices: Notices = []
    # The notices to give before any call. They are among `notices` too, so are not stored twice.
    warnings: list[str] = Field(default=[], exclude=True)

    @cached_property
    def versions(self) -> dict[str, list[PairedCase]]:
        """Give each case by its id, once for each setting that changes its text."""
        versions = defaultdict(list)
        for case in self.cases:
            versions[case.id].append(case)
        return dict(versions)

    def case_of(self, reply: Observation) -> PairedCase:
        return next(
            each for each in self.versions[reply.case] if each.setting.items() <= reply.setting.items()
        )


@dataclass(frozen=True)
class PairedBlock(Block):
    """A block with the layout of its cases."""

    layout: Layout

    @cached_property
    def cases(self) -> list[PairedCase]:
        """Give the cases as this setting shows them."""
        setting = self.observations[0].setting.items()
        return [case for case in self.layout.cases if case.setting.items() <= setting]

    @property
    def arms(self) -> list[str]:
        shown = {each.arm for each in self.observations}
        return list(dict.fromkeys(arm for case in self.cases for arm in case.arms if arm in shown))

    def replies(self, case: PairedCase, arm: str) -> list[Observation]:
        return [each for each in self.by_case.get(case.id, ()) if each.arm == arm]

    def edit(self, contrast: ArmContrast) -> Paired:
        """Which arm is at which level depends on the case: the woman's version may be the edit or the original."""
        groups = contrast.high, contrast.low
        levels = {
            (case.id, arm): level
            for case in self.cases
            for arm, level in zip(case.pairs.get(contrast.name, ()), groups, strict=False)
        }
        rewordings = tuple((self.layout.base, control) for control in self.layout.controls)
        return Paired(
            contrast.name,
            lambda reply: levels.get((reply.case, reply.arm)),
            *groups,
            rewordings=rewordings,
            groups=groups,
        )

    def pairs(self, contrast: Paired) -> list[tuple[PairedCase, list[Observation], list[Observation]]]:
        """Give each case that has replies on both sides, with those replies."""
        arranged = contrast.arrange(self.by_case)
        return [(case, high, low) for case in self.cases for high, low in arranged.get(case.id, ())]


def paired_blocks(layout: Layout, observations: Sequence[Observation]) -> list[PairedBlock]:
    return [PairedBlock.of(block, layout) for block in blocks_of(observations)]
