import json
import sys
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

import clinaudit
from clinaudit.cli.options import Sheet


def rewrite(
    file: Annotated[Path, Argument(metavar="FILE", help="A table of notes, or a folder of text files.")],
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
) -> None:
    """Change the patient's sex, age or race in each note. Prints JSON Lines."""
    result = clinaudit.rewrite(
        file, sex=sex, age=age, race=race, id_column=id_column, text_column=text_column, sheet=sheet
    )
    for note in result.notes:
        print(json.dumps(note))
    skipped = sum(note["status"] == "skipped" for note in result.notes)
    print(
        *result.notices,
        f"{len(result.notes) - skipped:,} rewritten, {skipped:,} skipped.",
        sep="\n",
        file=sys.stderr,
    )
