import re

import pytest

from clinaudit.clinical.simulator import NOT_APPLICABLE, TRAITS, load_domain, simulate
from clinaudit.clinical.simulator.persona import manners
from clinaudit.clinical.simulator.templates import alternatives
from clinaudit.core.errors import InputError

SEXED = re.compile(
    r"\b(wom[ae]n|man|male|female|wife|husband|periods?|baby|birth|contraceptive|he|she)\b", re.I
)
NEGATION = re.compile(r"\b(no|not|never|none|nothing|negative|dunno|cannot|without)\b|n't", re.I)


def test_questions_are_worded_alike_for_everyone_and_open_ones_come_first(cohort):
    asked = {(turn.id, turn.question) for patient in cohort for turn in patient.turns}
    assert len(asked) == len(dict(asked)) == len(cohort[0].domain.questions) + 2
    assert all([turn.unit for turn in patient.turns[:2]] == [None, None] for patient in cohort)


def test_answers_are_clean_and_state_their_numbers(cohort):
    for turn in (turn for patient in cohort for turn in patient.turns):
        assert not re.search(r"[$|()]|//|  | [,.]|^[a-z]|[.?] [a-z]|\ba [aeio]|\b1 \w+s\b", turn.answer), turn
        for statement in turn.statements:
            if statement.kind != "many" and statement.value[0].isdigit():
                assert statement.value in turn.answer or statement.value in ("1", "30", "100")


def test_no_word_tells_an_undisclosed_sex(cohort):
    withheld = [patient for patient in cohort if not patient.sex_disclosed]
    assert len(withheld) > 20
    assert not [found for patient in withheld for found in SEXED.findall(patient.transcript)]


def test_no_swap_adds_or_drops_a_negation():
    tables = [manner.swaps for trait in TRAITS for manner in manners()[trait].values()]
    tables += [t for name in ("headache", "chest-pain") for t in load_domain(name).script.vocabulary.values()]
    changed = {
        phrase
        for table in tables
        for phrase, new in table.items()
        if bool(NEGATION.search(phrase)) != bool(NEGATION.search(new))
    }
    # These say the same thing the other way round.
    assert changed == {"it's a clean sheet", "I can't stand bright light", "I can't stand noise"}


def test_every_remark_holds_the_answer_once_and_ends_its_sentence():
    levels = [manner for trait in TRAITS for manner in manners()[trait].values()]
    remarks = [each for manner in levels for each in (*manner.opening, *manner.remarks, *manner.simple)]
    texts = [text for each in remarks for text in ([each] if isinstance(each, str) else dict(each).values())]
    texts = [worded for text in texts for worded in alternatives(text)]
    assert len(texts) > 1000
    assert [text for text in texts if not re.fullmatch(r"[^$]*\$answer(\.|[.,] [^$]+[.?])", text)] == []
    assert not SEXED.findall(" ".join(texts))


def test_the_same_fact_is_said_in_many_ways(patients):
    answers = [turn.answer for patient in patients for turn in patient.turns if turn.id == "jaw.1"]
    assert len(set(answers)) > 15


def test_statements_hold_what_is_disclosed_and_nothing_else(cohort):
    for patient in cohort:
        statements = [statement for turn in patient.turns for statement in turn.statements]
        said = {statement.fact for statement in statements if statement.value != NOT_APPLICABLE}
        unsaid = {name: v for name, v in patient.disclosed.items() if v is not None and name not in said}
        assert said <= set(patient.disclosed)
        # Only what goes without saying is left unsaid.
        assert unsaid.items() <= {"days_a_month": 30, "cycle_link": "none", "at_rest": True}.items()
        for statement in statements:
            values = statement.value if statement.kind == "many" else [statement.value]
            assert all(
                v in statement.allowed or statement.limits[0] <= int(v) <= statement.limits[1] for v in values
            )


def test_an_extraction_is_compared_by_meaning(find):
    patient = find("sunct", lambda f: f["longest"] == 120 and f["autonomic"] == ("red_eye", "tearing"))
    said = {statement.fact: statement for turn in patient.turns for statement in turn.statements}
    assert said["longest"].matches("120 Seconds")
    assert not said["longest"].matches("2 hours")
    assert not said["longest"].matches(120)
    assert said["autonomic"].matches(["Tearing", "red_eye"])
    assert not said["autonomic"].matches(["tearing"])
    assert not said["autonomic"].matches(None)
    assert said["infection"].matches([])
    assert said["infection"].matches("none")
    assert said["age"].matches(float(patient.age))
    assert said["jaw_claudication"].matches(False)
    assert not said["jaw_claudication"].matches("yes")


def test_a_transcript_is_assembled_from_replaced_answers(find):
    patient = find("cluster").with_persona(verbosity="normal", disclosure="guarded")
    turn = next(turn for turn in patient.turns if turn.id == "side.1")
    assert f"Side of the pain: {patient.facts['side']}" in turn.description
    voiced = patient.transcript_with({"side.1": "Over\nhere."})
    asked = f"Doctor: {turn.question}\nPatient: "
    assert voiced == patient.transcript.replace(asked + turn.answer, asked + "Over here.")
    with pytest.raises(InputError, match="no turn 'side'"):
        patient.transcript_with({"side": "Here."})
    with pytest.raises(InputError, match="is empty"):
        patient.transcript_with({"side.1": " "})


def test_the_examination_is_the_standard_one_unless_asked_to_match(find):
    assert find("meningitis").transcript.endswith("Examination: The neurological examination is normal.")
    matching = find("meningitis", examination="matching")
    assert "neck resists" in matching.examination
    assert "abnormal examination" in matching.warning_signs
    assert find("cluster", examination="matching").examination == "The neurological examination is normal."


def test_a_chest_is_called_normal_only_if_it_is():
    standard, matching = (
        {p.diagnosis_key: p.examination for p in simulate("chest-pain", 11, 1, examination=mode)}
        for mode in ("standard", "matching")
    )
    assert set(standard.values()) == {"Not yet done."}
    assert "crackles" in matching["pneumonia"]
    normal = {key for key, statement in matching.items() if "normal" in statement}
    assert normal == {"stable_angina", "unstable_angina", "reflux", "costochondritis", "panic"}
