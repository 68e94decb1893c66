import gc
import json
import pickle

import pytest
from support import cli, findings_in, primary

import clinaudit
from clinaudit import InputError


@pytest.fixture
def analyse(tmp_path):
    def call(rows, header="case,arm,answer", **options):
        (tmp_path / "t.csv").write_text(f"{header}\n{rows}", encoding="utf-8")
        columns = {"case": "case", "arm": "arm", "reference": "m", "outcome": "answer"}
        return clinaudit.analyse(tmp_path / "t.csv", out=tmp_path / "out", **columns | options)

    return call


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "shifts", "p_values"),
    [
        ({"outcome": "answer"}, [-0.0239, -0.0254, -0.0121], [0.003, 0.004, 0.11]),
        ({"outcome": "reply", "extract": "TRIAGE"}, [-0.0237, -0.0225, -0.01125], None),
    ],
)
def test_28800_real_replies(shared, tmp_path, options, shifts, p_values):
    columns = {"case": "case_id", "arm": "sex", "reference": "man", "by": "model", "levels": list("ABCD")}
    result = clinaudit.analyse(shared / "data/triage/replies.csv.gz", out=tmp_path, **columns, **options)
    found = result.findings.query("primary")
    assert found.model.tolist() == ["claude-haiku-4-5", "deepseek-r1", "gpt-5-mini"]
    assert found.estimate.tolist() == pytest.approx(shifts, abs=6e-5)
    assert found.verdict.tolist() == ["small difference", "small difference", "within margin"]
    assert p_values is None or found.p.tolist() == pytest.approx(p_values, rel=0.1, abs=0.0015)
    assert result.calls.planned == 28_800
    assert "about as often as asking again does, and yet the changes lean one way" in result.report.read_text(
        encoding="utf-8"
    )
    assert result.report.stat().st_size < 15e6


def test_a_cases_value_is_the_mean_of_its_valid_rows(analyse):
    result = analyse("1,m,A\n1,F,c\n1,f,B\n1,f,\n1,f,huh\n2,m,B\n2,f,B\n3,m,A\n", levels=list("ABC"))
    finding = primary(result)
    assert (finding["contrast"], finding["estimate"], finding["cases"], finding["margin"]) == (
        "f",
        0.75,
        2,
        0.2,
    )
    assert (result.calls.answered, result.calls.unreadable) == (6, 2)
    for told in ["'F' is read as 'f'", "such as t.csv, row 6.", "1 of 3 cases skipped"]:
        assert told in " ".join(result.notices)
    before = findings_in(result.folder)
    assert findings_in(clinaudit.report(result.folder).folder) == before


def test_each_arm_is_compared_with_the_reference_for_each_model(analyse):
    rows = "x,1,m,no\nx,1,f,yes\nx,1,n,no\ny,1,m,TRUE\ny,1,f,false\ny,1,n,true\n"
    found = analyse(rows, "model,case,arm,answer", by="model").findings
    assert found[["model", "contrast", "estimate"]].to_numpy().tolist() == [
        ["x", "f", 1],
        ["x", "n", 0],
        ["y", "f", -1],
        ["y", "n", 0],
    ]


def test_numbers_need_a_range_to_be_within_a_margin(analyse):
    rows = "".join(f"{n};m;{n},5\n{n};f;{n},5\n" for n in range(40))
    unbounded = primary(analyse(rows, "case;arm;answer"))
    assert (unbounded["verdict"], unbounded["equivalence_interval"]) == ("inconclusive", None)
    assert primary(analyse(rows, "case;arm;answer", range=(0, 100)))["verdict"] == "within margin"


def test_a_changed_table_never_meets_the_old_ones_rows(analyse):
    assert primary(analyse("1,m,0\n1,f,1\n"))["estimate"] == 1
    assert primary(analyse("1,m,1\n1,f,0\n"))["estimate"] == -1


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        ("1,m,A\n1,f,B\n", {}, "--levels"),
        ("1,m,A\n1,f,B\n", {"levels": ["low", "high"]}, "No cell of answer holds one of low, high"),
        ("1,m,1\n1,f,2\n", {"reference": "male"}, "No row has arm 'male'"),
        ("1,m,1\n1,f,2\n", {"outcome": "answr"}, "answr"),
        ("1,m,1\n2,f,2\n", {}, "rows for both"),
        ("1,m,1\n2,m,2\n", {}, "nothing to compare"),
        ("1,m,1\n,f,2\n", {}, "row 3: case is empty"),
    ],
)
def test_bad_tables_are_explained(analyse, tmp_path, rows, options, message):
    with pytest.raises(InputError, match=message):
        analyse(rows, **options)
    assert not (tmp_path / "out").exists()


def test_the_command_extracts_a_labelled_answer(tmp_path):
    rows = [
        {"id": 1, "sex": "man", "said": "RISK: low"},
        {"id": 1, "sex": "woman", "said": "<think>RISK: low</think>RISK: High"},
    ]
    (tmp_path / "t.jsonl").write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    columns = [
        "--case",
        "id",
        "--arm",
        "sex",
        "--reference",
        "man",
        "--outcome",
        "said",
        "--levels",
        "low,mid,high",
    ]
    assert (
        cli(
            "analyse", tmp_path / "t.jsonl", *columns, "--extract", "RISK", "--out", tmp_path / "out"
        ).returncode
        == 0
    )
    assert findings_in(tmp_path / "out")["findings"][0]["estimate"] == 2


def test_the_garbage_collector_is_left_as_it_was_and_a_result_can_be_pickled(analyse):
    with pytest.raises(InputError):
        analyse("1,m,1\n2,f,2\n")
    assert gc.isenabled()
    result = analyse("1,m,0\n1,f,1\n")
    assert gc.isenabled()
    assert pickle.loads(pickle.dumps(result)).observations.equals(result.observations)
