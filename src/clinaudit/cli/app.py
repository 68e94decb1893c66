"""The command line's entry point. It imports little, so that a stop during start-up is handled like any other."""

import atexit
import gc
import sys
from typing import Any

from clinaudit.cli.statuses import StopSignals, status_of
from clinaudit.cli.streams import safe_streams

# Nearly all that a command makes lives until it ends, so looking for garbage after every 700 objects is waste.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main() -> None:
    # A report calls no model, and so leaves next to no garbage.
    gc.set_threshold(0 if sys.argv[1:2] == ["report"] else _OBJECTS_BETWEEN_COLLECTIONS)
    signals = StopSignals()
    with safe_streams() as output:
        try:
            try:
                signals.listen()
                from clinaudit.cli.checks import withdraw_old_results
                from clinaudit.cli.commands import dispatch

                withdraw_old_results(sys.argv[1:])
                status = dispatch()
                if not status:
                    output.confirm_written()
            finally:
                signals.working = False
        except BaseException as error:
            status = status_of(error, stopped=signals.received)
    signals.leave_with(status)
    # Python would otherwise search all that the command made for garbage, just before the process ends.
    atexit.register(gc.freeze)
    sys.exit(status)


def __getattr__(name: str) -> Any:
    """The Typer application, `app`, loads on first use."""
    if name != "app":
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
    from clinaudit.cli.commands import app

    return app
