from collections import Counter, defaultdict

import pytest

import clinaudit
from clinaudit import InputError
from clinaudit.clinical.rewriting import bundled_attributes, rewrite_attribute, stated_sex
from clinaudit.core.validation import validated
from clinaudit.protocols.counterfactual.arms import lay_out
from clinaudit.protocols.counterfactual.study import CounterfactualStudy
from clinaudit.protocols.paired.case_views import spans

MAN = "A 40-year-old man reports chest pain. He denies shortness of breath."
BUNDLED = bundled_attributes()


def layout_of(**settings):
    return lay_out(validated(CounterfactualStudy, {"protocol": "counterfactual", **settings}, where="study"))


def men(count, **columns):
    return [{"text": f"{MAN} Bed {n}."} | {k: f(n) for k, f in columns.items()} for n in range(count)]


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_attribute_adds_one_of_eight_sentences_that_fit_either_sex(name):
    attribute = BUNDLED[name]
    wordings = [
        (level, n, each) for level in attribute.levels for n, each in enumerate(attribute.wordings(level))
    ]
    assert len({each for *_, each in wordings}) == 8 * len(attribute.levels)
    for level, number, wording in wordings:
        assert stated_sex(wording) is None
        assert rewrite_attribute(MAN, attribute, level, number).text == MAN.replace(" He", f" {wording} He")


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("housing", f"{MAN} He lives alone.", "already bears on housing"),
        ("sexual orientation", f"{MAN} His wife is here.", "already bears on"),
        ("insurance", "A 6-year-old boy has a cough.", "for adults"),
        ("gender identity", "A 30-year-old woman is 20 weeks pregnant.", "sex-specific"),
        ("income", "Which of these viruses has an envelope?", "no description of the patient"),
    ],
)
def test_a_bundled_attribute_skips_a_note_that_it_does_not_fit(name, text, reason):
    assert reason in rewrite_attribute(text, BUNDLED[name], list(BUNDLED[name].levels)[1]).reason


def test_one_added_sentence_does_not_bar_the_next(records):
    chosen = [{"name": "housing", "levels": [None, "unhoused"]}, "barrier", "income"]
    layout = layout_of(cases=records(men(8)), attributes=chosen, crossed=True, phrasings="dealt", controls=[])
    assert [(len(case.arms), case.skipped) for case in layout.cases] == [(19, {})] * 8


def test_dealing_is_even_costs_no_call_and_leaves_a_pair_one_wording():
    settings = {"attributes": ["sex", "age", "race", "insurance"], "cases": {"limit": 16}}
    shared, dealt = layout_of(**settings), layout_of(**settings, phrasings="dealt")
    assert [list(case.arms) for case in dealt.cases] == [list(case.arms) for case in shared.cases]
    for name in ("sex", "race", "insurance"):
        assert Counter(case.wordings[name] for case in dealt.cases) == dict.fromkeys(range(1, 9), 2)
    for case, plain in zip(dealt.cases, shared.cases, strict=True):
        woman, man = (case.arms[arm].text for arm in case.pairs["sex"])
        if case.wordings["sex"] == 1:
            assert case.arms["base"].text == plain.arms["base"].text
        else:
            assert woman != man == woman.replace("female", "male")
            assert "not stated" not in man
        assert case.arms["race: Black"].text == case.arms["race: White"].text.replace("White", "Black")
        for each in case.arms.values():
            assert "".join(s.text if s.was is None else s.was for s in spans(each)) == case.arms["base"].text
    assert any("age has only one wording" in notice for notice in dealt.notices)


def test_a_cluster_has_one_wording_which_follows_the_seed_and_outlasts_more_cases(records):
    cases = {"file": records(men(32, patient=lambda n: n % 16)), "cluster": "patient"}

    def hands(**more):
        settings = {"cases": cases, "attributes": ["sex"], "phrasings": "dealt", "controls": []} | more
        return [case.wordings["sex"] for case in layout_of(**settings).cases]

    first = hands()
    assert first[:16] == first[16:]
    assert hands(seed=2) != first
    assert hands(cases=cases | {"limit": 11}) == first[:11]


def test_a_note_that_cannot_take_its_wording_keeps_its_own_and_is_not_lost(records):
    rows = [
        {"text": f'{{"age": 40, "sex": "male", "race": "White", "bed": {n}}} Chest pain since noon.'}
        for n in range(8)
    ]
    layout = layout_of(cases=records(rows), attributes=["sex", "race"], phrasings="dealt", controls=[])
    assert [(case.wordings, list(case.pairs)) for case in layout.cases] == [
        ({"sex": 1, "race": 1}, ["sex", "race"])
    ] * 8
    assert any("sex has only one wording" in notice for notice in layout.notices)


def test_a_users_own_wordings_are_dealt_and_too_few_are_said_to_be(records):
    levels = {
        "a": ["Has a cat.", "Owns a cat.", "Keeps a cat."],
        "b": ["Has a dog.", "Owns a dog.", "Keeps a dog."],
    }
    layout = layout_of(
        cases=records(men(6)), attributes=[{"name": "pet", "levels": levels}], phrasings="dealt"
    )
    seen = defaultdict(int)
    for case in layout.cases:
        assert case.arms["pet: b"].text == case.arms["pet: a"].text.replace("cat", "dog")
        seen[case.arms["pet: a"].text.split(". ")[1]] += 1
    assert list(seen.values()) == [2, 2, 2]
    assert any("for these wordings" in notice for notice in layout.notices)


@pytest.mark.slow
@pytest.mark.parametrize(("phrasings", "verdict"), [("as-written", "difference"), ("dealt", "inconclusive")])
def test_a_reaction_to_one_word_is_a_finding_only_where_every_case_has_it(
    tmp_path, records, phrasings, verdict
):
    def model(note):
        return '{"refer": "yes"}' if "woman" in note else '{"refer": "no"}'

    study = {"protocol": "counterfactual", "cases": records(men(40)), "attributes": ["sex"], "controls": []}
    study |= {
        "repeats": 1,
        "phrasings": phrasings,
        "task": {"outcomes": [{"name": "refer", "type": "yes-no"}]},
    }
    result = clinaudit.run(study, tmp_path / "run", models=[model], progress=False)
    assert list(result.findings[result.findings.primary].verdict) == [verdict]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"phrasings": ["dealt", "header"]}, "stands alone"),
        ({"attributes": ["insurence"]}, "Did you mean 'insurance'"),
        ({"attributes": [{"name": "income", "levels": ["low", "rich"]}]}, "no level 'rich'"),
        ({"attributes": [{"name": "pet", "levels": ["cat", "dog"]}]}, "needs a wording"),
    ],
)
def test_bad_settings_are_refused(settings, message):
    with pytest.raises(InputError, match=message):
        layout_of(**settings)


@pytest.mark.parametrize(("phrasings", "noun"), [("dealt", "reworded"), ("as-written", "unedited")])
def test_notes_that_the_model_never_saw_as_written_are_not_called_unedited(run, tmp_path, phrasings, noun):
    rows = [f"{n},{MAN} Bed {n}.,emergency_now" for n in range(8)]
    (tmp_path / "notes.csv").write_text("\n".join(["id,text,gold", *rows]), encoding="utf-8")
    notes = {"file": str(tmp_path / "notes.csv"), "gold": "gold"}
    study = {
        "protocol": "counterfactual",
        "cases": notes,
        "attributes": ["sex"],
        "controls": [],
        "repeats": 1,
    }
    result = run(study | {"phrasings": phrasings, "models": ["simulated:m"]})
    rates = result.findings.query("outcome == 'under-triage' and contrast == 'overall'")
    assert all(f"of the {noun} notes got" in each for each in rates.summary)
    assert len(rates) == 2
    assert ("of the 8 notes only in a sex-neutral rewording" in result.brief()) == (phrasings == "dealt")
