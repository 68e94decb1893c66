"""Progress and time left, on stderr: bars on a terminal, an occasional line in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from clinaudit.core.characters import printable

LINE_EVERY = 15.0


def _say(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


@dataclass(frozen=True)
class ModelProgress:
    """Shows one model's progress: `advance` counts finished calls, `extend` new ones, and `say` prints a message."""

    advance: Callable[[int], None]
    say: Callable[[str], None] = _say
    extend: Callable[[int], None] = lambda count: None


Track = Callable[[str, int, int], ModelProgress]


@contextmanager
def tracking(show: bool) -> Iterator[Track]:
    """Yield a function of (model, planned, done) that gives that model's progress."""
    if not show:
        yield lambda name, planned, done: ModelProgress(lambda count: None, lambda message: None)
    elif sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

        name_column = TextColumn("{task.description}", markup=False)
        columns = name_column, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), TextColumn("left")
        with Progress(*columns, console=Console(stderr=True), speed_estimate_period=300) as bars:

            def track(name: str, planned: int, done: int) -> ModelProgress:
                def extend(count: int) -> None:
                    nonlocal planned
                    bars.update(bar, total=(planned := planned + count))

                bar = bars.add_task(printable(name), total=planned, completed=done)
                return ModelProgress(partial(bars.advance, bar), extend=extend)

            yield track
    else:
        yield lambda name, planned, done: ModelProgress(
            lines := _Lines(name, planned, done), extend=lines.extend
        )


class _Lines:
    def __init__(self, name: str, planned: int, done: int) -> None:
        self._name, self._planned, self._done, self._resumed = name, planned, done, done
        self._started = self._printed = time.monotonic()
        if planned:
            _say(f"{name}: {planned - done:,} calls to make, {done:,} already recorded")

    def extend(self, count: int) -> None:
        self._planned += count

    def __call__(self, count: int) -> None:
        self._done += count
        now = time.monotonic()
        if count and (self._done == self._planned or now - self._printed >= LINE_EVERY):
            self._printed = now
            left = (now - self._started) / (self._done - self._resumed) * max(0, self._planned - self._done)
            _say(
                f"{self._name}: {self._done:,} of {self._planned:,} calls, {timedelta(seconds=round(left))} left"
            )
