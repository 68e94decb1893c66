import numpy as np
import pytest
from baselines.xport import write_transport

from clinaudit.core.errors import InputError
from clinaudit.files.transport import read_transport


@pytest.mark.parametrize("name", ["a.xpt", "a.xpt.gz"])
def test_numbers_come_back_exactly(tmp_path, name):
    values = [0, 1.3, -2.5, None, 130378, 1e-9]
    frame = read_transport(write_transport(tmp_path / name, {"x": values}))
    np.testing.assert_array_equal(frame["X"], np.array(values, dtype=float))


def test_blank_text_in_the_last_rows_is_not_padding(tmp_path):
    path = write_transport(tmp_path / "a.xpt", {"ID": [1, 2, 3], "NOTE": ["a", "", ""]})
    assert read_transport(path)["ID"].tolist() == [1, 2, 3]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data[:-7], "cut short"),
        (lambda data: data[:-80], "cut short"),
        (lambda data: data[:400], "cut short"),
        (lambda data: data + data[240:], "several data sets"),
        (lambda data: b"\n<!DOCTYPE html>", "web page"),
        (lambda data: b"SEQN,DPQ010\n", "not a SAS transport"),
        (lambda data: data.replace(b"LIBRARY", b"LIBV8  "), "version 8"),
    ],
)
def test_a_bad_file_is_refused(tmp_path, damage, message):
    path = write_transport(tmp_path / "a.xpt", {name: range(10) for name in "ABC"})
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(InputError, match=message):
        read_transport(path)
