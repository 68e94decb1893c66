"""One model's calls through its vendor's batch service: submit, leave, collect later."""

import asyncio
import json
import time
import uuid
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any, TypeVar

from clinaudit.core.causes import cause, one_line
from clinaudit.core.errors import HaltError, InputError, TransientError
from clinaudit.core.trials import Reply, digest
from clinaudit.models.base import Model
from clinaudit.models.batches.base import (
    KEPT_FOR,
    BatchResult,
    BatchService,
    QueueFullError,
    UnknownBatchError,
)
from clinaudit.models.pricing import likely_input_tokens
from clinaudit.runner.batch_room import Room, keep_room
from clinaudit.runner.dispatcher import RunResources
from clinaudit.runner.intake import received
from clinaudit.runner.progress import ModelProgress
from clinaudit.runner.retrying import ATTEMPTS, pause, retried
from clinaudit.runner.trial_queue import TrialQueue
from clinaudit.store.accounts import Batch
from clinaudit.store.record import Record

FIRST_POLL, SLOWEST_POLL = 1.0, 60.0
# How long a service may take to list a batch that it has just created.
LISTING_LAG = 5.0
_RESULTS_A_COMMIT = 1_000

_T = TypeVar("_T")


async def _understood(call: Awaitable[_T]) -> _T:
    """Raise TransientError if a 200 holds an error, or anything else, in place of what was asked for."""
    try:
        return await call
    except (LookupError, TypeError, AttributeError, ValueError):
        raise TransientError("the batch service's reply is not in the expected format") from None


class BatchDispatcher:
    def __init__(
        self, model: Model[Any], service: BatchService, resources: RunResources, progress: ModelProgress
    ) -> None:
        self._model, self._service, self._progress = model, service, progress
        self._writer, self._call, self._budget = resources.writer, resources.writer.call, resources.budget
        self._relay = resources.relay
        self._digest, self._price = digest(model.identity()), model.price(batch=True)
        self._room: Room | None = None
        # Rounds of batches since one was of use, and whether the one being collected is our only one.
        self._sends, self._alone = 0, True

    async def run(self, wait: float) -> None:
        """Submit and collect until nothing is left. Raise HaltError if batches outlast `wait` seconds."""
        deadline, poll = time.monotonic() + wait, FIRST_POLL
        # A rejected trial is tried again only by a run that starts with nothing outstanding, so that runs end.
        with_failed = not await self._open()
        self._room = await self._call(lambda record: Room.known(record, self._digest))
        waiting = await self.collect()
        while True:
            submitted, short = False, None
            # A conversation's next turn is not another attempt.
            if next_turns := self._relay.trials[self._model.name]:
                next_turns.clear()
                self._sends = 0
            if self._sends < ATTEMPTS and not (self._room and waiting):
                submitted, short = await self._submit(with_failed)
                self._sends, with_failed = self._sends + submitted, False
            if not (waiting := await self._open()):
                if short or self._sends == ATTEMPTS:
                    raise short or HaltError(f"{self._model.name}: its batches keep expiring or failing.")
                if submitted or next_turns or await self._relay.wait(self._model.name):
                    continue
                return await self._set_room(None)
            if time.monotonic() >= deadline:
                raise self.still_running(waiting)
            await asyncio.sleep(min(poll, deadline - time.monotonic()))
            poll = min(SLOWEST_POLL, poll * 1.5)
            waiting = await self.collect()

    async def collect(self) -> list[Batch]:
        """Record the results of batches that have ended, and give those that have not."""
        batches = await self._open()
        self._alone = len(batches) == 1
        for batch in batches:
            try:
                await self._collect_one(batch)
            except UnknownBatchError:
                if datetime.now(UTC) - batch.created < KEPT_FOR:
                    raise
                await self._give_up(batch)
        return await self._open()

    async def _collect_one(self, batch: Batch) -> None:
        while remote := batch.remote or await self._recover(batch):
            state = await self._retried(partial(self._service.finished, remote))
            if state is None or await self._retried(partial(self._download, batch, state)):
                return
            # It was someone else's batch that only looked like ours.
            batch = replace(batch, remote=None)
            await self._set_remote(batch, None)

    async def _give_up(self, batch: Batch) -> None:
        """Close a batch whose results the service has deleted, and count it as perhaps billed."""

        def give_up(record: Record) -> None:
            record.accounts.set_unconfirmed(batch.label, batch.reserved)
            record.accounts.close_batch(batch)

        await self._call(give_up)
        self._progress.say(
            f"{self._model.name}: the results of {one_line(str(batch.remote))} are gone; asking its calls again"
        )

    def still_running(self, batches: list[Batch]) -> HaltError:
        calls = sum(batch.size for batch in batches)
        return HaltError(
            f"{self._model.name}: {calls:,} calls are with the batch service. Collect them later."
        )

    async def _retried(self, call: Callable[[], Awaitable[_T]]) -> _T:
        return await retried(self._model.name, lambda: _understood(call()))

    async def _open(self) -> list[Batch]:
        return await self._call(lambda record: record.accounts.open_batches(self._digest))

    async def _set_remote(self, batch: Batch, remote: str | None) -> None:
        await self._call(lambda record: record.accounts.set_remote(batch, remote))

    async def _close(self, batch: Batch) -> None:
        await self._call(lambda record: record.accounts.close_batch(batch))
        if self._budget:
            self._budget.charge(-batch.reserved)

    async def _find(self, batch: Batch) -> str | None:
        known = await self._call(lambda record: record.accounts.seen_batches())
        find = partial(self._service.find, batch.label, batch.created, batch.size, known)
        if not (remote := await self._retried(find)):
            await asyncio.sleep(LISTING_LAG)
            remote = await self._retried(find)
        return remote

    async def _recover(self, batch: Batch) -> str | None:
        """Look for a batch whose creation was never confirmed. If the service has none, free its trials."""
        if remote := await self._find(batch):
            await self._set_remote(batch, remote)
        else:
            await self._close(batch)
        return remote

    async def _download(self, batch: Batch, state: dict[str, Any]) -> bool:
        """Record the results, or return False if they are another batch's. A trial keeps its first reply."""
        keys = await self._call(lambda record: record.accounts.keys_in(batch))
        outcomes: list[BatchResult] = []
        failure: HaltError | None = None
        try:
            async for outcome in self._service.outcomes(state):
                if outcome[0] not in keys:
                    return False
                outcomes.append(outcome)
                if len(outcomes) == _RESULTS_A_COMMIT:
                    await self._store(outcomes)
                    outcomes = []
        except HaltError as error:
            failure = error
        await self._store(outcomes)
        await self._close(batch)
        await self._discard(state)
        if isinstance(failure, QueueFullError):
            await self._make_room(failure, batch, alone=self._alone)
        elif failure:
            raise failure
        return True

    async def _discard(self, state: dict[str, Any]) -> None:
        try:
            await _understood(self._service.discard(state))
        except TransientError as error:
            self._progress.say(
                f"{self._model.name}: a collected batch could not be deleted ({cause(str(error))}). The service "
                "keeps its notes until they expire, unless you delete it there."
            )

    async def _make_room(self, full: QueueFullError, batch: Batch, *, alone: bool) -> None:
        await self._set_room((self._room or Room()).after(full, batch.size, alone=alone))
        if not self._room:
            raise full
        self._sends = 0
        self._progress.say(
            f"{self._model.name}: the account's queue is full, so smaller batches will go in turn"
        )

    async def _set_room(self, room: Room | None) -> None:
        if room != self._room:
            self._room = room
            await self._call(lambda record: keep_room(record, self._digest, room))

    async def _store(self, outcomes: list[BatchResult]) -> None:
        def unanswered(record: Record) -> list[tuple[int, Reply]]:
            replies = []
            for key, reply in outcomes:
                if reply and (trial := record.unanswered(key)):
                    at_most = self._model.at_most(trial[1], batch=True)
                    reply = received(reply, trial[1], self._model.mask, self._price, at_most)
                    replies.append((trial[0], replace(reply, sent=self._service.model.sent(trial[1]))))
            return replies

        await self._writer.write(stored := await self._call(unanswered))
        self._progress.advance(len(stored))
        if stored:
            self._sends = 0
        if self._budget:
            self._budget.charge(sum(reply.cost or 0.0 for _, reply in stored))

    async def _submit(self, with_failed: bool) -> tuple[bool, HaltError | None]:
        """Send all that is pending, split to the service's limits. Return whether any went, and why not all."""
        queue = TrialQueue(self._writer, self._model.name, 1)
        ids: list[int] = []
        entries: list[bytes] = []
        size, tokens, reserved, sent, short = 0, 0, 0.0, False, None
        while group := await queue.next():
            (pending,) = group
            if pending.failed and not with_failed:
                continue
            entry = json.dumps(self._service.entry(pending.key, pending.trial.request)).encode()
            tokens += likely_input_tokens(pending.trial.request)
            if ids and self._room and not self._room.holds(len(ids) + 1, tokens):
                break
            if ids and (
                len(ids) == self._service.most_requests or size + len(entry) >= self._service.most_bytes
            ):
                await self._create(ids, entries, reserved)
                if self._room:
                    return True, None
                ids, entries, size, reserved, sent = [], [], 0, 0.0, True
            at_most = self._model.at_most(pending.trial.request, batch=True) or 0.0
            if self._budget:
                if at_most > self._budget.left:
                    short = self._budget.reached(at_most)
                    break
                self._budget.charge(at_most)
            ids.append(pending.id)
            entries.append(entry)
            size, reserved = size + len(entry) + 1, reserved + at_most
        if ids:
            await self._create(ids, entries, reserved)
        return sent or bool(ids), short

    async def _create(self, ids: list[int], entries: list[bytes], reserved: float) -> None:
        label = f"clinaudit-{uuid.uuid4().hex}"
        batch = await self._call(
            lambda record: record.accounts.intend_batch(self._digest, label, ids, reserved)
        )
        for attempt in range(1, ATTEMPTS + 1):
            try:
                remote: str | None = await _understood(self._service.submit(label, entries))
            except TransientError as error:
                await pause(self._model.name, error, attempt)
                # The service may have made the batch although its answer was lost.
                remote = None if error.throttled or error.unreachable else await self._find(batch)
            except QueueFullError as full:
                await self._close(batch)
                return await self._make_room(full, batch, alone=not await self._open())
            except (HaltError, InputError):
                await self._close(batch)
                raise
            if remote:
                await self._set_remote(batch, remote)
                return self._progress.say(
                    f"{self._model.name}: {len(ids):,} calls submitted as {one_line(remote)}"
                )
        raise HaltError(f"{self._model.name}: the batch service keeps failing. Check it.")
