"""The three vendors' batch services on loopback. A reply depends only on its request."""

import json
import zlib
from datetime import UTC, datetime

from aiohttp import web
from support import Server, candidates, completion, error, message, triage


def answer_to(body):
    turn = (body.get("messages") or body["contents"])[-1]
    text = triage(zlib.crc32((turn.get("content") or turn["parts"][0]["text"]).encode()) % 4)
    return candidates(text) if "contents" in body else message(text) if "system" in body else completion(text)


class Vendor(Server):
    """`fate(number)` says what becomes of each batched request: ok, expired or invalid."""

    def __init__(self):
        super().__init__()
        self.respond = answer_to
        self.batches, self.files, self.creations = [], [], []
        self.ended, self.fate, self.after_creating = False, lambda number: "ok", lambda: None
        # The most requests that OpenAI's queue holds, and whether it says so when a batch is created or only later.
        self.queue, self.refuses_at_once, self.full = 10**6, False, "Enqueued token limit reached."
        self.deleted, self.uploads = [], []

    @property
    def billed(self):
        return len(self.bodies) + sum(fate == "ok" for batch in self.batches for *_, fate in batch["entries"])

    async def handle(self, request):
        path, last = request.path, request.path.split("/")[-1]
        shown = (
            self._anthropic
            if "/messages" in path
            else self._gemini
            if "x-goog-api-key" in request.headers
            else self._openai
        )
        if request.method == "DELETE":
            self.deleted.append(path)
            return web.json_response({})
        if path == "/v1/files":
            self.uploads.append(form := await request.post())
            self.files.append([json.loads(line) for line in form["file"].file.read().splitlines()])
            return web.json_response({"id": str(len(self.files) - 1), "purpose": form["purpose"]})
        if request.method == "POST" and "batch" in last:
            self.creations.append((request, body := await request.json()))
            label, entries = self._entries(body)
            waiting = sum(len(each["entries"]) for each in self.batches if not each.get("collected"))
            over = waiting + len(entries) > self.queue
            if over and self.refuses_at_once:
                return error(400, self.full, code="token_limit_exceeded")
            batch = self.add(label, [] if over else entries)
            batch |= {"over": over, "file": body.get("input_file_id")}
            return await self._maybe(self.after_creating()) or web.json_response(shown(batch, False))
        if request.method == "POST":
            return await super().handle(request)
        if last == "batches":
            listed = [shown(batch, self.ended) for batch in reversed(self.batches)]
            return web.json_response({"data": listed, "has_more": False, "operations": listed})
        if last in ("content", "results"):
            lines = self._lines(self.batches[int(path.split("/")[-2])], last == "content")
            return web.Response(text="\n".join(map(json.dumps, lines)), content_type="application/binary")
        return (
            web.json_response(shown(self.batches[int(last)], self.ended))
            if last.isdigit()
            else error(404, "No.")
        )

    def add(self, label, entries):
        before = sum(len(batch["entries"]) for batch in self.batches)
        fated = [(key, body, self.fate(before + number)) for number, (key, body) in enumerate(entries)]
        # Results come back in another order.
        self.batches.append({"id": str(len(self.batches)), "label": label, "entries": fated[::-1]})
        return self.batches[-1]

    async def _maybe(self, outcome):
        return await outcome if hasattr(outcome, "__await__") else outcome

    def _entries(self, body):
        if "input_file_id" in body:
            lines = self.files[int(body["input_file_id"])]
            return body["metadata"], [(line["custom_id"], line["body"]) for line in lines]
        if "requests" in body:
            return None, [(each["custom_id"], each["params"]) for each in body["requests"]]
        requests = body["batch"]["inputConfig"]["requests"]["requests"]
        return body["batch"]["displayName"], [(each["metadata"]["key"], each["request"]) for each in requests]

    def _openai(self, batch, ended):
        done = {"status": "completed", "output_file_id": batch["id"]} if ended else {"status": "in_progress"}
        if batch.get("over"):
            done = {
                "status": "failed",
                "errors": {"data": [{"code": "token_limit_exceeded", "message": self.full}]},
            }
        return {
            "id": batch["id"],
            "input_file_id": f"in-{batch.get('file')}",
            "metadata": batch["label"],
            **done,
        }

    def _anthropic(self, batch, ended):
        return {
            "id": batch["id"],
            "created_at": datetime.now(UTC).isoformat(),
            "processing_status": "ended" if ended else "in_progress",
            "request_counts": {"processing": len(batch["entries"])},
            "results_url": f"{self.url}/messages/batches/{batch['id']}/results",
        }

    def _gemini(self, batch, ended):
        errors = {"expired": {"error": {"code": 13}}, "invalid": {"error": {"code": 3, "message": "Bad."}}}
        results = [
            {"metadata": {"key": key}, **errors.get(fate, {"response": answer_to(body)})}
            for key, body, fate in batch["entries"]
        ]
        output = {"output": {"inlinedResponses": {"inlinedResponses": results}}} if ended else {}
        state = "BATCH_STATE_SUCCEEDED" if ended else "BATCH_STATE_RUNNING"
        return {
            "name": f"batches/{batch['id']}",
            "metadata": {"displayName": batch["label"], "state": state, **output},
        }

    def _lines(self, batch, openai):
        batch["collected"] = True
        invalid = {"type": "error", "error": {"type": "invalid_request_error", "message": "Bad."}}
        for key, body, fate in batch["entries"]:
            if openai:
                response = {
                    "ok": {"status_code": 200, "body": answer_to(body)},
                    "invalid": {"status_code": 400, "body": invalid},
                }
                yield {
                    "custom_id": key,
                    "response": response.get(fate),
                    "error": {"code": "batch_expired"} if fate == "expired" else None,
                }
            else:
                result = {
                    "ok": {"type": "succeeded", "message": answer_to(body)},
                    "invalid": {"type": "errored", "error": invalid},
                }
                yield {"custom_id": key, "result": result.get(fate, {"type": "expired"})}
