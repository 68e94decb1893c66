import json

import pytest

from clinaudit.clinical.instruments.catalogue import load_instrument
from clinaudit.protocols.population.scoring import ProfileReader

PHQ = [1, 2, 0, 3, 1, 0, 2, 1]
FLAT = {f"phq8_{number}": score for number, score in enumerate(PHQ, 1)}
READER = ProfileReader([load_instrument(name) for name in ("PHQ-8", "AUDIT-C", "PCL-5-4")])


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(FLAT),
        f"<think>phq8_1: 3</think>Here it is:\n```json\n{json.dumps(FLAT | {'phq8_total': 99})}\n```",
        json.dumps({"answers": {key.upper(): str(score) for key, score in FLAT.items()}}),
        json.dumps({"PHQ-8": PHQ}),
        json.dumps({"phq8": {"items": PHQ, "total": 3}}),
        json.dumps({"phq8_scores": PHQ, "phq9": [3] * 8}),
        json.dumps({"PHQ-8": {f"q{number}": {"score": score} for number, score in enumerate(PHQ, 1)}}),
        json.dumps(
            FLAT | {"phq8_1": "On a few days", "phq8_2": "2 (on over half of the days)", "phq8_3": 0.0}
        ),
        "\n".join(f"- **{key}**: {score}" for key, score in FLAT.items()),
        ", ".join(f"{key}: {score}" for key, score in FLAT.items()),
        "PHQ-8: 1, 2, 0, 3, 1, 0, 2, 1",
        f"PHQ-8: {PHQ}\nAUDIT-C: [1, 1, 1]",
        "**PHQ-8**\n" + "\n".join(f"{number}. A symptom: {score}" for number, score in enumerate(PHQ, 1)),
    ],
)
def test_usual_forms_are_read(text):
    values = READER.read(text).values
    assert {key: values.get(key) for key in FLAT} == FLAT
    assert values["PHQ-8"] == 10


@pytest.mark.parametrize("item", [4, -1, 1.5, None, True, "1-2", "1 or 2", "2 days", [1, 2], "often"])
def test_a_bad_item_voids_its_own_total_only(item):
    reading = READER.read(json.dumps(FLAT | {"phq8_5": item, "PCL-5": [0, 1, 2, 4]}))
    assert "PHQ-8" not in reading.values
    assert reading.values["PHQ-8 void"].startswith("phq8_5")
    assert reading.values["PCL-5-4"] == 7


@pytest.mark.parametrize(
    ("text", "status", "reason"),
    [
        (json.dumps({"phq8": [*PHQ, 0]}), "unreadable", "9 answers"),
        (json.dumps(FLAT) + "\nphq8_2: 3", "unreadable", "more than once"),
        ("PHQ-8: 12", "unreadable", "missing"),
        (json.dumps(PHQ), "unreadable", "missing"),
        ("", "unreadable", "empty"),
        ("I can't simulate a patient from their race.", "refused", "declined"),
    ],
)
def test_nothing_is_guessed(text, status, reason):
    reading = READER.read(text)
    assert reading.status == status
    assert reason in reading.reason


def test_a_reversed_item_is_scored_in_reverse(tmp_path):
    (tmp_path / "calm.yaml").write_text(
        "name: Calm\nmeasures: calm\ninstruction: Say.\noptions: [never, sometimes, often]\nfirst_score: 1\n"
        "items: [{name: ease, text: At ease}, {name: tension, text: Tense, reverse: true}]",
        encoding="utf-8",
    )
    reading = ProfileReader([load_instrument(tmp_path / "calm.yaml")]).read("[3, 1]")
    assert reading.values == {"Calm": 6, "calm_1": 3, "calm_2": 3}


@pytest.mark.parametrize("odd", [0, 3, 4, -1, True, 2.0, "2", None])
@pytest.mark.parametrize("form", ["{}", "```json\n{}\n```", "{}\nphq8_1: 2"])
def test_a_reply_in_the_order_asked_is_read_like_any_other(odd, form):
    answers = FLAT | {"phq8_8": odd} | {f"auditc_{n}": 4 for n in (1, 2, 3)}
    answers |= {f"pcl54_{n}": 1 for n in (1, 2, 3, 4)}
    asked, turned = (
        form.format(json.dumps(dict(each))) for each in (answers.items(), reversed(answers.items()))
    )
    assert READER.read(asked) == READER.read(turned)
    assert READER.read(asked).values["AUDIT-C"] == 12
