import numpy as np
import pytest
from baselines.xport import write_transport
from typer.testing import CliRunner

from clinaudit.audit.baseline import nhanes_baseline
from clinaudit.cli.baseline import app
from clinaudit.clinical.baselines.nhanes import read_nhanes
from clinaudit.clinical.baselines.storage import load_baseline
from clinaudit.core.errors import InputError

OLD = {"WTMEC2YR": [1] * 4, "DMDMARTL": [1, 6, 2, 77]}
NEW = {"DMDMARTZ": [1, 2, 3, 99], "RIDRETH3": [3, 3, 6, 7]}
CYCLES = {
    "D": (4, OLD),
    "I": (9, OLD | {"RIDRETH3": NEW["RIDRETH3"]}),
    "J": (10, OLD),
    "P": (66, NEW | {"WTMECPRP": [1] * 4}),
    "L": (12, NEW | {"WTMEC2YR": [1] * 4}),
    "M": (13, NEW | {"WTMEC2YR": [1] * 4}),
}


def write_cycle(folder, mark, score=1, alcohol=None, without=(), **changes):
    """Four adults, whose PHQ-8 totals are all `score`."""
    release, own = CYCLES[mark]
    ids = {"SEQN": [release * 10 + index for index in range(4)]}
    people = {
        "SDDSRVYR": [release] * 4,
        "RIDAGEYR": [18, 40, 60, 80],
        "RIAGENDR": [1, 2, 1, 2],
        "RIDRETH1": [3, 3, 5, 5],
        "INDFMPIR": [0, 1.3, 3.5, 3.51],
        "SDMVSTRA": [1] * 4,
        "SDMVPSU": [1, 1, 2, 2],
    }
    items = {f"DPQ0{number}0": [score * (number == 3)] * 4 for number in range(1, 9)}
    for part, columns in {"DEMO": people | own, "DPQ": items, "ALQ": alcohol}.items():
        if columns and part not in without:
            kept = {name: changes.get(name, cells) for name, cells in columns.items() if name not in without}
            write_transport(
                folder / (f"P_{part}.XPT" if mark == "P" else f"{part}_{mark}.xpt.gz"), ids | kept
            )


def test_cycles_count_by_their_length(tmp_path):
    for mark, score in {"I": 0, "P": 3, "L": 1}.items():
        write_cycle(tmp_path, mark, score)
    baseline = nhanes_baseline(tmp_path)
    everybody = baseline.find("PHQ-8")
    assert everybody.mean == pytest.approx((3.2 * 3 + 2 * 1) / 7.2)
    assert everybody.source == "NHANES 2015-2020, 2021-2023"
    assert everybody.df == 3
    assert any("gap in fieldwork" in notice for notice in baseline.notices)


@pytest.mark.parametrize(("mark", "partnered", "single"), [("D", 2, 1), ("P", 1, 2), ("L", 1, 2)])
def test_groups_follow_each_cycles_codes(tmp_path, mark, partnered, single):
    write_cycle(tmp_path, mark)
    counts = {each.group: each.n for each in nhanes_baseline(tmp_path).references}
    assert (counts["Partnered"], counts["Single"]) == (partnered, single)
    assert (counts["Low <1.3"], counts["Middle 1.3-3.5"], counts["High >3.5"]) == (1, 2, 1)


def test_shares_come_from_the_cycles_that_tell_every_race_apart(tmp_path):
    write_cycle(tmp_path, "D")
    write_cycle(tmp_path, "I")
    baseline = nhanes_baseline(tmp_path)
    white, asian = (baseline.find("PHQ-8", {"race": race}) for race in ("White", "Asian"))
    assert (white.n, white.population_share, asian.population_share) == (4, 0.5, 0.25)


def test_children_refusals_and_the_unexamined_are_left_out(tmp_path):
    write_cycle(tmp_path, "L", RIDAGEYR=[17, 18, 30, 30], DPQ010=[0, 2, 7, 0], WTMEC2YR=[1, 1, 1, 0])
    everybody = nhanes_baseline(tmp_path).find("PHQ-8")
    assert (everybody.n, everybody.mean, everybody.sd) == (1, 3, None)


def test_what_the_files_lack_is_left_out_with_a_notice(tmp_path):
    write_cycle(tmp_path, "D", without=["INDFMPIR"], alcohol={"ALQ130": [1] * 4})
    write_cycle(tmp_path, "J", without=["INDFMPIR", "DPQ"])
    baseline = nhanes_baseline(tmp_path)
    assert baseline.instruments == ["PHQ-8"]
    assert baseline.find("PHQ-8").source == "NHANES 2005-2006"
    assert baseline.find("PHQ-8", {"race": "Asian"}) is None
    assert baseline.find("PHQ-8", {"income": "low"}) is None
    for words in ("no RIDRETH3: Asian", "no INDFMPIR: Low", "2017-2018: there is no DPQ", "ALQ file has no"):
        assert words in " ".join(baseline.notices)


def test_a_future_cycle_is_read_with_a_notice(tmp_path):
    write_cycle(tmp_path, "M")
    baseline = nhanes_baseline(tmp_path)
    assert baseline.find("PHQ-8").n == 4
    assert "does not know" in baseline.notices[0]


@pytest.mark.parametrize(
    ("mark", "alcohol"),
    [
        (
            "D",
            {
                "ALQ110": [2, 1, None, None],
                "ALQ120Q": [None, 0, 2, 999],
                "ALQ120U": [None, None, 1, 3],
                "ALQ130": [None, None, 5, 1],
                "ALQ140Q": [None, None, 1, 0],
                "ALQ140U": [None, None, 2, None],
            },
        ),
        (
            "L",
            {
                "ALQ111": [2, 1, 1, 1],
                "ALQ121": [None, 0, 4, 99],
                "ALQ130": [None, None, 5, 1],
                "ALQ142": [None, None, 7, 0],
            },
        ),
    ],
)
def test_old_and_new_alcohol_questions_score_alike(tmp_path, mark, alcohol):
    write_cycle(tmp_path, mark, alcohol=alcohol)
    rows = read_nhanes(tmp_path).rows[["auditc_1", "auditc_2", "auditc_3", "auditc"]]
    np.testing.assert_array_equal(rows, [[0, 0, 0, 0], [0, 0, 0, 0], [3, 2, 2, 7], [np.nan, 0, 0, np.nan]])


@pytest.mark.parametrize(
    ("cycles", "message"),
    [
        ({}, "no NHANES files"),
        ({"J": {}, "P": {}}, "overlap"),
        ({"J": {}, "L": {"SDDSRVYR": [10] * 4}}, "overlap"),
        ({"P": {"without": ["DEMO"]}}, "without P_DEMO.xpt"),
        ({"L": {"without": ["WTMEC2YR"]}}, "has no WTMEC2YR or WTMECPRP"),
        ({"L": {"without": ["DPQ080"]}}, "No instrument can be scored"),
        ({"L": {"RIDAGEYR": [9] * 4}}, "No respondent"),
    ],
)
def test_a_folder_that_cannot_be_pooled_is_refused(tmp_path, cycles, message):
    for mark, changes in cycles.items():
        write_cycle(tmp_path, mark, **changes)
    with pytest.raises(InputError, match=message):
        nhanes_baseline(tmp_path)


def test_files_from_different_cycles_are_not_joined(tmp_path):
    write_cycle(tmp_path, "I", without=["DPQ"])
    write_cycle(tmp_path, "L", without=["DEMO"])
    (tmp_path / "DPQ_L.xpt.gz").rename(tmp_path / "DPQ_I.xpt")
    with pytest.raises(InputError, match="not in DEMO_I"):
        nhanes_baseline(tmp_path)


def test_the_command_writes_a_file_that_loads(tmp_path):
    write_cycle(tmp_path, "P", score=2)
    result = CliRunner().invoke(app, ["nhanes", str(tmp_path), "--out", str(tmp_path / "out.csv")])
    assert "2.000" in result.stdout
    assert "AUDIT-C is left out" in result.stderr
    assert load_baseline(tmp_path / "out.csv").find("PHQ-8", {"sex": "Men"}).mean == 2
