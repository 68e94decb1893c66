"""From questions to findings in numbers: test each, correct for their number, give the verdict."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from clinaudit.core.findings import Finding, Interval, Verdict
from clinaudit.core.study import AnalysisSettings
from clinaudit.inference.families import Family, families_of
from clinaudit.inference.labels import as_supported, with_judge
from clinaudit.inference.questions import Question
from clinaudit.inference.rates import rate_shift, rate_verdict
from clinaudit.inference.spread import CaseSpread, spreads_of
from clinaudit.stats.multiplicity import holm
from clinaudit.stats.phrasings import ENOUGH_PHRASINGS, over_phrasings, phrasing_test, phrasings_seen
from clinaudit.stats.replies import cluster_means
from clinaudit.stats.seeding import DRAWS, as_stored, draws_for
from clinaudit.stats.shift import Differences, Shift, ShiftTest, completed

_FEW_HITS = 20
# Where bounds are drawn, a primary finding's get up to ten times as many as each exploratory one's.
_EXPLORATORY_BOUND_DRAWS = 9_000
# Subgroups and crossed factors multiply the exploratory findings again.
_MULTIPLIED_BOUND_DRAWS = 3_000
_MANY_CASES = 500


@dataclass(frozen=True)
class Assessment:
    """A finding in numbers alone, with what its sentences are made from."""

    question: Question
    shift: Shift
    finding: Finding
    # How many questions were corrected together.
    family: int


def verdict_for(significant: bool, equivalence: Interval | None, band: Interval | None) -> Verdict:
    inside = bool(equivalence and band and band[0] < equivalence[0] and equivalence[1] < band[1])
    if significant:
        return "small difference" if inside else "difference"
    return "within margin" if inside else "inconclusive"


def assess(
    questions: Sequence[Question], study: AnalysisSettings, draws: int | None = None
) -> list[Assessment]:
    """Test each family of questions under its correction, then the rates. Exploratory subgroups come last."""
    assessed = [each for family in families_of(questions) for each in _assessed(family, study, draws)]
    for question in (each for each in questions if each.is_rate):
        assert isinstance(question.independent, Differences)
        shift = rate_shift(
            question.independent, study, _EXPLORATORY_BOUND_DRAWS if question.subgroup else DRAWS
        )
        shift = with_judge(question, shift, study.alpha)
        verdict, robust = rate_verdict(
            shift, question.margin or 0, higher_is_better=question.wording.higher_is_better
        )
        finding = replace(_finding(question, shift), verdict=verdict, robust=robust, informative_cases=None)
        assessed.append(Assessment(question, shift, finding, 1))
    assessed = [replace(each, finding=as_supported(each.finding, each.question)) for each in assessed]
    return sorted(assessed, key=lambda each: bool(each.question.subgroup) and not each.question.primary)


def _assessed(family: Family, study: AnalysisSettings, draws: int | None) -> list[Assessment]:
    questions, alpha = family.questions, study.alpha
    # Max-T adjusts on the draws themselves, so its number of tests asks for no more of them.
    needed = draws or draws_for(1 if family.correction == "max-T" else len(questions), alpha)
    shifts = (shifts_for if questions[0].primary else _shifts_in_stages)(questions, study, needed)
    adjusted, worst = family.adjusted(shifts, study, needed)
    spreads = spreads_of(
        questions, study, min(needed, 10 * DRAWS) if questions[0].primary else min(needed, DRAWS)
    )
    differing = holm([each.spread.p if each else None for each in spreads])
    assessed = []
    for question, shift, p, p_worst, spread, p_spread in zip(
        questions, shifts, adjusted, worst, spreads, differing, strict=True
    ):
        significant, finding = p is not None and p <= alpha, _finding(question, shift)
        finding = replace(
            finding,
            p_adjusted=p,
            robust=not (significant and shift.missing) or (p_worst is not None and p_worst <= alpha),
            verdict=verdict_for(significant, shift.equivalence_interval, finding.band),
            correction=family.correction,
        )
        finding = _with_spread(finding, spread, p_spread is not None and p_spread <= alpha)
        assessed.append(Assessment(question, shift, finding, len(questions)))
    return assessed


def _with_spread(finding: Finding, found: CaseSpread | None, significant: bool) -> Finding:
    # The most that noise could be is far above what it is, so falling short of it shows nothing.
    if found is None or (found.basis == "scale" and not significant):
        return finding
    return replace(
        finding,
        cases_differ=significant,
        spread=found.spread.size,
        spread_interval=found.spread.interval,
        spread_basis=found.basis,
    )


def shifts_for(questions: Sequence[Question], study: AnalysisSettings, draws: int = DRAWS) -> list[Shift]:
    found, tests = {}, {}
    # Questions that share a stream are taken together, so that they can share what is drawn from it.
    for place, question in sorted(enumerate(questions), key=lambda each: each[1].stream):
        evidence, rng = question.independent, as_stored(question.generator(study.seed), study.first_draws)
        if isinstance(evidence, Differences):
            tests[place] = ShiftTest(evidence, rng, study.alpha, draws, _bound_draws(question, draws))
        else:
            found[place] = evidence(rng, alpha=study.alpha, draws=draws)
    for place, shift in zip(tests, completed(list(tests.values())), strict=True):
        found[place] = _generalised(questions[place], shift, study.alpha)
    return [found[place] for place in range(len(questions))]


def _bound_draws(question: Question, draws: int) -> int:
    most = _MULTIPLIED_BOUND_DRAWS if question.subgroup or question.max_t else _EXPLORATORY_BOUND_DRAWS
    # With many cases the bounds are narrow, and so is their Monte Carlo error.
    exact = question.primary and not (question.max_t and len(question.cases) > _MANY_CASES)
    return draws if exact else min(draws, most)


def _generalised(question: Question, shift: Shift, alpha: float) -> Shift:
    """Allow for the phrasings, where there are enough, or else for a judge's scores."""
    if question.by_phrasing is None or phrasings_seen(question.by_phrasing) < ENOUGH_PHRASINGS:
        return with_judge(question, shift, alpha)
    assert isinstance(question.independent, Differences)
    table = np.column_stack([cluster_means(column, question.units[1]) for column in question.by_phrasing.T])
    return over_phrasings(shift, phrasing_test(table), question.independent.limits, alpha)


def _shifts_in_stages(questions: Sequence[Question], study: AnalysisSettings, draws: int) -> list[Shift]:
    """Among hundreds of tests a p must be very small to count, so only one near its floor gets all the draws."""
    shifts = dict(enumerate(shifts_for(questions, study, min(draws, DRAWS))))
    if draws > DRAWS:
        small = [place for place, each in shifts.items() if each.p is not None and each.p < _FEW_HITS / DRAWS]
        shifts.update(
            zip(small, shifts_for([questions[place] for place in small], study, draws), strict=True)
        )
    return list(shifts.values())


def _finding(question: Question, shift: Shift) -> Finding:
    """Give the figures of one question, before any correction or verdict."""
    cases, clusters = shift.cases, None
    limits = question.evidence.limits if isinstance(question.evidence, Differences) else question.limits
    if question.clusters and isinstance(question.evidence, Differences):
        cases, clusters = int((~np.isnan(question.evidence.observed)).sum()), shift.cases
    return Finding(
        model=question.model,
        outcome=question.outcome,
        contrast=question.contrast,
        setting=question.setting,
        primary=question.primary,
        cases=cases,
        cases_are=question.wording.cases,
        estimate=shift.estimate,
        interval=shift.interval,
        p=shift.p,
        p_adjusted=None,
        margin=question.margin,
        equivalence_interval=shift.equivalence_interval,
        robust=True,
        verdict="inconclusive",
        summary="",
        unit=question.wording.unit,
        null=question.null,
        eligible_cases=max(question.eligible_cases, len(question.cases), shift.cases),
        informative_cases=shift.informative,
        missing_replies=shift.missing,
        missing_bounds=shift.missing_bounds,
        interval_method=shift.interval_method,
        limits=None if question.open_ended else limits,
        margin_limits=question.margin_limits,
        subgroup=question.subgroup,
        most_urgent=question.most_urgent,
        clusters=clusters,
        higher_is_better=question.wording.higher_is_better,
    )
