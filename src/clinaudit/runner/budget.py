"""A ceiling on spending that counts calls in flight and holds across resumes."""

import asyncio
import uuid

from clinaudit.core.errors import BudgetError
from clinaudit.runner.writer import RecordWriter


class Budget:
    """A call reserves the most that it can cost before it is sent.

    The highest sum ever reserved is on disk first, so a killed run is charged for calls that it could
    not record. A run that ends in order replaces that sum with what is really unconfirmed.
    """

    def __init__(self, ceiling: float, spent: float, writer: RecordWriter) -> None:
        self._ceiling, self._spent, self._writer = ceiling, spent, writer
        self._label = uuid.uuid4().hex
        self._reserved = self._unconfirmed = self._on_disk = 0.0
        self._in_flight = 0
        self._settled = asyncio.Event()

    @property
    def left(self) -> float:
        return self._ceiling - self._spent - self._unconfirmed - self._reserved

    async def reserve(self, amount: float) -> None:
        while amount > self.left:
            if not self._in_flight:
                raise self.reached(amount)
            self._settled.clear()
            await self._settled.wait()
        self._reserved += amount
        self._in_flight += 1
        try:
            if self._unconfirmed + self._reserved > self._on_disk:
                await self._record(self._unconfirmed + self._reserved)
        except BaseException:
            self.settle(amount, 0.0)
            raise

    def settle(self, amount: float, cost: float | None) -> None:
        """Replace a reservation with the call's cost. None means that it may be billed though nothing came back."""
        self._reserved -= amount
        self._in_flight -= 1
        self._spent += cost or 0.0
        self._unconfirmed += amount if cost is None else 0.0
        self._settled.set()

    def charge(self, amount: float) -> None:
        """Count spending on a batch, whose own row in the record carries its reservation."""
        self._spent += amount

    def reached(self, needed: float) -> BudgetError:
        return BudgetError(
            f"The budget of ${self._ceiling:g} is reached: ${self._ceiling - self.left:.4f} is spent or may be, and "
            f"the next call could cost ${needed:.4f}. Raise `budget` to go on."
        )

    async def close(self) -> None:
        if self._on_disk:
            await self._record(self._unconfirmed + (self._reserved if self._in_flight else 0.0))

    async def _record(self, amount: float) -> None:
        await self._writer.call(lambda record: record.accounts.set_unconfirmed(self._label, amount))
        self._on_disk = amount
