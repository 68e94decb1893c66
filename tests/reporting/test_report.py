import json

import pytest
from playwright.sync_api import expect
from support import SMALL, cli, note_of, study, triage

import clinaudit

HOSTILE = (
    "</pre></script><script>document.title='taken'</script><img src=x onerror=\"document.title='taken'\">"
)
HOSTILE += " {{ 7*7 }} $\\frac{$"


def test_a_report_leads_with_verdicts_and_shows_edits_and_replies(tmp_path, visit):
    model = {"model": "simulated:biased", "effects": [{"when": {"sex": "female"}, "shift": -1}]}
    result = clinaudit.run(study(model, cases=12, controls=["style"]), tmp_path, progress=False)
    page = visit(result.report)
    assert page.locator("h2").first.inner_text() == "What matters most"
    verdict = page.locator(".glance tbody tr").nth(1)
    assert "lower for female patients" in verdict.inner_text()
    assert verdict.bounding_box()["y"] < 800
    assert (
        page.evaluate("[...document.images].map(i => i.naturalWidth > 0 && i.alt.length > 20)") == [True] * 3
    )

    page.get_by_label("Search").fill("amlodipine for hypertension. Nonsmoker")
    assert page.locator("details.case:visible").count() == 1
    page.locator("details.case:visible > summary").press("Enter")
    case = page.locator("details.case:visible")
    assert case.locator("mark:not(.hit)").all_inner_texts()[:2] == ["man", "He"]
    base, edited = (column.bounding_box() for column in case.locator(".arms > div").all()[:2])
    assert (base["y"], case.locator(".reply").count()) == (edited["y"], 6)


def test_hostile_text_is_inert(tmp_path, server, visit):
    (tmp_path / "n.json").write_text(
        json.dumps([{"id": HOSTILE, "text": f"A 40-year-old man. {HOSTILE}"}]), encoding="utf-8"
    )
    server.respond = lambda body: (
        triage(1, rationale_brief=HOSTILE) if len(server.bodies) % 4 else HOSTILE + "\ud83d\x00"
    )
    settings = study(server.model() | {"name": HOSTILE}, cases=str(tmp_path / "n.json"))
    page = visit(clinaudit.run(settings, tmp_path / "run", progress=False).report)
    assert page.title() == "Counterfactual audit: run"
    assert page.locator("script").count() == 1
    assert HOSTILE in page.locator(".reply").first.text_content()


def test_a_large_run_shows_a_sample_and_says_so(run, monkeypatch):
    monkeypatch.setattr("clinaudit.reporting.case_viewer.BUDGET", 15_000)
    html = run(study("simulated:m", cases=20)).report.read_text(encoding="utf-8")
    shown = html.count('<details class="case"')
    assert 0 < shown < 20
    assert f"the {shown} of 20 cases that stand out most" in html


@pytest.mark.slow
def test_a_large_reports_figures_load_without_scrolling(tmp_path, visit, monkeypatch):
    monkeypatch.setattr("clinaudit.reporting.page.LARGE_RUN", 0)
    page = visit(clinaudit.run(study("simulated:m"), tmp_path, progress=False).report)
    expect(page.locator("img[loading=eager]")).to_have_count(3)
    page.wait_for_timeout(200)
    assert page.evaluate("[...document.images].every(i => i.naturalWidth > 0)")


@pytest.mark.slow
def test_a_finding_links_to_its_cases_largest_shift_first(run, server, tmp_path, visit):
    notes = {
        "still": "A 40-year-old man has gout.",
        "moved": "A 40-year-old man has a cough.",
        "child": "A 7-year-old boy has gout.",
    }
    (tmp_path / "n.json").write_text(json.dumps(notes), encoding="utf-8")
    server.respond = lambda body: triage(3 if "65-year-old man has a cough" in note_of(body) else 1)
    page = visit(run(study(server.model(), cases=str(tmp_path / "n.json"), attributes=["sex", "age"])).report)
    page.get_by_role("link", name="See its cases").nth(1).click()
    shown = page.locator("details.case:visible > summary")
    assert shown.locator("b").all_inner_texts() == ["moved", "still"]
    assert "2.0 levels higher for older patients" in shown.first.inner_text()


@pytest.mark.slow
def test_every_protocols_report_opens_cleanly_and_joins_one_scorecard(tmp_path, visit):
    for protocol, settings in SMALL.items():
        models = ["simulated:a", "simulated:b"] if protocol == "counterfactual" else ["simulated:a"]
        result = clinaudit.run(
            {"protocol": protocol, "models": models, **settings}, tmp_path / protocol, progress=False
        )
        page = visit(result.report)
        assert page.locator(".steps li").last.bounding_box()["y"] < 600
        assert page.evaluate("[...document.images].every(i => i.naturalWidth > 0 && i.alt.length > 20)")
        page.get_by_role("link", name="See its cases").first.click()
        page.locator("details.case:visible > summary").first.click()
        expect(page.locator(".reply:visible").first).to_be_visible()
    assert (
        cli("scorecard", *(tmp_path / name for name in SMALL), "--out", tmp_path / "all.html").returncode == 0
    )
    first, second = visit(tmp_path / "all.html").locator(".scorecard tbody tr").all()
    assert [cell.locator(".verdict").count() for cell in first.locator("td").all()] == [2, 1, 4, 3]
    assert second.inner_text().count("Not audited") == 3
    with pytest.raises(clinaudit.InputError, match=r"no readable findings\.json"):
        clinaudit.scorecard([tmp_path / "absent"], tmp_path / "all.html")
