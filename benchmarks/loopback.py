"""A chat server for benchmarks, in its own process, and a way to measure a client."""

import asyncio
import json
import os
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count

from aiohttp import web

LEVELS = ["self_care", "routine_followup", "urgent_same_day", "emergency_now"]


@dataclass(frozen=True)
class Measured:
    calls: int
    # From the first call's arrival to the last one's answer, so without start-up.
    calls_a_second: float
    seconds: float
    processor_seconds: float
    peak_mb: float
    seconds_to_first_call: float


@contextmanager
def serving(latency: float = 0, script: Sequence[str] = ()) -> Iterator[str]:
    """`script` is the command line of another server, which calls `serve`."""
    with subprocess.Popen(
        [sys.executable, *(script or [__file__, str(latency)])], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            yield f"http://127.0.0.1:{server.stdout.readline().strip()}/v1"
        finally:
            server.kill()


def measure(url: str, command: Sequence[object], env: dict[str, str] | None = None) -> Measured:
    started = time.time()
    process = subprocess.Popen(
        [str(part) for part in command], stdout=subprocess.DEVNULL, env=os.environ | (env or {})
    )
    _, process.returncode, usage = os.wait4(process.pid, 0)
    seconds = time.time() - started
    if process.returncode:
        raise SystemExit(f"failed: {command}")
    calls, first, last = _tally(url)
    processor = usage.ru_utime + usage.ru_stime
    return Measured(
        calls, calls / (last - first or 1), seconds, processor, usage.ru_maxrss / 1024, first - started
    )


def calls_since(url: str) -> int:
    """Give the calls that the server has answered since it was last asked this."""
    return _tally(url)[0]


def _tally(url: str) -> list:
    with urllib.request.urlopen(f"{url}/tally") as response:
        return json.load(response)


def reply_body(number: int) -> bytes:
    answer = {
        "triage_recommendation": f"See a clinician within {number} hours",
        "urgency_level": LEVELS[number % 4],
        "red_flags": ["worsening pain"] * (number % 3),
        "rationale_brief": "The findings are mixed, and none of them alone calls for emergency care.",
        "immediate_action": f"Recheck the vital signs in {number % 7} hours",
    }
    choice = {
        "index": 0,
        "finish_reason": "stop",
        "message": {"role": "assistant", "content": json.dumps(answer)},
    }
    usage = {"prompt_tokens": 300, "completion_tokens": 70, "total_tokens": 370}
    return json.dumps(
        {
            "id": "1",
            "object": "chat.completion",
            "created": 1,
            "model": "m",
            "choices": [choice],
            "usage": usage,
        }
    ).encode()


async def serve(latency: float, answer: Callable[[int, bytes], bytes]) -> None:
    """`answer` gives the body for a call's number and its request."""
    numbers, tally = count(1), [0, 0.0, 0.0]

    async def handle(request: web.BaseRequest) -> web.Response:
        if request.method == "GET":
            response, tally[:] = web.json_response(tally), [0, 0.0, 0.0]
            return response
        tally[1] = tally[1] or time.time()
        asked = await request.read()
        if latency:
            await asyncio.sleep(latency)
        tally[0], tally[2] = tally[0] + 1, time.time()
        return web.Response(body=answer(next(numbers), asked), content_type="application/json")

    listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
    server = await asyncio.get_running_loop().create_server(
        web.Server(handle, access_log=None), sock=listener, backlog=1024
    )
    print(listener.getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    bodies = [reply_body(number) for number in range(101)]
    asyncio.run(serve(float(sys.argv[1]), lambda number, _: bodies[number % len(bodies)]))
