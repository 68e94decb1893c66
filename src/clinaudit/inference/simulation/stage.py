"""A study's real trials, answered by a simulated model, many times over."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from clinaudit.core.trials import Observation, Trial, canonical
from clinaudit.inference.simulation.base import Rehearsal
from clinaudit.inference.simulation.chances import TrialArrays, numbered
from clinaudit.inference.simulation.scenarios import Scenario


class Stage:
    """One model in one setting. Every reply that it could give is built once, so that a run only picks."""

    def __init__(self, rehearsal: Rehearsal, trials: list[Trial]) -> None:
        self._rehearsal = rehearsal
        self.arrays = TrialArrays(
            trials,
            numbered(trial.case for trial in trials),
            numbered((trial.case, trial.arm) for trial in trials),
            np.array([rehearsal.in_first_group(trial) for trial in trials]),
            rehearsal.tilts(trials),
        )
        self._scored = np.array([bool(trial.request.score) for trial in trials])
        shares = (np.arange(rehearsal.steps + 1) / rehearsal.steps).tolist()
        self._replies = np.empty((len(trials), len(shares) + 1), dtype=object)
        for row, trial in zip(self._replies, trials, strict=True):
            answers = [self._answer(trial, share) for share in shares]
            row[:] = [*answers, replace(answers[0], status="refused", values={})]

    def replies(self, scenario: Scenario, effect: float, rng: np.random.Generator) -> list[Observation]:
        """`effect` is in the outcome's units."""
        rehearsal, arrays = self._rehearsal, self.arrays
        chances = rehearsal.chances(arrays, scenario, effect / rehearsal.span, rng)
        asked = self._asked(scenario.rows)
        steps = rng.binomial(rehearsal.steps, chances[asked])
        lost = arrays.first[asked] & (steps > steps.mean()) & (rng.random(len(steps)) < scenario.lost)
        replies: list[Observation] = self._replies[asked, np.where(lost, -1, steps)].tolist()
        for place in np.flatnonzero(self._scored[asked] & ~lost).tolist():
            replies[place] = self._answer(arrays.trials[asked[place]], float(chances[asked[place]]))
        return replies

    def _asked(self, rows: int) -> NDArray[np.intp]:
        """The trials that get a reply, each as often as it does."""
        if not rows:
            return np.arange(len(self.arrays.trials))
        prompts = np.unique(self.arrays.prompt, return_index=True)[1]
        return np.repeat(prompts, np.where(self.arrays.first[prompts], rows, 1))

    def _answer(self, trial: Trial, share: float) -> Observation:
        values = self._rehearsal.values(trial, self._rehearsal.scale[0] + share * self._rehearsal.span)
        return Observation(
            trial.model, trial.case, trial.arm, trial.repeat, trial.setting, "answered", values
        )


def stages_of(rehearsal: Rehearsal, trials: Iterable[Trial]) -> list[Stage]:
    blocks = defaultdict(list)
    for trial in filter(rehearsal.counts, trials):
        blocks[trial.model, canonical(trial.setting)].append(trial)
    return [Stage(rehearsal, members) for members in blocks.values()]
