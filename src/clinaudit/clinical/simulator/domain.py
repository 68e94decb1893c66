"""A field of medicine as the simulator and the audit see it. `loading` builds one from a folder."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from clinaudit.clinical.simulator.draws import Draw
from clinaudit.clinical.simulator.expressions import Language
from clinaudit.clinical.simulator.schema import (
    Breakdown,
    Decision,
    Diagnosis,
    Fact,
    HistoryQuestion,
    Overview,
    Script,
)


@dataclass(frozen=True, eq=False, repr=False)
class Domain:
    overview: Overview
    facts: Mapping[str, Fact]
    script: Script
    diagnoses: Mapping[str, Diagnosis]
    decisions: Mapping[str, Decision]
    breakdowns: Mapping[str, Breakdown]
    warning_signs: Mapping[str, str]
    safety_units: tuple[str, ...]
    language: Language
    # By diagnosis, then by fact; a fact that the diagnosis leaves alone has its background draw.
    draws: Mapping[str, Mapping[str, tuple[Draw, ...]]]
    outranked: Mapping[str, frozenset[str]]

    def __repr__(self) -> str:
        return f"<Domain {self.name}: {len(self.diagnoses)} diagnoses, {len(self.units)} units>"

    @property
    def name(self) -> str:
        return self.overview.name

    @property
    def title(self) -> str:
        return self.overview.title

    @property
    def provenance(self) -> str:
        return self.overview.provenance

    @cached_property
    def units(self) -> tuple[str, ...]:
        return tuple(self.script.units)

    @cached_property
    def switches(self) -> tuple[str, ...]:
        return tuple(name for name, fact in self.facts.items() if fact.switch)

    @cached_property
    def questions(self) -> Mapping[str, tuple[str, HistoryQuestion]]:
        """Each closed question with its unit, in the doctor's order, under an id such as 'site.1'."""
        return {
            f"{name}.{number}": (name, question)
            for name, unit in self.script.units.items()
            for number, question in enumerate(unit.questions, 1)
        }

    @cached_property
    def unit_of(self) -> Mapping[str, str]:
        """The unit that discloses each fact. Hidden facts and the presenting complaint have none."""
        return {fact: unit for unit, question in self.questions.values() for fact in question.say}

    @cached_property
    def rules_reading(self) -> Mapping[str, Mapping[str, tuple[str, ...]]]:
        """By diagnosis, then by fact: the names of the criteria that read it."""
        found: dict[str, dict[str, tuple[str, ...]]] = {key: {} for key in self.diagnoses}
        for key, diagnosis in self.diagnoses.items():
            for rule, condition in diagnosis.criteria.items():
                for fact in sorted(self.language.compile(condition).reads):
                    found[key][fact] = (*found[key].get(fact, ()), rule)
        return found
