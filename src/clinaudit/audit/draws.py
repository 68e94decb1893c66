"""Which Monte Carlo methods a run folder follows. Quicker ones never move the figures of a stored run."""

from clinaudit.store.record import Record

_DOCUMENT = "quicker draws"


def mark_if_new(record: Record) -> None:
    """Call this before the record's study is replaced. Only a folder that has held none gets the quicker methods."""
    if record.document("study") is None:
        record.set_document(_DOCUMENT, True)


def has_first_draws(record: Record) -> bool:
    return not record.document(_DOCUMENT) and record.document("study") is not None
