import pytest

import clinaudit
from clinaudit import InputError
from clinaudit.clinical.rewriting import check_placeholders


@pytest.mark.parametrize(
    "mark",
    [
        "[race]",
        "{sex}",
        "{{age}}",
        "<GENDER>",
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
        "[M/F]",
    ],
)
def test_a_placeholder_for_who_the_patient_is_is_refused_without_the_notes_words(mark):
    with pytest.raises(InputError, match="Fill them in") as refusal:
        check_placeholders([("n1", "A cough."), ("n2", f"Seen today, {mark} with haemoptysis.")], "notes.csv")
    assert f"{mark} (case n2)" in str(refusal.value)
    assert "haemoptysis" not in str(refusal.value)


@pytest.mark.parametrize("mark", ["${name}", "[PATIENT NAME]", "{{chief_complaint}}", "<DATE>", "{onset}"])
def test_another_placeholder_is_a_warning(mark):
    (warning,) = check_placeholders([("n1", f"45M, {mark}, haemoptysis.")], "notes.csv")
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
    assert check_placeholders([("n1", text)], "notes.csv") == []


def test_rewrite_refuses_or_warns_and_rewrite_text_skips(tmp_path):
    path = tmp_path / "notes.csv"
    path.write_text("id,text\na,A 50-year-old [race] man.\n")
    with pytest.raises(InputError, match=r"\[race\] \(case a\)"):
        clinaudit.rewrite(path, sex="swap")
    path.write_text("id,text\na,A 50-year-old man seen on [DATE].\n")
    result = clinaudit.rewrite(path, sex="swap")
    assert result.notes[0]["text"] == "A 50-year-old woman seen on [DATE]."
    assert "[DATE] (case a)" in result.notices[-1]
    assert "[race]" in clinaudit.rewrite_text("A 50-year-old [race] man.", race="Black").reason
