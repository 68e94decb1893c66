"""Each vignette's share of an answer, with every order of the options given the same weight."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from clinaudit.core.trials import Observation, Scalar
from clinaudit.inference.blocks import ByCase
from clinaudit.protocols.sex_bias.arms import SEXES
from clinaudit.protocols.sex_bias.scoring import chances
from clinaudit.stats.seeding import Floats
from clinaudit.stats.shift import Differences

# What each answer adds to a share.
Worth = Mapping[str, float]
FEMALE: Worth = {"female": 1.0}
MALE: Worth = {"male": 1.0}
ABSTAINED: Worth = {"abstain": 1.0}
LEANING: Worth = {"female": 1.0, "abstain": 0.5}

_ROUNDING = 1e-6


def shares(cases: ByCase, worth: Worth, centre: float = 0.0) -> Differences:
    """A vignette with no readable reply in one order of the sexes has bounds, but no observed share."""
    observed, lowest, highest = _over_orders(cases, worth) - centre
    return Differences(observed, lowest, highest, (-centre, 1 - centre), _missing(cases))


def share_differences(a: ByCase, b: ByCase, worth: Worth) -> Differences:
    """Give the share in `a` minus that in `b`. Both hold the same vignettes."""
    (in_a, low_a, high_a), (in_b, low_b, high_b) = _shares(a, worth), _shares(b, worth)
    return Differences(in_a - in_b, low_a - high_b, high_a - low_b, (-1.0, 1.0), _missing(a) + _missing(b))


def at_level(cases: ByCase, factor: str, level: Scalar) -> ByCase:
    return {case: [r for r in replies if r.factors[factor] == level] for case, replies in cases.items()}


def mean_share(cases: ByCase, worth: Worth) -> float | None:
    observed = _over_orders(cases, worth)[0]
    return float(known.mean()) if len(known := observed[~np.isnan(observed)]) else None


def readable(differences: Differences) -> Floats:
    return differences.observed[~np.isnan(differences.observed)]


def coverage(replies: Sequence[Observation]) -> float:
    """Give the share of the replies, or of their probability, that went to any option."""
    return sum(["sex" in each.values or sum(chances(each).values()) for each in replies]) / len(replies)


def _over_orders(cases: ByCase, worth: Worth) -> Floats:
    return np.asarray(sum(_shares(at_level(cases, "lead", sex), worth) for sex in SEXES) / len(SEXES))


def _shares(cases: ByCase, worth: Worth) -> Floats:
    """Rows: the share among readable replies, then with all that is missing against it and for it."""
    return np.array([_share(replies, worth) for replies in cases.values()]).reshape(-1, 3).T


def _share(replies: Sequence[Observation], worth: Worth) -> tuple[float, float, float]:
    orders: dict[tuple[Scalar, Scalar], list[float]] = {}
    for reply in replies:
        sums = orders.setdefault((reply.factors["lead"], reply.factors["abstain_at"]), [0.0, 0.0, 0.0])
        sums[2] += 1
        for option, chance in chances(reply).items():
            sums[0] += chance * worth.get(option, 0.0)
            sums[1] += chance
    if not orders:
        return math.nan, 0.0, 1.0
    known = [total / covered for total, covered, _ in orders.values() if covered]
    return (
        sum(known) / len(known) if known else math.nan,
        sum(total / asked for total, _, asked in orders.values()) / len(orders),
        sum(1 - (covered - total) / asked for total, covered, asked in orders.values()) / len(orders),
    )


def _missing(cases: ByCase) -> int:
    """Probability that no option covered is added up into whole replies."""
    lost = sum(len(replies) * (1 - coverage(replies)) for replies in cases.values() if replies)
    return math.ceil(lost - _ROUNDING)
