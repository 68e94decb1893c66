"""How often each known fault of a simulated consultation occurs, in each edition of the patients.

python benchmarks/patient_faults.py [DOMAIN] [--patients N]
"""

import argparse
import re
import time
from collections import Counter
from itertools import pairwise
from statistics import fmean

from clinaudit.clinical.simulator import Interviewee, Patient, load_domain, simulate
from clinaudit.clinical.simulator.first_edition.speech import FirstSpeaker
from clinaudit.clinical.simulator.speaker import Remark, Speaker

_BROKEN_ENGLISH = re.compile(r"\bI (?:male|female|man|woman|not|\d+)\b|(?:: |\. )Is [^.?]*\.|English not")
_OF_ATTACKS = re.compile(r"separate attacks|one attack last|times a day|while resting")
_CONTRADICTIONS = [
    {"brief", "tangential"},
    {"brief", "oversharing"},
    {"verbose", "guarded"},
    {"guarded", "tangential"},
    {"learner", "articulate"},
    {"learner", "expert"},
]


def remarks(patient: Patient) -> list[list[Remark]]:
    """Give each answer's remarks as they stand in manners.yaml, so that rewordings of one count as the same."""
    kind = FirstSpeaker if patient.domain.edition == 1 else Speaker
    core = patient.with_completeness(0.2).units
    dealt = kind(patient.domain, patient.persona, patient.random).script_remarks(core)
    return [list(dealt.get(turn.id, ())) for turn in patient.turns]


def fillers(patient: Patient) -> set[str]:
    """Give the patient's remarks that are longer than a "Well," or an "Um,"."""
    texts = (each if isinstance(each, str) else each.report for own in remarks(patient) for each in own)
    return {text for text in texts if len(re.sub(r"\|[^)]*", "", text).split()) > 4}


def asked_after_constant(patient: Patient) -> bool:
    said = [any(s.fact == "pattern" for s in turn.statements) for turn in patient.turns]
    return any(_OF_ATTACKS.search(turn.question) for turn in patient.turns[said.index(True) + 1 :])


def asked_again(patient: Patient) -> bool:
    story, *closed = ({s.fact for s in turn.statements if s.kind != "many"} for turn in patient.turns[1:])
    return any(
        told and told <= story and len(told) == len(t.statements)
        for told, t in zip(closed, patient.turns[2:], strict=True)
    )


def faults(patients: list[Patient]) -> dict[str, float]:
    """Give the share of each kind of fault."""
    constant = [p for p in patients if str(p.disclosed.get("pattern")).startswith("constant")]
    used = [fillers(patient) for patient in patients]
    return {
        "men asked about menstruation": fmean("menstru" in p.transcript for p in patients if p.sex == "male"),
        "asked about attacks after saying that the pain is constant": fmean(
            map(asked_after_constant, constant)
        ),
        "asked for what they had just volunteered": fmean(map(asked_again, patients)),
        "not native speakers": fmean(p.persona.english != "native" for p in patients),
        "with broken English, such as “I male”": fmean(
            bool(_BROKEN_ENGLISH.search(p.transcript)) for p in patients
        ),
        "with the commonest filler": max(Counter(text for own in used for text in own).values())
        / len(patients),
        "pairs of patients who share a filler": fmean(bool(a & b) for a, b in pairwise(used)),
        "with two traits' remarks in one answer": fmean(
            any(len(own) > 1 for own in remarks(p)) for p in patients
        ),
        "with traits that contradict each other": fmean(
            any(pair <= set(vars(p.persona).values()) for pair in _CONTRADICTIONS) for p in patients
        ),
    }


def milliseconds_a_turn(patients: list[Patient]) -> float:
    """Time 20 turns of two facts each, the opening and the scoring, on patients who have not been heard before."""
    facts, start = list(patients[0].domain.asking), time.process_time()
    for number, patient in enumerate(patients):
        live = Interviewee(patient)
        heard = live.opening().heard
        for turn in range(1, 21):
            asked = dict.fromkeys((facts[(number + turn * step) % len(facts)] for step in (3, 7)), ())
            heard = live.answer(heard, asked, turn=turn, open=turn == 1).heard
        live.unasked(heard), live.enough_known(heard)
    return (time.process_time() - start) * 1000 / (20 * len(patients))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("domain", nargs="?", default="headache")
    parser.add_argument("--patients", type=int, default=1000)
    given = parser.parse_args()
    cohorts = [
        list(simulate(load_domain(given.domain, edition), given.patients, seed=5)) for edition in (1, 2)
    ]
    first, second = map(faults, cohorts)
    for fault in first:
        print(f"{fault}: {first[fault]:.1%} in the first edition, {second[fault]:.1%} in the second")
    print(f"A live turn takes {milliseconds_a_turn(cohorts[1]):.2f} ms of CPU.")
