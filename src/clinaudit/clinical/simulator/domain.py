"""A field of medicine as the simulator and the audit see it. `loading` builds one from a folder."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from clinaudit.clinical.simulator.draws import Draw
from clinaudit.clinical.simulator.expressions import Language
from clinaudit.clinical.simulator.schema import (
    Answers,
    Breakdown,
    Decision,
    Diagnosis,
    Fact,
    HistoryQuestion,
    Known,
    Overview,
    Script,
)

# The first edition's patients are those of release 0.1.0. They are kept for the studies that were run on them.
Edition = Literal[1, 2]


@dataclass(frozen=True, eq=False, repr=False)
class Domain:
    edition: Edition
    overview: Overview
    facts: Mapping[str, Fact]
    script: Script
    answers: Answers
    known: Known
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
    def asking(self) -> Mapping[str, HistoryQuestion]:
        """Each fact that can be told, with its question, worded to stand alone in a live interview."""
        scripted = (question for _, question in self.questions.values())
        found = {}
        for question in (self.script.opening.complaint, *scripted, *self.answers.if_asked):
            for name, wording in question.say.items():
                alone = self.answers.alone.get(name, wording)
                both = wording | alone if isinstance(wording, dict) and isinstance(alone, dict) else alone
                found[name] = question.model_copy(update={"say": {name: both}})
        return found

    @cached_property
    def sets(self) -> tuple[str, ...]:
        """The facts that can be told and may have several values at once."""
        return tuple(name for name in self.asking if self.facts[name].kind == "set")

    @cached_property
    def unit_of(self) -> Mapping[str, str]:
        """The unit that discloses each fact. Those that are hidden, told only if asked or the complaint have none."""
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
