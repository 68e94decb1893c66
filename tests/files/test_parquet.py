import contextlib
import datetime
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from clinaudit.core.errors import InputError
from clinaudit.files import limits
from clinaudit.files.tables import read_table


@pytest.fixture
def parquet(tmp_path):
    def write(column, name="t.parquet", **options):
        pq.write_table(pa.table({"x": column}), tmp_path / name, **options)
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    ("column", "cells"),
    [
        (pa.array(["007", None, "é"]), ["007", "", "é"]),
        (pa.array([2.0, None, float("nan"), 0.25, -3.0]), ["2", "", "", "0.25", "-3"]),
        (pa.array([0.1, 2], pa.float32()), ["0.1", "2"]),
        (pa.array([2**63 - 1, None]), ["9223372036854775807", ""]),
        (pa.array([Decimal("1.50")]), ["1.50"]),
        (pa.array([True, False, None]), ["true", "false", ""]),
        (pa.array(["b", "a", None, "b"]).dictionary_encode(), ["b", "a", "", "b"]),
        (pa.array([datetime.date(2024, 1, 31)]), ["2024-01-31"]),
        (
            pa.array(
                [datetime.datetime(2024, 1, 31, 14, 30), datetime.datetime(2024, 2, 1)], pa.timestamp("ns")
            ),
            ["2024-01-31 14:30:00", "2024-02-01"],
        ),
        (pa.array([b"Cough"]), ["Cough"]),
        (pa.array([["a", None], [], None]), ['["a", null]', "[]", ""]),
        (pa.array([{"n": 2.0, "l": [{"s": "é"}]}, None]), ['{"n": 2, "l": [{"s": "é"}]}', ""]),
        (pa.array([[("k", 1)]], pa.map_(pa.string(), pa.int8())), ['{"k": 1}']),
    ],
    ids=lambda value: str(getattr(value, "type", "")),
)
def test_each_type_reads_as_it_would_be_typed(parquet, column, cells):
    assert read_table(parquet(column)).texts("x") == cells


def test_paths_reach_into_structs_across_row_groups(parquet):
    path = parquet([{"doses": [n + 0.125]} for n in range(5)], "t.csv", row_group_size=2)
    table = read_table(path, columns=["x.doses.0"])
    assert table.numbers("x.doses.0") == [0.125, 1.125, 2.125, 3.125, 4.125]
    assert table.notices == ["t.csv is Parquet despite its name, and was read as such."]


def test_bytes_that_are_not_text_are_refused_when_read(parquet):
    with pytest.raises(InputError, match=r"record 2: column 'x' .* not text"):
        read_table(parquet([b"a", b"\xff"])).texts("x")


def test_a_file_cut_short_is_refused(parquet):
    path = parquet(["a"])
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(InputError, match="cut short"):
        read_table(path)


@pytest.mark.parametrize(
    "column", [pa.array(["a" * 2000] * 100), pa.array(["a" * 2000] * 100).dictionary_encode()]
)
def test_a_text_stored_once_counts_each_time(parquet, monkeypatch, column):
    monkeypatch.setattr(limits, "TABLE_BYTES", 50_000)
    with pytest.raises(InputError, match="once unpacked, is over the limit"):
        read_table(parquet(column))


def test_the_items_of_lists_count_as_cells(parquet, monkeypatch):
    monkeypatch.setattr(limits, "CELLS", 100)
    with pytest.raises(InputError, match="limit of 100 cells"):
        read_table(parquet([{"flags": [True] * 101}]))


def test_damaged_metadata_never_ends_the_process(parquet):
    path = parquet([["a"], None], store_schema=False)
    whole, read = path.read_bytes(), 0
    for at in range(4, len(whole) - 4):
        path.write_bytes(whole[:at] + b"\0" + whole[at + 1 :])
        with contextlib.suppress(InputError):
            read += bool(read_table(path).rows)
    assert 0 < read < len(whole) - 8
