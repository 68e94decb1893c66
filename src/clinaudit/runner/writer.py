"""The record's one writer: replies that arrive during a commit share the next one."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from clinaudit.core.trials import Reply
from clinaudit.runner.conversations import Conversations
from clinaudit.store.record import Pending, Record

_T = TypeVar("_T")


class RecordWriter:
    def __init__(
        self, record: Record, conversations: Conversations | None, hand_over: Callable[[list[Pending]], None]
    ) -> None:
        self._record, self._conversations, self._hand_over = record, conversations, hand_over
        self._thread = ThreadPoolExecutor(1)
        self._waiting: list[tuple[int, Reply]] = []
        self._callers: list[asyncio.Future[None]] = []
        self._committing: asyncio.Task[None] | None = None

    async def call(self, work: Callable[[Record], _T]) -> _T:
        """Run any work on the record, as one transaction."""

        def transact() -> _T:
            with self._record.transaction():
                return work(self._record)

        return await asyncio.get_running_loop().run_in_executor(self._thread, transact)

    async def write(self, replies: Sequence[tuple[int, Reply]]) -> None:
        """Record the replies and wait until they are on disk, so that a crash loses only calls in flight."""
        self._waiting += replies
        self._callers.append(stored := asyncio.get_running_loop().create_future())
        # A task of its own: a reply that has arrived is kept even if its caller is being stopped.
        if not self._committing or self._committing.done():
            self._committing = asyncio.create_task(self._commit())
        await stored

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self._thread.shutdown()

    async def _commit(self) -> None:
        while self._callers:
            batch, callers, self._waiting, self._callers = self._waiting, self._callers, [], []
            try:
                self._hand_over(await self.call(partial(_store, batch, self._conversations)))
            except Exception as error:
                for each in (each for each in callers if not each.done()):
                    each.set_exception(error)
            for each in (each for each in callers if not each.done()):
                each.set_result(None)


def _store(
    replies: Sequence[tuple[int, Reply]], conversations: Conversations | None, record: Record
) -> list[Pending]:
    """Record replies with the trials that follow from them, so that no conversation looks ended when it is not."""
    record.add_replies(replies)
    if not conversations:
        return []
    record.db.execute("SAVEPOINT replied")
    try:
        return conversations.advance([trial_id for trial_id, _ in replies])
    except Exception:
        # A fault in the protocol must not cost the replies.
        with suppress(sqlite3.Error):
            record.db.execute("ROLLBACK TO replied")
            record.db.commit()
        raise
