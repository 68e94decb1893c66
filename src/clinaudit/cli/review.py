from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import clinaudit
from clinaudit.cli.options import RunFolder


def review(
    folder: RunFolder,
    sheets: Annotated[
        list[Path] | None, Argument(metavar="[SHEET]...", help="Completed sheets to load.")
    ] = None,
    pairs: Annotated[
        int | None, Option(metavar="N", help="The most rows in a new workbook. Left out: 200.")
    ] = None,
    rater: Annotated[
        str | None, Option(metavar="NAME", help="Who filled in the one sheet that does not say.")
    ] = None,
) -> None:
    """Write a blind workbook of reply pairs for clinicians to rate, or load their ratings into the report."""
    print(clinaudit.review(folder, sheets or (), pairs=pairs, rater=rater))
