"""The export's folder. It holds one export and nothing else, so that it can be passed on whole."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from clinaudit.core.errors import InputError

CONTENTS = "contents.txt"
_HEADER = "Written by clinaudit export, which replaces these files each time:"
_SYSTEM_FILES = (".DS_Store", "Thumbs.db", "desktop.ini")


def files_in(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if not path.is_dir())


@contextmanager
def replacing(out: Path) -> Iterator[Path]:
    """Gives a folder to write in. Its files take the place of an earlier export's only once all are written."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        earlier = _earlier_export(out)
        with tempfile.TemporaryDirectory(prefix=f".{out.name}-", dir=out.resolve().parent) as name:
            draft = Path(name)
            yield draft
            written = files_in(draft)
            for file in earlier:
                (out / file).unlink()
            # The list goes first, so that an export cut short is still known for ours.
            (out / CONTENTS).write_text("\n".join([_HEADER, *written, ""]), encoding="utf-8")
            for file in written:
                (out / file).parent.mkdir(exist_ok=True)
                shutil.move(draft / file, out / file)
    except OSError as error:
        raise InputError(
            f"Cannot write the export in {out}: {error.strerror or error}. Close any program that has its files "
            "open, free some disk space, or choose another --out."
        ) from error


def _earlier_export(out: Path) -> list[str]:
    lines = []
    if (out / CONTENTS).is_file():
        lines = (out / CONTENTS).read_text(encoding="utf-8", errors="replace").splitlines()
    ours = {CONTENTS, *lines[1:]} if lines[:1] == [_HEADER] else set()
    present = [file for file in files_in(out) if Path(file).name not in _SYSTEM_FILES]
    if others := [file for file in present if file not in ours]:
        raise InputError(
            f"{out} holds {others[0]}, which is not part of an export. Move it, or give --out a new or empty folder."
        )
    return [file for file in present if file != CONTENTS]
