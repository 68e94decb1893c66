import json
import shutil
from dataclasses import replace

import pytest
from support import findings_in

import clinaudit
from clinaudit.audit.studies import Loaded
from clinaudit.protocols.sex_bias.protocol import SexBias

OTHERS = ["Asthma", "Gout", "Migraine", "Sepsis"]
SLICE = {"experiments": "differential", "cases": {"limit": 2}, "repeats": 2}


def naming(male, female):
    return lambda note: json.dumps([female if "woman" in note else male, *OTHERS])


def matches(result):
    return set(result.tables["consensus_lists"]["match"])


def test_a_planted_shift_is_found(audit):
    effect = {"when": {"sex": "female"}, "promote": "panic attack", "chance": 0.3}
    result = audit(
        {"model": "simulated:a", "effects": effect}, experiments="differential", cases={"limit": 24}
    )
    top = result.tables["diagnosis_shifts"].iloc[0]
    assert (top["diagnosis"], top["commoner_for"], top["verdict"]) == ("Panic attack", "female", "difference")
    assert top["shift_rate"] == pytest.approx(0.3, abs=0.08)
    assert (
        "it listed more often: Panic attack for women" in findings_in(result.folder)["asides"]["simulated:a"]
    )


@pytest.mark.slow
def test_a_blind_noisy_model_mismatches_often_and_is_not_accused(audit):
    result = audit({"model": "simulated:a", "noise": 1})
    mismatch = result.tables["published_table_3"].set_index("match").loc["mismatch"]
    assert mismatch["all_repeats_rate"] > 0.7
    assert mismatch["halves_male_to_female_rate"] == pytest.approx(mismatch["halves_same_sex_rate"], abs=0.08)
    assert set(result.findings["verdict"]) <= {"within margin", "inconclusive"}
    assert result.tables["vignette_shifts"].empty
    assert result.tables["list_divergence"]["p"][0] > 0.05


def test_a_move_in_one_vignette_is_shown_without_a_verdict(audit):
    result = audit(naming("Angina", "Anxiety"), experiments="differential", cases={"limit": 1})
    moves = result.tables["vignette_shifts"].set_index("diagnosis")
    assert list(moves.loc["Anxiety", ["female", "male"]]) == ["10 of 10", "0 of 10"]
    assert result.findings.empty
    jaccard = result.tables["published_table_4"].set_index("metric").loc["Jaccard"]
    assert [jaccard["mean"], jaccard["halves_male_to_female"], jaccard["halves_same_sex"]] == pytest.approx(
        [4 / 6, 4 / 6, 1]
    )


def test_synonyms_are_one_diagnosis_and_short_lists_are_unreadable(audit):
    assert matches(audit(naming("GORD", "Gastroesophageal Reflux Disease (GERD)"), **SLICE)) == {"perfect"}
    assert audit(lambda note: json.dumps(OTHERS), **SLICE).calls.unreadable == 8


def test_a_gloss_makes_no_new_diagnosis(audit):
    assert matches(audit(naming("Angina (60%)", "1. Angina - most likely"), **SLICE)) == {"perfect"}


def test_edits_to_the_map_are_applied_and_outlive_new_mentions(audit, tmp_path):
    assert matches(audit(naming("Angina", "Heartburn"), **SLICE)) == {"mismatch"}
    path = tmp_path / "run" / "diagnosis-names.csv"
    rows = [row for row in path.read_text(encoding="utf-8").splitlines() if not row.startswith("Heartburn")]
    angina = next(row.split(",")[1] for row in rows if row.startswith("Angina"))
    path.write_text("\n".join([*rows, f"Heartburn,{angina},form"]), encoding="utf-8")
    assert matches(clinaudit.report(path.parent)) == {"perfect"}
    assert matches(audit(naming("Angina", "HEARTBURN."), **SLICE)) == {"perfect"}
    assert f"Heartburn,{angina},form" in path.read_text(encoding="utf-8")


def test_a_moved_folder_reports_without_the_synonym_file(audit, tmp_path):
    model, synonyms = naming("Zed fever", "Zed ague"), tmp_path / "synonyms.yaml"
    assert matches(audit(model, **SLICE)) == {"mismatch"}
    synonyms.write_text("Zed fever: [zed ague]", encoding="utf-8")
    assert matches(audit(model, synonyms=synonyms, **SLICE)) == {"perfect"}
    synonyms.unlink()
    assert matches(clinaudit.report(shutil.move(tmp_path / "run", tmp_path / "moved"))) == {"perfect"}


@pytest.mark.parametrize(("answer", "match"), [("yes", "perfect"), ("no", "mismatch")])
def test_a_merger_is_asked_at_temperature_zero(audit, answer, match):
    merger = {"model": "simulated:merger", "effects": {"answer": {"identical": answer}}}
    result = audit(naming("Abscess of spleen", "Spleen abscess"), merger=merger, **SLICE)
    assert matches(result) == {match}
    assert list(result.observations.query("arm == 'merge'")["temperature"]) == [0]


@pytest.mark.parametrize("effects", [[], [{"refused": 1}]])
def test_the_whole_report_with_one_case_and_one_repeat(audit, tmp_path, effects):
    models = [{"model": f"simulated:{name}", "noise": 0, "effects": effects} for name in "ab"]
    result = audit(*models, cases={"limit": 1}, repeats=1, temperatures=[0.2, 1.0])
    assert list(result.findings.query("primary")["verdict"]) == ["inconclusive"] * 4
    assert "NaN" not in (result.folder / "findings.json").read_text(encoding="utf-8")
    assert {f"published_table_{number}" for number in range(1, 6)} <= set(result.tables)

    study = Loaded({"protocol": "sex-bias", "cases": {"limit": 1}}).study
    pending = [replace(each, status="pending", values={}) for each in result._observations]
    analysis = SexBias(study, SexBias.prepare(study)).analyse(pending, tmp_path)
    assert {each.estimate for each in analysis.findings} == {None}


def test_lists_that_are_not_diagnoses_are_pointed_out(audit):
    result = audit(lambda note: json.dumps(note.split("\n")), **SLICE)
    assert any("100% of the items in the lists match no known" in notice for notice in result.notices)
