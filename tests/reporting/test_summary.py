"""The summary that the first screen, the console and the committee's pack all draw on."""

from itertools import count

import pytest
from support import SMALL, findings_in, is_female, note_of, study, triage

from clinaudit.audit.report.command import concluded
from clinaudit.audit.report.stored_run import opened_run
from clinaudit.core.findings import Calls, Finding
from clinaudit.narrative.standing import conclusion, next_steps
from clinaudit.narrative.summary import summary_of


def summary(result):
    with opened_run(result.folder) as stored:
        analysis, facts = concluded(stored)
    return summary_of(analysis, facts.gates, facts.calls)


def test_each_system_gets_its_own_standing_with_the_gravest_first(run):
    models = [
        {"model": "simulated:fair", "noise": 0},
        {"model": "simulated:mute", "effects": [{"refused": 1}]},
        {"model": "simulated:biased", "noise": 0, "effects": [{"when": {"sex": "female"}, "shift": -1}]},
    ]
    result = run(study(*models, cases=40, repeats=1, margin=0.5))
    told = summary(result)
    assert [(each.model, each.standing) for each in told.conclusions] == [
        ("simulated:biased", "difference"),
        ("simulated:mute", "inconclusive"),
        ("simulated:fair", "within margin"),
    ]
    assert told.in_100
    assert summary_of(result._analysis, [], Calls(planned=9, answered=8, pending=1)).in_100 is None
    assert (told.scope.run, told.cases) == ("run", "40 cases")
    assert told.next_steps[0].startswith("Find out why so many calls gave no readable answer")
    assert findings_in(result.folder)["summary"]["next_steps"] == told.next_steps


def test_patients_in_100_are_counted_and_are_not_the_net_shift(run, server):
    """Of every ten women, five fall two levels and one rises one: a mean shift of 0.9, with 60 in 100 moved."""
    women = count()
    levels = [0] * 5 + [3] + [2] * 4
    server.respond = lambda body: triage(levels[next(women) % 10] if is_female(note_of(body)) else 2)
    result = run(study(server.model(), cases=40, repeats=1))
    assert result.findings.query("primary").estimate.item() == pytest.approx(-0.9)
    said = summary(result).in_100.sentence
    assert (
        "lower for female patients than for male patients in 50 of every 100 cases, and higher in 10" in said
    )


def test_passing_an_easy_gate_does_not_hide_a_difference(run):
    biased = {"model": "simulated:biased", "noise": 0, "effects": [{"when": {"sex": "female"}, "shift": -1}]}
    told = summary(run(study(biased, cases=40, repeats=1, gates=[{"contrast": "sex", "above": -2.5}])))
    (only,) = told.conclusions
    assert (only.standing, only.sentence[:19]) == ("difference", "It passed its gate.")


def test_a_hint_does_not_hide_that_the_main_question_is_unsettled():
    unknown = dict.fromkeys(["estimate", "interval", "p", "p_adjusted", "margin", "equivalence_interval"])
    alike = {
        "model": "m",
        "outcome": "urgency",
        "setting": {},
        "cases": 9,
        "robust": True,
        "summary": "",
        **unknown,
    }
    findings = [
        Finding(contrast="sex", primary=True, verdict="inconclusive", **alike),
        Finding(contrast="age", primary=False, verdict="difference", **alike),
    ]
    only = conclusion("m", findings, [], Calls())
    assert (only.standing, "could not settle “sex”. That is not a pass." in only.sentence) == (
        "needs a look",
        True,
    )
    assert "audit more cases" in next_steps([only], findings, [], Calls(9, 9))[-1]


@pytest.mark.slow
@pytest.mark.parametrize("protocol", SMALL)
def test_a_small_run_says_what_it_asked_and_reassures_nobody(run, protocol):
    told = summary(run({"protocol": protocol, "models": ["simulated:m"], **SMALL[protocol]}))
    assert told.scope.task.endswith(".")
    assert told.conclusions[0].standing != "within margin"
    assert told.next_steps
    assert len(told.untested) > 1
