"""A study's random streams, for the figures whose methods depend on when the run was first stored."""

import numpy as np

from clinaudit.core.study import AnalysisSettings
from clinaudit.stats.seeding import as_stored, generator


def stream(study: AnalysisSettings, *labels: object) -> np.random.Generator:
    return as_stored(generator(study.seed, *labels), study.first_draws)
