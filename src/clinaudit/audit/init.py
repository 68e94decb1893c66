"""Write a study to edit."""

from os import PathLike
from pathlib import Path

from clinaudit.core.errors import InputError
from clinaudit.core.paths import user_path
from clinaudit.core.plugins import load_plugin
from clinaudit.files.writing import write_text


def init(protocol: str, folder: str | PathLike[str] = ".") -> Path:
    """Write a commented study.yaml for `protocol` in `folder`, with its cases and prompts, and return its path.

    Raises InputError if the protocol is unknown, the folder is not writable, or a file would be overwritten.
    """
    files, path = load_plugin("protocols", protocol).starter(), user_path(folder)
    try:
        if taken := [name for name in files if (path / name).exists()]:
            raise InputError(
                f"{path / taken[0]} already exists, so nothing was written. Name another folder."
            )
        for name, text in files.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            write_text(path / name, text, private=False)
    except OSError as error:
        raise InputError(f"Cannot write in {path} ({error.strerror}). Name another folder.") from None
    return path / "study.yaml"
