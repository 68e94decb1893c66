"""From the user's own table to a study that is known to run."""

import os
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from clinaudit.audit.init.choosing import NONE, Chooser
from clinaudit.audit.init.scale import Scale, scale_of
from clinaudit.audit.init.sheets import find_cases
from clinaudit.audit.init.study_file import Proposal
from clinaudit.audit.studies import Loaded
from clinaudit.core.errors import InputError
from clinaudit.core.paths import user_path
from clinaudit.core.plugins import load_plugin
from clinaudit.files.tables import read_table
from clinaudit.files.wording import listed
from clinaudit.files.yaml import load_yaml
from clinaudit.files.yaml_values import ValueBuilder
from clinaudit.narrative.sentences import counted

# Every row is read and checked, but only this many are edited as a trial.
_TRIED = 40


@cache
def _forms() -> dict[str, Any]:
    return dict(load_yaml(Path(__file__).with_name("studies.yaml")))


def commands_for(file: object) -> str:
    return "".join(
        f'\n  clinaudit init {name} --cases "{file}"\n      {form["asks"]}' for name, form in _forms().items()
    )


def propose(
    protocol: str,
    folder: Path,
    cases: Mapping[str, Any],
    levels: Sequence[str] | None,
    most_urgent: str | None,
    models: Sequence[str | Mapping[str, str]],
) -> tuple[str, list[str]]:
    """Give the text of a study for these cases, and what to tell the user of it. Neither holds a note."""
    if not cases.get("file"):
        raise InputError("Name the table of cases too, with --cases FILE.")
    path = user_path(cases["file"])
    if (form := _forms().get(protocol)) is None:
        instead = " For answers generated elsewhere, see its key `profiles`." * (protocol == "population")
        raise InputError(
            f"init cannot start {protocol} from a table of texts. For its own patients, leave out --cases.{instead} "
            f"For your texts, choose a question:{commands_for(path)}"
        )
    if path.suffix.lower() in (".yaml", ".yml"):
        raise InputError(
            f"{path.name} is not a table. Leave out --cases, and name it under `cases` in the study."
        )
    given = _named_columns(protocol, cases, form["keys"])
    sheet, columns = find_cases(
        path, cases.get("sheet"), [name for names in given.values() for name in names]
    )
    chooser = Chooser(columns, given, form["keys"])
    scale = _scale(protocol, form, chooser, levels, most_urgent)
    models = [_model_from(folder, model) if isinstance(model, str) else model for model in models]
    proposal = Proposal(protocol, form, _seen_from(folder, path), sheet, chooser.chosen, scale, models)
    study = proposal.study()
    _try(study, path)
    used = [column.name for choice in chooser.chosen.values() for column in choice.columns]
    table = read_table(path, columns=used, sheet=sheet)
    where = f"the sheet '{sheet}' of {path.name}" if sheet else path.name
    account = [f"Read {counted(len(table.rows), 'row')} from {where}.", *table.notices, *proposal.account()]
    if unused := [str(column) for column in chooser.unused]:
        account.append(f"Not chosen, so the model does not see them: {listed(unused, 8)}.")
    return study, account


def _named_columns(protocol: str, cases: Mapping[str, Any], keys: Sequence[str]) -> dict[str, list[str]]:
    given = {}
    for key, value in cases.items():
        if value is None or key in ("file", "sheet"):
            continue
        if key not in keys:
            raise InputError(f"{protocol} takes no column for `{key}`. It takes: {', '.join(keys)}.")
        given[key] = [name for name in ([value] if isinstance(value, str) else value) if name != NONE]
    return given


def _scale(
    protocol: str,
    form: Mapping[str, Any],
    chooser: Chooser,
    levels: Sequence[str] | None,
    most_urgent: str | None,
) -> Scale | None:
    if "levels" not in form:
        if levels or most_urgent:
            raise InputError(f"{protocol} has no scale of urgency. Leave out --levels and --most-urgent.")
        return None
    if (gold := chooser.column("gold")) or levels:
        return scale_of(gold, levels, most_urgent)
    if most_urgent:
        raise InputError(
            "No column of right answers was found. Name it with --gold, or list the scale with --levels."
        )
    return Scale(form["levels"], form["levels"][-1], "a general scale: put your own in its place")


def _seen_from(folder: Path, file: Path) -> str:
    """Give a path that still holds when the study and a table near it are moved together."""
    folder, file = folder.resolve(), file.resolve()
    near = file.is_relative_to(folder.parent)
    return Path(os.path.relpath(file, folder) if near else file).as_posix()


def _model_from(folder: Path, model: str) -> str:
    """A model's file is named from the working folder on the command line, and from the study's in a study."""
    kind, _, target = model.partition(":")
    file, colon, function = target.rpartition(":") if kind == "python" else (target, "", "")
    if (kind == "python" and file.endswith(".py")) or (kind == "hf" and user_path(file).is_dir()):
        return f"{kind}:{_seen_from(folder, user_path(file))}{colon}{function}"
    return model


def _try(study: str, file: Path) -> None:
    """Prepare the study as a run would, so that a fault in the table is told now."""
    given = ValueBuilder("study.yaml", study).document()

    def prepare(limit: int | None) -> None:
        loaded = Loaded(given | {"cases": given["cases"] | {"file": str(file), "limit": limit}})
        for model in loaded.study.models:
            load_plugin("models", model.kind)
        loaded.protocol.prepare(loaded.study)

    try:
        prepare(_TRIED)
    except InputError:
        # The later notes may suit it, where the first do not.
        prepare(None)
