"""Handing each new trial to its model's workers, and knowing when no worker can make another."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Iterable

from clinaudit.store.record import Pending


class Relay:
    """A worker counts as busy unless it is waiting here. Once none is busy, the run is over."""

    def __init__(self, *, growing: bool) -> None:
        self._growing = growing
        self.trials = defaultdict[str, deque[Pending]](deque)
        self._waiting = defaultdict[str, deque[asyncio.Future[bool]]](deque)
        self._busy = 0

    def hand_over(self, trials: Iterable[Pending]) -> None:
        for pending in trials:
            self.trials[pending.trial.model].append(pending)
            self._wake(pending.trial.model, more=True)

    def counted(self, worker: asyncio.Task[None]) -> asyncio.Task[None]:
        self._busy += 1
        worker.add_done_callback(lambda _: self._rest())
        return worker

    def dismiss(self, model: str) -> None:
        while self._wake(model, more=False):
            pass

    async def wait(self, model: str) -> bool:
        """Wait until there may be a trial for this model, or return False when there will be none."""
        if not self._growing:
            return False
        woken: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting[model].append(woken)
        self._rest()
        return await woken

    def _rest(self) -> None:
        self._busy -= 1
        for model in list(self._waiting) if not self._busy else ():
            self.dismiss(model)

    def _wake(self, model: str, *, more: bool) -> bool:
        while waiting := self._waiting[model]:
            if not (woken := waiting.popleft()).done():
                self._busy += 1
                woken.set_result(more)
                return True
        return False
