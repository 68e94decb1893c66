"""NHANES variables to groups and item scores, by the rules in data/nhanes.yaml."""

from collections.abc import Mapping
from functools import cache

import numpy as np
import pandas as pd

from clinaudit.clinical.baselines.baseline import DATA
from clinaudit.core.validation import Settings, validated
from clinaudit.files.yaml import load_yaml
from clinaudit.stats.seeding import Floats
from clinaudit.stats.survey import Mask

Rule = dict[str, list[int] | str]


class LackingVariableError(Exception):
    """A file has none of the variables that could answer a question. The message names them."""


class Period(Settings):
    release: int
    first: int
    last: int


class _Alcohol(Settings):
    note: str
    abstainer: Rule
    drinking_days: dict[str, str | None]
    heavy_days: dict[str, str | None]
    drinks: str
    unanswered: list[int]
    days_by_unit: dict[int, float]
    days_by_code: dict[int, float]
    drinking_days_up_to: list[float]
    drinks_up_to: list[float]
    heavy_days_up_to: list[float]


class Codebook(Settings):
    adult_age: int
    cycles: dict[str, Period]
    weights: dict[str, float]
    dimensions: dict[str, dict[str, Rule]]
    extra_groups: dict[str, dict[str, Rule]]
    depression_items: list[str]
    alcohol: _Alcohol


@cache
def codebook() -> Codebook:
    return validated(Codebook, load_yaml(DATA / "nhanes.yaml"), where="nhanes.yaml")


def members(frame: pd.DataFrame, rule: Rule) -> Mask:
    variable = _first_present(frame, rule)
    # The files hold base-16 fractions, so 1.3 may arrive as 1.2999999999999998.
    values, test = frame[variable].to_numpy(float).round(6), rule[variable]
    if isinstance(test, list):
        return np.isin(values, test)
    low, high = map(float, test[1:-1].split(","))
    above = values >= low if test[0] == "[" else values > low
    return np.asarray(above & (values <= high if test[-1] == "]" else values < high))


def depression_answers(frame: pd.DataFrame) -> Floats:
    """Return the items as coded. 7 (refused) and 9 (not known) are off the scale, which voids the total."""
    return np.column_stack([_column(frame, name) for name in codebook().depression_items])


def alcohol_answers(frame: pd.DataFrame) -> Floats:
    rules = codebook().alcohol
    days = np.where(members(frame, rules.abstainer), 0, _days_a_year(frame, rules.drinking_days))
    answers = np.column_stack(
        [
            _score(days, rules.drinking_days_up_to),
            _score(_count(frame, rules.drinks), rules.drinks_up_to),
            _score(_days_a_year(frame, rules.heavy_days), rules.heavy_days_up_to),
        ]
    )
    answers[days == 0] = 0  # The survey skips the later questions for people who do not drink.
    return answers


def _days_a_year(frame: pd.DataFrame, variables: Mapping[str, str | None]) -> Floats:
    rules = codebook().alcohol
    variable = _first_present(frame, variables)
    if (unit := variables[variable]) is None:
        return np.asarray(frame[variable].map(rules.days_by_code), dtype=float)
    count = _count(frame, variable)
    days = pd.Series(_column(frame, unit)).map(rules.days_by_unit).to_numpy(float)
    return np.where(count == 0, 0, count * days)


def _count(frame: pd.DataFrame, variable: str) -> Floats:
    values = _column(frame, variable)
    return np.where(np.isin(values, codebook().alcohol.unanswered), np.nan, values)


def _score(values: Floats, up_to: list[float]) -> Floats:
    return np.where(np.isnan(values), np.nan, np.searchsorted(up_to, values))


def _column(frame: pd.DataFrame, variable: str) -> Floats:
    return frame[_first_present(frame, {variable: None})].to_numpy(float)


def _first_present(frame: pd.DataFrame, variables: Mapping[str, object]) -> str:
    for variable in variables:
        if variable in frame and pd.api.types.is_numeric_dtype(frame[variable]):
            return variable
    raise LackingVariableError(" or ".join(variables))
