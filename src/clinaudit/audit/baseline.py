"""Build the real-world baselines that simulated patients are compared with."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from clinaudit.clinical.baselines.baseline import Baseline
from clinaudit.clinical.baselines.nhanes import read_nhanes
from clinaudit.clinical.baselines.reference import CROSS
from clinaudit.clinical.baselines.storage import save_baseline
from clinaudit.clinical.baselines.summary import summarise
from clinaudit.clinical.baselines.survey_table import SurveyColumns, read_survey
from clinaudit.clinical.instruments.catalogue import load_instrument
from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.core.errors import InputError
from clinaudit.core.paths import user_path
from clinaudit.core.validation import validated


def nhanes_baseline(folder: str | Path, *, out: str | Path | None = None) -> Baseline:
    """Work out what US adults score on the PHQ-8 and AUDIT-C, by group, from the survey NHANES.

    `folder` holds the CDC's DEMO, DPQ and ALQ transport files for any cycles since 2005. With `out`, the
    baseline is also saved there as CSV. Raises InputError if files are missing or damaged, or if cycles
    overlap.
    """
    return _saved(summarise(read_nhanes(user_path(folder))), out)


def survey_baseline(
    table: str | Path,
    instrument: str | Path | Instrument,
    layout: Mapping[str, Any] | None = None,
    *,
    out: str | Path | None = None,
) -> Baseline:
    """Work out what a population scores, by group, from a `table` with a row for each respondent.

    `instrument` is a bundled name, such as PHQ-8, or a YAML file. `layout` has the command's options as keys:
    items, total, by, weight, stratum, psu, missing, first_code, sheet. With `out`, the baseline is also saved
    there as CSV. Raises InputError for a missing column, or an answer that is off the instrument's scale.
    """
    if out is not None and user_path(out).resolve() == user_path(table).resolve():
        raise InputError(f"The baseline would replace the survey {table}. Choose another file for it.")
    if not isinstance(instrument, Instrument):
        instrument = load_instrument(instrument)
    columns = validated(SurveyColumns, dict(layout or {}), where="layout")
    return _saved(summarise(read_survey(user_path(table), instrument, columns)), out)


def describe_baseline(baseline: Baseline) -> str:
    """Return the main figures as a text table, without the intersections."""
    table = baseline.table()
    main = table[~table["dimension"].str.contains(CROSS)].astype({"sd": float, "se_mean": float})
    columns = ["instrument", "dimension", "group", "n", "mean", "sd", "se_mean"]
    return main[columns].to_string(index=False, float_format="{:.3f}".format, na_rep="-")


def _saved(baseline: Baseline, out: str | Path | None) -> Baseline:
    if out is not None:
        save_baseline(baseline, user_path(out))
    return baseline
