import os
import sqlite3
from contextlib import closing

import pytest
from support import study


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="it needs a named pipe")
def test_a_disk_that_cannot_share_a_memory_map(run, server, tmp_path):
    """A pipe in the place of SQLite's shared file cannot be mapped either."""

    def unmappable():
        (shared := tmp_path / "run" / "replies.sqlite-shm").unlink(missing_ok=True)
        os.mkfifo(shared)

    (tmp_path / "run").mkdir()
    for repeats in (1, 2):
        unmappable()
        assert run(study(server.model(), repeats=repeats)).calls.answered == len(server.bodies) == 4 * repeats
    unmappable()
    plain = sqlite3.connect(tmp_path / "run" / "replies.sqlite")
    with closing(plain), pytest.raises(sqlite3.OperationalError) as failure:
        plain.executescript("PRAGMA journal_mode = WAL; SELECT count(*) FROM replies")
    assert failure.value.sqlite_errorname.startswith("SQLITE_IOERR_SHM")
