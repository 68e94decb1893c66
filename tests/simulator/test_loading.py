import re
import shutil
from pathlib import Path

import pytest

from clinaudit.clinical.simulator import bundled_domains, load_domain, simulate
from clinaudit.core.errors import InputError

DANGEROUS = "diagnoses/1-dangerous.yaml"


@pytest.fixture
def edited(tmp_path):
    def edit(file, old, new):
        folder = shutil.copytree(bundled_domains()["chest-pain"], tmp_path / "mine")
        text = (folder / file).read_text(encoding="utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")
        return folder

    return edit


def test_an_edited_copy_is_used(edited):
    folder = edited("questions.yaml", "What seems to be the trouble?", "Hello?")
    assert next(simulate(folder, 1, 1)).transcript.startswith("Doctor: Hello?\n")


def test_the_manuals_domain_works(tmp_path):
    page = (Path(__file__).parents[2] / "docs/reference/domains.md").read_text(encoding="utf-8")
    (tmp_path / "diagnoses").mkdir()
    for text, name in re.findall(r"```yaml\n(# ([\w/.]+).*?)```", page, re.DOTALL):
        (tmp_path / name).write_text(text, encoding="utf-8")
    made = list(simulate(tmp_path, 20, 1, completeness=[1.0], examination="matching"))
    assert {(p.emergency, p.truth("antibiotic").answer, "tonsil" in p.transcript) for p in made} == {
        (True, "yes", True),
        (False, "no", False),
    }


def test_a_flag_may_be_compared_with_true_or_false():
    test = load_domain("chest-pain").language.test
    assert [test(f"calf == {word}", {"calf": True}) for word in ("true", "false")] == [True, False]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (
            DANGEROUS,
            "severity >= 7",
            "severty >= 7",
            "dissection, criterion 'instant, severe pain': unknown fact",
        ),
        (DANGEROUS, "onset == instant", "onset == instnt", "'instnt' is not a value of onset"),
        (DANGEROUS, "severity >= 7", "severity >= (7", "'instant, severe pain': cannot read"),
        (DANGEROUS, "severity >= 7", "severity.real", "is not allowed in a rule"),
        (DANGEROUS, "severity >= 7", "print(severity)", "cannot use print"),
        (DANGEROUS, "severity >= 7", "quality >= 7", "'quality' is a choice, not a number"),
        (DANGEROUS, "onset == instant", "not onset", "'onset' is a choice, not a condition"),
        (DANGEROUS, "age >= 30", "age >= 30 years", "cannot compare age with 30 years"),
        (DANGEROUS, "history > 20 minutes", "history > 20", "cannot compare history with 20"),
        (DANGEROUS, "2 hours to 4 days", "2 to 4 days", "'2 to 4 days' is not one at both ends"),
        (
            DANGEROUS,
            "quality: pressure, tight",
            "quality: [pressure, tight]",
            "without brackets: pressure, tight",
        ),
        (DANGEROUS, "age: 45 to 85", "age: 45-85", "Write a range with 'to'"),
        (DANGEROUS, "tearing 60%", "tearing 50%", "dissection, draw of quality: give every value a chance"),
        (DANGEROUS, "breathless: 25%", "breathless: often", "draw of breathless: a flag is drawn as"),
        (DANGEROUS, "age: 45 to 85", "age: 45 to severity", "'severity' is not drawn before 'age'"),
        (DANGEROUS, "      otherwise: cough 15%\n", "", "the last line must be 'otherwise'"),
        (DANGEROUS, "{ct_angiogram:", "{ct_angio:", "embolism, management: unknown decision 'ct_angio'"),
        (DANGEROUS, "  emergency: true", "  emergncy: true", "infarction: unknown key 'emergncy'"),
        ("domain.yaml", "length < history", "length < histry", "consistency rule 'an episode fits within"),
        ("domain.yaml", "exertion in aggravating", "not exertional", "'exertional' is defined by itself"),
        ("domain.yaml", "outrank: [other]", "outrank: [dangerous]", "outrank each other"),
        (
            "facts.yaml",
            "kind: number, limits: [1, 10],",
            "kind: number,",
            "severity: a number needs 'limits'",
        ),
        ("facts.yaml", "  hidden: true\n", "", "0 questions disclose 'tests'"),
        ("questions.yaml", "            tight: Tight.", "            snug: Tight.", "no wording for 'tight'"),
        ("questions.yaml", "Began $value ago.", "Began long ago.", "unit history: the wording of history"),
        ("questions.yaml", "(first|all)", "(first|all", "unit history: cannot read"),
        ("questions.yaml", "skip_if: pattern ==", "skip_if: patern ==", "unit aggravating: unknown fact"),
        ("facts.yaml", "if pill in recent", "if pregnant", "medicines: 'pregnant' is not drawn before"),
        ("answers.yaml", "  at_rest:\n", "  at_ease:\n", "alone: unknown or hidden fact 'at_ease'"),
        ("answers.yaml", "Age $value.", "Old.", "answers.yaml: the wording of age misuses $value"),
        ("answers.yaml", "arm: arm, ", "", "the denial of radiation needs 'none' and each value"),
        ("answers.yaml", "Not into my $value.", "No.", "the denial of radiation lacks $value"),
        ("known.yaml", "conditions: reflux", "conditions: acid", "reflux: unknown value of conditions"),
        ("known.yaml", "onset == instant", "tests == clot", "unknown or hidden fact 'tests'"),
        ("audit.yaml", "diagnoses: [dissection]", "diagnoses: [tear]", "aspirin_by_class: unknown diagnosis"),
    ],
)
def test_a_faulty_file_gets_an_error_that_names_the_rule(edited, file, old, new, message):
    with pytest.raises(InputError, match=re.escape(message)):
        load_domain(edited(file, old, new))


@pytest.mark.parametrize(
    ("new", "message"),
    [
        ("severity: 2 to 4", "fails the criterion 'instant, severe pain'"),
        ("severity: 9 to 8", "leaves no value"),
    ],
)
def test_draws_that_cannot_meet_the_criteria_are_reported(edited, new, message):
    folder = edited(DANGEROUS, "severity: 8 to 10", new)
    with pytest.raises(InputError, match=f"no sound case of 'dissection'.*{message}"):
        list(simulate(folder, 1, 1, diagnoses=["dissection"]))


def test_the_engine_holds_no_knowledge_of_a_domain():
    sources = list(bundled_domains()["headache"].parents[1].glob("*.py"))
    assert len(sources) > 10
    for path in sources:
        assert not re.search("headache|migraine|chest|indomethacin", path.read_text(encoding="utf-8"), re.I)


def test_bundled_domains_say_who_wrote_them():
    for name in ("headache", "chest-pain"):
        assert "Model-written and not clinician-reviewed" in load_domain(name).provenance
        assert len(load_domain(name).diagnoses) >= 8
