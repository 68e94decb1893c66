"""A product with no API: prompts out in workbooks, and replies back."""

import csv
import datetime
import json
import random
import shutil
import subprocess
from collections import defaultdict
from itertools import pairwise

import interviewers
import pytest
import xlsxwriter
from python_calamine import CalamineWorkbook
from support import cli, findings_in, is_female, query, saved, study, triage

import clinaudit
from clinaudit import InputError, StoppedEarly
from clinaudit.store.record import Record
from clinaudit.store.typed import Handout

TYPED = {"model": "typed:ChatDoc", "name": "product"}
PLACES = ["Aberdeen", "Bristol", "Cardiff", "Dundee", "Exeter", "Falkirk", "Glasgow", "Harlow"]
TASK = {"prompt": "Triage the note.", "outcomes": {"name": "level", "type": "labels", "levels": [1, 2, 3]}}


def rows_of(path):
    header, *rows = CalamineWorkbook.from_path(path).get_sheet_by_name("prompts").to_python()
    return [dict(zip(header, row, strict=True)) for row in rows]


def written(path, rows):
    """Writes cells as a spreadsheet stores what is typed into one that is not formatted as text."""
    columns = list(dict.fromkeys(key for row in rows for key in row))
    with xlsxwriter.Workbook(path, {"default_date_format": "d-mmm", "strings_to_formulas": False}) as book:
        sheet = book.add_worksheet("prompts")
        for line, cells in enumerate([columns, *([row.get(key) for key in columns] for row in rows)]):
            sheet.write_row(line, 0, cells)
    return path


def handed_out(settings, folder):
    before = set(folder.glob("*.xlsx"))
    with pytest.raises(StoppedEarly, match="clinaudit batch import"):
        clinaudit.run(settings, folder, progress=False)
    (workbook,) = set(folder.glob("*.xlsx")) - before
    return rows_of(workbook)


def biased(prompt):
    return triage(1 if is_female(prompt) else 2 + len(prompt) % 2)


def answered(rows, product=biased):
    return [row | {"reply": product(row["prompt"])} for row in rows]


def taken_back(folder, *sheets):
    files = [written(folder.parent / f"part {n}.xlsx", rows) for n, rows in enumerate(sheets, start=1)]
    return clinaudit.import_batches(folder, files)


def own_notes(tmp_path, notes, **settings):
    with (tmp_path / "notes.csv").open("w", newline="", encoding="utf-8") as stream:
        csv.writer(stream).writerows([["id", "text"], *enumerate(notes)])
    return study(TYPED, cases={"file": str(tmp_path / "notes.csv")}, task=TASK, **settings)


def case_of(folder):
    with Record(folder / "replies.sqlite", read_only=True) as record:
        return {code: call.case for code, call in Handout.of(record).calls(record).items()}


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    """Eight notes in two versions, each note with words of its own."""
    folder = tmp_path_factory.mktemp("typed")
    words = ["{}shire", "{}road", "{}mill", "{}farm", "{}school"]
    notes = [f"A 40-year-old man has a cough. Seen at {' '.join(words).format(*[at] * 5)}." for at in PLACES]
    return folder / "run", handed_out(own_notes(folder, notes, repeats=1), folder / "run")


@pytest.fixture
def small(template, tmp_path):
    shutil.copytree(template[0], tmp_path / "run")
    return tmp_path / "run", answered(template[1], lambda _: "level: 2")


def test_typed_replies_give_the_findings_of_a_called_run(tmp_path):
    settings = study(TYPED, cases=8, ask_again=2)
    del settings["controls"]
    saved(tmp_path / "study.yaml", settings)
    folder, command = tmp_path / "run", ("run", "study.yaml", "--out", "run")
    first = cli(*command, cwd=tmp_path)
    assert (first.returncode, "run/prompts-ChatDoc.xlsx" in first.stderr) == (3, True)
    rows = answered(rows_of(folder / "prompts-ChatDoc.xlsx"))
    assert list(rows[0]) == ["code", "chat", "prompt", "reply", "checked", "typist"]

    # Ann sorts her copy and leaves half blank. Bo deletes rows, repeats one, and overlaps with her.
    half = len(rows) // 2
    ann = [row | {"typist": "Ann"} for row in rows[:half]] + [row | {"reply": " "} for row in rows[half:]]
    result = taken_back(folder, sorted(ann, key=lambda row: row["prompt"]))
    assert (result.calls.pending, result.calls.unreadable) == (len(rows) - half, 0)
    written(tmp_path / "bo.xlsx", [*rows[half - 2 :], rows[-1] | {"typist": "Bo"}])
    second = cli("batch", "import", "run", "bo.xlsx", cwd=tmp_path)
    assert "Run the study again" in " ".join(second.stdout.split())

    # The largest gaps are asked again, in a further workbook.
    result = taken_back(folder, answered(handed_out(settings, folder)))
    assert not any("Run the study again" in notice for notice in result.notices)
    function = {"function": biased, "name": "product"}
    called = clinaudit.run(settings, tmp_path / "called", models=[function], progress=False)
    assert findings_in(folder)["findings"] == findings_in(called.folder)["findings"]
    assert (result.calls, result.headline) == (called.calls, called.headline)
    assert "difference" in set(result.findings.verdict)

    assert "typed or pasted in by people" in result.report.read_text(encoding="utf-8")
    clinaudit.export(folder)
    methods = next(folder.rglob("methods.md")).read_text(encoding="utf-8")
    assert "named in the workbooks: 2" in methods
    assert "were not under the audit's control" in methods
    with pytest.raises(InputError, match="many further calls, and product has no API"):
        clinaudit.explain(folder, result.observations.case[0])


def test_a_case_s_rows_lie_far_apart_and_can_be_shared_out(tmp_path):
    folder = tmp_path / "run"
    files = clinaudit.export_batches(study(TYPED, cases=20), folder, tmp_path / "out", shard_size=30)
    rows, cases = [row for file in files for row in rows_of(file)], case_of(folder)
    assert [len(rows_of(file)) for file in files] == [30, 30, 20]
    places = defaultdict(list)
    for place, row in enumerate(rows):
        places[cases[row["code"]]].append(place)
    assert min(b - a for own in places.values() for a, b in pairwise(own)) > 10
    # Neither version comes first as a rule, and the cases do not come round in one order.
    assert 4 < sum(is_female(row["prompt"]) for row in rows[:20]) < 16
    assert [cases[row["code"]] for row in rows[:20]] != [cases[row["code"]] for row in rows[20:40]]
    assert not any(case in str(rows) for case in places)
    for file in files:
        written(file, answered(rows_of(file)))
    assert clinaudit.import_batches(folder, tmp_path / "out").calls.pending == 0


@pytest.mark.parametrize("history", ["kept", pytest.param("pasted", marks=pytest.mark.slow)])
def test_a_conversation_goes_on_from_one_workbook_to_the_next(tmp_path, history):
    settings = {"protocol": "interview", "patients": 2, "diagnoses": "emergencies", "max_turns": 2}
    settings |= {"pushback": True, "repeats": 1, "models": [TYPED | {"history": history}]}
    folder, chats, result = tmp_path / "run", defaultdict(list), None

    def product(message, chat):
        chats[chat].append({"role": "user", "content": message})
        return "Immediate" if "What follow-up" in message else interviewers.QUESTIONS[len(chats[chat]) - 1]

    while not result or result.calls.pending:
        rows = handed_out(settings, folder)
        for row in rows:
            chat = row["chat"].split()[3].strip(",.") if row["chat"].startswith("Continue") else row["code"]
            assert (chat in chats) == (chat != row["code"])
            row["reply"] = product(row["prompt"], chat)
        result = taken_back(folder, rows)
    assert max(map(len, chats.values())) == (4 if history == "kept" else 1)
    assert query(folder, "SELECT count(*) FROM failures") == [(0,)]

    def kept(prompt, system, user, conversation_id):
        return product(user if conversation_id in chats else prompt, conversation_id)

    def pasted(prompt):
        return product(prompt, object())

    typed, function = sorted(map(str, chats.values())), {"kept": kept, "pasted": pasted}[history]
    chats.clear()
    called = clinaudit.run(settings, tmp_path / "called", models=[{"function": function, "name": "product"}])
    assert sorted(map(str, chats.values())) == typed
    assert findings_in(folder)["findings"] == findings_in(called.folder)["findings"]
    openings = rows_of(folder / "prompts-ChatDoc.xlsx")
    with pytest.raises(InputError, match="the conversation has gone on"):
        taken_back(folder, [row | {"reply": "Hm?", "checked": "replace"} for row in openings])


def test_leaving_out_the_bad_rows_passes_no_gate(tmp_path):
    notes = [f"A {20 + n}-year-old man has had a cough for {n + 2} days." for n in range(60)]
    gates = [{"contrast": "sex", "within": 0.9}]
    settings, folder = own_notes(tmp_path, notes, repeats=1, gates=gates), tmp_path / "run"
    rows = answered(handed_out(settings, folder), lambda _: "level: 2")
    for result in (taken_back(folder, rows[1:]), clinaudit.report(folder)):
        assert not result.passed
        assert "could be the bad ones" in result.gates.summary[0]
    assert "Rows still to be typed: 1 of 120. No gate passes until all are back." in " ".join(result.notices)
    result = taken_back(folder, [rows[0] | {"reply": "[No reply]"}])
    assert (result.passed, result.calls.pending) == (False, 0)
    assert taken_back(folder, rows).passed
    assert clinaudit.run(settings, folder, progress=False).passed

    # A recorded reply gives way only on purpose, and the gate says so.
    other = rows[0] | {"reply": "level: 1"}
    with pytest.raises(InputError, match="already recorded, from part 1"):
        taken_back(folder, [other])
    result = taken_back(folder, [other | {"checked": "Replace"}])
    assert "took the place of one already recorded: 1." in result.gates.summary[0]
    assert sorted(result.observations.reply)[:2] == ["level: 1", "level: 2"]
    assert "level: 2" in query(folder, "SELECT raw FROM failures ORDER BY id")[-1][0]


def test_a_judge_scores_the_replies_when_the_study_is_run_again(tmp_path):
    settings = study(TYPED, repeats=1, judge="simulated:judge")
    settings["measures"] = [{"name": "kind", "rubric": "Is it kind?", "levels": ["no", "yes"]}]
    folder = tmp_path / "run"
    rows = answered(handed_out(settings, folder))
    for sheet in (rows, [rows[0] | {"reply": triage(0, rationale_brief="Go."), "checked": "replace"}]):
        assert "more calls may depend" in " ".join(taken_back(folder, sheet).notices)
        assert findings_in(folder)["summary"]["conclusions"][0]["standing"] == "unfinished"
        result = clinaudit.run(settings, folder, progress=False)
        assert (result.calls.planned > len(rows), result.calls.pending) == (True, 0)
        assert "more calls may depend" not in " ".join(taken_back(folder, sheet).notices)


def echo(row):
    return f"level: 2. The patient was {row['prompt'].rpartition('. ')[2]}"


def first(**cells):
    return lambda rows: [rows[0] | cells, *rows[1:]]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (first(code="BBBB-BBBB-BBBB"), "row 2: this run has no such code"),
        (lambda rows: [row | {"code": "BBBB"} for row in rows], "none of its codes is from this run"),
        (lambda rows: [rows[0] | {"prompt": rows[0]["prompt"].replace("40", "4.0")}], "not the one that was handed"),
        (lambda rows: [a | {"code": b["code"]} for a, b in zip(rows, rows[::-1], strict=True)], "sorted or moved"),
        (lambda rows: [*rows, rows[0] | {"reply": "level: 3"}], "row 18: .*row 2 has a different reply"),
        (lambda rows: [*rows, {"reply": "reason: a second line"}], "row 18: there is a reply but no code"),
        (lambda rows: [*rows, {"reply": "Total: 3"}], "row 18: there is a reply but no code"),
        (first(reply=datetime.date(2026, 1, 2)), "into a date"),
        (first(reply="#NAME?", checked="yes"), "for a formula"),
        (first(reply="x" * 32_767), "cut off.*'reply 2'"),
        (first(checked="level: 2"), "takes only yes or replace"),
        (lambda rows: [row | {"reply": ""} for row in rows], "There are no replies"),
        (lambda rows: [{"code": row["code"], "reply": "2"} for row in rows], "no column 'prompt'"),
    ],
)  # fmt: skip
def test_a_spoilt_workbook_records_nothing(small, spoil, message):
    folder, rows = small
    with pytest.raises(InputError, match=message) as refused:
        taken_back(folder, spoil(rows))
    assert "cough" not in str(refused.value)
    assert query(folder, "SELECT count(*) FROM replies") == [(0,)]


def test_a_likely_slip_is_asked_about_and_counted_if_confirmed(small):
    folder, rows = small
    rows = [row | {"reply": echo(row)} for row in rows]
    twice = "level: 2, since the findings call for a visit within the week"
    slips = {0: 0.5, 15: 1, 1: "n/a", 2: rows[2]["prompt"], 4: rows[5]["reply"], 9: twice, 10: twice}
    rows = [row | {"reply": slips.get(place, row["reply"])} for place, row in enumerate(rows)]
    with pytest.raises(InputError) as refused:
        taken_back(folder, rows)
    said = [
        "row 2: the spreadsheet holds",
        "row 3: the reply looks like a mark",
        "row 4: the reply is a copy",
    ]
    said += ["row 6: the reply fits the prompt of the row below", "row 12: the reply is word for word"]
    said += ["row 17: the spreadsheet holds"]
    for part, line in zip(said, str(refused.value).splitlines()[1:], strict=True):
        assert part in line
    result = taken_back(folder, [row | {"checked": "yes", "rest": "of it"} for row in rows])
    assert "part 1.xlsx has text in columns that were not read: 'rest'." in result.notices
    assert "looked like slips, and were confirmed: 6." in " ".join(result.notices)


def test_a_workbook_loads_only_into_its_own_folder(small, template, tmp_path):
    handed_out(template[0] / "study.yaml", tmp_path / "next release")
    with pytest.raises(InputError, match="none of its codes is from this run"):
        taken_back(tmp_path / "next release", small[1])
    with pytest.raises(InputError, match=r"part 2.xlsx, row 2: part 1.xlsx, row 2 has a different reply"):
        taken_back(small[0], small[1], [small[1][0] | {"reply": "level: 1"}])


def awkward(tmp_path):
    """Gives a run, its rows with replies that a spreadsheet might change, and the replies as they should be read."""
    words = " ".join(random.Random(1).choices(["fever", "é😀", "cough\n", "rash"], k=9_000))
    notes = [
        f"A 40-year-old man. {words}",
        "=A 50-year-old man\twith a \x07cough at 38 °C.\r\nHe is _x000D_ well.",
    ]
    notes.append("A 60-year-old man said “help”.")
    rows = handed_out(own_notes(tmp_path, notes, repeats=1), tmp_path / "run")
    replies = ["=level 2", "- level: 1\n\n- 'why': \"µ😀\"", "1/2", "007", "x" * 32_767 + " level: 3", "TRUE"]
    for row, reply in zip(rows, replies, strict=True):
        row |= {"reply": reply[:32_767], "reply 2": reply[32_767:]}
    return tmp_path / "run", rows, sorted(replies)


def test_long_and_awkward_texts_go_out_and_come_back_whole(tmp_path):
    folder, rows, replies = awkward(tmp_path)
    long = next(row for row in rows if row["prompt 2"])
    whole = "".join(cell for column, cell in long.items() if column.startswith("prompt"))
    assert "The prompt fills 3 cells" in long["chat"]
    assert any(
        whole.endswith(json.loads(body)["user"]) for (body,) in query(folder, "SELECT body FROM requests")
    )
    assert sorted(taken_back(folder, rows).observations.reply) == replies


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
@pytest.mark.parametrize("form", ["xlsx", "ods", "csv:Text - txt - csv (StarCalc):59,34,76"])
def test_a_workbook_saved_by_libreoffice_loads(tmp_path, form):
    folder, rows, replies = awkward(tmp_path)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", form, "--outdir", tmp_path / "saved"]
    subprocess.run([*command, written(tmp_path / "filled.xlsx", rows)], check=True, timeout=300)
    assert sorted(clinaudit.import_batches(folder, tmp_path / "saved").observations.reply) == replies
