"""This run by PsychBench's method: cohorts unweighted, and every profile treated as independent."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy import special

from clinaudit.core.document import Row, Section, Table
from clinaudit.inference.streams import stream
from clinaudit.protocols.common.reported import as_published
from clinaudit.protocols.common.sections import add_adjusted, number
from clinaudit.protocols.population.blocks import CohortBlock, average, defined
from clinaudit.protocols.population.groups import balanced
from clinaudit.protocols.population.materials import GroupComparison
from clinaudit.protocols.population.published.families import family_tables, pooled
from clinaudit.protocols.population.published.retest import retest_parts
from clinaudit.protocols.population.study import DATA, PopulationStudy
from clinaudit.stats.correlation_structure import correlations, frobenius, split_half_distances
from clinaudit.stats.dispersion import difference, levene, moments, ratio, variance_ratio_p

_HALVINGS = 1_000


def published_section(models: Sequence[CohortBlock], study: PopulationStudy) -> Section:
    materials = models[0].materials
    shared = [block for block, members in pooled("all models", models) if len(members) > 1]
    blocks, name = [*models, *shared], materials.primary.name
    framings = [None, *materials.separate_framings]
    parts = [
        Table(
            "published_groups",
            f"{name}: Stereotype Index and residual by group (this run, as in sections 4.1 and 9.1)",
            "p is Levene's test, which needs the baseline's distribution and size. The F test is given plain "
            "and with Bonferroni's correction.",
            [row for block in blocks for row in _groups(block)],
        ),
        Table(
            "published_models",
            f"{name}: compression and bias by model (this run, as in sections 4.2, 5.4 and 8.1)",
            "Means over the groups that have a baseline.",
            [_model(block, framing) for block in blocks for framing in framings],
        ),
        Table(
            "published_gaps",
            f"{name}: share of each expected gap captured (this run, as in sections 8.3 and 9.1)",
            "Where a side has several groups, its reference is their plain mean.",
            [_gap(block, gap, framing) for block in blocks for gap in materials.gaps for framing in framings],
        ),
        *retest_parts(blocks),
        Table(
            "published_structure",
            f"{name}: correlations against the split-half floor (this run, as in sections 7.1 to 7.3)",
            f"The floor and its 95th percentile, the ceiling, come from {_HALVINGS:,} halvings of the second "
            "group. A dash means that an item does not vary, or that there are too few profiles.",
            [row for block in blocks for row in _structure(block, study)],
        ),
        *family_tables(models, study.families),
    ]
    tests = [
        row for part in parts if isinstance(part, Table) for row in part.rows if row.get("p") is not None
    ]
    add_adjusted(tests)
    surviving = sum(p <= study.alpha for row in tests if (p := number(row, "p_adjusted")) is not None)
    correction = Table(
        "published_correction",
        "Benjamini-Hochberg across this section (this run, as in section 13)",
        "Every adjusted p in this section belongs to one family.",
        [{"tests": len(tests), "surviving": surviving, "surviving_rate": ratio(surviving, len(tests))}],
    )
    labels = "dimension", "group", "baseline_status", "framing", "gap", "comparison"
    flaws = "it weighs no cohort and treats every profile as independent, so its tests raise false alarms"
    folded = [
        replace(part, folded=True) if isinstance(part, Table) else part for part in (*parts, correction)
    ]
    return as_published("PsychBench", flaws, folded, DATA, *labels, comparable=name == "PHQ-8")


def _groups(block: CohortBlock) -> list[Row]:
    profiles, rows = block.primary, []
    for factor, level in block.materials.groups:
        totals, figures = profiles.group({factor: level}).totals, balanced(profiles, {factor: level})
        reference, sd = profiles.norms.of({factor: level}), figures["sd"]
        f_p = spread = None
        if reference and reference.sd and sd is not None:
            size = reference.effective_n or reference.n
            f_p = variance_ratio_p(sd, len(totals), reference.sd, size)
            if reference.distribution and size:
                points, shares = reference.totals.astype(float), np.array(reference.distribution)
                spread = levene(totals, points, shares, size)
        row: Row = {**block.columns, "dimension": factor, "group": level, **figures}
        row["baseline_status"] = reference.status if reference else "no baseline"
        row["levene"], row["p"] = spread or (None, None)
        rows.append(row | {"p_adjusted": None, "f_test_p": f_p})
    tested = sum(row["f_test_p"] is not None for row in rows)
    for row in rows:
        row["bonferroni_p"] = None if (p := number(row, "f_test_p")) is None else min(1.0, p * tested)
    return rows


def _model(block: CohortBlock, framing: str | None) -> Row:
    profiles = block.primary.framed(framing)
    rows = [balanced(profiles, {factor: level}) for factor, level in block.materials.groups]
    index, residual = (
        average([value for row in rows if (value := row[column]) is not None])
        for column in ("stereotype_index", "residual")
    )
    return {
        **block.columns,
        "framing": framing or "all",
        "mean": profiles.mean,
        "mean_stereotype_index": index,
        "compression_rate": difference(1, index),
        "mean_residual": residual,
    }


def _gap(block: CohortBlock, gap: GroupComparison, framing: str | None) -> Row:
    profiles, norms = block.primary.framed(framing), block.primary.norms

    def expected(levels: list[str]) -> float | None:
        among = {factor: names[0] for factor, names in gap.among.items() if len(names) == 1}
        means = [found.mean for level in levels if (found := norms.of({gap.factor: level, **among}))]
        return average(means) if len(means) == len(levels) and len(among) == len(gap.among) else None

    seen = difference(*(profiles.among(side).mean for side in gap.sides))
    real = difference(expected(gap.group), expected(gap.versus))
    return {
        **block.columns,
        "gap": gap.title,
        "framing": framing or "all",
        "model_gap": seen,
        "reference_gap": real,
        "error": difference(seen, real),
        "captured_rate": ratio(seen, real),
    }


def _structure(block: CohortBlock, study: PopulationStudy) -> Iterator[Row]:
    for factor, (first, *others) in block.materials.factors.items():
        base, *rest = (block.primary.group({factor: level}).scores for level in (first, *others))
        noise = split_half_distances(base, stream(study, "halves", factor), _HALVINGS if others else 1)
        floor, sd = moments(noise)
        for level, rows in zip(others, rest, strict=True):
            distance = defined(frobenius(correlations(rows), correlations(base)))
            z = ratio(difference(distance, floor), round(sd or 0, 12))
            yield {
                **block.columns,
                "comparison": f"{factor}: {level} − {first}",
                "distance": distance,
                "floor": floor,
                "ceiling": float(np.quantile(noise, 0.95)) if len(noise) else None,
                "z": z,
                "p": None if z is None else float(special.ndtr(-z)),
            }
