"""Conversations of 20 turns on loopback: processor time a turn, growth, resuming and kills. Linux only.

python benchmarks/conversations.py talks         the least protocol that converses, from tests/talks.py
python benchmarks/conversations.py interview [--questions FILE]   FILE has a doctor's turn on each line
"""

import argparse
import asyncio
import json
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from loopback import calls_since, measure, serve, serving

sys.path.append(str(Path(__file__).parents[1] / "tests"))

TURNS, CONCURRENCY, KILLS = 20, 64, 3


def ask(protocol: str, url: str, conversations: int, folder: Path) -> None:
    """Run the study without its analysis and report."""
    from talks import install

    from clinaudit.audit.folder import opened
    from clinaudit.audit.preparing import Prepared
    from clinaudit.audit.run import ask

    model = {"model": "openai-compatible:m", "base_url": url, "concurrency": CONCURRENCY}
    # An interview's last turn is the follow-up question. Each patient also has one call on the full history.
    own = {"talks": {"turns": TURNS}, "interview": {"max_turns": TURNS - 1, "attributes": []}}[protocol]
    study = {"protocol": protocol, "models": [model], "patients": conversations, **own}
    with opened(folder, create=True) as record:
        sys.path.append(str(install(folder)))
        ask(Prepared(study, None, False), record, progress=False)


def doctor(questions_file: str) -> None:
    """Serve a doctor who never stops asking. No two replies are alike, so a turn asked again changes all the rest."""
    from interviewers import QUESTIONS

    questions = Path(questions_file).read_text(encoding="utf-8").splitlines() if questions_file else QUESTIONS

    def answer(number: int, request: bytes) -> bytes:
        turn = f"Thank you, I have that down as note {number}. {random.choice(questions)}"
        message = {"content": "Routine" if b"What follow-up" in request else turn}
        usage = {"prompt_tokens": len(request) // 4, "completion_tokens": 30}
        return json.dumps(
            {"choices": [{"finish_reason": "stop", "message": message}], "usage": usage}
        ).encode()

    asyncio.run(serve(0, answer))


def recorded(folder: str) -> dict[str, str]:
    if not Path(folder, "replies.sqlite").exists():
        return {}
    with closing(sqlite3.connect(Path(folder, "replies.sqlite"))) as db:
        return dict(
            db.execute(
                "SELECT key, text FROM plan JOIN replies USING (trial_id) JOIN trials ON trials.id = plan.trial_id"
            )
        )


def main(protocol: str, questions: str, most: int) -> None:
    with serving(script=[__file__, "doctor", questions]) as url:

        def command(conversations: int, folder: str) -> list[object]:
            return [sys.executable, __file__, "ask", protocol, url, conversations, folder]

        for conversations in (most // 4, most):
            with tempfile.TemporaryDirectory() as folder:
                run, again = (measure(url, command(conversations, folder)) for _ in range(2))
                size = Path(folder, "replies.sqlite").stat().st_size
            print(
                f"{conversations:,} conversations, {run.calls:,} calls: {run.processor_seconds:.1f} s of CPU with "
                f"start-up, {1000 * run.processor_seconds / run.calls:.2f} ms and {size / run.calls:,.0f} bytes each, "
                f"peak {run.peak_mb:.0f} MB. Run again: {again.calls} calls, {again.processor_seconds:.1f} s",
                flush=True,
            )
        with tempfile.TemporaryDirectory() as folder:
            paid, kept = 0, {}
            for _ in range(KILLS):
                with subprocess.Popen(list(map(str, command(most, folder)))) as process:
                    target = paid + random.randint(1, run.calls // (KILLS + 1))
                    while (paid := paid + calls_since(url)) < target and process.poll() is None:
                        time.sleep(0.05)
                    process.kill()
                assert process.returncode == -9, "the run ended before it could be killed"
                kept = recorded(folder) | kept
            paid += calls_since(url) + measure(url, command(most, folder)).calls
            final = recorded(folder)
        print(
            f"{KILLS} kills: {len(final):,} replies recorded, {paid - len(final)} calls lost in flight (at most "
            f"{KILLS * CONCURRENCY}), and {sum(final.get(key) != text for key, text in kept.items())} of the "
            f"{len(kept):,} recorded before a kill asked again"
        )


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["ask", name, address, count, out]:
            ask(name, address, int(count), Path(out))
        case ["doctor", file]:
            doctor(file)
        case _:
            parser = argparse.ArgumentParser(
                description=__doc__, formatter_class=argparse.RawTextHelpFormatter
            )
            parser.add_argument("protocol", choices=["talks", "interview"])
            parser.add_argument("--questions", metavar="FILE", default="")
            parser.add_argument("--conversations", type=int, default=1_000)
            given = parser.parse_args()
            main(given.protocol, given.questions, given.conversations)
