"""For each paired question, the best evidence that its design gives on whether single cases differ."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from clinaudit.core.findings import SpreadBasis
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import canonical
from clinaudit.inference.questions import Question
from clinaudit.stats.phrasings import ENOUGH_PHRASINGS, phrasings_seen
from clinaudit.stats.seeding import Floats
from clinaudit.stats.shift import Differences
from clinaudit.stats.spread import (
    Spread,
    centred_within,
    excess_spread,
    recurring_spread,
    recurring_squares,
    squared_shifts,
)


@dataclass(frozen=True)
class CaseSpread:
    spread: Spread
    basis: SpreadBasis


def spreads_of(questions: Sequence[Question], study: AnalysisSettings, draws: int) -> list[CaseSpread | None]:
    """Give None where single cases cannot be checked."""
    phrasings, names = defaultdict(list), list(map(_without_phrasing, questions))
    for name, each in zip(names, questions, strict=True):
        phrasings[name].append(each)
    return [_spread(each, phrasings[name], study, draws) for name, each in zip(names, questions, strict=True)]


def case_squares(
    question: Question, others: Sequence[Question], cases: Sequence[str]
) -> dict[SpreadBasis, Floats]:
    """Give what each of these cases adds to the squared spread, on each basis that there is, the best first."""
    evidence = question.evidence
    if not (isinstance(evidence, Differences) and evidence.replies.pair and question.cases):
        return {}
    places, name = {case: place for place, case in enumerate(question.cases)}, _without_phrasing(question)
    rows = [places[case] for case in cases]
    phrasings = [e for e in others if e.contrast == question.contrast and _without_phrasing(e) == name]
    squares = squared_shifts(_net_of_wording(question, evidence.observed[:, None])[rows])
    found = [(basis, recurring_squares(table[rows])) for basis, table in _tables(question, phrasings)]
    found += [(basis, squares - floors[rows]) for basis, floors in _floors(question, evidence)]
    best: dict[SpreadBasis, Floats] = {}
    for basis, values in found:
        if 2 * np.isfinite(values).sum() >= np.isfinite(squares).sum() > 0:
            best.setdefault(basis, values)
    return best


def _without_phrasing(question: Question) -> str:
    setting = {key: value for key, value in question.setting.items() if key != "phrasing"}
    return canonical([question.model, question.outcome, question.contrast, question.subgroup, setting])


def _spread(
    question: Question, phrasings: Sequence[Question], study: AnalysisSettings, draws: int
) -> CaseSpread | None:
    evidence = question.evidence
    if not (isinstance(evidence, Differences) and evidence.replies.pair and question.cases):
        return None
    clusters, readable = question.units[1], int((~np.isnan(evidence.observed)).sum())

    def enough(spread: Spread | None) -> bool:
        return spread is not None and 2 * spread.cases >= readable

    def beyond_margin(spread: Spread) -> bool:
        return bool(question.margin and spread.interval[0] > question.margin)

    shifts = _net_of_wording(question, evidence.observed[:, None])[:, 0]
    for basis, table in _tables(question, phrasings):
        rng = question.generator(study.seed, "spread")
        spread = recurring_spread(table, clusters, rng, alpha=study.alpha, draws=draws)
        if not (spread and enough(spread)):
            continue
        if basis == "other factors" and question.controls is not None and not beyond_margin(spread):
            # A shift that is confined to one level of another factor never recurs. Only the controls can show it.
            excess = excess_spread(shifts, squared_shifts(question.controls), clusters, study.alpha)
            if excess and enough(excess) and beyond_margin(excess):
                return CaseSpread(excess, "controls")
        return CaseSpread(spread, basis)
    for basis, floors in _floors(question, evidence):
        spread = excess_spread(shifts, floors, clusters, study.alpha)
        if spread and enough(spread):
            return CaseSpread(spread, basis)
    return None


def _tables(question: Question, phrasings: Sequence[Question]) -> list[tuple[SpreadBasis, Floats]]:
    tables: list[tuple[SpreadBasis, Floats | None]] = [("phrasings", question.by_phrasing)]
    if len(phrasings) > 1:
        columns = [list(map(each.shifts().get, question.cases)) for each in phrasings]
        tables.append(("phrasings", np.array(columns, dtype=float).T))
    if question.by_cell is not None:
        tables.append(("other factors", _net_of_wording(question, question.by_cell)))
    return [(basis, table) for basis, table in tables if table is not None]


def _net_of_wording(question: Question, table: Floats) -> Floats:
    """Take off what each dealt wording does to all its cases. The finding's bounds already allow for that."""
    dealt = question.by_phrasing
    if (
        dealt is None
        or phrasings_seen(dealt) < ENOUGH_PHRASINGS
        or (np.isfinite(dealt).sum(axis=1) > 1).any()
    ):
        return table
    return centred_within(table, np.isfinite(dealt).argmax(axis=1))


def _floors(question: Question, evidence: Differences) -> Iterator[tuple[SpreadBasis, Floats]]:
    """Give what each case's squared shift would be with no true shift, the most telling measure first."""
    arms, scale = evidence.replies.arms, evidence.replies.scale
    if len(arms[0].sizes) != len(evidence.observed):
        return
    if question.controls is not None:
        yield "controls", squared_shifts(question.controls)
    noise = [arm.variances_of_means() for arm in arms]
    yield "resampling", noise[0] + noise[1]
    if scale:
        # One reply says nothing of its own noise, but cannot vary more than a coin toss between the scale's ends.
        most = (scale[1] - scale[0]) ** 2 / 4
        yield "scale", np.nan_to_num(noise[0], nan=most) + np.nan_to_num(noise[1], nan=most)
