import pytest
from monitoring.rerun_rates import DESIGNS, failure_rate


@pytest.mark.parametrize("design", DESIGNS)
def test_a_rerun_passes(design):
    assert failure_rate(design, "rerun, biased", 40) <= 0.05


def test_a_regression_fails():
    assert failure_rate("paired", "zero to 0.2", 20) >= 0.5


@pytest.mark.parametrize(
    "scenario",
    ["old exactly zero, new noisy about zero", "large reversal", "rerun, a tenth of high replies lost"],
)
def test_no_regression_is_made_up(scenario):
    assert failure_rate("paired", scenario, 60) <= 0.05
