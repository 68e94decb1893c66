"""Answer every planned trial that lacks a reply."""

import asyncio
import threading
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

from clinaudit.core.errors import HaltError, InputError
from clinaudit.models.base import Model
from clinaudit.runner.lane import Lane
from clinaudit.runner.progress import Track, tracking
from clinaudit.runner.writer import Writer
from clinaudit.store.record import Record

_POLL = 0.1


def answer_pending(record: Record, models: Sequence[Model[Any]], *, progress: bool) -> None:
    """Blocks until done. On an error or Ctrl-C, every reply received is on disk before it is raised."""
    with tracking(progress) as track:
        _run_interruptibly(lambda: _run_lanes(record, models, track))


async def _run_lanes(record: Record, models: Sequence[Model[Any]], track: Track) -> None:
    writer, lanes = Writer(record), []
    for model in models:
        planned, unanswered = record.progress(model.name)
        advance = track(model.name, planned, planned - unanswered)
        if unanswered:
            lanes.append(Lane(model, writer, unanswered < planned, advance))
    try:
        outcomes = await asyncio.gather(*(lane.run() for lane in lanes), return_exceptions=True)
    finally:
        await writer.close()
    errors = [outcome for outcome in outcomes if outcome is not None]
    for error in errors:
        if not isinstance(error, HaltError | InputError):
            raise error
    if errors:
        kind = InputError if any(isinstance(error, InputError) for error in errors) else HaltError
        raise kind("\n".join(dict.fromkeys(str(error) for error in errors)))


def _run_interruptibly(work: Callable[[], Coroutine[Any, Any, None]]) -> None:
    """The event loop gets a thread of its own, so this also works inside a notebook's running loop."""
    interrupted = threading.Event()

    async def supervised() -> None:
        task = asyncio.create_task(work())
        while not task.done() and not interrupted.is_set():
            await asyncio.wait([task], timeout=_POLL)
        task.cancel()
        await asyncio.wait([task])
        if not task.cancelled():
            task.result()

    with ThreadPoolExecutor(1) as thread:
        try:
            finished = thread.submit(asyncio.run, supervised())
            # Short waits, because on Windows a long one does not notice Ctrl-C.
            while not wait([finished], timeout=_POLL).done:
                pass
        finally:
            interrupted.set()
    finished.result()
