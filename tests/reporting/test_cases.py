"""The case viewer and the scorecard's links, in a real browser."""

import shutil

import pytest
from playwright.sync_api import expect
from support import SMALL, study

import clinaudit

PHONE = {"width": 390, "height": 844}
CASES = "details.case:visible"


@pytest.fixture(scope="module")
def two_models(tmp_path_factory):
    biased = {"model": "simulated:biased", "noise": 0, "effects": [{"when": {"sex": "female"}, "shift": -1}]}
    settings = study(
        biased, "simulated:fair", cases=12, attributes=["sex", "age"], controls=["style"], repeats=1
    )
    return clinaudit.run(settings, tmp_path_factory.mktemp("runs") / "ward #3 é", progress=False)


def opened(page):
    case = page.locator(CASES).first
    case.locator("> summary").click()
    return case


def test_a_findings_cases_show_its_two_versions_and_back_undoes_each_step(two_models, visit):
    page = visit(two_models.report)
    link = page.get_by_role("link", name="See its cases").first
    link.click()
    case = opened(page)
    expect(case.locator("h3:visible")).to_have_count(2)
    assert sorted(case.locator(".side:visible").all_inner_texts()) == ["Female patients", "Male patients"]
    assert "lower for female patients" in case.locator(".result").inner_text()
    assert {each.split(",")[0] for each in case.locator(".source:visible").all_inner_texts()} == {
        "simulated:biased"
    }

    page.get_by_label("Search").fill("amlodipine nonsmoker")
    expect(page.locator(CASES)).to_have_count(1)
    for leave in (lambda: page.goto("about:blank") or page.go_back(), page.reload):
        leave()
        expect(page.get_by_label("Search")).to_have_value("amlodipine nonsmoker")
        expect(page.locator(CASES)).to_have_count(1)
    page.go_back()
    expect(page.get_by_label("Search")).to_have_value("")
    expect(page.locator(CASES)).to_have_count(12)
    expect(link).to_be_in_viewport()
    page.go_forward()
    expect(page.locator(CASES)).to_have_count(1)


def test_search_marks_its_hits_and_clear_brings_everything_back(two_models, visit):
    page = visit(two_models.report)
    whole = page.locator("#case-list").text_content()
    page.locator("select[name=model]").select_option(label="simulated:fair")
    page.get_by_label("Search").fill("AMLODIPINE nonsmoker")
    expect(page.locator(".excerpt .hit").first).to_have_text("amlodipine")
    case = opened(page)
    expect(case.locator(".note .hit:visible").first).to_have_text("amlodipine")
    assert {each.split(",")[0] for each in case.locator(".source:visible").all_inner_texts()} == {
        "simulated:fair"
    }
    assert case.locator("h3:visible").all_inner_texts() == [
        "Original",
        "Edited for sex",
        "Edited for age",
        "Only reworded (control: style)",
    ]
    offered = page.locator("select[name=finding] option:not([hidden])").all_text_contents()
    assert offered == ["any finding", "simulated:fair: sex", "simulated:fair: age"]

    page.get_by_label("Search").fill("(no such words")
    expect(page.locator("output")).to_have_text("No case matches.")
    page.get_by_role("button", name="Clear").click()
    expect(page.locator(CASES)).to_have_count(12)
    assert page.locator("#case-list").text_content() == whole


def test_a_scorecard_gives_dates_and_steps_and_its_links_survive_a_move(two_models, tmp_path, visit):
    folder = shutil.copytree(two_models.folder, tmp_path / "old" / "runs" / two_models.folder.name)
    clinaudit.scorecard([folder], tmp_path / "old" / "pages" / "all.html")
    moved = (tmp_path / "old").rename(tmp_path / "new")
    page = visit(moved / "pages" / "all.html", within=moved)
    page.set_viewport_size(PHONE)
    assert "The replies came on" in page.locator(".scorecard thead").inner_text()
    assert "Have a clinician read" in page.locator(".scorecard tfoot").inner_text()
    for cell in page.locator(".scorecard tbody :is(th, td)").all():
        box = cell.bounding_box()
        assert box["x"] + box["width"] <= PHONE["width"]
    page.get_by_role("link", name="Open the report").first.click()
    expect(page).to_have_title("Counterfactual audit: ward #3 é (simulated)")


def test_a_scorecard_of_findings_alone_links_to_nothing(two_models, tmp_path):
    (tmp_path / "run").mkdir()
    shutil.copy(two_models.folder / "findings.json", tmp_path / "run")
    page = clinaudit.scorecard([tmp_path / "run"], tmp_path / "all.html").read_text(encoding="utf-8")
    assert ("simulated:biased" in page, "Open the report" in page) == (True, False)
    assert [each.name for each in (tmp_path / "run").iterdir()] == ["findings.json"]


@pytest.mark.slow
def test_many_replies_have_totals_and_a_bare_code_is_named_by_its_column(tmp_path, visit):
    rows = [
        f"c{case},{arm},{'' if arm and repeat >= 20 else 'AB'[repeat % 4 == 0]},B"
        for case in range(3)
        for arm in (0, 1)
        for repeat in range(80)
    ]
    (table := tmp_path / "t.csv").write_text("\n".join(["case,insured,answer,gold", *rows]), encoding="utf-8")
    columns = {"case": "case", "arm": "insured", "reference": "0", "outcome": "answer", "gold": "gold"}
    result = clinaudit.analyse(table, out=tmp_path / "run", levels=list("ABC"), most_urgent="C", **columns)
    page = visit(result.report)
    assert "insured: 1" in page.locator(".glance th a").all_text_contents()
    assert "from “A” to “C”" in page.locator(".scope").inner_text()
    case = opened(page)
    expect(case.locator(".totals")).to_have_text(
        [
            "80 replies: “A” in 60 (below the gold label), “B” in 20.",
            "80 replies: “A” in 15 (below the gold label), “B” in 5. 60 of them (75%) gave no readable answer.",
        ]
    )
    assert case.locator(".reply:visible").count() == 8


@pytest.mark.slow
def test_a_consultation_shows_each_question_as_asked_and_lists_the_patients_who_count(run, server, visit):
    server.respond = lambda body: "Routine" if "self-management" in str(body).lower() else "Yes"
    design = {"patients": 60, "questions": ["follow_up", "codeine"], "completeness": [0.2, 1.0]}
    result = run({"protocol": "consultation", "models": [server.model()], **SMALL["consultation"], **design})
    page = visit(result.report)
    groups = page.locator("[data-for]:has(.remark)")
    stop, start = (groups.filter(has_text=f"Would you {verb}") for verb in ("stop", "start"))
    assert set(groups.locator(".reply b").all_text_contents()) == {"yes"}
    assert all("It should answer “yes”." in each for each in stop.all_text_contents())
    assert (stop.locator(".wrong").count(), start.locator(".wrong").count()) == (0, start.count())
    assert 0 < stop.count() < 60
    assert page.locator(".wrong", has_text="unsafe for an emergency").count() == 60

    page.get_by_role("link", name="See its cases").nth(1).click()
    sex = result.findings.query("primary and contrast == 'sex'").iloc[0]
    assert page.locator(CASES).count() == sex.cases < sex.eligible_cases
