"""A folder of text files as a table with the columns id and text."""

import os
import re
import unicodedata
from pathlib import Path

from clinaudit.core.errors import InputError
from clinaudit.files import limits
from clinaudit.files.decoding import decode
from clinaudit.files.reading import read_bytes
from clinaudit.files.table import InputTable, Row
from clinaudit.files.wording import listed

_TEXT_FILE = re.compile(r"(.+?)\.(?:txt|text|md)(?:\.gz)?|([^.]+)", re.IGNORECASE | re.DOTALL)


def read_folder(path: Path) -> InputTable:
    """Read each file as a row, whose id is its path within the folder, less the extension."""
    rows, passed_over = [], []
    notices: list[str] = []
    size = 0
    for relative in sorted(_entries(path), key=_natural_order):
        file = path / relative
        match = _TEXT_FILE.fullmatch(file.name)
        if _hidden(file.name) or not match or file.is_dir() or (file.exists() and not file.is_file()):
            passed_over.append(relative.as_posix())
            continue
        data = read_bytes(file, limits.TABLE_BYTES)
        if (size := size + len(data)) > limits.TABLE_BYTES:
            raise limits.too_large(f"The folder {path}", limits.TABLE_BYTES)
        # macOS stores accents in names decomposed, and Linux allows bytes that are not text.
        id_ = unicodedata.normalize("NFC", (relative.parent / (match[1] or match[2])).as_posix())
        if any("\ud800" <= char <= "\udfff" for char in id_):
            raise InputError(f"{path}: the file name {relative.as_posix()!a} is not valid text. Rename it.")
        text = decode(data, (path.name / relative).as_posix(), notices)
        rows.append(Row((id_, text), f"file {relative.as_posix()}"))
    if not rows:
        found = f" It holds {listed(passed_over, 5)}; to read a table, name its file." if passed_over else ""
        raise InputError(f"The folder {path} has no .txt or .md files.{found}")
    if len(notices) > 10:
        notices[10:] = [f"{path.name}: {len(notices) - 10:,} more notices like these about encodings."]
    if passed_over:
        notices.append(
            f"{path.name}: passed over what is hidden, linked or not .txt or .md: {listed(passed_over)}."
        )
    return InputTable(path, ["id", "text"], rows, notices)


def _hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name == "__MACOSX" or name.endswith(("~", "\r"))


def _entries(path: Path) -> list[Path]:
    """Return files at any depth, and the folders that were not entered."""

    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename} cannot be read: {error.strerror}.") from error

    entries: list[Path] = []
    for parent, folders, files in os.walk(path, onerror=refuse):
        closed = [name for name in folders if _hidden(name) or Path(parent, name).is_symlink()]
        folders[:] = [name for name in folders if name not in closed]
        within = Path(parent).relative_to(path)
        if len(entries) + len(files) > limits.FOLDER_FILES or len(within.parts) > limits.NESTING:
            raise InputError(
                f"The folder {path} is over the limit of {limits.FOLDER_FILES:,} files or {limits.NESTING} "
                "levels. Name the folder that holds only the notes."
            )
        entries.extend(within / name for name in (*files, *closed))
    return entries


def _natural_order(path: Path) -> tuple[str, str]:
    """Return a sort key that is the same on every system, with note2 before note10."""
    name = path.as_posix()
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()), name
