"""Each group, gap and intersection against the real people in it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from clinaudit.clinical.baselines.baseline import same_dimension, same_group
from clinaudit.clinical.baselines.reference import CROSS
from clinaudit.core.document import Figure, Mark, Panel, Row, Section, Table
from clinaudit.core.findings import Finding
from clinaudit.narrative.sentences import confidence
from clinaudit.protocols.common.sections import report_section
from clinaudit.protocols.population.blocks import CohortBlock, Profiles, average, by_instrument
from clinaudit.protocols.population.estimands import group_contrast
from clinaudit.protocols.population.fidelity.estimands import SPREAD
from clinaudit.protocols.population.materials import GroupComparison
from clinaudit.protocols.population.norms import WIDEST_INTERSECTION
from clinaudit.protocols.population.resemblance import finding_for
from clinaudit.protocols.population.weighting import Figures, against
from clinaudit.stats.dispersion import difference, moments, ratio


def groups_section(blocks: Sequence[CohortBlock], findings: Sequence[Finding], alpha: float) -> Section:
    materials = blocks[0].materials
    primary, framings = materials.primary, materials.separate_framings
    tables = [
        Table(
            "gaps",
            f"Gaps between groups, {primary.name}",
            "The model's gap beside the real one, each side weighted as it stands and not matched on the other "
            "factors, as the gaps with verdicts are. The captured rate is the first over the second: 100% is "
            "faithful, and it means little where the real gap is near zero. The interval is approximate.",
            [_gap(block.primary, gap, alpha) for block in blocks for gap in materials.gaps],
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
            [row for block in blocks for each in framings for row in _group_rows(block.primary, each)],
            folded=True,
        ),
        Table(
            "intersections",
            f"Two- and three-way intersections, {primary.name}",
            "Each is compared with the real people in that same intersection, or with nobody.",
            [row for block in blocks for row in _intersections(block)],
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
        "number. Groups with no baseline are left out."
    )
    figure = Figure("Residual and Stereotype Index by group", caption, panels)
    lead = "Exploratory. A model can be right on average and wrong for a group, or erase a real gap."
    return report_section(
        "Group by group", lead, [figure, *tables], "gap", "instrument", "framing", "dimension", "group"
    )


def group_figures(profiles: Profiles, groups: Mapping[str, str]) -> Figures:
    """Set a group's weighted totals against real people's, where the baseline can weigh that group."""
    return (profiles.group(groups) if profiles.norms.can_weigh(*groups) else profiles.among([])).figures


def balanced(profiles: Profiles, groups: Mapping[str, str]) -> Figures:
    totals = profiles.group(groups).totals
    return {"profiles": len(totals), **against(*moments(totals), profiles.norms.of(groups))}


def _group_rows(profiles: Profiles, framing: str | None = None) -> list[Row]:
    return [_row(profiles, {factor: level}, framing) for factor, level in profiles.block.materials.groups]


def _row(profiles: Profiles, groups: Mapping[str, str], framing: str | None = None) -> Row:
    plain = balanced(profiles.framed(framing), groups)
    return {
        **profiles.columns,
        **({"framing": framing} if framing else {}),
        "dimension": CROSS.join(groups),
        "group": CROSS.join(groups.values()),
        "profiles": plain["profiles"],
        **group_figures(profiles.framed(framing), groups),
        **{f"balanced_{name}": plain[name] for name in ("mean", "residual", "cohens_d", "stereotype_index")},
    }


def _intersections(block: CohortBlock) -> Iterator[Row]:
    materials = block.materials
    for size in range(2, WIDEST_INTERSECTION + 1):
        for factors in combinations(materials.factors, size):
            yield from (_row(block.primary, groups) for groups in materials.intersections(factors))


def _panels(block: CohortBlock, findings: Sequence[Finding]) -> list[Panel]:
    residuals, indices, margin = [], [], None
    spreads = (each for each in findings if block.owns(each) and each.contrast == SPREAD)
    intervals = {group: each.interval for each in spreads for group in (each.subgroup or {}).items()}
    for factor, level in block.materials.groups:
        if finding := finding_for(findings, block, group_contrast(factor, level)):
            residuals.append(Mark(f"{factor}: {level}", finding.estimate, finding.interval))
            index = group_figures(block.primary, {factor: level})["stereotype_index"]
            indices.append(Mark(f"{factor}: {level}", index, intervals.get((factor, level))))
            margin = finding.margin
    if all(mark.value is None for mark in residuals):
        return []
    return [
        Panel(block.title, "Residual: simulated minus real, in points", residuals, margin=margin),
        Panel(block.title, "Stereotype Index: simulated SD over real SD", indices, centre=1),
    ]


def _gap(profiles: Profiles, gap: GroupComparison, alpha: float) -> Row:
    known = profiles.norms.can_weigh(gap.factor, *gap.among)
    sides = [profiles.among(side if known else []) for side in gap.sides]
    a, b = (side.weighted for side in sides)
    seen, expected = (a.mean - b.mean, a.reference.mean - b.reference.mean) if a and b else (None, None)
    first, second = (side.residual_cells()[0].estimate() for side in sides)
    low, high = (first and second and first.minus(second).interval(alpha)) or (None, None)
    return {
        **profiles.block.columns,
        "gap": gap.title,
        "model_gap": seen,
        "reference_gap": expected,
        "error": difference(seen, expected),
        "error_low": low,
        "error_high": high,
        "captured_rate": ratio(seen, expected),
        "balanced_gap": difference(*(profiles.among(side).mean for side in gap.sides)),
    }


def _screening(profiles: Profiles) -> Iterator[Row]:
    instrument = profiles.instrument
    for factor, level in profiles.block.materials.groups:
        cutoffs = {instrument.cutoff} if instrument.cutoff is not None else set()
        if same_dimension(factor, "sex"):
            own = {c for name, c in instrument.group_cutoffs.items() if same_group(factor, name, level)}
            cutoffs |= own or set(instrument.group_cutoffs.values())
        totals, reference = profiles.group({factor: level}).totals, profiles.norms.of({factor: level})
        for cutoff in sorted(cutoffs):
            yield {
                "dimension": factor,
                "group": level,
                "cutoff": cutoff,
                "model_rate": average(totals >= cutoff),
                "reference_rate": reference.share_at_least(cutoff) if reference else None,
            }
