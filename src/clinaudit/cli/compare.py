from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import clinaudit
from clinaudit.cli.checks import Junit, Summary, finish, reporting_a_stop
from clinaudit.cli.options import Verbose


def compare(
    old: Annotated[Path, Argument(metavar="OLD", help="The earlier run. It is only read.")],
    new: Annotated[Path, Argument(metavar="NEW", help="The run to judge against it.")],
    pair: Annotated[
        list[str] | None,
        Option(metavar="OLD=NEW", help="Models to compare, or settings, as prompt:OLD=NEW. Repeatable."),
    ] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="Where to write. Default: NEW.")] = None,
    tolerance: Annotated[
        float,
        Option(
            metavar="SHARE", help="For “improved”, under- and over-triage must each rise by less than this."
        ),
    ] = 0.05,
    junit: Junit = None,
    summary: Summary = None,
    verbose: Verbose = False,
) -> None:
    """Say what got worse or better between two runs, case for case. Status 1 if anything is worse."""
    with reporting_a_stop(junit, summary):
        comparison = clinaudit.compare(old, new, out, pairs=pair or (), tolerance=tolerance)
    finish(comparison, junit, summary, verbose)
