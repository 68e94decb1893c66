"""Gemini's batches, with the requests inline."""

import json
from collections.abc import AsyncIterator, Collection, Sequence
from datetime import datetime

from clinaudit.core.trials import Request
from clinaudit.models.batches.base import BatchResult, BatchService, read_entry
from clinaudit.models.client import JSON
from clinaudit.models.services.base import Body
from clinaudit.models.services.gemini import Gemini

_ENDED = ("SUCCEEDED", "FAILED", "CANCELLED", "EXPIRED")
# An entry's error has a gRPC or HTTP code; these mean that the request itself is at fault.
_REJECTED = (3, 9, 400)


class GeminiBatches(BatchService):
    model: Gemini

    def entry(self, key: str, request: Request) -> Body:
        return {"request": self.model.body(request), "metadata": {"key": key}}

    async def submit(self, label: str, entries: Sequence[bytes]) -> str:
        opening = (
            f'{{"batch": {{"displayName": {json.dumps(label)}, "inputConfig": {{"requests": {{"requests": ['
        )
        body = opening.encode() + b",".join(entries) + b"]}}}}"
        path = f"/{self.model.version}/{self.model.resource}:batchGenerateContent"
        return str((await self.call("POST", path, data=body, headers=JSON))["name"])

    async def find(self, label: str, since: datetime, size: int, known: Collection[str]) -> str | None:
        after: dict[str, str] = {}
        while True:
            page = await self.call("GET", f"/{self.model.version}/batches", params={"pageSize": 100, **after})
            for batch in page.get("operations", ()):
                if batch.get("metadata", {}).get("displayName") == label:
                    return str(batch["name"])
            if not page.get("nextPageToken"):
                return None
            after = {"pageToken": page["nextPageToken"]}

    async def finished(self, remote: str) -> Body | None:
        batch = await self.call("GET", f"/{self.model.version}/{remote}")
        return batch if batch["metadata"]["state"].endswith(_ENDED) else None

    async def outcomes(self, state: Body) -> AsyncIterator[BatchResult]:
        output = state["metadata"].get("output") or state.get("response") or {}
        for entry in output.get("inlinedResponses", {}).get("inlinedResponses", ()):
            reply = None
            if "response" in entry:
                reply = read_entry(self.model, 200, entry["response"])
            elif entry.get("error", {}).get("code") in _REJECTED:
                reply = read_entry(self.model, 400, {"error": entry["error"]})
            yield entry["metadata"]["key"], reply
        if state["metadata"]["state"].endswith("FAILED"):
            raise self.failure(state.get("error", {}).get("message"))

    def stored_at(self, state: Body) -> list[str]:
        return [f"/{self.model.version}/{state['name']}"]
