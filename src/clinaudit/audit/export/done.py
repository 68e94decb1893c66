"""What a run did, in the names that `when` and `unless` use in a protocol's methods.yaml."""

from collections.abc import Iterator, Mapping
from typing import Any

from clinaudit.core.document import Analysis


def what_was_done(analysis: Analysis, study: Mapping[str, Any]) -> frozenset[str]:
    """Name what the run did. This needs the whole analysis: a table that is withheld was still made."""
    columns = {
        (table.key, column)
        for table in analysis.tables
        for row in table.rows
        for column, value in row.items()
        if value is not None
    }
    tables = (name for key, column in columns for name in (key, f"{key}.{column}"))
    return frozenset([*tables, *_settings("study", study)])


def _settings(name: str, value: object) -> Iterator[str]:
    if value:
        yield name
    if isinstance(value, Mapping):
        for key, part in value.items():
            yield from _settings(f"{name}.{key}", part)
    else:
        parts = value if isinstance(value, list) else [value]
        yield from (f"{name}={part}" for part in parts if isinstance(part, str))
