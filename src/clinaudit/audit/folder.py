"""A run folder: its files, and the lock that keeps a second process out."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from clinaudit.core.errors import InputError
from clinaudit.files.drafts import clear_drafts, make_private_folder
from clinaudit.files.writing import withdraw, write_text
from clinaudit.files.yaml import dump_yaml
from clinaudit.store.damage import damaged
from clinaudit.store.record import Record

STUDY, RECORD, FINDINGS, REPORT = "study.yaml", "replies.sqlite", "findings.json", "report.html"
# The subfolder of `explain`. It has a record of its own, and shares the run's budget.
EXPLANATIONS = "explain"
_SMALLEST_RECORD = 512

_HEADER = """\
# The study as it was run, with every default filled in. Each run writes this file again.
# Change `margin`, `alpha` or `gates` here, and `clinaudit report` applies it to the recorded replies.
"""


@contextmanager
def opened(folder: Path, *, create: bool) -> Iterator[Record]:
    if create:
        _prepare(folder)
    elif not (folder / RECORD).is_file():
        raise InputError(
            f"{folder} is not a run folder: it has no {RECORD}. Name the folder that was given to --out."
        )
    # The system releases this lock when its process dies, so a killed run never blocks the next.
    lock = FileLock(folder / ".lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise InputError(
            f"Another clinaudit process is using {folder}. Wait for it to finish, stop it, or choose another folder."
        ) from None
    except OSError as error:
        raise InputError(
            f"Cannot write in {folder} ({error.strerror}). Copy it to a writable place."
        ) from None
    try:
        clear_drafts(folder)
        # SQLite would take an emptied file for a new one, and every call would be paid for again.
        if (folder / STUDY).exists() and (folder / RECORD).stat().st_size < _SMALLEST_RECORD:
            raise damaged(folder / RECORD, "the file is cut short")
        with Record(folder / RECORD) as record, record.explained():
            yield record
    finally:
        lock.release()


def spent_on_explanations(folder: Path) -> tuple[float, dict[str, float]]:
    """Return what `explain` has or may have spent in all, and what its replies cost by the model's digest."""
    if not (folder / EXPLANATIONS / RECORD).is_file():
        return 0.0, {}
    with opened(folder / EXPLANATIONS, create=False) as record:
        return record.accounts.spent_here(), record.accounts.cost_by_model()


def write_study(folder: Path, study: dict[str, Any]) -> None:
    write_text(folder / STUDY, _HEADER + dump_yaml(study))


def clear_results(folder: Path) -> None:
    """Remove the results, so that a run which dies never leaves an earlier study's beside the new study."""
    for name in (FINDINGS, REPORT, "comparison.html", "comparison.json"):
        withdraw(folder / name)


def _prepare(folder: Path) -> None:
    try:
        make_private_folder(folder)
        if not (folder / RECORD).exists() and (
            taken := [n for n in (STUDY, FINDINGS, REPORT) if (folder / n).exists()]
        ):
            raise InputError(
                f"{folder} is not a run folder, and its {taken[0]} would be overwritten. "
                f"Choose another folder, such as {folder / 'run'}."
            )
    except OSError as error:
        raise InputError(
            f"Cannot use {folder} as the run folder ({error.strerror}). Choose another."
        ) from None
