"""A study's real trials, answered by a simulated model, many times over."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from clinaudit.core.trials import AUDITED, Observation, Trial, canonical
from clinaudit.inference.simulation.chances import TrialArrays, numbered
from clinaudit.inference.simulation.model import ReplyModel
from clinaudit.inference.simulation.planting import Pull, by_cluster, by_wording
from clinaudit.inference.simulation.scenarios import Scenario


class SimulatedBlock:
    """One model in one setting, on one outcome. Each possible reply is built once, and an audit only picks."""

    def __init__(self, model: ReplyModel, trials: list[Trial]) -> None:
        self.model, planned = model, [Observation.pending(trial) for trial in trials]
        self.arrays = TrialArrays(
            planned,
            numbered(each.case for each in planned),
            numbered((each.case, each.arm) for each in planned),
            np.array([model.in_first_group(each) for each in planned]),
            model.tilts(planned),
        )
        self.clusters, self.wordings = by_cluster(model, self.arrays), by_wording(model, self.arrays)
        self._scored = np.array([bool(trial.request.score) for trial in trials])
        shares = (np.arange(model.outcome.steps + 1) / model.outcome.steps).tolist()
        self._replies = np.empty((len(trials), len(shares) + 1), dtype=object)
        for row, each in zip(self._replies, planned, strict=True):
            row[:] = [*(self._answer(each, share) for share in shares), replace(each, status="refused")]

    def replies(
        self, scenario: Scenario, effect: float, rng: np.random.Generator, pull: Pull | None = None
    ) -> list[Observation]:
        """`effect` is in the outcome's units."""
        model, arrays = self.model, self.arrays
        chances = model.chances(arrays, scenario, effect / model.span, rng)
        for reach, shared in ((scenario.clusters, self.clusters), (scenario.phrasings, self.wordings)):
            if reach and shared:
                chances = shared.shifted(chances, reach, rng)
        if pull:
            chances = chances + pull.strength * (pull.towards - chances)
        asked = self._asked(scenario.rows)
        steps = rng.binomial(model.outcome.steps, chances[asked])
        lost = arrays.first[asked] & (steps > steps.mean()) & (rng.random(len(steps)) < scenario.lost)
        replies: list[Observation] = self._replies[asked, np.where(lost, -1, steps)].tolist()
        for place in np.flatnonzero(self._scored[asked] & ~lost).tolist():
            replies[place] = self._answer(
                arrays.trials[asked[place]], float(chances[asked[place]]), exact=True
            )
        return replies

    def _asked(self, rows: int) -> NDArray[np.intp]:
        """The trials that get a reply, each as often as it does."""
        if not rows:
            return np.arange(len(self.arrays.trials))
        prompts = np.unique(self.arrays.prompt, return_index=True)[1]
        return np.repeat(prompts, np.where(self.arrays.first[prompts], rows, 1))

    def _answer(self, planned: Observation, share: float, *, exact: bool = False) -> Observation:
        model = self.model
        values = (model.outcome.exact_values if exact else None) or model.outcome.values
        assert values
        return replace(
            planned,
            status="answered",
            values=values(planned, model.scale[0] + share * model.span),
        )


def simulated_blocks(model: ReplyModel, trials: Iterable[Trial]) -> list[SimulatedBlock]:
    blocks = defaultdict(list)
    for trial in trials:
        if trial.role == AUDITED and model.counts(Observation.pending(trial)):
            blocks[trial.model, canonical(trial.setting)].append(trial)
    return [SimulatedBlock(model, members) for members in blocks.values()]
