"""Find the survey cycles in a folder of NHANES files, and check that they can be pooled."""

import re
from dataclasses import dataclass
from itertools import combinations, pairwise
from pathlib import Path

import pandas as pd

from clinaudit.clinical.baselines.nhanes_coding import Period, codebook
from clinaudit.core.errors import InputError
from clinaudit.files.transport import read_transport
from clinaudit.files.wording import listed

_NAME = re.compile(r"(?:(P)_)?(DEMO|DPQ|ALQ)(?:_([A-Z]))?\.XPT(?:\.GZ)?")
_BEFORE_2005 = ("A", "B", "C")
_DESIGN = ("RIDAGEYR", "SDMVSTRA", "SDMVPSU")


@dataclass(frozen=True)
class Cycle:
    label: str
    period: Period | None  # None for a cycle later than the codebook
    files: dict[str, Path]
    people: pd.DataFrame  # the demographics file, indexed by respondent
    weight: str

    @property
    def years(self) -> float:
        return codebook().weights[self.weight]


def read_cycles(folder: Path, notices: list[str]) -> list[Cycle]:
    cycles = [_cycle(mark, files, notices) for mark, files in _find_files(folder, notices).items()]
    cycles.sort(key=lambda cycle: (cycle.period is None, cycle.label))
    for one, other in combinations(cycles, 2):
        same_years = one.period and other.period and other.period.first <= one.period.last
        if same_years or one.people.index.isin(other.people.index).any():
            raise InputError(
                f"{one.files['DEMO'].name} ({one.label}) and {other.files['DEMO'].name} ({other.label}) "
                "overlap, so the same people would count twice. Move one cycle's files out of the folder."
            )
    for one, other in pairwise(cycles):
        if one.period and other.period and one.period.last <= 2020 < other.period.first:
            notices.append(
                f"{other.label} is pooled with cycles from before the pandemic, across a gap in fieldwork. "
                "The result describes no single period; consider a baseline for each."
            )
    return cycles


def read_respondents(path: Path) -> pd.DataFrame:
    frame = read_transport(path)
    if "SEQN" not in frame or frame["SEQN"].isna().any() or frame["SEQN"].duplicated().any():
        raise InputError(f"{path.name} needs one row for each respondent number (SEQN). Download it again.")
    return frame.set_index("SEQN")


def span(cycles: list[Cycle]) -> str:
    """Return the years that the cycles cover, with neighbours joined: '2005-2008, 2011-2012'."""
    runs: list[list[int]] = []
    for period in (cycle.period for cycle in cycles if cycle.period):
        # Fieldwork stopped from March 2020 to August 2021.
        if runs and runs[-1][1] + 1 == period.first != 2021:
            runs[-1][1] = period.last
        else:
            runs.append([period.first, period.last])
    return ", ".join([f"{first}-{last}" for first, last in runs] + [c.label for c in cycles if not c.period])


def _find_files(folder: Path, notices: list[str]) -> dict[str, dict[str, Path]]:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Name the folder that holds the NHANES .xpt files.")
    found: dict[str, dict[str, Path]] = {}
    unused, early = [], []
    for path in sorted(folder.rglob("*")):
        name = path.name.upper()
        if not (match := _NAME.fullmatch(name)):
            if ".XPT" in name and not name.startswith("."):
                unused.append(path.name)
        elif (mark := match[1] or match[3] or "A") in _BEFORE_2005:
            early.append(path.name)
        elif (other := found.setdefault(mark, {}).setdefault(match[2], path)) != path:
            raise InputError(f"{other} and {path} are the same part of one cycle. Keep one.")
    if unused:
        notices.append(
            f"Not read, as only DEMO, DPQ and ALQ files under the CDC's names are: {listed(unused)}."
        )
    if early:
        notices.append(f"Left out, as cycles before 2005 have no depression screener: {listed(early)}.")
    if not found:
        raise InputError(
            f"{folder} has no NHANES files from 2005 or later. It needs each cycle's demographics and "
            "depression files under the CDC's names, such as DEMO_J.xpt and DPQ_J.xpt."
        )
    return found


def _cycle(mark: str, files: dict[str, Path], notices: list[str]) -> Cycle:
    if "DEMO" not in files:
        wanted = "P_DEMO.xpt" if mark == "P" else f"DEMO_{mark}.xpt"
        raise InputError(f"{next(iter(files.values())).name} has no weights without {wanted}. Add that file.")
    name, people, book = files["DEMO"].name, read_respondents(files["DEMO"]), codebook()
    weight = next((each for each in book.weights if each in people), " or ".join(book.weights))
    numbers = people.select_dtypes("number")
    if lacking := [each for each in (weight, *_DESIGN) if each not in numbers]:
        raise InputError(f"{name} has no {listed(lacking)}. Use the CDC's whole demographics file.")
    if (people[weight] < 0).any() or people[list(_DESIGN)].isna().any(axis=None):
        raise InputError(f"{name} has negative weights, or gaps in {listed(_DESIGN)}. Download it again.")
    period = book.cycles.get(mark)
    if "SDDSRVYR" in people:
        if people["SDDSRVYR"].nunique() > 1:
            raise InputError(f"{name} mixes several cycles. Use the CDC's files, one for each cycle.")
        release = people["SDDSRVYR"].max()
        stated = next((each for each in book.cycles.values() if each.release == release), period)
        if stated and stated != period:
            notices.append(
                f"{name} holds {stated.first}-{stated.last} despite its name, and was read as such."
            )
        period = stated
    if period is None:
        notices.append(
            f"{name} is from a cycle that this version does not know. Its variables are taken to be coded "
            "as before: check them against the CDC's codebook."
        )
    return Cycle(
        f"{period.first}-{period.last}" if period else f"cycle {mark}", period, files, people, weight
    )
