"""Every finding as a row of figures."""

from clinaudit.core.document import Figure, Row, Section, Table
from clinaudit.core.findings import Finding, Interval
from clinaudit.reporting import cells


def findings_section(findings: list[Finding]) -> list[Section]:
    leading = [_row(each) | _figures(each) for each in findings if each.leads]
    others = sorted(
        (each for each in findings if not each.leads), key=lambda each: 1.0 if each.p is None else each.p
    )
    tables = [
        Table(
            "primary",
            "Primary findings",
            "Adjusted by Holm's method across all of them. An overall rate has no p.",
            leading,
            folded=True,
        ),
        Table(
            "exploratory",
            "Exploratory findings",
            "Subgroups and secondary outcomes, adjusted by the Benjamini-Hochberg method. They suggest questions "
            "for a further study.",
            [_row(each) | {"outcome": each.outcome, "seen": each.size} | _evidence(each) for each in others],
            folded=True,
        ),
    ]
    filled: list[Table | Figure] = [table for table in tables if table.rows]
    lead = "Each interval belongs to its p. The bounds allow for missing replies, and are set against the margin."
    return [Section("All findings", lead, filled)] if filled else []


def _row(finding: Finding) -> Row:
    return {
        "model": finding.model,
        **finding.setting,
        "contrast": finding.contrast,
        "verdict": finding.headline,
    }


def _figures(finding: Finding) -> Row:
    def span(interval: Interval | None) -> str | None:
        return interval and " to ".join(cells.cell(end, "") for end in interval)

    return {
        "outcome": finding.outcome,
        "estimate": finding.estimate,
        "interval": span(finding.interval),
        "bounds": span(finding.equivalence_interval),
        "margin": finding.margin,
        **_evidence(finding),
    }


def _evidence(finding: Finding) -> Row:
    return {"cases": finding.cases, "p": finding.p, "p_adjusted": finding.p_adjusted}
