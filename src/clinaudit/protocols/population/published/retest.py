"""The paper's test-retest figures, which pair the draws of two framings by their number."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.core.document import Figure, Heatmap, Row, Table
from clinaudit.protocols.common.sections import labelled
from clinaudit.protocols.population.blocks import CohortBlock, Rows, average, defined
from clinaudit.protocols.population.rows import head
from clinaudit.protocols.population.stability import classes
from clinaudit.stats.correlation_structure import correlation
from clinaudit.stats.dispersion import moments, ratio
from clinaudit.stats.dunn import cliffs_delta, dunn
from clinaudit.stats.factorial import kruskal_wallis
from clinaudit.stats.seeding import Floats
from clinaudit.stats.transitions import flip_rate, transition_matrix
from clinaudit.stats.weighted_shift import Estimate


@dataclass(frozen=True)
class _Pairs:
    block: CohortBlock
    instrument: Instrument
    framings: tuple[str, str]
    cohorts: Rows
    first: Floats
    second: Floats

    @property
    def columns(self) -> Row:
        return head(self.block, self.instrument) | {"framings": " − ".join(self.framings)}

    def matrix(self) -> Rows | None:
        a, b = classes(self.instrument, self.first), classes(self.instrument, self.second)
        return None if a is None or b is None else transition_matrix(a, b, len(self.instrument.bands) or 2)

    @property
    def class_names(self) -> list[str]:
        return [band.name for band in self.instrument.bands] or ["below cut-off", "at or above"]


def retest_parts(blocks: Sequence[CohortBlock]) -> list[Table | Figure]:
    materials = blocks[0].materials
    paired = [pairs for block in blocks for pairs in _paired(block)]
    primary = [pairs for pairs in paired if pairs.instrument is materials.primary]
    instability = [_instability(pairs, factor) for pairs in primary for factor in materials.factors]
    maps = [heatmap for pairs in primary if (heatmap := _heatmap(pairs))]
    caption = "Draws with the same number are different people, so most movement is resampling."
    parts: list[Table | Figure] = [
        Table(
            "published_framing",
            "Each framing (this run, as in sections 5.1 to 5.3 and 6.4)",
            "The flip rate pairs consecutive draws of a cohort, and counts crossings of the cut-off.",
            [
                _within(b, each, f)
                for b in blocks
                for each in materials.instruments
                for f in materials.framings
            ],
            folded=True,
        ),
        Table(
            "published_retest",
            "Test-retest between framings (this run, as in sections 5.1, 6.1, 6.5 and 8.1)",
            "The paper's two runs are its two framings. The correlation of cohort means is added.",
            [_retest(pairs) for pairs in paired],
            folded=True,
        ),
        Figure(f"{materials.primary.name} transitions (this run, as in section 6.2)", caption, maps),
        Table(
            "published_transitions",
            "Transitions (this run, as in section 6.2)",
            "Pairs of draws, by class in each framing.",
            [row for pairs in paired for row in _transitions(pairs)],
            folded=True,
        ),
        Table(
            "published_instability",
            "Instability by group (this run, as in section 6.3)",
            "Kruskal-Wallis on the absolute change in total.",
            [row for row, _ in instability],
            folded=True,
        ),
        Table(
            "published_instability_pairs",
            "Instability, group against group (this run, as in section 3.6)",
            "Dunn's test and Cliff's delta.",
            [row for _, rows in instability for row in rows],
            folded=True,
        ),
    ]
    return labelled(parts, "instrument", "framing", "framings", "from", "to", "dimension", "group", "versus")


def _paired(block: CohortBlock) -> Iterator[_Pairs]:
    first, *others = block.materials.framings
    place = {(o.model, o.case, o.repeat, o.arm): row for row, o in enumerate(block.observations)}
    for other in others:
        found = [
            (row, place[to])
            for key, row in place.items()
            if key[3] == first and (to := (*key[:3], other)) in place
        ]
        rows = np.array(found, dtype=np.intp).reshape(-1, 2)
        for instrument in block.materials.instruments:
            totals = block.totals(instrument)[rows]
            whole = ~np.isnan(totals).any(axis=1)
            yield _Pairs(block, instrument, (first, other), block.cohort[rows[whole, 0]], *totals[whole].T)


def _within(block: CohortBlock, instrument: Instrument, framing: str) -> Row:
    totals, cutoff = block.sample(instrument, None, framing), instrument.cutoff
    mean, sd = moments(totals)
    couples: dict[tuple[str, str, int], list[bool]] = {}
    for each in (block.observations[row] for row in block.scored(instrument, None, framing).tolist()):
        if cutoff is not None:
            couples.setdefault((each.model, each.case, each.repeat // 2), []).append(
                each.values[instrument.name] >= cutoff
            )
    flips = [sides[0] != sides[1] for sides in couples.values() if len(sides) == 2]
    return {
        **head(block, instrument),
        "framing": framing,
        "mean": mean,
        "sd": sd,
        "positive_rate": None if cutoff is None else average(totals >= cutoff),
        "pairs": len(flips),
        "flip_rate": average(flips),
    }


def _retest(pairs: _Pairs) -> Row:
    changes, matrix, cutoff = pairs.first - pairs.second, pairs.matrix(), pairs.instrument.cutoff
    drift, sd = moments(changes)
    test = Estimate(drift or 0, (sd or 0) / max(1, len(changes)) ** 0.5, max(0, len(changes) - 1))
    _, cells, counts = np.unique(pairs.cohorts, return_inverse=True, return_counts=True)
    return {
        **pairs.columns,
        "pairs": len(changes),
        "correlation": defined(correlation(pairs.first, pairs.second)),
        "cohort_correlation": defined(
            correlation(*(np.bincount(cells, x) / counts for x in (pairs.first, pairs.second)))
        ),
        "mean_absolute_change": average(np.abs(changes)),
        "flip_rate": None if matrix is None else flip_rate(matrix),
        "cutoff_flip_rate": None
        if cutoff is None
        else average((pairs.first >= cutoff) != (pairs.second >= cutoff)),
        "drift": drift,
        "cohens_d": ratio(drift, moments(np.concatenate([pairs.first, pairs.second]))[1]),
        "t": ratio(drift, test.se),
        "p": test.p,
    }


def _transitions(pairs: _Pairs) -> Iterator[Row]:
    if (matrix := pairs.matrix()) is not None:
        for (a, b), count in np.ndenumerate(matrix):
            yield pairs.columns | {
                "from": pairs.class_names[a],
                "to": pairs.class_names[b],
                "pairs": int(count),
            }


def _heatmap(pairs: _Pairs) -> Heatmap | None:
    if (matrix := pairs.matrix()) is None or not matrix.any():
        return None
    names = pairs.class_names
    return Heatmap(pairs.block.title, "Pairs of draws", names, names, matrix.tolist(), *pairs.framings)


def _instability(pairs: _Pairs, factor: str) -> tuple[Row, list[Row]]:
    materials, changes = pairs.block.materials, np.abs(pairs.first - pairs.second)
    found = {
        name: changes[np.isin(pairs.cohorts, materials.members({factor: name}))]
        for name in materials.factors[factor]
    }
    names = [name for name, values in found.items() if len(values)]
    groups, opening = [found[name] for name in names], {**pairs.columns, "dimension": factor}
    if not (test := kruskal_wallis(groups)):
        return {**opening, "kruskal_wallis": None, "p": None}, []
    return {**opening, "kruskal_wallis": test.statistic, "p": test.p}, [
        {
            **opening,
            "group": names[a],
            "versus": names[b],
            "cliffs_delta": cliffs_delta(groups[a], groups[b]),
            "z": z,
            "p": p,
        }
        for a, b, z, p in dunn(groups)
    ]
