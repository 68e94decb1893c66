"""One model's pending trials: its own workers, retries and stopping, so that it holds up no other."""

import asyncio
import random
from collections import deque
from collections.abc import Callable
from typing import Any

from clinaudit.core.errors import HaltError, InputError, TransientError
from clinaudit.core.trials import Reply
from clinaudit.models.base import Model
from clinaudit.runner.writer import Writer
from clinaudit.store.record import Pending

ATTEMPTS = 8
FIRST_WAIT = 0.25
LONGEST_WAIT = 120.0
# A server that has not answered yet in this run is more likely misnamed than busy.
FIRST_CONTACT_ATTEMPTS = 3
# This many trials in a row that used up their attempts mean that the service is down.
OUTAGE_TRIALS = 3
# A model that rejects this many cases and has never answered one is set up wrongly.
REJECTED_CASES = 3
PAGE = 4096


class Lane:
    def __init__(
        self, model: Model[Any], writer: Writer, has_answered: bool, advance: Callable[[int], None]
    ) -> None:
        self._model, self._writer, self._advance = model, writer, advance
        self._has_answered = has_answered
        self._reached = False
        self._batches: deque[list[Pending]] = deque()
        self._position = 0
        self._paging = asyncio.Lock()
        self._rejected_cases: set[str] = set()
        self._last_failure = ""
        self._exhausted = self._exhausted_in_a_row = 0
        self._stop: HaltError | InputError | None = None

    async def run(self) -> None:
        await self._model.open()
        try:
            # The first calls go alone, so that a bad key or name is found before thousands are sent.
            while not self._reached and await self._step():
                pass
            async with asyncio.TaskGroup() as workers:
                for _ in range(self._model.concurrency):
                    workers.create_task(self._work())
        finally:
            await self._model.close()
        if self._stop:
            raise self._stop
        if self._exhausted:
            raise HaltError(
                f"{self._model.name}: {self._exhausted} calls failed {ATTEMPTS} times each. "
                f"The last error: {self._last_failure}"
            )
        if not self._has_answered:
            raise self._all_rejected()

    async def _work(self) -> None:
        while await self._step():
            pass

    async def _step(self) -> bool:
        """Make and record one call. An error stops new calls, while those already paid for finish."""
        batch = await self._next_batch()
        if not batch or self._stop:
            return False
        try:
            replies = await self._ask(batch)
            await self._writer.write([(each.id, reply) for each, reply in zip(batch, replies, strict=True)])
            self._advance(len(batch))
            best = min(range(len(batch)), key=lambda index: replies[index].status == "failed")
            self._check_health(batch[best].trial.case, replies[best])
        except (HaltError, InputError) as error:
            self._stop = self._stop or error
        return self._stop is None

    async def _ask(self, batch: list[Pending]) -> list[Reply]:
        for attempt in range(1, ATTEMPTS + 1):
            try:
                replies = await self._model.answer([each.trial for each in batch])
            except TransientError as error:
                self._last_failure = str(error)
                if error.unreachable and not self._reached and attempt == FIRST_CONTACT_ATTEMPTS:
                    raise HaltError(
                        f"{self._model.name}: {error}. Start the server, or correct the address."
                    ) from None
                if error.wait and error.wait > LONGEST_WAIT:
                    raise HaltError(
                        f"{self._model.name} asks for a wait of {error.wait:.0f} s ({error})."
                    ) from None
                if attempt < ATTEMPTS:
                    backoff = FIRST_WAIT * 2 ** (attempt - 1) * random.uniform(0.75, 1.25)
                    await asyncio.sleep(backoff if error.wait is None else error.wait)
                if self._stop:
                    raise self._stop from None
            else:
                self._exhausted_in_a_row = 0
                return replies
        self._exhausted += len(batch)
        self._exhausted_in_a_row += 1
        return [Reply("failed", reason=self._last_failure)] * len(batch)

    def _check_health(self, case: str, reply: Reply) -> None:
        if reply.status != "failed":
            self._reached = self._has_answered = True
        elif self._exhausted_in_a_row:
            # After a resume the first trials are those that failed before, which must not block the rest.
            self._reached = self._reached or self._has_answered
            if self._exhausted_in_a_row >= OUTAGE_TRIALS * (self._model.concurrency if self._reached else 1):
                raise HaltError(f"{self._model.name} keeps failing: {self._last_failure}. Check the service.")
        elif not self._has_answered:
            self._last_failure = reply.reason or ""
            self._rejected_cases.add(case)
            if len(self._rejected_cases) >= REJECTED_CASES:
                raise self._all_rejected()

    def _all_rejected(self) -> InputError:
        return InputError(
            f"{self._model.name} failed on every request: {self._last_failure}\n"
            "Mend the study or the model's settings, then run the same command again."
        )

    async def _next_batch(self) -> list[Pending]:
        async with self._paging:
            if not self._batches and self._position >= 0:
                page = await self._writer.read(
                    lambda record: record.pending(self._model.name, after=self._position, limit=PAGE)
                )
                self._position = page[-1].position if len(page) == PAGE else -1
                self._batches.extend(_batched(page, self._model.batch_size))
            return self._batches.popleft() if self._batches else []


def _batched(page: list[Pending], size: int) -> list[list[Pending]]:
    """Batches of up to `size` in the planned order, but with the repeats of a request kept together."""
    if size == 1:
        return [[pending] for pending in page]
    repeats: dict[str, list[Pending]] = {}
    for pending in page:
        repeats.setdefault(pending.trial.request.digest, []).append(pending)
    batches: list[list[Pending]] = []
    for group in repeats.values():
        for start in range(0, len(group), size):
            part = group[start : start + size]
            if batches and len(batches[-1]) + len(part) <= size:
                batches[-1] += part
            else:
                batches.append(part)
    return batches
