"""Write every output of every protocol and command as text, so that `diff -r` can compare two revisions.

It runs the clinaudit that Python imports, through the public interface alone. Use one copy of this tool for both
revisions. The scenarios are in snapshots/scenarios.yaml, and each step's outputs go to OUT/SCENARIO/STEP.
"""

import argparse
import signal
import sys
import tempfile
import time
from contextlib import chdir
from pathlib import Path
from typing import BinaryIO

import yaml
from matplotlib.figure import Figure
from snapshots import inputs
from snapshots.steps import Scenario

SCENARIOS = Path(__file__).parent / "snapshots" / "scenarios.yaml"


def _unprinted(figure: Figure, file: BinaryIO, **options: object) -> None:
    """A PDF or PNG is slow to make and holds the same drawing as its SVG, so only its size and options are kept."""
    file.write(f"{figure.get_size_inches().round(2)} {options}\n".encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", nargs="?", type=Path, metavar="OUT", help="the folder to write")
    parser.add_argument("names", nargs="*", metavar="NAME", help="only scenarios whose names start so")
    parser.add_argument("--list", action="store_true", help="print the scenarios' names")
    given = parser.parse_intermixed_args()
    scenarios = yaml.safe_load(SCENARIOS.read_text(encoding="utf-8"))["scenarios"]
    if given.list:
        print("\n".join(scenarios))
        return
    if not given.out:
        parser.error("name the folder to write")
    for start in given.names:
        if not any(name.startswith(start) for name in scenarios):
            parser.error(f"no scenario starts with '{start}'. See --list.")
    chosen = [name for name in scenarios if name.startswith(tuple(given.names or [""]))]
    out = given.out.resolve()
    if taken := [name for name in chosen if (out / name).exists()]:
        parser.error(f"{out / taken[0]} exists, and old files would hide a lost output. Remove it first.")

    # A command would catch KeyboardInterrupt, and its message would pass for an output.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    crashes = []
    Figure.savefig = _unprinted
    with tempfile.TemporaryDirectory(prefix="snapshot-") as temporary:
        work = Path(temporary).resolve()
        inputs.write_tables(work / "inputs")
        inputs.install_plugins(work / "site")
        for name in chosen:
            started = time.process_time()
            (work / name).mkdir()
            with chdir(work / name):
                crashes += Scenario(scenarios[name], out / name, work).play()
            print(f"{name}: {time.process_time() - started:.1f} s of CPU", flush=True)
    if crashes:
        sys.exit("\n".join(["These steps crashed:", *map(str, crashes)]))


if __name__ == "__main__":
    main()
