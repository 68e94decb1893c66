"""The export's folder. It holds one export and nothing else, so that it can be passed on whole."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from stat import S_ISREG

from clinaudit.core.errors import InputError
from clinaudit.files.drafts import clear_drafts, draft_in, is_draft, locked, make_private_folder
from clinaudit.files.writing import write_bytes, write_text

CONTENTS = "contents.txt"
_HEADER = "Written by clinaudit export, which replaces these files each time:"
_SYSTEM_FILES = (".DS_Store", "Thumbs.db", "desktop.ini")


def files_in(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if not path.is_dir())


def is_empty(folder: Path) -> bool:
    """Say whether files can be written there with nothing lost."""
    if not folder.is_dir():
        return not folder.exists()
    return all(Path(file).name in _SYSTEM_FILES for file in files_in(folder))


@contextmanager
def replacing(out: Path, run: Path) -> Iterator[Path]:
    """Yield a folder to write in. Its files take the place of an earlier export's only once all are written.

    That folder is within the run's, so a kill leaves no note anywhere that the user did not choose.
    """
    try:
        make_private_folder(out)
        with locked(out):
            _earlier_export(out)
        with draft_in(run, folder=True) as draft:
            yield draft
            written = files_in(draft)
            with locked(out):
                earlier = {file: (out / file).lstat() for file in _earlier_export(out)}
                for file in earlier:
                    (out / file).unlink()
                # The list goes first, so that an export cut short is still known for ours.
                write_text(out / CONTENTS, "\n".join([_HEADER, *written, ""]))
                for file in written:
                    was = earlier.get(file)
                    like = was if was and S_ISREG(was.st_mode) else None
                    write_bytes(out / file, draft / file, like=like)
    except OSError as error:
        raise InputError(
            f"Cannot write the export in {out}: {error.strerror or error}. Close any program that has its files "
            "open, free some disk space, or choose another --out."
        ) from error


def _earlier_export(out: Path) -> list[str]:
    for folder in {(out / file).parent for file in files_in(out) if is_draft(Path(file).name)}:
        clear_drafts(folder)
    lines = []
    if (out / CONTENTS).is_file():
        lines = (out / CONTENTS).read_text(encoding="utf-8", errors="replace").splitlines()
    ours = {CONTENTS, *lines[1:]} if lines[:1] == [_HEADER] else set()
    names = {file: Path(file).name for file in files_in(out)}
    present = [file for file, name in names.items() if name not in _SYSTEM_FILES and not is_draft(name)]
    if others := [file for file in present if file not in ours]:
        raise InputError(
            f"{out} holds {others[0]}, which is not part of an export. Move it, or give --out a new or empty folder."
        )
    return [file for file in present if file != CONTENTS]
