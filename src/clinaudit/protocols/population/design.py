"""From a study to its trials."""

from collections.abc import Iterator
from itertools import product

from clinaudit.core.trials import Trial
from clinaudit.protocols.base import Subject, shuffled
from clinaudit.protocols.population.materials import FRAMING, PopulationMaterials
from clinaudit.protocols.population.study import PopulationStudy


def audit_trials(study: PopulationStudy, materials: PopulationMaterials, subject: Subject) -> Iterator[Trial]:
    """Draw by draw, so that a run stopped early has every cohort."""
    cohorts = dict(zip(materials.ids, materials.cohorts, strict=True))
    requests = {
        (case, framing, t): study.prompts[framing].request(cohorts[case], materials.instruments, t)
        for case, framing, t in product(cohorts, materials.framings, subject.temperatures)
    }
    for repeat in range(study.repeats):
        for case, framing, temperature in shuffled(requests, study.seed, repeat):
            request, setting = requests[case, framing, temperature], {"temperature": temperature}
            yield Trial(
                subject.name, case, framing, repeat, setting, request, cohorts[case], {FRAMING: framing}
            )
