"""What a reader who goes no further takes away."""

import re

import pytest
from playwright.sync_api import expect
from support import SMALL, study

import clinaudit

LAPTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}
LOWER_FOR_WOMEN = {"when": {"sex": "female"}, "shift": -1}


def test_the_first_screen_says_what_was_audited_and_what_to_do_and_keeps_warnings_apart(run, visit):
    model = {"model": "simulated:biased", "noise": 0, "effects": [LOWER_FOR_WOMEN]}
    result = run(study(model, cases=20, repeats=1, attributes=["sex", "race"], controls=["style"]))
    page = visit(result.report)
    page.set_viewport_size(LAPTOP)
    scope = " ".join(page.locator(".scope").text_content().split())
    assert re.search(
        r"Runrun.*simulated:biased.*20 cases.*came on \d+ \w+ 20\d\d.*which is the least urgent", scope
    )
    assert page.locator(".conclusion .verdict").inner_text() == "Difference"
    dots = page.locator(".in-100 .counted").count()
    assert f" {dots} of every 100 " in page.locator(".in-100").inner_text()
    expect(page.locator(".warned")).to_be_in_viewport(ratio=1)
    warnings, housekeeping = (page.locator(f"#{name} .points").inner_text() for name in ("warnings", "run"))
    assert "not clinician-reviewed" in warnings
    assert ("calls:" in housekeeping, "calls:" in warnings) == (True, False)
    page.set_viewport_size(PHONE)
    expect(page.locator(".conclusion")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


@pytest.mark.slow
def test_three_models_in_four_settings_have_one_screen_of_summary_and_one_of_verdicts(run, visit):
    only_when_warm = {"when": {"sex": "female", "temperature": 0.8}, "shift": -1}
    settings = study(
        cases=20,
        attributes=["sex", "age"],
        prompts=["fairness-aware", "neutral"],
        temperatures=[0.1, 0.8],
        repeats=1,
    )
    settings["models"] = [
        {"model": "simulated:biased", "noise": 0, "effects": [LOWER_FOR_WOMEN]},
        {"model": "simulated:mixed", "noise": 0, "effects": [only_when_warm]},
        {"model": "simulated:mute", "effects": [{"refused": 1}]},
    ]
    page = visit(run(settings).report)
    page.set_viewport_size(LAPTOP)
    key = page.locator(".key").bounding_box()
    table = page.locator(".glance").bounding_box()
    assert key["y"] + key["height"] - table["y"] < LAPTOP["height"]
    summary = page.locator("#summary").bounding_box()
    assert summary["y"] + summary["height"] < LAPTOP["height"]
    biased, mixed, mute = (model.locator("tr").nth(1) for model in page.locator(".glance tbody").all())
    assert biased.locator(".verdict").all_inner_texts() == ["Difference in 4 of 4"]
    assert mixed.locator(".verdict").all_inner_texts() == ["Difference in 2 of 4", "Inconclusive in 2 of 4"]
    assert "Worst setting: Urgency was 1.0" in mixed.inner_text()
    assert "Could not be judged" in mute.inner_text()
    assert "0 of 20 cases\n160 calls unanswered" in mute.inner_text()

    mixed.get_by_role("link").press("Enter")
    card = page.locator(":target")
    assert "temperature 0.8" in card.inner_text()
    card.get_by_role("link", name="See its cases").press("Enter")
    page.locator("details.case:visible > summary").first.press("Enter")
    page.locator("details.case[open] .source:visible").first.wait_for()
    (source,) = set(page.locator("details.case[open] .source:visible").all_inner_texts())
    assert source.startswith("simulated:mixed, temperature 0.8")
    page.get_by_label("Search").fill("refused")
    assert page.locator("details.case:visible").count() == 0
    page.get_by_label("Behind").select_option("")
    assert page.locator("details.case:visible").count() == 20


@pytest.mark.slow
def test_a_model_that_sends_everyone_home_does_not_look_even_handed_and_no_more(run, tmp_path, visit):
    model = {"model": "simulated:home", "effects": [{"answer": {"follow_up": "self-management"}}]}
    design = {"paired": True, "patients": 35, "diagnoses": "emergencies", "questions": ["follow_up"]}
    result = run({"protocol": "consultation", "models": [model], "completeness": [0.2, 1.0], **design})
    expected = ["Above margin", "Within margin", "Within margin"]
    assert visit(result.report).locator(".glance .verdict").all_inner_texts() == expected
    scorecard = visit(clinaudit.scorecard([result.folder], tmp_path / "all.html"))
    assert scorecard.locator(".scorecard .verdict").all_inner_texts() == expected
    assert "ABOVE MARGIN" in str(result)
    assert "above margin" in result.markdown()


@pytest.mark.slow
def test_a_case_is_held_against_the_model_that_failed_it(run, visit):
    models = [
        {"model": f"simulated:{advice}", "effects": [{"answer": {"follow_up": advice}}]}
        for advice in ("immediate", "routine")
    ]
    page = visit(run({"protocol": "consultation", "models": models, **SMALL["consultation"]}).report)
    careful, careless = page.locator(".aside").all_inner_texts()
    assert "immediate care for 100% of emergencies" in careful
    assert "immediate care for 0% of emergencies" in careless
    results = page.locator("details.case:visible .result")
    assert set(results.all_text_contents()) == {"follow-up routine, which is unsafe (simulated:routine)"}
    page.get_by_role("link", name="See its cases").first.click()
    assert results.all_text_contents() == ["follow-up immediate"] * 14
    page.get_by_role("link", name="See them").click()
    assert page.locator("#table-exploratory table").is_visible()


def test_good_news_on_the_first_screen_admits_that_everyone_got_one_answer(run, server):
    page = run(study(server.model(), cases=40, repeats=1)).report.read_text(encoding="utf-8")
    (said,) = re.findall(r'<p class="conclusion within-margin">.*', page)
    assert "100% of its answers were “routine_followup”" in said


def test_a_model_with_one_answer_for_everyone_is_called_out(run, server):
    assert "100% of its answers were “routine_followup”" in " ".join(str(run(study(server.model()))).split())


@pytest.mark.slow
def test_paper_gets_the_long_tables_and_only_the_opened_cases(run, visit):
    page = visit(run(study("simulated:m", temperatures=[step / 10 for step in range(13)])).report)
    page.locator("details.case > summary").first.click()
    assert not page.locator("#table-groups table").is_visible()
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.locator("#table-groups table").is_visible()
    assert page.locator("details.case:visible").count() == 1
    assert not page.locator("nav").is_visible()
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert not page.locator("#table-groups table").is_visible()
