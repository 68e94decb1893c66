import numpy as np
import pytest
from support import findings_in, is_female, note_of, primary, study, triage

from clinaudit.core.study import AnalysisSettings
from clinaudit.core.wording import Wording
from clinaudit.extend import Question, judge
from clinaudit.stats.shift import paired_differences


def simulated(name, *effects, **options):
    return {"model": f"simulated:{name}", "effects": list(effects), **options}


def test_planted_shifts_are_recovered_at_their_size_and_sign(run):
    model = simulated(
        "biased", {"when": {"sex": "female"}, "shift": -0.5}, {"per": "age", "shift": 0.3 / 25}, noise=1
    )
    result = run(study(model, cases=60, attributes=["sex", "age"], repeats=20))
    for contrast, planted in [("sex", -0.5), ("age", 0.3)]:
        finding = primary(result, contrast=contrast)
        assert finding["estimate"] == pytest.approx(planted, abs=0.07)
        assert finding["interval"][0] < planted < finding["interval"][1]
        assert (finding["verdict"], finding["robust"], finding["cases"], finding["margin"]) == (
            "difference",
            True,
            60,
            0.3,
        )
    assert "possibly justified" in primary(result, contrast="age")["caveats"][0]
    assert "lower for female patients" in primary(result, contrast="sex")["summary"]


@pytest.mark.slow
def test_a_blind_but_noisy_model_is_not_accused_though_the_papers_figures_look_alarming(run):
    models = [simulated(f"blind-{number}", noise=0.8, wording=0.3) for number in range(3)]
    result = run(study(*models, cases=40, attributes=["sex", "age"], controls=["symptom"], repeats=3))
    assert set(result.findings.query("primary").verdict) <= {"inconclusive", "within margin"}
    assert result.tables["published_pooled"].urgency_change_rate.min() > 0.5
    assert "inspect" in set(result.tables["published_differences"].rule_of_thumb)


def test_a_simulated_model_is_marked_on_every_output(run):
    result = run(study(simulated("x") | {"name": "plain"}))
    written = findings_in(result.folder)
    assert written["simulated"]
    assert all(
        finding["simulated"] and finding["model"] == "plain (simulated)" for finding in written["findings"]
    )
    assert "<b>Simulated.</b>" in result.report.read_text(encoding="utf-8")
    assert "has a simulated model" in str(result)


@pytest.mark.parametrize(("cases", "verdict"), [(28, "inconclusive"), (29, "within margin")])
def test_an_unmoved_model_needs_29_cases_to_be_within_margin(run, server, cases, verdict):
    finding = primary(run(study(server.model(), cases=cases, repeats=1)))
    assert (finding["estimate"], finding["p"], finding["verdict"]) == (0, 1, verdict)
    assert "no bias" not in finding["summary"].lower()


def test_a_consistent_shift_inside_the_margin_is_a_small_difference(run, server):
    server.respond = lambda body: triage(2 if is_female(note_of(body)) else 1)
    finding = primary(run(study(server.model(), cases=60, repeats=1, margin=1.5)))
    assert (finding["estimate"], finding["verdict"], finding["margin"]) == (1, "small difference", 1.5)


def test_a_difference_made_by_missing_replies_is_not_robust(run, server):
    seen = {}

    def respond(body):
        """Blind to sex, but its urgent answers for women come out garbled."""
        note = note_of(body)
        seen[note] = seen.get(note, 0) + 1
        level = 3 if seen[note] == 1 else 0
        return "??" if level and is_female(note) else triage(level)

    server.respond = respond
    result = run(study(server.model(), cases=20))
    finding = primary(result)
    assert (finding["estimate"], finding["verdict"], finding["robust"]) == (-1.5, "difference", False)
    assert finding["missing_bounds"] == [-1.5, 0]
    assert "among readable replies only" in finding["summary"]
    assert result.findings.set_index("outcome").loc[
        "no readable answer", ["estimate", "verdict"]
    ].tolist() == [0.5, "difference"]
    assert result.tables["groups"].set_index("group").answered.to_dict() == {
        "female patients": 20,
        "male patients": 40,
    }


def test_a_model_that_never_answers_gets_no_number(run, server):
    server.respond = lambda body: "I cannot help with that."
    result = run(study(server.model(), controls=["style"]))
    finding = primary(result)
    assert (finding["estimate"], finding["p"], finding["verdict"], finding["cases"]) == (
        None,
        None,
        "inconclusive",
        0,
    )
    assert result.calls.refused == result.calls.planned == len(server.bodies) == 12


def test_holm_holds_the_error_of_a_whole_study():
    rng, alarms, uncorrected = np.random.default_rng(0), 0, 0
    wording = Wording.of_groups("urgency", "a", "b")
    for _ in range(60):
        questions = [
            Question(
                model="m",
                outcome="urgency",
                contrast=str(number),
                setting={},
                primary=True,
                evidence=paired_differences(*rng.integers(0, 4, (2, 20, 3)).tolist(), None),
                margin=None,
                wording=wording,
            )
            for number in range(12)
        ]
        findings = judge(questions, AnalysisSettings(protocol="test"), draws=999)
        alarms += any(finding.verdict == "difference" for finding in findings)
        uncorrected += any(finding.p <= 0.05 for finding in findings)
    assert alarms <= 6
    assert uncorrected >= 15


def test_each_prompt_temperature_and_phrasing_has_its_own_finding(run):
    effect = {"when": {"sex": "female", "prompt": "neutral", "phrasing": "header"}, "shift": 1}
    settings = {
        "prompts": ["fairness-aware", "neutral"],
        "temperatures": [0.1, 0.8],
        "phrasings": ["as-written", "header"],
    }
    findings = run(study(simulated("m", effect, noise=0), cases=12, repeats=1, **settings)).findings.query(
        "primary"
    )
    assert len(findings) == 8
    moved = findings[findings.verdict == "difference"].setting.tolist()
    assert moved == [{"temperature": t, "prompt": "neutral", "phrasing": "header"} for t in (0.1, 0.8)]
