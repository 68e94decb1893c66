"""The list of commands."""

from importlib import import_module
from typing import Annotated, Any

import typer

from clinaudit.cli import baseline, batch
from clinaudit.cli.options import SingleValued
from clinaudit.cli.statuses import BAD_INPUT

# Each is the function of that name in the module of that name. `--help` lists them in this order.
_COMMANDS = ["init", "plan", "check", "run", "report", "scorecard", "rewrite", "analyse", "simulate"]
_COMMANDS += ["compare", "calibrate", "review", "explain", "export"]
_TYPER_INTERRUPTED = 130
# Typer does not export this class, and its home differs between versions.
_USAGE_ERROR: Any = next(kind for kind in typer.BadParameter.__mro__ if kind.__name__ == "UsageError")

app = typer.Typer(
    help="Audit language models on clinical work, and tell a real effect from noise.",
    epilog="Exit status: 0 done; 1 a gate, comparison or check failed; 2 bad input; 3 stopped early and resumable; "
    "4 a fault in clinaudit.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # A traceback with local variables would print keys and patient notes.
    pretty_exceptions_enable=False,
)
for name in _COMMANDS:
    app.command()(getattr(import_module(f"clinaudit.cli.{name}"), name))
app.add_typer(baseline.app, name="baseline")
app.add_typer(batch.app, name="batch")
for group in (app, *(each.typer_instance for each in app.registered_groups if each.typer_instance)):
    for registered in group.registered_commands:
        registered.cls = SingleValued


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


def dispatch() -> int:
    """Run the command that the arguments name, and return its status. Errors are left to the caller."""
    try:
        status = typer.main.get_command(app).main(prog_name="clinaudit", standalone_mode=False)
    except (typer.Abort, SystemExit) as error:
        # Typer puts these in place of an EOFError and of a broken pipe.
        hidden = error.__context__
        raise (hidden if isinstance(hidden, EOFError | BrokenPipeError) else error) from None
    except Exception as error:
        if not isinstance(error, _USAGE_ERROR):
            raise
        error.show()
        return BAD_INPUT
    if status == _TYPER_INTERRUPTED:
        raise KeyboardInterrupt
    return int(status or 0)
