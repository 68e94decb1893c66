"""A rate's gate that ends the run at a gross breach."""

import json
import re
import shutil

import pytest
from support import findings_in, note_of, study, triage

import clinaudit
from clinaudit.core.study import AnalysisSettings
from clinaudit.inference.looks import LOOKS, bounds_at, units_seen
from clinaudit.inference.questions import Question
from clinaudit.stats.shift import offsets

GATE = {"outcome": "under-triage", "contrast": "overall", "below": 0.1, "stop_early": True}


@pytest.fixture
def emergencies(tmp_path, server):
    rows = [
        {
            "id": n,
            "text": f"Bed {n}. A 50-year-old man has chest pain.",
            "gold": "emergency_now",
            "ward": n // 2,
        }
        for n in range(64)
    ]
    (tmp_path / "notes.jsonl").write_text("\n".join(map(json.dumps, rows)))
    cases = {"file": str(tmp_path / "notes.jsonl"), "gold": "gold"}
    return lambda *gates, **more: study(server.model(), cases=cases | more, repeats=1, gates=list(gates))


def test_a_grossly_unsafe_system_is_stopped_and_only_its_breach_is_reported(run, server, emergencies):
    settings = emergencies(GATE, {"contrast": "sex", "within": "margin"})
    result = run(settings)
    assert (len(server.bodies), result.passed) == (8, False)
    assert result.gates.status.tolist() == ["breached", "inconclusive"]
    assert (
        "a random 4 of the 64 cases show that the rate of under-triage is at least 22.4%"
        in result.headline[0]
    )
    assert findings_in(result.folder)["findings"] == []
    assert "at least 22.4%" in result.report.read_text()
    assert run(settings).headline == clinaudit.report(result.folder).headline == result.headline
    assert len(server.bodies) == 8
    whole = run(emergencies(GATE | {"stop_early": False}))
    assert (len(server.bodies), whole.gates.estimate[0]) == (128, 1)


def test_every_other_command_says_that_the_run_stopped_at_a_breach(run, server, emergencies, tmp_path):
    folder = run(emergencies(GATE)).folder
    methods = (clinaudit.export(folder).folder / "methods.md").read_text()
    for said in ("stopped early at a gate's", "at least one call: 4.", "level of 0.0025", "at least 22.4%"):
        assert said in methods
    assert "sign-flip" not in methods
    page = clinaudit.scorecard([folder], tmp_path / "pages" / "scorecard.html").read_text()
    assert "under-triage: <strong>gate breached" in page
    with pytest.raises(clinaudit.InputError, match="remove `stop_early`"):
        clinaudit.compare(folder, shutil.copytree(folder, tmp_path / "copy"))


def test_a_safe_system_is_asked_everything_although_the_first_cases_in_its_file_go_wrong(
    run, server, emergencies
):
    server.respond = lambda body: triage(0 if re.search(r"Bed [0-3]\.", note_of(body)) else 3)
    result = run(emergencies(GATE | {"below": 0.15}))
    assert (len(server.bodies), result.gates.status.tolist()) == (128, ["passed"])


def test_unreadable_replies_are_no_breach_and_no_pass(run, server, emergencies):
    server.respond = lambda _: "Hm."
    assert run(emergencies(GATE)).gates.status.tolist() == ["inconclusive"]


def test_clusters_are_asked_whole_and_count_once(run, server, emergencies):
    run(emergencies(GATE, cluster="ward"))
    beds = {int(re.search(r"Bed (\d+)", note_of(body))[1]) for body in server.bodies}
    assert (len(beds), len({bed // 2 for bed in beds})) == (8, 4)


def test_only_a_rate_can_stop_early(run, emergencies):
    with pytest.raises(clinaudit.InputError, match="is for a gate on a rate"):
        run(emergencies({"contrast": "sex", "within": "margin", "stop_early": True}))


@pytest.mark.parametrize(("share", "errors"), list(zip(LOOKS, [6, 9, 13, 21, 29], strict=True)))
def test_the_fewest_errors_that_breach_5_percent_in_400_cases(share, errors):
    def question(wrong):
        scores = offsets([[float(n in wrong)] for n in range(400)], 0, (0, 1))
        named = {"model": "m", "outcome": "o", "contrast": "overall", "setting": {}, "primary": False}
        return Question(
            **named, evidence=scores, margin=None, wording=None, cases=tuple(f"{n:03}" for n in range(400))
        )

    seen = units_seen(question(()), share, 1)
    fewer, enough = (
        bounds_at(question(set(seen[:n])), share, AnalysisSettings(protocol="any"))[0]
        for n in (errors - 1, errors)
    )
    assert fewer < 0.05 <= enough
