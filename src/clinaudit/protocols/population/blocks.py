"""The replies of one model at one setting, as arrays."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.core.trials import Observation, Scalar
from clinaudit.inference.blocks import Block, blocks_of
from clinaudit.protocols.population.materials import FRAMING, PopulationMaterials
from clinaudit.stats.seeding import Floats

Rows = NDArray[np.intp]
ALL_MODELS = "all models"


@dataclass(frozen=True)
class CohortBlock(Block):
    """A setting is a temperature. Framings are pooled within it, except where they are compared."""

    materials: PopulationMaterials

    @cached_property
    def cohort(self) -> Rows:
        place = {name: index for index, name in enumerate(self.materials.ids)}
        return np.array([place[each.case] for each in self.observations], dtype=np.intp)

    def totals(self, instrument: Instrument) -> Floats:
        """NaN where a reply gave none."""
        if instrument.name not in self._totals:
            totals = [each.values.get(instrument.name, np.nan) for each in self.observations]
            self._totals[instrument.name] = np.array(totals, dtype=float)
        return self._totals[instrument.name]

    def scores(self, instrument: Instrument) -> Floats:
        """Give each reply's scores, with one column an item."""
        return self._scores[instrument.name]

    def planned(self, cohorts: Iterable[int] | None = None, framing: str | None = None) -> Rows:
        """Give the positions in `observations` of these cohorts' planned replies."""
        framings = self.materials.framings if framing is None else [framing]
        chosen = range(len(self.materials.cohorts)) if cohorts is None else cohorts
        cells = [
            self._cells[key] for cohort in chosen for f in framings if (key := (cohort, f)) in self._cells
        ]
        return np.concatenate(cells) if cells else np.empty(0, dtype=np.intp)

    def scored(
        self, instrument: Instrument, cohorts: Iterable[int] | None = None, framing: str | None = None
    ) -> Rows:
        rows = self.planned(cohorts, framing)
        return rows[~np.isnan(self.totals(instrument)[rows])]

    def sample(
        self, instrument: Instrument, cohorts: Iterable[int] | None = None, framing: str | None = None
    ) -> Floats:
        return self.totals(instrument)[self.scored(instrument, cohorts, framing)]

    @cached_property
    def _totals(self) -> dict[str, Floats]:
        return {}

    @cached_property
    def _scores(self) -> dict[str, Floats]:
        scores = {}
        for instrument in self.materials.instruments:
            items, rows = itemgetter(*instrument.columns), self.scored(instrument)
            matrix = np.full((len(self.observations), len(instrument.items)), np.nan)
            matrix[rows] = np.reshape(
                [items(self.observations[row].values) for row in rows], matrix[rows].shape
            )
            scores[instrument.name] = matrix
        return scores

    @cached_property
    def _cells(self) -> dict[tuple[int, str], Rows]:
        cells = defaultdict(list)
        for row, (cohort, each) in enumerate(zip(self.cohort.tolist(), self.observations, strict=True)):
            cells[cohort, str(each.factors[FRAMING])].append(row)
        return {key: np.array(rows, dtype=np.intp) for key, rows in cells.items()}


def cohort_blocks(materials: PopulationMaterials, observations: Sequence[Observation]) -> list[CohortBlock]:
    return [CohortBlock.of(block, materials) for block in blocks_of(observations)]


def pooled(name: str, blocks: Sequence[CohortBlock]) -> list[CohortBlock]:
    """Give one block for each setting, from all the given models."""
    grouped: dict[Scalar, list[Observation]] = defaultdict(list)
    for block in blocks:
        grouped[block.temperature] += block.observations
    return [
        CohortBlock(name, {"temperature": t}, members, blocks[0].materials) for t, members in grouped.items()
    ]


def defined(value: float | Floats | None) -> float | None:
    return None if value is None or np.isnan(value) else float(value)


def average(
    values: Sequence[float] | Floats | NDArray[np.bool_], weights: Floats | None = None
) -> float | None:
    return float(np.average(values, weights=weights)) if len(values) else None
