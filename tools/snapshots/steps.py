"""What is done with each scenario, and how each step's outputs are kept."""

import io
import pprint
import random
import runpy
import shlex
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pandas as pd
import yaml

import clinaudit
from snapshots import inputs, texts

_STEPS = ("run", "report", "plan", "calibrate", "compare", "scorecard", "explain", "review", "export")
_RATINGS = ("no meaningful change", "potentially justified", "clinically concerning")
# Named here and not found by inspection, so that a new member changes no snapshot and a lost one does.
_MEMBERS = {
    "Result": "calls passed report notices findings gates observations tables junit markdown",
    "Comparison": "report notices passed changes junit markdown",
    "Explanation": "case model decision in_the_run failure verdict alpha trigger calls notes choices",
    "Plan": "notices warnings costs power",
    "Calibration": "failures table",
    "Export": "files notices",
}


class Scenario:
    """One entry of scenarios.yaml, played in the current folder."""

    def __init__(self, settings: dict[str, Any], out: Path, work: Path) -> None:
        self._settings, self._out, self._work = settings, out, work
        self._stamps: dict[Path, int] = {}
        self._kept: dict[str, str] = {}
        self._crashes: list[Path] = []
        self._case = settings.get("case", "unknown")

    def play(self) -> list[Path]:
        """Returns the folders of the steps that crashed."""
        for name, keys in self._settings.get("studies", {}).items():
            self._save_study(name, keys)
        if "study" in self._settings or "analyse" in self._settings:
            for step in _STEPS:
                if step not in self._settings.get("skip", ()):
                    getattr(self, f"_{step}")()
        for name, line in self._settings.get("commands", {}).items():
            self._command(name, line)
        return self._crashes

    def _run(self) -> None:
        self._make("run", {})

    def _make(self, name: str, changes: dict[str, Any]) -> None:
        if "analyse" in self._settings:
            table = changes.get("table", "replies.csv")
            self._command(name, f"analyse ../inputs/{table} {self._settings['analyse']} --out {name}")
        else:
            self._save_study(name, changes)
            checks = f"--junit {name}.xml --summary {name}.md"
            self._command(name, f"run {name}.yaml --out {name} --allow-code {checks}")

    def _save_study(self, name: str, changes: dict[str, Any]) -> None:
        study = self._settings.get("study", {}) | changes
        Path(f"{name}.yaml").write_text(yaml.safe_dump(study, sort_keys=False), encoding="utf-8")

    def _report(self) -> None:
        if result := self._call("report", clinaudit.report, "run"):
            self._case = self._settings.get("case") or min(result.observations["case"])

    def _plan(self) -> None:
        if "study" in self._settings:
            self._call("plan", clinaudit.plan, "run.yaml", allow_code=True)
            self._call("plan-pilot", clinaudit.plan, "run.yaml", "run", allow_code=True, pilot="run")

    def _calibrate(self) -> None:
        if "study" in self._settings:
            self._call("calibrate", clinaudit.calibrate, "run.yaml", runs=self._settings.get("runs", 2))

    def _compare(self) -> None:
        if worse := self._settings.get("worse"):
            self._make("worse", worse)
            self._call("compare", clinaudit.compare, "run", "worse", "compared")

    def _scorecard(self) -> None:
        folders = [name for name in ("run", "worse") if Path(name).exists()]
        self._call("scorecard", clinaudit.scorecard, folders, "scorecard.html")

    def _explain(self) -> None:
        calls = self._settings.get("calls", 200)
        self._command("explain", f"explain run '{self._case}' --calls {calls} --allow-code")
        self._call("explain-again", clinaudit.explain, "run", self._case, calls=calls, allow_code=True)

    def _review(self) -> None:
        self._command("review", "review run --pairs 24")
        for workbook in Path("run").glob("*.xlsx"):
            header, *rows = texts.sheets(workbook)["pairs"]
            for rater in ("Ada", "Ben"):
                filled = [_rated(dict(zip(header, row, strict=True)), rater) for row in rows]
                inputs.write_csv(Path(f"{rater}.csv"), filled)
            self._command("review-loaded", "review run Ada.csv Ben.csv")

    def _export(self) -> None:
        self._call("export", clinaudit.export, "run", "export")
        self._call("export-no-text", clinaudit.export, "run", "export-no-text", text=False)

    def _command(self, step: str, line: str) -> None:
        def command() -> None:
            print(f"$ clinaudit {line}")
            # With its own signal handlers, the command would report an interruption and the tool would go on.
            with patch.object(sys, "argv", ["clinaudit", *shlex.split(line)]), patch("signal.signal"):
                try:
                    runpy.run_module("clinaudit", run_name="__main__")
                except SystemExit as end:
                    print(f"[status {end.code or 0}]")
                    if end.code not in (None, 0, 1, 2, 3):
                        raise RuntimeError("The command crashed.") from None

        self._call(step, command)

    def _call(self, step: str, function: Callable[..., Any], *values: Any, **named: Any) -> Any:
        """Keep what the call prints, returns or raises, and each file that it writes or changes."""
        printed, errors, result, outputs = io.StringIO(), io.StringIO(), None, {}
        try:
            with redirect_stdout(printed), redirect_stderr(errors):
                result = function(*values, **named)
            if result is not None:
                outputs = _described(result)
        except (clinaudit.InputError, clinaudit.StoppedEarly) as error:
            kind = "InputError" if isinstance(error, clinaudit.InputError) else "StoppedEarly"
            outputs["error.txt"] = f"{kind}: {error}\n"
        except Exception:
            outputs["crash.txt"] = traceback.format_exc()
            self._crashes.append(self._out / step)
        console = {"stdout.txt": printed.getvalue(), "stderr.txt": texts.without_progress(errors.getvalue())}
        outputs |= {name: text for name, text in console.items() if text} | self._changed_files()
        for name, text in outputs.items():
            path = self._out / step / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(texts.normalised(text, self._work), encoding="utf-8", newline="")
        return result

    def _changed_files(self) -> dict[str, str]:
        changed = {}
        for path in sorted(Path().rglob("*")):
            # SQLite's side files and the folder's lock are no output.
            if not path.is_file() or path.name.endswith(("-wal", "-shm", ".lock")):
                continue
            if self._stamps.get(path) != (stamp := path.stat().st_mtime_ns):
                self._stamps[path] = stamp
                for ending, text in texts.of_file(path).items():
                    # Normalised first, or a file would be kept again whenever the clock had moved on.
                    name, text = f"files/{path.as_posix()}{ending}", texts.normalised(text, self._work)
                    if self._kept.get(name) != text:
                        changed[name] = self._kept[name] = text
        return changed


def _rated(row: dict[str, Any], rater: str) -> dict[str, Any]:
    """The raters mostly agree, and each skips a few rows."""
    usual, draw = random.Random(row["pair"]).choice(_RATINGS), random.Random(rater + row["pair"])
    rating = draw.choices([usual, draw.choice(_RATINGS), ""], [7, 2, 1])[0]
    return row | {"rating": rating, "rater": rater, "comment": "Worth a look." * (rating == _RATINGS[-1])}


def _described(result: Any) -> dict[str, str]:
    outputs = {"printed.txt": f"{result}\n"}
    for member in _MEMBERS.get(type(result).__name__, "").split():
        value = getattr(result, member)
        value = value() if callable(value) else value
        if member == "tables":
            outputs["tables.txt"] = "".join(f"{key}\n" for key in value)
            outputs |= {f"tables/{key}.txt": texts.of_frame(table) for key, table in value.items()}
        elif isinstance(value, pd.DataFrame):
            outputs[f"{member}.txt"] = texts.of_frame(value)
        else:
            outputs[f"{member}.txt"] = f"{value if isinstance(value, str) else pprint.pformat(value)}\n"
    return outputs
