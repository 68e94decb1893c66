"""Write a file so that a crash leaves the old content or the new, never a part."""

import errno
import os
import shutil
import stat
import sys
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from clinaudit.core.characters import encodable
from clinaudit.core.errors import HaltError, InputError
from clinaudit.files.drafts import PRIVATE_FILE, draft_in, make_private_folder


def write_text(path: Path, text: str, *, private: bool = True) -> None:
    """Write UTF-8 with no newline translation, as `write_bytes` does."""
    write_bytes(path, encodable(text).encode(), private=private)


def write_bytes(
    path: Path, data: bytes | Path, *, private: bool = True, like: os.stat_result | None = None
) -> None:
    """Write a file atomically, creating its folder. A file keeps its mode and group, or takes those of `like`.

    `data` may be a file to copy. A new file or folder is for its owner alone.
    Pass `private=False` only for a file that can hold no note.
    """
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device such as /dev/null must be written to, never replaced.
            path.write_bytes(data if isinstance(data, bytes) else data.read_bytes())
        else:
            _replace(Path(os.path.realpath(path)), data, private, like)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise HaltError(f"Cannot write {path}: {error.strerror}. Free some disk space.") from error
        raise InputError(
            f"Cannot write {path}: {error.strerror or error}. "
            "Close any program that has it open, or choose another place."
        ) from error


def withdraw(path: Path) -> None:
    """Delete a file that will be written again. An empty file beside it keeps the user's mode until then."""
    try:
        if path.is_file() and stat.S_IMODE((was := path.stat()).st_mode) != PRIVATE_FILE:
            write_bytes(_mode_keeper(path), b"", like=was)
        path.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            f"Cannot remove the outdated {path}: {error.strerror}. Close any program that has it open, or move it."
        ) from error


def _mode_keeper(path: Path) -> Path:
    return path.with_name(f".{path.name}.mode")


def _replace(target: Path, data: bytes | Path, private: bool, like: os.stat_result | None) -> None:
    if not target.parent.exists():
        make_private_folder(target.parent) if private else target.parent.mkdir(parents=True, exist_ok=True)
    for earlier in (target, _mode_keeper(target)):
        with suppress(OSError):
            like = like or earlier.stat()
    with draft_in(target.parent) as draft:
        with (
            draft.open("wb") as stream,
            data.open("rb") if isinstance(data, Path) else BytesIO(data) as source,
        ):
            shutil.copyfileobj(source, stream)
            stream.flush()
            os.fsync(stream.fileno())
        if like:
            _copy_access(like, draft)
        elif not private:
            _set_usual_mode(draft)
        draft.replace(target)
    with suppress(OSError):
        _mode_keeper(target).unlink()
    # Makes the rename itself durable. Windows and some network drives cannot sync a folder.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _copy_access(source: os.stat_result, path: Path) -> None:
    # Some drives have no groups or modes.
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(path, -1, source.st_gid)
    with suppress(OSError):
        path.chmod(stat.S_IMODE(source.st_mode))


def _set_usual_mode(path: Path) -> None:
    """Give a file the umask's mode. Reading the umask would change it for other threads, so a new file shows it."""
    with draft_in(path.parent, folder=True) as folder:
        (folder / "empty").touch()
        _copy_access((folder / "empty").stat(), path)
