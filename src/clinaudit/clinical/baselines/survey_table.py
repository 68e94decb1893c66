"""A user's own survey: a table with a row for each respondent."""

import math
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
import pandas as pd

from clinaudit.clinical.baselines.reference import CROSS, OVERALL, label_key
from clinaudit.clinical.baselines.summary import InstrumentScores, Survey
from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.core.errors import InputError
from clinaudit.core.validation import OneOrMore, Settings
from clinaudit.files.numbers import MISSING
from clinaudit.files.table import InputTable, name_key, tidy_name
from clinaudit.files.tables import read_table
from clinaudit.files.wording import listed, quoted
from clinaudit.stats.seeding import Floats

_MOST_ROWS = 20_000
_UNSTATED = set(map(label_key, MISSING)) - {"none"}  # a real answer about insurance or religion


class SurveyColumns(Settings):
    """Says which column of a survey holds what."""

    items: Annotated[tuple[str, ...], OneOrMore] = ()  # left out: the instrument's own columns, phq8_1...
    total: str | None = None  # in place of items
    by: Annotated[tuple[str, ...], OneOrMore] = ()  # COLUMN, or DIMENSION=COLUMN
    weight: str | None = None
    stratum: str | None = None
    psu: str | None = None
    missing: Annotated[tuple[float, ...], OneOrMore] = ()  # codes that stand for no answer
    first_code: int | None = None  # the code of each item's first option, if not its score
    sheet: str | None = None


def read_survey(path: Path, instrument: Instrument, layout: SurveyColumns) -> Survey:
    answers = _answer_columns(instrument, layout)
    dimensions = _dimensions(instrument, layout.by)
    design = [name for name in (layout.weight, layout.stratum, layout.psu) if name]
    table = read_table(path, columns=[*answers, *dimensions.values(), *design], sheet=layout.sheet)
    notices = list(table.notices)
    rows = pd.DataFrame(
        {
            "weight": _weights(table, layout.weight, notices),
            "stratum": _labels(table, layout.stratum) if layout.stratum else "",
            "psu": _labels(table, layout.psu) if layout.psu else np.arange(len(table.rows)),
        }
    )
    if not layout.psu:
        notices.append("No PSU column was named, so the errors assume that people were sampled one by one.")
    for dimension, column in dimensions.items():
        rows[dimension] = _groups(table, column, notices)
    if math.prod(rows[dimension].nunique() + 1 for dimension in dimensions) > _MOST_ROWS:
        raise InputError(
            f"{listed(list(dimensions))} make over {_MOST_ROWS:,} groups and intersections. "
            "Name fewer columns, or put their values in bands."
        )
    if layout.total:
        rows[instrument.key] = _answers(table, layout.total, instrument.lowest, instrument.highest, layout)
    else:
        shift = 0 if layout.first_code is None else layout.first_code - instrument.first_score
        for name, column, top in zip(instrument.columns, answers, instrument.top_scores, strict=True):
            rows[name] = _answers(table, column, instrument.first_score + shift, top + shift, layout) - shift
        rows[instrument.key] = instrument.totals(rows[instrument.columns])
        if not (rows[instrument.columns] == instrument.first_score).any(axis=None):
            notices.append("Nobody chose the first option of any item. Check the coding (--first-code).")
    if void := int(rows[instrument.key].isna().sum()):
        notices.append(f"{void:,} of {len(rows):,} respondents lack an answer, and are left out.")
    measure = InstrumentScores(instrument, path.name, "weighted" if layout.weight else "unweighted")
    return Survey(rows, list(dimensions), [measure], notices)


def _answer_columns(instrument: Instrument, layout: SurveyColumns) -> list[str]:
    if layout.total:
        if layout.items or layout.first_code is not None:
            raise InputError("--total takes the place of --items and --first-code. Give one or the other.")
        return [layout.total]
    columns = list(layout.items or instrument.columns)
    if not len(columns) == len(set(map(name_key, columns))) == len(instrument.items):
        raise InputError(
            f"{instrument.name} needs {len(instrument.items)} different columns in --items, in this order: "
            f"{listed(instrument.item_names)}."
        )
    return columns


def _dimensions(instrument: Instrument, by: Sequence[str]) -> dict[str, str]:
    taken = {OVERALL[0], "weight", "stratum", "psu", instrument.key, *instrument.columns}
    dimensions = {}
    for entry in by:
        name, _, column = map(tidy_name, entry.partition("="))
        if not name or label_key(name) in taken or CROSS in name:
            raise InputError(
                f"--by {entry}: that name is repeated or reserved. Write NAME=COLUMN to rename it."
            )
        taken.add(label_key(name))
        dimensions[name] = column or name
    return dimensions


def _weights(table: InputTable, column: str | None, notices: list[str]) -> Floats:
    if not column:
        notices.append("No weight column was named, so every respondent counts the same.")
        return np.ones(len(table.rows))
    weights = np.array(table.numbers(column), dtype=float)
    if len(bad := np.flatnonzero(~(weights >= 0))):
        raise InputError(
            f"{table.where(int(bad[0]))}: the weight in column '{column}' is missing or negative. "
            "Correct it, or write 0 to leave the respondent out."
        )
    if zeros := int((weights == 0).sum()):
        notices.append(f"{zeros:,} respondents have a weight of zero, and are left out.")
    return weights


def _key(text: str) -> str:
    """Return one key for 'Men' and 'men ', and for 2 and the 2.0 that statistics programs export."""
    key = label_key(text)
    whole, mark, fraction = key.replace(",", ".").partition(".")
    return whole if mark and whole.isdigit() and fraction in ("0", "00") else key


def _labels(table: InputTable, column: str) -> list[str]:
    labels = list(map(_key, table.texts(column)))
    for index, label in enumerate(labels):
        if label in _UNSTATED:
            raise InputError(f"{table.where(index)}: column '{column}' is empty. Every respondent needs one.")
    return labels


def _groups(table: InputTable, column: str, notices: list[str]) -> pd.Categorical:
    texts = list(map(tidy_name, table.texts(column)))
    names: dict[str, str] = {}
    for text, _ in Counter(texts).most_common():
        if CROSS in f"{text} ":
            raise InputError(
                f"{table.where(texts.index(text))}: {quoted(text)} contains '{CROSS}', which joins the "
                "groups of an intersection. Rename it."
            )
        if _key(text) not in _UNSTATED and (usual := names.setdefault(_key(text), text)) != text:
            notices.append(f"In column '{column}', {quoted(text)} is counted as {quoted(usual)}.")
    groups = pd.Categorical([names.get(_key(text)) for text in texts], sorted(names.values()))
    if unstated := int(groups.isna().sum()):
        notices.append(f"{unstated:,} respondents have no '{column}', and are left out of its groups.")
    return groups


def _answers(table: InputTable, column: str, low: int, high: int, layout: SurveyColumns) -> Floats:
    if clash := [code for code in layout.missing if low <= code <= high]:
        raise InputError(
            f"--missing {clash[0]:g} is a real answer in column '{column}'. Empty those cells instead."
        )
    values = np.array(table.numbers(column), dtype=float)
    values[np.isin(values, layout.missing)] = np.nan
    # Voiding these quietly would drop the most severe answers of a survey that counts from 1.
    if len(bad := np.flatnonzero(~np.isnan(values) & ~np.isin(values, np.arange(low, high + 1)))):
        raise InputError(
            f"{table.where(int(bad[0]))}: {values[bad[0]]:g} in column '{column}' is not a whole number from "
            f"{low} to {high}. If it stands for no answer, list it in --missing; if the options are numbered "
            "otherwise, set --first-code."
        )
    return values
