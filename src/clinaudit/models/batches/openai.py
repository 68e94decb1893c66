"""OpenAI's batch service, and its file format, which `vllm run-batch` also reads and writes."""

from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

from clinaudit.core.errors import HaltError, InputError, TransientError
from clinaudit.core.trials import Request
from clinaudit.models.batches.base import BatchResult, BatchService, read_entry
from clinaudit.models.services.base import Body, ServedModel
from clinaudit.models.services.routes import CHAT, RESPONSES

# The uploaded notes expire even if the batch is never collected. A batch starts within a day, or not at all.
_UPLOAD = {
    "purpose": "batch",
    "expires_after[anchor]": "created_at",
    "expires_after[seconds]": str(3 * 86_400),
}


def route(model: ServedModel) -> str:
    return f"/v1{RESPONSES if model.options.wire_format == 'responses' else CHAT}"


def input_line(model: ServedModel, key: str, request: Request) -> Body:
    return {"custom_id": key, "method": "POST", "url": route(model), "body": model.body(request)}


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
        import aiohttp

        form = aiohttp.FormData(_UPLOAD)
        form.add_field(
            "file", b"\n".join([*entries, b""]), filename=f"{label}.jsonl", content_type="application/jsonl"
        )
        file = await self.call("POST", "/files", data=form())
        batch = {
            "input_file_id": file["id"],
            "endpoint": route(self.model),
            "completion_window": "24h",
            "metadata": {"clinaudit": label},
        }
        try:
            return str((await self.call("POST", "/batches", json=batch))["id"])
        except (HaltError, InputError):
            with suppress(TransientError):
                await self.discard(batch)
            raise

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
            error, *_ = (state.get("errors") or {}).get("data") or [{}]
            over = "token_limit_exceeded: " if error.get("code") == "token_limit_exceeded" else ""
            raise self.failure(f"{over}{error.get('message') or ''}")

    def stored_at(self, state: Body) -> list[str]:
        return [
            f"/files/{file}"
            for part in ("input", "output", "error")
            if (file := state.get(f"{part}_file_id"))
        ]
