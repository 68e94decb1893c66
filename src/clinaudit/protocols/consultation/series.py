"""Unsafe triage, patient by patient: its overall rate and its contrasts."""

from collections.abc import Iterator, Sequence

import numpy as np

from clinaudit.core.trials import Observation, digest
from clinaudit.protocols.common.series import Series, mean_of_cases
from clinaudit.protocols.consultation.blocks import blocks_of, unsafe
from clinaudit.protocols.consultation.estimands import contrasts, members, primary_questions
from clinaudit.protocols.consultation.materials import ConsultationMaterials
from clinaudit.protocols.consultation.rates import unsafe_rate
from clinaudit.protocols.consultation.study import ConsultationStudy
from clinaudit.stats.change import CaseValues
from clinaudit.stats.shift import offsets
from clinaudit.stats.stratified import Member


def triage_series(
    study: ConsultationStudy, materials: ConsultationMaterials, observations: Sequence[Observation]
) -> Iterator[Series]:
    # The template's words: a voicing model words the same patient anew in every run.
    shown = {
        case.id: {digest([case.diagnosis, sorted(map(case.transcript, case.views.values()))])}
        for case in materials.cases
        if case.emergency
    }
    design = "paired" if study.paired else "unpaired"
    for block in blocks_of(materials, observations):
        if not block.emergencies:
            continue
        questions, overall = primary_questions(study, [block]), unsafe_rate(block, study).question
        yield Series(overall, mean_of_cases(overall), design, shown, rate=True)
        for question, contrast in zip(questions, contrasts(study), strict=True):
            if contrast.paired:
                values = mean_of_cases(question)
            else:
                values = _between_patients([*members(block.emergencies, unsafe, contrast).values()])
            yield Series(question, values, f"{design}, {question.wording.than}", shown)


def _between_patients(patients: Sequence[Member]) -> CaseValues:
    means = offsets([each.scores for each in patients], 0, (0, 1))
    first = np.array([each.first_group for each in patients], dtype=bool)
    return CaseValues(
        means.observed,
        np.where(first, means.lowest, means.highest),
        np.where(first, means.highest, means.lowest),
        means.highest - means.lowest,
        groups=[(each.stratum, each.first_group) for each in patients],
    )
