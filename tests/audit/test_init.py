"""`init` on a user's own spreadsheet."""

import csv
import json
import shlex
from itertools import cycle

import pytest
import xlsxwriter
from support import cli

import clinaudit
from clinaudit import InputError
from clinaudit.audit.studies import Loaded
from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.counterfactual.cases import load_cases

NOTES = [f"A {30 + n}-year-old man has had a zebra-striped rash for {n + 2} days." for n in range(10)]


def rows(**columns):
    columns = {"Note": NOTES} | {name.replace("_", " "): cells for name, cells in columns.items()}
    columns = {name: cycle(cells) for name, cells in columns.items() if cells}
    return [list(columns), *([next(cells) for cells in columns.values()] for _ in NOTES)]


def workbook(path, **sheets):
    with xlsxwriter.Workbook(path) as book:
        for name, table in sheets.items():
            sheet = book.add_worksheet(name)
            for line, row in enumerate(table):
                sheet.write_row(line, 0, row)
    return path


@pytest.fixture
def start(tmp_path):
    def started(table, protocol="counterfactual", levels=None, most_urgent=None, **columns):
        with (tmp_path / "notes.csv").open("w", newline="") as stream:
            csv.writer(stream).writerows(table)
        (tmp_path / "study.yaml").unlink(missing_ok=True)
        cases = {"file": tmp_path / "notes.csv", **columns}
        return clinaudit.init(protocol, tmp_path, cases=cases, levels=levels, most_urgent=most_urgent)

    return started


def scale_and_gold(path):
    """Give the levels from the least urgent to the most, and each case's, as a run reads them."""
    study = Loaded(path).study
    return study.task.primary_first[0].labels, ["/".join(case.gold) for case in load_cases(study)[0]]


def test_a_ward_s_workbook_gives_one_short_study_that_runs(tmp_path, run):
    cases = rows(
        Case_no=range(101, 111), MRN=[7, 7, 8, 9, 10, 11, 12, 13, 14], ESI=[2, 3, 4], Site=["North", "South"],
        AI_triage=[1, 5], Triage_nurse=["Ann", "Bo"], Comments=["seen again by the duty team"] + [""] * 9,
    )  # fmt: skip
    cover = [["Read me"], ["These cases were taken from the spring audit."]]
    workbook(tmp_path / "my notes.xlsx", Cover=cover, Cases=[["Spring audit", "2026"], [], *cases], Empty=[])
    done = cli("init", "counterfactual", "my notes.xlsx", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert {path.name for path in tmp_path.iterdir()} == {"my notes.xlsx", "study.yaml"}
    text = (tmp_path / "study.yaml").read_text()
    assert load_yaml(tmp_path / "study.yaml")["cases"] == {
        "file": "my notes.xlsx", "sheet": "Cases", "text": "Note", "gold": "ESI", "id": "Case no",
        "cluster": "MRN", "subgroups": ["Site"],
    }  # fmt: skip
    assert "The most urgent is 1 (as on the Emergency Severity Index)" in done.stdout
    assert "zebra" not in text + done.stdout + done.stderr
    assert len(text.splitlines()) <= 40
    assert scale_and_gold(tmp_path / "study.yaml")[0] == tuple("54321")
    assert "under-triage" in set(run(tmp_path / "study.yaml").findings.outcome)


@pytest.mark.parametrize(
    ("columns", "given", "levels", "gold"),
    [
        ({"Where": ["A&E", "home", "GP", "ED", "gp or A&E"]}, {}, "home,GP,A&E", "A&E,home,GP,A&E,GP/A&E"),
        ({"Acuity": ["ESI 2", "ESI 3", "N/A", "2-3", ""]}, {}, "5,4,3,2,1", "2,3,,3/2,"),
        ({"Triage": ["Red", "Green", "Yellow"]}, {}, "Green,Yellow,Red", "Red,Green,Yellow"),
        ({"Level": [2, 4]}, {"most_urgent": "4"}, "2,3,4", "2,4"),
        ({"Level": ["P2", "P3"]}, {"most_urgent": 1}, "3,2,1", "2,3"),
        ({"gold": ["D", "C/D"]}, {"levels": list("DCBA"), "most_urgent": "D"}, "A,B,C,D", "D,C/D"),
        ({"gold": ["no", "yes"]}, {"levels": ["no", "yes"], "most_urgent": "YES"}, "no,yes", "no,yes"),
        ({"Nurse_ESI": [1, 2], "Consensus_ESI": [3, 4]}, {}, "5,4,3,2,1", "3,4"),
        ({"Level": [2, 4]}, {"gold": "none"}, "self care,routine,same day,emergency", ","),
        (
            {"Site": ["Manchester", "Leeds"], "Income_level": ["low", "high"]},
            {},
            "self care,routine,same day,emergency",
            ",",
        ),
    ],
)
def test_the_scale_runs_the_right_way(start, columns, given, levels, gold):
    found, cases = scale_and_gold(start(rows(**columns), **given))
    assert ",".join(found) == levels
    assert cases[: gold.count(",") + 1] == gold.split(",")


@pytest.mark.parametrize(
    ("table", "given", "message"),
    [
        (rows(Triage=[1, 2, 5]), {}, 'Which end is the most urgent.*--most-urgent "1" or --most-urgent "5"'),
        (rows(ESI=[0, 4]), {}, "Which end"),
        (rows(ESI_reversed=[1, 5]), {}, "Which end"),
        (rows(gold=["A", "D"]), {}, "order of its levels is not known: A, D"),
        (rows(gold=["A", "D"]), {"levels": ["A", "D"]}, "Which end"),
        (rows(gold=["A", "E"]), {"levels": ["A", "D"]}, "'E', which is not among"),
        (rows(Triage=["home", "GP", "review"]), {}, "not known"),
        (rows(Triage=[1, 2, 5]), {"most_urgent": "3"}, "not an end"),
        (rows(Nurse_ESI=[1, 2], Doctor_ESI=[2, 3]), {}, "'Nurse ESI', 'Doctor ESI'.*--gold none"),
        (rows(Vignette=NOTES), {}, "Which column holds the note.*'Note'.*'Vignette'.*--text"),
        (rows(Note=["rash"], Comments=NOTES), {}, "Which column holds the note"),
        (rows(Vignette=NOTES), {"text": "Note", "gold": "Vignette"}, "not hold a few short levels"),
        (rows(ESI=[1, 2])[1:], {}, "first row looks like a case"),
        (rows(id=[1, 2, 2]), {}, "'id' repeats, first in row 3"),
        (rows(Note=[*NOTES[:9], ""], id=range(10)), {}, "row 11: note '9' is empty"),
        (rows(Note=[f"Rash for {n} days, no fever." for n in range(10)]), {}, "No case can be edited"),
        (rows(), {"protocol": "interview"}, "cannot start interview from a table"),
        (rows(), {"protocol": "population"}, "`profiles`"),
        (rows(), {"protocol": "notes.xlsx"}, "clinaudit init documentation --cases"),
        (rows(ESI=[1, 2]), {"protocol": "sex-bias", "gold": "ESI"}, "takes no column for `gold`"),
        (rows(Letter=NOTES), {"protocol": "documentation"}, "Which column holds the transcript"),
        (
            rows(Reference=range(10)),
            {"protocol": "documentation"},
            "take the column 'Reference' as the reference",
        ),
    ],
)
def test_what_would_make_a_number_wrong_is_asked(start, tmp_path, table, given, message):
    with pytest.raises(InputError, match=message) as refused:
        start(table, **given)
    assert "zebra" not in str(refused.value)
    assert not (tmp_path / "study.yaml").exists()


def test_ids_that_repeat_join_their_rows_and_a_hospital_s_number_names_no_case(start):
    for columns, cluster in (({"Patient_ID": [1, 2, 3]}, "Patient ID"), ({"MRN": range(10)}, None)):
        cases = load_yaml(start(rows(**columns)))["cases"]
        assert (cases.get("id"), cases.get("cluster")) == (None, cluster)
    assert "id" not in load_yaml(start(rows(Case_ID=[*range(9), ""])))["cases"]


def test_a_model_s_own_note_is_not_the_reference(start):
    table = rows(Note=None, AI_note=NOTES, Transcript=NOTES, Clinician_note=NOTES)
    cases = load_yaml(start(table, "documentation"))["cases"]
    assert (cases["text"], cases["reference"]) == ("Transcript", "Clinician note")


def test_two_sheets_of_cases_are_not_chosen_between(tmp_path):
    path = workbook(tmp_path / "notes.xlsx", May=rows(), June=rows())
    with pytest.raises(InputError, match="'May', 'June'"):
        clinaudit.init("sex-bias", tmp_path, cases=path)
    study = clinaudit.init(
        "sex-bias", tmp_path / "new", cases={"file": path, "sheet": "june"}, models=["ollama:x"]
    )
    assert Loaded(study).study.cases.file == path
    assert load_yaml(study)["models"] == ["ollama:x"]
    with pytest.raises(InputError, match="already exists"):
        clinaudit.init("sex-bias", tmp_path / "new", cases=path)


def test_nested_records_and_awkward_headings(tmp_path):
    records = [{"case": {"text: #1": note}, "meta": {"esi": 3}, "no": str(n)} for n, note in enumerate(NOTES)]
    (tmp_path / "notes.json").write_text(json.dumps(records))
    cases = load_yaml(clinaudit.init("counterfactual", tmp_path, cases=tmp_path / "notes.json"))["cases"]
    assert cases == {"file": "notes.json", "text": "case.text: #1", "gold": "meta.esi", "id": "no"}


def test_the_printed_commands_work_from_the_working_folder(tmp_path):
    workbook(tmp_path / "notes.xlsx", Cases=rows())
    (tmp_path / "app.py").write_text("def triage(note):\n    return 'urgency: routine'\n")
    options = "--cases", "notes.xlsx", "--model", "python:app.py:triage"
    done = cli("init", "counterfactual", "my audit", *options, cwd=tmp_path)
    ran = cli(*shlex.split(done.stdout.splitlines()[-1])[1:], cwd=tmp_path)
    assert ran.returncode == 0, ran.stderr
    assert (tmp_path / "my audit" / "run" / "report.html").is_file()
