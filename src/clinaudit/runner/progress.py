"""Progress and time left, on stderr: bars on a terminal, an occasional line in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

Advance = Callable[[int], None]
Track = Callable[[str, int, int], Advance]

LINE_EVERY = 15.0


@contextmanager
def tracking(show: bool) -> Iterator[Track]:
    """Yields a function of (model, planned, done) that gives that model's counter."""
    if not show:
        yield lambda name, planned, done: lambda count: None
    elif sys.stderr.isatty():
        name_column = TextColumn("{task.description}", markup=False)
        columns = name_column, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), TextColumn("left")
        with Progress(*columns, console=Console(stderr=True), speed_estimate_period=300) as bars:

            def track(name: str, planned: int, done: int) -> Advance:
                task = bars.add_task(name, total=planned, completed=done)
                return lambda count: bars.advance(task, count)

            yield track
    else:
        yield _Lines


class _Lines:
    def __init__(self, name: str, planned: int, done: int) -> None:
        self._name, self._planned, self._done, self._resumed = name, planned, done, done
        self._started = self._printed = time.monotonic()
        self._print(f"{planned - done} calls to make, {done} already recorded")

    def __call__(self, count: int) -> None:
        self._done += count
        now = time.monotonic()
        if self._done == self._planned or now - self._printed >= LINE_EVERY:
            self._printed = now
            left = (now - self._started) / (self._done - self._resumed) * (self._planned - self._done)
            self._print(f"{self._done}/{self._planned} calls, {timedelta(seconds=round(left))} left")

    def _print(self, message: str) -> None:
        print(f"{self._name}: {message}", file=sys.stderr, flush=True)
