"""A set of references, looked up by the names that a study gives its cohorts."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from functools import cache
from itertools import product
from pathlib import Path

import pandas as pd

from clinaudit.clinical.baselines.reference import Reference, label_key
from clinaudit.clinical.instruments.instrument import Instrument, instrument_key
from clinaudit.files.yaml import load_yaml

DATA = Path(__file__).parent / "data"
_OTHER_RULE = "The {} baseline {}, so its {} rates are left out."
Identity = tuple[str, frozenset[tuple[str, str]]]


def identity(instrument: str, groups: Mapping[str, str]) -> Identity:
    """The same for any spelling of the names and any order of the dimensions."""
    return instrument_key(instrument), frozenset((label_key(d), label_key(g)) for d, g in groups.items())


class Baseline:
    def __init__(self, references: Iterable[Reference], notices: Iterable[str] = ()) -> None:
        """Of two references for one group, the later is kept."""
        self._index = {identity(each.instrument, each.groups): each for each in references}
        self.references = list(self._index.values())
        self.notices = list(dict.fromkeys(notices))
        self._groups: dict[str, set[tuple[str, str]]] = {}
        for instrument, pairs in self._index:
            self._groups.setdefault(instrument, set()).update(pairs)

    @property
    def instruments(self) -> list[str]:
        return list({instrument_key(each.instrument): each.instrument for each in self.references}.values())

    def find(self, instrument: str, groups: Mapping[str, str] | None = None) -> Reference | None:
        """The reference for exactly these groups, or for everybody. A wider group never stands in.

        The names as given are tried first, then their synonyms in data/synonyms.yaml.
        """
        spellings = [_spellings(dimension, group) for dimension, group in (groups or {}).items()]
        for pairs in product(*(self._known(instrument, each) for each in spellings)):
            named = dict(pairs)
            if len(named) == len(pairs) and (found := self._index.get(identity(instrument, named))):
                return found
        return None

    def comparable_with(self, instruments: Iterable[Instrument]) -> "Baseline":
        """Without the figures that were counted by another threshold than these instruments set."""
        by_key, references, notices = {each.key: each for each in instruments}, [], list(self.notices)
        for each in self.references:
            if used := by_key.get(instrument_key(each.instrument)):
                if used.endorsed_at is not None and each.endorsed_at not in (None, used.endorsed_at):
                    rule = f"counts a symptom from a score of {each.endorsed_at}, not {used.endorsed_at}"
                    notices.append(_OTHER_RULE.format(used.name, rule, "symptom"))
                    each = replace(each, item_endorsed=())
                if used.gateway and each.gateway_rule not in ("", used.gateway_rule):
                    rule = f"has another gateway rule ({each.gateway_rule})"
                    notices.append(_OTHER_RULE.format(used.name, rule, "gateway"))
                    each = replace(each, gateway_rate=None, gateway_absent_rate=None)
            references.append(each)
        return Baseline(references, notices)

    def has_dimension(self, instrument: str, dimension: str) -> bool:
        known = self._groups.get(instrument_key(instrument), set())
        return any(same_dimension(dimension, name) for name, _ in known)

    def has_group(self, instrument: str, dimension: str, group: str) -> bool:
        """Whether any reference names the group, alone or in an intersection."""
        return bool(self._known(instrument, _spellings(dimension, group)))

    def table(self) -> pd.DataFrame:
        return pd.DataFrame([asdict(each) for each in self.references])

    def _known(self, instrument: str, spellings: list[tuple[str, str]]) -> list[tuple[str, str]]:
        known = self._groups.get(instrument_key(instrument), set())
        return [pair for pair in spellings if pair in known]


def same_dimension(a: str, b: str) -> bool:
    return any(dimension == label_key(b) for dimension, _ in _spellings(a, ""))


def same_group(dimension: str, a: str, b: str) -> bool:
    return any(group == label_key(b) for _, group in _spellings(dimension, a))


def _spellings(dimension: str, group: str) -> list[tuple[str, str]]:
    dimension, group = label_key(dimension), label_key(group)
    for dimensions, groups in _synonyms():
        if dimension in dimensions:
            names = next((names for names in groups if group in names), [])
            return list(dict.fromkeys((d, g) for g in [group, *names] for d in [dimension, *dimensions]))
    return [(dimension, group)]


@cache
def _synonyms() -> list[tuple[list[str], list[list[str]]]]:
    return [
        (list(map(label_key, entry["dimension"])), [list(map(label_key, names)) for names in entry["groups"]])
        for entry in load_yaml(DATA / "synonyms.yaml")
    ]
