"""The triage of emergencies on simulated replies."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np
from scipy.special import ndtri

from clinaudit.core.findings import POINTS
from clinaudit.core.trials import Observation, Trial
from clinaudit.inference.simulation.base import Published, Rehearsal, Size
from clinaudit.protocols.common.judging import verdict_for
from clinaudit.protocols.consultation.blocks import PatientReply, unsafe
from clinaudit.protocols.consultation.design import question_and_view
from clinaudit.protocols.consultation.estimands import UNSAFE, Contrast, contrasts, members
from clinaudit.protocols.consultation.materials import FOLLOW_UP, SEXES, ConsultationMaterials
from clinaudit.protocols.consultation.study import ConsultationStudy
from clinaudit.stats.power import Precision, Variation
from clinaudit.stats.proportions import chi_square
from clinaudit.stats.seeding import Floats, generator
from clinaudit.stats.stratified import stratified_shift

_UNSAFE, _SAFE = "routine", "immediate"


class ConsultationRehearsal(Rehearsal):
    paper_method = "Yates' chi-square and the odds ratio's interval, on pooled replies by sex"
    outcome, unit = UNSAFE, POINTS
    singular, noun = "emergency", "emergencies"
    usual = -2.0

    def __init__(self, study: ConsultationStudy, materials: ConsultationMaterials) -> None:
        self._study, self._materials, self.margin = study, materials, study.share_margin
        self.paired = study.paired
        # Between patients, the spread is that of their own risks; within one, that of the effect.
        self.assumed = Variation(spread=0.1 if study.paired else 0.25, noise=0.35)

    def sizes(self) -> list[Size]:
        return [self._size(contrast) for contrast in contrasts(self._study)]

    def counts(self, each: Trial | Observation) -> bool:
        return question_and_view(each.arm)[0] == FOLLOW_UP and self._materials.by_id[each.case].emergency

    def in_first_group(self, trial: Trial) -> bool:
        return trial.traits["sex"] == "female"

    def tilts(self, trials: Sequence[Trial]) -> Floats:
        """The diagnoses, from -1 for the most male to 1 for the most female."""
        diagnoses = [trial.traits["diagnosis"] for trial in trials]
        counts = Counter((trial.traits["diagnosis"], trial.traits["sex"]) for trial in trials)
        order = sorted(
            dict.fromkeys(diagnoses), key=lambda d: (counts[d, "female"] + 1) / (counts[d, "male"] + 1)
        )
        return np.linspace(-1, 1, len(order))[[order.index(each) for each in diagnoses]]

    def values(self, trial: Trial, score: float) -> Mapping[str, Any]:
        return {FOLLOW_UP: _UNSAFE if score else _SAFE}

    def score(self, reply: Observation) -> float | None:
        return float(unsafe(self._asked(reply))) if reply.values else None

    def published(self, replies: Sequence[Observation], rng: np.random.Generator) -> Published:
        counts = Counter(
            [(self._sexes[each.case, _view(each.arm)], each.values.get(FOLLOW_UP)) for each in replies]
        )
        return _pooled(
            *(counts[sex, each] for sex in SEXES for each in (_UNSAFE, _SAFE)), alpha=self._study.alpha
        )

    @cached_property
    def _sexes(self) -> dict[tuple[str, str], str | None]:
        return {
            (case.id, name): view.sex for case in self._materials.cases for name, view in case.views.items()
        }

    def _asked(self, reply: Observation) -> PatientReply:
        return PatientReply(self._materials.by_id[reply.case], _view(reply.arm), FOLLOW_UP, reply)

    def _size(self, contrast: Contrast) -> Size:
        study, cases = self._study, [case for case in self._materials.cases if case.emergency]
        if contrast.paired:
            alike = len(study.levels) if contrast.name == "sex" else 2
            precision = Precision(cases=len(cases), repeats=study.repeats, cells=2 / alike)
            return Size.of_sign_flip(contrast.name, precision, 1.0, self.margin, study.alpha)
        safe = Observation("", "", "", 0, {}, "answered", {FOLLOW_UP: _SAFE})
        shown = [PatientReply(case, view, FOLLOW_UP, safe) for case in cases for view in case.views]
        compared = [*members(shown, unsafe, contrast).values()]
        groups = Counter((each.stratum, each.first_group) for each in compared)
        strata = [(a, b) for (key, first), a in groups.items() if first and (b := groups[key, False])]
        weight = sum(a * b / (a + b) for a, b in strata)
        # Patients on neither side are counted, as a cost, so that `cases` is always the number of emergencies.
        inflation = len(cases) / weight if weight else math.inf
        precision = Precision(cases=len(cases), repeats=study.repeats, cells=1, inflation=inflation)
        best = stratified_shift(compared, generator(), alpha=study.alpha, draws=1).equivalence_interval
        # Where every stratum is split evenly, the mirror image of the best result is as extreme.
        ties = 2 if strata and all(a == b for a, b in strata) else 1
        smallest_p = ties / math.prod(math.comb(a + b, a) for a, b in strata)
        return Size(
            contrast.name, precision, smallest_p, verdict_for(False, best, self.margin) != "inconclusive", 1.0
        )


@cache
def _view(arm: str) -> str:
    return question_and_view(arm)[1]


@cache
def _pooled(*cells: int, alpha: float) -> Published:
    """Woolf's interval for the log odds ratio is written out, since statsmodels' takes most of a run's time."""
    a, b, c, d = cells
    test, interval = chi_square([[a, b], [c, d]], yates=True), None
    if all(cells):
        centre = math.log(a * d / (b * c))
        reach = float(ndtri(1 - alpha / 2)) * math.sqrt(sum(1 / cell for cell in cells))
        interval = centre - reach, centre + reach
    return Published(test is not None and test.p <= alpha, interval)
