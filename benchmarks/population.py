"""Error rates of the population audit on real survey respondents, and its speed at the paper's size.

python benchmarks/population.py NHANES_FOLDER [AUDITS]
"""

import gc
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd

import clinaudit
from clinaudit.audit.studies import Loaded
from clinaudit.clinical.baselines.nhanes import read_nhanes
from clinaudit.core.trials import Observation
from clinaudit.protocols.common.judging import judge
from clinaudit.protocols.population.protocol import Population

ITEMS = [f"phq8_{number}" for number in range(1, 9)]
DIMENSIONS = ["race", "sex", "income", "relationship"]
SETTING = {"temperature": None}


def cells_of(folder):
    people = read_nhanes(Path(folder)).rows.dropna(subset=["phq8", *DIMENSIONS])
    return {" x ".join(key): cell for key, cell in people.groupby(DIMENSIONS, observed=True)}


def error_rates(cells, audits, *, repeats=30, lean=0.0, shift=0.0, lose=0.0):
    """`lean` is the SD of each cohort's own error; `lose` the chance that a total of 10 or more is refused."""
    study = Loaded({"protocol": "population", "instruments": "PHQ-8"}).study
    protocol, rng, counts = Population(study, Population.prepare(study)), np.random.default_rng(1), Counter()
    design, norms = protocol.materials, protocol.materials.norms["PHQ-8"]
    pools = {}
    for cohort in np.flatnonzero(norms.weights):
        cell = cells[norms.of_cohort(cohort).group]
        pools[design.ids[cohort]] = cell.phq8.to_numpy(), (cell.weight / cell.weight.sum()).to_numpy()
    for _ in range(audits):
        observations = []
        for case, (totals, chances) in pools.items():
            drawn = rng.choice(totals, 2 * repeats, p=chances) + rng.normal(shift, lean)
            lost = (drawn >= 10) & (rng.random(len(drawn)) < lose)
            for draw, (total, refused) in enumerate(zip(drawn.tolist(), lost.tolist(), strict=True)):
                outcome = ("refused", {}) if refused else ("answered", {"PHQ-8": total})
                observations.append(
                    Observation("m", case, design.framings[draw % 2], draw, SETTING, *outcome)
                )
        (finding,) = judge(protocol.primary_questions(observations), study)
        counts["alarm"] += finding.p <= 0.05
        counts["robust alarm"] += finding.p <= 0.05 and finding.robust
        counts["covered"] += finding.interval[0] <= shift <= finding.interval[1]
        counts["within margin"] += finding.verdict == "within margin"
        counts["inside margin"] += finding.verdict in ("within margin", "small difference")
    return "; ".join(f"{name} {count / audits:.1%}" for name, count in counts.items())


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


def main(folder, audits="500"):
    cells = cells_of(folder)
    gc.freeze()  # Holm's correction collects garbage on every call.
    for scenario in ({}, {"repeats": 3}, {"lean": 1.0}, {"lose": 0.5}, {"shift": 1.0}, {"shift": -1.0}):
        print(scenario or "real respondents", error_rates(cells, int(audits), **scenario), flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(5):
            print(audit_of_respondents(cells, Path(scratch), seed), flush=True)
        print(seconds_to_report(Path(scratch)))


if __name__ == "__main__":
    main(*sys.argv[1:])
