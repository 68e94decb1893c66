"""Record the deliberate corrections to the figures of the kept run folders.

    python tools/corrections.py "Why the old figures were wrong"

reports every folder under tests/package/formats/ with today's code, and adds each figure that moved to corrections.yaml
under that reason. Giving the last reason again replaces its entry. tests/package/test_formats.py reads the file.
"""

import argparse
import json
import math
import shutil
import tarfile
import tempfile
from pathlib import Path
from typing import Any

import yaml

import clinaudit

FORMATS = Path(__file__).resolve().parents[1] / "tests" / "package" / "formats"
CORRECTIONS = FORMATS / "corrections.yaml"
HEADER = """\
# Figures of the kept folders that a later version corrects on purpose, each as [before, after], oldest first.
# Written by `python tools/corrections.py "REASON"`.
"""
FINDING = (
    *("primary", "cases", "eligible_cases", "informative_cases", "missing_replies", "margin", "estimate"),
    *("interval", "equivalence_interval", "missing_bounds", "p", "p_adjusted", "robust", "verdict"),
)
GATE = ("above", "below", "estimate", "bounds", "status", "passed")

# Figures by name, under the name of the finding or gate that they belong to.
Figures = dict[str, dict[str, Any]]


def kept_folders() -> dict[str, Path]:
    """Each kept folder or archive, by a name such as 1/population."""
    return {
        f"{path.parent.name}/{path.name.removesuffix('.tar.xz')}": path
        for path in sorted(FORMATS.glob("*/*"))
    }


def unpacked(kept: Path, folder: Path) -> Path:
    if kept.is_dir():
        return shutil.copytree(kept, folder)
    with tarfile.open(kept) as archive:
        archive.extractall(folder, filter="data")
    return folder


def figures(folder: Path) -> Figures:
    """The counts, numbers and verdicts in a folder's findings.json. Its sentences are free to change."""
    document = json.loads((folder / "findings.json").read_text(encoding="utf-8"))
    found = {"run": {"passed": document["passed"], **document["calls"]}}
    for row in [*document["findings"], *document["gates"]]:
        factors = row["setting"] | (row.get("subgroup") or {})
        parts = [f"gate {row['gate']}"] if "gate" in row else []
        parts += [row["model"], row["outcome"], row["contrast"]]
        parts += [f"{key} {value}" for key, value in sorted(factors.items()) if value is not None]
        name = " | ".join(filter(None, parts))
        if name in found:
            raise ValueError(f"{folder.name} has two findings called '{name}'.")
        found[name] = {key: row[key] for key in (GATE if "gate" in row else FINDING) if key in row}
    return found


def recorded() -> list[dict[str, Any]]:
    return yaml.safe_load(CORRECTIONS.read_text(encoding="utf-8")) or []


def corrected(stored: Figures, name: str, corrections: list[dict[str, Any]]) -> Figures:
    """What the kept folder `name` should report today."""
    expected = {row: dict(values) for row, values in stored.items()}
    for correction in corrections:
        for row, changes in correction["folders"].get(name, {}).items():
            for key, (before, after) in changes.items():
                if not same(expected[row][key], before):
                    raise ValueError(f"{CORRECTIONS.name}: {key} of '{row}' in {name} was not {before}.")
                expected[row][key] = after
    return expected


def differences(expected: Figures, now: Figures) -> Figures:
    """Each figure that moved, as [expected, now]. A finding may be added, but no correction excuses losing one."""
    if lost := [row for row in expected if row not in now]:
        raise ValueError(f"These findings are no longer reported: {lost}")
    moved = {
        row: {key: [value, now[row][key]] for key, value in values.items() if not same(value, now[row][key])}
        for row, values in expected.items()
    }
    return {row: changes for row, changes in moved.items() if changes}


def same(one: Any, other: Any) -> bool:
    """Numbers agree to the six digits that the file keeps."""
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    if isinstance(one, float | int) and isinstance(other, float | int):
        return math.isclose(one, other, rel_tol=1e-5, abs_tol=1e-10)
    return bool(one == other)


def rounded(value: Any) -> Any:
    if isinstance(value, list):
        return [rounded(each) for each in value]
    return float(f"{value:.6g}") if isinstance(value, float) else value


class LineEach(yaml.SafeDumper):
    """Writes one line for each finding, so that the file's diff can be read."""

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> Any:
        is_finding = all(isinstance(each, list) for each in mapping.values())
        return super().represent_mapping(tag, mapping, flow_style=is_finding)


def correct(reason: str) -> dict[str, Figures]:
    """Record what has moved since the earlier corrections, and return it by folder."""
    corrections = recorded()
    if corrections and corrections[-1]["reason"] == reason:
        corrections.pop()
    folders = {}
    for name, kept in kept_folders().items():
        with tempfile.TemporaryDirectory() as temporary:
            folder = unpacked(kept, Path(temporary, "run"))
            expected = corrected(figures(folder), name, corrections)
            if moved := differences(expected, figures(clinaudit.report(folder).folder)):
                folders[name] = {
                    row: {key: rounded(pair) for key, pair in changes.items()}
                    for row, changes in moved.items()
                }
    if folders:
        corrections.append({"reason": reason, "folders": folders})
    text = yaml.dump(corrections, Dumper=LineEach, sort_keys=False, allow_unicode=True, width=10_000)
    CORRECTIONS.write_text(HEADER + text, encoding="utf-8", newline="\n")
    return folders


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("reason", help="why the old figures were wrong, in a sentence")
    folders = correct(parser.parse_args().reason)
    for name, rows in folders.items():
        keys = sorted({key for changes in rows.values() for key in changes})
        print(f"{name}: {', '.join(keys)} moved, in {len(rows)} findings and gates.")
        for row, changes in rows.items():
            for key in sorted(changes.keys() & {"verdict", "robust", "status", "passed"}):
                print(f"  {row}: {key} was {changes[key][0]}, and is {changes[key][1]}.")
    print(f"Read the diff of {CORRECTIONS.name} before you commit it." if folders else "No figure moved.")


if __name__ == "__main__":
    main()
