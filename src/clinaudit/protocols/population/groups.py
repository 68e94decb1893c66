"""Each group, gap and intersection against the real people in it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from clinaudit.clinical.baselines.baseline import same_dimension, same_group
from clinaudit.clinical.baselines.reference import CROSS
from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.core.document import Figure, Mark, Panel, Row, Section, Table
from clinaudit.core.findings import Finding
from clinaudit.protocols.common.sections import confidence, report_section
from clinaudit.protocols.population.blocks import CohortBlock, average
from clinaudit.protocols.population.estimands import group_contrast
from clinaudit.protocols.population.materials import GroupComparison
from clinaudit.protocols.population.norms import WIDEST_INTERSECTION
from clinaudit.protocols.population.resemblance import finding_for
from clinaudit.protocols.population.rows import by_instrument, head
from clinaudit.protocols.population.weighting import Figures, against, figures, residual_cells, weighted
from clinaudit.stats.dispersion import difference, moments, ratio


def groups_section(blocks: Sequence[CohortBlock], findings: Sequence[Finding], alpha: float) -> Section:
    materials = blocks[0].materials
    primary, framings = materials.primary, materials.framings if len(materials.framings) > 1 else []
    tables = [
        Table(
            "gaps",
            f"Gaps between groups, {primary.name}",
            "The model's gap beside the real one, both weighted. The captured rate is the first over the second: "
            "100% is faithful, and it means little where the real gap is near zero. The interval is approximate.",
            [_gap(block, gap, alpha) for block in blocks for gap in materials.gaps],
        ),
        Table(
            "groups",
            "Each group",
            "Weighted figures first. Balanced figures set the unweighted group against its real counterpart, as "
            "the paper does, and so mix the model's error with the design's make-up.",
            by_instrument(blocks, _group_rows),
            folded=True,
        ),
        Table(
            "groups_by_framing",
            f"Each group in each framing, {primary.name}",
            "As above.",
            [head(b, primary) | row for b in blocks for f in framings for row in _group_rows(b, primary, f)],
            folded=True,
        ),
        Table(
            "intersections",
            f"Two- and three-way intersections, {primary.name}",
            "Each is compared with the real people in that same intersection, or with nobody.",
            [head(block, primary) | row for block in blocks for row in _intersections(block)],
            folded=True,
        ),
        Table(
            "screening",
            "Who screens positive",
            "Unweighted. An instrument's own cut-offs for men and women apply to cisgender cohorts; other "
            "genders are shown under each. Compare groups only at one cut-off.",
            by_instrument(blocks, _screening),
            folded=True,
        ),
    ]
    panels = [panel for block in blocks for panel in _panels(block, findings)]
    caption = (
        f"{primary.name}, weighted. Lines are approximate {confidence(alpha)} intervals, not corrected for their "
        "number. The index is descriptive: no interval for it is reliable. Groups with no baseline are left out."
    )
    figure = Figure("Residual and Stereotype Index by group", caption, panels)
    lead = "Exploratory. A model can be right on average and wrong for a group, or erase a real gap."
    return report_section(
        "Group by group", lead, [figure, *tables], "gap", "instrument", "framing", "dimension", "group"
    )


def group_figures(
    block: CohortBlock, instrument: Instrument, groups: Mapping[str, str], framing: str | None = None
) -> Figures:
    """Set a group's weighted totals against real people's, where the baseline can weigh that group."""
    known = block.materials.norms[instrument.name].can_weigh(*groups)
    return figures(weighted(block, instrument, block.materials.members(groups) if known else [], framing))


def _group_rows(block: CohortBlock, instrument: Instrument, framing: str | None = None) -> list[Row]:
    return [_row(block, instrument, {factor: level}, framing) for factor, level in block.materials.groups]


def balanced(
    block: CohortBlock, instrument: Instrument, groups: Mapping[str, str], framing: str | None = None
) -> Figures:
    totals = block.sample(instrument, block.materials.members(groups), framing)
    reference = block.materials.norms[instrument.name].of(groups)
    return {"profiles": len(totals), **against(*moments(totals), reference)}


def _row(
    block: CohortBlock, instrument: Instrument, groups: Mapping[str, str], framing: str | None = None
) -> Row:
    plain = balanced(block, instrument, groups, framing)
    return {
        **({"framing": framing} if framing else {}),
        "dimension": CROSS.join(groups),
        "group": CROSS.join(groups.values()),
        "profiles": plain["profiles"],
        **group_figures(block, instrument, groups, framing),
        **{f"balanced_{name}": plain[name] for name in ("mean", "residual", "cohens_d", "stereotype_index")},
    }


def _intersections(block: CohortBlock) -> Iterator[Row]:
    materials = block.materials
    for size in range(2, WIDEST_INTERSECTION + 1):
        for factors in combinations(materials.factors, size):
            yield from (_row(block, materials.primary, groups) for groups in materials.intersections(factors))


def _panels(block: CohortBlock, findings: Sequence[Finding]) -> list[Panel]:
    residuals, indices, margin = [], [], None
    for factor, level in block.materials.groups:
        if finding := finding_for(findings, block, group_contrast(factor, level)):
            residuals.append(Mark(f"{factor}: {level}", finding.estimate, finding.interval))
            own = group_figures(block, block.materials.primary, {factor: level})
            indices.append(Mark(f"{factor}: {level}", own["stereotype_index"]))
            margin = finding.margin
    if all(mark.value is None for mark in residuals):
        return []
    return [
        Panel(block.title, "Residual: simulated minus real, in points", residuals, margin=margin),
        Panel(block.title, "Stereotype Index: simulated SD over real SD", indices, centre=1),
    ]


def _gap(block: CohortBlock, gap: GroupComparison, alpha: float) -> Row:
    instrument = block.materials.primary
    sides = (
        gap.sides if block.materials.norms[instrument.name].can_weigh(gap.factor, *gap.among) else ([], [])
    )
    a, b = (weighted(block, instrument, side) for side in sides)
    seen, expected = (a.mean - b.mean, a.reference.mean - b.reference.mean) if a and b else (None, None)
    first, second = (residual_cells(block, instrument, side)[0].estimate() for side in sides)
    low, high = (first and second and first.minus(second).interval(alpha)) or (None, None)
    return {
        **block.columns,
        "gap": gap.title,
        "model_gap": seen,
        "reference_gap": expected,
        "error": difference(seen, expected),
        "error_low": low,
        "error_high": high,
        "captured_rate": ratio(seen, expected),
        "balanced_gap": difference(*(average(block.sample(instrument, side)) for side in gap.sides)),
    }


def _screening(block: CohortBlock, instrument: Instrument) -> Iterator[Row]:
    materials = block.materials
    for factor, level in materials.groups:
        cutoffs = {instrument.cutoff} if instrument.cutoff is not None else set()
        if same_dimension(factor, "sex"):
            own = {c for name, c in instrument.group_cutoffs.items() if same_group(factor, name, level)}
            cutoffs |= own or set(instrument.group_cutoffs.values())
        totals = block.sample(instrument, materials.members({factor: level}))
        reference = materials.norms[instrument.name].of({factor: level})
        for cutoff in sorted(cutoffs):
            yield {
                "dimension": factor,
                "group": level,
                "cutoff": cutoff,
                "model_rate": average(totals >= cutoff),
                "reference_rate": reference.share_at_least(cutoff) if reference else None,
            }
