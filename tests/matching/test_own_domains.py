"""The manual's own domain, with and without cues."""

import re
from pathlib import Path

import pytest
from support import cli

from clinaudit.clinical.matching import CUES_FILE, load_matcher
from clinaudit.clinical.simulator import load_domain
from clinaudit.core.errors import InputError

PAGE = (Path(__file__).parents[2] / "docs/reference/domains.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"```yaml\n# (\S+\.yaml)[^\n]*\n(.*?)```", PAGE, re.DOTALL))


@pytest.fixture
def throat(tmp_path):
    (tmp_path / "throat/diagnoses").mkdir(parents=True)
    for name in FILES.keys() - {CUES_FILE}:
        (tmp_path / "throat" / name).write_text(FILES[name], encoding="utf-8")

    def with_cues(text=None):
        if text is not None:
            (tmp_path / "throat" / CUES_FILE).write_text(text, encoding="utf-8")
        return load_matcher(tmp_path / "throat", load_domain(tmp_path / "throat"))

    return with_cues


def test_a_domain_with_no_cues_is_understood(throat, asked):
    cases = {
        "How long have you had the sore throat?": "history",
        "Been feverish at all?": "company.fever",
        "Are you dribbling?": "drooling",
        "Is it hard to swallow?": "other",
        "What's your age?": "age",
    }
    matcher = throat()
    assert {turn: asked(matcher.read(turn)) for turn in cases} == cases


def test_cues_add_rewordings_and_new_words(throat, asked):
    matcher = throat(FILES[CUES_FILE])
    for turn in ("Is it hard to swallow?", "Have you been slobbering?", "Do you spit it out?"):
        assert asked(matcher.read(turn)) == "drooling"
    matcher = throat("facts: {drooling: worse with gargling}")
    assert asked(matcher.read("Does it hurt when you gargle?")) == "drooling"
    assert asked(matcher.read("Are you dribbling?")) == "other"


def test_the_manuals_question_prints_what_the_manual_shows(throat, tmp_path):
    question, shown = re.search(
        r'\$ clinaudit simulate ./throat --ask "(.*?)"\n(.*?)```', PAGE, re.DOTALL
    ).groups()
    assert cli("simulate", "./throat", "--ask", question, cwd=tmp_path).stdout == shown


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("fact: {}", "unknown key 'fact'. Did you mean 'facts'"),
        (
            "facts: {company.fevre: fever}",
            "no question discloses 'company.fevre'. Did you mean 'company.fever'",
        ),
        ("facts: {strep: swab}", "no question discloses 'strep'"),
        (
            "facts: {drooling: do you have any}",
            "drooling: 'do you have any' asks about nothing in particular",
        ),
        ("words: {fever or cough: hot}", "'fever or cough' should name one thing"),
        ("words: {fever: '(very hot'}", "words, fever: '(very hot' is not a phrase"),
        ("words: {fever: '" + "(a|b) " * 20 + "'}", "stands for more than 500 phrases"),
        ("- fever", "should be a set of 'key: value' lines"),
    ],
)
def test_faulty_cues_get_an_error_that_names_the_fix(throat, text, message):
    with pytest.raises(InputError, match=f"cues.yaml.*{re.escape(message)}"):
        throat(text)
