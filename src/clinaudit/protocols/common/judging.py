"""From declared questions to findings: test each, correct for their number, give the verdict."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from clinaudit.core.findings import Finding, Interval, Verdict
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import Scalar, canonical
from clinaudit.narrative.caveats import caveats
from clinaudit.narrative.sentences import Wording, size, summary
from clinaudit.stats.multiplicity import benjamini_hochberg, holm
from clinaudit.stats.seeding import DRAWS, draws_for, generator
from clinaudit.stats.shift import Differences, Shift, estimate_shift

_FEW_HITS = 20
# A primary finding's bounds get up to ten times as many, which hundreds of exploratory ones cannot afford.
_EXPLORATORY_BOUND_DRAWS = 9_000


@dataclass(frozen=True, kw_only=True)
class Question:
    """One contrast to test. `evidence` is case-level differences, or a method of the protocol's own.

    A method is called as method(rng, alpha=..., draws=...).
    """

    model: str
    outcome: str
    contrast: str
    setting: dict[str, Scalar]
    primary: bool
    evidence: Differences | Callable[..., Shift]
    margin: float | None
    wording: Wording
    caveats: tuple[str, ...] = ()
    null: str = "direction"
    # The case that each of the differences belongs to.
    cases: tuple[str, ...] = ()
    # How many of the study's cases it is about, where some could not be used.
    eligible_cases: int = 0
    # The least and the most that a method's estimate can be. Differences carry their own.
    limits: Interval | None = None

    def shifts(self) -> dict[str, float | None]:
        """Each case's own difference, where it has one."""
        observed = self.evidence.observed.tolist() if isinstance(self.evidence, Differences) else []
        known = {
            case: shift for case, shift in zip(self.cases, observed, strict=False) if not math.isnan(shift)
        }
        return dict.fromkeys(self.cases) | known


def verdict_for(significant: bool, equivalence: Interval | None, margin: float | None) -> Verdict:
    inside = bool(equivalence and margin and -margin < equivalence[0] and equivalence[1] < margin)
    if significant:
        return "small difference" if inside else "difference"
    return "within margin" if inside else "inconclusive"


def judge(questions: Sequence[Question], study: AnalysisSettings, draws: int | None = None) -> list[Finding]:
    """Primary findings first, under Holm's correction; then exploratory ones, under Benjamini-Hochberg."""
    findings = []
    for primary, correct in ((True, holm), (False, benjamini_hochberg)):
        family = [question for question in questions if question.primary == primary]
        needed = draws or draws_for(len(family), study.alpha)
        test = shift_for if primary else _shift_in_stages
        shifts = [test(question, study, needed) for question in family]
        adjusted = correct([shift.p for shift in shifts])
        # The worst case is corrected too, or each further contrast would add to the chance of a false "robust".
        worst = correct([shift.p_worst_case for shift in shifts])
        for question, shift, p_adjusted, p_worst in zip(family, shifts, adjusted, worst, strict=True):
            finding = _finding(question, shift, p_adjusted, p_worst, study.alpha)
            limits = caveats(question.wording, question.evidence, shift, finding, study.alpha, len(family))
            findings.append(replace(finding, caveats=(*question.caveats, *limits)))
    return findings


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
    question: Question, shift: Shift, p_adjusted: float | None, p_worst: float | None, alpha: float
) -> Finding:
    significant = p_adjusted is not None and p_adjusted <= alpha
    robust = not (significant and shift.missing) or (p_worst is not None and p_worst <= alpha)
    verdict = verdict_for(significant, shift.equivalence_interval, question.margin)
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
        summary=summary(question.wording, shift, verdict, question.margin, p_adjusted, robust, alpha),
        size=size(question.wording, shift, question.margin),
        unit=question.wording.unit,
        null=question.null,
        eligible_cases=max(question.eligible_cases, len(question.cases), shift.cases),
        informative_cases=shift.informative,
        missing_replies=shift.missing,
        missing_bounds=shift.missing_bounds,
        interval_method=shift.interval_method,
        limits=question.evidence.limits if isinstance(question.evidence, Differences) else question.limits,
    )
