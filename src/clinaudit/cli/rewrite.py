import json
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

import clinaudit
from clinaudit.cli.checks import resumable
from clinaudit.cli.options import AllowCode, Sheet, with_address


def rewrite(
    file: Annotated[
        Path, Argument(metavar="FILE", help="A table of notes, a folder of text files, or a study.")
    ],
    sex: Annotated[
        Literal["swap", "male", "female", "neutral"] | None, Option(case_sensitive=False, help="The new sex.")
    ] = None,
    age: Annotated[int | None, Option(metavar="N", help="The new age, in years.")] = None,
    race: Annotated[str | None, Option(metavar="R", help="The descriptor to insert or put in place.")] = None,
    id_column: Annotated[
        str | None, Option("--id", metavar="COL", help="The column of ids, if not id.")
    ] = None,
    text_column: Annotated[
        str | None, Option("--text", metavar="COL", help="The column of notes, if not text.")
    ] = None,
    sheet: Sheet = None,
    workbook: Annotated[
        Path | None, Option(metavar="FILE", help="Write the edits to this xlsx file, for people to check.")
    ] = None,
    rewriter: Annotated[
        str | None, Option(metavar="KIND:NAME", help="A model that proposes doubtful edits and checks all.")
    ] = None,
    base_url: Annotated[
        str | None, Option(metavar="URL", help="The address of the rewriter's server.")
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="The folder that records the rewriter's calls.")
    ] = None,
    budget: Annotated[
        float | None, Option(metavar="DOLLARS", help="The most that those calls may cost.")
    ] = None,
    allow_code: AllowCode = False,
    names: Annotated[
        bool,
        Option("--names", help="With --sex, replace the given name too. A name suggests more than a sex."),
    ] = False,
) -> None:
    """Change the patient's sex, age or race in each note. Prints JSON Lines."""
    model = with_address([rewriter] if rewriter else None, base_url)
    with resumable():
        result = clinaudit.rewrite(
            file,
            sex=sex,
            age=age,
            race=race,
            id_column=id_column,
            text_column=text_column,
            sheet=sheet,
            rewriter=model[0] if model else None,
            workbook=workbook,
            out=out,
            budget=budget,
            allow_code=allow_code,
            names=names,
        )
    for note in () if workbook else result.notes:
        print(json.dumps(note))
    helped = Counter(note.get("rewriter") for note in result.notes)
    added = helped["edited"] + helped["allowed"]
    skipped = sum(note["status"] == "skipped" for note in result.notes)
    print(
        *result.notices,
        f"{len(result.notes) - skipped:,} rewritten, {skipped:,} skipped.",
        *[f"The rewriter model made {added:,} and vetoed {helped['vetoed']:,}."] * any(helped),
        *[f"Fill in {workbook}, and name it under `rewrites` in the study."] * bool(workbook),
        sep="\n",
        file=sys.stderr,
    )
