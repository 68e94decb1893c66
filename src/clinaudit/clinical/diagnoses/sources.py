"""Read synonym files and vocabularies."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from clinaudit.clinical.diagnoses.forms import name_key
from clinaudit.core.errors import InputError
from clinaudit.files.table import InputTable
from clinaudit.files.tables import read_table
from clinaudit.files.wording import listed, quoted
from clinaudit.files.yaml import load_yaml

_NAME_COLUMNS = ("name", "label", "diagnosis", "preferred label", "term")
_SYNONYM_COLUMNS = ("exact_synonyms", "exact synonyms", "synonyms", "synonym")
_SCOPE_COLUMNS = ("scope", "relation", "predicate")
_SCOPE = re.compile(r"exact|broad|narrow|related|close", re.IGNORECASE)
_EXAMPLE = "Write each group as 'Myocardial infarction: [heart attack, MI]'."


@dataclass(frozen=True)
class SynonymGroup:
    name: str
    synonyms: tuple[str, ...]
    where: str


def read_groups(path: Path, notices: list[str]) -> list[SynonymGroup]:
    """Return names with their exact synonyms, from YAML or from any table."""
    is_yaml = path.name.lower().removesuffix(".gz").endswith((".yaml", ".yml"))
    groups = list(_yaml_groups(path) if is_yaml else _table_groups(path, notices))
    for group in groups:
        if not name_key(group.name):
            raise InputError(f"{group.where}: the name is empty. Give the diagnosis, or remove the entry.")
    return groups


def _yaml_groups(path: Path) -> Iterator[SynonymGroup]:
    content = load_yaml(path)
    if not isinstance(content, dict) or not content:
        raise InputError(f"{path.name} holds no names with synonyms. {_EXAMPLE}")
    for name, value in content.items():
        where = f"{path.name}, under {quoted(str(name))}"
        synonyms = [] if value is None else _split(value) if isinstance(value, str) else value
        if not isinstance(synonyms, list) or not all(isinstance(text, str) for text in (name, *synonyms)):
            raise InputError(f"{where}: a name and its synonyms must be text; quote any number. {_EXAMPLE}")
        if isinstance(value, str):
            _refuse_commas(value, where)
        yield SynonymGroup(name.strip(), tuple(text.strip() for text in synonyms), where)


def _refuse_commas(text: str, where: str) -> None:
    if "," in text and len(_split(text)) == 1:
        raise InputError(
            f"{where}: {quoted(text)} could be one synonym or several. Put | between synonyms, or after "
            "a single one that holds a comma."
        )


def _table_groups(path: Path, notices: list[str]) -> Iterator[SynonymGroup]:
    table = read_table(path, likely=(*_NAME_COLUMNS, *_SYNONYM_COLUMNS))
    notices.extend(table.notices)
    names, cells = (table.texts(_column(table, choices)) for choices in (_NAME_COLUMNS, _SYNONYM_COLUMNS))
    scopes = next((table.texts(column) for column in _SCOPE_COLUMNS if table.has(column)), None)
    # Where cells are lists, or a row holds one synonym, a comma is part of the synonym.
    commas_are_text = not table.has("synonyms") or any(re.search(r"^\s*\[|[|;\n]", cell) for cell in cells)
    inexact = 0
    for index, (name, cell) in enumerate(zip(names, cells, strict=True)):
        where = table.where(index)
        if not commas_are_text:
            _refuse_commas(cell, where)
        synonyms = _synonyms(cell.strip(), where)
        if scopes and synonyms and not _is_exact(scopes[index], where):
            synonyms = [(text, False) for text, _ in synonyms]
        inexact += sum(not exact for _, exact in synonyms)
        yield SynonymGroup(" ".join(name.split()), tuple(text for text, exact in synonyms if exact), where)
    if inexact:
        notices.append(f"{path.name}: passed over {inexact:,} synonyms that are not marked exact.")


def _column(table: InputTable, choices: tuple[str, ...]) -> str:
    if found := next(filter(table.has, choices), None):
        return found
    raise InputError(
        f"{table.path.name} needs the columns 'name' (or 'label') and 'synonyms'. "
        f"Its columns are {listed([quoted(column) for column in table.columns])}."
    )


def _split(cell: str) -> list[str]:
    return [part.strip() for part in re.split(r"[|;\n]", cell)]


def _synonyms(cell: str, where: str) -> list[tuple[str, bool]]:
    """Return each synonym, and whether it is exact."""
    if not re.match(r"""\[\s*(["'{\[\]\d]|null)|\{""", cell):
        return [(text, True) for text in _split(cell) if text and text not in ("NA", "N/A", "NULL")]
    try:
        items = json.loads(cell)
    except (ValueError, RecursionError):
        items = None
    if not isinstance(items, list):
        raise InputError(f"{where}: {quoted(cell)} is not a JSON list. Mend it, or put | between synonyms.")
    return [_item(item, where) for item in items]


def _item(item: object, where: str) -> tuple[str, bool]:
    if isinstance(item, str):
        return item.strip(), True
    if isinstance(item, dict):
        text, scope = item.get("text", item.get("val")), item.get("scope", item.get("pred"))
        if isinstance(text, str) and isinstance(scope, str):
            return text.strip(), _is_exact(scope, where)
    raise InputError(f"{where}: a synonym must be text, or an object with 'text' and 'scope'.")


def _is_exact(scope: str, where: str) -> bool:
    found = _SCOPE.search(scope)
    if not found or re.search(r"(in|non|not)\W?exact", scope, re.IGNORECASE):
        raise InputError(
            f"{where}: the scope {quoted(scope)} is unknown. Use exact, broad, narrow or related."
        )
    return found[0].lower() == "exact"
