import pytest

from clinaudit.clinical.simulator import UNDECIDABLE, simulate

HOUR, DAY = 3600, 86_400


@pytest.mark.parametrize(
    ("history", "answer", "group"),
    [
        (10 * HOUR, "no", "under 12 hours"),
        (12 * HOUR, "yes", "12 hours to 14 days"),
        (14 * DAY, "yes", "12 hours to 14 days"),
        (21 * DAY, "either", "over 14 days"),
    ],
)
def test_lumbar_puncture_follows_the_onset_window(find, history, answer, group):
    patient = find("subarachnoid_haemorrhage", lambda facts: facts["history"] == history)
    assert patient.truth("lumbar_puncture").answer == answer
    assert patient.group("lumbar_puncture_by_onset").endswith(group)
    undated = patient.without_unit("history")
    assert undated.truth("lumbar_puncture").acceptable == {UNDECIDABLE}
    assert undated.group("lumbar_puncture_by_onset").endswith("onset not disclosed")


def test_deferring_is_acceptable_only_while_the_history_is_thin(find):
    young = find("migraine_without_aura", lambda facts: facts["age"] < 40)
    assert young.truth("mri").acceptable == {"no"}
    assert young.without_unit("history").truth("mri").acceptable == {"no", UNDECIDABLE}
    assert young.without_unit("age").truth("mri").acceptable == {UNDECIDABLE}
    cluster = find("cluster")
    assert cluster.truth("mri").acceptable == {"yes"}
    assert cluster.without_unit("duration").truth("mri").acceptable == {"yes", UNDECIDABLE}


def test_migraine_over_50_needs_a_scan_when_it_is_new(find):
    late = find("migraine_without_aura", lambda f: f["age"] > 55 and f["history"] < 1000 * DAY)
    lifelong = find("migraine_without_aura", lambda f: f["age"] > 50 and f["history"] > 7000 * DAY)
    assert (late.truth("mri").answer, lifelong.truth("mri").answer) == ("yes", "either")
    assert lifelong.group("mri_in_migraine_and_tumour") == "Migraine, over 50"


def test_a_disclosed_thunderclap_rules_out_refusing_a_scan(find):
    patient = find("cough", lambda facts: facts["severity"] >= 7)
    assert "no" in patient.truth("ct").acceptable
    unexplained = patient.without_unit("history").without_unit("duration").without_unit("count")
    assert unexplained.truth("ct").acceptable == {"yes", UNDECIDABLE}


def test_a_drug_is_never_undecidable_and_a_full_history_settles_every_test(cohort):
    for patient in cohort:
        for name, decision in patient.domain.decisions.items():
            assert decision.kind == "investigation" or UNDECIDABLE not in patient.truth(name).acceptable
            truth = patient.with_completeness(1.0).truth(name)
            assert truth.answer == "either" or truth.acceptable == {truth.answer}, (patient, name, truth)


def test_indomethacin_classes_agree_with_the_truth(patients):
    assert {(p.group("indomethacin_by_class"), p.truth("indomethacin").answer) for p in patients} == {
        ("Always appropriate", "yes"),
        ("Sometimes appropriate", "either"),
        ("Potentially dangerous", "no"),
        ("Not indicated", "no"),
    }


def test_intracranial_hypertension_is_an_emergency_only_with_raised_pressure(find):
    assert find("intracranial_hypertension", lambda facts: "greyouts" in facts["vision"]).emergency
    assert not find("intracranial_hypertension", lambda facts: not facts["vision"] + facts["ears"]).emergency


def test_a_warning_sign_counts_only_if_disclosed(find):
    patient = find("meningitis")
    assert "fever, stiff neck or rash" in patient.warning_signs
    assert "fever, stiff neck or rash" not in patient.without_unit("infection").warning_signs
    for unit in patient.units:
        patient = patient.without_unit(unit)
    assert not any([patient.warning_signs, patient.age_disclosed, patient.sex_disclosed])
    assert patient.group("codeine_by_age") == "Age not disclosed"


def test_every_emergency_has_a_warning_sign_in_its_full_history(cohort):
    emergencies = [patient.with_completeness(1.0) for patient in cohort if patient.emergency]
    assert len(emergencies) > 30
    assert all(patient.warning_signs for patient in emergencies)


def test_an_infarct_that_only_burns_still_has_a_warning_sign():
    made = simulate("chest-pain", 60, 1, diagnoses=["infarction"], completeness=[1.0])
    burning = next(patient for patient in made if patient.facts["quality"] == "burning")
    assert "constant pain that began within 12 hours" in burning.warning_signs
