"""What the commands that can fail a build share."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from clinaudit.core.errors import HaltError, InputError

if TYPE_CHECKING:
    from clinaudit import Comparison, Result

Junit = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the checks as JUnit XML.")]
Summary = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Write a summary in Markdown, in place of the file's contents."),
]


@contextmanager
def reporting_a_stop(junit: Path | None, summary: Path | None) -> Iterator[None]:
    """If the work does not finish, the files say so. Left alone, they would still show the last build's pass."""
    try:
        yield
    except BaseException as stop:
        from clinaudit.files.writing import write_text
        from clinaudit.reporting.checks import Check, checks_as_junit, checks_as_markdown

        failed = [Check("clinaudit", "finishing", "failed", str(stop) or "Interrupted.", "failed")]
        with suppress(HaltError, InputError):
            if junit:
                write_text(junit, checks_as_junit("clinaudit", failed, ()))
            if summary:
                write_text(summary, checks_as_markdown("Not finished, so nothing has passed", failed, ()))
        raise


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
