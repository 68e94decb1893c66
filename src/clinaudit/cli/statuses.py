"""Turns each way in which a command can stop into a short message and an exit status.

Status 1 means a failed check, so nothing here gives it.
"""

import atexit
import os
import signal
import sys
import threading
import traceback
from pathlib import Path
from typing import Any

from clinaudit.core.errors import HaltError, InputError

BAD_INPUT, STOPPED_EARLY, FAULT = 2, 3, 4
TRACEBACK_VARIABLE = "CLINAUDIT_TRACEBACK"

_PACKAGE = Path(__file__).parents[1]
# SIGINT too, since a job that a script starts in the background inherits it as ignored.
_STOPS = (signal.SIGINT, signal.SIGTERM)


class _Stop(KeyboardInterrupt):
    """If a plain KeyboardInterrupt passes through `exec`, Python dies by SIGINT at exit even though it was caught."""


class StopSignals:
    """Treats a scheduler's request to stop as Ctrl-C."""

    def __init__(self) -> None:
        self.received, self.working = False, True
        self._status: int | None = None

    def listen(self) -> None:
        for stop in _STOPS:
            signal.signal(stop, self._interrupt)
        sys.unraisablehook = threading.excepthook = self._out_of_reach

    def leave_with(self, status: int) -> None:
        """Fix the exit status. After this, a signal can hurry the exit but cannot change its status."""
        self._status = status
        for stop in _STOPS:
            atexit.register(signal.signal, stop, signal.SIG_IGN)

    def _interrupt(self, *_: Any) -> None:
        self.received = True
        if self.working:
            raise _Stop
        if self._status is not None:
            os._exit(self._status)

    def _out_of_reach(self, event: Any) -> None:
        """Handle an exception in a finaliser or a thread. Python would print and drop it, even a request to stop."""
        if isinstance(event.exc_value, KeyboardInterrupt):
            again = threading.Timer(0.05, signal.raise_signal, [signal.SIGINT])
            again.daemon = True
            again.start()
        elif event.exc_value is not None:
            _show_traceback(event.exc_value)
            print(f"Warning: {_described(event.exc_value)} in the background.", file=sys.stderr)


def status_of(error: BaseException, *, stopped: bool) -> int:
    """Print why the command ended. `stopped` means that a signal came, which a library may have disguised."""
    if isinstance(error, InputError | HaltError):
        status = BAD_INPUT if isinstance(error, InputError) else STOPPED_EARLY
    elif stopped or isinstance(error, KeyboardInterrupt):
        print("Stopped early. Interrupted. Run the same command again to finish.", file=sys.stderr)
        return STOPPED_EARLY
    else:
        status = FAULT
        _show_traceback(error)
    print(f"Error: {message_of(error)}", file=sys.stderr)
    return status


def message_of(error: BaseException) -> str:
    """Describe an error. An unexpected exception's own text is left out, since it may hold a note or a key."""
    if isinstance(error, InputError | HaltError):
        return str(error)
    if isinstance(error, KeyboardInterrupt):
        return "Interrupted."
    if isinstance(error, MemoryError):
        cause = "The memory ran out. Free some, or use a smaller study."
    elif isinstance(error, SystemExit):
        cause = "Code that clinaudit ran, such as a plugin, called sys.exit."
    else:
        cause = "This is a fault in clinaudit or a plugin."
    return (
        f"{_described(error)}. {cause} Nothing has passed or failed, and recorded replies are kept.\n"
        f"For the traceback, run it again with {TRACEBACK_VARIABLE}=1. Read that before you share it: "
        "it may hold a note or a key."
    )


def _described(error: BaseException) -> str:
    places = [
        (Path(frame.f_code.co_filename), line) for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    ours = [
        f" at {file.relative_to(_PACKAGE.parent).as_posix()}, line {line}"
        for file, line in places
        if file.is_relative_to(_PACKAGE)
    ]
    return f"Unexpected {type(error).__name__}{ours[-1] if ours else ''}"


def _show_traceback(error: BaseException) -> None:
    if os.environ.get(TRACEBACK_VARIABLE, "") not in ("", "0"):
        traceback.print_exception(error)
