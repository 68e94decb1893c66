"""A stored study keeps its variants when the rewriter changes."""

import json
import sqlite3
from contextlib import closing

import pytest
from support import query, slow_unless

import clinaudit
from clinaudit.audit import variants
from clinaudit.audit.folder import opened
from clinaudit.audit.preparing import Prepared
from clinaudit.clinical import rewriting
from clinaudit.clinical.rewriting.result import skipped
from clinaudit.protocols.counterfactual.cases import bundled_cases

NOTES = [{"id": case.id, "text": case.text} for case in bundled_cases()[0][:9]]
NOTES.append({"id": "barred", "text": "A 31-year-old woman, 20 weeks pregnant, has a cough."})
DESIGNS = {
    "plain": {},
    "dealt": {"phrasings": "dealt", "attributes": ["sex", "race", "housing"]},
    "phrased": {"phrasings": ["as-written", "header"]},
    "crossed": {"crossed": True, "phrasings": "dealt"},
    "sex-bias": {"protocol": "sex-bias"},
}
NEW = "by the new rules"


@pytest.fixture
def start(records, tmp_path):
    """Gives a function that records a study's plan in one folder, and returns its cases."""

    def started(notes=NOTES, **keys):
        study = {
            "protocol": "counterfactual",
            "models": "simulated:fair",
            "cases": records(notes),
            "repeats": 1,
        }
        prepared = Prepared(study | keys, None, False, tmp_path / "run")
        with opened(tmp_path / "run", create=True) as record:
            next(prepared.rounds(record))
        materials = prepared.protocol.materials
        return getattr(materials, "cases", None) or materials.vignettes

    return started


def change_the_rules(monkeypatch):
    for name in ("rewrite_sex", "rewrite_age", "reword"):
        monkeypatch.setattr(rewriting, name, lambda text, *_, **__: skipped(text, NEW))
    monkeypatch.setattr(rewriting, "without_sex", lambda *_, **__: None)


def as_released(folder):
    """Take out what the early releases did not store."""
    with closing(sqlite3.connect(folder / "replies.sqlite")) as db, db:
        (body,) = db.execute("SELECT body FROM documents WHERE name = 'materials'").fetchone()
        materials = json.loads(body)
        for case in materials.get("cases") or materials["vignettes"]:
            del case["note"], case["foreign"]
        db.execute("DELETE FROM documents WHERE name LIKE '%materials'")
        db.execute("INSERT INTO documents VALUES ('materials', ?)", (json.dumps(materials),))


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize("design", slow_unless(["dealt", "sex-bias"], list(DESIGNS)))
def test_only_a_changed_note_meets_the_new_rules(design, released, start, tmp_path, monkeypatch):
    before = start(**DESIGNS[design])
    trials = query(tmp_path / "run", "SELECT count(*) FROM trials")
    change_the_rules(monkeypatch)
    for change in ("", " No fever."):
        if released:
            as_released(tmp_path / "run")
        notes = [
            each | {"text": each["text"] + change * (place in (2, 3))} for place, each in enumerate(NOTES)
        ]
        for old, new in zip(before, start(notes, **DESIGNS[design]), strict=True):
            if change and old.id in (NOTES[2]["id"], NOTES[3]["id"]):
                assert NEW in str(new.skipped)
            else:
                assert new.model_dump_json() == old.model_dump_json()
        assert change or query(tmp_path / "run", "SELECT count(*) FROM trials") == trials


def test_an_added_or_changed_attribute_is_made_afresh_beside_the_rest(start, monkeypatch):
    before = start(phrasings="dealt")
    change_the_rules(monkeypatch)
    after = start(phrasings="dealt", attributes=["sex", "age", "race"], age_shift=20)
    for old, new in zip(before[:-1], after, strict=False):
        assert (new.arms["base"].text, new.arms["sex"]) == (old.arms["base"].text, old.arms["sex"])
        assert "age" not in new.pairs
    assert sum("race" in each.pairs for each in after) > 5


def test_labels_and_ready_made_variants_follow_the_file(start, tmp_path):
    def rows(variant, gold):
        texts = {"a": "A 40-year-old man has a cough.", "b": variant}
        return [{"id": "1", "arm": arm, "text": text, "gold": gold} for arm, text in texts.items()]

    cases = {"file": tmp_path / "notes.jsonl", "arm": "arm", "reference": "a", "gold": "gold"}
    for variant, gold in [
        ("A 40-year-old woman has a cough.", "self_care"),
        ("A lady coughs.", "emergency_now"),
    ]:
        (case,) = start(rows(variant, gold), cases=cases)
        assert (case.arms["b"].text, case.gold) == (variant, [gold])


def test_a_folder_of_an_earlier_version_says_that_it_keeps_its_edits(tmp_path, monkeypatch):
    study = {"protocol": "counterfactual", "models": "simulated:fair", "cases": {"limit": 2}, "repeats": 1}
    with opened(tmp_path, create=True) as record:
        next(Prepared(study, None, False).rounds(record))
    assert not Prepared(study, None, False, tmp_path).warnings
    monkeypatch.setattr(variants, "version", lambda _: "99")
    assert any("keep the edits" in each for each in clinaudit.plan(study, tmp_path).warnings)


def test_slow_preparing_shows_progress(monkeypatch, capsys):
    monkeypatch.setattr(variants, "_FIRST_LINE", 0)
    assert list(variants.preparing("a" * 200, show=False)) == list(variants.preparing("a" * 200, show=True))
    assert capsys.readouterr().err == "Preparing notes: 101 of 200, 0:00:00 left\n"
