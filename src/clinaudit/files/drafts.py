"""Private files and folders for work in progress. What a killed process leaves of them is cleared on the next use."""

import os
import re
import shutil
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

PRIVATE_FILE, PRIVATE_FOLDER = 0o600, 0o700

_NAME = re.compile(r"\.clinaudit-[0-9a-f]{32}\.tmp")
# Where nothing can be locked, a draft this many seconds old is taken to be abandoned.
_ABANDONED_AFTER = 24 * 3600


def make_private_folder(folder: Path) -> None:
    """Make a folder for its owner alone. A folder that exists keeps its mode."""
    folder.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)


def is_draft(name: str) -> bool:
    return bool(_NAME.fullmatch(name))


@contextmanager
def draft_in(parent: Path, *, folder: bool = False) -> Iterator[Path]:
    """Yield a new empty file or folder, and remove it afterwards unless it was renamed."""
    clear_drafts(parent)
    while True:
        path = parent / f".clinaudit-{uuid.uuid4().hex}.tmp"
        with ExitStack() as stack:
            stack.callback(_remove, path)
            if folder:
                path.mkdir(PRIVATE_FOLDER)
            else:
                path.touch(PRIVATE_FILE, exist_ok=False)
            stack.enter_context(locked(path))
            # Another process may have cleared it in the instant before it was locked.
            if path.exists():
                yield path
                return


def clear_drafts(parent: Path) -> None:
    """Remove the drafts that no living process holds."""
    with suppress(OSError):
        for name in filter(is_draft, os.listdir(parent)):  # noqa: PTH208
            path = parent / name
            with suppress(OSError), locked(path, wait=False) as held:
                if held or time.time() - path.stat().st_mtime > _ABANDONED_AFTER:
                    _remove(path)


@contextmanager
def locked(path: Path, *, wait: bool = True) -> Iterator[bool]:
    """Hold a lock that ends with the process. Yield False where the system has no such lock.

    Without `wait`, it raises BlockingIOError if another holds the lock.
    """
    held = False
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            try:
                descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
                stack.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
                held = True
            except BlockingIOError:
                raise
            except OSError:
                pass
        yield held


def _remove(path: Path) -> None:
    with suppress(OSError):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
