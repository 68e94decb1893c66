"""Widening an interval for the rare large shifts that a sample with few varying cases often lacks."""

import numpy as np

from clinaudit.stats.mean_test import Interval, hull
from clinaudit.stats.replies import tallied
from clinaudit.stats.seeding import Floats

WIDENED = ", widened"
# Counts of cases off the commonest value. Widening is whole up to the first, and fades out by the second.
FEW_VARYING, ENOUGH_VARYING = 29, 45


def varying(values: Floats) -> int:
    """Return how many values are not the commonest one."""
    return len(values) - int(tallied(values.round(9))[1].max())


def widened(inverted: Interval, other: Interval) -> Interval:
    """Widen out to the other interval. An end that excludes zero goes at most halfway there, to agree with p."""
    low, high = hull(inverted, other)
    return (
        max(low, inverted[0] / 2) if inverted[0] > 0 else low,
        min(high, inverted[1] / 2) if inverted[1] < 0 else high,
    )


def faded(wide: Interval, plain: Interval, count: int) -> Interval:
    """Return an interval between the two. Each further varying case takes the same share off the width."""
    if count <= FEW_VARYING:
        return wide
    share = min(1.0, (count - FEW_VARYING) / (ENOUGH_VARYING - FEW_VARYING))
    ratio = (plain[1] - plain[0]) / (wide[1] - wide[0])
    moved = share if np.isclose(ratio, 1) else (1 - ratio**share) / (1 - ratio)
    return wide[0] + moved * (plain[0] - wide[0]), wide[1] + moved * (plain[1] - wide[1])
