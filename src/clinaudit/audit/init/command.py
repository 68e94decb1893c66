"""Write a study to edit."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from clinaudit.core.errors import InputError
from clinaudit.core.paths import user_path
from clinaudit.core.plugins import load_plugin, plugin_names
from clinaudit.files.writing import write_text

Cases = str | PathLike[str] | Mapping[str, Any]
_STUDY = "study.yaml"


def init(
    protocol: str,
    folder: str | PathLike[str] = ".",
    *,
    cases: Cases | None = None,
    levels: Sequence[str] | None = None,
    most_urgent: str | None = None,
    models: Sequence[str | Mapping[str, str]] | None = None,
) -> Path:
    """Write a commented study.yaml for `protocol` in `folder`, with its cases and prompts, and return its path.

    With `cases`, write only a short study of that table, whose comments say why each column was chosen. As in a study,
    `cases` is a file or a mapping such as {"file": "notes.xlsx", "text": "Note"}. `levels` and `most_urgent` give the
    scale of urgency, and `models` are those to audit.

    Raises InputError if the protocol is unknown, a column or the scale is in doubt, the folder is not writable, or a
    file would be overwritten.
    """
    return start(protocol, folder, cases, levels, most_urgent, models)[0]


def start(
    protocol: str,
    folder: str | PathLike[str],
    cases: Cases | None,
    levels: Sequence[str] | None,
    most_urgent: str | None,
    models: Sequence[str | Mapping[str, str]] | None,
) -> tuple[Path, list[str]]:
    """Do the work of `init`, and also give what to tell the user of their table."""
    from clinaudit.audit.init.own_cases import commands_for, propose

    if protocol not in plugin_names("protocols") and Path(protocol).suffix:
        raise InputError(f"Say which question to ask of {protocol}:{commands_for(protocol)}")
    plugin, path = load_plugin("protocols", protocol), user_path(folder)
    given = dict(cases) if isinstance(cases, Mapping) else {"file": cases}
    try:
        if path.is_file() and not given.get("file"):
            given, path = given | {"file": path}, Path()
        if any(given.values()) or levels or most_urgent or models:
            _refuse_taken(path, [_STUDY], "Edit it, delete it, or name another folder.")
            listed = [models] if isinstance(models, str) else models or ()
            scale = [str(level) for level in levels] if levels else None
            study, account = propose(protocol, path, given, scale, most_urgent and str(most_urgent), listed)
            files = {_STUDY: study}
        else:
            files, account = plugin.starter(), []
            _refuse_taken(path, list(files), "Name another folder.")
        for name, text in files.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            write_text(path / name, text, private=False)
    except OSError as error:
        raise InputError(f"Cannot write in {path} ({error.strerror}). Name another folder.") from None
    return path / _STUDY, account


def _refuse_taken(folder: Path, names: Sequence[str], advice: str) -> None:
    if taken := [name for name in names if (folder / name).exists()]:
        raise InputError(f"{folder / taken[0]} already exists, so nothing was written. {advice}")
