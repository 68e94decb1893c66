"""Answer every planned trial that lacks a reply."""

import asyncio
import gc
import threading
from collections.abc import Callable, Coroutine, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from clinaudit.core.causes import cause, one_line
from clinaudit.core.errors import BudgetError, HaltError, InputError, TemperatureError
from clinaudit.core.trials import digest
from clinaudit.files.writing import write_text
from clinaudit.models.base import Model
from clinaudit.models.batches.choosing import batch_service
from clinaudit.models.faults import with_words, words_of
from clinaudit.runner.batch_dispatcher import BatchDispatcher
from clinaudit.runner.budget import Budget
from clinaudit.runner.conversations import Conversations
from clinaudit.runner.dispatcher import Dispatcher, RunResources
from clinaudit.runner.health import all_rejected
from clinaudit.runner.progress import ModelProgress, Track, tracking
from clinaudit.runner.prompt_check import set_aside_cut
from clinaudit.runner.relay import Relay
from clinaudit.runner.writer import RecordWriter
from clinaudit.store.record import Pending, Record

_POLL = 0.1
_COLLECT_EVERY = 50_000
LAST_ERROR = "last-error.txt"


def answer_pending(
    record: Record,
    models: Sequence[Model[Any]],
    *,
    budget: float | None,
    progress: bool,
    conversations: Conversations | None = None,
) -> None:
    """Ask every pending trial, with all that follow from it, and block until done.

    On an error or Ctrl-C, save every reply before raising.
    """
    words_file = record.path.with_name(LAST_ERROR)
    words_file.unlink(missing_ok=True)
    if conversations:
        # A round may be asked in parts, and the last part may have left turns failed or set aside.
        with record.transaction():
            conversations.catch_up(restart=True)
    try:
        with tracking(progress) as track, _seldom_collecting():
            run_interruptibly(lambda: _run_models(record, models, budget, track, conversations))
    except (HaltError, InputError) as error:
        # A full disk must not hide the first error.
        with suppress(HaltError, InputError):
            set_aside_cut(record)
            if words := words_of(error):
                write_text(words_file, f"{words}\n")
                error.args = (f"{error}\nThe error in full, which may quote a note, is in {words_file}.",)
        raise
    for model, reason in set_aside_cut(record).items():
        planned, unanswered = record.progress(model)
        if planned == unanswered:
            raise all_rejected(model, reason)


@contextmanager
def _seldom_collecting() -> Iterator[None]:
    """Calls in flight outlive Python's usual interval between collections, which then take an eighth of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(usual[0] and max(usual[0], _COLLECT_EVERY), *usual[1:])
    try:
        yield
    finally:
        gc.set_threshold(*usual)


async def _run_models(
    record: Record,
    models: Sequence[Model[Any]],
    ceiling: float | None,
    track: Track,
    conversations: Conversations | None,
) -> None:
    relay, shown = Relay(growing=conversations is not None), dict[str, ModelProgress]()

    def hand_over(trials: list[Pending]) -> None:
        for each in trials:
            shown[each.trial.model].extend(1)
        relay.hand_over(trials)

    writer = RecordWriter(record, conversations, hand_over)
    budget = None if ceiling is None else Budget(ceiling, record.accounts.spent(), writer)
    resources = RunResources(writer, budget, relay, conversations, record.plan_length())
    runs: dict[asyncio.Task[None], ModelProgress] = {}
    for model in models:
        planned, unanswered = record.progress(model.name)
        progress = shown[model.name] = track(model.name, planned, planned - unanswered)
        in_batches = bool(record.accounts.open_batches(digest(model.identity())))
        if unanswered or conversations:
            run = _run_model(
                model,
                resources,
                progress,
                unanswered,
                has_answered=unanswered < planned,
                in_batches=in_batches,
            )
            runs[relay.counted(asyncio.create_task(run))] = progress
    for task in runs:
        task.add_done_callback(partial(_announce_stop, runs))
    try:
        outcomes = await asyncio.gather(*runs, return_exceptions=True)
    finally:
        # If this cannot be written, the higher sum already on disk stands.
        with suppress(HaltError):
            if resources.budget:
                await resources.budget.close()
        await writer.close()
    if errors := [outcome for outcome in outcomes if outcome is not None]:
        raise _combined(errors)


def _announce_stop(runs: dict[asyncio.Task[None], ModelProgress], task: asyncio.Task[None]) -> None:
    """Say at once why a model stopped, since the others may go on for hours."""
    error = None if task.cancelled() else task.exception()
    needs_user = isinstance(error, HaltError | InputError) and not isinstance(error, TemperatureError)
    if needs_user and not all(each.done() for each in runs):
        runs[task].say(f"{error} The other models go on.")


async def _run_model(
    model: Model[Any],
    resources: RunResources,
    progress: ModelProgress,
    unanswered: int,
    *,
    has_answered: bool,
    in_batches: bool,
) -> None:
    if not (unanswered or resources.relay.trials[model.name] or await resources.relay.wait(model.name)):
        return None
    dispatcher, service = Dispatcher(model, resources, has_answered, progress), batch_service(model)
    if model.opening_note:
        progress.say(f"{model.name}: {model.opening_note}")
    await model.open()
    try:
        if service is None or (model.batch_wait is None and not in_batches):
            return await dispatcher.run()
        batches = BatchDispatcher(model, service, resources, progress)
        if model.batch_wait is not None:
            if not (has_answered or in_batches):
                await dispatcher.run(only_prove=True)
            return await batches.run(model.batch_wait)
        # The study no longer asks for batches, but those already sent are paid for.
        waiting = await batches.collect()
        await dispatcher.run()
        if waiting:
            raise batches.still_running(waiting)
    finally:
        await model.close()


def _combined(errors: list[BaseException]) -> BaseException:
    """Choose the error to raise: a fault of ours, then one that the caller can mend, then the user's to mend."""
    for error in errors:
        if not isinstance(error, HaltError | InputError):
            return error
    if mendable := [error for error in errors if isinstance(error, TemperatureError)]:
        return mendable[0]
    kind = next(k for k in (InputError, BudgetError, HaltError) if any(isinstance(e, k) for e in errors))
    withheld = [one_line(words) for words in map(words_of, errors) if words and words != cause(words)]
    return with_words(kind("\n".join(dict.fromkeys(map(str, errors)))), "\n".join(withheld))


def run_interruptibly(work: Callable[[], Coroutine[Any, Any, None]]) -> None:
    """Run the event loop in a thread of its own, so that this also works inside a notebook's running loop."""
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
