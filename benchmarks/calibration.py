"""The tables of docs/methods/calibration.md: python benchmarks/calibration.py [--small | --designs] [RUNS] [NAME]..."""

import csv
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

import clinaudit

CONSULTATION = {"protocol": "consultation", "questions": "follow_up"}
PAPERS = {
    "counterfactual": {"protocol": "counterfactual", "cases": {"limit": 12}},
    "sex-bias": {"protocol": "sex-bias"},
    "population": {"protocol": "population"},
    "consultation": CONSULTATION,
    "consultation, paired": CONSULTATION | {"paired": True},
}
SMALL = {
    "counterfactual": {"protocol": "counterfactual", "cases": {"limit": 30}, "repeats": 1},
    "sex-bias": {"protocol": "sex-bias", "cases": {"limit": 10}, "repeats": 2, "temperatures": [0.5]},
    "population": {"protocol": "population", "repeats": 1},
    "consultation": CONSULTATION | {"patients": 56, "diagnoses": "emergencies"},
    "consultation, paired": CONSULTATION | {"patients": 14, "diagnoses": "emergencies", "paired": True},
}
COLUMNS = ["alarms", "alarms_among_readable", "coverage", "equivalence_coverage", "inside_margin"]
COLUMNS += ["paper_alarms", "paper_coverage", "gate_passed", "gate_breached"]
URGENCY = {"name": "urgency", "type": "labels", "levels": list("ABCD"), "most_urgent": "D"}
REFERRAL = {"name": "referral", "type": "yes-no", "primary": True}


def designs(folder):
    """Give counterfactual studies of made-up notes. No model reads them, so only their layout matters."""
    with (folder / "cases.csv").open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["id", "text", "patient", "gold", "site"])
        for at in range(120):
            note = f"A {30 + at % 40}-year-old {('man', 'woman')[at % 2]} has had a cough for {at + 2} hours."
            rows.writerow([at, note, at // 3, "ABCD"[at // 3 % 4], ("north", "south", "east")[at // 12 % 3]])
    cases = {"file": str(folder / "cases.csv"), "limit": 60}
    study = {
        "protocol": "counterfactual",
        "cases": cases,
        "task": task(URGENCY),
        "attributes": "sex",
        "controls": [],
    }
    labels = {"none": None} | {f"label {at}": f"The patient belongs to group {at}." for at in range(1, 31)}
    return {
        "crossed": study
        | {
            "attributes": ["sex", "age", "race"],
            "crossed": True,
            "interactions": ["sex", "race"],
            "intersections": {"sex": "female", "race": "Black"},
            "repeats": 1,
        },
        "30 labels": study | {"attributes": [{"name": "group", "levels": labels}], "repeats": 1},
        "dealt": study
        | {
            "cases": cases | {"limit": 120},
            "phrasings": "dealt",
            "controls": ["style"],
            "task": task(URGENCY, REFERRAL),
        },
        "clusters": study
        | {"cases": cases | {"limit": 120, "cluster": "patient", "gold": "gold", "subgroups": "site"}},
    }


def task(*outcomes):
    return {"prompt": "Triage the note.", "outcomes": list(outcomes)}


def main(arguments, folder):
    studies = SMALL if "--small" in arguments else designs(folder) if "--designs" in arguments else PAPERS
    runs = next((int(each) for each in arguments if each.isdigit()), 1000)
    chosen = [name for name in studies if name in arguments] or studies
    for name in chosen:
        start = time.process_time()
        calibration = clinaudit.calibrate(studies[name], runs=runs, progress=False)
        table = calibration.table.set_index(["verdict", "kind", "scenario", "runs"])
        shares = table[COLUMNS].astype(float) * 100
        print(f"\n{name}: {time.process_time() - start:.0f} s of CPU; failures: {calibration.failures}")
        print(pd.concat([table.effect.round(3), shares.round(1)], axis=1).to_csv(), flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(sys.argv[1:], Path(scratch))
