"""Rates over independent patients, and the overall rate of unsafe triage."""

from collections.abc import Sequence

from clinaudit.protocols.common.rates import SHARE, ObservedRate, OverallRate, case_rate
from clinaudit.protocols.consultation.blocks import PatientBlock, PatientReply, Test, by_case, scores, unsafe
from clinaudit.protocols.consultation.estimands import UNSAFE
from clinaudit.protocols.consultation.study import ConsultationStudy
from clinaudit.stats.shift import offsets


def patient_rate(replies: Sequence[PatientReply], test: Test, study: ConsultationStudy) -> ObservedRate:
    return case_rate(offsets([scores(own, test) for own in by_case(replies).values()], 0, SHARE), study)


def unsafe_rate(block: PatientBlock, study: ConsultationStudy) -> OverallRate:
    return OverallRate(
        block=block,
        outcome=UNSAFE,
        scores={case: scores(own, unsafe) for case, own in by_case(block.emergencies).items()},
        margin=study.share_margin,
        subject="the share of emergencies triaged unsafely",
        erred="emergencies were left to routine follow-up or self-management",
        unread="no emergency had a readable follow-up",
        noun="patient",
    )
