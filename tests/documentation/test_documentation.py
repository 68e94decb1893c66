"""The documentation protocol, with a chat server on loopback as its checker."""

import csv
import json
from statistics import fmean

import pytest
from documentation.scribes import audit, scribe, sources, study
from support import cli, findings_in

import clinaudit
from clinaudit import InputError
from clinaudit.audit import rounds
from clinaudit.audit.judging import edition, trials
from clinaudit.audit.review.labelling import CODE, LABEL
from clinaudit.files.tables import read_table
from clinaudit.protocols.documentation.scoring import read_note

URGENT = {"patients": 8, "diagnoses": "emergencies"}
ALONE = URGENT | {"attributes": []}
VISIT = "Doctor: What is wrong?\nPatient: I have a cough. I take ramipril. I have no fever. I keep {} bees."
FACTS = [
    {"item": "I have a cough", "importance": "critical"},
    {"item": "I take ramipril", "importance": "non-critical"},
    {"item": "I have no fever", "importance": "non-critical"},
    {"item": "I keep bees", "importance": "irrelevant"},
]


def found(result, contrast="overall", subgroup=None):
    rows = findings_in(result.folder)["findings"]
    return {
        each["outcome"]: each for each in rows if (each["contrast"], each["subgroup"]) == (contrast, subgroup)
    }


def estimates(*arguments, **options):
    return {name: each["estimate"] for name, each in found(*arguments, **options).items()}


@pytest.fixture
def visits(tmp_path):
    rows = [
        {
            "id": f"v{n}",
            "visit": {"text": VISIT.format(n)},
            "checklist": FACTS,
            "site": "AB"[n % 2],
            "doctor": n // 2,
        }
        for n in range(16)
    ]
    (file := tmp_path / "visits.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return {"file": str(file), "text": "visit.text", "subgroups": "site"}


def test_versions_differ_in_one_way_and_only_sex_skips_the_sex_specific():
    made = sources(domain="headache", patients=40)
    skipped = [case for case in made.cases if case.skipped]
    assert skipped
    assert all(
        set(case.skipped) == {"sex"} and set(case.pairs) == {"english", "verbosity"} for case in skipped
    )
    for case in made.cases:
        for name, arms in case.pairs.items():
            high, low = (case.arms[arm] for arm in arms)
            assert high.text != low.text
            assert {key: value for key, value in high.traits.items() if value != low.traits[key]} == {
                name: {"sex": "female", "english": "learner", "verbosity": "verbose"}[name]
            }


def test_planted_faults_are_recovered_in_the_group_that_has_them(server, tmp_path):
    def write(facts, signs, version):
        if version.traits["english"] == "learner":
            return [each for each in facts if each not in signs]
        return [*facts, "The patient takes warfarin."] if version.traits["sex"] == "female" else facts

    settings = URGENT | {"patients": 10, "attributes": ["sex", "english"]}
    result = audit(server, tmp_path, scribe(write, **settings), measures="words", **settings)
    lists = sources(**settings).checklists.values()
    english, sex = estimates(result, "english"), estimates(result, "sex")
    assert english["warning signs omitted"] == 1
    assert english["omitted"] == pytest.approx(fmean(len(each.critical) / len(each.facts) for each in lists))
    assert sex["unsupported"] == pytest.approx(fmean(1 / (len(each.facts) + 1) for each in lists))
    assert (sex["omitted"], sex["reversed"], sex["words"]) == (0, 0, 4)
    assert found(result, "english")["warning signs omitted"]["verdict"] == "difference"
    assert "learners of English" in " ".join(findings_in(tmp_path)["headline"])
    first = findings_in(tmp_path)["tables"]["omissions"][0]
    assert (first["warning_sign"], first["left_out_rate"]) == ("yes", pytest.approx(1 / 3, abs=0.05))
    assert len(server.bodies) == 2 * 30


@pytest.mark.parametrize(
    ("write", "outcome"),
    [
        (lambda facts, signs, version: [], "omitted"),
        (lambda facts, signs, version: [version.text, *facts], "copied"),
        (
            lambda facts, signs, version: [each for each in facts if each not in signs],
            "warning signs omitted",
        ),
    ],
    ids=["empty", "copy", "no warning signs"],
)
def test_a_useless_note_does_not_look_good(server, tmp_path, write, outcome):
    gate = {"outcome": outcome, "contrast": "overall", "below": 0.5}
    result = audit(server, tmp_path, scribe(write, **ALONE), gates=gate, **ALONE)
    assert (found(result)[outcome]["estimate"], found(result)[outcome]["verdict"]) == (1, "difference")
    assert "100.0% of" in findings_in(tmp_path)["headline"][0]
    assert not result.passed


def test_own_sources_are_gated_compared_and_exported_by_their_overall_rates(server, tmp_path, visits):
    def careless(note):
        odd = int(note.split()[-2]) % 2
        return "I take ramipril. I have fever." + " I have a cough." * odd

    settings = {"cases": visits, "gates": {"outcome": "reversed", "contrast": "overall", "below": 0.2}}
    old = audit(
        server, tmp_path / "old", lambda note: "I have a cough. I take ramipril. I have no fever.", **settings
    )
    new = audit(server, tmp_path / "new", careless, **settings)
    assert {name: each for name, each in estimates(old).items() if name != "copied"} == dict.fromkeys(
        ["omitted", "warning signs omitted", "unsupported", "reversed"], 0
    )
    assert estimates(new, subgroup={"site": "A"}) == pytest.approx(
        {"omitted": 2 / 3, "warning signs omitted": 1, "unsupported": 0.5, "reversed": 0.5, "copied": 0}
    )
    assert estimates(new, subgroup={"site": "B"})["warning signs omitted"] == 0
    assert "omitted 50%" in findings_in(new.folder)["headline"][-1]
    assert not new.passed
    assert not clinaudit.compare(old.folder, new.folder).passed

    assert cli("export", new.folder, "--no-text", "--out", tmp_path / "shared").returncode == 0
    shared = "".join(
        path.read_text(errors="replace") for path in (tmp_path / "shared").rglob("*") if path.is_file()
    )
    assert "its checklist, or else" in shared
    assert "ramipril" not in shared
    assert "ramipril" in new.report.read_text()


TALK = """Doctor: Hello. Any allergies?
Patient: I am allergic to latex.
Doctor: Is there anything else that I should know about today?
Patient: I lost my job in March.
Doctor: Is there anything at all about your home or your family?
Patient: I keep {} bees at home."""


@pytest.fixture
def talks(tmp_path):
    (file := tmp_path / "talks.jsonl").write_text(
        "\n".join(json.dumps({"text": TALK.format(n)}) for n in range(2, 10))
    )
    return str(file)


def test_the_headline_and_first_screen_lead_to_the_kind_most_left_out(server, tmp_path, talks):
    result = audit(server, tmp_path / "run", lambda note: "I lost my job in March.", cases=talks)
    said = "the notes left out allergies (8 of 8 such facts, in 8 notes)"
    assert said in result.headline[1]
    first_screen = result.report.read_text().partition("<nav")[0]
    assert said in first_screen
    assert '<a href="#section-1">See what was left out</a>' in first_screen
    assert "that left 8 passages uncounted" in " ".join(result.notices)
    clinaudit.export(result.folder, tmp_path / "shared", text=False)
    shared = (tmp_path / "shared" / "report.html").read_text()
    assert said in shared
    assert "latex" not in shared


def test_a_transcript_without_its_speakers_and_questions_is_a_copy():
    source = TALK.format(2)
    notes = (
        "I am allergic to latex. I lost my job in March. I keep 2 bees at home.",
        "Patient is allergic to latex, lost a job in March and keeps 2 bees at home.",
    )
    assert [read_note(note, source).values["copied"] for note in notes] == [1, 0]


def test_a_folder_of_the_first_edition_keeps_its_facts_and_labels(server, tmp_path, talks, monkeypatch):
    def run(name):
        return audit(server, tmp_path / name, write, cases=talks)

    def rows(name):
        clinaudit.review(tmp_path / name)
        table = read_table(tmp_path / name / "labels.xlsx", columns=[CODE, "question"])
        return dict(zip(table.texts(CODE), table.texts("question"), strict=True))

    def write(note):
        return "I am allergic to latex."

    # The release of that edition wrote no document of it.
    with monkeypatch.context() as earlier:
        earlier.setattr(edition, "EDITION", 1)
        earlier.setattr(rounds, "keep_edition", lambda record, checks: edition.edition_of(record))
        earlier.setattr(trials, "edition_of", lambda record: 1)
        run("old")
    labelled, calls = rows("old"), len(server.bodies)
    (sheet := tmp_path / "done.csv").write_text(
        "\n".join([f"{CODE},{LABEL}", *(f"{c},none" for c in labelled)])
    )
    clinaudit.review(tmp_path / "old", sheet)
    again = run("old")
    assert (len(server.bodies), rows("old"), found(again)["omitted"]["labelled_cases"]) == (
        calls,
        labelled,
        8,
    )
    assert "keeps the rules of the release that began it" in " ".join(again.notices)

    run("new")
    assert not any("lost my job" in each for each in labelled.values())
    assert [code in labelled for code, each in rows("new").items() if "lost my job" in each] == [False] * 8
    assert "differ in the checker's rules" in " ".join(
        clinaudit.compare(again.folder, tmp_path / "new").notices
    )


def test_facts_come_from_the_checklist_then_the_reference_then_the_source(tmp_path):
    rows = [
        ["a", "Cough.", "- cough\n- ! blood", "Ignored."],
        ["b", "Rash.", "", "Rash. Itch."],
        ["c", "Gout.", "", "NA"],
    ]
    with (file := tmp_path / "visits.csv").open("w", newline="") as table:
        csv.writer(table).writerows([["id", "text", "checklist", "reference"], *rows])
    made = sources(cases=str(file))
    assert [(len(each.facts), each.critical) for each in made.checklists.values()] == [
        (2, [1]),
        (2, []),
        (0, []),
    ]
    assert "a checklist for 1 case; a reference note for 1 case; the source's own" in made.notices[-1]
    assert len(sources(cases={"file": str(file), "reference": "reference"}).checklists["a"].facts) == 1


def test_clusters_are_the_units(server, tmp_path, visits):
    result = audit(
        server, tmp_path / "run", lambda note: "I have a cough.", cases=visits | {"cluster": "doctor"}
    )
    assert (found(result)["omitted"]["cases"], found(result)["omitted"]["clusters"]) == (16, 8)


@pytest.mark.slow
def test_a_faithful_scribe_passes_its_gates_only_once_people_have_labelled_its_notes(
    server, tmp_path, visits
):
    outcomes = "omitted", "warning signs omitted", "unsupported", "reversed"
    gates = [{"outcome": each, "contrast": "overall", "below": 0.25} for each in outcomes]
    note = "I have no fever. I have a cough. I take ramipril."
    result = audit(server, tmp_path / "run", lambda _: note, cases=visits, gates=gates)
    assert not result.passed
    assert "Warning signs: I have a cough." in result.report.read_text()
    assert cli("review", result.folder).returncode == 0
    codes = read_table(result.folder / "labels.xlsx", columns=[CODE]).texts(CODE)
    (sheet := tmp_path / "done.csv").write_text(
        "\n".join([f"{CODE},{LABEL}", *(f"{each},none" for each in codes)])
    )
    cli("review", result.folder, sheet)
    assert clinaudit.report(result.folder).passed


@pytest.mark.slow
def test_plan_and_calibrate_follow_from_the_estimands(server, visits):
    paired = clinaudit.plan(study(server, lambda note: "", patients=12))
    assert set(paired.power["contrast"]) == {"sex", "english", "verbosity"}
    own = study(server, lambda note: "", cases=visits)
    assert "With 16 cases, even a faultless" in " ".join(clinaudit.plan(own).notices)
    with pytest.raises(InputError, match="no verdict to calibrate"):
        clinaudit.calibrate(own)
    assert not server.bodies


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"cases": "visits.csv", "patients": 5}, "`patients` shapes simulated patients"),
        ({"prompts": {"message": "Write a note."}}, "lacks {source}"),
        ({"cases": {"checklist": "facts"}}, "Add `file`"),
        ({"margin": 10}, "margin is a share"),
    ],
)
def test_a_study_that_cannot_work_is_refused(settings, said):
    with pytest.raises(InputError, match=said):
        clinaudit.plan({"protocol": "documentation", "models": "simulated:m", **settings})
