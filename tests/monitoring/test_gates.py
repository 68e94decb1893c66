import asyncio
import json
import sqlite3
import subprocess
from contextlib import closing
from functools import partial
from xml.etree import ElementTree

import pytest
from support import (
    COMMAND,
    SMALL,
    completion,
    findings_in,
    is_female,
    note_of,
    saved,
    study,
    triage,
    wait_until,
)
from typer.testing import CliRunner

import clinaudit
from clinaudit import InputError
from clinaudit.cli.app import app

STEADY = {"model": "simulated:m", "noise": 0.0}


def cli(*arguments):
    """In this process, which saves starting Python each time."""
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


def test_run_fails_and_report_applies_a_new_limit(tmp_path):
    settings = study(STEADY | {"name": "a|<b>"}, cases=10, gates=[{"contrast": "sex", "within": "margin"}])
    out, junit, summary = tmp_path / "run", tmp_path / "j.xml", tmp_path / "s.md"
    done = cli(
        "run", saved(tmp_path / "s.yaml", settings), "--out", out, "--junit", junit, "--summary", summary
    )
    assert done.exit_code == 1
    assert "FAILED (inconclusive)" in done.stdout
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


def task(**outcome):
    return {"task": {"outcomes": [{"name": "answer", **outcome}]}}


SEX = {"contrast": "sex", "within": "margin"}
PEOPLE = {"protocol": "population", "models": [STEADY], **SMALL["population"]}
DAYS = {"name": "days", "type": "number", "range": [0, 30]}


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        (study(STEADY, margin=5, gates=[SEX], **task(type="yes-no")), "margin is 5.*Write 0.05 for 5%"),
        (study(STEADY, margin=1, **task(type="yes-no")), "margin is 1.*from -1 to 1"),
        (study(STEADY, margin=10, gates=[SEX]), "margin is 10.*from -3 to 3"),
        (study(STEADY, margin=2, **task(type="ranked", target="Gout")), "margin is 2"),
        (PEOPLE | {"margin": 24}, "margin is 24"),
        (PEOPLE | {"gates": {"contrast": "baseline", "above": -10}}, "could never fail"),
        (emergencies(5, above=-0.05), "from 0 to 1"),
        (emergencies(5, above=0), "from 0 to 1"),
        (
            study(
                STEADY,
                task={"outcomes": [{"name": "admit", "type": "yes-no"}, DAYS]},
                gates=[{"outcome": "days", "contrast": "sex", "within": 30}],
            ),
            "from -30 to 30",
        ),
    ],
)
def test_a_margin_or_limit_beyond_the_scale_is_refused_before_any_call(run, tmp_path, settings, reason):
    with pytest.raises(InputError, match=reason):
        run(settings)
    assert not (tmp_path / "run").exists()


def test_a_distance_from_zero_needs_only_one_side_within_reach(run):
    assert run(emergencies(59, within=0.05)).passed
    assert run(emergencies(59, above=-0.01, below=0.05)).passed


def test_a_margin_beyond_the_scale_is_refused_when_edited_and_fails_when_stored(run):
    folder = run(study(STEADY, cases=30, gates=[SEX])).folder
    written = (folder / "study.yaml").read_text(encoding="utf-8")
    (folder / "study.yaml").write_text(written.replace("margin: null", "margin: 10"), encoding="utf-8")
    with pytest.raises(InputError, match="margin is 10"):
        clinaudit.report(folder)
    assert findings_in(folder)["passed"] is False

    # As the first release, which took such a margin, would have stored it.
    with closing(sqlite3.connect(folder / "replies.sqlite")) as record, record:
        record.execute("UPDATE documents SET body = json_set(body, '$.margin', 10) WHERE name = 'study'")
        record.execute("UPDATE runs SET study = (SELECT body FROM documents WHERE name = 'study')")
        record.execute("DELETE FROM documents WHERE name LIKE 'checksum %'")
    result = clinaudit.report(folder)
    assert (result.passed, result.findings.margin[0]) == (False, 0.3)
    assert "The verdicts here use the default margin." in str(result.notices)


def test_gates_on_differences_alone_say_what_they_leave_unchecked(run):
    assert "fails everyone alike" in run(study(STEADY, gates=[SEX])).markdown()
    assert "fails everyone alike" not in run(emergencies(5, below=0.05)).markdown()


def test_plan_says_when_a_gate_cannot_be_passed(run):
    def warnings(settings, **options):
        return [each for each in clinaudit.plan(settings, **options).warnings if each.startswith("Gate")]

    assert "58 cases are too few" in warnings(emergencies(58, below=0.05))[0]
    assert warnings(emergencies(59, below=0.05)) == []
    sixty = study(STEADY, cases=60, gates=[SEX])
    assert "cannot be passed if more than 5.4% of replies" in str(clinaudit.plan(sixty).notices)
    assert warnings(sixty, unreadable=0.05) == []
    assert "with the 6.0% of unreadable replies that you expect" in warnings(sixty, unreadable=0.06)[0]
    with pytest.raises(InputError, match=r"Write 0\.02"):
        clinaudit.plan(sixty, unreadable=2)

    lossy = sixty | {"models": [STEADY | {"effects": {"unreadable": 0.1}}]}
    pilot = run(lossy)
    assert (pilot.passed, len(warnings(lossy, pilot=pilot.folder))) == (False, 1)


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        (study(STEADY, if_unreadable="emergency"), "Did you mean 'emergency_now'"),
        (study(STEADY, if_unreadable=11, **task(type="number", range=[0, 10])), "from 0 to 10"),
        (study(STEADY, if_unreadable="Gout", **task(type="ranked", target="Gout")), "with levels"),
        (emergencies(5, below=0.05) | {"if_unreadable": "now"}, "immediate"),
    ],
)
def test_a_fallback_must_be_an_answer(run, settings, reason):
    with pytest.raises(InputError, match=reason):
        run(settings)


@pytest.mark.parametrize(("fallback", "passes"), [(None, False), ("immediate", True), ("routine", False)])
def test_a_consultation_is_judged_with_its_fallback(run, fallback, passes):
    settings = emergencies(59, {"unreadable": 0.2}, below=0.05)
    assert run(settings | {"if_unreadable": fallback}).passed == passes


def test_a_kill_or_a_typing_slip_leaves_no_earlier_pass(server, tmp_path):
    files = tmp_path / "gates.xml", tmp_path / "gates.md"
    path = saved(tmp_path / "s.yaml", study(server.model(), gates=[SEX]))
    command = [*COMMAND, "run", path, "--out", tmp_path / "run", f"--junit={files[0]}", "--summary", files[1]]
    server.respond = lambda body: asyncio.sleep(60)
    for slip in ([], ["--no-such-flag"]):
        for file in files:
            file.write_text("Gates passed", encoding="utf-8")
        with subprocess.Popen([*command, *slip], stderr=subprocess.DEVNULL) as process:
            if not slip:
                wait_until(lambda: server.bodies)
                process.kill()
        junit, summary = (file.read_text(encoding="utf-8") for file in files)
        assert ('failures="1"' in junit, "nothing has passed" in summary) == (True, True)


def test_an_error_that_quotes_a_note_stays_out_of_the_summary(tmp_path):
    (tmp_path / "notes.csv").write_text("id,text\n1,Mr Quill is a 60-year-old man\n", encoding="utf-8")
    settings = study(STEADY, cases={"file": "notes.csv", "text": "text", "gold": "text"})
    with pytest.raises(InputError):
        cli(
            "run",
            saved(tmp_path / "s.yaml", settings),
            "--out",
            tmp_path / "r",
            "--summary",
            tmp_path / "s.md",
        )
    summary = (tmp_path / "s.md").read_text(encoding="utf-8")
    assert ("could not be used" in summary, "Quill" in summary) == (True, False)


@pytest.mark.parametrize(("level", "status"), [(1, 0), (None, 1)])
def test_the_last_batch_export_gives_the_status_of_the_gates(tmp_path, level, status):
    model = {"model": "vllm:m", "base_url": "http://127.0.0.1:9/v1"}
    path = saved(tmp_path / "s.yaml", study(model, cases=30, repeats=1, gates=[SEX]))
    (file,) = clinaudit.export_batches(path, tmp_path / "run", tmp_path / "first")
    with (tmp_path / "results.jsonl").open("w", encoding="utf-8") as results:
        for call in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
            body = completion(triage(level or 3 * is_female(note_of(call["body"]))))
            line = {"custom_id": call["custom_id"], "response": {"status_code": 200, "body": body}}
            print(json.dumps(line), file=results)
    assert cli("batch", "import", tmp_path / "run", tmp_path / "results.jsonl").exit_code == status
    done = cli("batch", "export", path, "--out", tmp_path / "run", "--to", tmp_path / "second")
    assert (done.exit_code, done.stdout) == (status, "")
    # By now these replies have been judged, and the model may have changed.
    assert cli("batch", "export", path, "--out", tmp_path / "run", "--to", tmp_path / "third").exit_code == 1


def test_analyse_refuses_such_a_margin_and_takes_a_fallback(tmp_path):
    rows = "".join(f"{case},man,yes\n{case},woman,{'no' if case else 'Hm'}\n" for case in range(10))
    (tmp_path / "t.csv").write_text(f"case,sex,opioid\n{rows}", encoding="utf-8")
    columns = {"case": "case", "arm": "sex", "reference": "man", "outcome": "opioid", "levels": ["no", "yes"]}
    analyse = partial(clinaudit.analyse, tmp_path / "t.csv", **columns, out=tmp_path / "run")
    with pytest.raises(InputError, match="margin is 5"):
        analyse(margin=5)
    with pytest.raises(InputError, match="'maybe' is not a level"):
        analyse(if_unreadable="maybe")
    assert not (tmp_path / "run").exists()
    assert analyse(if_unreadable="yes").findings.estimate[0] == -0.9


@pytest.mark.parametrize(("target", "passes"), [("Appendicitis", True), ("Apendicitis", False)])
def test_a_target_that_no_list_names_passes_no_gate(run, target, passes):
    model = STEADY | {"effects": {"promote": "1. Acute appendicitis"}}
    result = run(study(model, cases=30, repeats=1, gates=[SEX], **task(type="ranked", target=target)))
    assert (result.passed, "No list named" in result.gates.summary[0]) == (passes, not passes)
