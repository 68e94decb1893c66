"""The runner against a bare aiohttp + SQLite loop and against Inspect, on loopback. Linux only.

python benchmarks/runner.py speed [--rounds N] [--whole] [--inspect PYTHON]
python benchmarks/runner.py latency
python benchmarks/runner.py million [--calls N]
python benchmarks/runner.py resume [--calls N]
python benchmarks/runner.py help
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import product
from pathlib import Path
from statistics import median

from loopback import Measured, measure, serving

CLIENTS = Path(__file__).with_name("clients.py")
FEW, MANY, ROUNDS = 3_600, 21_600, 3


def once(url: str, client: str, calls: int, concurrency: int, python: str = sys.executable) -> Measured:
    with tempfile.TemporaryDirectory() as folder:
        return measure(
            url, [python, CLIENTS, client, url, calls, concurrency, folder], {"LOCAL_API_KEY": "none"}
        )


def speed(arguments: argparse.Namespace) -> None:
    """Compare calls a second, from the first call to the last, and the processor time of each further call."""
    sizes = dict.fromkeys(["bare", "runner", *["whole"] * arguments.whole], (FEW, MANY))
    sizes |= {"inspect": (360, 1_080)} if arguments.inspect else {}
    runs = defaultdict(list)
    with serving(0) as url:
        # In turns. Side by side, the slower client would finish on a quieter machine, and look the better for it.
        for _, size, client in product(range(arguments.rounds), (0, 1), sizes):
            python = arguments.inspect if client == "inspect" else sys.executable
            runs[client, size].append(once(url, client, sizes[client][size], 64, python))
    rates = {client: median(each.calls_a_second for each in runs[client, 1]) for client in sizes}
    for client, (few, many) in sizes.items():
        short, long = (median(each.processor_seconds for each in runs[client, size]) for size in (0, 1))
        each_run = " ".join(f"{each.calls_a_second:,.0f}" for each in runs[client, 1])
        print(
            f"{client}: {rates[client]:,.0f} calls/s ({each_run}); {long:.1f} s of CPU for {many:,} calls with "
            f"start-up, and {1000 * (long - short) / (many - few):.2f} ms a further call"
        )
    print(f"The runner makes {rates['runner'] / rates['bare']:.0%} of the bare loop's calls a second.")


def latency(_: argparse.Namespace) -> None:
    with serving(0.2) as url:
        rounds = [
            [once(url, client, MANY, 256).calls_a_second for client in ("bare", "runner")]
            for _ in range(ROUNDS)
        ]
    bare, runner = map(median, zip(*rounds, strict=True))
    print(f"200 ms, concurrency 256: bare {bare:,.0f} calls/s, runner {runner:,.0f} ({runner / bare:.0%})")


def million(arguments: argparse.Namespace) -> None:
    with serving(0) as url, tempfile.TemporaryDirectory() as folder:
        tenth = once(url, "runner", arguments.calls // 10, 64)
        command = [sys.executable, CLIENTS, "runner", url, arguments.calls, 64, folder]
        full = measure(url, command)
        for run in (tenth, full):
            print(
                f"{run.calls:,} calls: {run.seconds:.0f} s, "
                f"first call after {run.seconds_to_first_call:.0f} s, peak {run.peak_mb:.0f} MB"
            )


def resume(arguments: argparse.Namespace) -> None:
    """The worst case: all but the last trial must be passed over."""
    with serving() as url, tempfile.TemporaryDirectory() as folder:

        def cost(client: str) -> float:
            return measure(
                url, [sys.executable, CLIENTS, client, url, arguments.calls, 64, folder]
            ).processor_seconds

        cost("fill")
        print(f"record: {Path(folder, 'replies.sqlite').stat().st_size / 1e6:,.0f} MB", flush=True)
        print(f"to the first call, after a stop in order: {cost('reopen'):.1f} s of CPU", flush=True)
        # A killed run leaves no checksum that fits.
        next(Path(folder).glob(".*.sha256")).unlink()
        print(f"to the first call, after a kill: {cost('reopen'):.1f} s of CPU")


def start_up(_: argparse.Namespace) -> None:
    seconds = []
    for _ in range(11):
        started = time.perf_counter()
        subprocess.run(
            [Path(sys.executable).with_name("clinaudit"), "--help"], stdout=subprocess.DEVNULL, check=True
        )
        seconds.append(time.perf_counter() - started)
    print(f"clinaudit --help: {median(seconds):.2f} s")


if __name__ == "__main__":
    benchmarks = {"speed": speed, "latency": latency, "million": million, "resume": resume, "help": start_up}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("--inspect", metavar="PYTHON", help="a Python with inspect-ai and openai installed")
    parser.add_argument("--whole", action="store_true", help="also time a run with its analysis and report")
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--calls", type=int, default=1_000_000)
    given = parser.parse_args()
    benchmarks[given.benchmark](given)
