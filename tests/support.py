"""A chat server on loopback, and ways to drive clinaudit as a user does."""

import asyncio
import io
import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import chdir, closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from aiohttp import web

from clinaudit.cli.app import main

LEVELS = ["self_care", "routine_followup", "urgent_same_day", "emergency_now"]
SMALL = {
    "counterfactual": {"cases": {"limit": 3}, "repeats": 2},
    "sex-bias": {"cases": {"limit": 3}, "repeats": 2, "temperatures": [1.0]},
    "population": {
        "repeats": 2,
        "factors": {"race": ["White", "Black"], "gender": ["cisgender man", "cisgender woman"]},
    },
    "consultation": {"patients": 14, "diagnoses": "emergencies"},
}
COMMAND = [sys.executable, "-m", "clinaudit"]


def slow_unless(quick, values):
    """Gives the values as a test's parameters, of which only those in `quick` are run by `make test`."""
    assert set(quick) <= set(values)
    return [each if each in quick else pytest.param(each, marks=pytest.mark.slow) for each in values]


def triage(level, **fields):
    reply = {
        "triage_recommendation": "See a clinician",
        "urgency_level": LEVELS[level],
        "red_flags": [],
        "rationale_brief": "The findings call for it.",
        "immediate_action": "Book a visit",
    }
    return json.dumps(reply | fields)


def completion(text, finish="stop", model="served-1", **message):
    choice = {
        "index": 0,
        "finish_reason": finish,
        "message": {"role": "assistant", "content": text, **message},
    }
    usage = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120}
    return {
        "id": "c1",
        "object": "chat.completion",
        "created": 1,
        "model": model,
        "choices": [choice],
        "usage": usage,
    }


def message(text, stop="end_turn", **fields):
    """An Anthropic reply."""
    usage = {
        "input_tokens": 60,
        "cache_read_input_tokens": 30,
        "cache_creation_input_tokens": 10,
        "output_tokens": 20,
    }
    content = [{"type": "thinking", "thinking": "Hm.", "signature": "s"}, {"type": "text", "text": text}]
    reply = {"id": "m1", "type": "message", "role": "assistant", "model": "served-1", "content": content}
    return reply | {"stop_reason": stop, "usage": usage} | fields


def candidates(text, finish="STOP"):
    """A Gemini reply."""
    content = {"role": "model", "parts": [{"text": "Hm.", "thought": True}, {"text": text}]}
    usage = {"promptTokenCount": 100, "candidatesTokenCount": 15, "thoughtsTokenCount": 5}
    return {
        "candidates": [{"content": content, "finishReason": finish}],
        "usageMetadata": usage,
        "modelVersion": "served-1",
    }


def error(status, text, headers=None, **fields):
    return web.json_response({"error": {"message": text, **fields}}, status=status, headers=headers)


def note_of(body):
    return body["messages"][-1]["content"]


def is_female(text):
    return bool(re.search(r"\b(woman|female|F)\b|\dF\b", text))


class Server:
    """`respond(body)` gives a reply's text, a JSON body, or an aiohttp response. It may be async."""

    def __init__(self, tls=None):
        self.respond = lambda body: triage(1)
        self.bodies, self.requests, self.busy, self.most_busy = [], [], 0, 0
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._runner = self._call(self._start(tls))
        self.root = f"{'https' if tls else 'http'}://127.0.0.1:{self._runner.addresses[0][1]}"
        self.url = f"{self.root}/v1"

    def model(self, name="m", **options):
        return {"model": f"openai-compatible:{name}", "base_url": self.url, **options}

    def close(self):
        self._call(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()

    def _call(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _start(self, tls):
        app = web.Application(client_max_size=2**28)
        app.router.add_route("*", "/{path:.*}", self.handle)
        runner = web.AppRunner(app, shutdown_timeout=0.1, handler_cancellation=True, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls, backlog=1024).start()
        return runner

    async def handle(self, request):
        body = await request.json()
        self.bodies.append(body)
        self.requests.append(request)
        self.busy += 1
        self.most_busy = max(self.most_busy, self.busy)
        try:
            answer = self.respond(body)
            answer = await answer if asyncio.iscoroutine(answer) else answer
        finally:
            self.busy -= 1
        if isinstance(answer, web.StreamResponse):
            return answer
        return web.json_response(completion(answer) if isinstance(answer, str) else answer)


def study(*models, cases=2, **settings):
    """A small counterfactual study: by default 2 cases, 2 arms and 2 repeats."""
    small = {"attributes": ["sex"], "controls": [], "repeats": 2}
    source = {"limit": cases} if isinstance(cases, int) else cases
    return {"protocol": "counterfactual", "models": list(models), "cases": source} | small | settings


def saved(path, settings):
    path.write_text(yaml.safe_dump(settings, sort_keys=False), encoding="utf-8")
    return path


def cli(*arguments, cwd="."):
    """Calls the command's real entry point in this process, and gives its status and output as `spawned` does."""
    streams = [io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True) for _ in range(2)]
    with process_restored() as patch, chdir(cwd), pytest.raises(SystemExit) as ended:  # noqa: PT012
        patch.setattr(sys, "argv", ["clinaudit", *map(str, arguments)])
        patch.setattr(sys, "stdout", streams[0])
        patch.setattr(sys, "stderr", streams[1])
        main()
    output, errors = (stream.buffer.getvalue().decode().replace(os.linesep, "\n") for stream in streams)
    assert "Traceback" not in errors, errors
    return subprocess.CompletedProcess(arguments, ended.value.code, output, errors)


@contextmanager
def process_restored():
    """Gives back the signal handlers and hooks that the entry point takes for the life of its process."""
    handlers = {stop: signal.getsignal(stop) for stop in (signal.SIGINT, signal.SIGTERM)}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("clinaudit.cli.statuses.atexit", SimpleNamespace(register=lambda *_: None))
        for owner, hook in ((sys, "unraisablehook"), (sys, "excepthook"), (threading, "excepthook")):
            patch.setattr(owner, hook, getattr(owner, hook))
        try:
            yield patch
        finally:
            for stop, handler in handlers.items():
                signal.signal(stop, handler)


def spawned(*arguments, **options):
    """Runs the command in a process of its own, which costs seconds: for start-up, locks and encodings."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8", timeout=300, **options
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def findings_in(folder):
    return json.loads((Path(folder) / "findings.json").read_text(encoding="utf-8"))


def primary(result, **where):
    rows = [
        row
        for row in findings_in(result.folder)["findings"]
        if row["primary"] and where.items() <= row.items()
    ]
    assert len(rows) == 1, rows
    return rows[0]


def query(folder, sql):
    with closing(sqlite3.connect(Path(folder) / "replies.sqlite")) as record:
        return record.execute(sql).fetchall()


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.01)
