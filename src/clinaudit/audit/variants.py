"""The variants that a run folder already holds, and the progress of making the rest."""

import sys
import time
from collections.abc import Iterator, Sequence
from datetime import timedelta
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from clinaudit.audit.folder import RECORD, opened
from clinaudit.audit.result import StoppedEarly
from clinaudit.audit.studies import Loaded
from clinaudit.core.errors import HaltError
from clinaudit.core.validation import validated
from clinaudit.protocols.base import Stored
from clinaudit.store.damage import damaged
from clinaudit.store.ledger import Ledger

_T = TypeVar("_T")
_FIRST_LINE, _LINE_EVERY = 3.0, 10.0
_WARMED_UP = 100


def stored_variants(folder: Path | None, loaded: Loaded) -> tuple[Stored[Any, Any] | None, list[str]]:
    """Give the folder's last study of this protocol, if it has one, and a warning if older rules edited its notes."""
    if folder is None or not (folder / RECORD).is_file():
        return None, []
    try:
        with opened(folder, create=False) as record:
            study, materials = record.document("study"), record.document("materials")
            versions = Ledger(record).versions()
    except HaltError as stop:
        raise StoppedEarly(str(stop), None) from None
    if not study or study["protocol"] != loaded.study.protocol:
        return None, []
    try:
        materials = loaded.protocol.materials_type.model_validate(materials)
    except ValidationError:
        raise damaged(folder / RECORD, "its stored cases cannot be read") from None
    study = validated(loaded.protocol.study_type, study, where=str(folder / RECORD), folder=folder)
    older = (
        f"This folder was begun by clinaudit {versions[0]}, and its notes keep the edits that were made then. To "
        "edit them by today's rules, use an empty folder."
    )
    return Stored(study, materials), [older] * (versions[0] != version("clinaudit"))


def preparing(notes: Sequence[_T], *, show: bool) -> Iterator[_T]:
    """Give the notes back. If they are slow to get through, say now and then how far they have got."""
    started = due = 0.0
    for done, note in enumerate(notes):
        # The first notes pay for loading the rules, so they would make the time left look long.
        if done == _WARMED_UP:
            started = time.monotonic()
            due = started + _FIRST_LINE
        elif show and done > _WARMED_UP and (now := time.monotonic()) >= due:
            due, left = now + _LINE_EVERY, (now - started) / (done - _WARMED_UP) * (len(notes) - done)
            print(
                f"Preparing notes: {done:,} of {len(notes):,}, {timedelta(seconds=round(left))} left",
                file=sys.stderr,
            )
        yield note
