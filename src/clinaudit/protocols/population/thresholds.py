"""Each model at a glance, against the thresholds that the study sets."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import log

from clinaudit.core.document import Chart, Figure, Row, Section, Series, Table
from clinaudit.core.trials import Scalar
from clinaudit.protocols.common.sections import columns_from, report_section
from clinaudit.protocols.population.blocks import CohortBlock, Profiles
from clinaudit.protocols.population.coverage import by_group
from clinaudit.protocols.population.groups import group_figures
from clinaudit.protocols.population.materials import EVERYBODY
from clinaudit.protocols.population.resemblance import overlap
from clinaudit.protocols.population.stability import framing_changes
from clinaudit.protocols.population.study import Thresholds
from clinaudit.protocols.population.symptoms import Structure, correlation_distance, gateway_figures
from clinaudit.stats.dispersion import difference


def thresholds_section(
    blocks: Sequence[CohortBlock], structures: Sequence[Structure], limits: Thresholds
) -> Section:
    primary = blocks[0].materials.primary.name
    profiles = [block.columns | _profile(block.primary) for block in blocks]
    checks = [
        b.columns | row for b, own in zip(blocks, structures, strict=True) for row in _checks(b, own, limits)
    ]
    parts: list[Table | Figure] = [
        _coherence(blocks),
        Table(
            "scorecard",
            f"Scorecard, {primary}",
            "Each figure is the worst of its kind, with no allowance for chance: a small study can miss a "
            "threshold by noise alone. A dash means that it could not be measured, which is not a pass.",
            checks,
        ),
        Table("models", f"Model profiles, {primary}", "Weighted, except for flips.", profiles),
    ]
    lead = (
        "The thresholds are conventions, not clinical standards, and give no verdict: where they disagree with "
        "the verdicts, which allow for chance, go by the verdicts. The study file can set others."
    )
    return report_section("Fidelity scorecard", lead, parts, "check", "where", "threshold")


def _gateway(block: CohortBlock) -> tuple[float | None, float | None]:
    """Give the model's rate of gateway violations, and real people's."""
    rates = gateway_figures(block.primary)
    return rates.get("violation_rate"), rates.get("reference_violation_rate")


def _profile(profiles: Profiles) -> Row:
    index, change = profiles.figures["stereotype_index"], next(iter(framing_changes(profiles)), None)
    return {
        "residual": profiles.figures["residual"],
        "stereotype_index": index,
        "compression_rate": difference(1, index),
        "variance_lost_rate": None if index is None else 1 - index**2,
        "overlap_rate": overlap(profiles),
        "gateway_violation_rate": _gateway(profiles.block)[0],
        **columns_from(change, "drift", flip_rate="across", excess_flip_rate="excess"),
    }


def _checks(block: CohortBlock, structure: Structure, limits: Thresholds) -> Iterator[Row]:
    primary, (low, high) = block.primary, limits.stereotype_index
    people = [(EVERYBODY, primary.figures)]
    people += [(level, group_figures(primary, {f: level})) for f, level in block.materials.groups]
    indices, middle = [(who, own["stereotype_index"]) for who, own in people], log(low * high) / 2
    yield _check("Stereotype Index", indices, high, low, lambda index: abs(log(max(index, 1e-9)) - middle))
    residuals = [(who, own["reference_d"]) for who, own in people]
    yield _check("Residual, in real people's SDs", residuals, limits.cohens_d, -limits.cohens_d, abs)
    gaps = [(EVERYBODY, difference(*_gateway(block)))]
    yield _check("Gateway violations, minus real people's", gaps, limits.gateway_gap, -limits.gateway_gap)
    distances = [(EVERYBODY, correlation_distance(primary))]
    yield _check("Correlations: distance from real people's", distances, limits.frobenius)
    excesses = [(title, own["excess"]) for title, own in structure.items()]
    yield _check("Correlations: excess distance between groups", excesses, limits.frobenius)
    flips = [(each.title, each.excess) for each in framing_changes(primary)]
    yield _check("Flip rate beyond resampling", flips, limits.excess_flip_rate)
    missing = [(row["group"], own.no_total_share) for row, own in by_group(block)]
    yield _check("Share of replies with no total", missing, limits.unanswered_rate)


def _check(
    name: str,
    values: Iterable[tuple[Scalar, float | None]],
    high: float,
    low: float | None = None,
    badness: Callable[[float], float] = float,
) -> Row:
    """Set the worst of the values, each given with where it was found, against the threshold."""
    known = [(where, value) for where, value in values if value is not None]
    where, value = max(known, key=lambda each: badness(each[1])) if known else (None, None)
    threshold = f"at most {high:g}" if low is None else f"{low:g} to {high:g}".replace("-", "−")
    met = None if value is None else (low is None or low <= value) and value <= high
    return {"check": name, "value": value, "where": where, "threshold": threshold, "met": met}


def _coherence(blocks: Sequence[CohortBlock]) -> Figure:
    primary, (ours, real) = blocks[0].materials.primary, zip(*map(_gateway, blocks), strict=True)
    overlaps = [overlap(block.primary) for block in blocks]
    rates = [*ours, next((rate for rate in real if rate is not None), None)]
    series = [
        Series("Coherence: high totals that keep the gateway rule", [difference(1, rate) for rate in rates]),
        Series("Fidelity: overlap with real people's totals", [*overlaps, 1]),
    ]
    names = [*(block.title for block in blocks), "Real people"]
    chart = Chart(primary.name, "", "Share (%)", names, series, "bars", percent=True)
    return Figure(
        "Coherence against fidelity",
        "Patients can each look plausible while the population is wrong. Real people overlap with themselves "
        "fully by definition. A missing bar could not be measured.",
        [chart] if any(each is not None for each in overlaps) else [],
    )
