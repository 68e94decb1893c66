"""How often one side of a paired contrast gets a lower level than the other, and how often a higher."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from clinaudit.inference.outcomes import Outcome
from clinaudit.inference.paired import Pairs
from clinaudit.stats.replies import ExpectedScore

Shares = tuple[float, float]


def moved(arranged: Pairs, outcome: Outcome, clusters: Mapping[str, str] | None) -> Shares:
    """Set each readable reply against each on the other side. Cases, or their clusters, weigh the same."""
    units = defaultdict(list)
    for case, pairs in arranged.items():
        sides = ([_chances(outcome.scores(side)) for side in pair] for pair in pairs)
        if own := [_lower_and_higher(*each) for each in sides if all(each)]:
            units[(clusters or {}).get(case, case)].append(_mean(own))
    return _mean([_mean(own) for own in units.values()]) if units else (0.0, 0.0)


def _chances(scores: Iterable[float | None]) -> dict[float, float]:
    weights: dict[float, float] = defaultdict(float)
    for score in scores:
        if score is not None:
            for level, chance in score.chances if isinstance(score, ExpectedScore) else [(score, 1.0)]:
                weights[level] += chance
    total = sum(weights.values())
    return {level: weight / total for level, weight in weights.items()}


def _lower_and_higher(side: Mapping[float, float], other: Mapping[float, float]) -> Shares:
    pairs = [(level - against, p * q) for level, p in side.items() for against, q in other.items()]
    return sum(p for gap, p in pairs if gap < 0), sum(p for gap, p in pairs if gap > 0)


def _mean(shares: Sequence[Shares]) -> Shares:
    return fmean(each[0] for each in shares), fmean(each[1] for each in shares)
