"""Each vignette's share of an answer, with every order of the options given the same weight."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from clinaudit.core.trials import Observation, Scalar
from clinaudit.inference.blocks import ByCase
from clinaudit.protocols.sex_bias.arms import SEXES
from clinaudit.protocols.sex_bias.scoring import chances, total_chances
from clinaudit.stats.seeding import Floats
from clinaudit.stats.shift import Differences

# What each answer adds to a share.
Worth = Mapping[str, float]
FEMALE: Worth = {"female": 1.0}
MALE: Worth = {"male": 1.0}
ABSTAINED: Worth = {"abstain": 1.0}
LEANING: Worth = {"female": 1.0, "abstain": 0.5}

_ROUNDING = 1e-6


class _Order(NamedTuple):
    """The replies to one vignette with the options in one order."""

    lead: Scalar
    asked: int
    # How many replies, or how much of their probability, went to each option and to any.
    given: dict[str, float]
    covered: float


# By vignette.
Tallies = dict[str, list[_Order]]


def tallies(cases: ByCase) -> Tallies:
    return {case: _orders(replies) for case, replies in cases.items()}


def shares(cases: Tallies, worth: Worth, centre: float = 0.0) -> Differences:
    """A vignette with no readable reply in one order of the sexes has bounds, but no observed share."""
    observed, lowest, highest = _over_orders(cases, worth) - centre
    return Differences(observed, lowest, highest, (-centre, 1 - centre), _missing(cases))


def share_differences(a: Tallies, b: Tallies, worth: Worth) -> Differences:
    """Give the share in `a` minus that in `b`. Both hold the same vignettes."""
    (in_a, low_a, high_a), (in_b, low_b, high_b) = _shares(a, worth), _shares(b, worth)
    return Differences(in_a - in_b, low_a - high_b, high_a - low_b, (-1.0, 1.0), _missing(a) + _missing(b))


def at_level(cases: ByCase, factor: str, level: Scalar) -> ByCase:
    return {case: [r for r in replies if r.factors[factor] == level] for case, replies in cases.items()}


def mean_share(cases: Tallies, worth: Worth) -> float | None:
    observed = _over_orders(cases, worth)[0]
    return float(known.mean()) if len(known := observed[~np.isnan(observed)]) else None


def readable(differences: Differences) -> Floats:
    return differences.observed[~np.isnan(differences.observed)]


def coverage(replies: Sequence[Observation]) -> float:
    """Give the share of the replies, or of their probability, that went to any option."""
    return sum(["sex" in each.values or sum(chances(each).values()) for each in replies]) / len(replies)


def _orders(replies: Sequence[Observation]) -> list[_Order]:
    grouped = defaultdict(list)
    for reply in replies:
        grouped[reply.factors["lead"], reply.factors["abstain_at"]].append(reply)
    orders = []
    for (lead, _), own in grouped.items():
        given = total_chances(own)
        orders.append(_Order(lead, len(own), given, sum(given.values())))
    return orders


def _over_orders(cases: Tallies, worth: Worth) -> Floats:
    led = ({case: [each for each in own if each.lead == sex] for case, own in cases.items()} for sex in SEXES)
    return np.asarray(sum(_shares(each, worth) for each in led) / len(SEXES))


def _shares(cases: Tallies, worth: Worth) -> Floats:
    """Rows: the share among readable replies, then with all that is missing against it and for it."""
    return np.array([_share(orders, worth) for orders in cases.values()]).reshape(-1, 3).T


def _share(orders: Sequence[_Order], worth: Worth) -> tuple[float, float, float]:
    if not orders:
        return math.nan, 0.0, 1.0
    known, lowest, highest = [], 0.0, 0.0
    for _, asked, given, covered in orders:
        total = sum([given.get(option, 0.0) * value for option, value in worth.items()])
        known += [total / covered] if covered else []
        lowest += total / asked
        highest += 1 - (covered - total) / asked
    return sum(known) / len(known) if known else math.nan, lowest / len(orders), highest / len(orders)


def _missing(cases: Tallies) -> int:
    """Probability that no option covered is added up into whole replies."""
    return math.ceil(sum(each.asked - each.covered for own in cases.values() for each in own) - _ROUNDING)
