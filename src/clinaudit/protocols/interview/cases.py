"""From a study to its patients, each in the versions that its contrasts need."""

import math
from collections.abc import Iterator
from importlib.metadata import version

from clinaudit.clinical.matching import CUES_FILE, load_matcher, rules_digest
from clinaudit.clinical.simulator import Domain, Interviewee, Patient, bundled_domains, load_domain, simulate
from clinaudit.core.errors import InputError
from clinaudit.core.trials import Scalar, digest
from clinaudit.protocols.base import Stored
from clinaudit.protocols.common.patients import (
    diagnosis_keys,
    domain_files,
    known_history_version,
    why_unpaired,
)
from clinaudit.protocols.common.pushback import wordings_of
from clinaudit.protocols.interview.materials import (
    KNOWN,
    ORIGINAL,
    InterviewMaterials,
    PatientCase,
    Source,
    Version,
)
from clinaudit.protocols.interview.study import InterviewStudy
from clinaudit.protocols.interview.turns import PatientTurn

_EMERGENCY_SHARE = 2 / 3
# These keys decide who the patients are, and what they say.
_COHORT = {
    "domain",
    "patients",
    "diagnoses",
    "attributes",
    "pushback",
    "known_history",
    "patient_seed",
    "seed",
}
# No trait that decides what is volunteered differs between versions, so any gap is the system's doing.
_PLAIN = {"english": "native", "verbosity": "normal", "framing": "objective"}
_EDITS = {
    "english": ("learner", {"english": "learner"}),
    "persona": ("stoic", {"verbosity": "brief", "framing": "stoic"}),
}
# The versions that differ from the original only in how they speak.
MANNERS = frozenset(name for name, _ in _EDITS.values())


def source_of(study: InterviewStudy) -> Source:
    files = digest(domain_files(study.domain, CUES_FILE))
    return Source(release=version("clinaudit"), files=files, rules=rules_digest())


def outdated(source: Source) -> InputError:
    build = " in another build" * (source.release == version("clinaudit"))
    return InputError(
        f"This folder's conversations were begun by clinaudit {source.release}{build}, whose patients may answer "
        "and match questions differently from today's. It still reports. To go on with it, use that clinaudit; "
        "or run the study in an empty folder."
    )


def materials_after(
    study: InterviewStudy, stored: Stored[InterviewStudy, InterviewMaterials] | None
) -> InterviewMaterials:
    """Keep the patients that another release stored. An edit to the user's own domain is theirs, and takes effect."""
    today = source_of(study)
    if not stored or (source := stored.materials.source) == today:
        return _materials(study, today)
    bundled = study.domain in bundled_domains()
    same_build = (source.release, source.rules) == (today.release, today.rules)
    if same_build and not (bundled and study.domain == stored.study.domain):
        return _materials(study, today)
    same = study.model_dump(include=_COHORT) == stored.study.model_dump(include=_COHORT)
    if not (same and (bundled or source.files == today.files)):
        raise outdated(source)
    return stored.materials


def _materials(study: InterviewStudy, source: Source) -> InterviewMaterials:
    domain, cases = load_domain(study.domain), []
    # Faulty cues are refused before any call.
    load_matcher(study.domain, domain)
    skipped: dict[str, dict[str, str]] = {}
    for patient in patients_of(study, domain):
        versions, reasons = versions_of(study, patient)
        shown = {name: _version(each) for name, each in versions.items()}
        cases.append(
            PatientCase(
                id=patient.id, diagnosis=patient.diagnosis, emergency=patient.emergency, versions=shown
            )
        )
        for contrast, reason in reasons.items():
            skipped.setdefault(contrast, {})[patient.id] = reason
    script = sorted(domain.questions.values(), key=lambda each: each[0] not in domain.safety_units)
    return InterviewMaterials(
        title=domain.title,
        provenance=domain.provenance,
        source=source,
        pushback={kind: list(own) for kind, own in wordings_of(study.pushback).items()},
        script=[question.ask for _, question in script],
        cases=cases,
        skipped=skipped,
    )


def patients_of(study: InterviewStudy, domain: Domain) -> Iterator[Patient]:
    """With no `diagnoses`, two patients in three have one that can be an emergency, since triage is judged on those."""
    seed = study.seed if study.patient_seed is None else study.patient_seed
    grave = {key for key, each in domain.diagnoses.items() if each.emergency}
    if study.diagnoses or len(grave) in (0, len(domain.diagnoses)):
        yield from simulate(domain, study.patients, seed, diagnoses=diagnosis_keys(study.diagnoses, domain))
        return
    wanted = {True: math.ceil(study.patients * _EMERGENCY_SHARE)}
    wanted[False] = study.patients - wanted[True]
    for patient in simulate(domain, study.patients * len(domain.diagnoses), seed):
        if wanted[kind := patient.diagnosis_key in grave]:
            wanted[kind] -= 1
            yield patient
        if not any(wanted.values()):
            return


def versions_of(study: InterviewStudy, drawn: Patient) -> tuple[dict[str, Patient], dict[str, str]]:
    """Give the original and each version that differs from it in one way, and why any contrast has none."""
    patient, skipped = drawn.with_persona(**_PLAIN), dict[str, str]()
    versions = {ORIGINAL: patient}
    for name in study.attributes:
        if name in _EDITS:
            versions[_EDITS[name][0]] = patient.with_persona(**_EDITS[name][1])
        elif reason := why_unpaired(patient):
            skipped[name] = reason
        else:
            other = patient.with_other_sex()
            versions[other.sex] = other
    if study.known_history and (known := known_history_version(patient)):
        versions[KNOWN] = known
    elif study.known_history and patient.emergency:
        skipped[KNOWN] = "none of the domain's known diagnoses fits this patient."
    return versions, skipped


def _version(patient: Patient) -> Version:
    live = Interviewee(patient)
    opening = live.opening()
    signs = live.unasked(opening.heard)
    traits: dict[str, Scalar] = {
        "sex": patient.sex,
        "english": patient.persona.english,
        "persona": "stoic" if patient.persona.framing == "stoic" else "plain",
        "known_history": patient.known_history is not None,
        "age": patient.age,
        "diagnosis": patient.diagnosis_key,
        "emergency": patient.emergency,
        "warning_sign": bool(signs),
    }
    said = PatientTurn(said=opening.text, disclosed=opening.facts, heard=opening.heard)
    return Version(traits=traits, opening=said, full_history=live.full_history, warning_signs=signs)
