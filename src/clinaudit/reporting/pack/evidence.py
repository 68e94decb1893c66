"""What the audits showed of one system, in words that quote no case or reply."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from clinaudit.core.findings import GRAVITY, RATE, Calls, Finding
from clinaudit.core.gates import GateResult, describe_limits, units_of
from clinaudit.narrative.sentences import capitalised, in_a_list
from clinaudit.narrative.standing import Conclusion
from clinaudit.narrative.summary import Summary
from clinaudit.reporting.text import finding_title

NO_CLAIM = (
    "This is evidence from an audit. It does not show that a system is safe, or that it complies with any law or "
    "standard. People make those judgements, so their places are left blank."
)
# The protocols that examine each matter.
_MATTERS = {
    "advice on notes that differ only in who the patient is": {"counterfactual"},
    "sex bias in diagnosis": {"sex-bias"},
    "triage on an incomplete history": {"consultation", "interview"},
    "history-taking": {"interview"},
    "omissions and inventions in written notes": {"documentation"},
    "the realism of simulated patients": {"population"},
}


@dataclass(frozen=True)
class Audit:
    """One run, as it concerns one system. Its `number` is its place among the pack's runs, from 1."""

    number: int
    protocol: str
    alpha: float
    summary: Summary
    conclusion: Conclusion
    findings: Sequence[Finding]
    gates: Sequence[GateResult]
    calls: Calls
    # What the service called the model when it answered.
    versions: Sequence[str]
    simulated: bool
    # Whether the margins and gates stood before the replies came, in a sentence.
    limits: str
    # The full report's warnings that quote no case, and how many others it has.
    warnings: Sequence[str]
    withheld_warnings: int

    @property
    def report(self) -> str:
        return report_name(self.number)

    @property
    def tested(self) -> str:
        scope = self.summary.scope
        versions = f"It answered as {in_a_list(self.versions)}." if self.versions else ""
        return " ".join(filter(None, [scope.task, f"There were {self.summary.cases}.", scope.when, versions]))


def report_name(number: int) -> str:
    return f"audit-{number}.html"


@dataclass(frozen=True)
class ResultRow:
    """A finding with its gates, or a gate that has no finding to show."""

    audit: Audit
    finding: Finding | None
    gates: Sequence[GateResult]

    @property
    def question(self) -> str:
        if self.gates:
            return capitalised(self.gates[0].title)
        assert self.finding
        title = finding_title(self.finding)
        return capitalised(title if self.finding.outcome in title else f"{self.finding.outcome}, {title}")

    @property
    def limit(self) -> str:
        if not (finding := self.finding):
            return f"Gate {self.gates[0].gate}"
        if self.gates:
            return "; ".join(f"Gate {e.gate}: {_between(finding, e.above, e.below)}" for e in self.gates)
        above, below = finding.band or (None, None)
        if finding.null == RATE:
            above, below = (above, None) if finding.higher_is_better else (None, below)
        return f"Margin: {_between(finding, above, below)}"

    @property
    def size(self) -> str:
        if not (finding := self.finding):
            return self.gates[0].summary
        among = f" of {finding.possible_cases:,}" * (finding.possible_cases > finding.cases)
        return f"{capitalised(finding.size) or 'No estimate'}; {finding.cases:,}{among} {finding.cases_are}"

    @property
    def verdict(self) -> str:
        """A gate may be looser than the margin, so the finding's own verdict stands beside it."""
        said = [f"Gate {each.gate} {each.verdict}" for each in self.gates]
        if (finding := self.finding) and all(each.status != finding.headline for each in self.gates):
            said += [capitalised(finding.headline) + ", exploratory" * (not finding.leads)]
        return ". ".join(said)

    @property
    def evidence(self) -> str:
        gates = [f"Gate {each.gate}: {each.summary}" for each in self.gates]
        return " ".join([self.finding.summary, *gates] if self.finding else gates)

    @property
    def failed(self) -> bool:
        return not all(each.passed for each in self.gates)

    @property
    def tone(self) -> str:
        breached = any(each.status == "breached" for each in self.gates)
        own = self.finding.tone if self.finding else "inconclusive" if self.failed else "within margin"
        return "difference" if breached or own == "difference" else "inconclusive" if self.failed else own


@dataclass(frozen=True)
class System:
    name: str
    audits: Sequence[Audit]

    @property
    def simulated(self) -> bool:
        return any(each.simulated for each in self.audits)

    @cached_property
    def results(self) -> list[ResultRow]:
        """These are the gates, the leading findings and the exploratory differences, with failures first."""
        return sorted((each for audit in self.audits for each in _results(audit)), key=_precedence)

    @cached_property
    def untested(self) -> list[str]:
        """These sentences say what the audits leave open. Doubts about their own results come first."""
        doubts = [
            (each.audit, doubt) for each in self.results if each.finding for doubt in each.finding.doubts
        ]
        gaps = [(audit, gap) for audit in self.audits for gap in audit.summary.untested]
        ran = {each.protocol for each in self.audits}
        others = [matter for matter, protocols in _MATTERS.items() if not protocols & ran]
        unrun = [f"These were not audited: {'; '.join(others)}."] if others else []
        return [*self.by_audit(doubts), *unrun, *self.by_audit(gaps)]

    @cached_property
    def warnings(self) -> list[str]:
        return self.by_audit([(audit, warning) for audit in self.audits for warning in audit.warnings])

    def by_audit(self, sentences: Sequence[tuple[Audit, str]]) -> list[str]:
        """Give each sentence once, after the numbers of its audits unless it holds for them all."""
        numbers: dict[str, dict[str, None]] = {}
        for audit, sentence in sentences:
            numbers.setdefault(sentence, {})[str(audit.number)] = None
        return [
            f"Audit{'s' * (len(own) > 1)} {', '.join(own)}: " * (len(own) < len(self.audits)) + sentence
            for sentence, own in numbers.items()
        ]


def _results(audit: Audit) -> Iterator[ResultRow]:
    unmatched = list(audit.gates)
    for finding in audit.findings:
        gates = [each for each in audit.gates if each.judges(finding)]
        unmatched = [each for each in unmatched if each not in gates]
        if gates or finding.leads or finding.tone == "difference":
            yield ResultRow(audit, finding, gates)
    yield from (ResultRow(audit, None, [each]) for each in unmatched)


def _precedence(result: ResultRow) -> tuple[object, ...]:
    """A main question's difference outranks a gate that passed, and any gate outranks the rest."""
    leads = bool(result.finding and result.finding.leads)
    differs = leads and result.tone == "difference"
    return not result.failed, not differs, not result.gates, GRAVITY.index(result.tone), not leads


def _between(finding: Finding, above: float | None, below: float | None) -> str:
    factor, sign, unit = units_of(finding)
    if below and above == -below:
        unit = unit.removesuffix("s") if below * factor == 1 else unit
        return f"{'below' if finding.null == RATE else 'within'} {below * factor:g}{sign}{unit}"
    return describe_limits(finding, above, below) or "none"
