"""What a reader who decides needs first, as plain sentences that quote no case or reply."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from clinaudit.core.document import Analysis, Scope
from clinaudit.core.findings import RATE, Calls, Finding
from clinaudit.core.gates import GateResult
from clinaudit.core.notices import Notice
from clinaudit.narrative.headline import among, gravest_first, who_of
from clinaudit.narrative.sentences import capitalised, counted, in_quotes, shown_share
from clinaudit.narrative.standing import STANDINGS, UNFINISHED, Conclusion, conclusion, next_steps

_NO_CERTIFICATE = (
    "Other cases, prompts and settings were not tested. No audit certifies a system as safe or fair."
)


@dataclass(frozen=True)
class InHundred:
    """The gravest result that can be told as a count. `tone` is its finding's."""

    counts: tuple[int, ...]
    sentence: str
    tone: str


@dataclass(frozen=True)
class Summary:
    scope: Scope
    # Such as "60 cases".
    cases: str
    # One for each system, gravest first.
    conclusions: list[Conclusion]
    in_100: InHundred | None
    next_steps: list[str]
    untested: list[str]


def summary_of(analysis: Analysis, gates: Sequence[GateResult], calls: Calls) -> Summary:
    """Sum up a run. Its headline and its notices stand beside this, in the analysis."""
    scope, findings = analysis.scope, [*analysis.findings, *analysis.left_out]
    # Loaded words that are nearly confined to one group lead the headline, and belong to no finding.
    words = any(isinstance(each, Notice) for each in analysis.headline[:1])
    conclusions = sorted(
        (conclusion(model, findings, gates, calls, words=words) for model in scope.systems),
        key=lambda each: STANDINGS.index(each.standing),
    )
    steps = next_steps(conclusions, findings, gates, calls)
    if scope.awaits_calls and not calls.pending:
        conclusions = [Conclusion(model, "unfinished", UNFINISHED) for model in scope.systems]
        steps = ["Run the study again with this folder, since more calls may depend on these replies."]
    return Summary(
        scope,
        f"{scope.cases:,} {scope.cases_are}" if scope.cases != 1 else "1 case",
        conclusions,
        # A count from part of a run would reassure, where nothing can be concluded yet.
        None
        if calls.pending or scope.awaits_calls
        else _in_100(analysis.findings, several=len(conclusions) > 1),
        steps,
        [*scope.untested, *_unchecked(findings), _NO_CERTIFICATE],
    )


def days(first: date, last: date) -> str:
    """Such as "on 3 May 2026", or "from 3 May 2026 to 9 May 2026"."""
    start, end = (f"{each.day} {each:%B %Y}" for each in (first, last))
    return f"on {start}" if first == last else f"from {start} to {end}"


def _in_100(findings: Sequence[Finding], *, several: bool) -> InHundred | None:
    """Take the gravest difference that has a count, or else the highest rate of an error."""
    rates = [each for each in findings if each.leads and each.null == RATE and not each.higher_is_better]
    rates.sort(key=lambda each: (not each.most_urgent, -(each.estimate or 0)))
    urgent = [each for each in rates if each.most_urgent and (each.estimate or 0) > (each.margin or 0)]
    for each in (
        *urgent,
        *(each for each in gravest_first(findings) if each.verdict == "difference"),
        *rates,
    ):
        if each.per_100:
            said = among(each) + each.per_100
            said = f"{who_of(each)}: {said}." if several else f"{capitalised(said)}."
            return InHundred(each.counts_per_100, f"{said} {_basis(each)}", each.tone)
    return None


def _basis(finding: Finding) -> str:
    cases = counted(finding.cases, finding.cases_are.removesuffix("s"), finding.cases_are)
    said = f"This is scaled from {cases}" + ", as a model scored them" * finding.provisional
    if finding.null == RATE and finding.interval:
        low, high = (shown_share(end).removesuffix("%") for end in finding.interval)
        said += f", and the true figure could be from {low} to {high}"
    said += "; replies with no readable answer are left out" * bool(finding.missing_replies)
    return f"{said}." + " It is exploratory." * (not finding.leads)


def _unchecked(findings: Sequence[Finding]) -> Iterator[str]:
    primary = [each for each in findings if each.primary]
    yield from dict.fromkeys(each.skip_warning for each in primary if each.skip_warning)
    averages = [
        each.topic
        for each in primary
        if (each.verdict, each.null, each.cases_differ) == ("within margin", "direction", None)
    ]
    if averages:
        yield f"For {in_quotes(averages)}, only the average was tested. Opposite shifts in single cases could cancel."
