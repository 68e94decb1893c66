"""SAS transport (XPORT version 5) files, plain or gzipped, as the CDC publishes them."""

import io
import struct
import warnings
from pathlib import Path
from typing import Any

import pandas as pd

from clinaudit.core.errors import InputError
from clinaudit.files import limits
from clinaudit.files.reading import read_bytes

_CARD = 80
_LIBRARY = b"HEADER RECORD*******LIBRARY HEADER RECORD"
_MEMBER = b"HEADER RECORD*******MEMBER  HEADER RECORD"
# pandas reads the format's zero as its smallest number, 5.4e-79.
_ZERO = 1e-78


def read_transport(path: Path) -> pd.DataFrame:
    """Read a transport file. Columns have upper-case names, and every kind of missing number is NaN."""
    data = read_bytes(path, limits.TABLE_BYTES)
    _check_kind(path.name, data)
    damaged = InputError(f"{path.name} is cut short or damaged. Download it again.")
    if len(data) % _CARD:
        raise damaged
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            reader: Any = pd.read_sas(io.BytesIO(data), format="xport", encoding="latin-1", iterator=True)
        reader.nobs = _count_rows(data, reader.record_start, reader.record_length)
        frame: pd.DataFrame = reader.read()
    except StopIteration:
        raise InputError(f"{path.name} has no rows of data. Download it again.") from None
    except (ValueError, TypeError, KeyError, ZeroDivisionError, struct.error) as error:
        raise damaged from error
    numbers = frame.select_dtypes("number")
    frame[numbers.columns] = numbers.mask(numbers.abs() < _ZERO, 0.0)
    return frame.rename(columns=str.upper)


def _check_kind(name: str, data: bytes) -> None:
    if data.startswith(_LIBRARY):
        if data.count(_MEMBER) > 1:
            raise InputError(f"{name} holds several data sets. Export each to a file of its own.")
    elif data.startswith((b"HEADER RECORD*******LIBV8", b"**COMPRESSED**")):
        raise InputError(f"{name} is a SAS version 8 or CPORT file. Export it as XPORT version 5.")
    elif data[:200].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        raise InputError(f"{name} is a web page, as a failed download leaves. Download the data file again.")
    else:
        raise InputError(f"{name} is not a SAS transport file. Use the .xpt file as it was published.")


def _count_rows(data: bytes, start: int, length: int) -> int:
    """Count the rows. The format states no count, and pandas takes blank text in the last rows for padding."""
    count = (len(data) - start) // length
    if data[start + count * length :].strip(b" "):
        raise ValueError("the last row is incomplete")
    while count and len(data) - (last := start + (count - 1) * length) < _CARD and data[last:].isspace():
        count -= 1
    return int(count)
