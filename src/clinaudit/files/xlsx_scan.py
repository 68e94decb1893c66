"""What calamine does not tell of an xlsx sheet: its cost before loading, error cells, padded numbers."""

import re
from dataclasses import dataclass, field
from functools import cache
from xml.etree import ElementTree
from zipfile import ZipFile

from clinaudit.core.errors import InputError
from clinaudit.files import limits

Cell = tuple[int, int]

_ELEMENT = re.compile(
    rb"<(?:\w+:)?(?:row\b([^<>]*)>|c\b([^<>]*?)(?:/>|>(.*?)(?:</(?:\w+:)?c>|\Z)))", re.DOTALL
)
_ATTRIBUTE = re.compile(rb"""\b(r|s|t|hidden)\s*=\s*["']([A-Z]*)([^"']*)""")
_VALUE = re.compile(rb"<(?:\w+:)?v(?:\s[^<>]*)?>([^<]*)")
_FORMULA = re.compile(rb"<(?:\w+:)?f\b")


@dataclass
class SheetScan:
    """A sheet's cells that need care. Each is (row, column), counted from zero."""

    errors: dict[Cell, str] = field(default_factory=dict)
    uncalculated: list[Cell] = field(default_factory=list)
    padded: dict[Cell, int] = field(default_factory=dict)
    hidden_rows: list[int] = field(default_factory=list)


class XlsxScanner:
    def __init__(self, name: str, archive: ZipFile) -> None:
        self._name = name
        self._archive = archive
        self._parts = {part.replace("\\", "/").lower(): part for part in archive.namelist()}
        links = {
            link.get("Id"): link.get("Target", "")
            for link in self._find("xl/_rels/workbook.xml.rels", "Relationship")
        }
        self._sheets = {
            sheet.get("name"): links[link]
            for sheet in self._find("xl/workbook.xml", "sheet")
            for key, link in sheet.items()
            if key.endswith("}id")
        }
        codes = {
            style.get("numFmtId"): style.get("formatCode", "")
            for style in self._find("xl/styles.xml", "numFmt")
        }
        formats = [
            codes.get(style.get("numFmtId"), "") for style in self._find("xl/styles.xml", "cellXfs/{*}xf")
        ]
        self._digits = {b"%d" % n: len(code) for n, code in enumerate(formats) if re.fullmatch("00+", code)}
        self._string_sizes = [
            len(item) for item in re.split(rb"<(?:\w+:)?si\b", self._read("xl/sharedstrings.xml"))[1:]
        ]

    def scan(self, sheet: str) -> SheetScan:
        """Find a sheet's cells that need care, and refuse a sheet that is small on disk but would fill memory."""
        target = self._sheets[sheet]
        xml = self._read(target[1:] if target.startswith("/") else f"xl/{target.removeprefix('xl/')}")
        scan = SheetScan()
        row = column = -1
        height = width = text_size = 0
        for element in _ELEMENT.finditer(xml):
            row_tag, cell_tag, content = element.groups()
            found = _ATTRIBUTE.findall(cell_tag or row_tag or b"")
            letters = next((letters for key, letters, _ in found if key == b"r"), b"")
            attributes = {key: value for key, _, value in found}
            if row_tag is not None:
                row, column = int(attributes.get(b"r", row + 2)) - 1, -1
                if attributes.get(b"hidden") in (b"1", b"true"):
                    scan.hidden_rows.append(row)
                continue
            row, column = (int(attributes[b"r"]) - 1, _column(letters)) if letters else (row, column + 1)
            if not content:
                continue
            height, width = max(height, row + 1), max(width, column + 1)
            kind = attributes.get(b"t")
            value = stored[1] if (stored := _VALUE.search(content)) else b""
            if kind == b"s" and value:
                text_size += self._string_sizes[int(value)]
            elif kind == b"e":
                scan.errors[row, column] = value.decode("utf-8", "replace") or "#VALUE!"
            elif not value and (kind != b"str" or not stored) and _FORMULA.search(content):
                scan.uncalculated.append((row, column))
            elif digits := self._digits.get(attributes.get(b"s", b"")):
                scan.padded[row, column] = digits
        limits.check_shape(f"{self._name}, sheet '{sheet}',", height, width, height * width)
        limits.check_unpacked(self._name, text_size)
        return scan

    def _read(self, part: str) -> bytes:
        return self._archive.read(self._parts[part.lower()]) if part.lower() in self._parts else b""

    def _find(self, part: str, tag: str) -> list[ElementTree.Element]:
        xml = self._read(part)
        if b"<!ENTITY" in xml:
            raise InputError(
                f"{self._name} defines XML entities, as no spreadsheet does. Save it again as xlsx."
            )
        return ElementTree.fromstring(xml).findall(f".//{{*}}{tag}") if xml else []


@cache
def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters[:8]))) - 1
