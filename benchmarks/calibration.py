"""The tables of docs/calibration.md: python benchmarks/calibration.py [--small] [RUNS]"""

import sys
import time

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


def main(arguments):
    studies = SMALL if "--small" in arguments else PAPERS
    runs = next((int(each) for each in arguments if each.isdigit()), 1000)
    chosen = [name for name in studies if name in arguments] or studies
    for name in chosen:
        start = time.process_time()
        calibration = clinaudit.calibrate(studies[name], runs=runs, progress=False)
        table = calibration.table.set_index(["kind", "scenario"])
        shares = table[[*COLUMNS, "paper_alarms", "paper_coverage"]].astype(float) * 100
        print(f"\n{name}: {time.process_time() - start:.0f} s of CPU; failures: {calibration.failures}")
        print(pd.concat([table.effect.round(3), shares.round(1)], axis=1).to_csv(), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
