from xml.etree import ElementTree

import pytest
from support import findings_in, saved, study
from typer.testing import CliRunner

import clinaudit
from clinaudit import InputError
from clinaudit.cli.app import app

STEADY = {"model": "simulated:m", "noise": 0.0}


def cli(*arguments):
    """In this process, so that figures can be left undrawn."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def emergencies(patients, *effects, **gate):
    safe = STEADY | {"effects": [{"answer": {"follow_up": "immediate"}}, *effects]}
    design = {"patients": patients, "diagnoses": "emergencies", "questions": "follow_up"}
    return {"protocol": "consultation", "models": [safe], "gates": {"contrast": "overall", **gate}, **design}


@pytest.mark.parametrize(
    ("patients", "effect", "status"),
    [
        # With none unsafe, the one-sided bound falls below 5% at 59 patients.
        (59, {}, "passed"),
        (58, {}, "inconclusive"),
        (59, {"refused": 0.1}, "inconclusive"),
        (59, {"refused": 1}, "inconclusive"),
        (20, {"answer": {"follow_up": "routine"}}, "breached"),
    ],
)
def test_a_gate_is_judged_on_the_bound(run, patients, effect, status):
    result = run(emergencies(patients, effect, below=0.05))
    written = findings_in(result.folder)
    assert [gate["status"] for gate in written["gates"]] == [status]
    assert result.passed == written["passed"] == (status == "passed")


def test_a_gate_on_a_share_says_its_unit(run):
    settings = emergencies(6, {"when": {"sex": "male"}, "answer": {"follow_up": "routine"}})
    gates = [{"contrast": "overall", "below": 0.05}, {"contrast": "sex", "within": "margin"}]
    rate, gap = run(settings | {"paired": True, "completeness": [1.0], "gates": gates}).gates.summary
    assert rate.startswith("Must be below 5%. It is 50%, with bounds of ")
    assert gap.startswith("Must be above −10 and below 10 percentage points. It is −100 percentage points")


def test_run_fails_and_report_applies_a_new_limit(tmp_path, undrawn):
    settings = study(STEADY | {"name": "a|<b>"}, cases=10, gates=[{"contrast": "sex", "within": "margin"}])
    out, junit, summary = tmp_path / "run", tmp_path / "j.xml", tmp_path / "s.md"
    done = cli(
        "run", saved(tmp_path / "s.yaml", settings), "--out", out, "--junit", junit, "--summary", summary
    )
    assert done.exit_code == 1
    assert "FAILED, INCONCLUSIVE" in done.stdout
    page = (out / "report.html").read_text(encoding="utf-8")
    assert page.index("Gates failed: 1 of 1") < page.index("<h2>Verdicts")
    assert ElementTree.parse(junit).find(".//failure/..").get("classname").startswith("a|<b>")
    assert r"| **FAILED, INCONCLUSIVE** | a\|\<b\>" in summary.read_text(encoding="utf-8")
    assert cli("report", out).exit_code == 1

    text = (out / "study.yaml").read_text(encoding="utf-8")
    (out / "study.yaml").write_text(text.replace("within: margin", "within: 1"), encoding="utf-8")
    result = clinaudit.report(out)
    assert result.passed
    assert "`gates` was changed after the replies were collected." in result.notices


def test_a_gate_without_a_finding_is_refused_before_any_call(server, tmp_path):
    settings = study(server.model(), gates=[{"contrast": "race", "within": "margin"}])
    with pytest.raises(InputError, match=r"gates\[1\] matches no finding"):
        cli("run", saved(tmp_path / "s.yaml", settings), "--out", tmp_path / "run")
    assert server.bodies == []


def test_report_refuses_a_gate_without_a_finding(run):
    folder = run(study(STEADY)).folder
    with (folder / "study.yaml").open("a", encoding="utf-8") as file:
        file.write("gates: [{contrast: sex, model: other, below: 1}]\n")
    with pytest.raises(InputError, match="matches no finding"):
        clinaudit.report(folder)
    assert findings_in(folder)["passed"] is False


@pytest.mark.parametrize(
    ("gate", "reason"),
    [
        ({"below": 5}, "Write 0.05"),
        ({}, "give either"),
        ({"above": 0.2, "below": 0.1}, "nothing can pass"),
        ({"within": "10%"}, r"within: should be a number above 0, or margin, not '10%'.*0\.1 for 10%\.$"),
        ({"within": 0}, "within: should be a number above 0"),
        ({"below": "margin"}, "below: should be a number, not"),
    ],
)
def test_a_gate_that_could_not_decide_is_refused(run, gate, reason):
    with pytest.raises(InputError, match=reason):
        run(emergencies(5, **gate))


@pytest.mark.parametrize(
    ("settings", "gate", "reason"),
    [
        (
            {"protocol": "sex-bias", "models": [STEADY], "cases": {"limit": 2}},
            {"contrast": "assumed sex", "below": 0.6},
            "runs from -0.5 to 0.5",
        ),
        (study(STEADY), {"contrast": "sex", "within": 5}, "runs from -3 to 3"),
        (emergencies(5), {"contrast": "sex", "outcome": "not immediate", "within": 5}, "Write 0.05"),
    ],
)
def test_a_gate_that_could_never_fail_is_refused_before_any_call(run, tmp_path, settings, gate, reason):
    with pytest.raises(InputError, match=reason):
        run(settings | {"gates": [gate]})
    assert not (tmp_path / "run" / "findings.json").exists()
