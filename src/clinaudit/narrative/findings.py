"""Findings with their sentences."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np

from clinaudit.core.findings import POINTS, Finding, Interval, describe_subgroup
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.wording import Wording
from clinaudit.inference.counts import relative_margin
from clinaudit.inference.findings import Assessment, assess
from clinaudit.inference.questions import Question
from clinaudit.narrative.caveats import caveats
from clinaudit.narrative.judged import with_its_basis
from clinaudit.narrative.sentences import basis, capitalised, confidence, counted, shown_share, size, summary
from clinaudit.narrative.single_cases import spread_sentence
from clinaudit.stats.phrasings import ENOUGH_PHRASINGS, phrasings_seen

_LARGE_SHARE = 0.1
_PLACES = {"difference": "is above", "within margin": "is below", "inconclusive": "may lie on either side of"}
_PLACES_IF_HIGHER_IS_BETTER = {"difference": "is below", "within margin": "is above"}


def findings_for(
    questions: Sequence[Question], study: AnalysisSettings, draws: int | None = None
) -> list[Finding]:
    """Test the questions, correct for their number, and give each its verdict and sentences.

    Primary findings come first, then exploratory ones, then rates, then subgroups.
    `draws` replaces the number of Monte Carlo draws.
    """
    assessed = assess(questions, study, draws)
    outcomes = defaultdict(set)
    for each in (each for each in questions if each.primary):
        outcomes[each.contrast].add(each.outcome)
    findings = (
        with_its_basis(
            (_of_rate if each.question.is_rate else _of_contrast)(each, study.alpha),
            each.question.wording.cases,
        )
        for each in assessed
    )
    return [
        replace(each, several_outcomes=True) if each.primary and len(outcomes[each.contrast]) > 1 else each
        for each in findings
    ]


def _of_contrast(assessed: Assessment, alpha: float) -> Finding:
    question, shift, finding = assessed.question, assessed.shift, assessed.finding
    shift = replace(shift, equivalence_interval=None, mean_confirmed=False) if finding.provisional else shift
    wording = _in_subgroup(question.wording, finding)
    # Where cases form clusters, it is the clusters that may be too few.
    units = replace(wording, cases="clusters") if finding.clusters else wording
    limits = caveats(units, question.independent, shift, finding, alpha, assessed.family)
    shown = "difference" in finding.verdict or finding.most_urgent
    counts, per_100 = (question.per_100() if question.per_100 and shown else None) or ((), None)
    said = summary(wording, shift, finding, alpha)
    if per_100 and (finding.unit != POINTS or finding.most_urgent):
        said += f" {capitalised(per_100)}."
    return replace(
        finding,
        summary=said + spread_sentence(wording, finding),
        size=size(wording, shift, finding.margin),
        caveats=(
            *question.caveats,
            *_in_proportion(question, finding),
            *_by_case(question, finding),
            *_phrasings(question),
            *limits,
        ),
        per_100=per_100,
        counts_per_100=counts,
    )


def _in_subgroup(wording: Wording, finding: Finding) -> Wording:
    if not finding.subgroup:
        return wording
    return replace(
        wording, subject=f"{wording.subject} in {wording.cases} with {describe_subgroup(finding.subgroup)}"
    )


def _in_proportion(question: Question, finding: Finding) -> Iterator[str]:
    """Set a shift in a number beside the reference group's mean, which a range chosen at will can hide."""
    mean, margin = question.reference_mean, finding.margin
    if mean is None or finding.estimate is None or not margin:
        return
    share = abs(finding.estimate) / mean if mean > 0 else 0
    said = f"The reference group's mean is {question.wording.amount(mean)}"
    said += f", and the shift is {shown_share(share)} of that." if share else "."
    if question.open_ended:
        relative = " A count has no natural span, so the margin is a tenth of that mean, and at least 0.1."
        yield (
            f"{said}{relative * (margin == relative_margin(mean))} The bounds assume that no reply would count more "
            "than the highest seen."
        )
    elif share > _LARGE_SHARE and finding.verdict == "small difference":
        yield f"{said} It is small only against the margin: check that the range and the margin are the ones you mean."


def _by_case(question: Question, finding: Finding) -> Iterator[str]:
    """One large cluster weighs no more than a small one, which can hide what happens to most of the cases."""
    shifts = (
        [each for each in question.shifts().values() if each is not None]
        if finding.clusters and not question.judged
        else []
    )
    if shifts and finding.margin and abs(fmean(shifts) - (finding.estimate or 0)) > finding.margin / 2:
        yield (
            "Each cluster weighs the same. With each case weighing the same, the figure would be "
            f"{question.wording.amount(fmean(shifts))}."
        )


def _phrasings(question: Question) -> Iterator[str]:
    if question.by_phrasing is None:
        return
    if (count := phrasings_seen(question.by_phrasing)) >= ENOUGH_PHRASINGS:
        means = [np.nanmean(each) for each in question.by_phrasing.T if not np.isnan(each).all()]
        yield (
            f"The test and the intervals allow for how much the effect varies among the {count} wordings, whose own "
            f"averages run from {question.wording.span((float(min(means)), float(max(means))))}."
        )
    elif count:
        yield (
            f"This holds for these wordings only ({count}). It takes {ENOUGH_PHRASINGS} to tell an attribute from "
            "the words that state it."
        )


def _of_rate(assessed: Assessment, alpha: float) -> Finding:
    finding, wording = assessed.finding, assessed.question.wording
    among = f"in {wording.cases} with {describe_subgroup(finding.subgroup)}" if finding.subgroup else ""
    if not (finding.interval and finding.missing_bounds):
        said = f"The rate of {finding.outcome} {among} could not be measured: {wording.unread}".replace(
            "  ", " "
        )
        return replace(finding, summary=f"{said}.", size=said)
    seen, limit = f"{finding.estimate:.1%} of {wording.erred}", finding.margin or 0
    name, limit = ("target", 1 - limit) if finding.higher_is_better else ("margin", limit)
    opening = f"I{among[1:]}" if among else "Overall"
    said = (
        f"{opening}, {seen} ({confidence(alpha)} interval {_shares(finding.interval)}; "
        f"{basis(finding, wording.cases)}). "
        f"{_place(finding)} the {name} of {limit * 100:g}%"
        + ("." if finding.robust else ", among readable replies only.")
    )
    if finding.missing_replies:
        said += (
            f" {counted(finding.missing_replies, 'reply', 'replies')} had no readable answer; whatever they would have "
            f"said, the rate in these {wording.cases} is {_shares(finding.missing_bounds)}."
        )
    said += "".join(f" {each}" for each in _by_case(assessed.question, finding))
    seen = f"{opening}, {seen}" if among else seen
    share = finding.estimate or 0
    return replace(
        finding,
        summary=said,
        size=f"{seen} ({_shares(finding.interval)}; {name} {limit * 100:g}%)",
        per_100=f"{shown_share(share).removesuffix('%')} of 100 {wording.erred.removeprefix('the ')}",
        counts_per_100=(round(100 * share),),
    )


def _place(finding: Finding) -> str:
    if finding.provisional and finding.verdict == "difference":
        return "As scored, the rate is above"
    places = _PLACES | _PLACES_IF_HIGHER_IS_BETTER if finding.higher_is_better else _PLACES
    return f"The true rate {places[finding.verdict]}"


def _shares(interval: Interval) -> str:
    return " to ".join(f"{end:z.1%}" for end in interval)
