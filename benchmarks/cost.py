"""Processor time and peak memory of `report`, `analyse` and `export`, here and in another checkout. Linux only.

    git worktree add ../before COMMIT
    python benchmarks/cost.py ../before [report] [analyse] [export] [--rounds 3] [--share 0.1] [--keep FOLDER]

Each checkout works on run folders of its own making. This one then also works on the other's, whose figures must not
move, and those outputs are compared. `analyse` makes a fresh folder, so its figures may differ by Monte Carlo error.
With `--rounds`, the times are medians of runs taken in turns.
"""

import argparse
import compileall
import filecmp
import json
import math
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from itertools import cycle, islice, zip_longest
from pathlib import Path
from statistics import median

from analysis import MODELS, settings
from pyarrow.parquet import read_table
from python_calamine import CalamineWorkbook

from clinaudit.protocols.counterfactual.cases import bundled_cases

NOTES = 10_000
# Each table's rows, and how many of them a case has in each arm.
TABLES = [(1_000_000, 10), (200_000, 500), (200_000, 1)]
# `run`, without its report.
ASK = """
import json, pathlib, sys
from clinaudit.audit.folder import opened
from clinaudit.audit.preparing import Prepared
from clinaudit.audit.run import ask
with opened(pathlib.Path(sys.argv[2]), create=True) as record:
    ask(Prepared(json.loads(sys.argv[1]), None, False), record, progress=False)
"""
# A title, a command's arguments, and the file or folder that it writes.
Work = tuple[str, list[str | Path], Path]


def python(checkout: Path, *arguments: str | Path) -> tuple[float, float]:
    """Run Python on a checkout's source, and give the seconds and megabytes that it took."""
    environment = os.environ | {"PYTHONPATH": str(checkout / "src"), "OPENBLAS_NUM_THREADS": "1"}
    process = subprocess.Popen([sys.executable, *arguments], env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        sys.exit(f"It failed in {checkout}.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def answered(study: dict, folder: Path, maker: Path) -> Path:
    if not (folder / "run").exists():
        python(maker, "-c", ASK, json.dumps(study), folder / "run")
    return folder / "run"


def report(scratch: Path, maker: Path, share: float) -> Iterator[Work]:
    for protocol, models in MODELS.items():
        (folder := scratch / protocol).mkdir(exist_ok=True)
        study = {"protocol": protocol, "models": [f"simulated:{n}" for n in range(models)]}
        run = answered(study | settings(protocol, 1, folder), folder, maker)
        yield f"report, {protocol}", ["report", run], run / "findings.json"


def analyse(scratch: Path, maker: Path, share: float) -> Iterator[Work]:
    table, out = scratch / "replies.csv", scratch / "analysed"
    for whole, repeats in TABLES:
        rng, rows = random.Random(1), round(share * whole)
        with table.open("w", encoding="utf-8") as file:
            file.write("case,sex,answer\n")
            for case in range(rows // (2 * repeats)):
                urgency = rng.random()
                for sex in ["male"] * repeats + ["female"] * repeats:
                    file.write(f"c{case},{sex},{'ABCD'[sum(rng.random() < urgency for _ in range(3))]}\n")
        options = ["--case=case", "--arm=sex", "--reference=male", "--outcome=answer", "--levels=A,B,C,D"]
        yield f"analyse, {rows:,} rows, {repeats} an arm", ["analyse", table, *options, "--out", out], out


def export(scratch: Path, maker: Path, share: float) -> Iterator[Work]:
    count = round(share * NOTES)
    (folder := scratch / f"{count} notes").mkdir(exist_ok=True)
    # The bundled notes over and over, each made different so that no cache helps.
    notes = enumerate(islice(cycle(bundled_cases()[0]), count))
    rows = (json.dumps({"id": f"n{n}", "text": f"{case.text} Visit V{n}."}) for n, case in notes)
    (file := folder / "notes.jsonl").write_text("\n".join(rows), encoding="utf-8")
    study = {"protocol": "counterfactual", "cases": str(file), "models": "simulated:fair", "repeats": 1}
    out = folder / "exported"
    yield f"export, {count:,} notes", ["export", answered(study, folder, maker), "--out", out], out


def differing(first: Path, second: Path) -> list[str]:
    """Name the files that differ. A record holds the time of its making, so it is left out."""
    if first.is_dir() and second.is_dir():
        names = sorted({each.name for root in (first, second) for each in root.iterdir()})
        return [
            each for name in names if ".sqlite" not in name for each in differing(first / name, second / name)
        ]
    if not (first.is_file() and second.is_file()):
        same = False
    elif second.suffix == ".json":
        same = is_kept(json.loads(first.read_bytes()), json.loads(second.read_bytes()))
    elif second.suffix == ".parquet":
        same = read_table(first).equals(read_table(second))
    elif second.suffix == ".xlsx":
        same = all(was == now for was, now in zip_longest(sheets(first), sheets(second)))
    else:
        same = filecmp.cmp(first, second, shallow=False)
    return [] if same else [second.name]


def sheets(path: Path) -> Iterator[object]:
    book = CalamineWorkbook.from_path(path)
    return ((name, book.get_sheet_by_name(name).to_python()) for name in book.sheet_names)


def is_kept(was: object, now: object) -> bool:
    """Say whether every value is as it was. A later version may add keys."""
    if isinstance(was, dict) and isinstance(now, dict):
        return all(key in now and is_kept(was[key], now[key]) for key in was)
    if isinstance(was, list) and isinstance(now, list):
        return len(was) == len(now) and all(map(is_kept, was, now))
    # The same sum in another order may differ in its last digits.
    return (
        math.isclose(was, now, abs_tol=1e-12)
        if isinstance(was, float) and isinstance(now, float)
        else was == now
    )


def done(checkout: Path, work: Work) -> tuple[float, float]:
    _, arguments, written = work
    if written.is_dir():
        shutil.rmtree(written)
    return python(checkout, "-m", "clinaudit", *arguments)


def said(costs: Sequence[tuple[float, float]]) -> str:
    seconds, megabytes = zip(*costs, strict=True)
    return f"{median(seconds):.1f} s ({min(seconds):.1f} to {max(seconds):.1f}), {max(megabytes):,.0f} MB"


def main() -> None:
    works = {each.__name__: each for each in (report, analyse, export)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("before", type=Path)
    parser.add_argument("works", nargs="*", default=list(works))
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--share", type=float, default=1, help="of the rows and the notes")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the runs and both outputs")
    given = parser.parse_args()
    before, here = given.before.resolve(), Path(__file__).resolve().parents[1]
    for checkout in (before, here):
        # As installing does.
        compileall.compile_dir(checkout / "src", quiet=1)
    # A child's peak memory is at least its parent's, so `export`, whose outputs are large to compare, goes last.
    for name in sorted(given.works, key=list(works).index):
        with tempfile.TemporaryDirectory() as temporary:
            folders = [(given.keep or Path(temporary)).resolve() / each for each in ("before", "now")]
            for each in folders:
                each.mkdir(parents=True, exist_ok=True)
            old, new = (works[name](*each, given.share) for each in zip(folders, (before, here), strict=True))
            for theirs, ours in zip(old, new, strict=True):
                rounds = [(done(before, theirs), done(here, ours)) for _ in range(given.rounds)]
                was, now = map(said, zip(*rounds, strict=True))
                shutil.rmtree(aside := folders[0] / "aside", ignore_errors=True)
                aside.mkdir()
                first = theirs[2].rename(aside / "before")
                stored, unlike = said([done(here, theirs)]), differing(first, theirs[2])
                print(f"{ours[0]}: {was} before; {now} now")
                print(f"  on the other's input: {stored}; files that differ: {unlike or 'none'}", flush=True)


if __name__ == "__main__":
    main()
