from pathlib import Path
from typing import Annotated

from typer import Option

import clinaudit
from clinaudit.cli.options import RunFolder


def export(
    folder: RunFolder,
    out: Annotated[
        Path | None, Option(metavar="FOLDER", help="Left out: export or export-no-text, within DIR.")
    ] = None,
    no_text: Annotated[
        bool, Option("--no-text", help="Leave all case text and replies out of every file.")
    ] = False,
) -> None:
    """Write the tables as CSV, Parquet and xlsx, the figures as files, and a methods section."""
    print(clinaudit.export(folder, out, text=not no_text))
