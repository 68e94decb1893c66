"""Read a user's table. Its content decides the format, because extensions often lie."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from clinaudit.core.errors import InputError
from clinaudit.files import inspect_logs, limits, promptfoo
from clinaudit.files.decoding import decode, unfenced
from clinaudit.files.delimited import read_delimited
from clinaudit.files.folder import read_folder
from clinaudit.files.json_syntax import parse_values
from clinaudit.files.reading import read_bytes
from clinaudit.files.records import JsonRecord, numbered, tabulate_records, with_paths
from clinaudit.files.table import InputTable, name_key, used_among
from clinaudit.files.workbook import read_workbook
from clinaudit.files.wrappers import unwrap

_SPREADSHEET, _JSON, _DELIMITED = "a spreadsheet", "JSON", "delimited text"
_PARQUET, _INSPECT = "Parquet", "an Inspect log"
_JSON_LINES = (".jsonl", ".ndjson")
_PROMISED = {
    **dict.fromkeys((".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"), _SPREADSHEET),
    **dict.fromkeys((".json", *_JSON_LINES), _JSON),
    **dict.fromkeys((".csv", ".tsv"), _DELIMITED),
    ".parquet": _PARQUET,
    ".eval": _INSPECT,
}
_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*[\[\]{"])')
_MARKUP_START = re.compile(r"\s*<(\?xml|!doctype|html|table|meta|head|body|div|style)", re.IGNORECASE)


def read_table(
    path: Path, *, columns: Sequence[str] = (), sheet: str | None = None, likely: Sequence[str] = ()
) -> InputTable:
    """Read CSV, TSV, a spreadsheet, JSON, JSON Lines, Parquet or an evaluation's log, or a folder of notes or logs.

    `columns` must be present, and `likely` ones may be. Either may be a dotted path into nested values. Both help
    to find the header under title rows, and the sheet, and only they get notices about their cells. The table
    has at least one row.
    """
    try:
        is_folder = path.is_dir()
    except OSError:
        is_folder = False  # Reading it names the cause.
    wanted = {name_key(name) for name in (*columns, *likely)}
    if not is_folder:
        table = _read_file(path, wanted, sheet)
    elif logs := inspect_logs.logs_in(path):
        table = _read_logs(path, logs, wanted)
    else:
        table = read_folder(path)
    if table.columns:
        table = with_paths(table, [*columns, *likely])
        table.require(columns)
    if not table.rows or not table.columns:
        raise InputError(
            f"{path.name} has no rows of data. Check that it is the right file, and was saved whole."
        )
    return table


def _read_file(path: Path, wanted: set[str], sheet: str | None) -> InputTable:
    data = read_bytes(path, limits.TABLE_BYTES)
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    notices: list[str] = []
    if data.startswith(b"PAR1\x15") or (data.startswith(b"PAR1") and data.endswith(b"PAR1")):
        from clinaudit.files.parquet import parquet_records

        kind, table = _PARQUET, tabulate_records(path, parquet_records(path.name, data), wanted, notices)
    elif data.startswith(b"PK") and (log := inspect_logs.unzipped_log(path.name, data)):
        kind, table = (
            _INSPECT,
            _logged(path, inspect_logs.log_records(path.name, log, notices), wanted, notices),
        )
    elif data.startswith((b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")):
        kind, table = _SPREADSHEET, read_workbook(path, data, wanted, sheet, notices)
        table.notices.extend(table.date_notices(used_among(table.columns, wanted)))
    else:
        text = unfenced(decode(data, path.name, notices))
        del data
        if not text or text.isspace():
            raise InputError(f"{path.name} is empty. Check that it is the right file, and was saved whole.")
        if _MARKUP_START.match(text):
            raise InputError(f"{path.name} is a web page or XML, not a table. Save it as xlsx or CSV.")
        if _JSON_START.match(text) or (
            _PROMISED.get(suffix) == _JSON and re.match(r'\s*([\[{/#]|"[^\n]*"\s*(\n|$))', text)
        ):
            kind, table = _JSON, _read_json(path, text, wanted, sheet, notices, lines=suffix in _JSON_LINES)
        else:
            kind, table = _DELIMITED, read_delimited(path, text, wanted, notices)
    if sheet is not None and kind not in (_SPREADSHEET, _JSON):
        table.notices.append(f"{path.name} has no sheets, so the sheet name '{sheet}' was not used.")
    if _PROMISED.get(suffix, kind) != kind:
        table.notices.append(f"{path.name} is {kind} despite its name, and was read as such.")
    return table


def _read_json(
    path: Path, text: str, wanted: set[str], sheet: str | None, notices: list[str], *, lines: bool
) -> InputTable:
    values = parse_values(path.name, text)
    whole: Any = values[0][1] if len(values) == 1 else None
    if inspect_logs.is_log(whole) and name_key(sheet or "samples") == "samples":
        return _logged(path, inspect_logs.log_records(path.name, whole, notices), wanted, notices)
    if sheet is None and (results := promptfoo.results_in(whole)):
        records = numbered(results)
    elif isinstance(whole, list):
        records = numbered(whole)
    elif isinstance(whole, dict):
        records = unwrap(path.name, values[0], wanted, sheet, notices, lines=lines)
    else:
        records = [JsonRecord(f"line {line}", value) for line, value in values]
    if promptfoo.are_results([record.value for record in records]):
        return _logged(path, [promptfoo.result_record(path.name, each) for each in records], wanted, notices)
    if all(type(record.value) is str for record in records):
        records = [JsonRecord(record.place, {"text": record.value}) for record in records]
    return tabulate_records(path, records, wanted, notices)


def _read_logs(folder: Path, paths: list[Path], wanted: set[str]) -> InputTable:
    """Read a folder of logs as one table, since Inspect writes a log for each model."""
    records: list[JsonRecord] = []
    notices: list[str] = []
    runs: dict[str, Path] = {}
    for path in paths:
        data = read_bytes(path, limits.TABLE_BYTES)
        log = inspect_logs.unzipped_log(path.name, data)
        if log is None:
            log = next((value for _, value in parse_values(path.name, decode(data, path.name, notices))), {})
        if not inspect_logs.is_log(log):
            raise InputError(f"{path} is not an Inspect log. Move it out of the folder.")
        if (earlier := runs.setdefault(str(log["eval"].get("task_id", path)), path)) != path:
            raise InputError(
                f"{earlier.name} and {path.name} are logs of one run, so its replies would count twice. "
                f"Keep the later one in {folder}."
            )
        records += [
            replace(record, place=f"{path.name}, {record.place}")
            for record in inspect_logs.log_records(path.name, log, notices)
        ]
        limits.check_shape(folder.name, len(records), 0, 0)
    if len({str(record.value["task"]) for record in records}) > 1:
        notices.append(f"{folder.name} holds logs of several tasks. The column `task` tells them apart.")
    return _logged(folder, records, wanted, notices)


def _logged(path: Path, records: list[JsonRecord], wanted: set[str], notices: list[str]) -> InputTable:
    return replace(tabulate_records(path, records, wanted, notices), model_column="model")
