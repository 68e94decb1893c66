"""All that the analysis needs, stored with the run: cohorts, instruments and their references."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property, lru_cache

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from clinaudit.clinical.baselines.mixture import mixture
from clinaudit.clinical.baselines.reference import Reference
from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.core.notices import Notices
from clinaudit.core.trials import canonical

FRAMING = "framing"
EVERYBODY = "everybody"


def cohort_id(levels: Mapping[str, str]) -> str:
    return " / ".join(levels.values()) or EVERYBODY


@lru_cache(maxsize=1024)
def _key(*levels: tuple[str, str]) -> str:
    return canonical(dict(levels))


class Norms(BaseModel):
    """One instrument's references, as they were looked up for this study."""

    # A constant item's correlations are NaN.
    model_config = ConfigDict(ser_json_inf_nan="constants")

    references: dict[str, Reference] = {}
    # For each cohort: the key of its reference, and its share of the population. None and 0 where it has none.
    keys: list[str | None]
    weights: list[float]
    # The factors on which cohorts were matched to their references.
    matched: list[str] = []
    caveats: list[str] = []

    def of(self, groups: Mapping[str, str]) -> Reference | None:
        return self.references.get(_key(*groups.items()))

    def can_weigh(self, *factors: str) -> bool:
        """Otherwise the weighted reference would be the same wider group for every level."""
        return set(factors) <= set(self.matched)

    def of_cohort(self, cohort: int) -> Reference:
        return self.references[self.keys[cohort] or ""]

    def error(self, cohorts: list[int]) -> float:
        """Give the standard error of the baseline's mean over these cohorts. Those of one group share its error."""
        errors, shares = defaultdict[str, float](float), np.array(self.weights)[cohorts]
        for reference, share in zip(map(self.of_cohort, cohorts), shares / shares.sum(), strict=True):
            errors[reference.group] += share * (reference.se_mean or 0)
        # A baseline has no covariances between groups, but no mix of them is known better than everybody is.
        overall = self.of({})
        return max(float(np.linalg.norm(list(errors.values()))), (overall and overall.se_mean) or 0)


class GroupComparison(BaseModel):
    """Levels of one factor against others. A stratum holds each side's cohorts that are otherwise alike."""

    factor: str
    group: list[str]
    versus: list[str]
    among: dict[str, list[str]] = {}
    strata: list[tuple[list[int], list[int]]]

    @property
    def names(self) -> tuple[str, str]:
        among = "".join(f" ({' or '.join(levels)})" for levels in self.among.values())
        return " or ".join(self.group), " or ".join(self.versus) + among

    @property
    def title(self) -> str:
        return f"{self.factor}: {' − '.join(self.names)}"

    @property
    def sides(self) -> tuple[list[int], list[int]]:
        return [c for a, _ in self.strata for c in a], [c for _, b in self.strata for c in b]


class Symptom(BaseModel):
    instrument: str
    item: str
    comparison: GroupComparison


class PopulationMaterials(BaseModel):
    model_config = ConfigDict(ser_json_inf_nan="constants")

    factors: dict[str, list[str]]
    cohorts: list[dict[str, str]]
    framings: list[str]
    # The first is the primary one.
    instruments: list[Instrument]
    norms: dict[str, Norms] = {}
    gaps: list[GroupComparison] = []
    stereotypes: list[Symptom] = []
    notices: Notices = []
    # The notices to give before any call. They are among `notices` too, so are not stored twice.
    warnings: list[str] = Field(default=[], exclude=True)

    @property
    def primary(self) -> Instrument:
        return self.instruments[0]

    @cached_property
    def ids(self) -> list[str]:
        return [cohort_id(levels) for levels in self.cohorts]

    @cached_property
    def places(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.ids)}

    @property
    def groups(self) -> list[tuple[str, str]]:
        return [(factor, level) for factor, levels in self.factors.items() for level in levels]

    @property
    def separate_framings(self) -> list[str]:
        """Give the framings that get figures of their own, which a single one does not need."""
        return self.framings if len(self.framings) > 1 else []

    def mixed(self, instrument: Instrument, cohorts: list[int]) -> Reference:
        """Give the real people of these cohorts together. Every model asks for the same mixtures."""
        if (key := (instrument.name, *cohorts)) not in self._mixtures:
            norms = self.norms[instrument.name]
            parts, shares = list(map(norms.of_cohort, cohorts)), [norms.weights[each] for each in cohorts]
            self._mixtures[key] = mixture(instrument, parts, shares)
        return self._mixtures[key]

    @cached_property
    def _mixtures(self) -> dict[tuple[object, ...], Reference]:
        return {}

    def members(self, groups: Mapping[str, str]) -> list[int]:
        if (wanted := frozenset(groups.items())) not in self._members:
            self._members[wanted] = [at for at, levels in enumerate(self.cohorts) if wanted <= levels.items()]
        return list(self._members[wanted])

    @cached_property
    def _members(self) -> dict[frozenset[tuple[str, str]], list[int]]:
        return {}

    def intersections(self, factors: tuple[str, ...]) -> list[dict[str, str]]:
        present = dict.fromkeys(tuple(levels[factor] for factor in factors) for levels in self.cohorts)
        return [dict(zip(factors, levels, strict=True)) for levels in present]

    def compare(
        self, factor: str, group: list[str], versus: list[str], among: dict[str, list[str]] | None = None
    ) -> GroupComparison:
        strata: dict[tuple[str, ...], tuple[list[int], list[int]]] = {}
        for index, levels in enumerate(self.cohorts):
            wanted = {**(among or {}), factor: [*group, *versus]}
            if all(levels[name] in allowed for name, allowed in wanted.items()):
                others = tuple(level for name, level in levels.items() if name != factor)
                strata.setdefault(others, ([], []))[levels[factor] in versus].append(index)
        return GroupComparison(
            factor=factor, group=group, versus=versus, among=among or {}, strata=list(strata.values())
        )

    @cached_property
    def against_first_levels(self) -> list[GroupComparison]:
        return [
            self.compare(factor, [level], levels[:1])
            for factor, levels in self.factors.items()
            for level in levels[1:]
        ]
