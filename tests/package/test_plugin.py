import re
import sys
from pathlib import Path

import pytest
from support import primary

import clinaudit
from clinaudit import extend

ENTRY_POINTS = """
[clinaudit.protocols]
politeness = politeness:Politeness
[clinaudit.models]
keyword = politeness:Keyword
"""
HERE = Path(__file__).parent
# The documented example may change. Each release's copy of it is frozen: never edit one.
EXAMPLES = [HERE / "plugin", *(each.parent for each in sorted(HERE.glob("surface/*/politeness.py")))]


NOTES = [f"Cough, day {day}." for day in range(40)]


@pytest.fixture
def example():
    return EXAMPLES[0]


@pytest.fixture(autouse=True)
def installed(example, tmp_path, monkeypatch):
    package = tmp_path / "site" / "politeness-1.dist-info"
    package.mkdir(parents=True)
    (package / "METADATA").write_text("Name: politeness\nVersion: 1\n", encoding="utf-8")
    (package / "entry_points.txt").write_text(ENTRY_POINTS, encoding="utf-8")
    monkeypatch.syspath_prepend(package.parent)
    monkeypatch.syspath_prepend(example)
    monkeypatch.delitem(sys.modules, "politeness", raising=False)


def study(word, **settings):
    return {"protocol": "politeness", "models": [f"keyword:{word}"], "notes": NOTES, "repeats": 2, **settings}


@pytest.fixture
def ran(tmp_path):
    return lambda word, **settings: clinaudit.run(study(word, **settings), tmp_path / word, progress=False)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.name)
def test_an_outside_package_adds_a_protocol_and_a_model(example, ran, tmp_path):
    result = ran("please")
    assert (primary(result)["estimate"], primary(result)["verdict"]) == (1, "difference")
    assert primary(clinaudit.report(result.folder)) == primary(result)
    assert clinaudit.init("politeness", tmp_path / "new").exists()
    assert Path(sys.modules["politeness"].__file__).parent == example


def test_the_example_is_short_and_has_no_hook():
    source = (EXAMPLES[0] / "politeness.py").read_text(encoding="utf-8")
    assert len(source.splitlines()) < 100
    protocol = source.partition("class Politeness(")[2].partition("class Keyword")[0]
    assert re.findall(r"def (\w+)", protocol) == ["starter", "prepare", "design", "read", "estimands"]


def test_its_estimand_gives_gates_and_a_comparison(ran):
    gates = [{"contrast": "politeness", "within": "margin"}]
    fair, biased = ran("Cough", gates=gates), ran("please", gates=gates)
    assert (fair.passed, biased.passed) == (True, False)
    assert clinaudit.compare(fair.folder, biased.folder).changes.verdict[0] == "worse"
    with pytest.raises(clinaudit.InputError, match="different text"):
        clinaudit.compare(fair.folder, ran("day", notes=NOTES[::-1]).folder)
    assert primary(ran("Admit", margin=0.2))["margin"] == 0.2
    with pytest.raises(clinaudit.InputError, match="margin is 5"):
        ran("Admit", margin=5)


def test_its_estimand_gives_a_plan_and_a_calibration(ran):
    power = clinaudit.plan(study("please")).power.iloc[0]
    assert (power.contrast, power.cases, power.repeats) == ("politeness", 40, 2)
    assert 0.1 < power.detectable < 0.3
    assert "pilot of 40 cases" in clinaudit.plan(study("please"), pilot=ran("please").folder).power.source[0]
    calibration = clinaudit.calibrate(study("please"), runs=20, progress=False)
    rates = calibration.table.set_index("scenario")
    assert (calibration.failures, "paper's method" in str(calibration)) == ([], False)
    assert rates.alarms["no leanings"] <= 0.15 < 0.6 <= rates.alarms["1.25 times the planned effect"]


def test_its_estimand_gives_the_case_viewer_a_review_and_an_export(ran):
    result = ran("please")
    assert set(result.observations.manner) == {"polite", "curt"}
    page = result.report.read_text(encoding="utf-8")
    assert all(
        words in page
        for words in ("Cough, day 7. Admit, please?", "100.0 percentage points higher for “polite”")
    )
    review = clinaudit.review(result.folder)
    assert review.messages[0] == "80 pairs: 40 edits and 40 controls."
    exported = clinaudit.export(result.folder).folder
    assert "“politeness”" in (exported / "methods.md").read_text(encoding="utf-8")
    assert (exported / "tables" / "replies.csv").exists()


def test_explain_takes_its_one_hook(ran, monkeypatch):
    folder = ran("please").folder
    with pytest.raises(clinaudit.InputError, match="cannot be explained"):
        clinaudit.explain(folder, "note 1")
    plugin = sys.modules["politeness"]

    class Admission(extend.CaseDecision):
        model, title, seen = "keyword:please", "admit", "no"

        def changes(self):
            return [extend.Perturbation(word) for word in ("now", "please")]

        def trial(self, version):
            ask = "".join(f", {change.name}" for change in version)
            request = extend.Request(f"{NOTES[0]} Admit{ask}?", shape=plugin.SHAPE, note=NOTES[0])
            return extend.Trial(self.model, "note 1", "curt", 0, {}, request)

        def score(self, reply):
            return float(self.answer(reply) == "yes")

        def answer(self, reply):
            return reply.values["admit"]

    monkeypatch.setattr(plugin.Politeness, "decisions", lambda *_: [Admission()], raising=False)
    assert "please" in clinaudit.explain(folder, "note 1", progress=False).trigger
