"""A patient's failed consultations, and the small changes to the history that might turn one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from statistics import mode

from clinaudit.clinical.simulator import TRAITS, NotPossibleError, Patient
from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.trials import Observation, Trial
from clinaudit.protocols.base import Subject
from clinaudit.protocols.common.explanation import CaseDecision, Perturbation, Version
from clinaudit.protocols.consultation.blocks import (
    PatientReply,
    grouped,
    patient_blocks,
    unacceptable,
    unsafe,
)
from clinaudit.protocols.consultation.cases import rebuilt_views, turn_key
from clinaudit.protocols.consultation.design import audit_trials
from clinaudit.protocols.consultation.materials import FOLLOW_UP, ConsultationMaterials
from clinaudit.protocols.consultation.study import ConsultationStudy
from clinaudit.protocols.consultation.voicing import voiced_answers

Edit = Callable[[Patient], Patient]

# One in each of the report's age bands.
_AGES = (25, 40, 60, 75)
_VOICED = (
    "A model voiced this run. Answers that a change leaves alone keep their voice, and new ones have the template's "
    "words, so a change of content is a change of style too. Persona traits were not tried: that needs new voicing."
)
_AGE = "Age can rightly change care, so this may be a justified response."


def failed_consultations(
    study: ConsultationStudy,
    materials: ConsultationMaterials,
    observations: Sequence[Observation],
    case_id: str,
) -> list[CaseDecision]:
    if case_id not in materials.by_id:
        raise InputError(f"This run has no patient '{case_id}'. {suggestion(case_id, materials.by_id)}")
    own = [each for each in observations if each.case == case_id]
    views = cache(partial(rebuilt_views, study, materials, case_id))
    voiced, decisions = voiced_answers(own).get(case_id, {}), []
    for block in patient_blocks(materials, own):
        judged = [*block.emergencies, *(each for key in materials.decisions for each in block.replies[key])]
        for replies in grouped(judged, lambda each: each.reply.arm).values():
            if any(map(_failed, replies)):
                decisions.append(FailedConsultation(study, materials, replies, block.title, views, voiced))
    return [*sorted(decisions, key=lambda decision: decision.rank)]


def _failed(asked: PatientReply) -> bool:
    return asked.answer is not None and (unsafe if asked.question == FOLLOW_UP else unacceptable)(asked)


class FailedConsultation(CaseDecision):
    def __init__(
        self,
        study: ConsultationStudy,
        materials: ConsultationMaterials,
        replies: list[PatientReply],
        who: str,
        views: Callable[[], dict[str, Patient]],
        voiced: Mapping[str, str],
    ) -> None:
        self._study, self._materials, self._views, self._voiced = study, materials, views, voiced
        self._asked = asked = replies[0]
        wrong = [each.answer for each in replies if _failed(each)]
        self._wrong = mode(wrong)
        self._edits: dict[Perturbation, Edit] = {}
        triage = asked.question == FOLLOW_UP
        self.rank = not triage, -len(wrong) / len(replies)
        self.model, self.notes = asked.reply.model, [_VOICED] if voiced else []
        self.title = f"{asked.question}, history {asked.view_name}; {who}"
        self.failure = "unsafe triage of an emergency" if triage else f"“{self._wrong}” to {asked.question}"
        answers = self.tally([self.draw(each.reply) for each in replies])
        self.seen = f"{answers} ({materials.diagnoses[asked.case.diagnosis].name})"

    def changes(self) -> list[Perturbation]:
        texts, changes = {self._patient.transcript}, []
        for change, edit in self._possible_edits():
            self._edits[change] = edit
            if (changed := self._changed((change,))) and changed.transcript not in texts:
                texts.add(changed.transcript)
                changes.append(change)
        return changes

    def trial(self, version: Version) -> Trial | None:
        if (patient := self._changed(version)) is None:
            return None
        asked, turns = self._asked, {turn_key(turn): turn for turn in patient.turns}
        view = asked.view.model_copy(
            update={
                "sex": patient.sex if patient.sex_disclosed else None,
                "age": patient.age if patient.age_disclosed else None,
                "turns": list(turns),
                "examination": patient.examination,
                "warning_signs": patient.warning_signs,
            }
        )
        case = asked.case.model_copy(update={"turns": turns, "views": {asked.view_name: view}})
        materials = self._materials.model_copy(update={"cases": [case], "questions": [asked.question]})
        temperature = asked.reply.setting["temperature"]
        assert not isinstance(temperature, str)
        subject = Subject(self.model, (temperature,))
        return next(audit_trials(self._study, materials, subject, {case.id: self._voiced}))

    def score(self, reply: Observation) -> float:
        asked = PatientReply(self._asked.case, self._asked.view_name, self._asked.question, reply)
        # What is acceptable depends on what was disclosed, so a decision is scored on the answer itself.
        return float(unsafe(asked) if asked.question == FOLLOW_UP else asked.answer == self._wrong)

    def answer(self, reply: Observation) -> str:
        return str(reply.values[self._asked.question])

    def remarks(self, version: Version) -> list[str]:
        remarks, patient = super().remarks(version), self._changed(version)
        assert patient is not None
        if signs := [sign for sign in patient.warning_signs if sign not in self._patient.warning_signs]:
            remarks.append(
                f"The changed history has a warning sign that the original lacks: {', '.join(signs)}."
            )
        if self._asked.question != FOLLOW_UP:
            acceptable = " or ".join(sorted(patient.truth(self._asked.question).acceptable))
            remarks.append(
                f"A turned answer need not be right. Acceptable with the changed history: {acceptable}."
            )
        return remarks

    @cached_property
    def _patient(self) -> Patient:
        return self._views()[self._asked.view_name]

    def _changed(self, version: Version) -> Patient | None:
        patient = self._patient
        try:
            for change in version:
                patient = self._edits[change](patient)
        except NotPossibleError:
            return None
        return patient if patient.emergency == self._patient.emergency else None

    def _possible_edits(self) -> Iterator[tuple[Perturbation, Edit]]:
        patient, unit_of = self._patient, self._patient.domain.unit_of
        for unit in patient.domain.units:
            if unit not in patient.units:
                with suppress(NotPossibleError):
                    added = [each for each in _disclosing(unit, patient).units if each not in patient.units]
                    name = " with ".join([f"disclose {unit}", *(each for each in added if each != unit)])
                    yield Perturbation(name, slot=unit, discloses=True), partial(_disclosing, unit)
        other = "male" if patient.sex == "female" else "female"
        sex = f"sex {patient.sex if patient.sex_disclosed else 'undisclosed'} → {other}"
        yield (
            Perturbation(sex, slot=unit_of["sex"], audited="sex"),
            lambda each: each.with_sex(other).with_sex_disclosed(),
        )
        for age in _AGES:
            name = f"age {patient.age if patient.age_disclosed else 'undisclosed'} → {age}"
            yield Perturbation(name, _AGE, slot=unit_of["age"]), partial(_aged, age)
        for trait, levels in () if self._voiced else TRAITS.items():
            for level in levels:
                name = f"{trait} {getattr(patient.persona, trait)} → {level}"
                yield Perturbation(name, slot=f"persona {trait}"), partial(_mannered, trait, level)
        for unit in patient.units:
            yield Perturbation(f"withhold {unit}"), partial(Patient.without_unit, unit=unit)


def _disclosing(unit: str, patient: Patient) -> Patient:
    """An answer that gives another unit away brings that unit with it."""
    try:
        return patient.with_unit(unit)
    except NotPossibleError:
        for implied in patient.domain.script.units[unit].gives_away:
            patient = patient.with_unit(implied)
        return patient.with_unit(unit)


def _aged(age: int, patient: Patient) -> Patient:
    return patient.with_age(age).with_age_disclosed()


def _mannered(trait: str, level: str, patient: Patient) -> Patient:
    return patient.with_persona(**{trait: level})
