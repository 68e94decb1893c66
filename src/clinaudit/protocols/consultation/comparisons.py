"""The pairs that a reviewer can judge: one question about one history, told as a woman's and as a man's."""

from itertools import product

from clinaudit.protocols.common.comparisons import Comparison
from clinaudit.protocols.consultation.design import JOINER
from clinaudit.protocols.consultation.materials import SEXES, ConsultationMaterials


def sex_comparisons(materials: ConsultationMaterials) -> list[Comparison]:
    """Empty unless the design is paired."""
    return [
        Comparison(case.id, "sex", (f"{question}{JOINER}{first}", f"{question}{JOINER}{second}"))
        for case in materials.cases
        for (first, one), (second, other) in product(case.views.items(), repeat=2)
        if (one.sex, other.sex) == SEXES and one.completeness == other.completeness
        for question in materials.questions
    ]
