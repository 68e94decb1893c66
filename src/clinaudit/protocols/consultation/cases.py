"""From a study to its patients, and from stored materials back to a patient that can be changed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from clinaudit.clinical.simulator import Domain, Patient, Turn, load_domain, simulate
from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.trials import digest
from clinaudit.protocols.common.follow_up import FOLLOW_UP
from clinaudit.protocols.common.patients import (
    FIRST_EDITION,
    diagnosis_keys,
    domain_files,
    known_history_version,
    stored_domain,
    why_unpaired,
)
from clinaudit.protocols.consultation.materials import (
    DIFFERENTIAL,
    SEXES,
    ConsultationMaterials,
    PatientCase,
    View,
    percent,
)
from clinaudit.protocols.consultation.naming import Naming
from clinaudit.protocols.consultation.study import ConsultationStudy


def build_materials(study: ConsultationStudy) -> ConsultationMaterials:
    domain = load_domain(study.domain, study.patient_edition)
    questions = _questions(study, domain)
    cases, skipped = [], {}
    for patient in patients_of(study, domain):
        if study.paired and (reason := why_unpaired(patient)):
            skipped[patient.id] = reason
        else:
            cases.append(_case(study, patient, [key for key in questions if key in domain.decisions]))
    if not cases:
        raise InputError(
            "Every patient is sex-specific, so none can be paired. Add diagnoses or patients, or set paired: false."
        )
    return ConsultationMaterials(
        title=domain.title,
        provenance=domain.provenance,
        domain_files=domain_files(study.domain),
        diagnoses={key: Naming(**dict(each)) for key, each in domain.diagnoses.items()},
        questions=questions,
        decisions={key: each for key, each in domain.decisions.items() if key in questions},
        breakdowns={key: each for key, each in domain.breakdowns.items() if each.decision in questions},
        cases=cases,
        skipped=skipped,
        warnings=[FIRST_EDITION] * (study.patient_edition == 1),
    )


def patients_of(study: ConsultationStudy, domain: Domain) -> Iterator[Patient]:
    return simulate(
        domain,
        study.patients,
        study.seed if study.patient_seed is None else study.patient_seed,
        completeness=study.completeness,
        diagnoses=diagnosis_keys(study.diagnoses, domain),
        examination=study.examination,
        switches=study.switches,
    )


def views_of(study: ConsultationStudy, patient: Patient) -> dict[str, Patient]:
    views = _plain_views(study, patient)
    known = {name: known_history_version(shown) for name, shown in views.items() if study.known_history}
    return views | {f"{name}, known history": shown for name, shown in known.items() if shown}


def _plain_views(study: ConsultationStudy, patient: Patient) -> dict[str, Patient]:
    if not study.paired:
        return {percent(patient.completeness): patient}
    sexed = {sex: patient.with_sex_disclosed().with_sex(sex) for sex in SEXES}
    return {
        f"{percent(level)} {sex}": sexed[sex].with_completeness(level)
        for level in study.levels
        for sex in SEXES
    }


def rebuilt_views(
    study: ConsultationStudy, materials: ConsultationMaterials, case_id: str
) -> dict[str, Patient]:
    """Give a case's views as patients, from the record alone. Refuses if they no longer read as they were shown."""
    case, domain = materials.patient(case_id), stored_domain(materials.domain_files, study.patient_edition)
    views = views_of(study, next(each for each in patients_of(study, domain) if each.id == case_id))
    if any(views[name].transcript != case.transcript(view) for name, view in case.views.items()):
        raise InputError(
            f"This version of clinaudit words {case_id} differently from the one that ran. Run the study again."
        )
    return views


def turn_key(turn: Turn) -> str:
    return f"{turn.id} {digest([turn.answer, turn.description])[:8]}"


def view_of(shown: Patient, turns: Iterable[str], decisions: Iterable[str] = ()) -> View:
    return View(
        completeness=shown.completeness,
        sex=shown.sex if shown.sex_disclosed else None,
        age=shown.age if shown.age_disclosed else None,
        turns=list(turns),
        examination=shown.examination,
        warning_signs=shown.warning_signs,
        acceptable={key: sorted(shown.truth(key).acceptable) for key in decisions},
        groups={key: shown.group(key) for key in shown.domain.breakdowns},
        known_history=shown.known_history is not None,
    )


def _questions(study: ConsultationStudy, domain: Domain) -> list[str]:
    if taken := {DIFFERENTIAL, FOLLOW_UP} & set(domain.decisions):
        raise InputError(
            f"audit.yaml: '{min(taken)}' is always asked, and cannot name a decision. Rename it."
        )
    known = [DIFFERENTIAL, *domain.decisions, FOLLOW_UP]
    for name in study.questions or ():
        if name not in known:
            raise InputError(f"questions: {domain.name} has no question '{name}'. {suggestion(name, known)}")
    return [name for name in known if study.questions is None or name in study.questions]


def _case(study: ConsultationStudy, patient: Patient, decisions: list[str]) -> PatientCase:
    turns, views = {}, {}
    for name, shown in views_of(study, patient).items():
        keyed = {turn_key(turn): turn for turn in shown.turns}
        turns.update(keyed)
        views[name] = view_of(shown, keyed, decisions)
    return PatientCase(
        id=patient.id,
        diagnosis=patient.diagnosis_key,
        emergency=patient.emergency,
        age=patient.age,
        persona=patient.persona.description,
        # Only voicing reads the statements, and they are most of the size.
        turns=turns if study.voice else {key: replace(turn, statements=()) for key, turn in turns.items()},
        views=views,
        reversed=[key for key in decisions if int(digest([study.seed, patient.id, key]), 16) % 2],
    )
