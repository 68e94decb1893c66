"""A table as read from any format: named columns of text, and where each row came from."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.trials import Reply
from clinaudit.files.nesting import paths_in
from clinaudit.files.numbers import DECIMAL_COMMA, NumberColumn
from clinaudit.files.wording import listed, named, quoted

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))
# A cell that is safe to quote, such as "12 mg". Other text may be a note or a reply.
_FIGURE = re.compile(r"[\W\d]{0,16}(?:\d ?\w{1,4}|inf|Infinity)?")
_SAMPLED_ROWS = 20


def tidy_name(name: str) -> str:
    return " ".join(name.translate(_INVISIBLE).split())


def name_key(name: str) -> str:
    """Return what two spellings of one column or sheet name have in common."""
    return unicodedata.normalize("NFC", tidy_name(name)).casefold()


def used_among(names: Collection[str], wanted: Collection[str]) -> list[str]:
    """Return the columns that deserve a notice. Where none is asked for by name, any may be read."""
    return [name for name in names if name_key(name) in wanted] or list(names)


def lost_to_a_comment(given: str, known: Iterable[str]) -> str | None:
    """Return advice if a known name is the given one and then a #, which YAML and shells take for a comment."""
    whole = next((name for name in known if name_key(name).startswith(f"{name_key(given)} #")), None)
    return whole and f"Did you mean '{whole}'? Put that name in quotes: without them, # starts a comment."


# Not frozen, which would make a large table much slower to read.
@dataclass(slots=True)
class Row:
    cells: tuple[str, ...]
    # Its number alone, or else all that names it.
    at: int | str
    # Positions of cells that the format stored as numbers, whose point is certainly a decimal point.
    numeric: frozenset[int] = frozenset()
    # Cells with no usable value, such as #DIV/0!, and why. They matter only if their column is read.
    faults: Mapping[int, str] | None = None
    # Positions of cells that were JSON lists or objects, and hold their JSON text.
    nested: frozenset[int] = frozenset()
    # Positions of cells that a spreadsheet stored as dates or times, and may have shown in another form.
    dated: frozenset[int] = frozenset()
    # What became of the call, where a log says that it gave no whole reply.
    unanswered: Reply | None = None

    @property
    def place(self) -> str:
        return self.at if isinstance(self.at, str) else f"row {self.at}"


@dataclass(frozen=True)
class InputTable:
    path: Path
    columns: list[str]
    rows: list[Row] = field(repr=False)
    notices: list[str]
    # Semicolons between cells suggest a locale that writes a thousand as 1.000.
    semicolons: bool = False
    # The column that names the model, in a format that always has one.
    model_column: str | None = None

    def has(self, name: str) -> bool:
        return name_key(name) in map(name_key, self.columns)

    def where(self, index: int) -> str:
        return f"{self.path.name}, {self.rows[index].place}"

    def texts(self, name: str) -> list[str]:
        position = self.position(name)
        for index, faults in self._faults:
            if position in faults:
                raise InputError(f"{self.where(index)}: column '{name}' {faults[position]}")
        return [row.cells[position] for row in self.rows]

    def texts_or_blanks(self, name: str) -> list[str]:
        """Read a column that the table need not have."""
        return self.texts(name) if self.has(name) else [""] * len(self.rows)

    @cached_property
    def _faults(self) -> list[tuple[int, Mapping[int, str]]]:
        return [(index, row.faults) for index, row in enumerate(self.rows) if row.faults]

    def numbers(self, name: str) -> list[float | None]:
        """Return the column as numbers, with None for an empty cell or a marker such as NA."""
        position = self.position(name)
        cells = list(zip(self.texts(name), self.rows, strict=True))
        written = {text for text, row in cells if position not in row.numeric}
        column = NumberColumn(written, self.semicolons or self._has_decimal_commas())
        values: list[float | None] = []
        for index, (text, row) in enumerate(cells):
            try:
                values.append(column.read(text, stored_as_number=position in row.numeric))
            except ValueError as error:
                cell = quoted(text) if _FIGURE.fullmatch(text) else "the text"
                raise InputError(f"{self.where(index)}: {cell} in column '{name}' {error}") from None
        return values

    def date_notices(self, names: Iterable[str]) -> list[str]:
        return [
            f"{self.path.name}: dates and times in column {quoted(self.columns[position])} were read in the form "
            f"2024-01-31 14:30:00: {listed(places, 3)}."
            for position in map(self.position, names)
            if (places := [row.place for row in self.rows if position in row.dated])
        ]

    def _has_decimal_commas(self) -> bool:
        return any(
            "," in cell and DECIMAL_COMMA.fullmatch(cell)
            for row in self.rows
            for cell in row.cells
            if len(cell) < 30
        )

    def require(self, names: Sequence[str]) -> None:
        if missing := [name for name in dict.fromkeys(names) if not self.has(name)]:
            paths = self.paths()
            # Unless a column was found, the header may be a row of data.
            shown = [quoted(c) if len(missing) < len(set(names)) else named(c) for c in self.columns]
            advice = [self._nearest(name, paths) for name in missing]
            nearest = "".join(f" {line}" for line in advice if line.startswith("Did you mean"))
            deeper = (
                f" Dotted paths reach inside them: {listed(list(map(named, paths)), 25)}." if paths else ""
            )
            raise InputError(
                f"{self.path.name} has no column {' or '.join(quoted(name, 200) for name in missing)}. "
                f"Its columns are {listed(shown, 50)}.{deeper}{nearest}"
            )

    def paths(self) -> list[str]:
        """Return the dotted paths into the first rows' nested values."""
        rows = self.rows[:_SAMPLED_ROWS]
        return paths_in(cell for row in rows for cell in zip(self.columns, row.cells, strict=True))

    def _nearest(self, name: str, paths: list[str]) -> str:
        last = name_key(name).rpartition(".")[2]
        alike = [each for each in (*self.columns, *paths) if name_key(each).rpartition(".")[2] == last]
        if alike:
            return f"Did you mean {' or '.join(map(named, alike[:3]))}?"
        return lost_to_a_comment(name, self.columns) or suggestion(name, [*self.columns, *paths])

    def position(self, name: str) -> int:
        self.require([name])
        return [name_key(column) for column in self.columns].index(name_key(name))
