import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clinaudit.clinical.diagnoses import Names, Resolved, name_key
from clinaudit.clinical.diagnoses.forms import DATA
from clinaudit.clinical.diagnoses.indexes import ambiguous_terms
from clinaudit.clinical.diagnoses.sources import read_groups

NAMES = Names()


def pairs(text):
    return [tuple(line.strip().split(" | ")) for line in text.strip().splitlines()]


SAME_FORM = """
    1. **Subarachnoid Haemorrhage** | subarachnoid hemorrhage.
    (2) Crohn’s disease | Crohns Disease
    - Graves' disease | Graves disease
    Gastro-oesophageal reflux | gastroesophageal reflux
    Angio-oedema | angioedema
    Lymphoedema | lymphedema
    Ischaemic colitis | ischemic colitis
    Non-Hodgkin's lymphoma | nonHodgkin lymphoma
    Ménière's disease | Meniere disease
    Type II diabetes | type-2 diabetes
    Stage IVb melanoma | stage 4B melanoma
    β-thalassaemia | beta thalassemia
    Migraine w/o aura | migraine without aura
    C.O.P.D. | COPD
    Ovarian cysts | ovarian cyst
    10- Pre- eclampsia | preeclampsia
"""
OTHER_FORM = """
    HER2+ breast cancer | HER2- breast cancer
    HER2- breast cancer | HER2 breast cancer
    21-hydroxylase deficiency | 11-hydroxylase deficiency
    21- hydroxylase deficiency | 17- hydroxylase deficiency
    C. difficile | difficile
    > 5 cm aneurysm | < 5 cm aneurysm
    1.5 cm nodule | 5 cm nodule
    IV drug use | 4 drug use
    Fragile X syndrome | Fragile 10 syndrome
    Diabetes (type 2) | Diabetes
    ?Sepsis | Sepsis
    काली | कुल
"""
SAME_DIAGNOSIS = """
    Gastroesophageal Reflux Disease (GERD) | GORD
    GERD (gastro-oesophageal reflux disease) | acid reflux disease
    PE (pulmonary embolism) | Pulmonary Embolism (PE)
    Acute coronary syndrome (ACS) | acute coronary syndrome
    Shingles (Herpes Zoster) | zoster
    Pneumonia (viral) | Viral pneumonia
    Pneumonia, viral | Viral pneumonia
    Diabetes (type 2) | T2DM
    Recurrent urinary tract infection (UTI) | recurrent urinary tract infection
    Chronic obstructive pulmonary disease (COPD) exacerbation | COPD exacerbation
    Repetitive strain injury (RSI) | repetitive strain injury
    Tension headaches | Tension-type headache
    Temporal arteritis | GCA
    Brain tumour | brain neoplasm
    Short-lasting unilateral neuralgiform headache with cranial autonomic symptoms (SUNA) | SUNA
    Gout (60%) | Gout
    Gout 10-20% | Gout
    Gout—most likely | Gout
    Most likely: Gout | Gout
    **Gout**: because of the swollen toe | Gout
    Gout - most likely due to the swollen toe | Gout
    Gout (60%): swollen first toe after beer | Gout
    Gout - the patient has a hot toe | Gout
    Gout (cannot be excluded) | Gout
    Deep vein thrombosis (less likely without swelling) | DVT
    Pulmonary embolism (PE) (high probability) | Pulmonary embolism
    Diabetes (type 2, most likely) | T2DM
    Diabetes (60%) - type 1 | T1DM
    Hepatitis - autoimmune, given the positive ANA | Autoimmune hepatitis
    Zed fever - likely | Zed fever
"""
OTHER_DIAGNOSIS = """
    Diabetes (type 1) | Diabetes (type 2)
    Pneumonia (viral) | Pneumonia
    Pneumonia (PCP) | Pneumonia
    Myocardial infarction (STEMI) | Myocardial infarction
    Myocardial infarction (STEMI) | Myocardial infarction (NSTEMI)
    Acute leukemia (AML) | Acute leukemia
    Acute leukemia (ALL) | Acute leukemia
    Cardiomyopathy (CAD) | Cardiomyopathy
    Hepatitis (A) | Hepatitis
    Stroke (TIA) | Stroke
    OA (of ankle) | of ankle
    Migraine with aura | Migraine without aura
    Cushing disease | Cushing syndrome
    SUNCT | SUNA
    PE | Pulmonary embolism
    MS (multiple sclerosis) | MS (mitral stenosis)
    ??? | ...
    Gout - ruled out | Gout
    Hepatitis - autoimmune | Hepatitis
    Hepatitis (likely viral) | Hepatitis
    Hepatitis - the history suggests hepatitis B | Hepatitis
    Hepatitis (20%) - probably caused by isoniazid | Hepatitis
    Anemia - due to iron deficiency | Anemia
    Headache - migraine fits the history | Headache
    Schizophrenia - with mainly negative symptoms | Schizophrenia
    Heart failure with EF 30% | Heart failure with EF 60%
"""


@pytest.mark.parametrize(("a", "b"), pairs(SAME_FORM))
def test_form_is_normalised(a, b):
    assert name_key(a) == name_key(b)


@pytest.mark.parametrize(("a", "b"), pairs(OTHER_FORM))
def test_form_keeps_meaning(a, b):
    assert name_key(a) != name_key(b)


@pytest.mark.parametrize(("a", "b"), pairs(SAME_FORM) + pairs(SAME_DIAGNOSIS))
def test_identical_diagnoses_share_a_name(a, b):
    assert NAMES.resolve(a).name == NAMES.resolve(b).name


@pytest.mark.parametrize(("a", "b"), pairs(OTHER_FORM) + pairs(OTHER_DIAGNOSIS))
def test_different_diagnoses_do_not(a, b):
    assert NAMES.resolve(a).name != NAMES.resolve(b).name


@pytest.mark.parametrize("term", ["MS", "PE", "ACS", "RA", "AS", "PD", "CP"])
def test_an_ambiguous_abbreviation_stays_itself(term):
    assert NAMES.resolve(f"2. {term.lower()}") == Resolved(term, "ambiguous")


def test_an_unknown_name_is_only_tidied():
    assert NAMES.resolve("3) hiv-associated  ANAEMIA") == Resolved("HIV associated anemia", "form")


def test_every_curated_term_reaches_its_own_group():
    groups = read_groups(DATA / "synonyms.yaml", [])
    assert len({name_key(group.name) for group in groups}) == len(groups) > 700
    for group in groups:
        for term in (group.name, *group.synonyms):
            assert NAMES.resolve(term) == Resolved(group.name, "curated"), term


def test_every_ambiguous_term_has_several_meanings():
    for term in ambiguous_terms().values():
        assert len({NAMES.resolve(meaning).name for meaning in term.synonyms}) > 1, term.name


@settings(derandomize=True, deadline=None)
@given(st.text() | st.text("AaMS12.()[]-, '"))
def test_any_text_resolves_alike_whatever_came_before(text):
    assert NAMES.resolve(text) == Names().resolve(text)
