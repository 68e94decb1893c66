"""Anthropic's Message Batches."""

from collections.abc import AsyncIterator, Collection, Sequence
from datetime import datetime, timedelta

from clinaudit.core.trials import Request
from clinaudit.models.batches.base import BatchResult, BatchService, read_entry
from clinaudit.models.client import JSON
from clinaudit.models.services.base import Body

_ROUTE = "/v1/messages/batches"
_CLOCK_SKEW = timedelta(hours=1)
_REJECTED = ("invalid_request_error", "request_too_large", "not_found_error")


class AnthropicBatches(BatchService):
    def entry(self, key: str, request: Request) -> Body:
        return {"custom_id": key, "params": self.model.body(request)}

    async def submit(self, label: str, entries: Sequence[bytes]) -> str:
        body = b'{"requests": [' + b",".join(entries) + b"]}"
        return str((await self.call("POST", _ROUTE, data=body, headers=JSON))["id"])

    async def find(self, label: str, since: datetime, size: int, known: Collection[str]) -> str | None:
        """Return a likely batch, since these take no label. The ids in its results confirm it or not."""
        after: dict[str, str] = {}
        while True:
            page = await self.call("GET", _ROUTE, params={"limit": 100, **after})
            for batch in page["data"]:
                if datetime.fromisoformat(batch["created_at"]) < since - _CLOCK_SKEW:
                    return None
                if batch["id"] not in known and sum(batch["request_counts"].values()) == size:
                    return str(batch["id"])
            if not page.get("has_more"):
                return None
            after = {"after_id": page["last_id"]}

    async def finished(self, remote: str) -> Body | None:
        batch = await self.call("GET", f"{_ROUTE}/{remote}")
        return batch if batch["processing_status"] == "ended" else None

    async def outcomes(self, state: Body) -> AsyncIterator[BatchResult]:
        # Not `results_url`: the key goes only to the address that the study names.
        async for text in self.model.client.lines(self.address(f"{_ROUTE}/{state['id']}/results")):
            line = self.parsed(text)
            result, reply = line["result"], None
            if result["type"] == "succeeded":
                reply = read_entry(self.model, 200, result["message"])
            elif (
                result["type"] == "errored"
                and result["error"].get("error", result["error"])["type"] in _REJECTED
            ):
                reply = read_entry(self.model, 400, result["error"])
            yield line["custom_id"], reply

    def stored_at(self, state: Body) -> list[str]:
        return [f"{_ROUTE}/{state['id']}"]
