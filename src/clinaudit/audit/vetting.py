"""Check a study's gates before it is run."""

from collections.abc import Sequence

from clinaudit.audit.gating import check_planned_gates
from clinaudit.audit.preparing import Prepared
from clinaudit.audit.studies import Loaded, ModelSource, StudySource


def vet_gates(study: StudySource, models: Sequence[ModelSource] | None, allow_code: bool) -> None:
    if Loaded(study, models).study.gates:
        prepared = Prepared(study, models, allow_code)
        check_planned_gates(prepared.protocol, prepared.cast)
