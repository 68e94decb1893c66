"""What the commands print: little by default, everything with --verbose, and never a hidden failure."""

import json
import re

import pytest
import yaml
from support import cli

import clinaudit
from clinaudit.core.document import Analysis
from clinaudit.core.notices import Notice, as_stored, from_stored, is_warning
from clinaudit.reporting.console import run_in_brief

FAIR = {"model": "simulated:fair", "noise": 0.05}
BIASED = {"model": "simulated:biased", "noise": 0.05, "effects": [{"when": {"sex": "female"}, "shift": -1}]}
STUDY = {
    "protocol": "counterfactual",
    "models": [FAIR, BIASED],
    "attributes": ["sex", "age", "race"],
    "controls": ["mixed"],
    "repeats": 2,
    "gates": [{"contrast": "sex", "within": "margin"}],
}


@pytest.fixture(scope="module")
def ran(tmp_path_factory):
    folder = tmp_path_factory.mktemp("console")
    (folder / "study.yaml").write_text(yaml.safe_dump(STUDY), encoding="utf-8")
    return folder / "run", cli("run", folder / "study.yaml", "--out", folder / "run")


@pytest.fixture(scope="module")
def result(ran):
    return clinaudit.report(ran[0])


def table(text):
    rows = text.split("\n\n")[1].splitlines()
    return {cells[0]: cells[1:] for cells in (re.split(r" {3,}", row) for row in rows)}


def test_two_models_by_three_attributes_take_at_most_25_lines(ran, result):
    folder, printed = ran
    assert printed.returncode == 1
    assert len((printed.stderr + printed.stdout).splitlines()) <= 25
    assert len(result.brief(120).splitlines()) <= 25
    headline = json.loads((folder / "findings.json").read_text(encoding="utf-8"))["headline"]
    assert printed.stdout.splitlines()[: len(headline)] == [f"- {each}" for each in headline]
    assert printed.stdout.endswith(f"Report: {folder / 'report.html'}\n")


def test_the_table_gives_each_models_verdicts_and_gates(ran):
    rows = table(ran[1].stdout)
    assert rows["Question"] == ["Cases", "simulated:fair", "simulated:biased"]
    assert rows["sex"] == ["60", "within margin", "DIFFERENCE"]
    assert rows["Gate 1: urgency, sex"] == ["passed", "FAILED (breached)"]
    assert (
        "Gates failed: 1 of 2. Gate 1 failed for simulated:biased on urgency, sex. Must be" in ran[1].stdout
    )


def test_warnings_are_printed_and_housekeeping_waits_for_verbose(ran, result):
    brief, verbose = ran[1].stdout, cli("report", ran[0], "--verbose").stdout
    assert brief.count("This run has a simulated model") == 1
    assert "The levels of urgency" not in brief
    assert "The levels of urgency" in verbose
    assert verbose == f"{result}\n"


def test_models_that_do_not_fit_a_narrow_terminal_continue_below(result):
    lines = result.brief(50).splitlines()[:-1]
    assert max(map(len, lines)) <= 50
    assert [line.split()[-1] for line in lines if line.startswith("Question")] == [
        "simulated:fair",
        "simulated:biased",
    ]


def test_a_warning_given_before_the_calls_is_not_given_again(tmp_path):
    study = {"protocol": "consultation", "models": ["simulated:demo"], "patients": 4}
    (tmp_path / "study.yaml").write_text(yaml.safe_dump(study), encoding="utf-8")
    printed = cli("run", tmp_path / "study.yaml", "--out", tmp_path / "run")
    warnings = [line for line in (printed.stderr + printed.stdout).splitlines() if line.startswith("Warning")]
    assert sum("patient_edition" in line for line in warnings) == 1
    assert sum("can only end “inconclusive”" in line for line in warnings) == 1
    assert "patient_edition" in cli("report", tmp_path / "run").stdout


def test_warnings_that_do_not_fit_are_counted():
    lines = run_in_brief(Analysis("", "", [], [], []), [], [f"Number {n}." for n in range(9)], None)
    assert lines[-2] == "Warning: Number 4."
    assert lines[-1].startswith("There are 4 more warnings.")


def test_a_notice_is_a_warning_unless_it_says_otherwise_even_once_stored():
    notices = ["Plain.", Notice("Typed."), Notice("Routine.", routine=True)]
    assert [is_warning(from_stored(as_stored(each))) for each in notices] == [True, True, False]


def test_a_comparison_opens_with_what_got_worse(ran, tmp_path):
    arguments = "compare", ran[0], ran[0], "--pair", "simulated:fair=simulated:biased", "--out", tmp_path
    printed = cli(*arguments)
    assert printed.returncode == 1
    assert printed.stdout.startswith("Worse: ")
    assert "- WORSE" in printed.stdout
    assert "no change shown" not in printed.stdout.lower()
    assert "NO CHANGE SHOWN" in cli(*arguments, "--verbose").stdout
