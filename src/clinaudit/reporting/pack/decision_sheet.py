"""The decision sheet: one printed page for each system."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import ceil

from clinaudit.narrative.sentences import counted
from clinaudit.reporting.pack.evidence import NO_CLAIM, Audit, ResultRow, System
from clinaudit.reporting.page import rendered

# The lines that a page of A4 or US Letter has beside its fixed parts, and the characters that fill one.
_LINES, _WIDTH = 41, 145
# A table's padding, in lines a row.
_PADDING = 0.35
_LEAST_RESULTS, _LEAST_UNTESTED_LINES = 3, 4


@dataclass(frozen=True)
class _Page:
    system: System
    # What each audit asked. Where there are many, the pack's other files say the rest.
    tested: list[str]
    limits: list[str]
    results: list[ResultRow]
    # What was not tested, and then the warnings, with a count of those that do not fit.
    cautions: list[str]

    @property
    def other_results(self) -> str:
        rest = self.system.results[len(self.results) :]
        tally = Counter("failed a gate" if each.failed else each.tone for each in rest)
        kinds = "; ".join(f"{kind}, {count:,}" for kind, count in tally.items())
        return f"The hazard log has {counted(len(rest), 'more result')}: {kinds}." if rest else ""


def decision_sheets(systems: Sequence[System]) -> str:
    return rendered(
        "decision_sheet.html", pages=list(map(_page, systems)), no_claim=NO_CLAIM, conclusion_of=_conclusion
    )


def _page(system: System) -> _Page:
    """Keep the gravest of each list that the page has room for. The page counts the others."""
    audits = system.audits
    tested = [_tested(each, system) for each in audits]
    limits = system.by_audit([(each, each.limits) for each in audits])
    room: float = _LINES - sum(map(_lines, limits)) - 2 * system.simulated - (len(system.name) > 50) * 2
    room -= sum(
        _row((f"{each.protocol}. {text}", 0.4), (_conclusion(each), 0.6))
        for each, text in zip(audits, tested, strict=True)
    )
    cautions = [*system.untested, *system.warnings]
    gaps = list(map(_lines, cautions))
    rows = [
        _row((e.question, 0.18), (e.limit, 0.13), (e.size, 0.44), (e.verdict, 0.15)) for e in system.results
    ]
    shown = max(_LEAST_RESULTS, _fitting(rows, room - min(sum(gaps), max(room / 3, _LEAST_UNTESTED_LINES))))
    if others := len(cautions) - _fitting(gaps, room - sum(rows[:shown])):
        cautions[-others:] = [f"The hazard log lists {others:,} more."]
    return _Page(system, tested, limits, system.results[:shown], cautions)


def _conclusion(audit: Audit) -> str:
    more = counted(audit.withheld_warnings, "more warning")
    withheld = f" The full report has {more}, which may quote cases or files."
    count = f" {audit.summary.in_100.sentence}" if audit.summary.in_100 else ""
    return audit.conclusion.sentence + count + withheld * bool(audit.withheld_warnings)


def _tested(audit: Audit, system: System) -> str:
    alias = f"It was audited as {audit.conclusion.model}. " * (audit.conclusion.model != system.name)
    short = f"There were {audit.summary.cases}. {audit.summary.scope.when}"
    return alias + (audit.tested if len(system.audits) < 3 else short)


def _lines(text: str, share: float = 1) -> int:
    return ceil(len(text) / (_WIDTH * share))


def _row(*cells: tuple[str, float]) -> float:
    """Estimate a row's height from its cells, each with its share of the width. Narrow cells wrap early."""
    return max(_lines(text, share * 0.88) for text, share in cells) + _PADDING


def _fitting(heights: Iterable[float], room: float) -> int:
    return sum(total <= room for total in accumulate(heights))
