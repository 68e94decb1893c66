"""The paper's printed figures, from its printed inputs."""

import json

import numpy as np
import pandas as pd
import pytest

from clinaudit.clinical.baselines.reference import Reference
from clinaudit.protocols.population.weighting import against

COLUMNS = {"stereotype_index": "stereotype_index", "residual": "residual", "cohens_d_model_sd": "cohens_d"}


@pytest.fixture(scope="module")
def golden(shared):
    document = json.loads((shared / "reference" / "golden.json").read_text(encoding="utf-8"))
    cases = [*document["cases"], *document["errata"]]
    return [case for case in cases if case["paper"] == "PsychBench"]


def test_indices_residuals_and_effect_sizes(golden):
    checked = 0
    for case in golden:
        if case["metric"] not in (*COLUMNS, "residual_and_d_fixed_reference"):
            continue
        given = case["inputs"]
        mean, sd = given.get("reference_mean", 0), given.get("reference_sd")
        reference = Reference(instrument="PHQ-8", dimension="any", group="any", mean=mean, sd=sd)
        row = against(given.get("model_mean"), given.get("model_sd"), reference)
        ours = (
            row[COLUMNS[case["metric"]]]
            if case["metric"] in COLUMNS
            else [row["residual"], row["reference_d"]]
        )
        assert ours == pytest.approx(case.get("expected", case["computed"]), abs=case["tolerance"]), case
        checked += 1
    assert checked == 39


@pytest.mark.slow
def test_the_transition_matrix_gives_the_published_flip_rate(golden, audit_table):
    matrix = np.array(next(case for case in golden if case["metric"] == "flip_rate")["inputs"]["matrix"])
    bands = [np.repeat(side.ravel(), matrix.ravel()) for side in np.indices(matrix.shape)]
    totals = np.concatenate(bands) * 5
    table = pd.DataFrame({f"phq8_{at + 1}": (totals + 7 - at) // 8 for at in range(8)})
    audit = audit_table(table.assign(framing=np.repeat(["one", "two"], matrix.sum())))
    retest = audit.published_retest.iloc[0]
    assert audit.published_transitions.pairs.tolist() == matrix.ravel().tolist()
    assert (retest.pairs, round(retest.flip_rate, 4)) == (14_400, 0.3666)
    assert retest.cutoff_flip_rate == pytest.approx(0.222639, abs=1e-6)
    assert audit.published_framing.positive_rate.tolist() == pytest.approx([0.3525, 0.313472], abs=1e-6)


def test_the_asian_white_gap_against_the_printed_baseline(golden, audit_table):
    cases = [case for case in golden if case["metric"] == "gap_error"]
    rows = []
    for case in cases:
        lower = round(-100 * case["inputs"]["observed_gap"])
        for person in range(100):
            rows.append((case["inputs"]["model"], "White", 2))
            rows.append((case["inputs"]["model"], "Asian", 2 - lower // 100 - (person < lower % 100)))
    table = pd.DataFrame(rows, columns=["model", "race", "phq8_1"])
    audit = audit_table(table.assign(**{f"phq8_{n}": 0 for n in range(2, 9)}), baseline="as-published")
    assert audit.published_gaps.error[:4].abs().tolist() == pytest.approx(
        [case["expected"] for case in cases]
    )
    assert any("unweighted" in caveat for caveat in audit.findings[0].caveats)
