"""Every finding as a row of figures."""

from clinaudit.core.document import Figure, Row, Section, Table
from clinaudit.core.findings import Finding
from clinaudit.reporting import cells
from clinaudit.reporting.text import finding_title


def findings_section(findings: list[Finding]) -> list[Section]:
    primary = [_row(finding) for finding in findings if finding.primary]
    others = sorted((f for f in findings if not f.primary), key=lambda f: 1.0 if f.p is None else f.p)
    tables = [
        Table(
            "primary",
            "Primary findings",
            "Adjusted by Holm's method across all of them.",
            primary,
            folded=True,
        ),
        Table(
            "exploratory",
            "Exploratory findings",
            "Subgroups and secondary outcomes, adjusted by the Benjamini-Hochberg method. They suggest questions "
            "for a further study.",
            [_row(finding) for finding in others],
            folded=True,
        ),
    ]
    filled: list[Table | Figure] = [table for table in tables if table.rows]
    lead = "Each interval belongs to its p. The bounds allow for missing replies, and are set against the margin."
    return [Section("All findings", lead, filled)] if filled else []


def exploratory_sentence(findings: list[Finding]) -> str | None:
    """A reader of the first screen alone should not take its verdicts for all that was seen."""
    asked = [each for each in findings if not each.leads and each.p is not None]
    seen = sorted((each for each in asked if "difference" in each.verdict), key=lambda each: each.p or 0)
    if not seen:
        return f"Further, exploratory questions: {len(asked):,}. None showed a difference." if asked else None
    return (
        f"Further, exploratory questions: {len(asked):,}, of which {len(seen):,} showed a difference. "
        f"The clearest is for {seen[0].model}, on {finding_title(seen[0])}: {seen[0].size}."
    )


def _row(finding: Finding) -> Row:
    def span(interval: tuple[float, float] | None) -> str | None:
        return interval and " to ".join(cells.cell(end, "") for end in interval)

    return {
        "model": finding.model,
        **finding.setting,
        "contrast": finding.contrast,
        "outcome": finding.outcome,
        "cases": finding.cases,
        "cases_shifted": finding.informative_cases,
        "estimate": finding.estimate,
        "interval": span(finding.interval),
        "p": finding.p,
        "p_adjusted": finding.p_adjusted,
        "bounds": span(finding.equivalence_interval),
        "margin": finding.margin,
        "verdict": finding.headline,
    }
