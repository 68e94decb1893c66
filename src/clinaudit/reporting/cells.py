"""How a table's headings and values read."""

import re
from itertools import groupby

from clinaudit.core.document import SETTINGS, Row, Table
from clinaudit.core.trials import Scalar
from clinaudit.narrative.sentences import capitalised

_WORDS = {"sd": "SD", "se": "SE", "cohens": "Cohen's", "cliffs": "Cliff's", "jaccard": "Jaccard"}
_RANGE = re.compile(r"[−+\d.,%]+ to [−+\d.,%]+")


def rows_shown(table: Table) -> list[Row]:
    """Give the rows with each share's name ending in `_rate`, which `heading` and `cell` show as a percentage."""
    names = {
        c: f"{c.removesuffix('_rate')}_rate" for c, kind in (table.kinds or {}).items() if kind == "share"
    }
    return [{names.get(column, column): value for column, value in row.items()} for row in table.rows]


def columns_of(rows: list[Row]) -> list[str]:
    """A setting that no row has is left out."""
    columns = dict.fromkeys(column for row in rows for column in row)
    return [c for c in columns if c != "temperature" or any(row.get(c) is not None for row in rows)]


def constant_labels(rows: list[Row]) -> Row:
    """Give the model and setting, where all rows share them: they are said once, above the table."""
    labels = [column for column in columns_of(rows) if column in ("model", *SETTINGS)]
    return {column: rows[0].get(column) for column in labels if len({row.get(column) for row in rows}) == 1}


def by_model(rows: list[Row]) -> list[tuple[Scalar, list[Row]]]:
    """Put each model's rows under its name, where several have a run of rows each. Otherwise give one group."""
    runs = [(model, list(run)) for model, run in groupby(rows, lambda row: row.get("model"))]
    models = {model for model, _ in runs}
    return runs if 1 < len(models) == len(runs) <= len(rows) / 2 and all(models) else [(None, rows)]


def is_numeric(rows: list[Row], column: str) -> bool:
    return all(not isinstance(value := row.get(column), str) or _RANGE.fullmatch(value) for row in rows)


def heading(column: str) -> str:
    # The values' percent signs say that it is a rate.
    words = " ".join(_WORDS.get(word, word) for word in column.removesuffix("_rate").split("_"))
    return {"p": "p", "p_adjusted": "Adjusted p", "n": "n"}.get(column, capitalised(words))


def of_rows(rows: list[Row], columns: list[str]) -> list[list[tuple[str, str]]]:
    return [[(column, cell(row.get(column), column)) for column in columns] for row in rows]


def cell(value: Scalar, column: str) -> str:
    if value is None:
        return "–"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return value.replace("_", " ") if column == "metric" else value
    if column == "temperature":
        return str(value)
    if column.endswith("_rate"):
        return f"{value:z.1%}".replace("-", "−")
    if isinstance(value, int):
        return f"{value:,}"
    if (column in ("p", "p_adjusted") or column.endswith("_p")) and value < 0.001:
        return "< 0.001"
    return f"{value:z,.3f}".replace("-", "−")
