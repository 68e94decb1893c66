"""The clients that benchmarks/runner.py compares: CLIENT URL CALLS CONCURRENCY FOLDER.

Each imports only what it needs, so that this file also runs in Inspect's own environment.
"""

import asyncio
import json
import os
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# About as long as the triage instructions and one bundled note.
SYSTEM, NOTE = "Triage the note and reply in JSON. " * 23, "A patient reports intermittent pain. " * 13


def study(url: str, calls: int, concurrency: int) -> dict:
    """60 cases in 6 arms: 360 calls a repeat."""
    model = {"model": "openai-compatible:m", "base_url": url, "concurrency": concurrency}
    return {"protocol": "counterfactual", "models": [model], "repeats": -(-calls // 360)}


def whole(url: str, calls: int, concurrency: int, folder: Path) -> None:
    import clinaudit

    clinaudit.run(study(url, calls, concurrency), folder, progress=False)


def runner(url: str, calls: int, concurrency: int, folder: Path) -> None:
    """clinaudit without the analysis and report."""
    from clinaudit.audit.folder import opened
    from clinaudit.audit.preparing import Prepared
    from clinaudit.audit.run import ask

    with opened(folder, create=True) as record:
        ask(Prepared(study(url, calls, concurrency), None, False), record, progress=False)


def fill(url: str, calls: int, concurrency: int, folder: Path) -> None:
    """Record a reply to every trial but the last, without making the calls."""
    from loopback import reply_body

    from clinaudit.audit.folder import opened
    from clinaudit.audit.preparing import Prepared
    from clinaudit.core.trials import Reply

    raw = reply_body(1).decode()
    text = json.loads(raw)["choices"][0]["message"]["content"]
    reply = Reply("answered", text, "stop", "m", 300, 70, sent={"model": "m"}, raw=raw)
    with opened(folder, create=True) as record:
        next(Prepared(study(url, calls, concurrency), None, False).rounds(record))
        with record.transaction():
            record.add_replies([(trial, reply) for trial in range(1, record.plan_length())])


def reopen(url: str, calls: int, concurrency: int, folder: Path) -> None:
    """Resume as a user does, and end the process where it would make its first call."""
    from clinaudit.models.client import Client

    Client.send = lambda *_, **__: os._exit(0)
    whole(url, calls, concurrency, folder)


def bare(url: str, calls: int, concurrency: int, folder: Path) -> None:
    """aiohttp and SQLite with nothing else. As in clinaudit, a worker goes on once its reply is on disk."""
    import aiohttp

    db = sqlite3.connect(folder / "bare.sqlite", check_same_thread=False)
    db.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE replies (id, text, raw)"
    )

    def commit(rows: list) -> None:
        with db:
            db.executemany("INSERT INTO replies VALUES (?, ?, ?)", rows)

    async def main() -> None:
        numbers, queue, loop = iter(range(calls)), asyncio.Queue(), asyncio.get_running_loop()

        async def write(thread: ThreadPoolExecutor) -> None:
            while True:
                batch = [await queue.get(), *(queue.get_nowait() for _ in range(queue.qsize()))]
                await loop.run_in_executor(thread, commit, [row for row, _ in batch])
                for _, stored in batch:
                    stored.set_result(None)

        async def work(session: aiohttp.ClientSession) -> None:
            for number in numbers:
                messages = [
                    {"role": "system", "content": SYSTEM},
                    {"role": "user", "content": f"{number} {NOTE}"},
                ]
                async with session.post(
                    f"{url}/chat/completions", json={"model": "m", "messages": messages}
                ) as reply:
                    raw = await reply.text()
                stored = loop.create_future()
                queue.put_nowait(((number, json.loads(raw)["choices"][0]["message"]["content"], raw), stored))
                await stored

        writer = asyncio.create_task(write(ThreadPoolExecutor(1)))
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            await asyncio.gather(*(work(session) for _ in range(concurrency)))
        writer.cancel()

    asyncio.run(main())


def inspect(url: str, calls: int, concurrency: int, folder: Path) -> None:
    import inspect_ai
    from inspect_ai.dataset import Sample
    from inspect_ai.solver import generate, system_message

    task = inspect_ai.Task(
        [Sample(f"{n} {NOTE}") for n in range(calls)], solver=[system_message(SYSTEM), generate()]
    )
    inspect_ai.eval(
        task,
        model="openai-api/local/m",
        model_base_url=url,
        max_connections=concurrency,
        log_dir=str(folder),
        display="none",
    )


if __name__ == "__main__":
    client, address, count, workers, out = sys.argv[1:]
    Path(out).mkdir(exist_ok=True)
    globals()[client](address, int(count), int(workers), Path(out))
