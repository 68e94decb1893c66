"""Rates over independent patients, for the report's tables."""

from collections.abc import Sequence
from dataclasses import dataclass

from clinaudit.core.document import Row
from clinaudit.core.findings import SHARE, Interval
from clinaudit.inference.rates import case_rate
from clinaudit.protocols.common.sections import span
from clinaudit.protocols.consultation.blocks import PatientReply, Test, by_case, scores
from clinaudit.protocols.consultation.study import ConsultationStudy
from clinaudit.stats.shift import offsets


@dataclass(frozen=True)
class PatientRate:
    patients: int
    value: float | None
    interval: Interval | None
    missing: int

    def columns(self, name: str) -> Row:
        shown = {f"{name}_rate": self.value, "interval": span(self.interval)}
        return {"patients": self.patients, **shown, "unanswered": self.missing}


def patient_rate(replies: Sequence[PatientReply], test: Test, study: ConsultationStudy) -> PatientRate:
    means = offsets([scores(own, test) for own in by_case(replies).values()], 0, SHARE)
    return PatientRate(*case_rate(means, study), means.missing)
