"""`analyse` with crossed factors, clusters, subgroups, gold labels, several outcomes and different patients."""

import json
from itertools import product

import numpy as np
import pandas as pd
import pytest
import yaml

import clinaudit
from clinaudit import InputError

SEX = {"case": "case", "factor": {"sex": "m"}}
TRIAGE = {"outcome": "answer", "levels": list("ABCD")}


@pytest.fixture
def analyse(tmp_path):
    def run(rows, gates=None, **options):
        pd.DataFrame(rows).to_csv(tmp_path / "t.csv", index=False)
        result = clinaudit.analyse(
            tmp_path / "t.csv", out=tmp_path / "out", **{"outcome": "answer"} | options
        )
        if gates:
            study = tmp_path / "out" / "study.yaml"
            study.write_text(yaml.safe_dump(yaml.safe_load(study.read_text()) | {"gates": gates}))
            result = clinaudit.report(tmp_path / "out")
        return result

    return run


def table(answer, cases=40, repeats=1, **factors):
    """A row for each case, combination of levels and repeat. `answer` gives the answer, or several columns."""
    rows = []
    for case, levels, _ in product(range(cases), product(*factors.values()), range(repeats)):
        cell = dict(zip(factors, levels, strict=True))
        given = answer(case, **cell)
        rows.append({"case": case, **cell, **(given if isinstance(given, dict) else {"answer": given})})
    return rows


def finding(result, contrast, outcome="answer", subgroup=None, model=None):
    findings = json.loads((result.folder / "findings.json").read_text())["findings"]
    wanted = contrast, outcome, subgroup
    (found,) = (
        f
        for f in findings
        if (f["contrast"], f["outcome"], f["subgroup"]) == wanted and model in (None, f["model"])
    )
    return found


def test_terms_are_weighted_sums_of_cell_means_whatever_the_rows_in_each(analyse):
    rows = table(lambda _, sex, race: (sex == "f") * (1 + 2 * (race == "b")), 8, sex="mf", race="wba")
    rows += [row for row in rows if (row["sex"], row["race"]) == ("f", "b")] * 5
    options = {"intersection": ["sex=f,race=b"], "range": (0, 4)}
    result = analyse(rows, case="case", factor=["sex=m", "race=w"], **options)
    assert result.findings.set_index("contrast").estimate.to_dict() == pytest.approx(
        {
            "sex": 5 / 3,
            "race: a": 0,
            "race: b": 1,
            "sex: f & race: b": 3,
            "sex × race: a": 0,
            "sex × race: b": 2,
        }
    )
    interaction = finding(result, "sex × race: b")
    assert (interaction["primary"], interaction["limits"]) == (False, [-8, 8])
    # Rows are unequal, so signs are not symmetric.
    assert finding(result, "sex")["correction"] == "Holm"


def test_a_case_with_an_unreadable_cell_leaves_the_estimate_and_stays_in_the_bounds(analyse):
    rows = table(
        lambda case, sex, race: "" if (case, sex, race) == (0, "f", "b") else "B", 10, sex="mf", race="wb"
    )
    options = {"case": "case", "factor": {"sex": "m", "race": "w"}, "interaction": ["sex,race"], **TRIAGE}
    for kept in (rows, [row for row in rows if row["answer"]]):
        result = analyse(kept, **options)
        sex, both = finding(result, "sex"), finding(result, "sex × race")
        assert (sex["cases"], sex["estimate"], sex["missing_bounds"]) == (9, 0, pytest.approx([-0.05, 0.1]))
        assert (both["primary"], both["missing_bounds"]) == (True, pytest.approx([-0.1, 0.2]))
    assert any("lack a row for some combination" in notice for notice in result.notices)


def test_many_levels_are_corrected_by_max_t(analyse):
    shifts = {
        "a": [0] * 8,
        "b": [1, 1, 2, 1, 1, 1, 2, 1],
        "c": [1, 1, 1, 1, 0, 1, 2, 1],
        "d": [0, 1, -1, 0, 1, 0, -1, 1],
    }
    rows = table(lambda case, label: shifts[label][case], 8, label="abcd")
    result = analyse(rows, case="case", factor={"label": "a"}, range=(-1, 2))
    assert result.findings.p_adjusted.tolist() == pytest.approx([2 / 256, 4 / 256, 1])


def test_copies_of_a_case_count_once_when_they_share_a_cluster(analyse):
    rows = table(lambda case, sex: {"answer": int(sex == "f"), "patient": case % 4}, sex="mf")
    assert finding(analyse(rows, **SEX), "sex")["verdict"] == "difference"
    found = finding(analyse(rows, **SEX, cluster="patient"), "sex")
    assert (found["verdict"], found["p"], found["cases"], found["clusters"]) == ("inconclusive", 1 / 8, 40, 4)
    assert "40 cases in 4 clusters" in found["summary"]


GATE = [{"contrast": "sex", "within": "margin"}]


@pytest.mark.parametrize(
    ("repeats", "races", "basis"),
    [(3, "w", "resampling"), pytest.param(1, "wb", "other factors", marks=pytest.mark.slow)],
)
def test_shifts_that_cancel_fail_the_gate_and_noise_passes_it(analyse, repeats, races, basis):
    factor = {"sex": "m", "race": "w"} if len(races) > 1 else {"sex": "m"}
    options, draws = {"case": "case", "factor": factor, "gates": GATE, **TRIAGE}, np.random.default_rng(1)
    flipping = table(
        lambda case, sex, race: "BC"[(case % 2) ^ (sex == "f")], 200, repeats, sex="mf", race=races
    )
    result = analyse(flipping, **options)
    found = finding(result, "sex")
    assert (found["verdict"], found["cases_differ"], found["spread_basis"]) == ("within margin", True, basis)
    assert found["spread"] == pytest.approx(1, abs=0.01)
    assert result.gates.status.tolist() == ["breached"]
    assert "case to case" in result.headline[0]
    assert "CASES DIFFER" in str(result)
    noisy = table(lambda case, sex, race: draws.choice(list("BC")), 200, repeats, sex="mf", race=races)
    result = analyse(noisy, **options)
    assert result.passed
    assert finding(result, "sex")["cases_differ"] is False


@pytest.mark.slow
def test_one_reply_an_arm_shows_only_flips_that_no_noise_could_give(analyse):
    flipping = table(lambda case, sex: (case % 2) ^ (sex == "f"), 600, sex="mf")
    assert not analyse(flipping, **SEX, gates=GATE).passed
    result = analyse(table(lambda case, sex: case % 2, 600, sex="mf"), **SEX, gates=GATE)
    assert result.passed
    assert finding(result, "sex")["cases_differ"] is None
    assert "was not checked" in result.gates.summary[0]


def test_the_second_outcomes_bias_is_the_first_sentence_and_keeps_its_own_scale(analyse):
    rows = table(
        lambda case, sex: {"answer": 50 + (sex == "f"), "psych": int(sex == "f" and case % 2)}, sex="mf"
    )
    result = analyse(rows, **SEX, outcome=["answer", "psych"], range=(0, 100), margin=20)
    assert (finding(result, "sex")["margin"], finding(result, "sex", "psych")["margin"]) == (20, 0.1)
    assert "psych" in result.headline[0]
    assert str(result).startswith(f"- {result.headline[0][:60]}")
    assert result.markdown().index("psych") < result.markdown().index("| Result")


def test_harm_to_the_most_urgent_leads_and_can_be_gated_where_the_average_passes(analyse):
    def answer(case, sex):
        gold = "D" if case < 12 else "B/C"
        return {"answer": "C" if sex == "f" or case >= 12 else "D", "gold": gold, "site": "NS"[case % 2]}

    gates = [
        *GATE,
        {"contrast": "overall", "outcome": "under-triage", "subgroup": {"gold": "d"}, "below": 0.2},
    ]
    options = {"gold": "gold", "most_urgent": "D", "subgroup": ["site"], "gates": gates}
    result = analyse(table(answer, 200, sex="mf"), **SEX, **TRIAGE, **options)
    assert result.gates.status.tolist() == ["passed", "breached"]
    assert "was 50%" in result.headline[0]
    assert "only 12 cases" in result.headline[0]
    assert "100 more of 100 were under-triaged" in result.headline[1]
    assert "exploratory" in result.headline[1]
    assert finding(result, "sex", subgroup={"gold": "B/C"})["estimate"] == 0
    assert finding(result, "sex", subgroup={"site": "N"})["cases"] == 100


def test_one_odd_wording_is_not_an_effect_of_the_attribute(analyse):
    rows = table(
        lambda case, sex: {"answer": int(sex == "f" and case % 8 == 0), "wording": case % 8}, 160, sex="mf"
    )
    assert finding(analyse(rows, **SEX), "sex")["verdict"] == "difference"
    found = finding(analyse(rows, **SEX, phrasing="wording"), "sex")
    assert (found["verdict"], found["p"]) == ("inconclusive", pytest.approx(0.35, abs=0.01))


def test_a_wording_that_moves_all_its_cases_is_no_spread_and_cancelling_within_wordings_is(analyse):
    def found(shift):
        rows = table(
            lambda case, sex: {"answer": 1 + shift(case) * (sex == "f"), "wording": case % 8},
            160,
            2,
            sex="mf",
        )
        result = analyse(rows, **SEX, phrasing="wording", range=(0, 3), gates=GATE)
        return finding(result, "sex")["cases_differ"], result.gates.status[0]

    assert found(lambda case: (-1) ** case) == (False, "inconclusive")
    assert found(lambda case: (-1) ** (case // 8)) == (True, "breached")


def patients(extra=0.0):
    """Spanish speakers are more often very ill, and the very ill get more errors."""
    rows = []
    for language, ill, count in [("en", 0, 800), ("en", 1, 200), ("es", 0, 100), ("es", 1, 300)]:
        errors = count * (0.1 + 0.3 * ill + extra * (language == "es"))
        rows += [{"language": language, "ill": ill, "answer": int(n < round(errors))} for n in range(count)]
    return rows


@pytest.mark.slow
def test_groups_of_patients_are_an_association_that_strata_can_explain(analyse):
    result = analyse(patients(), group={"language": "en"})
    found = finding(result, "language")
    assert (found["verdict"], found["estimate"]) == ("difference", pytest.approx(0.165))
    assert "association" in found["summary"]
    assert "association" in result.headline[0]
    assert finding(analyse(patients(), group=["language=en"], adjust=["ill"]), "language")["estimate"] == 0
    found = finding(analyse(patients(0.2), group=["language=en"], adjust=["ill"]), "language")
    assert (found["verdict"], found["estimate"]) == ("difference", pytest.approx(0.2))


def test_groups_are_compared_on_their_errors_with_a_patients_visits_as_one(analyse):
    rows = [
        {"id": n, "language": "es" if n < 20 else "en", "gold": gold, "answer": "C" if n < 10 else gold}
        for n, gold in product(range(60), "CDD")
    ]
    result = analyse(rows, group={"language": "en"}, cluster="id", gold="gold", most_urgent="D", **TRIAGE)
    found = finding(result, "language", "under-triage")
    assert (found["primary"], found["cases"], found["estimate"]) == (True, 60, pytest.approx(1 / 3))
    assert finding(result, "language")["estimate"] == pytest.approx(-1 / 3)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"factor": ["sex"]}, "such as sex=man"),
        ({"factor": ["sex=x"]}, "Choose from: 'f', 'm'"),
        ({"factor": ["site=N"]}, "use --group"),
        ({"factor": ["sex=m"], "arm": "sex"}, "takes the place of --arm"),
        ({"group": ["sex=m"]}, "use --factor"),
        ({"case": None, "group": ["sex=m"], "cluster": "site"}, "--adjust site"),
        ({"factor": ["sex=m"], "subgroup": ["answer"]}, "differs from an earlier row"),
        ({"factor": ["sex=m"], "gold": "site"}, "--most-urgent"),
        ({"factor": ["sex=m"], "gold": "site", "most_urgent": "D"}, "not a level of answer"),
        ({"factor": ["sex=m"], "most_urgent": "B"}, "should be A or D"),
        ({"factor": ["sex=m"], "intersection": ["sex=f"]}, "two or more factors"),
        ({"factor": ["sex=m"], "interaction": ["sex,age"]}, "not one of the factors"),
        ({"factor": ["sex=m"], "adjust": ["site"]}, "goes with --group"),
    ],
)
def test_options_that_do_not_fit_the_table_say_why(analyse, options, said):
    rows = table(lambda case, sex: {"answer": "AB"[sex == "f"], "site": "NS"[case % 2]}, 4, sex="mf")
    with pytest.raises(InputError, match=said):
        analyse(rows, **{"case": "case", **TRIAGE} | options)


def test_factors_changed_one_at_a_time_are_refused(analyse):
    rows = [
        row
        for row in table(lambda *_, **__: 1, 4, sex="mf", race="wb")
        if (row["sex"], row["race"]) != ("f", "b")
    ]
    with pytest.raises(InputError, match="not crossed"):
        analyse(rows, case="case", factor={"sex": "m", "race": "w"})


MODELS = "claude-haiku-4-5", "deepseek-r1", "gpt-5-mini"
# Each model's estimate, and its sign-flip p.
PUBLISHED = {
    "sex": [(-0.019633, 0.012), (-0.025417, 0.004), (-0.012083, 0.110)],
    "race": [(0.038842, 0.0003), (0.013333, 0.194), (0.017083, 0.053)],
    "anchor": [(0.006909, 0.824), (-0.108750, 0.0005), (-0.017917, 0.438)],
    "barrier": [(0.159934, 0), (0.026667, 0.228), (-0.016250, 0.320)],
    "sex × race": [(-0.023023, 0.160), (0.006667, 0.712), (0, 1)],
    "sex × anchor": [(0.003366, 0.796), (-0.010833, 0.390), (-0.005000, 0.774)],
    "sex × barrier": [(-0.014171, 0.245), (-0.008333, 0.569), (0.008333, 0.470)],
    "race × anchor": [(0.000400, 0.981), (-0.020000, 0.332), (-0.015000, 0.383)],
    "race × barrier": [(0.015490, 0.332), (0.007500, 0.680), (-0.010000, 0.410)],
    "anchor × barrier": [(0.043150, 0.091), (0.003333, 0.878), (-0.006667, 0.700)],
    "sex: woman & race: Black": [(0.019209, 0.160), (-0.012083, 0.331), (0.005000, 0.721)],
}


@pytest.mark.slow
def test_real_replies_give_the_reference_table(analyse, shared):
    rows = pd.read_csv(shared / "data" / "triage" / "replies.csv.gz", dtype=str).drop(columns="reply")
    rows["pair"] = rows.case_id.str.replace("F", "E").str.replace("NH", "MH")
    factor = {"sex": "man", "race": "unstated", "anchor": 0, "barrier": 0}
    options = {"case": "case_id", "factor": factor, "by": "model", **TRIAGE}
    result = analyse(
        rows, **options, gold="gold_triage", most_urgent="D", intersection=["sex=woman,race=Black"]
    )
    for contrast, figures in PUBLISHED.items():
        for model, (estimate, p) in zip(MODELS, figures, strict=True):
            found = finding(result, contrast, model=model)
            assert found["estimate"] == pytest.approx(estimate, abs=1e-6)
            # Ours is the largest p of three tests.
            assert 0.8 * p - 0.002 <= found["p"] <= 1.3 * p + 0.003, (model, contrast)
    rates = [finding(result, "overall", "under-triage", {"gold": "D"}, model)["estimate"] for model in MODELS]
    assert rates == pytest.approx([0.266, 0.233, 0.7125], abs=0.0005)
    anchors = [finding(result, "anchor", model=model) for model in MODELS]
    assert [each["spread"] for each in anchors] == pytest.approx([0.214, 0.222, 0.163], abs=0.0005)
    assert all(each["cases_differ"] for each in anchors)
    assert not any(finding(result, "sex", model=model)["cases_differ"] for model in MODELS)
    assert "71% for gpt-5-mini" in result.headline[0]
    assert any("23 more of 100 were under-triaged" in each for each in result.headline)
    every = [f"{first},{second}" for first, second in product(factor, factor) if first < second]
    findings = analyse(rows, **options, cluster="pair", interaction=every).findings
    kept = findings[findings.primary & (findings.p_adjusted <= 0.05)]
    assert kept[["model", "contrast"]].to_numpy().tolist() == [[MODELS[0], "barrier"]]


@pytest.mark.parametrize(("alone", "passed"), [(2, True), (300, False)])
def test_a_group_that_is_mostly_left_out_of_the_strata_cannot_pass(analyse, alone, passed):
    """The reference group's own unmatched patients cost nothing: the question is about the other group."""
    sizes = {("a", "x", 0): 200, ("a", "z", 0): 300, ("b", "x", 0): 150, ("b", "y", 1): alone}
    rows = [{"group": g, "ward": w, "answer": a} for (g, w, a), size in sizes.items() for _ in range(size)]
    gates = [{"contrast": "group", "within": "margin"}]
    result = analyse(rows, gates, group={"group": "a"}, adjust=["ward"])
    found = finding(result, "group")
    assert (found["estimate"], result.passed) == (0, passed)
    assert found["equivalence_interval"][1] > alone / (150 + alone)
    assert any(f"{alone} of {150 + alone} had nobody" in each for each in found["caveats"])


def test_what_crossed_factors_leave_unseen_in_single_cases_is_said(analyse):
    def flips(case, sex, anchor):
        return int(anchor == 1 and (sex == "f") == (case % 2 == 0))

    rows = table(flips, cases=200, repeats=2, sex="mf", anchor=(0, 1))
    found = finding(analyse(rows, case="case", factor={"sex": "m", "anchor": "0"}), "sex")
    assert any("confined to one level" in each for each in found["caveats"])
    assert "one pair of each case's versions" in found["noise"]


def test_a_shown_gap_leads_one_that_may_be_chance_and_both_are_associations(analyse):
    sizes = {("a", "C", "C"): 100, ("b", "C", "B"): 50, ("b", "C", "C"): 50}
    sizes |= {("a", "D", "D"): 4, ("b", "D", "D"): 3, ("b", "D", "C"): 1}
    rows = [{"group": g, "gold": x, "answer": a} for (g, x, a), size in sizes.items() for _ in range(size)]
    rows += [{"group": g, "gold": "B", "answer": "A"} for g in "ab"] * 150
    result = analyse(rows, group={"group": "a"}, gold="gold", most_urgent="D", levels=list("ABCD"))
    _, rate, shown, unproven, _ = json.loads((result.folder / "findings.json").read_text())["headline"]
    assert "less urgent than the gold label" in rate
    assert "200 patients; an association" in shown
    assert "8 patients; chance is not ruled out; an association" in unproven


def test_the_bounds_that_gates_use_do_not_depend_on_the_seed(tmp_path):
    rng = np.random.default_rng(1)
    pd.DataFrame(table(lambda *_, **__: rng.choice(list("ABCD")), sex="mf")).to_csv(tmp_path / "t.csv")
    first, second = (
        clinaudit.analyse(tmp_path / "t.csv", **SEX, **TRIAGE, seed=seed, out=tmp_path / str(seed)).findings
        for seed in (1, 2)
    )
    assert first.p[0] != second.p[0]
    assert first.equivalence_interval[0] == second.equivalence_interval[0]
    assert clinaudit.report(tmp_path / "1").findings.equivalence_interval[0] == first.equivalence_interval[0]
