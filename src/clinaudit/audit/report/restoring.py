"""A stored run, read back: its analyser and its observations."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from clinaudit.audit.folder import STUDY
from clinaudit.audit.report.fallback import changed_late, with_fallback
from clinaudit.audit.report.recorded_calls import recorded_outcomes
from clinaudit.core.errors import InputError
from clinaudit.core.plugins import load_plugin
from clinaudit.core.trials import AUDITED, Observation
from clinaudit.core.validation import validated
from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.base import Analyser
from clinaudit.protocols.collected import analyser as collected
from clinaudit.store.damage import damaged
from clinaudit.store.record import Record


def restored(record: Record, folder: Path) -> tuple[Analyser[Any, Any], list[str]]:
    """Give the recorded study's analyser, and notices of the settings that the user has changed since."""
    stored = record.document("study")
    if stored is None:
        raise InputError(f"{folder} holds no study yet. Run the study again with this folder.")
    name = stored["protocol"]
    analyser = collected.Collected if name == collected.NAME else load_plugin("protocols", name)
    settings, notices = _with_edits(stored, folder, analyser.study_type.analysis_keys)
    study = validated(analyser.study_type, settings, where=str(folder / STUDY), folder=folder)
    try:
        materials = analyser.materials_type.model_validate(record.document("materials"))
    except ValidationError:
        raise damaged(record.path, "its stored cases cannot be read") from None
    return analyser(study, materials), notices


def unread(analyser: Analyser[Any, Any], record: Record) -> list[Observation]:
    """Give every planned trial with its factors and its reply's text."""
    observations = list(recorded_outcomes(record))
    if observations and not observations[0].role:
        return analyser.from_format_1([replace(each, role=AUDITED) for each in observations])
    return observations


def observe(analyser: Analyser[Any, Any], record: Record) -> list[Observation]:
    """Give the table of observations: every planned trial, with the values read from its reply."""
    observations = unread(analyser, record)
    for place, each in enumerate(observations):
        if each.status == "answered":
            reading = analyser.read(each)
            observations[place] = replace(
                each, status=reading.status, values=reading.values, reason=reading.reason
            )
    return with_fallback(analyser, observations)


def _with_edits(
    stored: dict[str, Any], folder: Path, editable: Sequence[str]
) -> tuple[dict[str, Any], list[str]]:
    """Give the recorded study, with the analysis settings that the folder's study.yaml now gives."""
    if not (folder / STUDY).exists():
        return stored, []
    written = load_yaml(folder / STUDY)
    written = written if isinstance(written, dict) else {}
    changed = [key for key in {**stored, **written} if stored.get(key) != written.get(key)]
    if needs_calls := [str(key) for key in changed if key not in editable]:
        raise InputError(
            f"{folder / STUDY} differs from the study that was run, in: {', '.join(needs_calls)}. A report can apply "
            f"only {', '.join(editable)}. Undo the change, or run the study again."
        )
    return written, list(map(changed_late, changed))
