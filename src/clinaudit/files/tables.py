"""Read a user's table, whatever format it is in."""

import csv
import io
import json
from collections.abc import Sequence
from pathlib import Path

from clinaudit.files import limits
from clinaudit.files.decoding import decode
from clinaudit.files.reading import read_bytes
from clinaudit.files.table import Row, Table

__all__ = ["Row", "Table", "read_table"]


def read_table(
    path: Path, *, columns: Sequence[str] = (), sheet: str | None = None, likely: Sequence[str] = ()
) -> Table:
    notices: list[str] = []
    text = decode(read_bytes(path, limits.TABLE_BYTES), path.name, notices)
    if text.startswith("{"):
        records = [json.loads(line) for line in text.split("\n") if line.strip()]
        names = list(records[0])
        rows = [Row(tuple(str(r[name]) for name in names), f"line {n}") for n, r in enumerate(records, 1)]
    else:
        names, *body = csv.reader(io.StringIO(text), strict=True)
        rows = [Row(tuple(cells), f"row {n}") for n, cells in enumerate(body, 2) if cells]
    table = Table(path, names, rows, notices)
    table.require(columns)
    return table
