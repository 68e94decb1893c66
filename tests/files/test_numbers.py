import pytest

from clinaudit.core.errors import InputError
from clinaudit.files.tables import read_table


@pytest.fixture
def numbers(save):
    def numbers(cells, delimiter=",", beside="x"):
        rows = "".join(f'"{beside}"{delimiter}"{cell}"\n' for cell in cells)
        return read_table(save(f"other{delimiter}dose\n{rows}")).numbers("dose")

    return numbers


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1", " 2.5 ", "-.5", "+3.", "1e-3", "−4", "１．５"], [1, 2.5, -0.5, 3, 0.001, -4, 1.5]),
        (["", "NA", "n/a", "NaN", "-", "#N/A", "0"], [None] * 6 + [0]),
        (["1,5", "0,125", "1,234"], [1.5, 0.125, 1.234]),
        (["1.234", "2"], [1.234, 2]),
        (["1,234.5", "1,234,567"], [1234.5, 1234567]),
        (["1.234,5", "1 234,5", "1\u202f234", "1'234"], [1234.5, 1234.5, 1234, 1234]),
    ],
)
def test_spellings(numbers, cells, values):
    assert numbers(cells) == values


@pytest.mark.parametrize(
    ("cells", "options"),
    [
        (["7", "1,234"], {}),
        (["2.5", "1,234"], {}),
        (["2,5", "1.234"], {}),
        (["7", "1.234"], {"delimiter": ";"}),
        (["7", "1.234"], {"beside": "2,5"}),
    ],
)
def test_a_mark_that_may_group_thousands_is_refused(numbers, cells, options):
    with pytest.raises(
        InputError, match=r"notes\.csv, row 3: '1.234' in column 'dose' is ambiguous.*Write 1234"
    ):
        numbers(cells, **options)


@pytest.mark.parametrize(
    "cell", ["12 mg", "50%", "<5", "1_000", "inf", "1e999", "10²", "1 2", "1,2,3", "2024-01-02"]
)
def test_other_text_is_refused(numbers, cell):
    with pytest.raises(InputError, match=f"row 3: '{cell}' in column 'dose' is not a"):
        numbers(["1", cell])


def test_a_number_stored_as_one_is_never_ambiguous(save):
    assert read_table(save('[{"x": 1.234}, {"x": "2,5"}]', "t.json")).numbers("x") == [1.234, 2.5]
