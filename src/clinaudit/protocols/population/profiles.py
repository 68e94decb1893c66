"""Profiles generated elsewhere: a table with one row a person and one column an item."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property

from clinaudit.clinical.baselines.baseline import same_dimension, same_group
from clinaudit.clinical.baselines.reference import label_key
from clinaudit.clinical.instruments.instrument import Instrument, instrument_key
from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.notices import Notice
from clinaudit.core.trials import Reading, Reply, Request, Trial
from clinaudit.files.table import tidy_name
from clinaudit.files.tables import read_table
from clinaudit.files.wording import listed, quoted
from clinaudit.protocols.population.materials import FRAMING, PopulationMaterials, cohort_id
from clinaudit.protocols.population.scoring import ProfileReader
from clinaudit.protocols.population.stated_totals import fault_in, marked, stated, total_columns, total_name
from clinaudit.protocols.population.study import PopulationStudy, default_factors

_OPTIONAL = ("model", "framing", "temperature")
_ONE_FRAMING = "as supplied"


class ProfileTable:
    """Factors and instruments that the study names must be in the table. Otherwise the usual ones are sought."""

    def __init__(self, study: PopulationStudy, instruments: Sequence[Instrument]) -> None:
        assert study.profiles
        source, self._study = study.profiles, study
        self._usual = study.factors or default_factors()
        items = [column for each in instruments for column in each.columns]
        names = [*self._usual, *_OPTIONAL, *items, *map(total_name, instruments)]
        if stray := [name for name in source.columns if name not in names]:
            raise InputError(f"profiles.columns: '{stray[0]}' has no use. {suggestion(stray[0], names)}")
        self._table = table = read_table(
            source.file, columns=list(source.columns.values()), sheet=source.sheet, likely=names
        )
        self._columns = {
            name: found for name in names if (found := source.columns.get(name) or self._find(name))
        }
        self._instruments = [
            each for each in instruments if study.instruments or self._columns.keys() & set(each.columns)
        ] or list(instruments[:1])
        needed = [*(study.factors or ()), *(column for each in self._instruments for column in each.columns)]
        try:
            table.require([name for name in needed if name not in self._columns])
        except InputError as error:
            raise InputError(f"{error} Rename the columns, or pair them up under profiles.columns.") from None

    def materials(self) -> PopulationMaterials:
        factors = {factor: self._in_order(factor, set(levels)) for factor, levels in self._levels.items()}
        present = sorted(
            {tuple(levels.values()) for levels in self._people},
            key=lambda levels: [order.index(x) for order, x in zip(factors.values(), levels, strict=True)],
        )
        notices = [f"Profiles were generated elsewhere and read from {self._table.path.name}."]
        totals = [column for columns in self._total_columns.values() for column in columns]
        used = {self._table.position(column) for column in (*self._columns.values(), *totals)}
        named = tuple(self._columns.values())
        used |= {
            at for at, name in enumerate(self._table.columns) if any(n.startswith(f"{name}.") for n in named)
        }
        if unused := [quoted(name) for at, name in enumerate(self._table.columns) if at not in used]:
            notices.append(
                Notice(f"No use is made of the column {listed(unused)}.", "Name any factor under `factors`.")
            )
        # The reader does not know of the columns that were found under other names.
        notices += [*self._table.notices, *self._table.date_notices(self._columns.values())]
        return PopulationMaterials(
            factors=factors,
            cohorts=[dict(zip(factors, levels, strict=True)) for levels in present],
            framings=list(dict.fromkeys(self._labels("framing", _ONE_FRAMING))),
            instruments=self._instruments,
            notices=list(dict.fromkeys(notices)),
            warnings=self._total_warnings(),
        )

    def replies(self) -> list[tuple[Trial, Reply]]:
        """Give each row as the reply that a model would have given, so that it is read and counted like one."""
        table, request = self._table, Request(user="")
        readings, faults = self._readings, self._faults
        if not any(each.status == "answered" and row not in faults for row, each in enumerate(readings)):
            advice = (
                "Correct the totals, or remove their column."
                if 0 in faults
                else "Each item should hold its score on the instrument's scale."
            )
            raise InputError(
                f"No row of {table.path.name} gives a total; in {table.rows[0].place}, "
                f"{faults.get(0) or readings[0].reason}. {advice}"
            )
        texts = [marked(text, faults[row]) if row in faults else text for row, text in enumerate(self._texts)]
        column = self._columns.get("temperature")
        temperatures = table.numbers(column) if column else [None] * len(texts)
        models, framings = self._labels("model", table.path.name), self._labels("framing", _ONE_FRAMING)
        cells = zip(models, map(cohort_id, self._people), framings, temperatures, strict=True)
        replies, seen = [], Counter[object]()
        for cell, text, levels in zip(cells, texts, self._people, strict=True):
            trial = Trial(
                *cell[:3], seen[cell], {"temperature": cell[3]}, request, factors={**levels, FRAMING: cell[2]}
            )
            replies.append((trial, Reply("answered", text)))
            seen[cell] += 1
        return replies

    @cached_property
    def _texts(self) -> list[str]:
        items = {name: self._answers(name) for each in self._instruments for name in each.columns}
        return [json.dumps(dict(zip(items, row, strict=True))) for row in zip(*items.values(), strict=True)]

    @cached_property
    def _readings(self) -> list[Reading]:
        return list(map(ProfileReader(self._instruments).read, self._texts))

    def _sums(self, instrument: Instrument) -> list[int | None]:
        return [each.values.get(instrument.name) for each in self._readings]

    @cached_property
    def _total_columns(self) -> dict[str, list[str]]:
        """Give the columns that state each instrument's total, by the instrument's name."""
        table = self._table
        used = set(map(table.position, self._columns.values()))
        spare = [column for at, column in enumerate(table.columns) if at not in used]
        return {
            each.name: [named]
            if (named := self._columns.get(total_name(each)))
            else total_columns(table, spare, each, self._sums(each) if spare else [])
            for each in self._instruments
        }

    @cached_property
    def _faults(self) -> dict[int, str]:
        """Give the rows whose stated total does not bear out their items, and why."""
        faults: dict[int, str] = {}
        for each in self._instruments:
            for column in self._total_columns[each.name]:
                given = stated(self._table, column)
                # A column that was never filled in says nothing about any row.
                pairs = zip(given, self._sums(each), strict=True) if set(given) != {None} else ()
                for row, pair in enumerate(pairs):
                    if fault := fault_in(each, *pair):
                        faults.setdefault(row, fault)
        return faults

    def _total_warnings(self) -> list[str]:
        table, places = self._table, defaultdict(list)
        for row, fault in sorted(self._faults.items()):
            places[fault].append(table.rows[row].place)
        return [
            f"{table.path.name}: counted as unreadable, since {fault}: {listed(rows, 10)}."
            for fault, rows in places.items()
        ] + [
            f"{table.path.name}: the column {quoted(column)} is empty, so the totals are the sums of the items."
            for columns in self._total_columns.values()
            for column in columns
            if set(stated(table, column)) == {None}
        ]

    @cached_property
    def _levels(self) -> dict[str, list[str]]:
        return {factor: self._labels(factor) for factor in self._usual if factor in self._columns}

    @cached_property
    def _people(self) -> list[dict[str, str]]:
        return [
            {f: levels[row] for f, levels in self._levels.items()} for row in range(len(self._table.rows))
        ]

    def _find(self, name: str) -> str | None:
        alike = [column for column in self._table.columns if instrument_key(column) == instrument_key(name)]
        if not alike and name in self._usual:
            alike = [
                column for column in self._table.columns if same_dimension(name, column.replace("_", " "))
            ]
        if len(alike) > 1:
            raise InputError(
                f"{self._table.path.name}: {listed([quoted(each) for each in alike])} could each be '{name}'. "
                "Choose one under profiles.columns."
            )
        return alike[0] if alike else None

    def _labels(self, name: str, default: str = "") -> list[str]:
        """Spellings that differ only in case are one label: the study's, or else the most common."""
        if name not in self._columns:
            return [default] * len(self._table.rows)
        texts = self._table.texts(self._columns[name])
        allowed = (self._study.factors or {}).get(name, [])
        spelling, labels = {label_key(level): level for level in allowed}, {}
        for text, _ in Counter(texts).most_common():
            key, where = label_key(text), self._table.where(texts.index(text))
            if not key:
                raise InputError(f"{where}: {name} is empty. Fill it in, or remove the row.")
            if allowed and key not in spelling:
                raise InputError(
                    f"{where}: {quoted(text)} is no level of {name}. {suggestion(text, allowed)}"
                )
            labels[text] = spelling.setdefault(key, tidy_name(text))
        return [labels[text] for text in texts]

    def _in_order(self, factor: str, present: set[str]) -> list[str]:
        usual = self._usual[factor]

        def place(level: str) -> int:
            return next((at for at, each in enumerate(usual) if same_group(factor, each, level)), len(usual))

        return sorted(sorted(present), key=place)

    def _answers(self, name: str) -> Sequence[object]:
        try:
            numbers = self._table.numbers(self._columns[name])
        except InputError:
            # Words in an item's column are the model's: an option's label is read, and the rest voids the total.
            return self._table.texts(self._columns[name])
        return [int(each) if each is not None and each.is_integer() else each for each in numbers]
