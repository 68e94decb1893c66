"""How the items hang together: against real people, and between the model's own groups."""

from collections.abc import Iterator, Sequence
from math import hypot

import numpy as np

from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.core.document import Figure, Heatmap, Row, Section, Table
from clinaudit.protocols.common.sections import add_adjusted, report_section
from clinaudit.protocols.population.blocks import CohortBlock, Rows, average, defined
from clinaudit.protocols.population.materials import GroupComparison
from clinaudit.protocols.population.rows import by_instrument
from clinaudit.protocols.population.stereotypes import stereotype_table
from clinaudit.protocols.population.weighting import Figures, weighted
from clinaudit.stats.correlation_structure import correlations, frobenius, swap_test
from clinaudit.stats.dispersion import difference
from clinaudit.stats.seeding import Floats, generator

UNDEFINED = "an item does not vary, or there are too few profiles"
# For each comparison of two groups, by its title: how far apart their item correlations are.
Structure = dict[str, Figures]


def structure_figures(block: CohortBlock, seed: int) -> Structure:
    return {each.title: _structure(block, each, seed) for each in block.materials.against_first_levels()}


def symptoms_section(blocks: Sequence[CohortBlock], structures: Sequence[Structure]) -> Section:
    materials = blocks[0].materials
    structure: list[Row] = [
        {**block.columns, "comparison": title, **own}
        | ({"note": f"{UNDEFINED} or cohorts"} if own["distance"] is None else {})
        for block, compared in zip(blocks, structures, strict=True)
        for title, own in compared.items()
    ]
    add_adjusted(structure)
    maps = [heatmap for block in blocks if (heatmap := _heatmap(block))]
    caption = (
        "Orange: the model links two symptoms more than real people do. Purple: less. Dash: no variation."
    )
    tables = [
        Table(
            "gateway",
            "The gateway rule",
            "Of those with a high total, the share with no core symptom at the required level (violation), and "
            "with none at all (absent). Real people break this rule too, so zero is no sign of realism.",
            by_instrument(
                blocks, lambda block, each: [{**gateway_figures(block, each)}] if each.gateway else []
            ),
        ),
        stereotype_table(blocks),
        Table(
            "correlations",
            "Item correlations against real people's",
            "Weighted. The distance is the Frobenius norm of the difference between the two matrices. Sampling "
            "alone keeps it above zero, the more so with few profiles.",
            by_instrument(blocks, _correlation_rows),
        ),
        Table(
            "structure",
            f"{materials.primary.name} correlations between the model's groups",
            "Correlations within cohorts, against a null that swaps whole cohorts which are otherwise alike. A "
            "gap in severity alone changes correlations, and real groups differ too (the reference distance, "
            "which includes the survey's own noise). The excess is the distance beyond chance and that together.",
            structure,
            folded=True,
        ),
        Table(
            "items",
            "Each item against real people",
            "Weighted. A rate is the share with the symptom.",
            by_instrument(blocks, _items),
            folded=True,
        ),
    ]
    figure = Figure(f"{materials.primary.name} item correlations, simulated minus real", caption, maps)
    lead = "Exploratory. The right total can be made of the wrong symptoms."
    return report_section(
        "Symptom patterns", lead, [figure, *tables], "instrument", "comparison", "symptom", "item"
    )


def gateway_figures(block: CohortBlock, instrument: Instrument) -> Figures:
    assert instrument.gateway
    rule, sample, everyone = instrument.gateway, weighted(block, instrument), block.scored(instrument)
    core = block.scores(instrument)[:, [instrument.position(name) for name in rule.items]].max(axis=1)
    high = block.totals(instrument) >= rule.total

    def share(rows: Rows, weights: Floats, level: int) -> float | None:
        return average(core[rows][high[rows]] < level, weights[high[rows]])

    any_sign, equal = instrument.first_score + 1, np.ones(len(everyone))
    return {
        "high_totals": int(high.sum()),
        "violation_rate": share(sample.rows, sample.weights, rule.at_least) if sample else None,
        "reference_violation_rate": sample.reference.gateway_rate if sample else None,
        "absent_rate": share(sample.rows, sample.weights, any_sign) if sample else None,
        "reference_absent_rate": sample.reference.gateway_absent_rate if sample else None,
        "balanced_violation_rate": share(everyone, equal, rule.at_least),
        "balanced_absent_rate": share(everyone, equal, any_sign),
    }


def _matrices(block: CohortBlock, instrument: Instrument) -> tuple[Floats, Floats] | None:
    sample = weighted(block, instrument)
    if not sample or (real := sample.reference.correlation_matrix()) is None:
        return None
    return correlations(block.scores(instrument)[sample.rows], sample.weights), real


def correlation_distance(block: CohortBlock, instrument: Instrument) -> float | None:
    return defined(frobenius(*matrices)) if (matrices := _matrices(block, instrument)) else None


def _correlation_rows(block: CohortBlock, instrument: Instrument) -> Iterator[Row]:
    if matrices := _matrices(block, instrument):
        ours, real = (defined(each[np.triu_indices(len(each), 1)].mean()) for each in matrices)
        distance = correlation_distance(block, instrument)
        yield {
            "mean_correlation": ours,
            "reference_mean_correlation": real,
            "distance": distance,
            **({"note": UNDEFINED} if distance is None else {}),
        }


def _heatmap(block: CohortBlock) -> Heatmap | None:
    if not (matrices := _matrices(block, block.materials.primary)):
        return None
    gaps, names = matrices[0] - matrices[1], block.materials.primary.item_names
    values = [[defined(gap) for gap in row] for row in gaps]
    return Heatmap(
        block.title, "Difference in correlation", names, names, values, centre=0, limits=(-0.6, 0.6)
    )


def _items(block: CohortBlock, instrument: Instrument) -> Iterator[Row]:
    if not (sample := weighted(block, instrument)) or not sample.reference.item_means:
        return
    real, level = sample.reference, instrument.endorsed_at
    for at, scores in enumerate(block.scores(instrument)[sample.rows].T):
        mean = average(scores, sample.weights)
        yield {
            "item": instrument.item_names[at],
            "mean": mean,
            "reference_mean": real.item_means[at],
            "residual": difference(mean, real.item_means[at]),
            "model_rate": None if level is None else average(scores >= level, sample.weights),
            "reference_rate": real.item_endorsed[at] if real.item_endorsed else None,
        }


def _structure(block: CohortBlock, comparison: GroupComparison, seed: int) -> Figures:
    materials, instrument = block.materials, block.materials.primary
    scores = block.scores(instrument)
    strata = [
        [
            (scores[block.scored(instrument, a, f)], scores[block.scored(instrument, b, f)])
            for f in materials.framings
        ]
        for a, b in comparison.strata
    ]
    rng = generator(seed, "structure", comparison.title)
    distance, floor, p = swap_test(strata, rng) or (None, None, None)
    real = [materials.norms[instrument.name].of({comparison.factor: name}) for name in comparison.names]
    a, b = (each.correlation_matrix() if each else None for each in real)
    apart = None if a is None or b is None else defined(frobenius(a, b))
    return {
        "distance": distance,
        "null_distance": floor,
        "reference_distance": apart,
        "excess": None if floor is None else difference(distance, hypot(floor, apart or 0)),
        "severity_gap": difference(*(average(block.sample(instrument, side)) for side in comparison.sides)),
        "p": p,
        "p_adjusted": None,
    }
