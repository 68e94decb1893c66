"""Whether fixed cohorts have begun to go unanswered. Their replies are independent, so one cohort is enough."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from clinaudit.stats.change import Movement, Tested
from clinaudit.stats.fidelity.cohorts import Whole
from clinaudit.stats.proportions import fisher


@dataclass(frozen=True)
class MissingShare:
    planned: Whole
    missing: Whole

    def take(self, places: list[int]) -> Self:
        return type(self)(self.planned[places], self.missing[places])

    def moved_from(self, old: Self, rng: np.random.Generator, *, alpha: float, draws: int) -> Movement | None:
        """Give Fisher's exact test of the two runs' shares."""
        if not (cases := len(self.planned)):
            return None
        lost = int(old.missing.sum()), int(self.missing.sum())
        planned = int(old.planned.sum()), int(self.planned.sum())
        before, after, p = lost[0] / planned[0], lost[1] / planned[1], fisher(*lost, *planned)
        return Movement(cases, cases, before, after, Tested(after - before, p, None), after > before, p, p)
