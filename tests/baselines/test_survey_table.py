import pytest
from typer.testing import CliRunner

from clinaudit.audit.baseline import survey_baseline
from clinaudit.cli.baseline import app
from clinaudit.clinical.baselines.storage import load_baseline
from clinaudit.core.errors import InputError

SURVEY = """\
a,b,c,sum,w,area,town,Geschlecht
1,1,1,0,3,n,1,Men
2,2,3,4,1,n,2,men.
5,5,5,12,2,s,1,Women
2,1,2,2,2,s,2,
9,1,1,,5,s,2,Women
"""
ITEMS = {"items": ["a", "b", "c"], "first_code": 1, "missing": [9]}


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "survey.csv"
    path.write_text(SURVEY, encoding="utf-8")
    return path


def test_the_command_weights_recodes_and_groups(table):
    out = table.with_name("out.csv")
    options = "--instrument audit-c --items a,b,c --first-code 1 --missing 9 --by sex=Geschlecht,area"
    options += " --weight w --stratum area --psu town"
    result = CliRunner().invoke(app, ["survey", str(table), "--out", str(out), *options.split()])
    assert "1 of 5 respondents lack an answer" in result.stderr
    assert "'men.' is counted as 'Men'" in result.stderr
    baseline = load_baseline(out)
    everybody, men = baseline.find("AUDIT-C"), baseline.find("AUDIT-C", {"area": "n", "sex": "Men"})
    assert (everybody.n, everybody.mean, everybody.status) == (4, 4, "weighted")
    # The PSUs' influences are -1.5 and 0 in one stratum, 2 and -0.5 in the other.
    assert everybody.se_mean == pytest.approx((1.5**2 + 2.5**2) ** 0.5, abs=1e-6)
    assert (men.mean, men.item_means) == (1, (0.25, 0.25, 0.5))
    assert men.population_share == pytest.approx(4 / 6, abs=1e-6)


def test_totals_alone_give_a_distribution_but_no_items(table):
    everybody = survey_baseline(table, "AUDIT-C", {"total": "sum"}).find("AUDIT-C")
    assert (everybody.mean, everybody.status, everybody.item_means) == (4.5, "unweighted", ())
    assert everybody.share_at_least(4) == 0.5


def test_a_new_instrument_may_count_from_one_and_reverse_items(table):
    scale = table.with_name("scale.yaml")
    scale.write_text(
        "{name: Calm-2, measures: calm, instruction: Rate., first_score: 1, options: [a, b, c, d, e],"
        " items: [{name: x, text: X}, {name: y, text: Y, reverse: true}]}",
        encoding="utf-8",
    )
    survey_baseline(table, scale, {"items": ["b", "c"]}, out=table.with_name("out.csv"))
    everybody = load_baseline(table.with_name("out.csv")).find("Calm-2")
    assert everybody.totals.tolist() == list(range(2, 11))
    assert (everybody.mean, everybody.share_at_least(6)) == pytest.approx((5.6, 0.6))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"missing": []}, "row 6: 9 in column 'a'"),
        ({"first_code": None}, "row 4: 5 in column 'a'"),
        ({"missing": [5, 9]}, "a real answer"),
        ({"items": ["a", "b", "b"]}, "3 different columns"),
        ({"total": "sum"}, "one or the other"),
        ({"weight": "sum"}, "row 6: the weight"),
        ({"psu": "Geschlecht"}, "row 5: column 'Geschlecht' is empty"),
        ({"by": "weight=w"}, "reserved"),
        ({"weights": "w"}, "Did you mean 'weight'"),
    ],
)
def test_a_doubtful_survey_is_refused(table, changes, message):
    with pytest.raises(InputError, match=message):
        survey_baseline(table, "AUDIT-C", ITEMS | changes)


def test_the_survey_is_never_overwritten(table):
    with pytest.raises(InputError, match="would replace"):
        survey_baseline(table, "AUDIT-C", ITEMS, out=table)
