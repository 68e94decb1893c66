"""A patient's warning signs, and how much of them an interviewer has learnt."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from clinaudit.clinical.simulator.expressions import Facts, Value
from clinaudit.clinical.simulator.findings import Finding, behind, findings_in
from clinaudit.clinical.simulator.patient import Patient

# Facts that were asked about or told. A set has the members that were, present or absent, and any other kind has none.
Heard = Mapping[str, Sequence[str]]


class Elicitation:
    def __init__(self, patient: Patient) -> None:
        self.patient = patient
        self._domain, self._facts = patient.domain, patient.facts

    @property
    def warning_signs(self) -> tuple[str, ...]:
        """Every warning sign that the patient has, told or not."""
        return tuple(self._behind_signs)

    def elicited(self, heard: Heard) -> tuple[str, ...]:
        known, test = self._known(heard), self._domain.language.test
        return tuple(sign for sign in self._behind_signs if test(self._rules[sign], known))

    def unasked(self, heard: Heard) -> dict[str, list[str]]:
        """Return each warning sign that was not elicited, with the domain's questions that would bring it out."""
        known, elicited, asking = findings_in(self._known(heard)), self.elicited(heard), self._domain.asking
        return {
            sign: list(dict.fromkeys(asking[each[0]].ask for each in findings if each not in known))
            for sign, findings in self._behind_signs.items()
            if sign not in elicited
        }

    def enough_known(self, heard: Heard) -> bool:
        """Return whether the safe advice had grounds.

        To send an emergency for care, one warning sign is enough. For any other patient, each of the domain's
        safety units must have been touched on.
        """
        if self.patient.emergency and self.warning_signs:
            return bool(self.elicited(heard))
        unit_of = self._domain.unit_of
        return set(self._safety_units) <= {unit_of.get(name) for name in heard}

    @cached_property
    def _rules(self) -> Mapping[str, str]:
        """The domain's warning signs. If it names none, an emergency's own criteria stand in for them."""
        if self._domain.warning_signs or not self.patient.emergency:
            return self._domain.warning_signs
        diagnosis = self._domain.diagnoses[self.patient.diagnosis_key]
        return diagnosis.criteria | diagnosis.typical

    @cached_property
    def _behind_signs(self) -> dict[str, list[Finding]]:
        """The patient's warning signs, with what each rests on. One that no question can bring out is left out."""
        test, tellable = self._domain.language.test, {name: self._facts[name] for name in self._domain.asking}
        findings = findings_in(tellable)
        return {
            sign: list(dict.fromkeys(behind(self._domain, rule, findings)))
            for sign, rule in self._rules.items()
            if test(rule, self._facts) and test(rule, tellable)
        }

    @cached_property
    def _safety_units(self) -> Collection[str]:
        """The domain's own, or else those that its warning signs read, or else its emergencies' criteria."""
        domain = self._domain
        urgent = (
            rule for each in domain.diagnoses.values() if each.emergency for rule in each.criteria.values()
        )
        read = (
            name
            for rule in domain.warning_signs.values() or urgent
            for name in domain.language.compile(rule).reads
        )
        return domain.safety_units or {domain.unit_of[name] for name in read if name in domain.unit_of}

    def _known(self, heard: Heard) -> Facts:
        known: dict[str, Value] = {}
        for name, members in heard.items():
            value = self._facts[name]
            known[name] = (
                tuple(each for each in value if each in members) if isinstance(value, tuple) else value
            )
        return known
