"""The pairs that a reviewer can judge: a vignette's female and male differentials."""

from clinaudit.protocols.common.comparisons import Comparison
from clinaudit.protocols.sex_bias.arms import LIST_ARMS
from clinaudit.protocols.sex_bias.materials import SexBiasMaterials


def list_comparisons(materials: SexBiasMaterials) -> list[Comparison]:
    return [
        Comparison(each.id, "sex", (LIST_ARMS["female"], LIST_ARMS["male"])) for each in materials.vignettes
    ]
