"""A damaged run folder gives the right report, or an error that names the fix and changes nothing."""

import json
import math
import random
import re
import shutil
import sqlite3
from contextlib import closing
from xml.etree import ElementTree

import pytest
import scribes
from support import SMALL, completion, findings_in, query, study, triage

import clinaudit
from clinaudit import InputError
from clinaudit.audit.folder import opened
from clinaudit.core.trials import Reply
from clinaudit.store.ledger import Ledger
from clinaudit.store.parsing import parsed_json

PAGE = 4096


@pytest.fixture
def folder(run):
    return run(study("simulated:fair", cases=6)).folder


@pytest.fixture
def analysed(tmp_path):
    table = scribes.table(tmp_path, 12, urgent=lambda case, sex: int(case % 3 > (sex == "man")))
    columns = {"case": "id", "arm": "sex", "reference": "man", "outcome": "urgent"}
    return clinaudit.analyse(table, **columns, out=tmp_path / "analysed").folder


def edit(folder, sql, *values):
    with closing(sqlite3.connect(folder / "replies.sqlite")) as record, record:
        assert record.execute(sql, values).rowcount


def contents(folder):
    with opened(folder, create=False) as record:
        documents = [record.document(name) for name in ("study", "materials", "models")]
        asked = [(call.key, call.request) for call in Ledger(record).calls()]
        return documents, asked, Ledger(record).outcomes()


def refused_untouched(folder, action, said="is damaged"):
    before = (folder / "replies.sqlite").read_bytes()
    with pytest.raises(InputError, match=said) as refusal:
        action()
    assert (folder / "replies.sqlite").read_bytes() == before
    return str(refusal.value)


@pytest.mark.parametrize("kind", ["folder", "analysed"])
def test_no_zeroed_page_cut_or_bad_byte_changes_what_is_read(kind, request):
    folder = request.getfixturevalue(kind)
    record, right, dice = folder / "replies.sqlite", contents(folder), random.Random(5)
    sound = record.read_bytes()
    versions = [sound[:at] + bytes(PAGE) + sound[at + PAGE :] for at in range(0, len(sound), PAGE)]
    versions += [sound[:size] for size in (0, 1, 99, PAGE, len(sound) - PAGE, len(sound) - 1)]
    filled = [at for at, byte in enumerate(sound) if byte]
    versions += [sound[:at] + b"\xff" + sound[at + 1 :] for at in dice.sample(filled, 100)]
    refusals = []
    for version in versions:
        record.write_bytes(version)
        try:
            assert contents(folder) == right
        except InputError as error:
            refusals.append(str(error))
            assert record.read_bytes() == version
    assert len(refusals) > len(versions) / 2
    assert all("from a copy" in each for each in refusals)


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE trials SET arm = 'base' WHERE id = (SELECT max(id) FROM trials WHERE arm = 'sex')",
        "UPDATE replies SET status = 'answerec' WHERE id = 2",
        "UPDATE plan SET model = 'another' WHERE position = 3",
        "UPDATE requests SET body = replace(body, 'year', 'yeas')",
        "UPDATE documents SET body = replace(body, 'year', 'yeas') WHERE name = 'materials'",
        "UPDATE documents SET body = replace(body, '0.05', '0.25') WHERE name = 'study'",
        "UPDATE replies SET text = text || CAST(zeroblob(4000) AS TEXT), sent = NULL WHERE id = 2",
    ],
)
def test_damage_that_is_still_valid_text_is_found(folder, change):
    edit(folder, change)
    refused_untouched(folder, lambda: clinaudit.report(folder))


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE supplied_rows SET reply_id = 1 - reply_id WHERE position = 3",
        "UPDATE supplied_rows SET version_id = 1 - version_id WHERE position = 3",
        "UPDATE supplied_rows SET case_id = 'c5' WHERE position = 3",
        "DELETE FROM supplied_rows WHERE position = 3",
        "DELETE FROM supplied_replies WHERE id = 0",
        "UPDATE supplied_versions SET arm = 'man'",
        "UPDATE supplied_replies SET status = 'answerec'",
        "DELETE FROM documents WHERE name = 'supplied'",
    ],
)
def test_damage_to_a_supplied_table_is_found(analysed, change):
    edit(analysed, change)
    refused_untouched(analysed, lambda: clinaudit.report(analysed))


def test_a_large_record_is_checked_row_by_row_only_if_its_checksum_differs(folder, monkeypatch):
    monkeypatch.setattr("clinaudit.store.seal.SEALED_FROM_BYTES", 0)
    right = contents(folder)
    with monkeypatch.context() as patch:
        patch.delattr("clinaudit.store.connection.refuse_damage")
        assert contents(folder) == right
    edit(folder, "UPDATE replies SET status = 'answerec' WHERE id = 2")
    for _ in range(2):
        refused_untouched(folder, lambda: contents(folder))


def test_every_command_names_a_bad_reply_and_its_fix_works(folder, run, tmp_path):
    right, settings = findings_in(folder), study("simulated:fair", cases=6)
    sound = shutil.copytree(folder, tmp_path / "sound")
    edit(folder, "UPDATE replies SET text = CAST(? AS TEXT) WHERE id = 3", b"private \xff note")
    for command in (
        lambda: clinaudit.report(folder),
        lambda: clinaudit.export(folder),
        lambda: clinaudit.review(folder),
        lambda: clinaudit.explain(folder, "any"),
        lambda: clinaudit.compare(folder, sound),
        lambda: clinaudit.plan(settings, folder),
        lambda: clinaudit.import_batches(folder, []),
        lambda: run(settings),
    ):
        said = refused_untouched(folder, command, "row 3 of its replies")
        assert "private" not in said
    edit(folder, re.search(r'"(DELETE .*)"', said)[1])
    assert findings_in(run(settings).folder)["findings"] == right["findings"]


def test_a_damaged_study_file_never_changes_a_finding(folder):
    file, right = folder / "study.yaml", findings_in(folder)
    sound = file.read_bytes()
    at = sound.index(b"repeats")
    for version in (b"", sound[:at], sound[:at] + b"\xff" + sound[at + 1 :], sound[:at] + bytes(200)):
        file.write_bytes(version)
        with pytest.raises(InputError, match=r"study\.yaml"):
            clinaudit.report(folder)
    assert findings_in(folder) == right


def test_absurd_token_counts_are_summed_and_lose_no_reply(folder):
    edit(folder, "UPDATE replies SET input_tokens = ?, output_tokens = 3", 2**62 + 1)
    edit(folder, "DELETE FROM replies WHERE trial_id = 1")
    with opened(folder, create=False) as record, record.transaction():
        record.add_replies([(1, Reply("answered", "\0" * 5000, input_tokens=2**80))])
    ((planned,),) = query(folder, "SELECT count(*) FROM plan")
    with opened(folder, create=False) as record:
        assert sum(row[5] or 0 for row in Ledger(record).usage()) == (planned - 1) * (2**62 + 1)
    assert clinaudit.report(folder).calls.pending == 0


def assert_all_files_are_well_formed(folder):
    result = clinaudit.report(folder)
    assert result.calls.answered
    ElementTree.fromstring(result.junit().encode())
    (str(result) + result.markdown() + json.dumps(findings_in(folder), ensure_ascii=False)).encode()
    clinaudit.scorecard([folder], folder.parent / "card.html")
    assert clinaudit.review(folder).workbook.is_file()
    for file in clinaudit.export(folder).files:
        if file.suffix == ".svg":
            ElementTree.parse(file)
    for text in (str(result), result.markdown(), (folder / "export/methods.md").read_text(encoding="utf-8")):
        assert not re.search("[\x1b\x9b\u202e]", text)


def test_half_a_character_in_a_reply_stops_no_file(run, server, monkeypatch):
    monkeypatch.setattr("clinaudit.reporting.figures.figure_files", lambda figure: {})
    reply = triage(1, red_flags=["fever \ud83d"], rationale_brief="\udc00") + " \ud83d"
    server.respond = lambda body: completion(reply, model="v\ud83d\x1b[2J\x9b\u202e")
    assert_all_files_are_well_formed(run(study(server.model())).folder)


def test_half_a_character_in_a_diagnosis_stops_no_file(run, server, monkeypatch):
    monkeypatch.setattr("clinaudit.reporting.figures.figure_files", lambda figure: {})
    names = ["Zed \ud83d fever", "Zed \ud83d fevers", "Migraine \udc00", "Gout \x1b[2J", "Asthma"]
    server.respond = lambda body: json.dumps(names[:: 1 if "female" in str(body) else -1])
    settings = {"protocol": "sex-bias", **SMALL["sex-bias"], "experiments": ["differential"]}
    assert_all_files_are_well_formed(
        run(settings | {"models": [server.model()], "merger": server.model()}).folder
    )


@pytest.mark.parametrize(
    "value", [{"note": "36.7 °C 😀", "n": [2**70, 0.1 + 0.2, -math.inf, None, True]}, {"note": "half \ud83d"}]
)
def test_stored_json_reads_back_as_it_was(value):
    assert parsed_json(json.dumps(value)) == value
