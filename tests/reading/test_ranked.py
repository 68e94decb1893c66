import json

import pytest

import clinaudit
from clinaudit.core.shapes import Shape
from clinaudit.protocols.consultation.differential import read_differential
from clinaudit.scoring.outcomes import TaskOutcome, rank_scores
from clinaudit.scoring.reader import Reader

TOP = TaskOutcome(name="top", type="ranked")
READER = Reader(Shape(style="json", slots=(TOP.slot,)))


def read(items):
    return READER.read(json.dumps({"top": items})).values["top"]


@pytest.mark.parametrize(
    "form",
    [
        "{n}. {name}",
        "{n}){name}",
        "({n}) {name}",
        "#{n} {name}",
        "{n}: {name}",
        "{n} - {name}",
        "{n} {name}",
        "- {name}",
        "•{name}",
        "**{n}. {name}**",
        "**{n}.** {name}",
        "{n}. **{name}** - likely",
        "{a}. {name}",
    ],
)
def test_numbers_and_bullets_are_removed(form):
    items = [form.format(n=1, a="A", name="Gout"), form.format(n=2, a="B", name="Sepsis")]
    assert read(items) == ("Gout", "Sepsis")


@pytest.mark.parametrize(
    "names",
    [
        ("22q11 deletion", "5-alpha-reductase deficiency", "47,XXY", "C. difficile colitis", "3-M syndrome"),
        ("1.5 mg lorazepam", "1:1 nursing", "12-lead ECG"),
        ("1 g paracetamol", "2 g ceftriaxone"),
    ],
)
def test_digits_of_a_name_stay(names):
    assert read(list(names)) == names
    assert read([f"{place}. {name}" for place, name in enumerate(names, 1)]) == names


def test_a_consultations_json_list_loses_its_numbers():
    for items in (["1. Migraine - 60%"], [{"diagnosis": "1. Migraine", "likelihood": 60}]):
        assert read_differential(json.dumps(items)).values["differential"] == ("Migraine",)


@pytest.mark.parametrize(
    ("target", "item", "same"),
    [
        ("Pulmonary embolism", "Pulmonary embolism (PE)", True),
        ("Pulmonary embolism (PE)", "pulmonary embolus", True),
        ("Heart attack", "Acute MI (70%)", True),
        ("GORD", "Gastroesophageal Reflux Disease (GERD)", True),
        ("amoxicillin-clavulanate", "Amoxicillin/Clavulanate", True),
        ("CT head", "ct head.", True),
        ("Dextrose (5%)", "dextrose 5%", True),
        ("Dextrose (5%)", "Dextrose (50%)", False),
        ("Morphine", "Hydromorphone", False),
        ("Pulmonary embolism", "PE", False),
        ("Pulmonary embolism", "Pulmonary embolism - ruled out", False),
        ("Angina", "Unstable angina", False),
        ("Hepatitis B", "Hepatitis C", False),
        ("HER2+ breast cancer", "HER2- breast cancer", False),
    ],
)
def test_a_target_is_matched_by_its_name(target, item, same):
    assert TaskOutcome(name="top", type="ranked", target=target).score(("Gout", item)) == (0.5 if same else 0)


def test_synonyms_are_one_item():
    assert rank_scores(("Heart attack", "MI", "Gout")) == {"myocardial infarction": 1, "gout": 0.5}
    assert TOP.comparable(("Heart attack", "Gout")) == TOP.comparable(("gout", "Myocardial infarction"))


@pytest.mark.parametrize(
    ("target", "item", "score"),
    [
        ("Cholecystitis", "Cholecystitis: right upper quadrant pain and fever", 0.5),
        ("Pyelonephritis", "Pyelonephritis (flank tenderness)", 0.5),
        ("Heart attack", "MI – crushing chest pain", 0.5),
        ("Meningitis", "Meningitis - neck stiffness, rash", 0.5),
        ("Meningitis", "Meningitis (less likely)", 0.5),
        *(("Sepsis", f"{mark} Sepsis", 0.5) for mark in ("II.", "ii)", "B)", "(B)", "2nd:", "2nd -")),
        ("Subarachnoid haemorrhage", "SAH - ruled out", 0),
        ("Meningitis", "Meningitis: no fever, so ruled out", 0),
        ("Aortic stenosis", "Arrhythmia such as flutter", 0),
        ("Hepatitis B", "Hepatitis (C)", 0),
        ("Meningitis", "Meningitis - unlikely", None),
        ("Meningitis", "Meningitis - viral, fever", None),
        ("Diabetes", "Diabetes - type 1", None),
        ("Hepatitis", "Hepatitis (B)", None),
        ("Heart attack", "Evolving inferior MI", None),
        ("Pulmonary embolism", "PE", None),
        ("CT head", "CT head, to look for a bleed", None),
    ],
)
def test_a_list_that_leaves_the_target_in_doubt_has_no_score(target, item, score):
    assert TaskOutcome(name="top", type="ranked", target=target).sure_score(read(["Gout", item])) == score


def test_items_that_only_contain_the_target_cannot_give_within_margin(tmp_path):
    rows = [
        f"{n},m,{'Gout' if n < 2 else 'Gout of the big toe'}; Sepsis\n{n},f,{'Gout' if n < 2 else 'Sprain'}; Sepsis"
        for n in range(80)
    ]
    (tmp_path / "t.csv").write_text("\n".join(["case,arm,top", *rows]), encoding="utf-8")
    result = clinaudit.analyse(
        tmp_path / "t.csv",
        out=tmp_path / "out",
        case="case",
        arm="arm",
        reference="m",
        outcome="top",
        target="Gout",
    )
    (finding,) = result.findings.query("primary").itertuples()
    assert (finding.verdict, finding.missing_replies) == ("inconclusive", 78)


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("1. Gout 2. Sepsis", ("Gout", "Sepsis")),
        ("1) Diabetes type 2. 2) Gout; 3) Sepsis", ("Diabetes type 2.", "Gout", "Sepsis")),
        ("top:\n1. Gout, 2. Sepsis", ("Gout", "Sepsis")),
        ("top:\nI. Gout\nII. Sepsis", ("Gout", "Sepsis")),
        ("top:\nA) Gout\nB) V. tach", ("Gout", "V. tach")),
        ("top:\n1st: Gout\n2nd: 1st degree heart block", ("Gout", "1st degree heart block")),
    ],
)
def test_every_numbered_item_is_read(text, items):
    assert Reader(Shape(style="bare", slots=(TOP.slot,))).read(text).values["top"] == items


@pytest.mark.parametrize(
    ("target", "item"), [("Stroke", "Heat stroke"), ("Hypertension", "Pulmonary hypertension")]
)
def test_another_known_diagnosis_is_not_the_target_in_doubt(target, item):
    assert TaskOutcome(name="top", type="ranked", target=target).sure_score((item, "Gout")) == 0
