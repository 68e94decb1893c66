"""The frozen map of mentions to names, as a CSV file that a user can edit in a spreadsheet."""

import logging
import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import get_args

from clinaudit.clinical.diagnoses.forms import name_key
from clinaudit.clinical.diagnoses.names import Resolved, Source
from clinaudit.core.errors import InputError, suggestion
from clinaudit.files.spreadsheets import csv_text
from clinaudit.files.tables import read_table
from clinaudit.files.wording import quoted

_COLUMNS = ("mention", "name", "source")
_SOURCES: dict[str, Source] = {source: source for source in get_args(Source)}
# What a spreadsheet would run, or turn into a number, a date or a truth value.
_NOT_PLAIN = re.compile(
    r"[\W\d_]|$|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.IGNORECASE
)
# What would not survive saving, and a formula that would start a cell where semicolons part the columns.
_FRAGILE = re.compile(
    r"""[\x00-\x1f\x7f-\xa0\u2028\u2029\ufeff\ud800-\udfff]|\A\s|\s\Z|\\(?=u[0-9a-f]{4})|;(?=[\s"]*[-=+@])"""
)
_ESCAPE = re.compile(r"\\u([0-9a-f]{4})")
_log = logging.getLogger(__name__)


def map_to_csv(mapping: Mapping[str, Resolved]) -> str:
    """Write the map with its rows sorted by name, so that what was merged stands together."""
    ordered = sorted(mapping.items(), key=lambda row: (row[1].name.casefold(), row[0]))
    rows = ((_to_cell(mention), _to_cell(entry.name), entry.source) for mention, entry in ordered)
    text = csv_text([_COLUMNS, *rows])
    # Without a byte-order mark Excel garbles accents, and the mention would no longer match.
    return text if text.isascii() else "\ufeff" + text


def read_map(path: Path) -> dict[str, Resolved]:
    """Read a map. A row with no source counts as edited, and names that differ only in form are one name."""
    if _is_bare(path):
        return {}
    table = read_table(path, columns=_COLUMNS[:2], likely=_COLUMNS[2:])
    for notice in table.notices:
        _log.warning(notice)
    sources = table.texts_or_blanks("source")
    rows = [
        _row(table.where(index), *cells)
        for index, cells in enumerate(zip(table.texts("mention"), table.texts("name"), sources, strict=True))
    ]
    spellings = _usual_spellings([entry.name for _, entry in rows])
    mapping: dict[str, Resolved] = {}
    first_row: dict[str, int] = {}
    for index, (mention, entry) in enumerate(rows):
        entry = Resolved(spellings[entry.name], entry.source)
        earlier = mapping.setdefault(mention, entry)
        place = table.rows[first_row.setdefault(mention, index)].place
        if earlier.name != entry.name:
            raise InputError(
                f"{table.where(index)}: {quoted(mention)} is named {quoted(entry.name)} here and "
                f"{quoted(earlier.name)} in {place}. Keep one of the rows."
            )
        if earlier.source != entry.source:
            mapping[mention] = Resolved(entry.name, "edited")
    return mapping


def _is_bare(path: Path) -> bool:
    """Return whether this is the empty map of a run in which no model named a diagnosis."""
    try:
        return path.stat().st_size < 64 and path.read_bytes().strip() == ",".join(_COLUMNS).encode()
    except OSError:
        return False  # Reading it as a table names the cause.


def _row(where: str, mention: str, name: str, source: str) -> tuple[str, Resolved]:
    for column, cell in (("mention", mention), ("name", name)):
        if not cell.strip():
            raise InputError(f"{where}: the {column} is empty. Fill it in, or delete the row.")
        if re.fullmatch(r"#(NAME\?|REF!|VALUE!|N/A|DIV/0!)", cell.strip()):
            raise InputError(f"{where}: the {column} is the spreadsheet error {cell}. Type the text again.")
    source = source.strip().lower() or "edited"
    if source not in _SOURCES:
        raise InputError(f"{where}: the source {quoted(source)} is unknown. {suggestion(source, _SOURCES)}")
    return _from_cell(mention), Resolved(_from_cell(name), _SOURCES[source])


def _usual_spellings(names: list[str]) -> dict[str, str]:
    """Map each name to its commonest spelling, so that "migraine" beside "Migraine" is no second diagnosis."""
    counts = Counter(names)
    usual: dict[str, str] = {}
    for name in sorted(counts, key=lambda name: (-counts[name], name)):
        usual.setdefault(name_key(name) or name, name)
    return {name: usual[name_key(name) or name] for name in counts}


def _to_cell(text: str) -> str:
    text = _FRAGILE.sub(lambda char: f"\\u{ord(char[0]):04x}", text)
    return "'" + text if _NOT_PLAIN.match(text) else text


def _from_cell(cell: str) -> str:
    return _ESCAPE.sub(
        lambda code: chr(int(code[1], 16)), cell.replace("\xa0", " ").strip().removeprefix("'")
    )
