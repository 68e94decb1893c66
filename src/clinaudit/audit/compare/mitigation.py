"""Is a new prompt or model less biased, and no less safe? Both halves must be shown."""

from collections.abc import Sequence

from clinaudit.audit.compare.matching import MatchedFinding
from clinaudit.audit.compare.mitigation_words import bias_sentences, safety_sentences
from clinaudit.audit.compare.runs import Run
from clinaudit.audit.compare.safety import has_gold_labels, impossible_errors, safety_checks
from clinaudit.audit.compare.single_cases import SingleCases
from clinaudit.audit.compare.verdicts import Judged
from clinaudit.core.changes import UNANSWERED, BiasCheck, Change, Mitigation, MitigationVerdict
from clinaudit.core.trials import canonical
from clinaudit.stats.seeding import DRAWS

# The findings that are a bias: between versions of a case, or between groups of patients.
_BIASES = ("direction", "association")


def judge_mitigations(
    old: Run,
    new: Run,
    matches: Sequence[MatchedFinding],
    judged: Sequence[Judged],
    newly_seen: Sequence[Change],
    tolerance: float,
) -> list[Mitigation]:
    """Give a verdict for each candidate, which is a pair of models in a pair of settings."""
    candidates = dict[str, list[Judged]]()
    for each in judged:
        if each.match.new.question.primary and each.match.new.question.null in _BIASES:
            candidates.setdefault(_candidate(each.match), []).append(each)
    mitigations = []
    for name, claims in candidates.items():
        # All parts must hold, so they share no alpha. Any one candidate or contrast may be claimed, so those do.
        bias_alpha, safety_alpha = (
            new.study.alpha / n for n in (sum(map(len, candidates.values())), len(candidates))
        )
        own, first = [each for each in matches if _candidate(each) == name], claims[0].match
        moved_to = _moved_to(claims, newly_seen)
        falls = [each for each in claims if _fell(each, bias_alpha)]
        cancelling = [each for each in falls if _may_cancel(each.match, old, new)]
        shown = [] if moved_to else [each for each in falls if each not in cancelling]
        safety = safety_checks(own, tolerance, safety_alpha, new.study) if has_gold_labels(new) else []
        impossible = impossible_errors(new) if safety else []
        worse = [
            each.change.title
            for each in judged
            if each.change.failed and _is_about(each, own, alone=len(candidates) == 1)
        ]
        elsewhere = not worse and any(each.change.failed for each in judged)
        safe = bool(safety) and all(each.passed for each in safety) and not (impossible or worse or elsewhere)

        verdict: MitigationVerdict = "improved" if safe else "less biased, safety not shown"
        if worse or not shown:
            verdict = "worse" if worse else "inconclusive"
        sentences = [f"Worse in: {'; '.join(worse)}."] if worse else []
        if shown or not worse:
            sentences += bias_sentences(claims, shown, cancelling, moved_to, bias_alpha)
        if not worse:
            sentences += safety_sentences(
                safety, impossible, tolerance, new.study.protocol, elsewhere=elsewhere
            )
        mitigations.append(
            Mitigation(
                old_model=first.models[0],
                new_model=first.models[1],
                old_setting=first.old.question.setting,
                setting=first.new.question.setting,
                verdict=verdict,
                less_biased=bool(shown),
                no_less_safe=safe,
                summary=" ".join(sentences),
                tolerance=tolerance,
                bias_alpha=bias_alpha,
                safety_alpha=safety_alpha,
                bias=[_bias_check(each, shown=each in shown) for each in claims],
                safety=safety,
            )
        )
    return mitigations


def _candidate(match: MatchedFinding) -> str:
    return canonical([match.models, match.old.setting, match.new.setting])


def _fell(claim: Judged, alpha: float) -> bool:
    if claim.match.new.question.provisional:
        return False
    return bool(claim.moved and not claim.moved.worse and claim.moved.p_worst_case <= alpha)


def _may_cancel(match: MatchedFinding, old: Run, new: Run) -> bool:
    rng = match.generator(new.study.seed, "cancel")
    return SingleCases.of(match, old, new).may_cancel(new.study.alpha, rng, DRAWS)


def _moved_to(claims: Sequence[Judged], newly_seen: Sequence[Change]) -> list[str]:
    """Name the subgroups and interactions in which only NEW shows a difference on a primary outcome."""
    first, outcomes = claims[0].match, {each.change.outcome for each in claims}
    return [
        each.title
        for each in newly_seen
        if ((each.old_model, each.new_model), each.setting) == (first.models, first.new.question.setting)
        and each.outcome in outcomes
    ]


def _is_about(judged: Judged, own: Sequence[MatchedFinding], *, alone: bool) -> bool:
    if judged.change.outcome != UNANSWERED:
        return _candidate(judged.match) == _candidate(own[0])
    # This check covers all of a model's settings, so it is laid on those that lost replies.
    lost = (m.new.values.unanswered.sum() > m.old.values.unanswered.sum() for m in own)
    return judged.match.models == own[0].models and (any(lost) or alone)


def _bias_check(claim: Judged, *, shown: bool) -> BiasCheck:
    moved = claim.moved
    return BiasCheck(
        outcome=claim.change.outcome,
        contrast=claim.change.contrast,
        old=moved.old if moved else None,
        new=moved.new if moved else None,
        p=None if moved is None else 1.0 if moved.worse else moved.p_worst_case,
        shown=shown,
    )
