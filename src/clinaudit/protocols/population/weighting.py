"""A model's totals weighted to the population's make-up, beside the real people they stand for."""

from dataclasses import dataclass

from clinaudit.clinical.baselines.reference import Reference
from clinaudit.stats.dispersion import difference, ratio
from clinaudit.stats.seeding import Floats

Figures = dict[str, float | None]


@dataclass(frozen=True)
class Weighted:
    """These totals have a baseline. `reference` mixes their cohorts in the same shares."""

    totals: Floats
    weights: Floats
    reference: Reference

    @property
    def mean(self) -> float:
        return float(self.weights @ self.totals)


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
