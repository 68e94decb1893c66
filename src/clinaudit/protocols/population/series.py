"""The residual, cohort by cohort."""

from collections.abc import Sequence

import numpy as np

from clinaudit.core.trials import Observation
from clinaudit.protocols.common.series import Series
from clinaudit.protocols.population.blocks import CohortBlock, blocks_of
from clinaudit.protocols.population.estimands import primary_question
from clinaudit.protocols.population.materials import PopulationMaterials
from clinaudit.protocols.population.weighting import residual_cells
from clinaudit.stats.change import CaseValues
from clinaudit.stats.shift import offsets


def residual_series(materials: PopulationMaterials, observations: Sequence[Observation]) -> list[Series]:
    return [_series(block) for block in blocks_of(materials, observations)]


def _series(block: CohortBlock) -> Series:
    question, (cells, _) = primary_question(block, None), residual_cells(block, block.materials.primary)
    totals = [
        [None if np.isnan(total) else total for total in cells.scores[cells.cells == cell]]
        for cell in range(len(cells.weights))
    ]
    means, (floor, ceiling) = offsets(totals, 0, cells.scale), cells.scale
    values = CaseValues(
        means.observed - cells.centres,
        means.lowest - cells.centres,
        means.highest - cells.centres,
        (means.highest - means.lowest) / (ceiling - floor),
        weights=cells.weights,
        baseline_se=cells.centre_se,
    )
    # A cohort's id is its description, so only the baseline can differ behind the same id.
    shown = {case: {f"{mean:.6f}"} for case, mean in zip(question.cases, cells.centres, strict=True)}
    return Series(question, values, f"totals from {floor:g} to {ceiling:g}", shown)
