"""Each kind of file that clinaudit writes, as text that is the same on every run and gives a readable diff."""

import base64
import json
import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow.parquet
from python_calamine import CalamineWorkbook

_RECORD = {
    "plan": """SELECT plan.model, key, model_digest, digest, case_id, arm, repeat, setting, traits FROM plan
        JOIN trials ON trials.id = trial_id JOIN requests ON requests.id = request_id ORDER BY position""",
    "trials": "SELECT key, status FROM trials LEFT JOIN replies ON trials.id = trial_id ORDER BY key",
    "requests": "SELECT digest, body FROM requests ORDER BY digest",
    "models": "SELECT digest, identity FROM models ORDER BY digest",
}
# The documents left out are random, or are digests of the study, which holds the temporary folder's path.
_DOCUMENTS = (
    "SELECT name, body FROM documents WHERE name NOT IN ('planned', 'origin') AND name NOT LIKE 'checksum%'"
)
# Only dates near today are masked, so that a date in a note or a citation still shows.
_DAYS = [datetime.now(UTC) + timedelta(days=shift) for shift in (-1, 0, 1)]
_DATES = "|".join(f"{day:%Y-%m-%d}|{day.day} {day:%B %Y}" for day in _DAYS)
_CHANGING = [
    (re.compile(rf"(?:{_DATES})(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|\+00:00| UTC)?)?"), "DATE"),
    (re.compile(rf"{re.escape(version('clinaudit'))}(?!\.?\d)"), "VERSION"),
    (re.compile(r" at 0x[0-9a-f]+>"), ">"),
]
_PROGRESS = re.compile(r"^.*: [\d,]+ of [\d,]+ calls, .* left\n", re.MULTILINE)
_IMAGE = re.compile(r"data:image/svg\+xml;base64,([\w+/=]+)")
_BLOCK = re.compile(r"(?<=[^\n])(?=<(?:tr|li|p|div|details|summary|table|h\d|dt|option|section|pre)\b)")


def normalised(text: str, work: Path) -> str:
    """The text without what differs between two runs of one revision."""
    text = text.replace(str(work), "WORK")
    for pattern, mask in _CHANGING:
        text = pattern.sub(mask, text)
    return text


def without_progress(console: str) -> str:
    return _PROGRESS.sub("", console)


def of_file(path: Path) -> dict[str, str]:
    """The texts that stand for a file, by what each adds to the file's name."""
    match path.suffix:
        case ".sqlite":
            return _record(path)
        case ".xlsx":
            return {".txt": "".join(f"# {name}\n{_lines(rows)}" for name, rows in sheets(path).items())}
        case ".parquet":
            table = pyarrow.parquet.read_table(path)
            columns = [f"{field.name}: {field.type}" for field in table.schema]
            return {".txt": _lines([columns, *(list(row.values()) for row in table.to_pylist())])}
        case ".html":
            return _page(path.read_text(encoding="utf-8"))
    return {"": path.read_bytes().decode("utf-8", "backslashreplace")}


def of_frame(frame: pd.DataFrame) -> str:
    columns = [f"{name}: {kind}" for name, kind in frame.dtypes.items()]
    return _lines([columns, *map(list, frame.itertuples(index=False))])


def sheets(path: Path) -> dict[str, list[list[Any]]]:
    book = CalamineWorkbook.from_path(path)
    return {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}


def _lines(rows: Any) -> str:
    return "".join(json.dumps(row, ensure_ascii=False, default=str) + "\n" for row in rows)


def _record(path: Path) -> dict[str, str]:
    with closing(sqlite3.connect(path)) as record:
        supplied = record.execute("PRAGMA user_version").fetchone()[0] >= 3
        queries = _RECORD | ({"supplied": "SELECT * FROM supplied ORDER BY position"} if supplied else {})
        texts = {
            f".{name}.txt": "".join("\t".join(map(str, row)) + "\n" for row in record.execute(query))
            for name, query in queries.items()
        }
        documents = {name: json.loads(body) for name, body in record.execute(_DOCUMENTS)}
    return texts | {".documents.json": json.dumps(dict(sorted(documents.items())), indent=1) + "\n"}


def _page(html: str) -> dict[str, str]:
    images: dict[str, str] = {}

    def taken_out(image: re.Match[str]) -> str:
        name = f".figure-{len(images) + 1:02d}.svg"
        images[name] = base64.b64decode(image[1]).decode()
        return name

    return {"": _BLOCK.sub("\n", _IMAGE.sub(taken_out, html))} | images
