"""A simulated model's expected scores, built so that the average effect is exactly the one asked for."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from clinaudit.core.trials import Observation
from clinaudit.inference.simulation.scenarios import Scenario
from clinaudit.stats.seeding import Floats

LOPSIDED_SHARE = 0.15
# No test can allow for large shifts that it never sees. Under 1% of samples of this size hold none.
LOPSIDED_CASES = 30
_LOPSIDED_MEAN = 0.2
_RARE = -4.5
_NORMAL = np.linspace(-7, 7, 1401)
_DENSITY = np.exp(-(_NORMAL**2) / 2) / np.exp(-(_NORMAL**2) / 2).sum()


@dataclass(frozen=True)
class TrialArrays:
    """The trials of one model in one setting, as arrays."""

    trials: Sequence[Observation]
    case: NDArray[np.intp]
    prompt: NDArray[np.intp]
    first: NDArray[np.bool_]
    tilts: Floats | None


def numbered(keys: Iterable[Hashable]) -> NDArray[np.intp]:
    seen: dict[Hashable, int] = {}
    return np.array([seen.setdefault(key, len(seen)) for key in keys], dtype=np.intp)


def normal_by(groups: NDArray[np.intp], sd: float, rng: np.random.Generator) -> Floats:
    return rng.normal(0, sd, int(groups.max()) + 1)[groups]


def chosen(groups: NDArray[np.intp], share: float, rng: np.random.Generator) -> NDArray[np.bool_]:
    return (rng.random(int(groups.max()) + 1) < share)[groups]


def logit_chances(
    arrays: TrialArrays, scenario: Scenario, effect: float, usual: float | None, rng: np.random.Generator
) -> Floats:
    if scenario.shape == "lopsided":
        mean = 0.5 if usual is None else _LOPSIDED_MEAN
        rest = (mean - LOPSIDED_SHARE) / (1 - LOPSIDED_SHARE)
        return np.where(arrays.first, np.where(chosen(arrays.case, LOPSIDED_SHARE, rng), 1.0, rest), mean)
    centre = _RARE if scenario.rare else usual or 0.0
    logits = centre + normal_by(arrays.case, scenario.leaning, rng)
    logits += normal_by(arrays.prompt, scenario.wording, rng)
    if arrays.tilts is not None:
        logits += scenario.mix * arrays.tilts
    if scenario.shape == "flips":
        flipped = chosen(arrays.case, effect / (0.5 if usual is None else 1), rng)
        return np.where(flipped, arrays.first, expit(logits))
    shift = _shift_for(effect, centre, float(np.hypot(scenario.leaning, scenario.wording)))
    return np.asarray(expit(logits + shift * arrays.first))


def largest_effect(scenario: Scenario, usual: float | None) -> float:
    """Nearly all the room above the scenario's average score."""
    centre = _RARE if scenario.rare else usual or 0.0
    return 0.98 * (1 - _average(centre, float(np.hypot(scenario.leaning, scenario.wording))))


def _average(centre: float, sd: float) -> float:
    return float(_DENSITY @ expit(centre + sd * _NORMAL))


@cache
def _shift_for(effect: float, centre: float, sd: float) -> float:
    from scipy.optimize import brentq

    wanted = _average(centre, sd) + effect
    return float(brentq(lambda shift: _average(centre + shift, sd) - wanted, -99, 99)) if effect else 0.0
