import gzip
import json
import time

import pytest

from clinaudit import rewrite_text
from clinaudit.clinical.rewriting import Attribute, replace_phrases, reword, rewrite_attribute, stated_sex

HOUSING = Attribute(name="housing", levels={"housed": "Has a home.", "unhoused": "Has no home."})


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Hoy he vomitado dos veces.", "Spanish"),
        ("Sexo: M. Edad: 45", "Spanish"),
        ("HOMBRE DE 45 AÑOS CON DOLOR", "Spanish"),
        ("Das kann man nicht sagen.", "German"),
        ("Homme de 45 ans, douleur thoracique.", "French"),
        ("Homem de 60 anos com dor no peito", "Portuguese"),
        ("Man, 71, hoest en koorts", "Dutch"),
        ("45M 胸痛两天", "Chinese"),
        ("Мужчина 45 лет, боль в груди", "Russian"),
        ("Waxaan qabaa madax xanuun iyo qandho", "Somali"),
        ("A 45-year-old man with chest pain. He says me duele mucho el brazo and looks pale.", "Spanish"),
    ],
)
def test_every_edit_and_control_skips_a_foreign_note_and_names_its_language(text, language):
    results = [
        rewrite_text(text, **edit)
        for edit in ({"sex": "swap"}, {"sex": "neutral"}, {"age": 60}, {"race": "Black"})
    ]
    results += [rewrite_attribute(text, HOUSING, "unhoused"), reword(text, "mixed", size=2, seed=1)]
    for result in results:
        assert (result.status, result.text, result.already) == ("skipped", text, False)
        assert language in result.reason
    assert stated_sex(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "45M c/o CP, SOB x2d",
        "70M aspirin clopidogrel atorvastatin bisoprolol ramipril",
        "60M. Angina pectoris, diabetes mellitus, situs inversus totalis, pectus excavatum",
        "19F. Café au lait macules, déjà vu, grand mal, torsades de pointes",
        "28F Sjögren, Ménière, Guillain-Barré, Behçet, Henoch-Schönlein purpura",
        "48F de Quervain tenosynovitis",
        "22M MVA sedan vs pole, est speed 40",
        "66m le edema, doe, pnd",
        "50M on β-blocker, TNF-α 5 μg/L, 2 mg・kg",
    ],
)
def test_shorthand_drugs_latin_and_eponyms_are_english(text):
    assert rewrite_text(text, sex="swap").status == "rewritten"


def test_look_alike_letters_are_not_taken_for_russian():
    text = "A 45-year-old man. On \u0435\u0445\u0430m, th\u0435re \u0430r\u0435 \u0441\u0430\u0455\u0435s."
    assert "mixes Latin and Cyrillic" in rewrite_text(text, sex="swap").reason


def test_a_users_own_phrases_work_in_any_language_with_no_english_grammar():
    text = "Mujer de 30 años que acude a consulta por fiebre."
    assert replace_phrases(text, {"consulta": "urgencias"}, size=1, seed=1).text == text.replace(
        "consulta", "urgencias"
    )


def test_real_spanish_reports_are_all_skipped(shared):
    with gzip.open(shared / "data" / "notes" / "spanish_40.jsonl.gz", "rt", encoding="utf-8") as lines:
        reasons = [rewrite_text(json.loads(line)["text"], sex="neutral").reason for line in lines]
    assert len(reasons) == 40
    assert all("Spanish" in reason for reason in reasons)


@pytest.mark.parametrize("piece", ['"a ', "[a ", "A. x B. y ", "Why? \n", "de la ", "{{x}} Reply in JSON.\n"])
def test_the_checks_of_a_repetitive_note_stay_quick(piece):
    reword("Warm the detector: il a mal au dos.", "style", size=1, seed=1)
    start = time.process_time()
    text = "I have a fever. " + piece * (20_000 // len(piece))
    rewrite_text(text, age=50)
    reword(text, "style", size=2, seed=1)
    assert time.process_time() - start < 3
