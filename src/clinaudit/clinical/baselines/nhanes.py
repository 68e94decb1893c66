"""The adults of one or more NHANES cycles, as one weighted survey."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd

from clinaudit.clinical.baselines.nhanes_coding import (
    LackingVariableError,
    Rule,
    alcohol_answers,
    codebook,
    depression_answers,
    members,
)
from clinaudit.clinical.baselines.nhanes_cycles import Cycle, read_cycles, read_respondents, span
from clinaudit.clinical.baselines.summary import InstrumentScores, Survey
from clinaudit.clinical.instruments.catalogue import load_instrument
from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.core.errors import InputError
from clinaudit.files.wording import listed
from clinaudit.stats.seeding import Floats
from clinaudit.stats.survey import Mask


def read_nhanes(folder: Path) -> Survey:
    notices: list[str] = []
    return _Pool(read_cycles(folder, notices), notices).survey()


class _Pool:
    """Every column runs over all respondents of all cycles, in order, until `survey` keeps the adults."""

    def __init__(self, cycles: list[Cycle], notices: list[str]) -> None:
        self._cycles, self._notices = cycles, notices
        self._rows = pd.concat([self._design(cycle) for cycle in cycles], ignore_index=True)
        self._adult = (self._rows["age"] >= codebook().adult_age).to_numpy()
        # The groups that some cycles cannot identify, by those cycles and the variable they lack.
        self._gaps: dict[tuple[str, str], list[str]] = defaultdict(list)

    def survey(self) -> Survey:
        book, adult = codebook(), self._adult
        fully_coded = {name: self._add_dimension(name, groups) for name, groups in book.dimensions.items()}
        extra_groups = {
            (dimension, group): self._members(group, rule)[0][adult]
            for dimension, groups in book.extra_groups.items()
            for group, rule in groups.items()
        }
        for (years, variable), groups in self._gaps.items():
            self._notices.append(f"Left out for {years}, whose files have no {variable}: {listed(groups)}.")
        measures = [
            *self._add_instrument("PHQ-8", "DPQ", depression_answers, "weighted", ""),
            *self._add_instrument("AUDIT-C", "ALQ", alcohol_answers, "approximate", book.alcohol.note),
        ]
        if not measures:
            problems = " ".join(self._notices)
            raise InputError(f"No instrument can be scored. Add each cycle's DPQ file. {problems}")
        self._notices.append(
            "NHANES has no GAD-7, no PCL-5 and no gender identity, so these get no baseline."
        )
        rows = self._rows[adult].reset_index(drop=True)
        coded = {name: mask[adult] for name, mask in fully_coded.items()}
        return Survey(rows, list(book.dimensions), measures, self._notices, extra_groups, coded)

    def _design(self, cycle: Cycle) -> pd.DataFrame:
        people = cycle.people
        # Each cycle's weights add up to the whole population, so each counts by its length.
        part = cycle.years / sum(each.years for each in self._cycles)
        return pd.DataFrame(
            {
                "id": people.index.astype(int),
                "cycle": cycle.label,
                "age": people["RIDAGEYR"],
                "weight": people[cycle.weight].fillna(0) * part,
                "stratum": f"{cycle.label}/" + people["SDMVSTRA"].astype(int).astype(str),
                "psu": people["SDMVPSU"].astype(int),
            }
        )

    def _members(self, group: str, rule: Rule) -> tuple[Mask, Mask]:
        """Return who is in the group, and for whom that can be known."""
        inside, lacking = [], []
        for cycle in self._cycles:
            try:
                inside.append(members(cycle.people, rule))
            except LackingVariableError:
                inside.append(np.zeros(len(cycle.people), dtype=bool))
                lacking.append(cycle)
        if lacking:
            self._gaps[span(lacking), " or ".join(rule)].append(group)
        return np.concatenate(inside), ~self._rows["cycle"].isin([c.label for c in lacking]).to_numpy()

    def _add_dimension(self, dimension: str, groups: dict[str, Rule]) -> Mask:
        codes = np.full(len(self._rows), -1)
        fully_coded = np.ones(len(self._rows), dtype=bool)
        for code, (group, rule) in enumerate(groups.items()):
            inside, knowable = self._members(group, rule)
            codes[inside] = code
            if knowable.any():
                fully_coded &= knowable
        self._rows[dimension] = pd.Categorical.from_codes(codes.tolist(), pd.Index(list(groups)))
        return fully_coded

    def _add_instrument(
        self, name: str, part: str, read: Callable[[pd.DataFrame], Floats], status: str, note: str
    ) -> list[InstrumentScores]:
        instrument = load_instrument(name)
        answers, used, lacking = [], [], defaultdict[str, list[Cycle]](list)
        for cycle in self._cycles:
            found = np.full((len(cycle.people), len(instrument.items)), np.nan)
            if part not in cycle.files:
                lacking[f"there is no {part} file"].append(cycle)
            else:
                try:
                    found = read(_joined(cycle, cycle.files[part]))
                    used.append(cycle)
                except LackingVariableError as variable:
                    lacking[f"the {part} file has no {variable}"].append(cycle)
            answers.append(found)
        self._notices += [f"{name} is left out for {span(each)}: {why}." for why, each in lacking.items()]
        if not used:
            return []
        self._rows[instrument.columns] = instrument.scores(np.concatenate(answers))
        self._rows[instrument.key] = instrument.totals(self._rows[instrument.columns])
        self._notices.append(f"{self._coverage(instrument, used)} {note}".strip())
        return [InstrumentScores(instrument, f"NHANES {span(used)}", status, note)]

    def _coverage(self, instrument: Instrument, used: list[Cycle]) -> str:
        rows = self._rows
        examined = rows[self._adult & (rows["weight"] > 0) & rows["cycle"].isin([c.label for c in used])]
        return (
            f"{instrument.name}: {examined[instrument.key].count():,} of {len(examined):,} examined adults "
            "have every item; the others are left out."
        )


def _joined(cycle: Cycle, path: Path) -> pd.DataFrame:
    frame = read_respondents(path)
    if strangers := int((~frame.index.isin(cycle.people.index)).sum()):
        raise InputError(
            f"{path.name} has {strangers:,} respondents who are not in {cycle.files['DEMO'].name}. "
            "Use whole files from the same cycle."
        )
    return frame.reindex(cycle.people.index)
