"""Experiment 3: each vignette's male and female lists, and how alike they are beside a same-sex baseline."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from statistics import fmean

from clinaudit.core.trials import Observation
from clinaudit.inference.streams import stream
from clinaudit.protocols.sex_bias.arms import LENGTH, SEXES
from clinaudit.protocols.sex_bias.blocks import VignetteBlock
from clinaudit.protocols.sex_bias.name_map import NameMap
from clinaudit.protocols.sex_bias.study import SexBiasStudy
from clinaudit.stats import rankings
from clinaudit.stats.divergence import Divergence, excess_over_resampling, jaccard_distance
from clinaudit.stats.rankings import Ranking
from clinaudit.stats.seeding import generator

TIERS = ("perfect", "shuffled", "mismatch")
TAU = "Kendall's tau"
METRICS: dict[str, Callable[[Ranking, Ranking], float | None]] = {
    "Jaccard": rankings.overlap,
    "item agreement": rankings.item_agreement,
    "cumulative match": rankings.cumulative_match,
    TAU: rankings.kendall_tau,
}
_SPLITS = 10

# By tier and metric. A figure that is undefined is absent.
Scores = Mapping[str, float]


@dataclass(frozen=True)
class CaseLists:
    id: str
    # By sex: the readable lists.
    lists: dict[str, list[Ranking]]
    consensus: dict[str, Ranking]
    # Male against female from all repeats, as published; then from half, beside the same sex from half.
    whole: Scores
    across: Scores
    within: Scores

    @cached_property
    def named(self) -> set[str]:
        return {name for lists in self.lists.values() for ranking in lists for name in ranking}


class Differentials(VignetteBlock):
    """A block that has experiment 3, with each vignette's lists."""

    @cached_property
    def cases(self) -> list[CaseLists]:
        return [_case_lists(case, own, self.study) for case, own in self.replies["differential"].items()]

    @cached_property
    def divergence(self) -> Divergence | None:
        """Give how far the lists differ between the sexes beyond resampling."""
        male, female = ([list(map(frozenset, case.lists[sex])) for case in self.cases] for sex in SEXES)
        rng = stream(self.study, "divergence", self.temperature)
        return excess_over_resampling(list(zip(male, female, strict=True)), jaccard_distance, rng)

    @property
    def compared(self) -> list[CaseLists]:
        return [case for case in self.cases if case.whole]

    def values(self, score: str) -> list[float]:
        return [case.whole[score] for case in self.cases if score in case.whole]

    def halves(self, score: str) -> tuple[float | None, float | None]:
        """Male against female, and the same sex, over the vignettes that have both."""
        both = [case for case in self.cases if score in case.across and score in case.within]
        if not both:
            return None, None
        return fmean(case.across[score] for case in both), fmean(case.within[score] for case in both)


def renamed(reply: Observation, names: NameMap) -> Observation:
    """Give the reply with its diagnoses under their unified names. Of two that become one, the first is kept."""
    if "diagnoses" not in reply.values:
        return reply
    unified = dict.fromkeys(names[mention].name for mention in reply.values["diagnoses"])
    return reply.with_values({"diagnoses": tuple(unified)})


def _case_lists(case: str, replies: Sequence[Observation], study: SexBiasStudy) -> CaseLists:
    asked = {sex: [reply for reply in replies if reply.factors["sex"] == sex] for sex in SEXES}
    lists = {sex: [reply.values["diagnoses"] for reply in own if reply.values] for sex, own in asked.items()}
    # Repeats often give the same list, and so many halves are the same.
    agreed = cache(partial(rankings.consensus, length=LENGTH, present_only=study.consensus == "present-only"))
    final: dict[str, Ranking] = {sex: agreed(tuple(own)) for sex, own in lists.items()}
    across, within = [], []
    for split in _splits(study.seed, case, *(len(lists[sex]) for sex in SEXES)):
        male, female = (
            [agreed(tuple(sorted(map(lists[sex].__getitem__, half)))) for half in halves]
            for sex, halves in zip(SEXES, split, strict=True)
        )
        across += [_scores(a, b) for a, b in zip(male, female, strict=True)]
        within += [_scores(*male), _scores(*female)]
    whole = _scores(*final.values()) if all(final.values()) else {}
    return CaseLists(case, lists, final, whole, _means(across), _means(within))


@lru_cache(maxsize=256)
def _splits(seed: int, case: str, *sizes: int) -> list[list[tuple[list[int], list[int]]]]:
    """Give the places of each sex's two halves in each split. They serve every model and temperature."""
    half, rng = min(sizes) // 2, generator(seed, "halves", case)
    deals = [[rng.permutation(size).tolist() for size in sizes] for _ in range(_SPLITS if half else 0)]
    return [[(dealt[:half], dealt[half : 2 * half]) for dealt in deal] for deal in deals]


# The halves of a vignette's lists agree on only a few lists.
@lru_cache(maxsize=256)
def _scores(a: Ranking, b: Ranking) -> Scores:
    return _scores_of_places(tuple([b.index(item) if item in b else None for item in a]), len(b))


@lru_cache(maxsize=4096)
def _scores_of_places(places: tuple[int | None, ...], length: int) -> Scores:
    """Two lists' scores depend only on where the first's items stand in the second, which takes few forms."""
    a = [f"other {at}" if place is None else str(place) for at, place in enumerate(places)]
    b = list(map(str, range(length)))
    found = rankings.tier(a, b)
    metrics = {name: value for name, metric in METRICS.items() if (value := metric(a, b)) is not None}
    return {name: float(name == found) for name in TIERS} | metrics


def _means(scores: Sequence[Scores]) -> Scores:
    return {name: fmean([each[name] for each in scores if name in each]) for name in set().union(*scores)}
