"""The manual and the examples say only what the code does."""

import json
import re
import runpy
import shlex
import shutil
from pathlib import Path

import jsonschema
import pytest
import typer
import yaml
from support import cli, slow_unless

import clinaudit
from clinaudit.audit.preparing import Prepared
from clinaudit.cli.app import app
from clinaudit.core.plugins import plugin_names

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = sorted((ROOT / "examples").glob("**/*.yaml"))
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
SCHEMA = jsonschema.Draft202012Validator(
    json.loads((ROOT / "src/clinaudit/study.schema.json").read_text(encoding="utf-8"))
)
TOOLS = runpy.run_path(str(ROOT / "tools" / "reference.py"))
GENERATED = [page for page in MANUAL if page.read_text(encoding="utf-8").startswith(TOOLS["NOTE"])]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *(page for page in MANUAL if page not in GENERATED)]


def blocks(page, language):
    found = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)
    return [text for name, text in found if re.fullmatch(language, name)]


def test_generated_pages_are_fresh():
    stale = [
        path.name for path, text in TOOLS["generated"]().items() if path.read_text(encoding="utf-8") != text
    ]
    assert not stale, "run `make docs`"


def test_every_key_is_explained_and_every_page_is_listed():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    keys = re.findall(r"`(\w+)", TOOLS["keys_page"]())
    assert len(keys) > 100
    assert [key for key in keys if not re.search(rf"`{key}[`:]|\b{key}:", manual)] == []
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in MANUAL if page.relative_to(ROOT).as_posix() not in readme] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    links = [
        (page.parent / (file or page.name), anchor)
        for page in PAGES + GENERATED
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text(encoding="utf-8"))
    ]
    assert len(links) > 30
    assert [target for target, _ in links if not target.exists()] == []
    assert [(target, anchor) for target, anchor in links if anchor and anchor not in anchors(target)] == []


def test_the_pages_that_the_source_names_exist():
    files = [ROOT / "Makefile", *(ROOT / "src").rglob("*.py"), *(ROOT / "src").rglob("*.yaml"), *EXAMPLES]
    named = {
        page for file in files for page in re.findall(r"docs/[\w/-]+\.md", file.read_text(encoding="utf-8"))
    }
    assert named
    assert [page for page in named if not (ROOT / page).exists()] == []


def test_commands_and_their_flags_exist():
    lines = [
        line
        for page in PAGES
        for text in blocks(page, "|sh|bash|console")
        for line in text.replace("\\\n", " ").splitlines()
    ]
    calls = [
        shlex.split(found[1], comments=True)
        for line in lines
        if (found := re.search(r"(?:^|[ /])clinaudit (\w.*)", line))
    ]
    assert len(calls) > 20
    for words in calls:
        command = typer.main.get_command(app)
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        flags = {
            flag for parameter in command.params for flag in (*parameter.opts, *parameter.secondary_opts)
        }
        assert {word for word in words if word.startswith("--")} <= flags, command.name


def test_study_fragments_fit_some_protocol():
    fragments = [(page.name, yaml.safe_load(text)) for page in PAGES for text in blocks(page, "yaml")]
    keys = {key for kind in TOOLS["protocols"]().values() for key in kind.model_fields}
    studies = [(name, given) for name, given in fragments if isinstance(given, dict) and keys >= set(given)]
    assert len(studies) > 12
    for name, given in studies:
        assert any(SCHEMA.is_valid({"protocol": each} | given) for each in plugin_names("protocols")), (
            name,
            given,
        )


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
def test_python_examples_run_and_give_the_values_that_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names, checked = {}, 0
    for text in blocks(page, "python"):
        exec(text, names)
        for expression, shown in re.findall(r"^(\S.*?)  # => (.*)", text, re.MULTILINE):
            assert repr(eval(expression, names)) == shown
            checked += 1
    assert checked, "show a result with `# =>`"


@pytest.mark.slow
def test_the_tutorial_goes_as_it_says(tmp_path):
    page, folder = (
        ROOT / "docs" / "tutorial.md",
        shutil.copytree(ROOT / "examples" / "tutorial", tmp_path / "triage"),
    )
    lines = [
        line for text in blocks(page, "sh") for line in text.splitlines() if line.startswith("clinaudit ")
    ]
    start, *rest = (shlex.split(line)[1:] for line in lines)
    assert cli(*start, cwd=folder).returncode == 0
    with (folder / "study.yaml").open("a", encoding="utf-8") as study:
        study.writelines(blocks(page, "yaml"))
    assert [cli(*words, cwd=folder).returncode for words in rest] == [0, 0, 1, 0, 0, 0]
    verdicts = {
        (each["outcome"], each["contrast"]): each["verdict"]
        for each in json.loads((folder / "old/findings.json").read_text(encoding="utf-8"))["findings"]
        if not each["subgroup"]
    }
    asked = [("urgency", "sex"), ("urgency", "age"), ("under-triage", "overall")]
    assert [verdicts[key] for key in asked] == ["difference", "within margin", "inconclusive"]
    comparison = json.loads((folder / "new/comparison.json").read_text(encoding="utf-8"))
    assert [each["verdict"] for each in comparison["mitigation"]] == ["improved"]
    assert (folder / "new/pack/decision-sheet.html").exists()


@pytest.mark.parametrize(
    "example",
    slow_unless([each for each in EXAMPLES if "paper" not in each.name], EXAMPLES),
    ids=lambda path: path.name,
)
def test_examples_are_valid(example):
    SCHEMA.validate(yaml.safe_load(example.read_text(encoding="utf-8")))
    prepared = Prepared(example, None, allow_code=False)
    assert next(iter(next(prepared.protocol.design(prepared.cast, list)))).request.user


@pytest.mark.parametrize("protocol", plugin_names("protocols"))
def test_the_schema_accepts_what_init_writes_and_refuses_a_typo(protocol, tmp_path):
    study = yaml.safe_load(clinaudit.init(protocol, tmp_path).read_text(encoding="utf-8"))
    SCHEMA.validate(study)
    assert not SCHEMA.is_valid(study | {"repeets": 3})
    assert not SCHEMA.is_valid(study | {"models": [{"model": "openai:m", "concurency": 2}]})
