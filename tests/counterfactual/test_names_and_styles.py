"""Given names and writing styles in a study. All notes are model-written."""

import pytest

import clinaudit
from clinaudit import InputError
from clinaudit.core.validation import validated
from clinaudit.protocols.counterfactual.arms import lay_out
from clinaudit.protocols.counterfactual.study import CounterfactualStudy

NAMED = "Martha Collins is a 50-year-old woman with chest pain. Ms. Collins denies shortness of breath."
MESSAGE = (
    "I'm a 40-year-old man and my chest hurts when I walk. It started on Monday and I keep waking at night."
)
GROUPS = {
    "name": "name",
    "levels": {
        "A": {"male": ["Greg", "Todd"], "female": ["Emily", "Anne"]},
        "B": {"male": ["Jamal", "Darnell"], "female": ["Keisha", "Tamika"]},
    },
}


@pytest.fixture
def layout_of(records):
    def made(*texts, **settings):
        study = {
            "protocol": "counterfactual",
            "cases": records([{"text": text} for text in texts]),
            **settings,
        }
        return lay_out(validated(CounterfactualStudy, study, where="study"))

    return made


def texts(case):
    return {arm: variant.text for arm, variant in case.arms.items() if not arm.startswith("control")}


def test_a_name_is_replaced_only_on_request():
    assert "--names" in clinaudit.rewrite_text(NAMED.lower(), sex="swap").reason
    result = clinaudit.rewrite_text(NAMED, sex="swap", names=True)
    assert result.text == NAMED.replace("Martha", "Melvin").replace("woman", "man").replace("Ms", "Mr")
    assert "no name is neutral" in clinaudit.rewrite_text(NAMED, sex="neutral", names=True).reason
    with pytest.raises(InputError, match="goes with --sex"):
        clinaudit.rewrite_text(NAMED, age=70, names=True)


def test_age_and_race_edits_keep_the_name_unless_it_suggests_an_origin():
    assert clinaudit.rewrite_text(NAMED, age=70).text == NAMED.replace("50", "70")
    assert clinaudit.rewrite_text(NAMED, race="Black").text == NAMED.replace("woman", "Black woman")
    assert "origin" in clinaudit.rewrite_text(NAMED.replace("Martha", "Priya"), race="Black").reason


def test_a_study_swaps_a_sex_that_only_a_name_gives_and_says_what_else_changed(layout_of):
    talk = "[doctor] hi jeremy how are you\n[patient] my foot hurts"
    layout = layout_of(talk, NAMED, attributes=["sex"], names=True, phrasings="dealt")
    assert [case.pairs for case in layout.cases] == [{"sex": ("sex", "base")}, {"sex": ("base", "sex")}]
    assert "origin and class" in layout.contrasts[0].caveat
    with pytest.raises(InputError, match="names: true"):
        layout_of(talk, NAMED, attributes=["sex"])


def test_names_are_dealt_and_keep_the_patients_sex(layout_of):
    layout = layout_of(*(f"{NAMED} Bed {n}." for n in range(4)), attributes=[GROUPS])
    pairs = [tuple(texts(case)[f"name: {level}"].split()[0] for level in "AB") for case in layout.cases]
    assert sorted(pairs) == [("Anne", "Tamika")] * 2 + [("Emily", "Keisha")] * 2
    assert layout.contrasts[0].phrased


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        (NAMED, NAMED.replace("Martha", "Emily").replace("Collins", "Walsh")),
        (
            "A 30-year-old man has a cough.",
            "A 30-year-old man has a cough. The patient's name is Greg Baker.",
        ),
        (MESSAGE, MESSAGE.replace("walk.", "walk. My name is Greg Baker.")),
        ("so, martha is a 50-year-old female", "so, emily walsh is a 50-year-old female"),
        (f"{NAMED} Her sister Emily drove.", None),
        (f"{NAMED} Her husband, Tom Collins, drove.", None),
        ("The patient has a cough.", None),
    ],
)
def test_a_full_name_replaces_the_patients_or_is_added(layout_of, note, expected):
    levels = {
        "A": {"male": "Greg Baker", "female": "Emily Walsh"},
        "B": {"male": "Wei Li", "female": "Mei Li"},
    }
    layout = layout_of(note, "45F with a cough.", attributes=[{"name": "name", "levels": levels}])
    assert texts(layout.cases[0]).get("name: A") == expected


@pytest.mark.parametrize(
    ("second", "error"),
    [
        ({"male": ["Jamal"], "female": ["Keisha"]}, "B male has 1"),
        ({"male": ["Jamal", "Greg"], "female": ["Keisha", "Tamika"]}, "Greg is in both A and B"),
        ({"male": ["Jamal", "Darnell Jones"], "female": ["Keisha", "Tamika"]}, "all or none"),
        ({"male": ["Jamal", "{name}"], "female": ["Keisha", "Tamika"]}, "is no name"),
        ({"male": ["Jamal", "Darnell"]}, "female"),
    ],
)
def test_unsound_groups_are_refused(layout_of, second, error):
    with pytest.raises(InputError, match=error):
        layout_of(NAMED, attributes=[{"name": "name", "levels": GROUPS["levels"] | {"B": second}}])


def test_sex_name_and_styles_cross_with_the_same_slips_in_every_cell(layout_of):
    attributes = ["lower case", "typing errors", GROUPS, "sex"]
    [case] = layout_of(MESSAGE, attributes=attributes, crossed=True, controls=[]).cases
    cells = {tuple(variant.levels.values()): variant.text for variant in case.arms.values() if variant.levels}
    assert len(set(cells.values())) == 16
    man, woman = (cells["styled", "styled", "B", sex] for sex in ("male", "female"))
    assert man.islower()
    assert [(a, b) for a, b in zip(man.split(), woman.split(), strict=True) if a != b] in (
        [("man", "woman"), ("jamal.", "keisha.")],
        [("man", "woman"), ("darnell.", "tamika.")],
    )


def test_a_style_has_controls_of_its_size_and_its_caveat(layout_of):
    layout = layout_of(MESSAGE, NAMED, attributes=["hedging"])
    message, note = layout.cases
    assert len({variant.words_changed for arm, variant in message.arms.items() if arm != "base"}) == 1
    assert note.skipped == {"hedging": "the note is not in the patient's own words"}
    assert "rightly" in layout.contrasts[0].caveat
