from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

import clinaudit

if TYPE_CHECKING:
    from clinaudit.clinical.baselines.baseline import Baseline

app = typer.Typer(help="Work out what real populations score, from survey data.", no_args_is_help=True)

Out = Annotated[Path, Option(metavar="FILE", help="The CSV file to write.")]


@app.command()
def nhanes(
    folder: Annotated[Path, Argument(help="Holds the CDC's DEMO, DPQ and ALQ files (.xpt or .xpt.gz).")],
    out: Out,
) -> None:
    """Build a baseline from the US survey NHANES, any cycles since 2005."""
    _show(clinaudit.nhanes_baseline(folder, out=out), out)


@app.command()
def survey(
    table: Annotated[Path, Argument(help="CSV, a spreadsheet or JSON, with a row for each respondent.")],
    out: Out,
    instrument: Annotated[str, Option(help="PHQ-8, GAD-7, AUDIT-C, PCL-5-4, or a YAML file.")] = "PHQ-8",
    items: Annotated[
        list[str] | None, Option(metavar="A,B,C", help="Item columns in order. Left out: phq8_1 and so on.")
    ] = None,
    total: Annotated[str | None, Option(metavar="COL", help="A column of totals, in place of items.")] = None,
    by: Annotated[
        list[str] | None, Option(metavar="A,B", help="Columns of groups. NAME=COL renames one.")
    ] = None,
    weight: Annotated[str | None, Option(metavar="COL", help="Sampling weights.")] = None,
    stratum: Annotated[str | None, Option(metavar="COL", help="Sampling strata.")] = None,
    psu: Annotated[str | None, Option(metavar="COL", help="Primary sampling units (clusters).")] = None,
    missing: Annotated[
        list[int] | None, Option(metavar="CODE", help="A code that stands for no answer. Repeat for more.")
    ] = None,
    first_code: Annotated[
        int | None, Option(metavar="N", help="The code of an item's first option, if not its score.")
    ] = None,
    sheet: Annotated[str | None, Option(help="The sheet of a workbook.")] = None,
) -> None:
    """Build a baseline from your own survey, for any country and instrument."""
    answers = {"items": _split(items), "total": total, "missing": missing or (), "first_code": first_code}
    design = {"weight": weight, "stratum": stratum, "psu": psu}
    layout = {**answers, **design, "by": _split(by), "sheet": sheet}
    _show(clinaudit.survey_baseline(table, instrument, layout, out=out), out)


def _split(lists: list[str] | None) -> list[str]:
    return [name.strip() for names in lists or [] for name in names.split(",")]


def _show(baseline: "Baseline", out: Path) -> None:
    from clinaudit.audit.baseline import describe_baseline

    typer.echo(describe_baseline(baseline))
    for notice in [*baseline.notices, f"Wrote {len(baseline.references):,} rows to {out}."]:
        typer.echo(notice, err=True)
