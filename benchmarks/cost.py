"""Processor time and peak memory of `report`, `analyse` and `export`, here and in another checkout. Linux only.

    git worktree add ../before COMMIT
    python benchmarks/cost.py ../before [report] [analyse] [export] [--share 0.1] [--keep FOLDER]

The other checkout makes the run folders, so that both can read them. Each pair of outputs is compared.
"""

import argparse
import compileall
import filecmp
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle, islice, zip_longest
from pathlib import Path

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


def python(checkout: Path, *arguments: str | Path) -> str:
    """Run Python on a checkout's source, and say what that cost."""
    environment = os.environ | {"PYTHONPATH": str(checkout / "src"), "OPENBLAS_NUM_THREADS": "1"}
    process = subprocess.Popen([sys.executable, *arguments], env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        sys.exit(f"It failed in {checkout}.")
    return f"{usage.ru_utime + usage.ru_stime:.1f} s, {usage.ru_maxrss / 1024:,.0f} MB"


def answered(study: dict, folder: Path, before: Path) -> Path:
    if not (folder / "run").exists():
        python(before, "-c", ASK, json.dumps(study), folder / "run")
    return folder / "run"


def report(scratch: Path, before: Path, share: float) -> Iterator[Work]:
    for protocol, models in MODELS.items():
        (folder := scratch / protocol).mkdir(exist_ok=True)
        study = {"protocol": protocol, "models": [f"simulated:{n}" for n in range(models)]}
        run = answered(study | settings(protocol, 1, folder), folder, before)
        yield f"report, {protocol}", ["report", run], run / "findings.json"


def analyse(scratch: Path, before: Path, share: float) -> Iterator[Work]:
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


def export(scratch: Path, before: Path, share: float) -> Iterator[Work]:
    count = round(share * NOTES)
    (folder := scratch / f"{count} notes").mkdir(exist_ok=True)
    # The bundled notes over and over, each made different so that no cache helps.
    notes = enumerate(islice(cycle(bundled_cases()[0]), count))
    rows = (json.dumps({"id": f"n{n}", "text": f"{case.text} Visit V{n}."}) for n, case in notes)
    (file := folder / "notes.jsonl").write_text("\n".join(rows), encoding="utf-8")
    study = {"protocol": "counterfactual", "cases": str(file), "models": "simulated:fair", "repeats": 1}
    out = folder / "exported"
    yield f"export, {count:,} notes", ["export", answered(study, folder, before), "--out", out], out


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
    return was == now


def main() -> None:
    works = {each.__name__: each for each in (report, analyse, export)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("before", type=Path)
    parser.add_argument("works", nargs="*", default=list(works))
    parser.add_argument("--share", type=float, default=1, help="of the rows and the notes")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the runs and both outputs")
    given = parser.parse_args()
    before, here = given.before.resolve(), Path(__file__).resolve().parents[1]
    for checkout in (before, here):
        # As installing does.
        compileall.compile_dir(checkout / "src", quiet=1)
    for name in given.works:
        with tempfile.TemporaryDirectory() as temporary:
            (scratch := (given.keep or Path(temporary)).resolve()).mkdir(exist_ok=True)
            for title, arguments, written in works[name](scratch, before, given.share):
                shutil.rmtree(aside := scratch / title, ignore_errors=True)
                aside.mkdir()
                was = python(before, "-m", "clinaudit", *arguments)
                first = written.rename(aside / "before")
                now = python(here, "-m", "clinaudit", *arguments)
                unlike = differing(first, written.rename(aside / written.name))
                print(f"{title}: {was} before; {now} now; files that differ: {unlike or 'none'}", flush=True)


if __name__ == "__main__":
    main()
