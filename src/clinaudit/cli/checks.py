"""What the commands that can fail a build share."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import clinaudit
from clinaudit.cli.statuses import STOPPED_EARLY, message_of
from clinaudit.core.errors import HaltError, InputError

if TYPE_CHECKING:
    from clinaudit import Comparison, Result

Junit = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the checks as JUnit XML.")]
Summary = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Write a summary in Markdown, in place of the file's contents."),
]

_UNFINISHED = "The command is still running, or was stopped before it finished."


def withdraw_old_results(arguments: list[str]) -> None:
    """Mark an earlier build's files as failed before anything else, so that no kill or typing slip leaves a pass."""
    if arguments[:1] not in (["run"], ["report"], ["compare"]) or "--help" in arguments:
        return
    words = [part for word in arguments for part in (word.split("=", 1) if word[:2] == "--" else [word])]
    for flag, value in pairwise(words):
        if flag in ("--junit", "--summary") and os.path.isfile(value):  # noqa: PTH113
            _write_failure(_UNFINISHED, **{flag[2:]: Path(value)})
    folders = [Path(word) for before, word in pairwise(words) if "--" not in (before[:2], word[:2])]
    if words[0] == "compare" and len(folders) > 1:
        out = next((Path(value) for flag, value in pairwise(words) if flag == "--out"), folders[1])
        from clinaudit.audit.compare.files import withdraw_comparison

        withdraw_comparison(folders[0], out)


@contextmanager
def reporting_a_stop(junit: Path | None, summary: Path | None) -> Iterator[None]:
    """If the work does not finish, write the reason in both files as a failure."""
    try:
        yield
    except BaseException as stop:
        _write_failure(_reason(stop), junit, summary)
        raise


@contextmanager
def resumable() -> Iterator[None]:
    """If the calls stop early, say how far they got and how to go on."""
    try:
        yield
    except (clinaudit.StoppedEarly, KeyboardInterrupt) as stop:
        print(f"Stopped early. {str(stop) or 'Interrupted.'}", file=sys.stderr)
        if isinstance(stop, clinaudit.StoppedEarly) and stop.result:
            calls = stop.result.calls
            done = calls.planned - calls.pending - calls.failed
            print(f"{done:,} of {calls.planned:,} calls are done. Provisional report: {stop.result.report}")
        print("Every reply received is kept. Run the same command to resume.", file=sys.stderr)
        raise typer.Exit(STOPPED_EARLY) from None


def show(result: "Result | Comparison", verbose: bool) -> None:
    """Print a result in brief, or else in full. A log gets each sentence on one line, where a search can find it."""
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
    print(result if verbose else result.brief(width))


def finish(result: "Result | Comparison", junit: Path | None, summary: Path | None, verbose: bool) -> None:
    """Write the files asked for, print the result, and exit with 3 if most calls failed, or 1 if a check did."""
    from clinaudit.files.writing import write_text

    try:
        if junit:
            write_text(junit, result.junit(), private=False)
        if summary:
            write_text(summary, result.markdown(), private=False)
    finally:
        show(result, verbose)
    if not result.passed:
        raise typer.Exit(STOPPED_EARLY if getattr(result, "_failing", None) else 1)


def _reason(stop: BaseException) -> str:
    """Say why the work stopped, with no text that could hold a note: these files travel beyond the run folder."""
    from clinaudit.audit.preparing import CasesError
    from clinaudit.audit.result import StoppedEarly

    if isinstance(stop, CasesError):
        return "The study's cases could not be used. The command's own output says why."
    return str(stop) if isinstance(stop, StoppedEarly) else message_of(stop)


def _write_failure(reason: str, junit: Path | None = None, summary: Path | None = None) -> None:
    from clinaudit.files.writing import write_text
    from clinaudit.reporting.checks import Check, checks_as_junit, checks_as_markdown

    failed = [Check("clinaudit", "finishing", "failed", reason, "failed")]
    for path, text in (
        (junit, checks_as_junit("clinaudit", failed, ())),
        (summary, checks_as_markdown("Not finished, so nothing has passed", failed, ())),
    ):
        with suppress(HaltError, InputError):
            if path:
                write_text(path, text, private=False)
