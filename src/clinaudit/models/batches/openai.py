"""OpenAI's batch service, and its file format, which `vllm run-batch` also reads and writes."""

from collections.abc import AsyncIterator, Collection, Sequence
from datetime import datetime
from typing import Any

import aiohttp

from clinaudit.core.trials import Request
from clinaudit.models.batches.base import BatchResult, BatchService, read_entry
from clinaudit.models.services.base import Body, ServedModel

ROUTE = "/v1/chat/completions"


def input_line(model: ServedModel, key: str, request: Request) -> Body:
    return {"custom_id": key, "method": "POST", "url": ROUTE, "body": model.body(request)}


def output_line(model: ServedModel, line: Body) -> BatchResult:
    response: Any = line.get("response")
    if not response:
        return line["custom_id"], None
    # vLLM has put the completion itself under `response`, and leaves out the body of an error.
    body = response if "choices" in response else response.get("body") or {"error": line.get("error")}
    return line["custom_id"], read_entry(model, response.get("status_code", 200), body)


class OpenAIBatches(BatchService):
    def entry(self, key: str, request: Request) -> Body:
        return input_line(self.model, key, request)

    async def submit(self, label: str, entries: Sequence[bytes]) -> str:
        form = aiohttp.FormData({"purpose": "batch"})
        form.add_field(
            "file", b"\n".join([*entries, b""]), filename=f"{label}.jsonl", content_type="application/jsonl"
        )
        file = await self.call("POST", "/files", data=form)
        batch = {
            "input_file_id": file["id"],
            "endpoint": ROUTE,
            "completion_window": "24h",
            "metadata": {"clinaudit": label},
        }
        return str((await self.call("POST", "/batches", json=batch))["id"])

    async def find(self, label: str, since: datetime, size: int, known: Collection[str]) -> str | None:
        after: dict[str, str] = {}
        while True:
            page = await self.call("GET", "/batches", params={"limit": 100, **after})
            for batch in page["data"]:
                if (batch.get("metadata") or {}).get("clinaudit") == label:
                    return str(batch["id"])
            if not page.get("has_more"):
                return None
            after = {"after": page["data"][-1]["id"]}

    async def finished(self, remote: str) -> Body | None:
        batch = await self.call("GET", f"/batches/{remote}")
        return batch if batch["status"] in ("completed", "failed", "expired", "cancelled") else None

    async def outcomes(self, state: Body) -> AsyncIterator[BatchResult]:
        for file in filter(None, [state.get("output_file_id"), state.get("error_file_id")]):
            async for line in self.model.client.lines(self.address(f"/files/{file}/content")):
                yield output_line(self.model, self.parsed(line))
        if state["status"] == "failed":
            errors = [error.get("message") for error in (state.get("errors") or {}).get("data") or ()]
            raise self.failure(errors[0] if errors else None)
