from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import clinaudit


def scorecard(
    folders: Annotated[list[Path], Argument(metavar="DIR...", help="Run folders.")],
    out: Annotated[Path, Option(metavar="FILE", help="The HTML file to write.")],
) -> None:
    """Combine several runs into one page of models by audits."""
    print(f"Scorecard: {clinaudit.scorecard(folders, out)}")
