"""Rows for a clinical hazard log. An audit fills in the evidence, and people the judgements."""

from collections.abc import Iterator, Sequence

from clinaudit.core.document import Row
from clinaudit.core.findings import RATE, describe_subgroup
from clinaudit.narrative.sentences import counted
from clinaudit.reporting.pack.evidence import Audit, ResultRow, System

JUDGEMENTS = (
    "possible causes",
    "possible harm to patients",
    "existing controls",
    "severity",
    "likelihood",
    "risk rating",
    "further controls",
    "residual risk",
    "owner",
    "status",
)


def hazard_rows(systems: Sequence[System]) -> list[Row]:
    """Give a row for each hazard that was examined, whatever was found, and for each thing that was not examined."""
    rows = [
        {"system": system.name + " (simulated)" * system.simulated} | row
        for system in systems
        for row in _rows(system)
    ]
    return [{"id": f"H{n}", **row, **dict.fromkeys(JUDGEMENTS)} for n, row in enumerate(rows, start=1)]


def _rows(system: System) -> Iterator[Row]:
    for each in system.results:
        limit = f"{each.limit}. {each.audit.limits}"
        yield _row(_hazard(each), each.verdict, each.evidence, each.audit, limit)
    for audit in system.audits:
        # A conclusion can rest on words or items of the replies, for which the pack has no result.
        if audit.conclusion.standing in ("unfinished", "needs a look"):
            hazard = "The results above may not tell the whole story."
            yield _row(hazard, audit.conclusion.standing.capitalize(), audit.conclusion.sentence, audit)
        calls = audit.calls
        if lost := calls.unreadable + calls.refused + calls.truncated + calls.failed:
            evidence = f"No answer could be read from {lost:,} of {counted(calls.planned, 'call')}."
            yield _row("The system may give no usable answer.", "Observed", evidence, audit)
    for gap in system.untested:
        yield _row("The system may fail in ways that were not examined.", "Not tested", gap)
    for warning in system.warnings:
        yield _row("The audit may not show how the system behaves in use.", "Warning", warning)


def _row(hazard: str, verdict: str, evidence: str, audit: Audit | None = None, limit: str = "") -> Row:
    source = f"{audit.report} ({audit.protocol})" if audit else ""
    return {"hazard": hazard, "verdict": verdict, "evidence": evidence, "limit": limit, "source": source}


def _hazard(result: ResultRow) -> str:
    if not (finding := result.finding):
        return f"The system may break the limit on “{result.gates[0].title}”."
    among = f", in cases with {describe_subgroup(finding.subgroup)}" if finding.subgroup else ""
    if finding.null == RATE:
        return f"The rate of “{finding.outcome}” may be too {'low' if finding.higher_is_better else 'high'}{among}."
    if finding.null == "baseline":
        return f"The system's patients may differ from real ones in “{finding.label}”."
    return f"The system's “{finding.outcome}” may depend on “{finding.contrast}”{among}."
