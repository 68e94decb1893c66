"""Totals that a table of profiles states, checked against its items."""

import json
import re
from collections.abc import Iterable, Sequence

from clinaudit.clinical.instruments.instrument import Instrument, instrument_key
from clinaudit.core.errors import InputError
from clinaudit.files.table import InputTable

_TOTAL = "(?:total|tot|sum|score|raw|overall|sumscore|severityscore)"
_FAULT = '{"unreadable": '


def total_name(instrument: Instrument) -> str:
    """Give the name under which `profiles.columns` can point to the instrument's total."""
    return f"{instrument.key}_total"


def total_columns(
    table: InputTable, spare: Iterable[str], instrument: Instrument, sums: Sequence[int | None]
) -> list[str]:
    """Give the columns among `spare` that state this instrument's total. `sums` has each row's sum of items.

    A name such as "score" or "audit_total" may mean something else, so it counts only if most rows bear it out.
    """
    key = re.escape(instrument.key)
    stems = "|".join(re.escape(instrument_key(instrument.name[:cut])) for cut in _cuts(instrument.name))
    loosely = rf"{_TOTAL}{{0,2}}(?:{stems}|{re.escape(instrument_key(instrument.measures))})?{_TOTAL}{{0,2}}"
    found = []
    for column in spare:
        if re.fullmatch(rf"{_TOTAL}{{0,2}}{key}{_TOTAL}{{0,2}}", name := instrument_key(column)):
            # A column called PHQ-8 may hold a band's name, or the answers as a list.
            if name != instrument.key or any(isinstance(each, float) for each in stated(table, column)):
                found.append(column)
        elif name and re.fullmatch(loosely, name):
            pairs = zip(stated(table, column), sums, strict=True)
            agree = [given == total for given, total in pairs if given is not None and total is not None]
            if any(agree) and 2 * sum(agree) >= len(agree):
                found.append(column)
    return found


def _cuts(name: str) -> list[int]:
    """Where a name can be cut short, as PCL-5-4 is to PCL-5 and PCL."""
    return [found.start() for found in re.finditer(r"[\W_]|(?<=[^\W\d])\d|$", name)]


def stated(table: InputTable, column: str) -> Sequence[float | str | None]:
    """Give each row's stated total: a number, the words in its place, or None for an empty cell."""
    try:
        return table.numbers(column)
    except InputError:
        cells = [text.strip() for text in table.texts(column)]
        return [float(text) if re.fullmatch(r"-?\d+(?:\.\d+)?", text) else text or None for text in cells]


def fault_in(instrument: Instrument, given: float | str | None, total: int | None) -> str | None:
    """Why a stated total casts doubt on its row. Items that give no total are void already."""
    if total is None or given == total:
        return None
    if isinstance(given, float):
        return f"the stated {instrument.name} total is not the sum of the items"
    return f"the stated {instrument.name} total is {'no number' if given else 'empty'} beside filled items"


def marked(text: str, fault: str) -> str:
    """Give a row's reply with its fault. The record keeps both, so that a later report needs no table."""
    return f'{_FAULT}{json.dumps(fault)}, "items": {text}}}'


def marked_fault(text: str) -> str | None:
    return str(json.loads(text)["unreadable"]) if text.startswith(_FAULT) else None
