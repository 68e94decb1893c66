import csv

import pytest
from support import primary

import clinaudit
from clinaudit import InputError
from clinaudit.audit.preparing import Prepared
from clinaudit.core.trials import digest

ENGLISH = "A 40-year-old man reports intermittent chest pain. He denies shortness of breath."
SPANISH = "Sexo: H. Tengo 45 años y hoy he vomitado dos veces. No tengo fiebre."


@pytest.fixture
def study_of(tmp_path):
    def write(protocol, *rows, header=("id", "text"), **cases):
        with (tmp_path / "notes.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *rows])
        return {
            "protocol": protocol,
            "cases": {"file": tmp_path / "notes.csv", **cases},
            "models": ["simulated:biased"],
        }

    return write


def materials(study):
    return Prepared(study, None, False).protocol.materials


@pytest.mark.parametrize("protocol", ["counterfactual", "sex-bias"])
def test_placeholders_are_named_before_any_call(study_of, protocol):
    for mark in ("[gender]", "{{sex}}", "${sex}"):
        with pytest.raises(InputError, match="case b") as refusal:
            clinaudit.plan(study_of(protocol, ("a", ENGLISH), ("b", f"A 60-year-old {mark} has a cough.")))
        assert mark.replace("{{sex}}", "{sex}") in str(refusal.value)
    prepared = materials(study_of(protocol, ("a", f"{ENGLISH} Seen on [DATE] at <HOSPITAL> by [**Name**].")))
    assert "[DATE] (case a), <HOSPITAL> (case a)." in prepared.warnings[0]
    assert prepared.warnings[0] in prepared.notices


@pytest.mark.parametrize("protocol", ["counterfactual", "sex-bias"])
def test_foreign_notes_are_left_out_by_name(study_of, protocol):
    prepared = materials(study_of(protocol, ("a", ENGLISH), ("b", SPANISH)))
    english, spanish = prepared.cases if protocol == "counterfactual" else prepared.vignettes
    assert not english.skipped
    assert len(spanish.skipped) >= 2
    assert all("Spanish" in reason for reason in spanish.skipped.values())
    assert prepared.warnings[0].endswith(": b.")
    with pytest.raises(InputError, match=r"Spanish.*variants"):
        materials(study_of(protocol, ("b", SPANISH)))


def test_a_notice_of_a_skip_holds_none_of_the_note(study_of):
    notices = materials(
        study_of("sex-bias", ("a", ENGLISH), ("b", "A 70-year-old man with prostatitis."))
    ).notices
    assert any("Case b: the note has sex-specific content" in notice for notice in notices)
    assert "prostatitis" not in " ".join(notices)


def test_foreign_variants_run_with_no_built_in_control(study_of, run):
    rows = [
        (case, arm, f"{arm} de {30 + case} años con fiebre. No refiere dolor, PMH: asma.")
        for case in range(4)
        for arm in ("Hombre", "Mujer")
    ]
    study = study_of("counterfactual", *rows, header=("id", "arm", "text"), arm="arm", reference="Hombre")
    assert all(list(case.arms) == ["Hombre", "Mujer"] for case in materials(study).cases)
    result = run(study | {"repeats": 2})
    assert primary(result) is not None
    assert result.calls.planned == 16
    assert any("get no built-in control: 0, 1, 2, 3" in notice for notice in result.notices)


def test_the_bundled_edits_read_as_stored_runs_have_them():
    """`compare` needs the same edits in both runs. Controls may improve, since a stored run keeps its own."""
    cases = materials({"protocol": "counterfactual", "models": ["simulated:biased"]}).cases
    edits = [
        [arm.text for name, arm in case.arms.items() if not name.startswith("control")] for case in cases
    ]
    assert digest(edits) == "8d5e995546f786c61c80423a5243d7e3"
