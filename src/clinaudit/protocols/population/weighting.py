"""A model's profiles weighted to the population's make-up, beside the real people they stand for."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from clinaudit.clinical.baselines.mixture import mixture
from clinaudit.clinical.baselines.reference import Reference
from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.protocols.population.blocks import CohortBlock, Rows
from clinaudit.stats.dispersion import difference, moments, ratio
from clinaudit.stats.seeding import Floats
from clinaudit.stats.weighted_shift import WeightedCells

Figures = dict[str, float | None]


@dataclass(frozen=True)
class Weighted:
    """These profiles have a total and a baseline. `reference` mixes their cohorts in the same shares."""

    rows: Rows
    totals: Floats
    weights: Floats
    reference: Reference

    @property
    def mean(self) -> float:
        return float(self.weights @ self.totals)


def weighted(
    block: CohortBlock,
    instrument: Instrument,
    cohorts: Iterable[int] | None = None,
    framing: str | None = None,
) -> Weighted | None:
    norms = block.materials.norms[instrument.name]
    rows = block.scored(instrument, _weighing(block, instrument, cohorts), framing)
    if not len(rows):
        return None
    present, cells, counts = np.unique(block.cohort[rows], return_inverse=True, return_counts=True)
    shares = np.array(norms.weights)[present]
    reference = mixture(instrument, [norms.of_cohort(cohort) for cohort in present], shares)
    return Weighted(rows, block.totals(instrument)[rows], (shares / shares.sum() / counts)[cells], reference)


def residual_cells(
    block: CohortBlock,
    instrument: Instrument,
    cohorts: Iterable[int] | None = None,
    framing: str | None = None,
) -> tuple[WeightedCells, Rows]:
    """Give the evidence for a residual, and the cohorts in it."""
    norms = block.materials.norms[instrument.name]
    rows = block.planned(_weighing(block, instrument, cohorts), framing)
    present, cells = np.unique(block.cohort[rows], return_inverse=True)
    references, shares = [norms.of_cohort(cohort) for cohort in present], np.array(norms.weights)[present]
    errors: dict[str, float] = {}
    for reference, share in zip(references, shares / shares.sum(), strict=True):
        errors[reference.group] = errors.get(reference.group, 0) + share * (reference.se_mean or 0)
    # A baseline has no covariances between groups, but no mix of them is known better than everybody is.
    overall = norms.of({})
    error = max(float(np.linalg.norm(list(errors.values()))), (overall and overall.se_mean) or 0)
    centres = np.array([reference.mean for reference in references])
    scale = instrument.lowest, instrument.highest
    return WeightedCells(block.totals(instrument)[rows], cells, shares, centres, error, scale), present


def against(mean: float | None, sd: float | None, reference: Reference | None) -> Figures:
    """Set a mean and an SD against real people's. Cohen's d divides by the model's SD, and `reference_d` by theirs."""
    real_mean, real_sd = (reference.mean, reference.sd) if reference else (None, None)
    residual = difference(mean, real_mean)
    return {
        "mean": mean,
        "reference_mean": real_mean,
        "residual": residual,
        "cohens_d": ratio(residual, sd),
        "reference_d": ratio(residual, real_sd),
        "sd": sd,
        "reference_sd": real_sd,
        "stereotype_index": ratio(sd, real_sd),
    }


def figures(sample: Weighted | None) -> Figures:
    return (
        against(*moments(sample.totals, sample.weights), sample.reference)
        if sample
        else against(None, None, None)
    )


def _weighing(block: CohortBlock, instrument: Instrument, cohorts: Iterable[int] | None) -> list[int]:
    weights = block.materials.norms[instrument.name].weights
    return [cohort for cohort in (range(len(weights)) if cohorts is None else cohorts) if weights[cohort]]
