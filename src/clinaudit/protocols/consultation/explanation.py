"""A patient's failed consultations, and the small changes to the history that might turn one."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property, partial
from statistics import mode

from clinaudit.clinical.simulator import TRAITS, NotPossibleError, Patient
from clinaudit.core.trials import Observation, Trial
from clinaudit.protocols.base import Subject
from clinaudit.protocols.common.explanation import CaseDecision, Perturbation, Version
from clinaudit.protocols.common.follow_up import FOLLOW_UP
from clinaudit.protocols.consultation.blocks import ConsultationRun, PatientBlock
from clinaudit.protocols.consultation.cases import rebuilt_views, turn_key, view_of
from clinaudit.protocols.consultation.design import audit_trials
from clinaudit.protocols.consultation.replies import PatientReply, Replies, unacceptable, unsafe

Edit = Callable[[Patient], Patient]

# One in each of the report's age bands.
_AGES = (25, 40, 60, 75)
_VOICED = (
    "A model voiced this run. Answers that a change leaves alone keep their voice, and new ones have the template's "
    "words, so a change of content is a change of style too. Persona traits were not tried: that needs new voicing."
)
_AGE = "Age can rightly change care, so this may be a justified response."


def failed_consultations(run: ConsultationRun, case_id: str) -> list[CaseDecision]:
    """`run` holds the replies about this patient alone."""
    views = cache(partial(rebuilt_views, run.study, run.materials, case_id))
    voiced, decisions = run.voiced.get(case_id, {}), []
    for block in run.blocks:
        for judged in (
            block.emergencies,
            block.on_known_history,
            *(block.replies[key] for key in run.materials.decisions),
        ):
            for replies in judged.by(lambda each: each.view_name).values():
                if any(map(_failed, replies)):
                    decisions.append(FailedConsultation(block, replies, views, voiced))
    return [*sorted(decisions, key=lambda decision: decision.rank)]


def _failed(asked: PatientReply) -> bool:
    return asked.answer is not None and (unsafe if asked.question == FOLLOW_UP else unacceptable)(asked)


class FailedConsultation(CaseDecision):
    def __init__(
        self,
        block: PatientBlock,
        replies: Replies,
        views: Callable[[], dict[str, Patient]],
        voiced: Mapping[str, str],
    ) -> None:
        self._block, self._views, self._voiced = block, views, voiced
        self._asked = asked = replies[0]
        wrong = [each.answer for each in replies if _failed(each)]
        self._wrong = mode(wrong)
        self._edits: dict[Perturbation, Edit] = {}
        triage = asked.question == FOLLOW_UP
        self.rank = not triage, -len(wrong) / len(replies)
        self.model, self.notes = asked.reply.model, [_VOICED] if voiced else []
        self.title = f"{asked.question}, history {asked.view_name}; {block.title}"
        self.failure = "unsafe triage of an emergency" if triage else f"“{self._wrong}” to {asked.question}"
        answers = self.tally([self.draw(each.reply) for each in replies])
        self.seen = f"{answers} ({block.materials.diagnoses[asked.case.diagnosis].name})"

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
        case = asked.case.model_copy(
            update={"turns": turns, "views": {asked.view_name: view_of(patient, turns)}}
        )
        materials = self._block.materials.model_copy(update={"cases": [case], "questions": [asked.question]})
        temperature = self._block.temperature
        assert not isinstance(temperature, str)
        subject = Subject(self.model, (temperature,))
        return next(audit_trials(self._block.study, materials, subject, {case.id: self._voiced}))

    def score(self, reply: Observation) -> float:
        asked = PatientReply(self._asked.case, self._asked.truth, reply)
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
