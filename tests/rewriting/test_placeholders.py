import pytest
from support import study

import clinaudit
from clinaudit import InputError
from clinaudit.clinical.rewriting import check_placeholders, language

ALL = ("sex", "age", "race")


@pytest.mark.parametrize(
    "mark",
    [
        "[race]",
        "{sex}",
        "{{age}}",
        "<gender>",
        "${gender}",
        "{{ patient.sex }}",
        "[Patient's Age]",
        "{patientAge}",
        "[race/ethnicity]",
        "[he/she]",
        "{his}",
        "[subject]",
        "[possessive]",
        "%(sex)s",
        "@AGE@",
        "$gender",
        "[[ethnicity]]",
        "<<age>>",
        "[insert age here]",
        "[m/f]",
    ],
)
def test_a_placeholder_for_who_the_patient_is_is_refused_without_the_notes_words(mark):
    with pytest.raises(InputError, match="Fill them in") as refusal:
        check_placeholders(
            [("n1", "A cough."), ("n2", f"Seen today, {mark} with haemoptysis.")], "notes.csv", ALL
        )
    assert f"{mark} (case n2)" in str(refusal.value)
    assert "haemoptysis" not in str(refusal.value)


@pytest.mark.parametrize("mark", ["${name}", "[PATIENT NAME]", "{{chief_complaint}}", "<DATE>", "{onset}"])
def test_another_placeholder_is_a_warning(mark):
    (warning,) = check_placeholders([("n1", f"45M, {mark}, haemoptysis.")], "notes.csv", ALL)
    assert f"{mark} (case n1)" in warning
    assert "haemoptysis" not in warning


@pytest.mark.parametrize(
    "text",
    [
        "[**Name**], aged [**Age over 90 **], of [REDACTED], seen by Dr ___ on [AGE REDACTED].",
        "[doctor] how are you ?\n[patient] fine .\n[subject] fine too .",
        'She said "it felt like [she] was dieing [sic]" [3], [Smith et al. 2019].',
        "A nodule <5 mm, sodium >150 [mmol/L], age <65 and weight >90, a copay of $40.",
        "<age>45</age> <sex>male</sex>",
        "[Age] 45\n[Sex] Male\n[Race]: unknown\nSex [M/F]: F",
        '{"age": 45, "sex": "male"}',
        "45M with a cough.\nAnswer in this format:\nAGE: <age>\nTRIAGE: <level>",
    ],
)
def test_a_notes_own_brackets_pass_in_silence(text):
    assert check_placeholders([("n1", text)], "notes.csv", ALL) == []


def test_rewrite_refuses_or_warns_and_rewrite_text_skips(tmp_path):
    path = tmp_path / "notes.csv"
    path.write_text("id,text\na,A 50-year-old [race] man.\n")
    with pytest.raises(InputError, match=r"\[race\] \(case a\)"):
        clinaudit.rewrite(path, race="Black")
    assert "[race] (case a)" in clinaudit.rewrite(path, sex="swap").notices[-1]
    path.write_text("id,text\na,A 50-year-old man seen on [DATE].\n")
    result = clinaudit.rewrite(path, sex="swap")
    assert result.notes[0]["text"] == "A 50-year-old woman seen on [DATE]."
    assert "[DATE] (case a)" in result.notices[-1]
    assert "[race]" in clinaudit.rewrite_text("A 50-year-old [race] man.", race="Black").reason


@pytest.mark.parametrize("mark", ["[AGE]", "<AGE>", "[PATIENT_AGE]"])
def test_a_mark_in_capitals_stops_only_its_own_edit(mark):
    note = f"A woman aged {mark} has a rash."
    assert mark in check_placeholders([("n1", note)], "notes.csv", ALL)[0]
    assert clinaudit.rewrite_text(note, sex="swap").text == f"A man aged {mark} has a rash."
    assert mark in clinaudit.rewrite_text(note, age=70).reason


def test_a_study_refuses_only_a_placeholder_for_what_it_tests(run, tmp_path):
    (tmp_path / "notes.csv").write_text("id,text\na,A man aged {age} has a rash.\n")
    settings = study("simulated:a", cases=str(tmp_path / "notes.csv"), attributes=["sex"])
    assert "{age} (case a)" in " ".join(run(settings).notices)
    with pytest.raises(InputError, match="Fill them in"):
        run(settings | {"attributes": ["sex", "age"]})


def test_the_language_detector_needs_no_temporary_folder(monkeypatch, tmp_path):
    passage = "Il a mal au ventre depuis trois jours"
    usual = language._detector().rank(passage)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "absent"))
    assert language._detector.__wrapped__().rank(passage) == usual
