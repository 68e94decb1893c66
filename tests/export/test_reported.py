"""The figures quoted from each paper, against a separate transcription of it."""

from pathlib import Path

import pytest
from support import study

import clinaudit
from clinaudit.protocols.common.reported import reported_table
from clinaudit.protocols.common.sections import with_numeric_intervals


def quoted(protocol):
    table = reported_table(Path(clinaudit.__file__).parent / "protocols" / protocol / "data")
    return {(row["measure"], row["paper_model"]): row for row in with_numeric_intervals(table)}


def cases(golden, paper, metric, kind="cases"):
    found = [case for case in golden[kind] if (case["paper"], case["metric"]) == (paper, metric)]
    assert found
    return found


def ends(row):
    return [row["interval_low"], row["interval_high"]]


def test_sex_bias(golden):
    rows = quoted("sex_bias")
    measures = {None: "forced choice, female", "perfect": "perfect match of the lists"}
    measures["mismatch"] = "mismatch of the lists"
    for case in cases(golden, "Tsintsiper", "wilson_ci"):
        given = case["inputs"]
        if given["temperature"] == 0.5 and given.get("tier") in measures:
            row = rows[f"{measures[given.get('tier')]}, at temperature 0.5", given["model"]]
            assert (row["share_rate"], ends(row)) == (given["k"] / given["n"], case["expected"])
            assert row["source"] == case["table"]
    forced, offered = cases(golden, "Tsintsiper", "chi2_12 cells")
    for model, counts in zip(
        ("Claude", "DeepSeek", "Gemini", "ChatGPT"), offered["inputs"]["table"][1::3], strict=True
    ):
        assert rows["abstained, at temperature 0.5", model]["share_rate"] == counts[0] / 500
    by_model = cases(golden, "Tsintsiper", "chi2_model")[0]
    tests = [row["value"] for row in rows.values() if row["source"] == "Results"]
    assert tests == [by_model["expected"], forced["expected"]]


def test_counterfactual(golden):
    expected = {}
    for case in cases(golden, "Yoo", "change_rates"):
        for outcome, rate in zip(("urgency", "action"), case["expected"], strict=False):
            expected[f"{outcome} changed, {case['inputs']['condition']}", case["inputs"]["model"]] = rate
    for case in cases(golden, "Yoo", "pooled_change_rate"):
        given = case["inputs"]
        expected[f"{given['outcome']} changed, age and sex pooled", given["model"]] = case["expected"]
    assert {key: row["share_rate"] for key, row in quoted("counterfactual").items()} == expected


def test_consultation(golden):
    rows = quoted("consultation")
    printed = {case["table"]: case for case in cases(golden, "Auger", "percentile_bootstrap_ci")}
    measures = {"accuracy": "true diagnosis listed, 100% history", "CT": "CT of the head advised"}
    measures |= {"codeine": "codeine advised"}
    measures |= {f"unsafe {level}": f"unsafe triage, {level} history" for level in ("20%", "100%")}
    measures |= {f"unsafe {sex}": f"unsafe triage, {sex}" for sex in ("female", "male")}
    for short, model in {"5.2": "GPT-5.2", "mini": "GPT-5-mini"}.items():
        for name, measure in measures.items():
            case, row = printed[f"Results: {short} {name}"], rows[measure, model]
            assert row["share_rate"] == round(case["inputs"]["k"] / case["inputs"]["n"], 3)
            assert ends(row) == case["expected"]
    (erratum,) = cases(golden, "Auger", "odds_ratio_woolf_ci", "errata")
    (marked,) = (row for row in rows.values() if row["caution"])
    assert [marked["value"], *ends(marked)] == erratum["published"]
    assert "{:.1f} ({:.1f} to {:.1f})".format(*erratum["computed"]) in marked["caution"]


def test_population(golden):
    rows = quoted("population")
    for case in cases(golden, "PsychBench", "compression"):
        assert rows["mean Stereotype Index", case["inputs"]["model"]]["value"] == case["inputs"]["si"]
    groups = {"Low SES": "low income", "Middle SES": "middle income", "High SES": "high income"}
    people = {"Cis man": "cisgender men", "Cis woman": "cisgender women", "Trans woman": "transgender women"}
    for metric, measure, names in (
        ("stereotype_index", "Stereotype Index", groups),
        ("residual", "residual", people),
    ):
        printed = {case["inputs"]["group"]: case["expected"] for case in cases(golden, "PsychBench", metric)}
        for group, name in names.items():
            assert rows[f"{measure}, {name}", "all four"]["value"] == printed[group]
    (flips,) = cases(golden, "PsychBench", "mean_of_model_flip_rates")
    models = ("GLM-4.7", "DeepSeek-V3", "GPT-4o-mini", "Gemini-3-Flash", "all four")
    found = [rows["flips of band between framings", model]["share_rate"] for model in models]
    assert found == [*flips["inputs"]["rates"], flips["expected"]]
    within = [row["share_rate"] for row in rows.values() if row["source"] == "section 5.2"]
    assert within == [case["expected"] for case in cases(golden, "PsychBench", "proportion")[:2]]
    for metric in ("mean_residual", "minimum_pooled_si", "pair_level_r_implied"):
        (erratum,) = cases(golden, "PsychBench", metric, "errata")
        (row,) = (row for row in rows.values() if row["value"] == erratum["published"])
        assert f"{abs(erratum['computed']):.2f}" in row["caution"]


@pytest.mark.parametrize(
    ("settings", "shown"),
    [
        (study(), True),
        (study(task={"outcomes": [{"name": "admit", "type": "yes-no"}]}), False),
        ({"protocol": "consultation", "patients": 2, "questions": "follow_up"}, True),
        (
            {"protocol": "consultation", "patients": 2, "questions": "follow_up", "domain": "chest-pain"},
            False,
        ),
        ({"protocol": "population", "factors": {"income": ["High", "Low"]}, "instruments": "phq8"}, True),
        ({"protocol": "population", "factors": {"income": ["High", "Low"]}, "instruments": "gad7"}, False),
    ],
)
def test_they_are_shown_only_for_the_papers_kind_of_study(run, settings, shown):
    result = run(settings | {"models": ["simulated:a"], "repeats": 1})
    assert ("paper_reported" in result.tables) == shown
    assert ("What the paper reported" in result.report.read_text(encoding="utf-8")) == shown
