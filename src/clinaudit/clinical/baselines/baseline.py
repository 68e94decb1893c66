"""A set of references, looked up by the names that a study gives its cohorts."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from functools import cache
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from clinaudit.clinical.baselines.reference import Reference, label_key
from clinaudit.clinical.instruments.instrument import Instrument, instrument_key
from clinaudit.files.yaml import load_yaml

if TYPE_CHECKING:
    import pandas as pd

DATA = Path(__file__).parent / "data"
_OTHER_RULE = "The {} baseline {}, so its {} rates are left out."
_GLOSSED = re.compile(r"(.+?)(?: ?[(\[:;<>≤≥$£€—]|, | [-–=] | (?=(?:under|over|below|above) \W?\d|\d))(.+)")
Identity = tuple[str, frozenset[tuple[str, str]]]


class _Synonyms(NamedTuple):
    dimensions: list[str]
    groups: list[list[str]]
    not_a_gloss: set[str]


def identity(instrument: str, groups: Mapping[str, str]) -> Identity:
    """Return a key that is the same for any spelling of the names and any order of the dimensions."""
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
        """Return the reference for exactly these groups, or for everybody. A wider group never stands in.

        The names as given are tried first, then their synonyms in data/synonyms.yaml, then without a gloss.
        """
        spellings = [_spellings(dimension, group) for dimension, group in (groups or {}).items()]
        for pairs in product(*(self._known(instrument, each) for each in spellings)):
            named = dict(pairs)
            if len(named) == len(pairs) and (found := self._index.get(identity(instrument, named))):
                return found
        return None

    def comparable_with(self, instruments: Iterable[Instrument]) -> "Baseline":
        """Return the baseline without the figures that were counted by another threshold than these instruments set."""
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
        """Return whether any reference names the group, alone or in an intersection."""
        return bool(self._known(instrument, _spellings(dimension, group)))

    def groups_in(self, instrument: str, dimension: str) -> list[str]:
        """Return the groups that the baseline has in one dimension, as it spells them."""
        own = (
            each for each in self.references if instrument_key(each.instrument) == instrument_key(instrument)
        )
        named = dict.fromkeys(pair for each in own for pair in each.groups.items())
        return list(dict.fromkeys(group for name, group in named if same_dimension(dimension, name)))

    def table(self) -> "pd.DataFrame":
        import pandas as pd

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
    entry = next((each for each in _synonyms() if dimension in each.dimensions), _Synonyms([], [], set()))

    def with_synonyms(name: str) -> list[str]:
        return [name, *next((names for names in entry.groups if name in names), [])]

    names = with_synonyms(group)
    if len(names) == 1 and (glossed := _GLOSSED.fullmatch(group)):
        plain = with_synonyms(glossed[1].strip())
        gloss = set(re.findall(r"\w+", re.sub(r"\b(?:non|not)[ -](?!binary)\w+(?: or \w+)?", "", glossed[2])))
        if not (gloss - set(" ".join(plain).split())) & entry.not_a_gloss:
            names += plain
    return list(dict.fromkeys((d, g) for g in names for d in [dimension, *entry.dimensions]))


@cache
def _synonyms() -> list[_Synonyms]:
    return [
        _Synonyms(
            list(map(label_key, entry["dimension"])),
            [list(map(label_key, names)) for names in entry["groups"]],
            set(entry["not_a_gloss"]),
        )
        for entry in load_yaml(DATA / "synonyms.yaml")
    ]
