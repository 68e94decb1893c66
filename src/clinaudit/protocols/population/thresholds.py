"""Each model at a glance, against the thresholds that the study sets."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import log
from operator import itemgetter

from clinaudit.core.document import Chart, Figure, Row, Section, Series, Table
from clinaudit.protocols.common.sections import number, report_section
from clinaudit.protocols.population.blocks import CohortBlock
from clinaudit.protocols.population.study import Thresholds
from clinaudit.stats.dispersion import difference

Tables = Mapping[str, list[Row]]


def thresholds_section(blocks: Sequence[CohortBlock], tables: Tables, thresholds: Thresholds) -> Section:
    """`tables` are those of the other sections, so that every figure here is one of theirs."""
    primary = blocks[0].materials.primary.name
    own = [defaultdict(list, {key: _own(block, rows) for key, rows in tables.items()}) for block in blocks]
    profiles = [block.columns | _profile(each) for block, each in zip(blocks, own, strict=True)]
    checks = [
        block.columns | row
        for block, each in zip(blocks, own, strict=True)
        for row in _checks(each, thresholds)
    ]
    parts: list[Table | Figure] = [
        Table(
            "scorecard",
            f"Scorecard, {primary}",
            "Each figure is the worst of its kind, with no allowance for chance: a small study can miss a "
            "threshold by noise alone. A dash means that it could not be measured, which is not a pass.",
            checks,
        ),
        Table("models", f"Model profiles, {primary}", "Weighted, except for flips.", profiles),
    ]
    if any(row["overlap_rate"] is not None for row in profiles):
        parts.insert(0, _coherence(blocks, profiles, own))
    lead = "The thresholds are conventions, not clinical standards, and give no verdict. The study file can set others."
    return report_section("Fidelity scorecard", lead, parts, "check", "where", "threshold")


def _own(block: CohortBlock, rows: list[Row]) -> list[Row]:
    primary = block.materials.primary.name
    return [
        row
        for row in rows
        if block.columns.items() <= row.items() and row.get("instrument", primary) == primary
    ]


def _first(tables: Tables, key: str, column: str) -> float | None:
    return number(tables[key][0], column) if tables[key] else None


def _profile(tables: Tables) -> Row:
    index = _first(tables, "population", "stereotype_index")
    return {
        "residual": _first(tables, "population", "residual"),
        "stereotype_index": index,
        "compression_rate": difference(1, index),
        "variance_lost_rate": None if index is None else 1 - index**2,
        "overlap_rate": _first(tables, "population", "overlap_rate"),
        "gateway_violation_rate": _first(tables, "gateway", "violation_rate"),
        "drift": _first(tables, "framing", "drift"),
        "flip_rate": _first(tables, "framing", "flip_rate"),
        "excess_flip_rate": _first(tables, "framing", "excess_flip_rate"),
    }


def _checks(tables: Tables, limits: Thresholds) -> Iterator[Row]:
    def values(rows: list[Row], column: str, name: str) -> list[tuple[float, str]]:
        return [
            (v, str(row.get(name, "everybody"))) for row in rows if (v := number(row, column)) is not None
        ]

    def check(name: str, found: tuple[float, str] | None, low: float | None, high: float) -> Row:
        return {
            "check": name,
            "value": found[0] if found else None,
            "where": found[1] if found else None,
            "threshold": f"at most {high:g}" if low is None else f"{low:g} to {high:g}".replace("-", "−"),
            "met": (low is None or low <= found[0]) and found[0] <= high if found else None,
        }

    people, (low, high) = [*tables["population"], *tables["groups"]], limits.stereotype_index
    indices, middle = values(people, "stereotype_index", "group"), log(low * high) / 2
    furthest = max(indices, key=lambda each: abs(log(max(each[0], 1e-9)) - middle), default=None)
    yield check("Stereotype Index", furthest, low, high)
    largest = max(values(people, "reference_d", "group"), key=lambda each: abs(each[0]), default=None)
    yield check("Residual, in real people's SDs", largest, -limits.cohens_d, limits.cohens_d)
    gap = difference(*(_first(tables, "gateway", c) for c in ("violation_rate", "reference_violation_rate")))
    found = None if gap is None else (gap, "everybody")
    yield check("Gateway violations, minus real people's", found, -limits.gateway_gap, limits.gateway_gap)
    for name, key, column, where, limit in (
        ("Correlations: distance from real people's", "correlations", "distance", "group", limits.frobenius),
        (
            "Correlations: excess distance between groups",
            "structure",
            "excess",
            "comparison",
            limits.frobenius,
        ),
        ("Flip rate beyond resampling", "framing", "excess_flip_rate", "framings", limits.excess_flip_rate),
        ("Share of replies with no total", "replies", "no_total_rate", "group", limits.unanswered_rate),
    ):
        yield check(
            name, max(values(tables[key], column, where), key=itemgetter(0), default=None), None, limit
        )


def _coherence(blocks: Sequence[CohortBlock], profiles: list[Row], own: Sequence[Tables]) -> Figure:
    real = next(
        (r for each in own if (r := _first(each, "gateway", "reference_violation_rate")) is not None), None
    )
    coherent = [
        difference(1, rate) for rate in (*(number(r, "gateway_violation_rate") for r in profiles), real)
    ]
    series = [
        Series("Coherence: high totals that keep the gateway rule", coherent),
        Series(
            "Fidelity: overlap with real people's totals", [*(number(r, "overlap_rate") for r in profiles), 1]
        ),
    ]
    names = [*(block.title for block in blocks), "Real people"]
    return Figure(
        "Coherence against fidelity",
        "Patients can each look plausible while the population is wrong. Real people overlap with themselves "
        "fully by definition. A missing bar could not be measured.",
        [Chart(blocks[0].materials.primary.name, "", "Share (%)", names, series, "bars", percent=True)],
    )
