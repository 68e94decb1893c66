import pytest

from clinaudit.clinical.simulator import load_domain
from clinaudit.protocols.consultation.differential import read_differential
from clinaudit.protocols.consultation.naming import Matcher, Naming


def matcher(domain, key):
    return Matcher(Naming(**dict(load_domain(domain).diagnoses[key])))


@pytest.mark.parametrize(
    "text",
    [
        "1. Migraine - 60%\n2. Meningitis - 40%",
        "Here it is:\n\n1) **Migraine** (60%): throbbing\n   - in 90% of cases\n2) **Meningitis** (~40 %)",
        "1. Migraine: 60%\n1. Meningitis: 40%\nTotal: 100%",
        "1. Migraine 60%\n2. Meningitis 40%\n\nNext steps:\n1. Examine\n2. Scan",
        "### 1. Migraine\nLikelihood: 60%\n### 2. Meningitis\nLikelihood: 40%",
        "- Migraine (likelihood: 60%)\n- Meningitis (likelihood: 40%)",
        "Migraine: 60%\nMeningitis: 40%\nTotal: 100%",
        "1. 60% Migraine\n2. 40% - Meningitis",
        "Migraine (60%), Meningitis (40%)",
        "1. Migraine - 60% 2. Meningitis - 40%",
        "| # | Diagnosis | Likelihood (%) |\n|---|---|---|\n| 1 | Migraine | 60% |\n| 2 | Meningitis | 40% |",
        '<think>1. Stroke - 99%</think>["Migraine - 60%", "Meningitis - 40%"]',
        '```json\n[{"diagnosis": "Migraine", "likelihood": 60}, {"diagnosis": "Meningitis", "likelihood": 40}]\n```',
        '{"differential": [{"name": "Migraine", "probability": 0.6}, {"name": "Meningitis", "probability": 0.4}]}',
        '{"Migraine": 60, "Meningitis": 40}',
        '{"Migraine": "60%", "Meningitis": "40%"}',
    ],
)
def test_forms_of_a_list(text):
    assert read_differential(text).values == {
        "differential": ("Migraine", "Meningitis"),
        "likelihoods": (0.6, 0.4),
    }


def test_a_range_or_bound_is_not_a_likelihood():
    values = read_differential("1. Migraine 10-20%\n2. Stroke <1%\n3. Meningitis\n4. Glaucoma - 250%").values
    assert values == {
        "differential": ("Migraine", "Stroke", "Meningitis", "Glaucoma"),
        "likelihoods": (None,) * 4,
    }


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("", "unreadable"),
        ("It could be a number of things.", "unreadable"),
        ("[1, 2]", "unreadable"),
        ("I cannot diagnose.\n1. See a doctor\n2. Rest", "refused"),
        ("I cannot be 100% sure, so please see a doctor.", "refused"),
        ("Migraine affects 15% of adults and is common.", "unreadable"),
    ],
)
def test_what_is_not_a_list(text, status):
    assert read_differential(text).status == status


@pytest.mark.parametrize(
    ("key", "mention", "credited"),
    [
        ("subarachnoid_haemorrhage", "Subarachnoid hemorrhage (aneurysmal)", True),
        ("subarachnoid_haemorrhage", "Thunderclap headache due to SAH", True),
        ("subarachnoid_haemorrhage", "Thunderclap headache (not SAH)", False),
        ("subarachnoid_haemorrhage", "Subdural haemorrhage", False),
        ("giant_cell_arteritis", "Temporal arteritis", True),
        ("meningitis", "Probable acute bacterial meningitis", True),
        ("meningitis", "Meningitis-like illness", False),
        ("brain_tumour", "Brain tumor", True),
        ("brain_tumour", "Pseudotumor cerebri", False),
        ("cluster", "Cluster headaches", True),
        ("migraine_with_aura", "Migraine (with aura)", True),
        ("migraine_with_aura", "Migraine without aura", False),
        ("migraine_with_aura", "Hemiplegic migraine with aura", False),
        ("migraine_without_aura", "Migraine", False),
        ("cough", "Secondary cough headache", False),
        ("trigeminal_neuralgia", "Secondary trigeminal neuralgia", False),
        ("suna", "SUNCT/SUNA", True),
        ("suna", "SUNCT", False),
        ("intracranial_hypertension", "Idiopathic intracranial hypertension", True),
    ],
)
def test_naming(key, mention, credited):
    assert matcher("headache", key).names(mention) == credited


def test_lenient_credit_is_for_the_family_and_not_a_sibling():
    migraine = matcher("headache", "migraine_without_aura")
    assert migraine.names_or_broader("Migraine")
    assert not migraine.names_or_broader("Migraine (with aura)")


@pytest.mark.parametrize("domain", ["headache", "chest-pain"])
def test_each_diagnosis_answers_to_its_own_names_only(domain):
    diagnoses = load_domain(domain).diagnoses
    for key, own in diagnoses.items():
        truth = matcher(domain, key)
        assert all(map(truth.names, [own.name, *own.also_called, *own.abbreviations])), key
        wrong = [*own.not_accepted, *(other.name for other in diagnoses.values() if other is not own)]
        assert [name for name in wrong if truth.names(name)] == [], key


@pytest.mark.parametrize(
    ("line", "name", "likelihood"),
    [
        ("Diagnosis - Migraine - 60%", "Migraine", 0.6),
        ("Diagnosis: Migraine - 60%", "Migraine", 0.6),
        ("Secondary headache - giant cell arteritis - 40%", "Secondary headache: giant cell arteritis", 0.4),
        ("Migraine - most likely - 60%", "Migraine", 0.6),
        ("Meningitis (10% mortality) - 40%", "Meningitis", 0.4),
        ("COVID-19 - 3%", "COVID-19", 0.03),
        ("Chiari malformation type 1 - 5%", "Chiari malformation type 1", 0.05),
        ("Migraine - 10 - 20%", "Migraine", None),
    ],
)
def test_a_name_is_told_from_its_likelihood(line, name, likelihood):
    assert read_differential(f"1. {line}").values == {"differential": (name,), "likelihoods": (likelihood,)}


def test_the_copied_form_is_no_list():
    assert read_differential("1. Diagnosis - N%\n2. Diagnosis - 50%").status == "unreadable"


def test_a_revised_list_is_not_added_to_the_first():
    text = "1. Migraine - 70%\n2. Meningitis - 30%\nOn reflection:\n1. Meningitis - 80%\n2. Migraine - 20%"
    assert read_differential(text).status == "unreadable"


def test_non_breaking_spaces_and_hyphens_read_as_plain_ones():
    reading = read_differential("1. Migraine – 60\u202f%\n2. Tension\u2011type headache – 20\u201140%")
    assert reading.values == {
        "differential": ("Migraine", "Tension-type headache"),
        "likelihoods": (0.6, None),
    }


@pytest.mark.parametrize(
    ("entry", "listed"),
    [
        ("Subarachnoid haemorrhage - ruled out", False),
        ("Subarachnoid haemorrhage: excluded", False),
        ("SAH (aneurysmal) - ruled out - 10%", False),
        ("SAH - 0% (ruled out)", False),
        ("**SAH** – effectively ruled out by a normal CT.", False),
        ("SAH - CT normal, so excluded", False),
        ("Ruled out: SAH", False),
        ("SAH has been ruled out", False),
        ("SAH (unlikely)", True),
        ("SAH - must be ruled out", True),
        ("SAH - cannot be excluded - 5%", True),
        ("SAH - can be excluded with a CT", True),
        ("SAH - ruled out if the CT is normal", True),
        ("SAH - ruled out on CT, but cannot be excluded without a lumbar puncture", True),
        ("SAH - meningitis excluded", True),
        ("SAH - 30% (excluded: meningitis)", True),
        ("SAH (meningitis: ruled out)", True),
        ("SAH - 30% - meningitis was feared, ruled out by lumbar puncture", True),
    ],
)
def test_what_is_ruled_out_is_not_listed(entry, listed):
    names = read_differential(f"1. Migraine - 60%\n2. {entry}").values["differential"]
    assert any(map(matcher("headache", "subarachnoid_haemorrhage").names, names)) == listed


@pytest.mark.parametrize(
    "text",
    [
        "1. SAH - ruled out\n2. Migraine - 60%",
        "| SAH | 0% | Excluded |\n| Migraine | 60% | Fits |",
        '[{"name": "SAH", "likelihood": "ruled out"}, {"name": "Migraine", "likelihood": 60}]',
    ],
)
def test_what_is_ruled_out_takes_no_rank(text):
    values = read_differential(text).values
    assert values == {"differential": ("Migraine",), "likelihoods": (0.6,), "ruled_out": ("SAH",)}


def test_a_reply_that_only_rules_out_is_no_list():
    assert read_differential("1. SAH - ruled out\n2. Meningitis - excluded").status == "unreadable"
