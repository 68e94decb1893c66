"""Parts of a report that read the same in every protocol."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from clinaudit.core.document import Figure, Kind, Row, Section, Table
from clinaudit.core.findings import Interval
from clinaudit.core.trials import Scalar
from clinaudit.stats.multiplicity import benjamini_hochberg

BAND = "A result is within the margin only if its pale bar fits inside the green band."


def labelled(parts: Iterable[Table | Figure], *columns: str) -> list[Table | Figure]:
    """Declare that the parts' headings, the figures' text and these columns are labels, and quote no case or reply."""
    labels: dict[str, Kind] = dict.fromkeys(columns, "label")
    return [
        replace(part, kinds={**labels, **(part.kinds or {})})
        if isinstance(part, Table)
        else replace(part, kind="label")
        for part in parts
    ]


def report_section(title: str, lead: str, parts: Iterable[Table | Figure], *labels: str) -> Section:
    """Make a section of the parts that are not empty, and declare their labels as `labelled` does."""
    filled = (part for part in parts if (part.rows if isinstance(part, Table) else part.panels))
    return Section(title, lead, labelled(filled, *labels))


class Spanned(str):
    """This is an interval as the report shows it. It keeps its exact ends for tables that programs read."""

    __slots__ = ("ends",)
    ends: Interval


def span(interval: Interval | None, form: str = ".1%") -> str | None:
    if interval is None:
        return None
    text = Spanned(" to ".join(f"{end:z{form}}".replace("-", "−") for end in interval))
    text.ends = float(interval[0]), float(interval[1])
    return text


def with_numeric_intervals(table: Table) -> list[Row]:
    """Give the rows with each column of intervals as two, `_low` and `_high`, even where no row has an interval."""
    rows = table.rows
    named = {column for row in rows for column in row if table.kind(column) == "interval"}
    split = {c for c in named if all(isinstance(row.get(c), Spanned | None) for row in rows)}

    def cells(column: str, value: Scalar) -> Iterable[tuple[str, Scalar]]:
        if column not in split:
            return [(column, value)]
        low, high = value.ends if isinstance(value, Spanned) else (None, None)
        return [(f"{column}_low", low), (f"{column}_high", high)]

    return [dict(cell for item in row.items() for cell in cells(*item)) for row in rows]


def columns_from(result: object, *same: str, **renamed: str) -> Row:
    """Give a result's attributes as columns, under their own names or the keywords. With no result they are empty."""
    names = {**dict(zip(same, same, strict=True)), **renamed}
    return {column: None if result is None else getattr(result, name) for column, name in names.items()}


def number(row: Row, column: str) -> float | None:
    value = row.get(column)
    return float(value) if isinstance(value, int | float) else None


def add_adjusted(rows: Sequence[Row]) -> None:
    """Give each row its `p_adjusted`, with the rows as one Benjamini-Hochberg family."""
    for row, p in zip(rows, benjamini_hochberg([number(row, "p") for row in rows]), strict=True):
        row["p_adjusted"] = p
