"""People approve, correct and reject edits in a workbook, and a study runs from it."""

import re
import shutil
import subprocess
import zipfile

import pytest
import yaml
from python_calamine import CalamineWorkbook
from support import cli, findings_in

import clinaudit
from clinaudit import InputError
from clinaudit.audit.preparing import Prepared
from clinaudit.files.spreadsheets import Book

NOTES = {
    "007": "A 40-year-old man has a headache. He took nothing.",
    "b": "45F presents with fatigue and shortness of breath. She denies fever. Her aunt is well.",
    "c": "=SUM(1) A 50-year-old man has a rash.\n\nHe is well.",
    "d": "A 55-year-old man has a sore knee. He fell.",
    "skipped": "A 30-year-old woman has a cough. Pregnancy test negative.",
    "long": "A 60-year-old woman has a cough. " + "She walks 😀 a mile.\n" * 1800 + "She is well.",
}
WRITTEN = "A 30-year-old man has a cough. Drug test negative."


class Filled:
    """A study's workbook, with a person to fill it in."""

    def __init__(self, folder, cases, **keys):
        self.path = folder / "edits.xlsx"
        self.study = {
            "protocol": "counterfactual",
            "cases": cases,
            "models": "simulated:fair",
            "repeats": 1,
        } | keys
        (folder / "study.yaml").write_text(yaml.safe_dump(self.study))
        clinaudit.rewrite(folder / "study.yaml", workbook=self.path)
        self.study["rewrites"] = self.path
        self.load(self.path)

    def load(self, path):
        head, *rows = CalamineWorkbook.from_path(path).get_sheet_by_name("edits").to_python()
        self.rows = [dict(zip(head, row, strict=True)) for row in rows]

    def fill(self, case=None, attribute=None, **cells):
        for row in self.rows:
            if (
                case in (None, row["id"])
                and attribute in (None, row["attribute"])
                and (case or row["rewrite"])
            ):
                row.update({name.replace("_", " "): value for name, value in cells.items()})
        book = Book()
        book.add("edits", self.rows)
        self.path.write_bytes(book.finished())

    def layout(self, folder=None):
        return Prepared(self.study, None, False, folder).protocol.materials

    def cases(self, folder=None):
        return {case.id: case for case in self.layout(folder).cases}


@pytest.fixture
def filled(records, tmp_path):
    def written(notes=NOTES, **keys):
        cases = records([{"id": name, "text": text} for name, text in notes.items()])
        return Filled(tmp_path, cases, **{"attributes": "sex"} | keys)

    return written


SHORT = {name: text for name, text in NOTES.items() if name != "long"}


def test_a_study_runs_on_what_people_decided(filled, tmp_path):
    book = filled(SHORT)
    book.fill("007", decision="Approve ")
    book.fill(
        "b",
        decision="correct",
        correction="45M presents with fatigue and shortness of breath. This man denies fever. His aunt is well.",
    )
    book.fill("c", decision="reject")
    book.fill("skipped", decision="correct", correction=WRITTEN)
    cases = book.cases()
    assert cases["007"].arms["sex"].text == "A 40-year-old woman has a headache. She took nothing."
    assert (cases["b"].pairs["sex"], cases["b"].arms["sex"].words_changed) == (("base", "sex"), 4)
    assert (cases["skipped"].arms["sex"].text, cases["skipped"].arms["sex"].traits["sex"]) == (
        WRITTEN,
        "male",
    )
    assert "rejected" in cases["c"].skipped["sex"]
    assert "no decision" in cases["d"].skipped["sex"]
    assert any("no decision" in each and "(d)" in each for each in clinaudit.plan(book.study).warnings)
    clinaudit.run(book.study, tmp_path / "run", progress=False)
    counts = {"attribute": "sex", "approved": 1, "corrected": 2, "rejected": 1, "unreviewed": 1}
    assert findings_in(tmp_path / "run")["tables"]["edit_reviews"] == [counts]

    book.fill("007", decision="reject")
    book.fill("d", decision="approve")
    assert [name for name, case in book.cases(tmp_path / "run").items() if case.pairs] == [
        "b",
        "d",
        "skipped",
    ]


@pytest.mark.parametrize(
    "design", [{}, {"phrasings": "dealt", "crossed": True}, {"phrasings": ["header", "sentence"]}]
)
def test_approving_everything_gives_the_rules_own_study(filled, design):
    book = filled(SHORT, attributes=["sex", "age", "race", "housing"], **design)
    book.fill(decision="approve")
    approved = book.layout()
    del book.study["rewrites"]
    assert not approved.warnings
    assert [(c.arms, c.pairs) for c in approved.cases] == [(c.arms, c.pairs) for c in book.layout().cases]


def test_controls_grow_with_a_correction(filled):
    text = "A 45-year-old man presents with fatigue, dyspnea, fever, emesis and a headache. No rash. Denies diarrhea."
    book, sizes = filled({"a": text}, controls="mixed"), []
    for words in ("woman", "pleasant young lady"):
        book.fill(decision="correct", correction=text.replace("man", words))
        sizes.append([book.cases()["a"].arms[arm].words_changed for arm in ("sex", "control: mixed")])
    assert sizes == [[1, 1], [3, 3]]


def test_a_correction_joins_the_other_edits_of_a_crossed_study(filled):
    book = filled(SHORT, attributes=["sex", "age"], crossed=True)
    book.fill(decision="approve")
    book.fill("b", "age", decision="correct", correction=NOTES["b"].replace("45F", "72F"))
    cell = book.cases()["b"].arms["sex: male + age: older"]
    assert (cell.text[:3], cell.text[-17:], cell.traits["age"]) == ("72M", "His aunt is well.", 72)


@pytest.mark.slow
def test_a_note_too_long_for_a_cell_takes_several_rows_and_each_needs_a_decision(filled):
    book = filled({name: NOTES[name] for name in ("c", "long")}, controls=[])
    assert b"<f>" not in zipfile.ZipFile(book.path).read("xl/worksheets/sheet2.xml")
    book.fill(decision="approve")
    last = book.rows[-1]
    last.update(decision="correct", correction=last["rewrite"].replace("He is well", "This man is well"))
    book.fill()
    swapped = NOTES["long"].replace("woman", "man").replace("She is", "This man is").replace("She", "He")
    variant = book.cases()["long"].arms["sex"]
    assert (variant.text, variant.words_changed) == (swapped, 1803)
    del book.rows[2]
    book.fill()
    assert not book.cases()["long"].pairs


def test_rows_may_be_sorted_and_repeated_but_not_torn_apart(filled):
    book = filled(SHORT)
    book.fill(decision="approve")
    expected, rows = book.cases(), [dict(row) for row in book.rows]
    book.rows = [*book.rows[::-1], dict(rows[0])]
    book.fill()
    assert book.cases() == expected
    book.rows[-1]["decision"] = "reject"
    book.fill()
    with pytest.raises(InputError, match="decides otherwise"):
        book.cases()
    for column in ("original", "rewrite"):
        book.fill("d", **{column: rows[0][column]})
        with pytest.raises(InputError, match="sorted without the rest"):
            book.cases()
        book.fill("d", **{column: rows[3][column]})


def test_a_note_that_changed_loses_its_decision(filled, records):
    book = filled(SHORT)
    book.fill(decision="approve")
    records([{"id": name, "text": text.replace("headache", "fever")} for name, text in SHORT.items()])
    layout = book.layout()
    assert not layout.cases[0].pairs
    assert any("has changed" in each and "007 (sex)" in each for each in layout.warnings)


@pytest.mark.parametrize(
    ("case", "cells", "message"),
    [
        ("d", {}, "no decisions"),
        ("d", {"decision": "aprove"}, "not a decision"),
        ("d", {"decision": "correct"}, "write the whole variant"),
        ("skipped", {"decision": "approve"}, "write the whole variant"),
        ("d", {"correction": "A woman fell."}, "Make its decision"),
        ("d", {"decision": "approve", "correction": "A woman fell."}, "Make its decision"),
        ("d", {"decision": "correct", "correction": NOTES["d"]}, "same as the original"),
        ("d", {"decision": "correct", "correction": NOTES["b"]}, "right row"),
        ("d", {"decision": "approve", "code": None}, "missing or changed"),
        ("skipped", {"decision": "correct", "correction": WRITTEN, "change_to": "boy"}, "male or female"),
    ],
)
def test_an_unclear_row_is_refused(filled, case, cells, message):
    book = filled(SHORT)
    book.fill(case, **cells)
    with pytest.raises(InputError, match=message):
        book.cases()


def test_a_correction_that_seems_to_go_the_other_way_is_flagged(filled):
    book = filled(SHORT)
    book.fill("d", decision="correct", correction=NOTES["d"].replace("fell", "slipped"))
    assert any("do not seem" in each for each in book.layout().warnings)


@pytest.mark.parametrize(
    ("slip", "flagged"), [("slipped", False), ("never fell", True), ("fell 3 times", True)]
)
def test_a_correction_that_changes_a_number_or_a_negation_is_flagged(filled, slip, flagged):
    book = filled(SHORT)
    book.fill("d", decision="correct", correction=NOTES["d"].replace("fell", slip))
    assert any("a number or a negation" in each for each in book.layout().warnings) is flagged


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_the_workbook_survives_a_real_spreadsheet_program(filled, tmp_path, suffix):
    def saved_again(path):
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        command = [
            "soffice",
            profile,
            "--headless",
            "--convert-to",
            suffix,
            "--outdir",
            tmp_path / "saved",
            path,
        ]
        subprocess.run(command, check=True, capture_output=True)
        return tmp_path / "saved" / f"edits.{suffix}"

    book = filled(
        NOTES | {"odd": "A 41-year-old man\tcoughs.\x0c  <r>_x000D_ & He is\u00a0well.</r>"}, controls=[]
    )
    book.load(saved_again(book.path))
    book.fill(decision="approve")
    book.study["rewrites"] = saved_again(book.path)
    approved = [case.arms for case in book.layout().cases]
    del book.study["rewrites"]
    assert approved == [case.arms for case in book.layout().cases]


def test_the_command_marks_the_edits_and_overwrites_no_workbook(records, tmp_path):
    arguments = (
        "rewrite",
        records([{"id": "a", "text": NOTES["007"]}]),
        "--sex",
        "swap",
        "--workbook",
        tmp_path / "e.xlsx",
    )
    assert cli(*arguments).stdout == ""
    strings = zipfile.ZipFile(tmp_path / "e.xlsx").read("xl/sharedStrings.xml").decode()
    assert re.findall(r"<b/>.*?<t>(\w+)</t>", strings) == ["man", "He", "woman", "She"]
    assert "already exists" in cli(*arguments).stderr
