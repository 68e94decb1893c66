"""A record that is read without changing a byte of its folder."""

import json
import sqlite3
from functools import lru_cache
from pathlib import Path

from clinaudit.core.errors import InputError
from clinaudit.store.migrations import FORMAT, check_format
from clinaudit.store.record import Record


class ReadOnlyRecord(Record):
    """For `document` and `outcomes`. It takes no lock, so it works where nothing can be written."""

    def __init__(self, path: Path) -> None:
        log = path.with_name(f"{path.name}-wal")
        if log.exists() and log.stat().st_size:
            raise InputError(
                f"{path.parent} is unfinished: it is being written, or its run was killed. "
                "Wait for it, or run its study again."
            )
        self._path = path
        self._parsed = lru_cache(maxsize=1024)(json.loads)
        # An empty authority keeps a Windows network path from being read as a host.
        address = path.resolve().as_uri().removeprefix("file://")
        with self._explained():
            self._db = sqlite3.connect(
                f"file://{'' if address[0] == '/' else '//'}{address}?immutable=1", uri=True
            )
            try:
                if check_format(self._db, str(path)) < FORMAT:
                    raise InputError(
                        f"{path} has an older format. `clinaudit report {path.parent}` updates it."
                    )
            except BaseException:
                self._db.close()
                raise

    def __exit__(self, *_: object) -> None:
        self._db.close()
