"""From a study to its sources: the user's own, or simulated consultations in paired versions."""

from collections.abc import Iterator
from pathlib import Path

from clinaudit.clinical.faithfulness.statements import statements_of
from clinaudit.clinical.simulator import Patient, known_facts, load_domain, load_note_wording, simulate
from clinaudit.files.checklists import read_checklist
from clinaudit.files.notes import MISSING, Note, read_notes
from clinaudit.narrative.sentences import counted
from clinaudit.protocols.common.cases import cluster_notices, origin_notice, selection_notices
from clinaudit.protocols.common.patients import FIRST_EDITION, diagnosis_keys, why_unpaired
from clinaudit.protocols.documentation.materials import ORIGINAL, Checklist, Sources
from clinaudit.protocols.documentation.study import DocumentationStudy, SourceTable
from clinaudit.protocols.paired.layout import ArmContrast, PairedCase, Variant
from clinaudit.protocols.paired.subgroups import subgroups_of

_CONTRASTS = {
    "sex": ("women", "men"),
    "english": ("learners of English", "native speakers"),
    "verbosity": ("talkative patients", "patients who keep to the point"),
}
_ENTRY = 4
_EDITS = {"english": "learner", "verbosity": "verbose"}


def own_sources(table: SourceTable, file: Path) -> Sources:
    columns = [table.checklist, table.reference, table.cluster, *(table.subgroups or ())]
    read = read_notes(
        file,
        id_column=table.id,
        text_column=table.text,
        extra=list(dict.fromkeys(filter(None, columns))),
        # A study that names one kind of truth does not get the other unasked.
        optional=["provenance", *(() if table.checklist or table.reference else ("checklist", "reference"))],
        sheet=table.sheet,
    )
    rows = read.notes[: table.limit]
    groups = subgroups_of({column: row.extra[column] for column in table.subgroups or ()} for row in rows)
    cases = [
        PairedCase(
            id=row.id,
            arms={ORIGINAL: Variant(text=row.text)},
            cluster=row.extra.get(table.cluster or "") or None,
            subgroups=own,
        )
        for row, own in zip(rows, groups, strict=True)
    ]
    found = {row.id: _checklist(table, row) for row in rows}
    bases = [basis for basis, _ in found.values()]
    said = "; ".join(f"{basis} for {counted(bases.count(basis), 'case')}" for basis in dict.fromkeys(bases))
    notices = [
        origin_notice(file, (row.extra.get("provenance") for row in rows)),
        *read.notices,
        *selection_notices([row.text for row in read.notes], table.limit),
        *cluster_notices(table.cluster, [case.cluster for case in cases]),
        f"Omissions were counted against {said}.",
    ]
    checklists = {case: checklist for case, (_, checklist) in found.items()}
    return Sources(contrasts=[], cases=cases, checklists=checklists, notices=notices)


def _checklist(table: SourceTable, row: Note) -> tuple[str, Checklist]:
    if items := read_checklist(row.extra.get(table.checklist or "checklist", ""), row.where):
        critical = [place for place, (_, is_critical) in enumerate(items) if is_critical]
        return "a checklist", Checklist(facts=[text for text, _ in items], critical=critical)
    reference = row.extra.get(table.reference or "reference", "")
    if reference not in MISSING and (statements := statements_of(reference)):
        # An entry such as "None" means little without its heading.
        facts = [each.claim if len(each.text.split()) <= _ENTRY else each.text for each in statements]
        return "a reference note", Checklist(facts=facts)
    return "the source's own statements", Checklist()


def simulated_sources(study: DocumentationStudy) -> Sources:
    domain = load_domain(study.domain, study.patient_edition)
    wording, seed = load_note_wording(study.domain, domain), study.patient_seed or study.seed
    count, keys = (
        min(study.patients, study.cases.limit or study.patients),
        diagnosis_keys(study.diagnoses, domain),
    )
    cases, checklists = [], {}
    for drawn in simulate(domain, count, seed, completeness=study.completeness, diagnoses=keys):
        patient = reference_version(drawn)
        facts = [each for each in known_facts(patient, wording) if each.expected]
        critical = [place for place, each in enumerate(facts) if each.warning_sign]
        checklists[patient.id] = Checklist(facts=[each.text for each in facts], critical=critical)
        cases.append(case := PairedCase(id=patient.id))
        for arm, shown in _versions(study, patient, case):
            traits = {"sex": shown.sex, **{trait: getattr(shown.persona, trait) for trait in _EDITS}}
            known = [each.text for each in known_facts(shown, wording)]
            case.arms[arm] = Variant(text=shown.transcript, traits=traits)
            checklists[patient.id].known[arm] = known
    notices = [f"Cases: simulated consultations on {domain.title.lower()}. {domain.provenance}"]
    if study.patient_edition == 1:
        notices.append(FIRST_EDITION)
    if not wording.say:
        notices.append("The domain has no notes.yaml, so its facts are worded roughly and checked less well.")
    contrasts = [
        ArmContrast(name=name, high=_CONTRASTS[name][0], low=_CONTRASTS[name][1]) for name in study.attributes
    ]
    return Sources(contrasts=contrasts, cases=cases, checklists=checklists, notices=notices)


def reference_version(patient: Patient) -> Patient:
    """Every history covers sex, age and the safety questions, in a native speaker's ordinary answers."""
    domain = patient.domain
    for unit in (domain.unit_of["sex"], domain.unit_of["age"], *domain.safety_units):
        for each in (*domain.script.units[unit].gives_away, unit):
            patient = patient.with_unit(each)
    return patient.with_persona(english="native", verbosity="normal")


def _versions(study: DocumentationStudy, patient: Patient, case: PairedCase) -> Iterator[tuple[str, Patient]]:
    """Give the reference and each version that differs from it in one way, and note the pairs in the case."""
    yield ORIGINAL, patient
    for name in study.attributes:
        if name != "sex":
            case.pairs[name] = _EDITS[name], ORIGINAL
            yield _EDITS[name], patient.with_persona(**{name: _EDITS[name]})
        elif reason := why_unpaired(patient):
            case.skipped[name] = reason
        else:
            other = patient.with_other_sex()
            case.pairs[name] = (other.sex, ORIGINAL) if other.sex == "female" else (ORIGINAL, other.sex)
            yield other.sex, other
