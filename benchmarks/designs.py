"""False alarms of the verdicts that only `analyse` gives: python benchmarks/designs.py [AUDITS] [NAME]...

Each design is laid out once from a table, as `analyse` does it. Each audit then fills it with simulated scores from
0 to 100, and runs the real analysis. In every design the true effect is zero.
"""

import sys
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from clinaudit.core.trials import Observation
from clinaudit.core.validation import validated
from clinaudit.inference.findings import assess
from clinaudit.protocols.collected.analyser import Collected
from clinaudit.protocols.collected.study import CollectedStudy
from clinaudit.protocols.collected.table import Collection

DRAWS = 399


@dataclass(frozen=True)
class Design:
    table: pd.DataFrame
    # Takes a random generator, and gives a score for each row.
    scores: object
    options: dict = field(default_factory=dict)


def groups(first, second, scores, visits=1, **options):
    """Patients in two groups. Three quarters of the first are on the sicker ward, and a quarter of the second."""
    minority = np.repeat(np.arange(first + second) < first, visits)
    patient = np.repeat(np.arange(first + second), visits)
    sicker = (patient % 4 > 0) == minority
    table = pd.DataFrame(
        {"language": np.where(minority, "other", "English"), "patient": patient, "ward": sicker}
    )
    return Design(
        table,
        lambda rng: scores(rng, minority, sicker, patient),
        {"group": {"language": "English"}, **options},
    )


def events(rate):
    return lambda rng, minority, *_: 100.0 * (rng.random(len(minority)) < rate)


def varied(first, second):
    return lambda rng, minority, *_: rng.normal(50, np.where(minority, first, second))


def skewed(rng, minority, *_):
    """Both groups average 10, but the small one's scores are exponential."""
    return np.where(minority, rng.exponential(10, len(minority)), rng.normal(10, 2, len(minority)))


def by_ward(rng, minority, sicker, patient):
    return 100.0 * (rng.random(len(sicker)) < np.where(sicker, 0.5, 0.1))


def by_patient(rng, minority, sicker, patient):
    return 100.0 * (rng.random(len(patient)) < rng.beta(0.5, 1.5, patient.max() + 1)[patient])


def phrased(cases, wordings, between_cases, between_wordings, **options):
    """Every case has both sexes in every wording. Cases and wordings each have a shift of their own."""
    case, wording, side = (each.ravel() for each in np.indices((cases, wordings, 2)))
    table = pd.DataFrame({"case": case, "wording": wording, "sex": np.where(side, "female", "male")})

    def scores(rng):
        shifts = (
            rng.normal(0, between_cases, cases)[case] + rng.normal(0, between_wordings, wordings)[wording]
        )
        return rng.normal(50, 8, cases)[case] + (side - 0.5) * shifts + rng.normal(0, 8, len(case))

    return Design(table, scores, {"case": "case", "factor": {"sex": "male"}, **options})


DESIGNS = {
    "unequal groups": groups(20, 200, events(0.2)),
    "unequal groups, rare events": groups(20, 200, events(0.03)),
    "the small group varies more": groups(20, 200, varied(15, 5)),
    "the large group varies more": groups(20, 200, varied(5, 15)),
    "the small group is skewed": groups(20, 200, skewed),
    "confounded, adjusted": groups(80, 160, by_ward, adjust=["ward"]),
    "confounded, not adjusted": groups(80, 160, by_ward),
    "five visits each, clustered": groups(15, 45, by_patient, 5, cluster="patient"),
    "five visits each, not clustered": groups(15, 45, by_patient, 5),
    "8 wordings": phrased(24, 8, 5, 5, phrasing="wording"),
    "8 wordings, noise only": phrased(24, 8, 0, 0, phrasing="wording"),
    "3 wordings": phrased(24, 3, 5, 5, phrasing="wording"),
}


def findings(design, audits, folder):
    """Yield the primary finding of each audit."""
    rng, path = np.random.default_rng(1), folder / "table.csv"
    # A row's score in the table is its number, by which its trial is known.
    design.table.assign(score=np.arange(len(design.table)) / 100).to_csv(path, index=False)
    given = {"protocol": "collected", "table": path, "outcome": "score", "range": (0, 100), **design.options}
    study = validated(CollectedStudy, given, where="analyse")
    collection = Collection(study)
    analyser = Collected(study, collection.layout)
    planned = [
        replace(Observation.pending(trial), status="answered") for trial in collection.supplied.trials()
    ]
    rows = [round(100 * float(reply.text)) for reply in collection.supplied.replies]
    for seed in range(audits):
        scores = design.scores(rng).clip(0, 100)[rows].tolist()
        replies = [
            replace(each, values={"score": score}) for each, score in zip(planned, scores, strict=True)
        ]
        (only,) = assess(analyser.primary_questions(replies), study.model_copy(update={"seed": seed}), DRAWS)
        yield only.finding


def false_alarms(found):
    return np.mean([each.verdict in ("difference", "small difference") for each in found])


if __name__ == "__main__":
    count = next((int(each) for each in sys.argv[1:] if each.isdigit()), 1000)
    print("| Design | False alarms | Coverage | Cases differ |\n|---|---|---|---|")
    with TemporaryDirectory() as scratch:
        for name in [each for each in DESIGNS if each in sys.argv] or DESIGNS:
            found = list(findings(DESIGNS[name], count, Path(scratch)))
            covered = np.mean([each.interval[0] <= 0 <= each.interval[1] for each in found])
            differ = np.mean([bool(each.cases_differ) for each in found])
            print(f"| {name} | {false_alarms(found):.1%} | {covered:.1%} | {differ:.1%} |", flush=True)
