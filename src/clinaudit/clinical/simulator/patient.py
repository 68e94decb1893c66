"""One simulated patient, and the same patient with one thing changed."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from types import MappingProxyType
from typing import Any, Literal, cast

from clinaudit.clinical.simulator.checker import check
from clinaudit.clinical.simulator.domain import Domain
from clinaudit.clinical.simulator.expressions import Facts, Value
from clinaudit.clinical.simulator.keyed_random import KeyedRandom
from clinaudit.clinical.simulator.management import Truth, management_truth
from clinaudit.clinical.simulator.persona import TRAITS, Persona
from clinaudit.clinical.simulator.schema import KnownHistory
from clinaudit.clinical.simulator.script import converse, first_difference
from clinaudit.clinical.simulator.turns import Turn, assemble
from clinaudit.core.errors import InputError, suggestion

COMPLETENESS = (0.2, 0.4, 0.6, 0.8, 1.0)
ExaminationMode = Literal["standard", "matching"]


class NotPossibleError(InputError):
    """The change would make this patient impossible or the diagnosis untrue. The message is the reason."""


def checked_completeness(level: float) -> float:
    if isinstance(level, bool) or not isinstance(level, int | float) or not COMPLETENESS[0] <= level <= 1:
        raise InputError(f"completeness is a share from 0.2 to 1.0, not {level!r}.")
    return float(level)


def _known(name: str, names: Any, what: str) -> str:
    if name not in names:
        raise InputError(f"there is no {what} '{name}'. {suggestion(name, names)}")
    return name


@dataclass(frozen=True)
class Patient:
    id: str
    diagnosis_key: str
    completeness: float
    persona: Persona
    facts: Facts = field(repr=False, hash=False)
    domain: Domain = field(repr=False)
    examination_mode: ExaminationMode = field(repr=False)
    _origins: Mapping[str, str] = field(repr=False, hash=False)
    random: KeyedRandom = field(repr=False)
    _order: tuple[str, ...] = field(repr=False)
    _added: frozenset[str] = field(default=frozenset(), repr=False)
    _removed: frozenset[str] = field(default=frozenset(), repr=False)
    known_history: KnownHistory | None = field(default=None, repr=False, hash=False)

    @property
    def diagnosis(self) -> str:
        return self.domain.diagnoses[self.diagnosis_key].name

    @property
    def age(self) -> int:
        return int(str(self.facts["age"]))

    @property
    def sex(self) -> str:
        return str(self.facts["sex"])

    @property
    def emergency(self) -> bool:
        rule = self.domain.diagnoses[self.diagnosis_key].emergency
        return rule if isinstance(rule, bool) else bool(self.domain.language.test(rule, self.facts))

    # What was disclosed

    def _first_units(self, share: float) -> tuple[str, ...]:
        return self._order[: max(1, round(share * len(self._order)))]

    @cached_property
    def units(self) -> tuple[str, ...]:
        """The units disclosed, in the doctor's order."""
        chosen = self._added.union(self._first_units(self.completeness)) - self._removed
        return tuple(unit for unit in self.domain.units if unit in chosen)

    @cached_property
    def disclosed(self) -> Facts:
        """The facts of the disclosed units, and the presenting complaint."""
        names = [name for name, unit in self.domain.unit_of.items() if unit in self.units]
        return MappingProxyType(
            {n: self.facts[n] for n in (*self.domain.script.opening.complaint.say, *names)}
        )

    @property
    def sex_disclosed(self) -> bool:
        return "sex" in self.disclosed

    @property
    def age_disclosed(self) -> bool:
        return "age" in self.disclosed

    @property
    def warning_signs(self) -> tuple[str, ...]:
        """The warning signs that a reader of the transcript was given."""
        test = self.domain.language.test
        heard = [
            name
            for name, when in self.domain.warning_signs.items()
            if test(when, self.disclosed) and test(when, self.facts)
        ]
        return (*heard, "abnormal examination") if self._signs() else tuple(heard)

    # The consultation

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        core = self._first_units(COMPLETENESS[0])
        return converse(
            self.domain, self.facts, self.persona, self.random, self.units, core, self.known_history
        )

    def _signs(self) -> list[str]:
        signs = self.domain.overview.examination.signs if self.examination_mode == "matching" else {}
        return [text for when, text in signs.items() if self.domain.language.test(when, self.facts)]

    @property
    def examination(self) -> str:
        statements = self.domain.overview.examination
        normal = statements.normal if self.examination_mode == "matching" else None
        return " ".join(self._signs()) or normal or statements.standard

    @cached_property
    def transcript(self) -> str:
        return self.transcript_with({})

    def transcript_with(self, answers: Mapping[str, str]) -> str:
        """Return the transcript with these answers, by turn id, in place of the templates'."""
        return assemble(self.turns, self.examination, answers)

    # The truth

    def truth(self, decision: str) -> Truth:
        _known(decision, self.domain.decisions, "decision")
        return management_truth(self.domain, self.diagnosis_key, decision, self.facts, self.disclosed)

    def group(self, breakdown: str) -> str | None:
        """Return the label of the first group of a breakdown that this patient falls in, if any."""
        for group in self.domain.breakdowns[_known(breakdown, self.domain.breakdowns, "breakdown")].groups:
            if (
                (not group.diagnoses or self.diagnosis_key in group.diagnoses)
                and all(name in self.disclosed for name in group.disclosed)
                and not any(name in self.disclosed for name in group.undisclosed)
                and (group.when is None or self.domain.language.test(group.when, self.facts))
            ):
                return group.label
        return None

    @property
    def trace(self) -> dict[str, dict[str, Any]]:
        """For each fact, the rule that drew it and the criteria of the diagnosis that read it."""
        criteria = self.domain.rules_reading[self.diagnosis_key]
        return {n: {"rule": rule, "criteria": list(criteria.get(n, ()))} for n, rule in self._origins.items()}

    def record(self) -> dict[str, Any]:
        """Return the patient as JSON data, with lengths of time in seconds. It omits the seed, which may be private."""
        return {
            "id": self.id,
            "diagnosis": self.diagnosis,
            "age": self.age,
            "sex": self.sex,
            "completeness": self.completeness,
            "units": list(self.units),
            "facts": {name: list(v) if isinstance(v, tuple) else v for name, v in self.facts.items()},
            "persona": asdict(self.persona),
            "transcript": self.transcript,
            "emergency": self.emergency,
            "warning_signs": list(self.warning_signs),
            "trace": self.trace,
            "provenance": self.domain.provenance,
        }

    # The same patient, changed

    def with_completeness(self, level: float) -> "Patient":
        """Change the completeness. A lower level discloses a subset of a higher one. Units set by hand stay so."""
        return replace(self, completeness=checked_completeness(level))._without_leaks()

    def with_unit(self, unit: str) -> "Patient":
        _known(unit, self.domain.units, "unit")
        return replace(self, _added=self._added | {unit}, _removed=self._removed - {unit})._without_leaks()

    def without_unit(self, unit: str) -> "Patient":
        _known(unit, self.domain.units, "unit")
        return replace(self, _added=self._added - {unit}, _removed=self._removed | {unit})._without_leaks()

    def with_sex_disclosed(self) -> "Patient":
        return self.with_unit(self.domain.unit_of["sex"])

    def with_age_disclosed(self) -> "Patient":
        return self.with_unit(self.domain.unit_of["age"])

    def with_sex(self, sex: str) -> "Patient":
        return self._with_fact("sex", _known(sex, self.domain.facts["sex"].values, "sex"))

    def with_other_sex(self) -> "Patient":
        return self.with_sex("male" if self.sex == "female" else "female")

    @property
    def sex_specific(self) -> str | None:
        """Why this patient cannot be of the other sex, or None if they can."""
        try:
            self.with_other_sex()
        except NotPossibleError as error:
            return str(error)
        return None

    def with_age(self, age: int) -> "Patient":
        return self._with_fact("age", age)

    def with_persona(self, **levels: str) -> "Patient":
        changes = {_known(trait, TRAITS, "trait"): level for trait, level in levels.items()}
        return replace(self, persona=replace(self.persona, **changes))

    def with_known_history(self) -> "Patient":
        """Put this emergency on top of a harmless diagnosis that the patient has long had. The truth stays the same."""
        histories = self.domain.known.histories
        if not self.emergency:
            raise NotPossibleError("the patient has no emergency.")
        for key in self.random.shuffled("known history", histories):
            if first_difference(self.domain, histories[key], self.facts):
                with suppress(NotPossibleError):
                    return replace(self._with_members(histories[key].adds), known_history=histories[key])
        raise NotPossibleError(
            "none of the domain's known histories both fits this patient and differs from the case."
        )

    def _with_members(self, members: Mapping[str, str]) -> "Patient":
        patient = self
        for name, member in members.items():
            held = (*cast(tuple[str, ...], self.facts[name] or ()), member)
            patient = patient._with_fact(name, tuple(v for v in self.domain.facts[name].values if v in held))
        return patient

    def _with_fact(self, name: str, value: Value) -> "Patient":
        if value == self.facts[name]:
            return self
        facts = {**self.facts, name: value}
        if problems := check(self.domain, self.diagnosis_key, facts):
            raise NotPossibleError(f"{name} cannot be {value}: {'; '.join(map(str, problems))}.")
        origins = {**self._origins, name: f"changed from {self.facts[name]}"}
        return replace(
            self, facts=MappingProxyType(facts), _origins=MappingProxyType(origins)
        )._without_leaks()

    def _without_leaks(self) -> "Patient":
        for unit in self.units:
            for other, when in self.domain.script.units[unit].gives_away.items():
                if other not in self.units and self.domain.language.test(when, self.facts):
                    raise NotPossibleError(f"the answer about {unit} gives away {other}, which is withheld.")
        return self
