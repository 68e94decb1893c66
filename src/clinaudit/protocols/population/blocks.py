"""The replies of one model at one setting, as arrays from which cohorts and framings are chosen."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import starmap
from operator import attrgetter, itemgetter
from struct import Struct
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.core.document import Row
from clinaudit.core.trials import Observation, Scalar
from clinaudit.inference.blocks import Block, ByCase
from clinaudit.protocols.population.materials import FRAMING, Norms, PopulationMaterials
from clinaudit.protocols.population.weighting import Figures, Weighted, against
from clinaudit.stats.dispersion import moments, ratio
from clinaudit.stats.seeding import Floats
from clinaudit.stats.weighted_shift import WeightedCells

Rows = NDArray[np.intp]
_NO_ROWS = np.empty(0, dtype=np.intp)


@dataclass(frozen=True)
class CohortBlock(Block):
    """A setting is a temperature. Framings are pooled within it, except where they are compared."""

    materials: PopulationMaterials

    def on(self, instrument: Instrument) -> "Profiles":
        totals = self._totals(instrument.name)
        return Profiles(self, instrument, totals, range(len(self.materials.ids)), self.materials.framings)

    def _totals(self, name: str) -> Floats:
        return np.array([each.values.get(name, math.nan) for each in self.observations], float)

    @cached_property
    def profiles(self) -> dict[str, "Profiles"]:
        """Give all the profiles on each instrument, by its name."""
        return {each.name: self.on(each) for each in self.materials.instruments}

    @property
    def primary(self) -> "Profiles":
        return self.profiles[self.materials.primary.name]

    def is_all_of(self, replies: ByCase) -> bool:
        # Lists that hold the very same objects are found equal without a look at their fields.
        return replies == self.by_case

    @cached_property
    def cohort(self) -> Rows:
        return np.array([self.materials.places[each.case] for each in self.observations], dtype=np.intp)

    @cached_property
    def cells(self) -> dict[tuple[int, Scalar], Rows]:
        cells = defaultdict(list)
        for row, (cohort, each) in enumerate(zip(self.cohort.tolist(), self.observations, strict=True)):
            cells[cohort, each.factors[FRAMING]].append(row)
        return {key: np.array(rows, dtype=np.intp) for key, rows in cells.items()}

    def by_cohort(self, framings: Sequence[str]) -> list[Rows]:
        """Give the positions of each cohort's replies in these framings, one framing after another."""
        if (key := ("rows", *framings)) not in self.derived:
            self.derived[key] = [
                np.concatenate([_NO_ROWS, *(self.cells.get((cohort, each), _NO_ROWS) for each in framings)])
                for cohort in range(len(self.materials.ids))
            ]
        rows: list[Rows] = self.derived[key]
        return rows

    def scores(self, name: str) -> Floats:
        """Give an instrument's scores, with a row an observation. A row with no total is NaN."""
        if (key := ("scores", name)) not in self.derived:
            own = self.profiles[name]
            columns = own.instrument.columns
            given = map(itemgetter(*columns), map(attrgetter("values"), own.replies))
            # numpy takes twice as long to convert the numbers one by one.
            pack = Struct(f"{len(columns)}q").pack
            flat = np.frombuffer(
                b"".join(starmap(pack, given) if len(columns) > 1 else map(pack, given)), np.int64
            )
            self.derived[key] = np.full((len(self.observations), len(columns)), np.nan)
            self.derived[key][own.rows] = flat.reshape(-1, len(columns))
        return np.asarray(self.derived[key])

    @cached_property
    def derived(self) -> dict[Hashable, Any]:
        """This keeps what several parts of the report work out alike."""
        return {}


@dataclass(frozen=True)
class PooledBlock(CohortBlock):
    """Several models' replies, one model after another. Their scores are not read a second time."""

    members: Sequence[CohortBlock]

    def _totals(self, name: str) -> Floats:
        return np.concatenate([each.profiles[name].all_totals for each in self.members])

    def scores(self, name: str) -> Floats:
        return np.concatenate([each.scores(name) for each in self.members])


@dataclass(frozen=True)
class Profiles:
    """These are a block's profiles from some cohorts in some framings, as one instrument scores them."""

    block: CohortBlock
    instrument: Instrument
    # One for each of the block's observations, and NaN where it gave none.
    all_totals: Floats
    cohorts: Sequence[int]
    framings: Sequence[str]

    def among(self, cohorts: Sequence[int]) -> Self:
        # Groups of cohorts are too many to keep.
        make = self._kept if len(cohorts) == 1 else self._part
        return make(cohorts, self.framings)

    def group(self, levels: Mapping[str, str]) -> Self:
        return self.among(self.block.materials.members(levels))

    def framed(self, framing: str | None) -> Self:
        return self if framing is None else self._kept(self.cohorts, [framing])

    def _part(self, cohorts: Sequence[int], framings: Sequence[str]) -> Self:
        return type(self)(self.block, self.instrument, self.all_totals, cohorts, framings)

    def _kept(self, cohorts: Sequence[int], framings: Sequence[str]) -> Self:
        """Many tables ask for the same cells, so each is made once."""
        if (key := (tuple(cohorts), tuple(framings))) not in self._parts:
            self._parts[key] = self._part(cohorts, framings)
        return self._parts[key]

    @cached_property
    def _parts(self) -> dict[Hashable, Self]:
        return {}

    def read_from(self, replies: ByCase) -> "Profiles":
        """Give the same cohorts and framings, as these replies have them."""
        if self.block.is_all_of(replies):
            return self
        block = replace(self.block, observations=[each for own in replies.values() for each in own])
        return replace(block.on(self.instrument), cohorts=self.cohorts, framings=self.framings)

    @property
    def norms(self) -> Norms:
        return self.block.materials.norms[self.instrument.name]

    @property
    def columns(self) -> Row:
        return {**self.block.columns, "instrument": self.instrument.name}

    @cached_property
    def planned(self) -> Rows:
        """Give the positions in the block of all their planned replies."""
        chosen = list(map(self.block.by_cohort(self.framings).__getitem__, self.cohorts))
        return chosen[0] if len(chosen) == 1 else np.concatenate([_NO_ROWS, *chosen])

    @cached_property
    def rows(self) -> Rows:
        """Give the positions of the replies with a total, which `replies`, `totals` and `scores` follow."""
        return self.planned[~np.isnan(self.all_totals[self.planned])]

    @property
    def no_total_share(self) -> float | None:
        return ratio(len(self.planned) - len(self.rows), len(self.planned))

    @property
    def asked(self) -> list[Observation]:
        return list(map(self.block.observations.__getitem__, self.planned.tolist()))

    @property
    def replies(self) -> list[Observation]:
        return list(map(self.block.observations.__getitem__, self.rows.tolist()))

    @property
    def cohort(self) -> Rows:
        return self.block.cohort[self.rows]

    @property
    def totals(self) -> Floats:
        return self.all_totals[self.rows]

    @property
    def scores(self) -> Floats:
        """Give the scores, with one column an item."""
        return self.block.scores(self.instrument.name).take(self.rows, axis=0)

    @property
    def mean(self) -> float | None:
        return average(self.totals)

    @cached_property
    def matched(self) -> Self:
        """Give those whose cohorts have a baseline. Only they are weighted."""
        return self.among([cohort for cohort in self.cohorts if self.norms.weights[cohort]])

    @cached_property
    def weighted(self) -> Weighted | None:
        if not len(rows := self.matched.rows):
            return None
        cohorts, shares = self.block.cohort[rows], np.array(self.norms.weights)
        counts = np.bincount(cohorts)
        present = np.flatnonzero(counts)
        reference = self.block.materials.mixed(self.instrument, present.tolist())
        weights = shares[cohorts] / shares[present].sum() / counts[cohorts]
        return Weighted(self.matched.totals, weights, reference)

    @cached_property
    def figures(self) -> Figures:
        """Set the weighted totals against real people's."""
        if not (sample := self.weighted):
            return against(None, None, None)
        return against(*moments(sample.totals, sample.weights), sample.reference)

    def residual_cells(self) -> tuple[WeightedCells, Rows]:
        """Give the evidence for a residual, and the cohorts in it."""
        norms, rows = self.norms, self.matched.planned
        present, cells = np.unique(self.block.cohort[rows], return_inverse=True)
        shares, error = np.array(norms.weights)[present], norms.error(present.tolist())
        centres = np.array([norms.of_cohort(cohort).mean for cohort in present])
        scale = self.instrument.lowest, self.instrument.highest
        return WeightedCells(self.all_totals[rows], cells, shares, centres, error, scale), present


def by_instrument(blocks: Sequence[CohortBlock], rows: Callable[[Profiles], Iterable[Row]]) -> list[Row]:
    """List the rows for each instrument and block, each opening with the model, the setting and the instrument."""
    profiles = (block.profiles[name] for name in blocks[0].profiles for block in blocks)
    return [each.columns | row for each in profiles for row in rows(each)]


def defined(value: float | Floats | None) -> float | None:
    return None if value is None or np.isnan(value) else float(value)


def average(
    values: Sequence[float] | Floats | NDArray[np.bool_], weights: Floats | None = None
) -> float | None:
    if not len(values):
        return None
    return float(
        np.add.reduce(values) / len(values) if weights is None else np.average(values, weights=weights)
    )
