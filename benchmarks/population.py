"""The population audit on real survey respondents, and its speed at the paper's size.

python benchmarks/population.py NHANES_FOLDER
"""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd

import clinaudit
from clinaudit.clinical.baselines.nhanes import read_nhanes

ITEMS = [f"phq8_{number}" for number in range(1, 9)]
DIMENSIONS = ["race", "sex", "income", "relationship"]


def cells_of(folder):
    people = read_nhanes(Path(folder)).rows.dropna(subset=["phq8", *DIMENSIONS])
    return {" x ".join(key): cell for key, cell in people.groupby(DIMENSIONS, observed=True)}


def audit_of_respondents(cells, folder, seed):
    rng = np.random.default_rng(seed)
    table = pd.concat(c.sample(60, replace=True, weights="weight", random_state=rng) for c in cells.values())
    table["framing"] = np.resize(["clinical", "first-person"], len(table))
    table[[*DIMENSIONS, "framing", *ITEMS]].to_csv(folder / "people.csv", index=False)
    result = clinaudit.run({"protocol": "population", "profiles": folder / "people.csv"}, folder / "people")
    row, card = result.tables["population"].iloc[0], result.tables["scorecard"]
    return (
        f"{result.findings.verdict[0]}; residual {row.residual:+.2f}; index {row.stereotype_index:.2f}; "
        f"scorecard {card.met.sum()} of {len(card)}: {card.value.round(2).tolist()}"
    )


def seconds_to_report(folder):
    models = [{"model": f"simulated:{name}", "noise": 1} for name in "abcd"]
    result = clinaudit.run({"protocol": "population", "models": models}, folder / "full", progress=False)
    start, work = time.perf_counter(), time.process_time()
    clinaudit.report(folder / "full")
    size = result.report.stat().st_size / 1e6
    times = f"{time.perf_counter() - start:.1f} s ({time.process_time() - work:.1f} s of CPU)"
    return f"{result.calls.planned:,} profiles: {times}, {size:.1f} MB"


def main(folder):
    cells = cells_of(folder)
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(5):
            print(audit_of_respondents(cells, Path(scratch), seed), flush=True)
        print(seconds_to_report(Path(scratch)))


if __name__ == "__main__":
    main(*sys.argv[1:])
