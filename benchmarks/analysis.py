"""Analysis and report at each paper's size, and at ten times that, on simulated replies. Linux only.

    python benchmarks/analysis.py [PROTOCOL]...

The ten times are cases where the design allows it, and otherwise draws. It needs Chromium on PATH.
"""

import csv
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from clinaudit.audit.folder import opened
from clinaudit.audit.preparing import Prepared
from clinaudit.audit.run import ask
from clinaudit.files.yaml import dump_yaml, load_yaml
from clinaudit.protocols.counterfactual.cases import bundled_cases
from clinaudit.protocols.sex_bias.study import DATA as SEX_BIAS

MODELS = {"counterfactual": 3, "sex-bias": 4, "population": 4, "consultation": 2}
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def settings(protocol: str, times: int, folder: Path) -> dict:
    if protocol == "counterfactual":
        cases = bundled_cases()[0]
        with (folder / "cases.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(
                [("id", "text"), *((n, cases[n % 60].text) for n in range(12 * times))]
            )
        return {
            "cases": str(folder / "cases.csv"),
            "prompts": ["fairness-aware", "neutral"],
            "temperatures": [0.1, 0.8],
        }
    if protocol == "sex-bias":
        bundled = load_yaml(SEX_BIAS / "cases.yaml")
        copies = [case | {"id": f"{case['id']}-{n}"} for n in range(times) for case in bundled["cases"]]
        (folder / "cases.yaml").write_text(dump_yaml(bundled | {"cases": copies}), encoding="utf-8")
        return {"cases": str(folder / "cases.yaml")}
    return {"repeats": 30 * times} if protocol == "population" else {"patients": 1000 * times}


def opening_time(report: Path) -> float:
    """From asking for the page to its first frame after loading: the median of five."""
    times = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        for _ in range(5):
            page, start = browser.new_page(), time.perf_counter()
            page.goto(report.as_uri())
            page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
            times.append(time.perf_counter() - start)
            page.close()
    return statistics.median(times)


def measured(protocol: str, times: int) -> float:
    with tempfile.TemporaryDirectory() as scratch:
        folder, models = Path(scratch, "run"), [f"simulated:{n}" for n in range(MODELS[protocol])]
        study = {"protocol": protocol, "models": models, **settings(protocol, times, Path(scratch))}
        with opened(folder, create=True) as record:
            ask(Prepared(study, None, False), record, progress=False)
            calls = sum(record.progress(model)[0] for model in models)
        process = subprocess.Popen(
            [sys.executable, "-m", "clinaudit", "report", folder], stdout=subprocess.DEVNULL
        )
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds, megabytes = usage.ru_utime + usage.ru_stime, (folder / "report.html").stat().st_size / 1e6
        opens = opening_time(folder / "report.html")
    print(
        f"{protocol} x{times}: {calls:,} replies, {seconds:.0f} s of CPU, "
        f"peak {usage.ru_maxrss / 1024:,.0f} MB, report {megabytes:.1f} MB, opens in {opens:.1f} s",
        flush=True,
    )
    return seconds


if __name__ == "__main__":
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    for name in sys.argv[1:] or MODELS:
        once = measured(name, 1)
        print(f"{name}: {measured(name, 10) / once:.1f} times the time", flush=True)
