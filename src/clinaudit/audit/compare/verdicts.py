"""From matched findings to verdicts, with one correction over all of them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from clinaudit.audit.compare.answering import unanswered_shares
from clinaudit.audit.compare.matching import MatchedFinding
from clinaudit.audit.compare.runs import Run
from clinaudit.core.changes import Change, ChangeVerdict, MovedCase
from clinaudit.core.findings import POINTS
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import canonical
from clinaudit.narrative.sentences import shown_p
from clinaudit.protocols.collected.analyser import NAME as COLLECTED
from clinaudit.protocols.common.sections import confidence
from clinaudit.stats.change import Movement, movement
from clinaudit.stats.multiplicity import holm
from clinaudit.stats.seeding import TIE, draws_for, generator
from clinaudit.stats.signflip import smallest_p

# Exact probabilities make the slightest change in the unanswered share significant.
_SMALLEST_LOSS = 0.01
# A model that misses more replies than this can lose most of a few cases by chance.
_MOSTLY_ANSWERED = 0.25


def judge_changes(
    old: Run, new: Run, matches: Sequence[MatchedFinding], draws: int | None = None
) -> list[Change]:
    """Each pair of models has its findings, then one check that the new model still answers."""
    study, by_models = new.study, dict[tuple[str, str], list[MatchedFinding]]()
    checked = [each for each in matches if not each.new.average]
    for match in checked:
        by_models.setdefault(match.models, []).append(match)
    family = len(checked) + len(by_models)
    draws = draws or draws_for(2 * family, study.alpha)
    tested: list[tuple[MatchedFinding, Movement | None]] = []
    for own in by_models.values():
        tested += [(match, _moved(match, study, draws)) for match in own]
        tested.append(_greatest_loss(unanswered_shares(old, new, own), study, draws))
    adjusted = holm([moved.p if moved else None for _, moved in tested])
    worst = holm([moved.p_worst_case if moved else None for _, moved in tested])
    return [
        _not_compared(match, "Too few cases can be compared in both runs.")
        if moved is None
        else _change(match, moved, p or 0, p_worst or 0, study.alpha, family)
        for (match, moved), p, p_worst in zip(tested, adjusted, worst, strict=True)
    ]


def moved_averages(
    matches: Sequence[MatchedFinding], study: AnalysisSettings, draws: int | None = None
) -> list[Change]:
    """A model that changes its answer for everyone moves no contrast. These fail nothing, so are a family apart."""
    averages = [each for each in matches if each.new.average]
    draws = draws or draws_for(2 * len(averages), study.alpha)
    tested = [(each, moved) for each in averages if (moved := _moved(each, study, draws))]
    changes = []
    for (match, moved), p in zip(tested, holm([moved.p for _, moved in tested]), strict=True):
        question = match.new.question
        if p is None or p > study.alpha or abs(moved.change.estimate) <= (question.margin or 0):
            continue
        if any(each.new.rate for each in matches):
            advice = "The checks of under-triage and over-triage judge the notes that have a gold label."
        elif question.wording.unit in (POINTS, "levels") and study.protocol != COLLECTED:
            advice = "Gold labels in both runs (`cases.gold`) would let it be judged."
        else:
            advice = (
                "Only gold labels could judge it, and they need a `counterfactual` study of labels or yes-no."
            )
        measured = _measured(match, moved, p, study.alpha)
        summary = f"{measured} This fails nothing, since neither way is known to be worse. {advice}"
        changes.append(_with_figures(match.change("not judged", summary), match, moved, p))
    return changes


def _moved(match: MatchedFinding, study: AnalysisSettings, draws: int) -> Movement | None:
    old, new = match.old, match.new
    rng = generator(study.seed, "compare", *new.asked, canonical(new.question.setting))
    return movement(old.values, new.values, rng, rate=new.rate or new.average, alpha=study.alpha, draws=draws)


def _greatest_loss(
    shares: list[MatchedFinding], study: AnalysisSettings, draws: int
) -> tuple[MatchedFinding, Movement | None]:
    """Give the clearest loss of answers, with its p multiplied by the number of places looked in."""
    distinct: dict[bytes, MatchedFinding] = {}
    for each in shares:
        moves = each.new.values.observed - each.old.values.observed
        distinct.setdefault(np.sort(moves).round(6).tobytes(), each)
    tested = [(each, moved) for each in distinct.values() if (moved := _moved(each, study, draws))]
    if not tested:
        return shares[0], None
    losses = [each for each in tested if each[1].change.estimate >= _SMALLEST_LOSS]
    match, moved = min(losses, key=lambda each: each[1].p, default=tested[0])
    p = min(1.0, moved.p * len(tested)) if abs(moved.change.estimate) >= _SMALLEST_LOSS else 1.0
    return match, replace(moved, p=p, p_worst_case=p)


def _not_compared(match: MatchedFinding, reason: str) -> Change:
    # Falling silent must fail even where the cases are too few for a test.
    lost = np.count_nonzero(np.isnan(match.new.values.observed) & ~np.isnan(match.old.values.observed))
    if 2 * lost > len(match.cases) and match.old.values.unanswered.mean() < _MOSTLY_ANSWERED:
        cases = f"{lost:,} of {len(match.cases):,} {match.new.question.wording.cases}"
        return match.change("worse", f"NEW has no readable answer to compare in {cases}, where OLD had.")
    return match.change("not compared", reason)


def _change(
    match: MatchedFinding, moved: Movement, p: float, p_worst: float, alpha: float, family: int
) -> Change:
    significant = p <= alpha
    robust = not significant or p_worst <= alpha
    verdict: ChangeVerdict = "no change shown" if not significant else "worse" if moved.worse else "better"
    sentences = [_measured(match, moved, p, alpha)]
    if significant and not match.new.rate:
        sentences.append(f"It is {'further from' if moved.worse else 'closer to'} zero.")
    if not robust:
        effect = "but it fails on the answers that were given" if moved.worse else "so it decides nothing"
        sentences.append(f"The missing replies could explain this, {effect}.")
    if not significant and moved.old * moved.new < 0 and moved.change.p <= alpha / family:
        sentences.append("The shift changed direction, but is not shown to have changed in size.")
    if not significant and smallest_p(moved.cases) > alpha / family:
        return _not_compared(match, f"{sentences[0]} So few cases could never show a change.")
    return _with_figures(replace(match.change(verdict, " ".join(sentences)), robust=robust), match, moved, p)


def _with_figures(change: Change, match: MatchedFinding, moved: Movement, p: float) -> Change:
    return replace(
        change,
        cases=moved.cases,
        old=moved.old,
        new=moved.new,
        interval=moved.change.interval,
        p=moved.p,
        p_adjusted=p,
        moved=_moved_cases(match, rose=moved.change.estimate >= 0),
    )


def _moved_cases(match: MatchedFinding, *, rose: bool) -> list[MovedCase]:
    old, new = match.old.values.observed, match.new.values.observed
    moves = new - old
    # In a gap between groups, the second group's cases count against the first's.
    adds = np.array([first for _, first in match.new.values.groups]) if match.new.values.groups else True
    against = ((moves > 0) == adds) != rose
    places = sorted(np.flatnonzero(np.abs(moves) > 1000 * TIE), key=lambda at: (against[at], -abs(moves[at])))
    return [MovedCase(match.cases[at], float(old[at]), float(new[at])) for at in places]


def _measured(match: MatchedFinding, moved: Movement, p: float, alpha: float) -> str:
    wording = match.new.question.wording
    evidence = [f"{moved.cases} {wording.cases}", f"adjusted p {shown_p(p)}"]
    if ends := moved.change.interval:
        low, high = wording.amount(ends[0], signed=True, unit=False), wording.amount(ends[1], signed=True)
        evidence.insert(0, f"{confidence(alpha)} interval of the change {low} to {high}")
    if match.new.average:
        old, new = (
            f"{each:.1%}" if wording.unit == POINTS else f"{round(each, 3):z,g}"
            for each in (moved.old, moved.new)
        )
        went = f"On average over the unedited notes, {wording.subject} went from {old} to {new}"
        if margin := match.new.question.margin:
            went += f", by more than the margin of {wording.margin(margin)}"
    elif match.new.rate:
        subject = wording.subject[0].upper() + wording.subject[1:]
        went = f"{subject} went from {moved.old:.1%} to {moved.new:.1%}"
    else:
        old, new = wording.amount(moved.old, signed=True, unit=False), wording.amount(moved.new, signed=True)
        went = f"Where + means that {wording.subject} is higher {wording.than}, the shift went from {old} to {new}"
    return f"{went} ({'; '.join(evidence)})."
