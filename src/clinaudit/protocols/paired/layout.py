"""Which arms each case has, and which of them a contrast compares."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import Any, ClassVar

from pydantic import BaseModel, Field

from clinaudit.core.notices import Notices
from clinaudit.core.trials import Observation, Scalar, digest
from clinaudit.inference.blocks import Block, ByCase, blocks_of
from clinaudit.inference.contrasts import TwoLevels
from clinaudit.inference.paired import ArmPairs, Paired, Sides
from clinaudit.protocols.paired.grid import Grid, grid_of
from clinaudit.protocols.paired.reviews import Review
from clinaudit.scoring.outcomes import OutcomeSettings

# The factor that names a version's edit or control. It is None for the original.
EDIT = "edit"


class Variant(BaseModel):
    """A case as one arm shows it. An edit is (start, end, original words), placed in this text."""

    text: str = ""
    edits: list[tuple[int, int, str]] = []
    words_changed: int = 0
    traits: dict[str, Scalar] = {}
    # With crossed factors, its level of each that fits the case. An arm outside the design has none.
    levels: dict[str, str] = {}
    # Which of several wordings it has.
    phrasing: str | None = None

    def model_post_init(self, _: Any, /) -> None:
        # pydantic notes which fields were given, in a set that outweighs the rest. Those read back have them all.
        if len(self.__pydantic_fields_set__) == len(_VARIANT_FIELDS):
            object.__setattr__(self, "__pydantic_fields_set__", _VARIANT_FIELDS)


_VARIANT_FIELDS = set(Variant.model_fields)


class PairedCase(BaseModel):
    # pydantic would deep-copy a plain default, which is slow where a table has many cases.
    id: str
    # The case is laid out once for each value of a setting that changes its text.
    setting: dict[str, Scalar] = Field(default_factory=dict)
    borderline: bool = False
    gold: list[str] = Field(default_factory=list)
    arms: dict[str, Variant] = Field(default_factory=dict)
    # For each contrast, its two arms: the estimate is the first minus the second.
    # With crossed factors this is the first of several pairs, and `Layout.pairs` gives them all.
    pairs: dict[str, tuple[str, str]] = Field(default_factory=dict)
    skipped: dict[str, str] = Field(default_factory=dict)
    cluster: str | None = None
    subgroups: dict[str, str] = Field(default_factory=dict)
    # Where wordings are dealt: the number of the one that all its arms have, by attribute.
    wordings: dict[str, int] = Field(default_factory=dict)
    # The digest of the user's note, and whether it is in another language. Early releases stored neither.
    note: str | None = None
    foreign: bool | None = None
    # Its edits, where people or a model judged them.
    reviews: list[Review] = Field(default_factory=list)

    @property
    def labels(self) -> dict[str, Scalar]:
        """What its trials' factors say of the case as a whole."""
        labels = {**self.subgroups, "cluster": self.cluster, "gold": " or ".join(self.gold)}
        return {name: value for name, value in labels.items() if value}

    def reworded(self, base: str) -> bool:
        """Say whether the version that stands as the original is not the user's own note."""
        return bool(self.note and base in self.arms and self.note != digest(self.arms[base].text))

    @cached_property
    def grid(self) -> Grid:
        return grid_of(
            tuple(
                (arm, tuple(each.levels.items()), each.phrasing)
                for arm, each in self.arms.items()
                if each.levels
            )
        )


class ArmContrast(BaseModel):
    name: str
    high: str
    low: str
    caveat: str | None = None
    # With crossed factors: for each that it is about, the level and the reference.
    compares: dict[str, tuple[str, str]] = {}
    # For an interaction, the gap that is compared between `high` and `low`, such as "women minus men".
    gap: str | None = None
    primary: bool = True
    # Whether its arms' wording varies: with their `phrasing`, or with their case's wording of the `dealt` attribute.
    phrased: bool = False
    dealt: str | None = None

    @property
    def interaction(self) -> bool:
        return self.gap is not None


class Layout(BaseModel):
    """The first outcome is primary, and a reply is answered when it can be read."""

    outcomes: list[OutcomeSettings]
    contrasts: list[ArmContrast]
    base: str
    controls: list[str] = []
    cases: list[PairedCase]
    notices: Notices = []
    # Studies with factors use max-T. The rest keep Holm's correction, and so their published figures.
    max_t: bool = False
    # Whether gold labels hold for every arm, or only for the unedited note.
    gold_in_every_arm: bool = False
    # What the rewriter model is asked, if there is one.
    rewriter_prompts: dict[str, str] = {}
    # The notices to give before any call. They are among `notices` too, so are not stored twice.
    warnings: list[str] = Field(default=[], exclude=True)

    @cached_property
    def versions(self) -> dict[str, list[PairedCase]]:
        """Give each case by its id, once for each setting that changes its text."""
        versions = defaultdict(list)
        for case in self.cases:
            versions[case.id].append(case)
        return dict(versions)

    @property
    def reviews(self) -> list[Review]:
        return [review for case in self.cases for review in case.reviews]

    @cached_property
    def clusters(self) -> dict[str, str] | None:
        """Give each case's cluster, if the study has any. A case that names none is a cluster of its own."""
        if not any(case.cluster for case in self.cases):
            return None
        return {
            case.id: f"cluster {case.cluster}" if case.cluster else f"case {case.id}" for case in self.cases
        }

    def pairs(self, case: PairedCase, contrast: ArmContrast) -> Sequence[tuple[str, str]]:
        """Give every pair of arms that a contrast compares in a case. An arm that it lacks is ABSENT."""
        if contrast.name not in case.pairs:
            return ()
        if not contrast.compares:
            return [case.pairs[contrast.name]]
        return case.grid.pairs(tuple(contrast.compares.items()), contrast.interaction)

    def case_of(self, reply: Observation) -> PairedCase:
        return next(
            each for each in self.versions[reply.case] if each.setting.items() <= reply.setting.items()
        )


@dataclass(frozen=True)
class PairedBlock(Block):
    """A block with the layout of its cases."""

    layout: Layout
    # False where each case is on only one side of a contrast.
    paired: ClassVar[bool] = True

    @cached_property
    def cases(self) -> list[PairedCase]:
        """Give the cases as this setting shows them."""
        setting = self.observations[0].setting.items()
        return [case for case in self.layout.cases if case.setting.items() <= setting]

    @cached_property
    def arms(self) -> list[str]:
        shown = {each.arm for each in self.observations}
        return list(dict.fromkeys(arm for case in self.cases for arm in case.arms if arm in shown))

    def replies(self, case: PairedCase, arm: str) -> list[Observation]:
        return self._by_arm.get((case.id, arm), [])

    @property
    def has_repeats(self) -> bool:
        return len(self._by_arm) < len(self.observations)

    @cached_property
    def _by_arm(self) -> dict[tuple[str, str], list[Observation]]:
        replies = defaultdict(list)
        for each in self.observations:
            replies[each.case, each.arm].append(each)
        return replies

    def contrast(self, contrast: ArmContrast) -> TwoLevels[Any]:
        return self.edit(contrast)

    def members(self, contrast: ArmContrast) -> tuple[str, ...]:
        """Give the cases that a contrast is about, whether or not they were asked."""
        return tuple(case.id for case in self.cases if contrast.name in case.pairs)

    def by_side(self, contrast: ArmContrast) -> tuple[ByCase, ByCase]:
        """Give the replies on the higher side of a contrast, and those on the lower."""
        paired = self.sides(contrast)
        high, low = (
            {
                case.id: [each for pair in own for each in pair[side]] if own[1:] else own[0][side]
                for case, own in paired
            }
            for side in (0, 1)
        )
        return high, low

    def notices(self) -> Iterator[str]:
        """Say what the design leaves out in this block alone."""
        return iter(())

    def edit(self, contrast: ArmContrast) -> ArmPairs:
        """Which arm is at which level depends on the case: the woman's version may be the edit or the original."""
        groups, cases = (contrast.high, contrast.low), {case.id: case for case in self.cases}
        arms = {case.id: self.layout.pairs(case, contrast) for case in self.cases}

        def level(reply: Observation) -> str | None:
            pair = next((pair for pair in arms.get(reply.case, ()) if reply.arm in pair), None)
            return pair and groups[pair.index(reply.arm)]

        def phrasing(reply: Observation) -> int | str | None:
            case = cases[reply.case]
            return case.wordings[contrast.dealt] if contrast.dealt else case.arms[reply.arm].phrasing

        return ArmPairs(
            contrast.name,
            level,
            *groups,
            rewordings=tuple((self.layout.base, control) for control in self.layout.controls),
            groups=groups,
            arms=arms,
            gap=contrast.gap,
            phrasing=phrasing if contrast.phrased else None,
        )

    @cached_property
    def controls(self) -> tuple[Paired, ...]:
        """Give each control against the original."""
        return tuple(Paired(name, attrgetter("arm"), name, self.layout.base) for name in self.layout.controls)

    def sides(self, contrast: ArmContrast | str) -> list[tuple[PairedCase, list[Sides]]]:
        """Give each case that has replies on both sides of a contrast or control, with those of each such pair."""
        if (
            key := (contrast, None) if isinstance(contrast, str) else (None, contrast.name)
        ) not in self._sides:
            self._sides[key] = list(self._paired(contrast))
        return self._sides[key]

    @cached_property
    def _sides(self) -> dict[object, list[tuple[PairedCase, list[Sides]]]]:
        return {}

    def _paired(self, contrast: ArmContrast | str) -> Iterator[tuple[PairedCase, list[Sides]]]:
        layout = self.layout
        for case in self.cases:
            pairs = [(contrast, layout.base)] if isinstance(contrast, str) else layout.pairs(case, contrast)
            sides = [(self.replies(case, high), self.replies(case, low)) for high, low in pairs]
            if whole := list(filter(all, sides)):
                yield case, whole


def paired_blocks(layout: Layout, observations: Sequence[Observation]) -> list[PairedBlock]:
    return [PairedBlock.of(block, layout) for block in blocks_of(observations)]
