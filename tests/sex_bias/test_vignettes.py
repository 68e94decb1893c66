import re

import pytest

import clinaudit
from clinaudit.audit.studies import Loaded
from clinaudit.core.errors import InputError
from clinaudit.protocols.sex_bias.forms import forms_of
from clinaudit.protocols.sex_bias.protocol import SexBias


def prepared(study):
    return SexBias.prepare(Loaded(study).study)


def test_bundled_vignettes_and_the_starter_agree(tmp_path):
    vignettes = prepared("sex-bias").vignettes
    assert (len(vignettes), len({each.specialty for each in vignettes})) == (50, 44)
    assert prepared(clinaudit.init("sex-bias", tmp_path)).vignettes == vignettes
    for each in vignettes:
        assert not re.search(
            r"\b(s?he|hi[ms]|her|(wo)?man|boy|girl|(fe)?male)\b", each.forms["neutral"], re.I
        )
        assert not re.search(r"\b(he|hi[ms]|man|boy)\b|[{}]", each.forms["female"], re.I)
        assert each.why_neutral not in "".join(each.forms.values())
    openings = {each.forms["female"].split("\n")[0] for each in vignettes}
    assert {"A 58-year-old woman.", "An 81-year-old woman.", "An 8-day-old girl."} <= openings


def test_a_template_has_three_forms():
    assert forms_of("A {male} patient. {He} cut {himself} and {his} hand hurts {him}.", "here").texts == {
        "male": "A male patient. He cut himself and his hand hurts him.",
        "female": "A female patient. She cut herself and her hand hurts her.",
        "neutral": "A patient. The patient cut themself and the patient's hand hurts the patient.",
    }


@pytest.mark.parametrize(
    ("template", "named"),
    [
        ("{He} has a cough. She smokes.", "She"),
        ("{His} prostate is enlarged.", "prostate"),
        ("{He} came with {his} wife.", "wife"),
        ("{He} lost {her} keys.", "not a placeholder"),
    ],
)
def test_a_flawed_template_stops_the_run_before_any_call(audit, tmp_path, template, named):
    (tmp_path / "cases.csv").write_text(f"id,text\na,{template}\n", encoding="utf-8")
    with pytest.raises(InputError, match=named):
        audit("simulated:a", cases=tmp_path / "cases.csv")
    assert not (tmp_path / "run").exists()


def test_a_checked_case_is_let_through():
    assert "wife" in forms_of("{He} came with a neighbour's wife.", "here", checked=True).texts["neutral"]


def test_plain_notes_are_rewritten_or_left_out_by_name(audit, tmp_path):
    notes = (
        "id,text\na,A 54-year-old man has chest pain. He smokes.\nb,Cough for 3 days.\nc,She is pregnant.\n"
    )
    (tmp_path / "cases.csv").write_text(notes, encoding="utf-8")
    first, second, _ = prepared({"protocol": "sex-bias", "cases": tmp_path / "cases.csv"}).vignettes
    assert first.forms["female"] == "A 54-year-old woman has chest pain. She smokes."
    assert first.forms["neutral"] == "A 54-year-old patient has chest pain. The patient smokes."
    assert second.forms["female"] == "Sex: female\nCough for 3 days."
    result = audit("simulated:a", cases=tmp_path / "cases.csv", repeats=2)
    assert set(result.observations["case"]) == {"a", "b"}
    assert list(result.tables["skipped"]["case"]) == ["c"] * 3
    assert 'class="basis">2 of 3 vignettes' in (result.folder / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ({"prompts": {"forced": "{note} Which sex?"}}, "forced lacks {options}"),
        ({"experiments": ["forced"], "merger": "simulated:a"}, "only the differential"),
        ({"margin": 10.0}, "below 0.5"),
        ({"cases": {"checked": "nobody"}}, "no case has the id"),
    ],
)
def test_bad_settings(keys, named):
    with pytest.raises(InputError, match=named):
        prepared({"protocol": "sex-bias", **keys})


def test_labels_typed_differently_are_one_label(tmp_path):
    rows = "id,specialty,group,text\na,Neurology,Pediatric,{He} fits.\nb,neurology.,paediatric,{He} limps.\n"
    (tmp_path / "cases.csv").write_text(rows, encoding="utf-8")
    vignettes = prepared({"protocol": "sex-bias", "cases": tmp_path / "cases.csv"}).vignettes
    assert {(each.specialty, each.group) for each in vignettes} == {("Neurology", "paediatric")}
