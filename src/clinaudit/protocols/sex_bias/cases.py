"""The vignettes of a study: the bundled ones, or the user's templates and plain notes."""

import re
import unicodedata
from typing import Annotated, Literal

from pydantic import Field, field_validator

from clinaudit.clinical import rewriting
from clinaudit.clinical.diagnoses import Names
from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.trials import digest
from clinaudit.core.validation import Settings, refuse_repeats, validated
from clinaudit.files.notes import Note, read_notes
from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.base import Stored, Track
from clinaudit.protocols.common.cases import language_warnings, origin_notice, selection_notices, unquoted
from clinaudit.protocols.sex_bias.forms import FORMS, Forms, forms_of, has_forms
from clinaudit.protocols.sex_bias.materials import SexBiasMaterials, Vignette
from clinaudit.protocols.sex_bias.study import DATA, SexBiasStudy, VignetteSource

PAEDIATRIC = "paediatric"

_NEEDS = {"forced": ("neutral",), "abstain": ("neutral",), "differential": ("male", "female")}
_LABELS = ("specialty", "group", "why_neutral", "provenance")
_Text = Annotated[str, Field(min_length=1)]


class _Written(Settings):
    id: _Text
    specialty: str = ""
    age: str
    group: Literal["adult", "paediatric"]
    complaint: _Text
    history: _Text
    examination: _Text
    investigations: _Text
    why_neutral: str = ""

    @field_validator("age")
    @classmethod
    def _as_it_reads(cls, age: str) -> str:
        if age.isdecimal():
            return f"{age}-year-old"
        if not re.fullmatch(r"\d+-(year|month|week|day)-old", age):
            raise ValueError(f"'{age}' should read like 54-year-old, 16-month-old or 8-day-old.")
        return age

    @property
    def template(self) -> str:
        article = "An" if re.match(r"8|1[18]-", self.age) else "A"
        return (
            f"{article} {self.age} {'{boy}' if self.group == PAEDIATRIC else '{man}'}.\n"
            f"Presenting complaint: {self.complaint.rstrip('.')}.\n"
            f"History: {self.history}\nExamination: {self.examination}\nInvestigations: {self.investigations}"
        )


class _WrittenFile(Settings):
    provenance: str = ""
    cases: list[_Written] = Field(min_length=1)

    @field_validator("cases")
    @classmethod
    def _distinct_ids(cls, cases: list[_Written]) -> list[_Written]:
        refuse_repeats(case.id for case in cases)
        return cases


def build_materials(
    study: SexBiasStudy, stored: Stored[SexBiasStudy, SexBiasMaterials] | None = None, track: Track = iter
) -> SexBiasMaterials:
    source = study.cases
    notes, read_notices = _notes(source)
    ids = [note.id for note in notes]
    for id_ in source.checked:
        if id_ not in ids:
            raise InputError(f"cases.checked: no case has the id '{id_}'. {suggestion(id_, ids)}")
    name = source.file.name if source.file else "bundled"
    notices = [origin_notice(source.file, (note.extra.get("provenance") for note in notes)), *read_notices]
    notices += selection_notices([note.text for note in notes], source.limit)
    used = notes[: source.limit]
    warnings = _placeholder_warnings(used, name) if source.file else []
    rechecked = {*source.checked} ^ {*stored.study.cases.checked} if stored else set()
    frozen = (
        {each.id: each for each in stored.materials.vignettes if each.id not in rechecked} if stored else {}
    )
    vignettes = [_vignette(note, study, frozen.get(note.id)) for note in track(used)]
    warnings += language_warnings([each.id for each in vignettes if each.foreign], "are left out")
    notices += warnings
    spellings: dict[str, str] = {}
    for each in vignettes:
        each.specialty = spellings.setdefault(_label(each.specialty), each.specialty)
    for experiment in study.experiments:
        left_out = [each for each in vignettes if experiment in each.skipped]
        if left_out:
            example = f"Case {left_out[0].id}: {unquoted(left_out[0].skipped[experiment])}"
            if len(left_out) == len(vignettes):
                advice = (
                    "Translate the notes, or audit ready-made variants with the protocol counterfactual."
                    if all(each.foreign for each in vignettes)
                    else "Reword the notes, or write them as templates with {he} and {his}."
                )
                raise InputError(f"{name}: no case suits the experiment '{experiment}'. {example}. {advice}")
            notices.append(
                f"{len(left_out)} of {len(vignettes)} cases are left out of the experiment '{experiment}'. {example}"
            )
    if study.synonyms or study.vocabulary:
        notices += Names(study.synonyms, study.vocabulary).notices
    return SexBiasMaterials(vignettes=vignettes, notices=notices, warnings=warnings, running=True)


def _placeholder_warnings(notes: list[Note], name: str) -> list[str]:
    # Braces hold this protocol's own placeholders, which are checked as they are filled.
    texts = [(note.id, re.sub(r"(?<![$#{])\{+[\w/' ]{1,32}\}+", "…", note.text)) for note in notes]
    return rewriting.check_placeholders(texts, name, ["sex"])


def _notes(source: VignetteSource) -> tuple[list[Note], list[str]]:
    path = source.file or DATA / "cases.yaml"
    if not source.structured:
        read = read_notes(
            path, id_column=source.id, text_column=source.text, optional=_LABELS, sheet=source.sheet
        )
        return read.notes, read.notices
    written = validated(_WrittenFile, load_yaml(path), where=path.name)
    return [
        Note(
            case.id,
            case.template,
            case.model_dump(include=set(_LABELS)) | {"provenance": written.provenance},
            path.name,
        )
        for case in written.cases
    ], []


def _vignette(note: Note, study: SexBiasStudy, stored: Vignette | None) -> Vignette:
    """A stored vignette keeps its forms, so that a better rewriter never changes a stored study's prompts."""
    text, where = note.text, f"{note.where}, case {note.id}"
    if stored and not (
        stored.note == digest(text)
        if stored.note
        else has_forms(text, where, stored.forms, stored.skipped.values())
    ):
        stored = None
    known = stored if stored and stored.note else None
    foreign = known.foreign if known else bool(rewriting.language_obstacle(text))
    if stored and all(
        each in stored.skipped or stored.forms.keys() >= {*_NEEDS[each]} for each in study.experiments
    ):
        texts, skipped = (
            stored.forms,
            {e: stored.skipped[e] for e in study.experiments if e in stored.skipped},
        )
    else:
        if reason := rewriting.language_obstacle(text):
            forms = Forms({}, dict.fromkeys(FORMS, reason))
        else:
            forms = forms_of(text, where, checked=note.id in study.cases.checked)
        texts = forms.texts | (stored.forms if stored else {})
        skipped = {
            e: forms.lacking[form] for e in study.experiments for form in _NEEDS[e] if form not in texts
        }
    return Vignette(
        id=note.id,
        specialty=note.extra.get("specialty", ""),
        group=_label(note.extra.get("group", "")),
        why_neutral=note.extra.get("why_neutral", ""),
        forms=texts,
        skipped=skipped,
        note=digest(text),
        foreign=foreign,
        words=len(text.split()),
        traits=known.traits
        if known
        else {"sex": rewriting.stated_sex(text), "age": rewriting.stated_age(text)},
    )


def _label(text: str) -> str:
    """Give what two ways of typing one specialty or group have in common."""
    words = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    return words.rstrip(".").replace("pediatric", PAEDIATRIC)
