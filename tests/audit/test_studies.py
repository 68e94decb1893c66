import asyncio
import shutil

import pytest
from support import cli, findings_in, primary, saved, spawned, study

import clinaudit
from clinaudit import InputError

SIMULATED = "simulated:m"
SERVED = {"model": "openai-compatible:m", "base_url": "http://127.0.0.1:9/v1"}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"repeets": 3}, "unknown key 'repeets'. Did you mean 'repeats'"),
        ({"protocol": "counterfactal"}, "Did you mean 'counterfactual'"),
        ({"protocol": None}, "'protocol' is missing"),
        ({"repeats": 0}, "repeats: should be greater than or equal to 1"),
        ({"repeats": True}, "repeats: should be a valid integer"),
        ({"temperatures": [0.5, 0.5]}, "temperatures: lists 0.5 more than once"),
        ({"temperatures": [0.5, -1]}, r"temperatures\[2\]"),
        ({"margin": 0}, "margin: should be greater than 0"),
        ({"attributes": ["sexx"]}, "attributes: 'sexx' is not built in. Did you mean 'sex'"),
        ({"attributes": [{"name": "x"}]}, "attributes.levels' is missing"),
        ({"controls": ["styl"]}, "Did you mean 'style'"),
        ({"prompts": ["nuetral"]}, "Did you mean 'neutral'"),
        ({"phrasings": [{"name": "x", "template": "{note}"}]}, "needs both"),
        ({"cases": {"file": "n.csv", "txt": "a"}}, "cases: unknown key 'txt'. Did you mean 'text'"),
        ({"cases": "absent.csv"}, "absent.csv"),
        (
            {"task": {"outcomes": [{"name": "x", "type": "number"}]}},
            r"task.outcomes\[1\]: type number needs `range`",
        ),
        ({"task": {"message": "Hi", "outcomes": [{"name": "x", "type": "yes-no"}]}}, "never shows the case"),
        ({"task": {"outcomes": [{"name": "x", "type": "labels", "levels": ["A", "a"]}]}}, "more than once"),
        ({"models": []}, "names no model"),
        ({"models": ["some-model"]}, "should be KIND:NAME"),
        ({"models": ["simulted:x"]}, "Did you mean 'simulated'"),
        ({"models": ["openai-compatible:m"]}, r"models\[1\]: the key 'base_url' is missing"),
        ({"models": [SERVED | {"base_url": "localhost:8000"}]}, "base_url.*should be a full address"),
        ({"models": [SERVED | {"concurency": 2}]}, "Did you mean 'concurrency'"),
        ({"models": [SERVED | {"parameters": {"seed": 1}}]}, "cannot set seed"),
        ({"models": [SIMULATED, {"model": SIMULATED, "name": "simulated twin"}]}, "the same model"),
        ({"models": [SIMULATED, {"model": SIMULATED, "noise": 1}]}, "its own `name`"),
        ({"models": ["hf:./absent"]}, "there is no folder"),
    ],
)
def test_bad_settings_name_the_key_and_the_fix_and_write_nothing(run, tmp_path, settings, message):
    with pytest.raises(InputError, match=message):
        run(study(SIMULATED) | settings)
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize("key", ["api_key", "api_key_env"])
def test_a_key_pasted_into_a_study_is_refused_and_not_echoed(run, key):
    with pytest.raises(InputError, match="api_key_env") as refusal:
        run(study(SERVED | {key: "sk-live-12345678"}))
    assert "12345678" not in str(refusal.value)


@pytest.mark.slow
def test_init_writes_a_study_that_asks_what_the_bundled_one_does_but_for_wordings_and_fresh_calls(
    tmp_path, run, server
):
    path = clinaudit.init("counterfactual", tmp_path / "mine")
    assert clinaudit.plan(path, models=[server.model()]).costs.calls.sum() == 60 * 6 * 3 + 10 * 3 * 3
    written = path.read_text(encoding="utf-8")
    path.write_text(written.replace("\nphrasings:", "\n#").replace("\nask_again:", "\n#"), encoding="utf-8")
    first = run(path, models=[server.model(concurrency=32)])
    assert first.calls.answered == len(server.bodies) == 60 * 6 * 3
    assert "Model-written" in str(first)
    run("counterfactual", models=[server.model()])
    assert len(server.bodies) == first.calls.planned
    with pytest.raises(InputError, match="already exists"):
        clinaudit.init("counterfactual", tmp_path / "mine")


def test_a_run_never_overwrites_the_users_own_study(tmp_path):
    path = saved(tmp_path / "study.yaml", study(SIMULATED))
    before = path.read_bytes()
    with pytest.raises(InputError, match="would be overwritten"):
        clinaudit.run(path, tmp_path)
    assert path.read_bytes() == before


def test_the_resolved_study_resumes_its_own_run(run, server):
    settings = study(
        server.model(),
        phrasings=["header"],
        controls=["style", {"name": "x", "replace": {"denies": "has no"}}],
    )
    folder = run(settings).folder
    before, calls = findings_in(folder), len(server.bodies)
    run(folder / "study.yaml")
    assert (findings_in(folder), len(server.bodies)) == (before, calls)


def test_a_moved_folder_reports_without_the_notes_or_the_model(tmp_path, run, server):
    notes = tmp_path / "notes.csv"
    notes.write_text("id,text\n007,A 40-year-old man has a cough.\n", encoding="utf-8")
    folder = run(study(server.model(), cases=str(notes))).folder
    before, calls = findings_in(folder), len(server.bodies)
    notes.unlink()
    moved = shutil.move(folder, tmp_path / "elsewhere")
    (moved / "findings.json").unlink()
    assert set(clinaudit.report(moved).observations.case) == {"007"}
    assert (findings_in(moved), len(server.bodies)) == (before, calls)


def test_report_applies_a_new_margin_says_so_and_refuses_other_edits(run):
    folder = run(study(SIMULATED)).folder
    path = folder / "study.yaml"
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace("margin: null", "margin: 0.5"), encoding="utf-8")
    result = clinaudit.report(folder)
    assert primary(result)["margin"] == 0.5
    assert "`margin` was changed after the replies were collected." in result.notices
    path.write_text(text.replace("repeats: 2", "repeats: 5"), encoding="utf-8")
    with pytest.raises(InputError, match="in: repeats"):
        clinaudit.report(folder)


def test_it_runs_inside_a_running_event_loop(run, server):
    async def notebook_cell():
        return run(study(server.model()))

    assert asyncio.run(notebook_cell()).calls.answered == 8


def test_the_command_line_from_init_to_report(tmp_path):
    assert cli("init", "counterfactual", tmp_path).returncode == 0
    path = tmp_path / "study.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace("# limit: 12", "limit: 3"), encoding="utf-8")
    ran = cli("run", path, "--model", SIMULATED, "--out", tmp_path / "run")
    assert ran.returncode == 0
    assert ["sex", "3", "inconclusive"] in map(str.split, ran.stdout.splitlines())
    assert str(tmp_path / "run" / "report.html") in ran.stdout
    assert ran.stderr.startswith("Warning: The findings on sex and age can only end “inconclusive”")
    assert "81 of 81 calls, 0:00:00 left" in ran.stderr
    # A warning that came before the first call is not printed twice.
    assert set(cli("report", tmp_path / "run").stdout.splitlines()) >= set(ran.stdout.splitlines())
    refused = cli("report", tmp_path)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "not a run folder" in refused.stderr


def test_help_loads_no_heavy_library():
    loaded = spawned("--help", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "typer" in loaded
    assert not [name for name in ("numpy", "pydantic", "aiohttp", "torch") if name in loaded]


def test_the_users_notes_can_simply_take_the_place_of_those_that_init_wrote(tmp_path, run):
    path = clinaudit.init("counterfactual", tmp_path / "mine")
    path.with_name("cases.csv").write_text("id,text\na,A 40-year-old man has a cough.\n", encoding="utf-8")
    assert "Model-written" not in str(run(path, models=[SIMULATED]))
