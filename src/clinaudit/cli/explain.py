import sys
from typing import Annotated

from typer import Argument, Exit, Option

import clinaudit
from clinaudit.cli.options import AllowCode, RunFolder
from clinaudit.cli.statuses import STOPPED_EARLY


def explain(
    folder: RunFolder,
    case: Annotated[str, Argument(metavar="CASE", help="The id of a case or patient.")],
    model: Annotated[str | None, Option(metavar="NAME", help="Only this model's decisions.")] = None,
    pick: Annotated[
        int, Option(metavar="N", help="Which of the case's decisions. 1 is the most striking.")
    ] = 1,
    calls: Annotated[int, Option(metavar="N", help="The most calls to use.")] = 800,
    allow_code: AllowCode = False,
) -> None:
    """Find the smallest change to one case that turns the decision, and confirm it on fresh draws."""
    try:
        print(clinaudit.explain(folder, case, model=model, pick=pick, calls=calls, allow_code=allow_code))
    except clinaudit.StoppedEarly as stop:
        print(f"Stopped early. {stop}\nThe replies are kept, and the same command resumes.", file=sys.stderr)
        raise Exit(STOPPED_EARLY) from None
