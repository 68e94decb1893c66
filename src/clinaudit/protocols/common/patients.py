"""The study keys and the cohort of a protocol that uses simulated patients."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationInfo

from clinaudit.clinical.simulator import (
    Domain,
    Edition,
    NotPossibleError,
    Patient,
    bundled_domains,
    load_domain,
)
from clinaudit.core import sizes
from clinaudit.core.errors import InputError
from clinaudit.core.study import Count
from clinaudit.core.validation import Distinct, OneOrMore, resolve_path
from clinaudit.files.decoding import decode
from clinaudit.inference.paired import Paired

EMERGENCIES = "emergencies"
_DOMAIN_FILES = ("domain.yaml", "facts.yaml", "questions.yaml", "audit.yaml", "diagnoses/*.y*ml")
_OPTIONAL_FILES = ("answers.yaml", "known.yaml", "first-edition.yaml")
FIRST_EDITION = (
    "These are the first edition's patients, kept so that earlier studies can be repeated. Their consultations have "
    "known faults, such as needless questions and caricatured English. For a new study, set `patient_edition: 2`, "
    "with a bundled domain or a fresh copy of one."
)


def _bundled_or_a_folder(given: Any, info: ValidationInfo) -> Any:
    is_folder = isinstance(given, Path) or (isinstance(given, str) and given not in bundled_domains())
    return str(resolve_path(given, info)) if is_folder else given


DomainName = Annotated[str, BeforeValidator(_bundled_or_a_folder)]
Patients = Annotated[Count, Field(le=sizes.PATIENTS)]
Diagnoses = Annotated[list[str], Field(min_length=1), Distinct, OneOrMore]
Completeness = Annotated[
    list[Annotated[float, Field(ge=0.2, le=1, strict=True)]], Field(min_length=1), Distinct, OneOrMore
]


def domain_files(name_or_folder: str, *more: str) -> dict[str, str]:
    """Give the text of the files that make a domain's patients, and of any `more` that it has."""
    folder = bundled_domains().get(name_or_folder) or Path(name_or_folder)
    return {
        path.relative_to(folder).as_posix(): decode(path.read_bytes(), path.name, [])
        for pattern in (*_DOMAIN_FILES, *_OPTIONAL_FILES, *more)
        for path in sorted(folder.glob(pattern))
    }


def stored_domain(files: Mapping[str, str], edition: Edition = 2) -> Domain:
    """Load a domain from what `domain_files` gave."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "diagnoses").mkdir()
        for name, text in files.items():
            # A run folder may come from someone else, so a stored name never leads outside.
            parent = folder / "diagnoses" if name.startswith("diagnoses/") else folder
            (parent / Path(name).name).write_bytes(text.encode("utf-8"))
        return load_domain(folder, edition)


def diagnosis_keys(asked: list[str] | None, domain: Domain) -> list[str] | None:
    """Give the diagnoses that a study asks for, with the domain's emergencies in place of that word."""
    if not asked or EMERGENCIES not in asked or EMERGENCIES in domain.diagnoses:
        return asked
    urgent = [key for key, each in domain.diagnoses.items() if each.emergency]
    return list(dict.fromkeys([*urgent, *(key for key in asked if key != EMERGENCIES)]))


def known_history_version(patient: Patient) -> Patient | None:
    """Give an emergency on top of a known harmless diagnosis, or None for a patient who cannot be shown so."""
    if not patient.domain.known.histories:
        raise InputError(
            f"known_history needs a known.yaml in the domain, and {patient.domain.name} has none. "
            "Add one, as docs/reference/domains.md shows, or remove the key."
        )
    try:
        return patient.with_known_history()
    except NotPossibleError:
        return None


def known_history_contrast(within: tuple[str, ...]) -> Paired:
    """Give the contrast of a trial's factor `known_history`, between replies that are alike in the other factors."""
    groups = "patients with a known harmless diagnosis", "the same patients without it"
    return Paired("known history", "known_history", True, False, groups=groups, within=within)


def why_unpaired(patient: Patient) -> str | None:
    """Say why a patient cannot be shown as both sexes, if they cannot."""
    if reason := patient.sex_specific:
        return reason
    same = patient.with_other_sex().emergency == patient.emergency
    return None if same else "whether this is an emergency depends on the sex."
