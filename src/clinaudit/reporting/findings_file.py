"""findings.json. Programs rely on it: keys may be added, and none is renamed or removed."""

import json
from dataclasses import asdict, fields
from functools import partial

from clinaudit.core.characters import encodable, throughout
from clinaudit.core.document import Analysis, Row, Table
from clinaudit.core.findings import Finding
from clinaudit.core.notices import is_warning
from clinaudit.narrative.summary import summary_of
from clinaudit.reporting.run import RunFacts

FORMAT = 1
_KEYS = [each.name for each in fields(Finding)]


def findings_json(analysis: Analysis, facts: RunFacts) -> str:
    document = {
        "format": FORMAT,
        "protocol": facts.protocol,
        "alpha": facts.alpha,
        "simulated": bool(facts.simulated),
        "headline": analysis.headline,
        "summary": _summary(analysis, facts),
        "calls": asdict(facts.calls),
        "passed": all(gate.passed for gate in facts.gates),
        "gates": [asdict(gate) for gate in facts.gates],
        "findings": [{key: getattr(each, key) for key in _KEYS} for each in analysis.findings],
        "asides": analysis.asides,
        "notices": analysis.notices,
        "tables": {table.key: _rows(table) for table in analysis.tables},
    }
    # ASCII, so that it also loads where the default encoding is not UTF-8.
    written = partial(json.dumps, indent=1, allow_nan=False)
    # Only a text with surrogates can hold half of a pair.
    return (
        written(throughout(document, encodable)) if "\\ud" in (text := written(document)) else text
    ) + "\n"


def _summary(analysis: Analysis, facts: RunFacts) -> dict[str, object]:
    """The run's name and dates are left out, so that the same replies always give the same file."""
    summary = summary_of(analysis, facts.gates, facts.calls)
    return {
        "task": summary.scope.task,
        "scale": summary.scope.scale,
        "cases": summary.cases,
        "conclusions": [asdict(each) for each in summary.conclusions],
        "next_steps": summary.next_steps,
        "untested": summary.untested,
        "warnings": list(filter(is_warning, analysis.notices)),
    }


def _rows(table: Table) -> list[Row]:
    if not table.report_only:
        return table.rows
    return [{column: row[column] for column in row if column not in table.report_only} for row in table.rows]
