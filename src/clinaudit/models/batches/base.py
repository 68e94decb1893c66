"""What the runner needs of a batch service."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Collection, Sequence
from datetime import datetime, timedelta
from typing import Any

from clinaudit.core.causes import cause, one_line
from clinaudit.core.errors import HaltError, InputError, TransientError
from clinaudit.core.trials import Reply, Request
from clinaudit.models.faults import rejection, with_words, words_of
from clinaudit.models.response import Response
from clinaudit.models.services.base import Body, ServedModel
from clinaudit.models.services.routes import joined

# A trial's key, and its reply. None means that it expired or failed in passing, and can be sent again.
BatchResult = tuple[str, Reply | None]

_MOST_BYTES = 2**31
_QUEUE_FULL = re.compile(r"token_limit_exceeded|enqueued.?tokens?", re.IGNORECASE)
_QUEUE_LIMIT = re.compile(r"Limit: (\d[\d,]{0,18})")

# Services delete results after about this long.
KEPT_FOR = timedelta(days=29)


class UnknownBatchError(InputError):
    pass


class QueueFullError(HaltError):
    """The account may not have this many tokens waiting. `tokens` is its limit, if the service gave it."""

    tokens: int | None = None


class BatchService(ABC):
    def __init__(self, model: ServedModel) -> None:
        assert model.service.batch
        self.model = model
        self.most_requests = model.service.batch.requests
        self.most_bytes = int(model.service.batch.megabytes * 10**6)

    @abstractmethod
    def entry(self, key: str, request: Request) -> Body: ...

    @abstractmethod
    async def submit(self, label: str, entries: Sequence[bytes]) -> str:
        """Create a batch from encoded entries, and give the service's id for it."""

    @abstractmethod
    async def find(self, label: str, since: datetime, size: int, known: Collection[str]) -> str | None:
        """Return the batch that an interrupted `submit` may have created. `known` are batches that it cannot be."""

    @abstractmethod
    async def finished(self, remote: str) -> Body | None:
        """Return the batch's final state, or None while it runs."""

    @abstractmethod
    def outcomes(self, state: Body) -> AsyncIterator[BatchResult]:
        """Yield the results in any order. A trial that is left out can be sent again."""

    async def discard(self, state: Body) -> None:
        """Delete what the service holds of a batch whose results have been recorded."""
        for path in self.stored_at(state):
            response = await self.model.client.send("DELETE", self.address(path))
            if response.status not in (200, 204, 404):
                raise TransientError(f"HTTP {response.status}: {response.excerpt}")

    def stored_at(self, state: Body) -> list[str]:
        """Return the paths under which the service holds a batch's notes and replies."""
        return []

    def address(self, path: str) -> str:
        return joined(self.model.roots[0], path)

    async def call(self, method: str, path: str, **request: Any) -> Body:
        response = await self.model.client.send(method, self.address(path), most_bytes=_MOST_BYTES, **request)
        if response.status == 404 and method == "GET":
            raise UnknownBatchError(
                f"{self.model.name}: the service knows no batch at {one_line(path)}. "
                "Use a key of the account that submitted it. "
                f"A batch that is still unknown after {KEPT_FOR.days} days is given up, and its calls are sent again."
            )
        if response.status in (400, 429) and _QUEUE_FULL.search(response.text):
            raise self.failure(response.excerpt)
        if response.status != 200:
            said = rejection(self.model.name, response).reason or ""
            refused = f"{self.model.name}: the batch service refused ({cause(said)})."
            raise with_words(InputError(f"{refused} Mend that, or drop `batch`."), said)
        if not isinstance(body := response.json(), dict):
            raise TransientError("the batch service's reply is not an object")
        return body

    def parsed(self, line: str) -> Any:
        return Response("", 200, line, mask=self.model.mask).json()

    def failure(self, message: object) -> HaltError:
        """Return the error for a whole batch that failed."""
        said = self.model.mask(str(message or "no reason given"))
        if not _QUEUE_FULL.search(said):
            return with_words(HaltError(f"{self.model.name}: a batch failed ({cause(said)})."), said)
        full = QueueFullError(
            f"{self.model.name}: the account's queue of batches is full. Let its other batches end, or drop `batch`."
        )
        full.tokens = int(limit[1].replace(",", "")) if (limit := _QUEUE_LIMIT.search(said)) else None
        return with_words(full, said)


def read_entry(model: ServedModel, status: int, body: Any) -> Reply | None:
    """Read one result as a live reply. Return None for what would have been retried or stopped the run."""
    try:
        return model.read(Response("the batch", status, json.dumps(body), mask=model.mask), None, batch=True)
    except (TransientError, HaltError):
        return None
    except InputError as error:
        return Reply("failed", reason=words_of(error) or str(error), raw=json.dumps(body))
