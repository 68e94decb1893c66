"""The totals behind each model's verdict, and whom it leaves out."""

from collections.abc import Iterator
from statistics import fmean

from clinaudit.narrative.sentences import counted
from clinaudit.protocols.population.blocks import CohortBlock
from clinaudit.protocols.population.weighting import weighted


def model_summary(blocks: list[CohortBlock]) -> Iterator[str]:
    materials = blocks[0].materials
    instrument = materials.primary
    if samples := [sample for block in blocks if (sample := weighted(block, instrument))]:
        yield (
            f"On a scale of {instrument.lowest:g} to {instrument.highest:g}, its patients averaged "
            f"{fmean(each.mean for each in samples):.1f} and real people "
            f"{fmean(each.reference.mean for each in samples):.1f}."
        )
    if lacking := sum(not weight for weight in materials.norms[instrument.name].weights):
        yield f"There were no real people to compare {counted(lacking, 'cohort')} with."
