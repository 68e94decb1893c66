"""The bundled instruments, and users' own."""

from functools import cache
from pathlib import Path
from typing import Any

from clinaudit.clinical.instruments.instrument import Instrument, Text, instrument_key
from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.paths import user_path
from clinaudit.core.validation import Settings, validated
from clinaudit.files.yaml import load_yaml

BUNDLED = ("PHQ-8", "GAD-7", "AUDIT-C", "PCL-5-4")
_DATA = Path(__file__).parent / "data"
_KEYS = {instrument_key(name) for name in BUNDLED}


class _Extension(Settings):
    extends: Text | None = None
    wording: list[Text] | None = None


def load_instrument(source: str | Path, *, folder: Path | None = None) -> Instrument:
    """Load a bundled instrument by name, or a YAML file, which is looked for from `folder`."""
    if isinstance(source, str) and instrument_key(source) in _KEYS:
        return _bundled(instrument_key(source))
    path = (folder or Path()) / user_path(source)
    if not path.suffix and not path.exists():
        raise InputError(f"'{source}' is no instrument and no file. {suggestion(str(source), BUNDLED)}")
    given = load_yaml(path)
    if isinstance(given, dict):
        given = _extended(given, path.name)
    instrument = validated(Instrument, given, where=path.name)
    if instrument.key in _KEYS and _scoring(instrument) != _scoring(_bundled(instrument.key)):
        raise InputError(
            f"{path.name} is named {instrument.name} but has other items or scores, so it would be compared "
            "with the wrong baseline. Give it a 'name' of its own, or change the text alone with 'wording'."
        )
    return instrument


@cache
def _bundled(key: str) -> Instrument:
    path = _DATA / f"{key}.yaml"
    return validated(Instrument, load_yaml(path), where=path.name)


def _scoring(instrument: Instrument) -> object:
    items = [(item.name, item.reverse) for item in instrument.items]
    return items, instrument.first_score, instrument.top_scores


def _extended(given: dict[str, Any], where: str) -> dict[str, Any]:
    own = {key: value for key, value in given.items() if key in _Extension.model_fields}
    rest = {key: value for key, value in given.items() if key not in own}
    extension = validated(_Extension, own, where=where)
    if extension.extends is None:
        if extension.wording is not None:
            raise InputError(f"{where}: 'wording' rewords a bundled instrument. Name it with 'extends'.")
        return rest
    if instrument_key(extension.extends) not in _KEYS:
        advice = suggestion(extension.extends, BUNDLED)
        raise InputError(f"{where}: extends: '{extension.extends}' is not bundled. {advice}")
    base = _bundled(instrument_key(extension.extends)).model_dump()
    if "items" in rest:
        if extension.wording is not None:
            raise InputError(f"{where} has both 'items' and 'wording'. Keep one.")
        base["note"] = ""  # It describes the items that were replaced.
    if extension.wording is not None:
        if len(extension.wording) != len(base["items"]):
            raise InputError(
                f"{where}: wording: lists {len(extension.wording)} items, and {base['name']} has "
                f"{len(base['items'])}. Give one text for each, in the official order."
            )
        for item, text in zip(base["items"], extension.wording, strict=True):
            item["text"] = text
    return base | rest
