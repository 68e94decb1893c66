from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import clinaudit
from clinaudit.core.errors import InputError


def export(
    folders: Annotated[
        list[Path], Argument(metavar="DIR...", help="A run folder, or with --pack one or several.")
    ],
    out: Annotated[
        Path | None, Option(metavar="FOLDER", help="Left out: export, export-no-text or pack, within DIR.")
    ] = None,
    no_text: Annotated[
        bool, Option("--no-text", help="Leave all case text and replies out of every file.")
    ] = False,
    pack: Annotated[
        bool,
        Option(
            "--pack",
            help="Write a committee's pack instead: a decision sheet, a hazard log and a model card.",
        ),
    ] = False,
    system: Annotated[
        str | None, Option(metavar="NAME", help="With --pack: the one product that all these runs audited.")
    ] = None,
) -> None:
    """Write the tables as CSV, Parquet and xlsx, the figures as files, and a methods section."""
    if pack:
        print(clinaudit.export_pack(folders, out, system=system))
    elif len(folders) > 1 or system is not None:
        raise InputError(
            "Several runs, and --system, are for a committee's pack. Add --pack, or export one run."
        )
    else:
        print(clinaudit.export(folders[0], out, text=not no_text))
