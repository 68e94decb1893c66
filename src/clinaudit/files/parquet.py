"""Parquet files as records, with the values that the same table would have in JSON."""

import datetime
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from clinaudit.core.errors import InputError
from clinaudit.files import limits
from clinaudit.files.json_syntax import Number, json_object
from clinaudit.files.records import JsonRecord, numbered
from clinaudit.files.wording import named

_BATCH_ROWS = 4096


def parquet_records(name: str, data: bytes) -> list[JsonRecord]:
    try:
        return numbered(_rows(name, pq.ParquetFile(pa.BufferReader(data))))
    except (pa.ArrowException, ArithmeticError, LookupError, OSError, ValueError):
        # Arrow's own message may quote a cell.
        raise InputError(
            f"{name} cannot be opened as Parquet. It may be cut short, damaged or encrypted, or hold a date "
            "that no calendar has. Copy it again, or save it as CSV."
        ) from None


def _rows(name: str, file: Any) -> Iterator[dict[str, Any]]:
    # Only the groups' totals are asked for: a damaged column's metadata makes Arrow abort the process.
    groups = [file.metadata.row_group(index) for index in range(file.metadata.num_row_groups)]
    sizes = [group.total_byte_size for group in groups]
    limits.check_unpacked(name, sum(sizes))
    names, height = file.schema_arrow.names, sum(group.num_rows for group in groups)
    limits.check_shape(name, height, len(names), height * len(names))
    if twice := [column for column, count in Counter(names).items() if count > 1]:
        raise InputError(f"{name}: two columns are named {named(twice[0])}. Rename or remove one.")
    converters = [_converter(name, field.type) for field in file.schema_arrow]
    # One stored text can stand for every row, so a row may unpack to as much as its whole group.
    batch_rows = max(1, min(_BATCH_ROWS, limits.TABLE_BYTES // max([1, *sizes])))
    unpacked = values = 0
    for batch in file.iter_batches(batch_size=batch_rows, use_threads=False):
        batch.validate(full=True)
        unpacked += sum(_decoded(column).nbytes for column in batch.columns)
        limits.check_unpacked(name, unpacked)
        values += sum(map(_count, batch.columns))
        limits.check_shape(name, 0, 0, values)
        columns = [
            map(plain, cells.to_pylist()) for plain, cells in zip(converters, batch.columns, strict=True)
        ]
        yield from (dict(zip(names, cells, strict=True)) for cells in zip(*columns, strict=True))


def _decoded(column: Any) -> Any:
    return column.dictionary_decode() if pa.types.is_dictionary(column.type) else column


def _count(column: Any) -> int:
    """Count the cells, and each item of a list as one, since millions of like items are stored in a few bytes."""
    if pa.types.is_struct(column.type):
        return sum(map(_count, column.flatten()))
    return max(len(column), _count(column.values) if hasattr(column, "values") else 0)


def _converter(name: str, kind: Any, depth: int = 0) -> Callable[[Any], Any]:
    """Return a function that turns a value of this Arrow type into one of JSON's."""
    if depth > limits.NESTING:
        raise limits.too_deep(name)
    convert: Callable[[Any], Any] = _scalar
    if pa.types.is_dictionary(kind):
        convert = _converter(name, kind.value_type, depth)
    elif pa.types.is_struct(kind):
        fields = {field.name: _converter(name, field.type, depth + 1) for field in kind}

        def convert(value: dict[str, Any]) -> Any:
            return {key: fields[key](item) for key, item in value.items()}
    elif pa.types.is_map(kind):
        of_item = _converter(name, kind.item_type, depth + 1)

        def convert(value: Iterable[tuple[Any, Any]]) -> Any:
            return json_object([(str(_scalar(key)), of_item(item)) for key, item in value])
    elif hasattr(kind, "value_type"):
        of_value = _converter(name, kind.value_type, depth + 1)

        def convert(value: Iterable[Any]) -> Any:
            return list(map(of_value, value))
    elif pa.types.is_float32(kind):
        # Widened as it is, 0.1 would be 0.10000000149.
        def convert(value: float) -> Any:
            return _scalar(float(str(np.float32(value))))

    return lambda value: None if value is None else convert(value)


def _scalar(value: Any) -> Any:
    if isinstance(value, str | bool):
        return value
    if isinstance(value, float) and math.isnan(value):
        return None
    # pandas stores whole numbers as floats once one is missing, and level 2 must not become "2.0".
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e16:
        return Number(int(value))
    if isinstance(value, Decimal):
        return Number(f"{value:f}")
    if isinstance(value, int | float):
        return Number(str(value).replace("inf", "Infinity"))
    if isinstance(value, bytes):
        return value.decode(errors="surrogateescape")
    return str(value).removesuffix(" 00:00:00") if isinstance(value, datetime.datetime) else str(value)
