"""What the runner needs of a batch service."""

import json
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Collection, Sequence
from datetime import datetime, timedelta
from typing import Any

from clinaudit.core.causes import cause, one_line
from clinaudit.core.errors import HaltError, InputError, TransientError
from clinaudit.core.trials import Reply, Request
from clinaudit.models.client import Response
from clinaudit.models.faults import rejection, with_words, words_of
from clinaudit.models.services.base import Body, ServedModel, joined

# A trial's key, and its reply. None means that it expired or failed in passing, and can be sent again.
BatchResult = tuple[str, Reply | None]

_MOST_BYTES = 2**31


# Services delete results after about this long.
KEPT_FOR = timedelta(days=29)


class UnknownBatchError(InputError):
    pass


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
        return with_words(HaltError(f"{self.model.name}: a batch failed ({cause(said)})."), said)


def read_entry(model: ServedModel, status: int, body: Any) -> Reply | None:
    """Read one result as a live reply. Return None for what would have been retried or stopped the run."""
    try:
        return model.read(Response("the batch", status, json.dumps(body), mask=model.mask), None)
    except (TransientError, HaltError):
        return None
    except InputError as error:
        return Reply("failed", reason=words_of(error) or str(error), raw=json.dumps(body))
