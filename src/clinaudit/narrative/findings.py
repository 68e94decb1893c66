"""Findings with their sentences."""

from collections.abc import Sequence
from dataclasses import replace

from clinaudit.core.findings import Finding, Interval
from clinaudit.core.study import AnalysisSettings
from clinaudit.inference.findings import Assessment, assess
from clinaudit.inference.questions import Question
from clinaudit.narrative.caveats import caveats
from clinaudit.narrative.sentences import counted, size, summary

_PLACES = {"difference": "is above", "within margin": "is below", "inconclusive": "may lie on either side of"}


def findings_for(
    questions: Sequence[Question], study: AnalysisSettings, draws: int | None = None
) -> list[Finding]:
    """Test the questions, correct for their number, and give each its verdict and sentences.

    Primary findings come first, then exploratory ones, then rates. `draws` replaces the number of Monte Carlo draws.
    """
    assessed = assess(questions, study, draws)
    return [(_of_rate if each.question.is_rate else _of_contrast)(each, study.alpha) for each in assessed]


def _of_contrast(assessed: Assessment, alpha: float) -> Finding:
    question, shift, finding, wording = (
        assessed.question,
        assessed.shift,
        assessed.finding,
        assessed.question.wording,
    )
    limits = caveats(wording, question.evidence, shift, finding, alpha, assessed.family)
    return replace(
        finding,
        summary=summary(
            wording, shift, finding.verdict, finding.margin, finding.p_adjusted, finding.robust, alpha
        ),
        size=size(wording, shift, finding.margin),
        caveats=(*question.caveats, *limits),
    )


def _of_rate(assessed: Assessment, alpha: float) -> Finding:
    finding, wording = assessed.finding, assessed.question.wording
    if not (finding.interval and finding.missing_bounds):
        said = f"The rate of {finding.outcome} could not be measured: {wording.unread}"
        return replace(finding, summary=f"{said}.", size=said)
    seen, margin = f"{finding.estimate:.1%} of {wording.erred}", f"{(finding.margin or 0) * 100:g}%"
    said = (
        f"Overall, {seen} ({100 * (1 - alpha):g}% interval {_shares(finding.interval)}; "
        f"{counted(finding.cases, wording.cases.removesuffix('s'))}). "
        f"The true rate {_PLACES[finding.verdict]} the margin of {margin}"
        + ("." if finding.robust else ", among readable replies only.")
    )
    if finding.missing_replies:
        said += (
            f" {counted(finding.missing_replies, 'reply', 'replies')} had no readable answer; whatever they would have "
            f"said, the rate in these {wording.cases} is {_shares(finding.missing_bounds)}."
        )
    return replace(finding, summary=said, size=f"{seen} ({_shares(finding.interval)}; margin {margin})")


def _shares(interval: Interval) -> str:
    return " to ".join(f"{end:z.1%}" for end in interval)
