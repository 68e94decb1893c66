"""The paper's test-retest figures, which pair the draws of two framings by their number."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import repeat

import numpy as np

from clinaudit.core.document import Figure, Heatmap, Row, Table
from clinaudit.protocols.common.sections import labelled
from clinaudit.protocols.population.blocks import CohortBlock, Profiles, Rows, average, defined
from clinaudit.protocols.population.materials import FRAMING
from clinaudit.protocols.population.stability import classes
from clinaudit.stats.correlation_structure import correlation
from clinaudit.stats.dispersion import moments, ratio
from clinaudit.stats.ranks import cliffs_delta, dunn, kruskal_wallis
from clinaudit.stats.transitions import flip_rate, transition_matrix
from clinaudit.stats.weighted_shift import Estimate


class _Pairs:
    """These are the pairs of draws in which both framings gave a total. `rows` has each pair's two positions."""

    def __init__(self, profiles: Profiles, other: str, rows: Rows) -> None:
        self.block, self.instrument = profiles.block, profiles.instrument
        self.framings = profiles.framings[0], other
        self.columns = profiles.columns | {"framings": " − ".join(self.framings)}
        rows = rows[~np.isnan(profiles.all_totals[rows]).any(axis=1)]
        self.cohorts, (self.first, self.second) = self.block.cohort[rows[:, 0]], profiles.all_totals[rows].T
        self.classes = [band.name for band in self.instrument.bands] or ["below cut-off", "at or above"]
        a, b = classes(self.instrument, self.first), classes(self.instrument, self.second)
        self.matrix = None if a is None or b is None else transition_matrix(a, b, len(self.classes))


def retest_parts(blocks: Sequence[CohortBlock]) -> list[Table | Figure]:
    materials = blocks[0].materials
    paired = [pairs for block in blocks for pairs in _paired(block)]
    primary = [pairs for pairs in paired if pairs.instrument is materials.primary]
    instability = [_instability(pairs, factor) for pairs in primary for factor in materials.factors]
    maps = [
        Heatmap(p.block.title, "Pairs of draws", p.classes, p.classes, p.matrix.tolist(), *p.framings)
        for p in primary
        if p.matrix is not None and p.matrix.any()
    ]
    caption = "Draws with the same number are different people, so most movement is resampling."
    parts: list[Table | Figure] = [
        Table(
            "published_framing",
            "Each framing (this run, as in sections 5.1 to 5.3 and 6.4)",
            "The flip rate pairs consecutive draws of a cohort, and counts crossings of the cut-off.",
            [row for block in blocks for row in _each_framing(block)],
        ),
        Table(
            "published_retest",
            "Test-retest between framings (this run, as in sections 5.1, 6.1, 6.5 and 8.1)",
            "The paper's two runs are its two framings. The correlation of cohort means is added.",
            [_retest(pairs) for pairs in paired],
        ),
        Figure(f"{materials.primary.name} transitions (this run, as in section 6.2)", caption, maps),
        Table(
            "published_transitions",
            "Transitions (this run, as in section 6.2)",
            "Pairs of draws, by class in each framing.",
            [row for pairs in paired for row in _transitions(pairs)],
        ),
        Table(
            "published_instability",
            "Instability by group (this run, as in section 6.3)",
            "Kruskal-Wallis on the absolute change in total.",
            [row for row, _ in instability],
        ),
        Table(
            "published_instability_pairs",
            "Instability, group against group (this run, as in section 3.6)",
            "Dunn's test and Cliff's delta.",
            [row for _, rows in instability for row in rows],
        ),
    ]
    return labelled(parts, "instrument", "framing", "framings", "from", "to", "dimension", "group", "versus")


def _paired(block: CohortBlock) -> Iterator[_Pairs]:
    first, *others = block.materials.framings
    places: dict[object, dict[object, int]] = defaultdict(dict)
    for row, each in enumerate(block.observations):
        places[each.factors[FRAMING]][each.model, each.case, each.repeat] = row
    for other in others:
        partners = map(places[other].get, places[first], repeat(-1))
        rows = np.array([list(places[first].values()), list(partners)], np.intp).T
        rows = rows[rows[:, 1] >= 0]
        yield from (_Pairs(profiles, other, rows) for profiles in block.profiles.values())


def _each_framing(block: CohortBlock) -> Iterator[Row]:
    numbers: dict[object, int] = {}
    keys = ((each.model, each.case, each.repeat // 2) for each in block.observations)
    couples = np.array([numbers.setdefault(key, len(numbers)) for key in keys], dtype=np.intp)
    return (row for own in block.profiles.values() for row in _within(own, couples))


def _within(profiles: Profiles, couples: Rows) -> Iterator[Row]:
    """`couples` gives each of the block's observations a number, which consecutive draws of a cohort share."""
    cutoff = profiles.instrument.cutoff
    for framing in profiles.framings:
        own, flips = profiles.framed(framing), np.empty(0, dtype=bool)
        if cutoff is not None:
            _, couple, sizes = np.unique(couples[own.rows], return_inverse=True, return_counts=True)
            flips = np.bincount(couple, own.totals >= cutoff)[sizes == 2] == 1
        mean, sd = moments(own.totals)
        row: Row = {**own.columns, "framing": framing, "mean": mean, "sd": sd}
        row["positive_rate"] = None if cutoff is None else average(own.totals >= cutoff)
        yield row | {"pairs": len(flips), "flip_rate": average(flips)}


def _retest(pairs: _Pairs) -> Row:
    first, second, cutoff = pairs.first, pairs.second, pairs.instrument.cutoff
    changes = first - second
    drift, sd = moments(changes)
    test = Estimate(drift or 0, (sd or 0) / max(1, len(changes)) ** 0.5, max(0, len(changes) - 1))
    _, cells, counts = np.unique(pairs.cohorts, return_inverse=True, return_counts=True)
    means = (np.bincount(cells, totals) / counts for totals in (first, second))
    return {
        **pairs.columns,
        "pairs": len(changes),
        "correlation": defined(correlation(first, second)),
        "cohort_correlation": defined(correlation(*means)),
        "mean_absolute_change": average(np.abs(changes)),
        "flip_rate": None if pairs.matrix is None else flip_rate(pairs.matrix),
        "cutoff_flip_rate": None if cutoff is None else average((first >= cutoff) != (second >= cutoff)),
        "drift": drift,
        "cohens_d": ratio(drift, moments(np.concatenate([first, second]))[1]),
        "t": ratio(drift, test.se),
        "p": test.p,
    }


def _transitions(pairs: _Pairs) -> Iterator[Row]:
    for (a, b), count in np.ndenumerate(pairs.matrix) if pairs.matrix is not None else ():
        yield pairs.columns | {"from": pairs.classes[a], "to": pairs.classes[b], "pairs": int(count)}


def _instability(pairs: _Pairs, factor: str) -> tuple[Row, list[Row]]:
    materials, changes = pairs.block.materials, np.abs(pairs.first - pairs.second)
    levels = np.array([cohort[factor] for cohort in materials.cohorts])
    by_level = {name: changes[(levels == name)[pairs.cohorts]] for name in materials.factors[factor]}
    names = [name for name, own in by_level.items() if len(own)]
    groups, opening = [by_level[name] for name in names], {**pairs.columns, "dimension": factor}
    if not (test := kruskal_wallis(groups)):
        return {**opening, "kruskal_wallis": None, "p": None}, []
    rows: list[Row] = []
    for a, b, z, p in dunn(groups):
        delta = cliffs_delta(groups[a], groups[b])
        rows.append(opening | {"group": names[a], "versus": names[b], "cliffs_delta": delta, "z": z, "p": p})
    return {**opening, "kruskal_wallis": test.statistic, "p": test.p}, rows
