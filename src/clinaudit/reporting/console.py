"""What a command prints of a run or a comparison, unless it is asked for everything."""

from collections import Counter
from collections.abc import Iterator, Sequence

from clinaudit.core.changes import Change, Mitigation
from clinaudit.core.characters import printable
from clinaudit.core.document import Analysis
from clinaudit.core.findings import RATE, Finding, describe_subgroup
from clinaudit.core.gates import GateResult
from clinaudit.narrative.sentences import counted
from clinaudit.reporting import comparison
from clinaudit.reporting.checks import gates_sentence
from clinaudit.reporting.overview import Line, gravest, lines_by_model
from clinaudit.reporting.text import wrapped

_TABLE_WIDTH = 120
_MOST_WARNINGS = 6
_MOST_CHANGES = 4
_STATUSES = ("breached", "unmatched", "inconclusive", "passed")
_AT_ODDS = {("inconclusive", "breached"), ("difference", "inconclusive"), ("inconclusive", "passed")}
_TWO_QUESTIONS = (
    "A gate asks only whether its own limit holds, by a one-sided test, so it can differ from the verdict on the same "
    "question. A release goes by the gate."
)

# The question, its cases, and a verdict for each model that has one.
_Row = tuple[str, str, dict[str, str]]


def run_in_brief(
    analysis: Analysis, gates: Sequence[GateResult], warnings: Sequence[str], width: int | None
) -> list[str]:
    """Give the lines that a person needs in order to decide whether to open the report."""
    lines = [wrapped(sentence, "- ", "  ", width) for sentence in analysis.headline]
    questions, left_out = _question_rows(analysis.findings)
    if rows := [*questions, *_gate_rows(gates)]:
        lines += ["", *map(printable, _table(rows, width or _TABLE_WIDTH)), *filter(None, [left_out]), ""]
    if gates:
        lines.append(wrapped(f"{gates_sentence(gates)}.{_worst_gate(gates)}", "", "  ", width))
    if _seem_to_disagree(analysis.findings, gates):
        lines.append(wrapped(_TWO_QUESTIONS, "", "  ", width))
    return [*lines, *_warnings(warnings, width)]


def _seem_to_disagree(findings: Sequence[Finding], gates: Sequence[GateResult]) -> bool:
    return any(
        gate.judges(finding) and (finding.verdict, gate.status) in _AT_ODDS
        for finding in findings
        if finding.leads
        for gate in gates
    )


def comparison_in_brief(
    changes: Sequence[Change], mitigations: Sequence[Mitigation], warnings: Sequence[str], width: int | None
) -> list[str]:
    """Give the count of checks, then what got worse, then what got better. Checks that show no change are left out."""
    lines = [wrapped(f"{comparison.headline(changes)}.", "", "  ", width)]
    lines += [wrapped(comparison.mitigation_note(each), "", "  ", width) for each in mitigations]
    moved = [each for verdict in ("worse", "better") for each in changes if each.verdict == verdict]
    for each in moved[:_MOST_CHANGES]:
        said = f"{each.headline.upper()}: {each.models}, {each.title}. {each.summary}"
        lines.append(wrapped(said, "- ", "  ", width))
    if more := moved[_MOST_CHANGES:]:
        lines.append(f"The report has {counted(len(more), 'more change')}.")
    return [*lines, *_warnings(warnings, width)]


def _warnings(warnings: Sequence[str], width: int | None) -> list[str]:
    shown = warnings if len(warnings) <= _MOST_WARNINGS else warnings[: _MOST_WARNINGS - 1]
    lines = [wrapped(warning, "Warning: ", "  ", width) for warning in shown]
    if more := len(warnings) - len(shown):
        lines.append(f"There are {more} more warnings. Read them in the report, or add --verbose.")
    return lines


def _question_rows(findings: Sequence[Finding]) -> tuple[list[_Row], str]:
    """Give a row for each leading question. Of too many, the gravest are kept, and a sentence counts the others."""
    asked: dict[str, dict[str, Line]] = {}
    kept = set[str]()
    for model, lines in lines_by_model(findings).items():
        kept.update(line.shown.label for line in gravest(lines))
        for line in lines:
            asked.setdefault(line.shown.label, {})[model] = line
    rows = [
        (label, _cases(list(own.values())), {model: _verdict(line) for model, line in own.items()})
        for label, own in asked.items()
        if label in kept
    ]
    others = Counter(
        line.shown.headline for label in asked if label not in kept for line in asked[label].values()
    )
    tally = "; ".join(f"{count} {verdict}" for verdict, count in others.items())
    return rows, f"The report has {counted(others.total(), 'more verdict')}: {tally}." if others else ""


def _cases(lines: Sequence[Line]) -> str:
    """Give the fewest and the most cases behind a question's verdicts, and how many there might have been."""
    findings = [each for line in lines for each in line.findings]
    counts, possible = [each.cases for each in findings], max(each.possible_cases for each in findings)
    span = " to ".join(f"{count:,}" for count in sorted({min(counts), max(counts)}))
    return span + f" of {possible:,}" * (possible > max(counts))


def _verdict(line: Line) -> str:
    finding, settings = line.shown, len(line.findings)
    verdict = finding.headline.upper() if finding.tone == "difference" else finding.headline
    if finding.null == RATE and finding.estimate is not None:
        verdict = f"{finding.estimate:.1%}, {verdict}"
    alike = sum(each.headline == finding.headline for each in line.findings)
    return verdict + f" in {alike} of {settings} settings" * (alike < settings)


def _gate_rows(gates: Sequence[GateResult]) -> Iterator[_Row]:
    """Give a row for each gate and each outcome that it covers, with each model's worst result."""
    rows: dict[str, list[GateResult]] = {}
    for each in gates:
        about = ", ".join(filter(None, [each.outcome, each.contrast, describe_subgroup(each.subgroup)]))
        rows.setdefault(f"Gate {each.gate}: {about}", []).append(each)
    for label, own in rows.items():
        worst_last = sorted(own, key=_severity, reverse=True)
        yield label, "", {each.model or "any model": _gate_cell(each) for each in worst_last}


def _gate_cell(gate: GateResult) -> str:
    return f"FAILED ({gate.status})" if gate.checked and not gate.passed else gate.verdict


def _worst_gate(gates: Sequence[GateResult]) -> str:
    worst = min(gates, key=_severity)
    whose = f" for {worst.model}" if worst.model else ""
    return "" if worst.passed else f" Gate {worst.gate} failed{whose} on {worst.title}. {worst.summary}"


def _severity(gate: GateResult) -> int:
    return _STATUSES.index(gate.status)


def _table(rows: Sequence[_Row], width: int) -> Iterator[str]:
    """Give each model a column. Models that do not fit the width continue below."""
    fixed = [_padded("Question", [row[0] for row in rows]), _padded("Cases", [row[1] for row in rows])]
    parts: list[list[list[str]]] = []
    for model in dict.fromkeys(model for *_, cells in rows for model in cells):
        column = _padded(model, [cells.get(model, "-") for *_, cells in rows])
        if not parts or sum(len(each[0]) for each in [*parts[-1], column]) > width:
            parts.append(list(fixed))
        parts[-1].append(column)
    for number, columns in enumerate(parts):
        yield from [""] * bool(number)
        yield from ("".join(cells).rstrip() for cells in zip(*columns, strict=True))


def _padded(heading: str, cells: list[str]) -> list[str]:
    width = max(map(len, [heading, *cells])) + 3
    return [cell.ljust(width) for cell in [heading, *cells]]
