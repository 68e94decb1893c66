"""Adding long tables to a finished workbook, many times faster than XlsxWriter writes them cell by cell."""

import io
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from itertools import chain, count, islice
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from clinaudit.core.bulk import each_once
from clinaudit.core.characters import encodable
from clinaudit.core.trials import Scalar

_STRINGS = "xl/sharedStrings.xml"
_AT_ONCE = 1_000
# The blank cell that marks a table's last corner, and gives the number of the style for text.
_CORNER = re.compile(r'<row [^>]*><c r="\w+" s="(\d+)"/></row>(?=</sheetData>)')
_COUNTS = re.compile(r' count="\d+" uniqueCount="(\d+)"')
# What XML cannot hold is written as _xHHHH_, and so text of that form has its underscore written so.
_CODED = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}[_\x00-\x08\x0b-\x1f\ufffe\uffff])")
# No cell, and no character of a text, takes more bytes than these.
_CELL_BYTES, _CHARACTER_BYTES = 80, 7


class Body(NamedTuple):
    """These are a sheet's cells, column by column, from the row of this number down."""

    first_row: int
    columns: Sequence[Sequence[Scalar]]


def with_bodies(book: bytes, bodies: Mapping[int, Body]) -> bytes:
    """Fill the sheets of these numbers. The last row of each must hold one cell: a blank, in the style for text."""
    parts, data = {f"xl/worksheets/sheet{number}.xml": body for number, body in bodies.items()}, io.BytesIO()
    with ZipFile(io.BytesIO(book)) as old, ZipFile(data, "w", ZIP_DEFLATED, compresslevel=2) as new:

        def write(name: str, pieces: Iterable[str], most_bytes: int) -> None:
            with new.open(name, "w", force_zip64=most_bytes >= 2**31 - 2**20) as part:
                for piece in pieces:
                    part.write(piece.encode())

        before, known, after = _COUNTS.split(old.read(_STRINGS).decode(), maxsplit=1)
        strings: dict[str, int] = defaultdict(count(int(known)).__next__)
        for name in (each for each in old.namelist() if each != _STRINGS):
            text = old.read(name).decode()
            if body := parts.get(name):
                head, style, tail = _CORNER.split(text)
                size = _CELL_BYTES * sum(map(len, body.columns)) + len(text)
                write(name, chain([head], _rows(body, style, strings), [tail]), size)
            else:
                write(name, [text], 4 * len(text))
        head = f'{before} uniqueCount="{int(known) + len(strings)}"{after.rpartition("</sst>")[0]}'
        size = _CHARACTER_BYTES * (len(head) + sum(map(len, strings))) + _CELL_BYTES * len(strings)
        write(_STRINGS, chain([head], _items(iter(strings)), ["</sst>"]), size)
    return data.getvalue()


def _rows(body: Body, style: str, strings: Mapping[str, int]) -> Iterator[str]:
    from xlsxwriter.utility import xl_col_to_name

    def ending(value: Scalar) -> str:
        """Give all of a cell that follows its address, or nothing for an empty one."""
        if value is None or isinstance(value, str):
            return f'" s="{style}" t="s"><v>{strings[value]}</v></c>' if value else ""
        if isinstance(value, bool):
            return f'" t="b"><v>{value:d}</v></c>'
        if isinstance(value, float) and not math.isfinite(value):
            return f'" t="e"><v>{"#NUM!" if math.isnan(value) else "#DIV/0!"}</v></c>'
        return f'"><v>{value:.16G}</v></c>'

    for start in range(0, len(body.columns[0]), _AT_ONCE):
        columns = [column[start : start + _AT_ONCE] for column in body.columns]
        rows = [str(body.first_row + start + row) for row in range(len(columns[0]))]
        cells = [[f'<row r="{row}">' for row in rows]]
        for letter, column in zip(map(xl_col_to_name, count()), columns, strict=False):
            endings = zip(rows, each_once(ending, column), strict=True)
            cells.append([end and f'<c r="{letter}{row}{end}' for row, end in endings])
        yield "</row>".join(map("".join, zip(*cells, strict=True))) + "</row>"


def _items(texts: Iterator[str]) -> Iterator[str]:
    while chunk := list(islice(texts, _AT_ONCE)):
        yield "".join(f'<si><t xml:space="preserve">{_escaped(text)}</t></si>' for text in chunk)


def _escaped(text: str) -> str:
    text = escape(encodable(text), quote=False)
    if "_x" not in text and text.replace("\n", "").isprintable():
        return text
    return _CODED.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
