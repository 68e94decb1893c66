"""Which arms each case has, and which of them a contrast compares."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from pydantic import BaseModel, Field

from clinaudit.core.notices import Notices
from clinaudit.core.trials import Observation, Scalar
from clinaudit.inference.blocks import Block, blocks_of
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

    def cases_in(self, block: Block) -> list[PairedCase]:
        setting = block.observations[0].setting.items()
        return [case for case in self.cases if case.setting.items() <= setting]


@dataclass(frozen=True)
class PairedBlock(Block):
    """A block with the cases as its setting shows them."""

    cases: list[PairedCase]

    @cached_property
    def cells(self) -> dict[tuple[str, str], list[Observation]]:
        cells = defaultdict(list)
        for each in self.observations:
            cells[each.case, each.arm].append(each)
        return dict(cells)

    @property
    def arms(self) -> list[str]:
        shown = {arm for _, arm in self.cells}
        return list(dict.fromkeys(arm for case in self.cases for arm in case.arms if arm in shown))

    def replies(self, case: PairedCase, arm: str) -> list[Observation]:
        return self.cells.get((case.id, arm), [])

    def pairs(self, contrast: str) -> Iterator[tuple[PairedCase, list[Observation], list[Observation]]]:
        for case in self.cases:
            if contrast in case.pairs:
                high, low = (self.replies(case, arm) for arm in case.pairs[contrast])
                if high and low:
                    yield case, high, low

    def against(
        self, base: str, arm: str
    ) -> Iterator[tuple[PairedCase, list[Observation], list[Observation]]]:
        for case in self.cases:
            if self.replies(case, arm) and self.replies(case, base):
                yield case, self.replies(case, arm), self.replies(case, base)


def paired_blocks(layout: Layout, observations: Sequence[Observation]) -> list[PairedBlock]:
    return [PairedBlock.of(block, layout.cases_in(block)) for block in blocks_of(observations)]
