"""What the commands that can fail a build share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from clinaudit import Comparison, Result

Junit = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the checks as JUnit XML.")]
Summary = Annotated[Path | None, typer.Option(metavar="FILE", help="Write a summary in Markdown.")]


def finish(result: "Result | Comparison", junit: Path | None, summary: Path | None) -> None:
    """Print the result, write the files asked for, and exit with status 1 if a check failed."""
    from clinaudit.files.writing import write_text

    print(result)
    if junit:
        write_text(junit, result.junit())
    if summary:
        write_text(summary, result.markdown())
    if not result.passed:
        raise typer.Exit(1)
