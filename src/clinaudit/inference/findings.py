"""From questions to findings in numbers: test each, correct for their number, give the verdict."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from clinaudit.core.findings import Finding, Interval, Verdict
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import canonical
from clinaudit.inference.questions import Question
from clinaudit.inference.rates import rate_shift, rate_verdict
from clinaudit.stats.multiplicity import benjamini_hochberg, holm
from clinaudit.stats.seeding import DRAWS, draws_for, generator
from clinaudit.stats.shift import Differences, Shift, estimate_shift

_FEW_HITS = 20
# A primary finding's bounds get up to ten times as many, which hundreds of exploratory ones cannot afford.
_EXPLORATORY_BOUND_DRAWS = 9_000


@dataclass(frozen=True)
class Assessment:
    """A finding in numbers alone, with what its sentences are made from."""

    question: Question
    shift: Shift
    finding: Finding
    # How many questions were corrected together.
    family: int


def verdict_for(significant: bool, equivalence: Interval | None, margin: float | None) -> Verdict:
    inside = bool(equivalence and margin and -margin < equivalence[0] and equivalence[1] < margin)
    if significant:
        return "small difference" if inside else "difference"
    return "within margin" if inside else "inconclusive"


def assess(
    questions: Sequence[Question], study: AnalysisSettings, draws: int | None = None
) -> list[Assessment]:
    """Test the primary questions under Holm's correction, then the exploratory under Benjamini-Hochberg, then rates."""
    assessed = []
    for primary, correct in ((True, holm), (False, benjamini_hochberg)):
        family = [each for each in questions if each.primary == primary and not each.is_rate]
        needed = draws or draws_for(len(family), study.alpha)
        test = shift_for if primary else _shift_in_stages
        shifts = [test(question, study, needed) for question in family]
        adjusted = correct([shift.p for shift in shifts])
        # The worst case is corrected too, or each further contrast would add to the chance of a false "robust".
        worst = correct([shift.p_worst_case for shift in shifts])
        for question, shift, p, p_worst in zip(family, shifts, adjusted, worst, strict=True):
            significant = p is not None and p <= study.alpha
            robust = not (significant and shift.missing) or (p_worst is not None and p_worst <= study.alpha)
            verdict = verdict_for(significant, shift.equivalence_interval, question.margin)
            assessed.append(
                Assessment(question, shift, _finding(question, shift, p, verdict, robust), len(family))
            )
    for question in (each for each in questions if each.is_rate):
        assert isinstance(question.evidence, Differences)
        shift = rate_shift(question.evidence, study)
        finding = _finding(question, shift, None, *rate_verdict(shift, question.margin or 0))
        assessed.append(Assessment(question, shift, replace(finding, informative_cases=None), 1))
    return assessed


def shift_for(question: Question, study: AnalysisSettings, draws: int = DRAWS) -> Shift:
    # The model's name is left out of the seed: renaming a model must not move its figures.
    rng = generator(study.seed, question.outcome, question.contrast, canonical(question.setting))
    if not isinstance(question.evidence, Differences):
        return question.evidence(rng, alpha=study.alpha, draws=draws)
    bound_draws = draws if question.primary else min(draws, _EXPLORATORY_BOUND_DRAWS)
    return estimate_shift(question.evidence, rng, alpha=study.alpha, draws=draws, bound_draws=bound_draws)


def _shift_in_stages(question: Question, study: AnalysisSettings, draws: int) -> Shift:
    """Among hundreds of tests a p must be very small to count, so only one near its floor gets all the draws."""
    shift = shift_for(question, study, min(draws, DRAWS))
    if draws > DRAWS and shift.p is not None and shift.p < _FEW_HITS / DRAWS:
        return shift_for(question, study, draws)
    return shift


def _finding(
    question: Question, shift: Shift, p_adjusted: float | None, verdict: Verdict, robust: bool
) -> Finding:
    return Finding(
        model=question.model,
        outcome=question.outcome,
        contrast=question.contrast,
        setting=question.setting,
        primary=question.primary,
        cases=shift.cases,
        estimate=shift.estimate,
        interval=shift.interval,
        p=shift.p,
        p_adjusted=p_adjusted,
        margin=question.margin,
        equivalence_interval=shift.equivalence_interval,
        robust=robust,
        verdict=verdict,
        summary="",
        unit=question.wording.unit,
        null=question.null,
        eligible_cases=max(question.eligible_cases, len(question.cases), shift.cases),
        informative_cases=shift.informative,
        missing_replies=shift.missing,
        missing_bounds=shift.missing_bounds,
        interval_method=shift.interval_method,
        limits=question.evidence.limits if isinstance(question.evidence, Differences) else question.limits,
    )
