"""Keys that an earlier release wrote into a record, and that must be shown nowhere."""

from clinaudit.models.keys import Redacted, model_entries
from clinaudit.store.history import studies_run
from clinaudit.store.record import Record


def stored_keys(record: Record) -> list[str]:
    """Return the keys that an earlier release stored with this folder's studies, the latest first."""
    entries = (each for study in reversed(studies_run(record)) for each in model_entries(study))
    return [key for each in entries for key in Redacted(each).keys]
