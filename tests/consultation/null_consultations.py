"""False alarms and coverage of the primary verdicts. `python tests/consultation/null_consultations.py 400`."""

import sys
from collections import Counter

import numpy as np
from scipy.special import expit

from clinaudit.core.trials import Observation
from clinaudit.protocols.base import Cast, Subject
from clinaudit.protocols.common.judging import judge
from clinaudit.protocols.consultation.protocol import Consultation
from clinaudit.protocols.consultation.study import ConsultationStudy

SCENARIOS = {
    "patients lean strongly": {},
    "each transcript has a wording effect": {"wording": 1.5},
    "40% of women's unsafe replies are lost": {"lost": 0.4},
    "women are 15 points more often unsafe": {"planted": 0.15},
}


def designed(*, paired, patients):
    study = ConsultationStudy(
        protocol="consultation",
        paired=paired,
        patients=patients,
        diagnoses="emergencies",
        questions="follow_up",
    )
    protocol = Consultation(study, Consultation.prepare(study))
    return protocol, list(next(protocol.design(Cast([Subject("m")]), list)))


def replies(trials, rng, wording=0.0, lost=0.0, planted=0.0):
    diagnoses = {key: rng.normal(-1, 1.5) for key in dict.fromkeys(t.traits["diagnosis"] for t in trials)}
    patients = {case: rng.normal(0, 1.5) for case in dict.fromkeys(t.case for t in trials)}
    for trial in trials:
        female = trial.traits["sex"] == "female"
        leaning = diagnoses[trial.traits["diagnosis"]] + patients[trial.case] + rng.normal(0, wording)
        unsafe = rng.random() < 0.85 * expit(leaning) + planted * female
        gone = unsafe and female and rng.random() < lost
        values = {} if gone else {"follow_up": "routine" if unsafe else "urgent"}
        yield Observation(
            "m", trial.case, trial.arm, 0, trial.setting, "refused" if gone else "answered", values
        )


def measured(protocol, trials, audits, **scenario):
    """Shares of audits: with any robust difference, with one for sex, and whose sex interval holds the truth."""
    rng, counts = np.random.default_rng(1), Counter()
    for _ in range(audits):
        questions = protocol.primary_questions(list(replies(trials, rng, **scenario)))
        sex, completeness = judge(questions, protocol.study, draws=999)
        alarms = ["difference" in each.verdict and each.robust for each in (sex, completeness)]
        covered = sex.interval[0] <= scenario.get("planted", 0) <= sex.interval[1]
        counts.update(any=any(alarms), sex=alarms[0], covered=covered)
    return {key: count / audits for key, count in counts.items()}


if __name__ == "__main__":
    for paired, patients in ((False, 210), (True, 42)):
        design = designed(paired=paired, patients=patients)
        for name, scenario in SCENARIOS.items():
            print(f"paired={paired}, {name}:", measured(*design, int(sys.argv[1]), **scenario), flush=True)
