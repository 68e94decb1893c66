"""From matched findings to verdicts, corrected for their number."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from clinaudit.audit.compare.answering import unanswered_shares
from clinaudit.audit.compare.matching import MatchedFinding
from clinaudit.audit.compare.runs import Run, of_all_cases
from clinaudit.audit.compare.sentences import measured, spread_grew
from clinaudit.audit.compare.single_cases import SingleCases, SpreadMove
from clinaudit.core.changes import Change, ChangeVerdict, MovedCase, SpreadChange
from clinaudit.core.findings import POINTS
from clinaudit.core.study import AnalysisSettings
from clinaudit.protocols.collected import NAME as COLLECTED
from clinaudit.stats.change import Movement, movement
from clinaudit.stats.multiplicity import holm
from clinaudit.stats.seeding import TIE, as_stored, draws_for
from clinaudit.stats.signflip import smallest_p

# Exact probabilities make the slightest change in the unanswered share significant.
_SMALLEST_LOSS = 0.01
# A model that misses more replies than this can lose most of a few cases by chance.
_MOSTLY_ANSWERED = 0.25
_FEWEST_LOST = 6
_ON_A_JUDGES_WORD = (
    "This is provisional, since a model gave these scores. Only people's labels of both runs, from `clinaudit review`, "
    "can show that it is better."
)


@dataclass(frozen=True, eq=False)
class Judged:
    """A change, with the evidence for it."""

    match: MatchedFinding
    moved: Movement | None
    change: Change


def judge_changes(
    old: Run, new: Run, matches: Sequence[MatchedFinding], draws: int | None = None
) -> list[Judged]:
    """Each pair of models has its findings, then one check that the new model still answers.

    The most urgent cases and the spread of single cases follow as a family apart, so as to cost those no power,
    and then the findings against a reference that have a family of their own.
    A fair rerun is worse in each family about half as often as alpha, since the tests are two-sided.
    """
    study, by_models = new.study, dict[tuple[str, str], list[MatchedFinding]]()
    apart = [each for each in matches if each.new.values.own_test and each.new.question.family]
    checked = [
        each
        for each in matches
        if not (each.new.average or each.new.question.most_urgent or any(each is one for one in apart))
    ]
    for match in checked:
        by_models.setdefault(match.models, []).append(match)
    # Where every labelled case is of the most urgent kind, their rate is the overall one over again.
    whole = {(m.models, m.new.asked, *m.cases) for m in checked}
    urgent = [
        each
        for each in matches
        if each.new.question.most_urgent
        and (each.models, of_all_cases(each.new.asked), *each.cases) not in whole
    ]
    urgent.sort(key=lambda each: not each.new.rate)
    first_draws = draws or draws_for(2 * (len(checked) + len(by_models)), study.alpha)
    tested: list[tuple[MatchedFinding, Movement | None]] = []
    for own in by_models.values():
        tested += [(match, _moved(match, study, first_draws)) for match in own]
        tested.append(_greatest_loss(unanswered_shares(old, new, own), study, first_draws))
    judged = _corrected(tested, [], study.alpha)[0]

    draws = draws or draws_for(2 * (len(urgent) + len(checked)), study.alpha)
    spreads = {
        place: grown
        for place, each in enumerate(judged)
        if each.moved and not each.match.new.rate
        if (
            grown := SingleCases.of(each.match, old, new).growth(
                each.match.generator(study.seed, "spread"), draws
            )
        )
    }
    tested = [(match, _moved(match, study, draws)) for match in urgent]
    further, adjusted = _corrected(tested, [each.p for each in spreads.values()], study.alpha)
    for (place, grown), p in zip(spreads.items(), adjusted, strict=True):
        judged[place] = _with_spread(judged[place], grown, p, study.alpha)
    tested = [
        (match, _moved(match, study, max(draws, draws_for(2 * len(apart), study.alpha)))) for match in apart
    ]
    return judged + further + _corrected(tested, [], study.alpha)[0]


def _corrected(
    tested: list[tuple[MatchedFinding, Movement | None]], others: list[float], alpha: float
) -> tuple[list[Judged], list[float]]:
    """Judge a family under Holm's correction. It also holds the `others`, whose adjusted p-values come second."""
    adjusted = holm([*(moved.p if moved else None for _, moved in tested), *others])
    worst = holm([*(moved.p_worst_case if moved else None for _, moved in tested), *others])
    judged = []
    for (match, moved), p, p_worst in zip(tested, adjusted, worst, strict=False):
        if moved is None:
            unjudged = "One of the runs could not judge this, and its report says why."
            few = "Too few cases can be compared in both runs."
            change = _not_compared(match, unjudged if match.new.values.own_test else few)
        else:
            change = _change(match, moved, p or 0, p_worst or 0, alpha, len(adjusted))
        judged.append(Judged(match, moved, change))
    return judged, [p or 0 for p in adjusted[len(tested) :]]


def _with_spread(judged: Judged, grown: SpreadMove, p: float, alpha: float) -> Judged:
    change, question = judged.change, judged.match.new.question
    if p <= alpha:
        said = spread_grew(question, grown, p)
        summary = f"{change.summary} {said}" if change.failed else f"{said} On average: {change.summary}"
        change = replace(change, verdict="worse", robust=change.robust or not change.failed, summary=summary)
    # The most that noise could be is far above what it is, so falling short of it shows nothing.
    elif grown.basis == "scale":
        return judged
    spread = SpreadChange(grown.old, grown.new, grown.basis, grown.p, p, p <= alpha)
    return replace(judged, change=replace(change, spread=spread))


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
        elif question.wording.unit in (POINTS, "levels"):
            where = "--gold" if study.protocol == COLLECTED else "cases.gold"
            advice = f"Gold labels in both runs (`{where}`) would let it be judged."
        else:
            advice = "Only gold labels could judge it, and they need an outcome of labels or yes-no."
        went = measured(match, moved, p, study.alpha)
        summary = f"{went} This fails nothing, since neither way is known to be worse. {advice}"
        changes.append(_with_figures(match.change("not judged", summary), match, moved, p))
    return changes


def _moved(match: MatchedFinding, study: AnalysisSettings, draws: int) -> Movement | None:
    old, new = match.old, match.new
    rng = as_stored(match.generator(study.seed), study.first_draws)
    moved = movement(
        old.values, new.values, rng, rate=new.rate or new.average, alpha=study.alpha, draws=draws
    )
    if moved and new.question.wording.higher_is_better:
        return replace(moved, worse=moved.change.estimate < 0)
    return moved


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
    # A subgroup may be so small that it loses most of its cases by chance.
    enough = not match.new.question.subgroup or lost >= _FEWEST_LOST
    if enough and 2 * lost > len(match.cases) and match.old.values.unanswered.mean() < _MOSTLY_ANSWERED:
        cases = f"{lost:,} of {len(match.cases):,} {match.new.question.wording.cases}"
        return match.change("worse", f"NEW has no readable answer to compare in {cases}, where OLD had.")
    return match.change("not compared", reason)


def _change(
    match: MatchedFinding, moved: Movement, p: float, p_worst: float, alpha: float, family: int
) -> Change:
    significant = p <= alpha
    robust = not significant or p_worst <= alpha
    verdict: ChangeVerdict = "no change shown" if not significant else "worse" if moved.worse else "better"
    sentences = [measured(match, moved, p, alpha)]
    if significant and not match.new.rate:
        centre = "real people's" if match.new.values.own_test else "zero"
        sentences.append(f"It is {'further from' if moved.worse else 'closer to'} {centre}.")
    if match.new.question.provisional:
        verdict = "not judged" if verdict == "better" else verdict
        sentences.append(_ON_A_JUDGES_WORD)
    if not robust:
        effect = "but it fails on the answers that were given" if moved.worse else "so it decides nothing"
        sentences.append(f"The missing replies could explain this, {effect}.")
    if not significant and moved.old * moved.new < 0 and moved.change.p <= alpha / family:
        sentences.append("The shift changed direction, but is not shown to have changed in size.")
    if not (significant or match.new.values.own_test) and smallest_p(moved.units) > alpha / family:
        return _not_compared(match, f"{sentences[0]} So few cases could never show a change.")
    return _with_figures(replace(match.change(verdict, " ".join(sentences)), robust=robust), match, moved, p)


def _with_figures(change: Change, match: MatchedFinding, moved: Movement, p: float) -> Change:
    return replace(
        change,
        cases=moved.cases,
        clusters=None if match.new.values.clusters is None else moved.units,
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
