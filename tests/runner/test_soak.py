"""Faults of every kind and kills at random moments change nothing. SOAK_KILLS=20 gives the full soak."""

import asyncio
import os
import random
import subprocess
import time
from collections import Counter

import pytest
from faults import FAULTS
from support import COMMAND, cli, findings_in, query, saved, study, wait_until
from vendor import answer_to

import clinaudit

KILLS = int(os.environ.get("SOAK_KILLS", 3))
CONCURRENCY = 32


@pytest.mark.slow
def test_soak(server, tmp_path):
    chance, struck, answers = random.Random(1), Counter(), []

    async def respond(body):
        request = server.requests[-1]
        if chance.random() < 0.2:
            struck[fault := chance.choice(list(FAULTS))] += 1
            answer = FAULTS[fault](request)
            return await answer if asyncio.iscoroutine(answer) else answer
        answers.append(body)
        return answer_to(body)

    server.respond = respond
    model = server.model(concurrency=CONCURRENCY, timeout=2)
    path = saved(tmp_path / "s.yaml", study(model, cases=25, repeats=2 * KILLS + 2))
    planned, arguments, moments = (
        50 * (2 * KILLS + 2),
        ["run", str(path), "--out", str(tmp_path / "out")],
        random.Random(2),
    )
    for kill in range(KILLS):
        with subprocess.Popen(
            [*COMMAND, *arguments], stderr=subprocess.DEVNULL, stdout=subprocess.DEVNULL
        ) as process:
            try:
                # Some kills come while the folder is being opened or planned, and the rest among the calls.
                target = len(answers) + moments.randint(1, 80)
                if kill % 4 == 0:
                    wait_until((tmp_path / "out" / "replies.sqlite-wal").exists)
                else:
                    wait_until(lambda target=target: len(answers) >= target)
                time.sleep(moments.uniform(0, 0.01))
                assert process.poll() is None
            finally:
                process.kill()
    assert cli(*arguments).returncode == 0
    assert set(struck) == set(FAULTS)
    assert query(tmp_path / "out", "SELECT count(*), count(DISTINCT trial_id) FROM replies") == [
        (planned, planned)
    ]
    assert query(tmp_path / "out", "PRAGMA integrity_check") == [("ok",)]
    assert planned <= len(answers) <= planned + KILLS * CONCURRENCY

    server.respond = answer_to
    undisturbed = clinaudit.run(path, tmp_path / "undisturbed", progress=False)
    assert findings_in(tmp_path / "out") == findings_in(undisturbed.folder)
