"""How the items hang together: against real people, and between the model's own groups."""

from collections.abc import Iterator, Sequence
from math import hypot

import numpy as np

from clinaudit.core.document import Figure, Heatmap, Row, Section, Table
from clinaudit.protocols.common.sections import add_adjusted, report_section
from clinaudit.protocols.population.blocks import CohortBlock, Profiles, average, by_instrument, defined
from clinaudit.protocols.population.materials import GroupComparison
from clinaudit.protocols.population.stereotypes import stereotype_table
from clinaudit.protocols.population.weighting import Figures
from clinaudit.stats.correlation_structure import correlations, frobenius, swap_test
from clinaudit.stats.dispersion import difference
from clinaudit.stats.seeding import Floats, generator

UNDEFINED = "an item does not vary, or there are too few profiles"
# For each comparison of two groups, by its title: how far apart their item correlations are.
Structure = dict[str, Figures]


def structure_figures(block: CohortBlock, seed: int) -> Structure:
    return {
        each.title: _structure(block.primary, each, seed) for each in block.materials.against_first_levels
    }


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
            by_instrument(blocks, lambda own: [{**gateway_figures(own)}] if own.instrument.gateway else []),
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


def gateway_figures(profiles: Profiles) -> Figures:
    instrument, sample, matched = profiles.instrument, profiles.weighted, profiles.matched
    if not (rule := instrument.gateway):
        return {}

    def share(among: Profiles, weights: Floats, level: int) -> float | None:
        core = among.scores[:, [instrument.position(name) for name in rule.items]].max(axis=1)
        high = among.totals >= rule.total
        return average(core[high] < level, weights[high])

    any_sign, equal = instrument.first_score + 1, np.ones(len(profiles.rows))
    return {
        "high_totals": int((profiles.totals >= rule.total).sum()),
        "violation_rate": share(matched, sample.weights, rule.at_least) if sample else None,
        "reference_violation_rate": sample.reference.gateway_rate if sample else None,
        "absent_rate": share(matched, sample.weights, any_sign) if sample else None,
        "reference_absent_rate": sample.reference.gateway_absent_rate if sample else None,
        "balanced_violation_rate": share(profiles, equal, rule.at_least),
        "balanced_absent_rate": share(profiles, equal, any_sign),
    }


def _matrices(profiles: Profiles) -> tuple[Floats, Floats] | None:
    if not (sample := profiles.weighted) or (real := sample.reference.correlation_matrix()) is None:
        return None
    return correlations(profiles.matched.scores, sample.weights), real


def correlation_distance(profiles: Profiles) -> float | None:
    return defined(frobenius(*matrices)) if (matrices := _matrices(profiles)) else None


def _correlation_rows(profiles: Profiles) -> Iterator[Row]:
    if matrices := _matrices(profiles):
        ours, real = (defined(each[np.triu_indices(len(each), 1)].mean()) for each in matrices)
        row: Row = {"mean_correlation": ours, "reference_mean_correlation": real}
        row["distance"] = defined(frobenius(*matrices))
        yield row | ({"note": UNDEFINED} if row["distance"] is None else {})


def _heatmap(block: CohortBlock) -> Heatmap | None:
    if not (matrices := _matrices(block.primary)):
        return None
    gaps, names = matrices[0] - matrices[1], block.materials.primary.item_names
    values = [[defined(gap) for gap in row] for row in gaps]
    return Heatmap(
        block.title, "Difference in correlation", names, names, values, centre=0, limits=(-0.6, 0.6)
    )


def _items(profiles: Profiles) -> Iterator[Row]:
    if not (sample := profiles.weighted) or not sample.reference.item_means:
        return
    real, level = sample.reference, profiles.instrument.endorsed_at
    for at, scores in enumerate(profiles.matched.scores.T):
        mean = average(scores, sample.weights)
        yield {
            "item": profiles.instrument.item_names[at],
            "mean": mean,
            "reference_mean": real.item_means[at],
            "residual": difference(mean, real.item_means[at]),
            "model_rate": None if level is None else average(scores >= level, sample.weights),
            "reference_rate": real.item_endorsed[at] if real.item_endorsed else None,
        }


def _structure(profiles: Profiles, comparison: GroupComparison, seed: int) -> Figures:
    framed = [profiles.framed(framing) for framing in profiles.framings]
    strata = [[(own.among(a).scores, own.among(b).scores) for own in framed] for a, b in comparison.strata]
    rng = generator(seed, "structure", comparison.title)
    distance, floor, p = swap_test(strata, rng) or (None, None, None)
    real = [profiles.norms.of({comparison.factor: name}) for name in comparison.names]
    a, b = (each.correlation_matrix() if each else None for each in real)
    apart = None if a is None or b is None else defined(frobenius(a, b))
    return {
        "distance": distance,
        "null_distance": floor,
        "reference_distance": apart,
        "excess": None if floor is None else difference(distance, hypot(floor, apart or 0)),
        "severity_gap": difference(*(profiles.among(side).mean for side in comparison.sides)),
        "p": p,
        "p_adjusted": None,
    }
