"""The command line's entry point, and its exit statuses."""

import io
import signal
import sys
from typing import Annotated, Any

import typer

from clinaudit.cli import (
    analyse,
    baseline,
    batch,
    calibrate,
    compare,
    explain,
    export,
    init,
    plan,
    report,
    review,
    rewrite,
    run,
    scorecard,
    simulate,
)
from clinaudit.core.errors import HaltError, InputError

BAD_INPUT, STOPPED_EARLY = 2, 3

app = typer.Typer(
    help="Audit language models on clinical work, and tell a real effect from noise.",
    epilog="Exit status: 0 done; 1 a gate or comparison failed; 2 bad input; 3 stopped early and resumable.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # A traceback with local variables would print keys and patient notes.
    pretty_exceptions_enable=False,
)
for command in (
    init.init,
    plan.plan,
    run.run,
    report.report,
    scorecard.scorecard,
    rewrite.rewrite,
    analyse.analyse,
    simulate.simulate,
    compare.compare,
    calibrate.calibrate,
    review.review,
    explain.explain,
    export.export,
):
    app.command()(command)
app.add_typer(baseline.app, name="baseline")
app.add_typer(batch.app, name="batch")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"clinaudit {version('clinaudit')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    # Windows pipes default to a legacy code page, which cannot hold clinical text.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # SIGINT too, since a job that a script starts in the background inherits it as ignored.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, _interrupt)
    try:
        app(prog_name="clinaudit")
    except (InputError, HaltError) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT if isinstance(error, InputError) else STOPPED_EARLY)


def _interrupt(*_: Any) -> None:
    """A scheduler's request to stop is treated as Ctrl-C."""
    raise KeyboardInterrupt
