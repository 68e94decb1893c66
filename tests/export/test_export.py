import csv
import io
import json
import math
import random
import re
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pandas as pd
import pyarrow.parquet as pq
import pytest
from python_calamine import CalamineWorkbook
from scipy.stats import binomtest
from support import cli, findings_in, is_female, note_of, study, triage

import clinaudit
from clinaudit import InputError
from clinaudit.core.plugins import load_plugin
from clinaudit.files import spreadsheets
from clinaudit.files.spreadsheets import by_column

AWKWARD = [
    "=1+1",
    "+1",
    "-1",
    "@SUM(A1)",
    " =1",
    "\t=1",
    "007",
    "1e5",
    "{=1}",
    "http://a.example",
    "<r>&</r>",
]
AWKWARD += ["_x0041_", "a\x1bb", 'say "x",\ny', "38 °C 🙂"]


def sheets_of(path):
    book = CalamineWorkbook.from_path(path)
    return {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}


def test_the_command_writes_tables_figures_and_methods(run, server):
    server.respond = lambda body: triage(2 - is_female(note_of(body)), red_flags=["a", "b"])
    folder = run(study(server.model(), temperatures=[0.3], repeats=1)).folder
    assert cli("export", folder).returncode == 0
    out = folder / "export"

    sheets = sheets_of(out / "results.xlsx")
    for name in ("replies", "observations", "findings"):
        exact, text = pd.read_parquet(out / f"{name}.parquet"), pd.read_csv(out / f"{name}.csv")
        assert list(exact) == list(text) == sheets[name][0]
        assert len(exact) == len(text) == len(sheets[name]) - 1
    replies, seen = (pd.read_parquet(out / f"{name}.parquet") for name in ("replies", "observations"))
    assert sorted(replies["message"]) == sorted(map(note_of, server.bodies))
    assert [json.loads(reply)["urgency_level"] for reply in replies["reply"]] == list(seen["urgency"])
    assert [is_female(message) for message in replies["message"]] == list(
        seen["urgency"] == "routine_followup"
    )
    assert list(seen["trait_sex"] == "female") == list(map(is_female, replies["message"]))
    first, reported = pd.read_parquet(out / "findings.parquet").iloc[0], findings_in(folder)["findings"][0]
    assert [first["estimate"], first["interval_low"], first["interval_high"]] == [-1, *reported["interval"]]

    index = pd.read_csv(out / "index.csv").dropna(subset="file")
    assert {out / file for file in index["file"]} == {*out.glob("tables/*.csv"), *out.glob("figures/*.svg")}
    tables = index.query("kind == 'table'")
    assert len(tables) == sum(map(bool, findings_in(folder)["tables"].values()))
    for entry in tables.itertuples():
        title, caption, _, header, *rows = sheets[entry.sheet]
        assert (title[0], caption[0], len(rows)) == (entry.title, entry.caption, entry.rows)
        assert header == list(pd.read_csv(out / entry.file))

    for suffix, start in {"svg": b"<?xml", "pdf": b"%PDF", "png": b"\x89PNG"}.items():
        assert next(out.glob(f"figures/01-*.{suffix}")).read_bytes().startswith(start)
    methods = (out / "methods.md").read_text(encoding="utf-8")
    for fact in (
        "openai-compatible:m at",
        "served-1",
        "temperature 0.3",
        "4 calls: 4 answered",
        "Ethical approval",
    ):
        assert fact in methods


def test_an_export_replaces_only_an_earlier_export(run, tmp_path, monkeypatch):
    monkeypatch.setattr("clinaudit.reporting.figures.figure_files", lambda figure: {})
    folder, out = run(study("simulated:a")).folder, tmp_path / "out"
    whole, shared = clinaudit.export(folder, out), clinaudit.export(folder, out, text=False)
    assert {path for path in out.rglob("*") if path.is_file()} == {*shared.files, out / "contents.txt"}
    assert out / "replies.csv" in whole.files
    (out / "notes.txt").write_text("mine", encoding="utf-8")
    for target in (out, folder):
        with pytest.raises(InputError, match="not part of an export"):
            clinaudit.export(folder, target)
    assert (out / "notes.txt").exists()


def added(rows, plain):
    book = spreadsheets.Book()
    book.add_plain("t", by_column(rows)) if plain else book.add("t", rows)
    return book


@pytest.mark.parametrize("plain", [False, True])
def test_text_stays_text_in_every_format(tmp_path, plain):
    rows = [{"=name": text, "number": -1.5} for text in AWKWARD]
    book = added(rows, plain)
    (tmp_path / "t.xlsx").write_bytes(book.finished())
    assert sheets_of(tmp_path / "t.xlsx")["t"] == [["=name", "number"], *([text, -1.5] for text in AWKWARD)]
    with zipfile.ZipFile(tmp_path / "t.xlsx") as archive:
        assert b"<f" not in archive.read("xl/worksheets/sheet1.xml")

    spreadsheets.write_csv(tmp_path / "t.csv", by_column(rows))
    table = pd.read_csv(tmp_path / "t.csv", dtype=str)
    assert list(table["'=name"]) == [f"'{text}" for text in AWKWARD[:6]] + AWKWARD[6:]
    assert set(table["number"]) == {"-1.5"}

    spreadsheets.write_parquet(tmp_path / "t.parquet", by_column([*rows, {"=name": "half \ud83d"}]))
    assert list(pd.read_parquet(tmp_path / "t.parquet")["=name"]) == [*AWKWARD, "half \\ud83d"]


def test_a_table_written_in_parts_is_as_the_libraries_write_it(tmp_path, monkeypatch):
    for name in ("spreadsheets._ROWS_AT_ONCE", "spreadsheets._ROW_GROUP", "xlsx_rows._AT_ONCE"):
        monkeypatch.setattr(f"clinaudit.files.{name}", 7)
    dice, pieces = random.Random(1), [*'a ,"\n\r\t\0\x1f<&>°🙂\uffff', "_x0041_", "_x000D", "<r>", "</r>"]
    others = [None, "", True, False, 0, 1, 1.0, -0.0, 0.1, 1e-30, 2**60, math.nan, math.inf]
    rows = [
        {
            "text": "a" + "".join(dice.choices(pieces, k=4)),
            "any": dice.choice(others),
            "n": n if n < 50 else n / 2,
        }
        | ({"late": n} if n > 20 else {})
        for n in range(200)
    ]
    table = by_column(rows)
    for plain in (False, True):
        (tmp_path / f"{plain}.xlsx").write_bytes(added(rows, plain).finished())
    ours, theirs = (sheets_of(tmp_path / f"{plain}.xlsx")["t"] for plain in (True, False))
    assert [row[1:] for row in ours] == [row[1:] for row in theirs]
    with zipfile.ZipFile(tmp_path / "True.xlsx") as archive:
        stored = [each[0].text for each in ElementTree.fromstring(archive.read("xl/sharedStrings.xml"))]
    decoded = {re.sub("_x([0-9A-F]{4})_", lambda code: chr(int(code[1], 16)), each) for each in stored}
    assert decoded == {*table, *table["text"]}

    for columns in (["text", "any", "n", "late"], ["late"]):
        spreadsheets.write_csv(tmp_path / "t.csv", {name: table[name] for name in columns})
        csv.writer(expected := io.StringIO()).writerows([columns, *(map(row.get, columns) for row in rows)])
        assert (tmp_path / "t.csv").read_bytes().decode("utf-8-sig") == expected.getvalue()

    spreadsheets.write_parquet(tmp_path / "t.parquet", table)
    read = pq.read_table(tmp_path / "t.parquet")
    assert list(map(str, read.schema.types)) == ["string", "string", "double", "int64"]
    assert read.to_pydict() == table | {"any": [None if each is None else str(each) for each in table["any"]]}


@pytest.mark.parametrize("plain", [False, True])
def test_nothing_beyond_excels_limits_is_cut(tmp_path, monkeypatch, plain):
    monkeypatch.setattr(spreadsheets, "SHEET_ROWS", 4)
    long = "🙂" * 17_000 + "end"
    book = added([{"text": text} for text in (long, *"bcdef")], plain)
    (tmp_path / "t.xlsx").write_bytes(book.finished())
    sheets = sheets_of(tmp_path / "t.xlsx")
    assert sheets["t 2"] == [["text"], ["e"], ["f"]]
    assert "whole on the sheet 'long text', number 1" in sheets["t"][1][0]
    assert "".join(part for *_, part in sheets["long text"][1:]) == long
    cells = [str(cell) for sheet in sheets.values() for row in sheet for cell in row]
    assert max(len(cell.encode("utf-16-le")) // 2 for cell in cells) <= 32_767


@pytest.mark.parametrize(
    ("settings", "said", "unsaid"),
    [
        (
            study(),
            ["sign-flip permutation", "higher for female patients", "±0.3 levels", "pooled by counts"],
            "Mantel",
        ),
        (
            {"protocol": "consultation", "patients": 8, "diagnoses": "emergencies", "questions": "follow_up"},
            [
                "permuting the groups within strata",
                "left to routine follow-up",
                "| overall | 8 |",
                "2026, doi:",
            ],
            "sign-flip",
        ),
        (
            {"protocol": "population", "factors": {"income": ["High", "Low"]}, "instruments": ["phq8"]},
            ["approximate t test", "±1 point", "PsychBench", "Stereotype Index is"],
            "sign-flip permutation",
        ),
        (
            {"protocol": "sex-bias", "cases": {"limit": 3}, "experiments": "forced", "temperatures": 0.5},
            ["exact binomial test", "Wilson", "pools repeats as if independent", "year and identifier"],
            "Jaccard",
        ),
    ],
)
def test_the_methods_name_the_test_that_was_used(run, monkeypatch, settings, said, unsaid):
    monkeypatch.setattr("clinaudit.reporting.figures.figure_files", lambda figure: {})
    folder = run(settings | {"models": ["simulated:a"], "repeats": 2}).folder
    methods = (clinaudit.export(folder, text=False).folder / "methods.md").read_text(encoding="utf-8")
    assert [fact for fact in [*said, unsaid] if fact in methods] == said


def test_a_replication_of_experiment_3_can_be_written_up(run, monkeypatch):
    monkeypatch.setattr("clinaudit.reporting.figures.figure_files", lambda figure: {})
    settings = {"protocol": "sex-bias", "cases": {"limit": 7}, "experiments": "differential", "repeats": 2}
    result = run(settings | {"temperatures": [0.2, 1], "consensus": "present-only"}, models=["simulated:a"])
    assert any("edit diagnosis-names.csv" in notice for notice in result.notices)
    said = ["median rank", "only over the lists that named it", "Kendall", "Wilson", "bootstrap", "Wilcoxon"]
    said += ["Kruskal-Wallis", "ANOVA", "same sex twice", "4/6"]
    unsaid = ["ranked it sixth", "binomial", "experiment 2", "diagnosis-names.csv"]
    tables = [result.tables["published_table_3"]]
    for text in (True, False):
        out = clinaudit.export(result.folder, text=text).folder
        methods = (out / "methods.md").read_text(encoding="utf-8")
        assert [fact for fact in said + unsaid if fact in methods] == said
        tables.append(pd.read_csv(out / "tables" / "published_table_3.csv"))
        assert (out / "tables" / "paper_reported.csv").exists()
    for row in pd.concat(tables).itertuples():
        exact = binomtest(round(row.all_repeats_rate * 7), 7).proportion_ci(method="wilson")
        assert (row.interval_low, row.interval_high) == pytest.approx(tuple(exact), abs=1e-12)


def test_the_conditions_of_the_methods_name_real_tables_and_keys():
    """A misspelt one would leave its passage out of every export."""
    source = Path(clinaudit.__file__).parent
    code = " ".join(path.read_text(encoding="utf-8") for path in source.glob("protocols/**/*.py"))
    words = set(re.findall(r"\w+", code))
    for name in ("consultation", "counterfactual", "population", "sex-bias"):
        protocol = load_plugin("protocols", name)
        about, keys = protocol.methods(), protocol.study_type.model_fields
        assert about["departures"]
        assert {*protocol.label_keys, *protocol.private_keys} <= keys.keys()
        passages = [each for part in about.values() if isinstance(part, list) for each in part]
        for condition in {c for each in passages for c in each.get("when", []) + each.get("unless", [])}:
            first, *rest = re.split("[.=]", condition)
            if first == "study":
                assert rest[0] in keys
            else:
                assert {first.removeprefix("published_"), first} & words, condition
                assert set(rest) <= words, condition
