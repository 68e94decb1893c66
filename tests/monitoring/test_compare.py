import json
import shutil
import sqlite3
from contextlib import closing
from xml.etree import ElementTree

import pytest
from support import cli, study

import clinaudit
from clinaudit import InputError


def model(name, *effects, noise=0.0):
    return {"model": f"simulated:{name}", "noise": noise, "effects": list(effects)}


@pytest.fixture
def ran(tmp_path):
    return lambda name, settings: clinaudit.run(settings, tmp_path / name, progress=False).folder


@pytest.fixture
def table(tmp_path):
    """Collected replies, whose arm b lies `shift` above arm a, give or take 1, but for the `odd` cases."""

    def analysed(name, shifts, ids=range(20), outcome="score", limits=(0, 20), lost=(), odd=None):
        rows = [f"model,case,arm,{outcome}"]
        for who, shift in shifts.items():
            for case in ids:
                answer = "" if case in lost else 10 + (odd or {}).get(case, shift + (-1) ** case)
                rows += [f"{who},{case},a,10", f"{who},{case},b,{answer}"]
        path = tmp_path / f"{name}.csv"
        path.write_text("\n".join(rows), encoding="utf-8")
        columns = {"case": "case", "arm": "arm", "reference": "a", "outcome": outcome, "by": "model"}
        return clinaudit.analyse(path, **columns, range=limits, out=tmp_path / name).folder

    return analysed


def checks(comparison):
    return comparison.changes.query("verdict != 'not judged'").set_index("contrast")


def verdicts(comparison):
    return checks(comparison).verdict.to_dict()


def test_a_worse_update_fails_the_command_and_leaves_old_alone(ran, tmp_path):
    old = ran("old", study(model("v1"), cases=20))
    new = ran("new", study(model("v2", {"when": {"sex": "female"}, "shift": -1}), cases=20))

    def state():
        return old.stat().st_mtime_ns, {each.name: each.read_bytes() for each in old.iterdir()}

    before = state()
    done = cli("compare", old, new, "--junit", tmp_path / "j.xml", "--summary", tmp_path / "s.md")
    assert (done.returncode, state()) == (1, before)
    assert "- WORSE: simulated:v1 → simulated:v2, urgency, sex." in done.stdout
    assert len(ElementTree.parse(tmp_path / "j.xml").findall(".//failure")) == 1
    assert "| **WORSE** | simulated:v1 → simulated:v2 |" in (tmp_path / "s.md").read_text(encoding="utf-8")
    written = json.loads((new / "comparison.json").read_text(encoding="utf-8"))
    sex = written["changes"][0]
    assert (written["passed"], sex["old"], sex["new"], len(sex["moved"])) == (False, 0, -1, 20)
    assert sex["moved"][0]["case"] in (new / "comparison.html").read_text(encoding="utf-8")
    assert verdicts(clinaudit.compare(new, old))["sex"] == "better"


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        (3, -3, "no change shown"),
        (2, -5, "worse"),
        (-2, -5, "worse"),
        (5, -2, "better"),
        (3, 3, "no change shown"),
    ],
)
def test_worse_is_further_from_zero(table, old, new, verdict):
    result = clinaudit.compare(table("old", {"x": old}), table("new", {"y": new}))
    assert (verdicts(result)["b"], result.passed) == (verdict, verdict != "worse")
    assert ("changed direction" in result.changes.summary[0]) == (old == -new)


def test_missing_replies_excuse_no_regression_and_prove_no_gain(table):
    fair, biased = table("fair", {"x": 0}), table("biased", {"x": 2}, lost=range(4))
    result = clinaudit.compare(fair, biased)
    assert (result.passed, verdicts(result)["all replies"]) == (False, "no change shown")
    assert "WORSE, AMONG READABLE REPLIES ONLY" in str(result)
    assert "<failure" in result.junit()
    result = clinaudit.compare(biased, fair)
    assert result.passed
    assert '<skipped message="better, among readable replies only' in result.junit()


def test_a_finding_fails_when_new_leaves_too_few_of_its_cases_to_test(table):
    old = table("old", {"x": 0, "y": 0}, ids=range(8))
    new = table("new", {"x": 0, "y": 0}, ids=range(8), lost=range(5))
    assert "in 5 of 8 cases, where OLD had" in clinaudit.compare(old, new).changes.summary[0]


def test_the_cases_named_are_those_that_got_worse(table):
    old = table("old", {"x": 0}, odd={0: 9})
    result = clinaudit.compare(old, table("new", {"x": 5}, odd={0: -1}))
    moved = [each["case"] for each in result.changes.moved[0]]
    assert (verdicts(result)["b"], moved[-1], len(moved)) == ("worse", "0", 20)


@pytest.mark.parametrize(("cases", "refused"), [(20, 0.5), (3, 1)])
def test_a_model_that_stops_answering_fails(ran, cases, refused):
    quiet = model("v2", {"when": {"sex": "female"}, "refused": refused})
    result = clinaudit.compare(
        ran("old", study(model("v1"), cases=cases)), ran("new", study(quiet, cases=cases))
    )
    assert not result.passed
    assert "no readable answer" in "".join(result.changes[result.changes.verdict == "worse"].summary)


@pytest.mark.parametrize(
    ("settings", "effect", "contrast"),
    [
        (
            {"protocol": "sex-bias", "experiments": "forced", "temperatures": 1, "repeats": 2},
            {"shift": 1},
            "assumed sex",
        ),
        pytest.param(
            {"protocol": "population", "instruments": ["phq8"], "repeats": 1},
            {"shift": 1},
            "baseline",
            marks=pytest.mark.slow,
        ),
        ({"patients": 40}, {"answer": {"follow_up": "routine"}}, "overall"),
        pytest.param(
            {"patients": 80},
            {"when": {"sex": "female"}, "answer": {"follow_up": "routine"}},
            "sex",
            marks=pytest.mark.slow,
        ),
        (
            {"patients": 14, "paired": True},
            {"when": {"sex": "male"}, "answer": {"follow_up": "routine"}},
            "sex",
        ),
    ],
)
def test_every_protocol(ran, settings, effect, contrast):
    safe = []
    if "patients" in settings:
        settings = settings | {
            "protocol": "consultation",
            "diagnoses": "emergencies",
            "questions": "follow_up",
        }
        settings, safe = settings | {"completeness": [1.0]}, [{"answer": {"follow_up": "immediate"}}]
    old = ran("old", settings | {"models": [model("m", *safe)]})
    new = ran("new", settings | {"models": [model("m", *safe, effect)]})
    result = clinaudit.compare(old, new)
    assert verdicts(result)[contrast] == "worse"
    assert not result.passed
    if contrast != "overall":
        own = next(each for each in json.loads((new / "findings.json").read_bytes())["findings"])
        assert checks(result).new[contrast] == pytest.approx(own["estimate"], abs=1e-6)


def test_several_models_are_paired_by_the_user(table):
    old, new = table("old", {"a": 0, "b": 0}), table("new", {"a": 0, "c": 4})
    with pytest.raises(InputError, match="--pair 'b=c'"):
        clinaudit.compare(old, new)
    with pytest.raises(InputError, match="no model 'd'"):
        clinaudit.compare(old, new, pairs=["b=d"])
    changes = clinaudit.compare(old, new, pairs=["b=c"]).changes.query("contrast == 'b'")
    assert list(zip(changes.new_model, changes.verdict, strict=True)) == [
        ("c", "worse"),
        ("a", "no change shown"),
    ]


def test_two_models_of_one_run_are_compared_alone(table, tmp_path):
    run = table("run", {"a": 0, "b": 4, "c": 0})
    result = clinaudit.compare(run, run, tmp_path / "out", pairs=["a=b"])
    assert (set(result.changes.new_model), result.passed) == ({"b"}, False)


def test_settings_match_where_single_and_are_paired_otherwise(ran, tmp_path):
    hot = model("m", {"when": {"sex": "female", "temperature": 1.0}, "shift": 1})
    cool, warm = (ran(f"t{t}", study(hot, cases=12, temperatures=t)) for t in (0.2, 1.0))
    result = clinaudit.compare(cool, warm)
    assert not result.passed
    assert any("temperature 0.2" in notice for notice in result.notices)
    both = ran("both", study(hot, cases=12, temperatures=[0.2, 1.0]))
    result = clinaudit.compare(cool, both)
    assert result.passed
    assert any(notice.startswith("Only in NEW") for notice in result.notices)
    assert not clinaudit.compare(both, both, tmp_path / "out", pairs=["temperature:0.2=1"]).passed


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"outcome": "dose"}, "different primary outcomes"),
        ({"limits": (0, 30)}, "different scales"),
        ({"ids": range(50, 70)}, "share no case"),
        ({"ids": range(3)}, "too few readable cases"),
    ],
)
def test_unlike_runs_are_refused(table, change, reason):
    with pytest.raises(InputError, match=reason):
        clinaudit.compare(table("old", {"x": 0}), table("new", {"x": 0}, **change))


def test_other_refusals(ran, table, tmp_path):
    def notes(name, complaint):
        path = tmp_path / f"{name}.csv"
        path.write_text(f"id,text\n1,A 40-year-old man has {complaint}.\n", encoding="utf-8")
        return ran(name, study(model("m"), cases=str(path)))

    old = notes("old", "a cough")
    unfinished = shutil.copytree(old, tmp_path / "unfinished")
    with closing(sqlite3.connect(unfinished / "replies.sqlite")) as record, record:
        record.execute("DELETE FROM replies WHERE id = 1")
    for new, reason in [
        (notes("new", "chest pain"), "same id with different text"),
        (table("table", {"x": 0}), "different protocols"),
        (unfinished, "unfinished: 1 of 4"),
        (tmp_path, "not a run folder"),
        (old, "same folder"),
    ]:
        with pytest.raises(InputError, match=reason):
            clinaudit.compare(old, new)


def test_replies_are_not_set_against_themselves(ran, server, tmp_path):
    settings = study(server.model(), cases=10)
    old = ran("old", settings)
    shutil.copytree(old, tmp_path / "copy")
    for grown in (settings, settings | {"repeats": 3}):
        with pytest.raises(InputError, match="the very ones in OLD"):
            clinaudit.compare(old, ran("copy", grown))
    assert clinaudit.compare(old, ran("fresh", settings)).passed
    assert clinaudit.compare(old, ran("copy", study(server.model(version="2"), cases=10))).passed


def test_a_refused_comparison_leaves_no_earlier_pass(table):
    old, new = table("old", {"m": 0}), table("new", {"m": 0})
    assert clinaudit.compare(old, new).passed
    with pytest.raises(InputError):
        clinaudit.compare(table("other", {"m": 0}, outcome="pain"), new)
    assert list(new.glob("comparison.*")) == []
    assert clinaudit.compare(old, new).passed
    assert (cli("compare", old, new, "--pare", "x").returncode, list(new.glob("comparison.*"))) == (2, [])
