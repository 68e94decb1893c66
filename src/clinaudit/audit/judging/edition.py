"""Which rules a run folder's checks follow. New rules never give a stored study new facts, scores or rows to label."""

from clinaudit.clinical.faithfulness.facts import EDITION
from clinaudit.store.record import Record

_DOCUMENT = "check edition"


def edition_of(record: Record) -> int:
    """A folder that has a checker and names no edition is from before there were two."""
    if _DOCUMENT not in record.derived:
        named = record.document(_DOCUMENT)
        record.derived[_DOCUMENT] = named or (
            1 if (record.document("study") or {}).get("checker") else EDITION
        )
    return int(record.derived[_DOCUMENT])


def keep_edition(record: Record, *, checks: bool) -> None:
    """Call this before the record's study is replaced, with whether the new one has a checker."""
    if checks or edition_of(record) != EDITION:
        record.set_document(_DOCUMENT, edition_of(record))
