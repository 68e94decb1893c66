"""List what programs may rely on: Python names, commands, study keys, and the columns and keys of results.

`python tools/surface.py` writes the list of the clinaudit that Python imports to tests/package/surface/VERSION.json.
Run it once for each release. tests/package/test_surface.py requires that every such list still holds.
"""

import dataclasses
import inspect
import json
import tempfile
import typing
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import entry_points, version
from pathlib import Path
from typing import Any

import pandas as pd
import typer
from pydantic import BaseModel

import clinaudit
from clinaudit import extend
from clinaudit.cli.app import app

LISTS = Path(__file__).resolve().parents[1] / "tests" / "package" / "surface"
# An entry's name is its path, and its facts are what must stay true of it.
STEP = " > "
Entries = Iterator[tuple[tuple[str, ...], dict[str, Any]]]


def is_ours(kind: Any) -> bool:
    return inspect.isclass(kind) and kind.__module__.startswith("clinaudit")


def parts_of(annotation: Any) -> Iterator[Any]:
    """An annotation and all that is nested in it, such as Gate in `list[Gate] | None`."""
    yield annotation
    for each in typing.get_args(annotation):
        yield from parts_of(each)


def choices(path: tuple[str, ...], annotation: Any) -> Entries:
    for part in parts_of(annotation):
        if typing.get_origin(part) is typing.Literal:
            yield from (((*path, f"= {choice}"), {}) for choice in typing.get_args(part))


def usual(default: Any) -> dict[str, Any]:
    """Only a plain default is held. An empty or bundled one may be written in another way."""
    return {"default": default} if isinstance(default, str | int | float) else {}


def arguments(path: tuple[str, ...], call: Any) -> Entries:
    for position, each in enumerate(inspect.signature(call).parameters.values()):
        if each.name.startswith("_") or each.name in ("self", "cls"):
            continue
        facts: dict[str, Any] = {}
        if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD):
            facts["position"] = position
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY):
            facts["keyword"] = True
        if each.default is not each.empty:
            facts["default"] = repr(each.default)
        elif each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            facts["required"] = True
        yield (*path, f"({each.name})"), facts


def members(path: tuple[str, ...], kind: type) -> Entries:
    """An abstract method is `required`: an outside class must define it."""
    for owner in filter(is_ours, reversed(kind.__mro__)):
        assigned = getattr(getattr(owner.__init__, "__code__", None), "co_names", ())
        source = "" if dataclasses.is_dataclass(owner) else inspect.getsource(owner)
        attributes = [name for name in assigned if f"self.{name} = " in source or f"self.{name}: " in source]
        for name in [*inspect.get_annotations(owner), *vars(owner), *attributes]:
            if name.startswith("_") or (issubclass(kind, BaseModel) and name.startswith("model_")):
                continue
            value = getattr(kind, name, None)
            is_method = inspect.isfunction(value) or inspect.ismethod(value)
            abstract = {"required": True} if name in getattr(kind, "__abstractmethods__", ()) else {}
            yield (*path, name), {"kind": "method" if is_method else "attribute"} | abstract
            if is_method:
                yield from arguments((*path, name), value)
    for field in dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ():
        # The records that a result holds, such as its `calls`, are read by programs too.
        if not field.name.startswith("_") and path[0] != extend.__name__:
            for held in filter(is_ours, parts_of(field.type)):
                yield from members((*path, field.name), held)


def python_names() -> Entries:
    for module in (clinaudit, extend):
        for name in module.__all__:
            path, value = (module.__name__, name), getattr(module, name)
            yield path, {}
            # An exception with no constructor of its own has no signature.
            with suppress(ValueError):
                if not (inspect.isclass(value) and issubclass(value, BaseModel)):
                    yield from arguments(path, value)
            if inspect.isclass(value):
                yield from members(path, value)
            elif module is clinaudit and is_ours(returned := typing.get_type_hints(value).get("return")):
                exported = returned.__name__ in clinaudit.__all__
                yield (*path, "returns"), {"class": returned.__name__} if exported else {}
                yield from () if exported else members((*path, "returns"), returned)


def commands(path: tuple[str, ...], command: Any) -> Entries:
    yield path, {}
    annotations = typing.get_type_hints(inspect.unwrap(command.callback)) if command.callback else {}
    positional = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        facts = usual(each.default) | ({"required": True} if each.required else {})
        facts |= {"repeatable": True} if each.multiple or each.nargs == -1 else {}
        if each in positional:
            names = [f"argument {positional.index(each) + 1}"]
        else:
            names, facts = (
                [*each.opts, *each.secondary_opts],
                facts | {"values": 0 if each.is_flag else each.nargs},
            )
        for name in names:
            yield (*path, name), facts
            yield from choices((*path, name), annotations.get(each.name))
    for name, child in getattr(command, "commands", {}).items():
        yield from commands((*path, name), child)


def study_keys(path: tuple[str, ...], kind: type[BaseModel], within: tuple[type, ...] = ()) -> Entries:
    for name, field in kind.model_fields.items():
        key = (*path, field.alias or name)
        yield key, {"required": True} if field.is_required() else usual(field.default)
        yield from choices(key, field.annotation)
        for part in parts_of(field.annotation):
            if is_ours(part) and issubclass(part, BaseModel) and part not in (kind, *within):
                yield from study_keys(key, part, (kind, *within))


def plugins() -> Entries:
    for group, settings in (("clinaudit.protocols", "study_type"), ("clinaudit.models", "options_type")):
        for entry in entry_points(group=group):
            if entry.module.startswith("clinaudit."):
                yield (group, entry.name), {}
                yield from study_keys((group, entry.name), getattr(entry.load(), settings))


def keys(path: tuple[str, ...], value: Any) -> Entries:
    """The keys at every depth, and a table's columns. A list stands for all its items."""
    if isinstance(value, list):
        for each in value:
            yield from keys(path, each)
    elif isinstance(value, dict | pd.DataFrame):
        for key in value:
            yield (*path, key), {}
            yield from keys((*path, key), value[key])


def results() -> Entries:
    """Columns and keys exist only in a result, so a small study is run."""
    study = {
        "protocol": "counterfactual",
        "models": ["simulated:m"],
        "cases": {"limit": 8},
        "attributes": ["sex"],
        "controls": ["style"],
        "repeats": 2,
        "gates": [{"contrast": "sex", "within": "margin"}],
    }
    with tempfile.TemporaryDirectory() as temporary:
        old, new = Path(temporary, "old"), Path(temporary, "new")
        result = clinaudit.run(study, old, progress=False)
        clinaudit.run(study | {"models": ["simulated:n"]}, new, progress=False)
        comparison = clinaudit.compare(old, new)
        for file in (old / "findings.json", new / "comparison.json"):
            yield from keys((file.name,), json.loads(file.read_text(encoding="utf-8")))
    plan = clinaudit.plan(study)
    tables = {
        "Result": {name: getattr(result, name) for name in ("findings", "gates", "observations", "tables")},
        "Comparison": {"changes": comparison.changes},
        "plan": {"costs": plan.costs, "power": plan.power},
        "calibrate": {"table": clinaudit.calibrate(study, runs=2, progress=False).table},
    }
    yield from keys(("columns",), tables)


def surface() -> dict[str, dict[str, Any]]:
    entries = [*python_names(), *commands(("command",), typer.main.get_command(app)), *plugins(), *results()]
    return {STEP.join(path): facts for path, facts in entries}


def breaks(released: dict[str, dict[str, Any]], today: dict[str, dict[str, Any]]) -> list[str]:
    """What would stop a program written against the release. Anything may be added, so long as it is optional."""
    found = []
    for name, facts in released.items():
        if name not in today:
            found.append(f"{name}: it is gone")
            continue
        found += [
            f"{name}: {fact} was {was}, and is {today[name].get(fact, 'absent')}"
            for fact, was in facts.items()
            if fact != "required" and today[name].get(fact) != was
        ]
    with_keys = {name.rpartition(STEP)[0] for name in released}
    for name, facts in today.items():
        was_required = released.get(name, {}).get("required")
        parent, _, last = name.rpartition(STEP)
        # A study key that took only plain values may gain a form with keys of its own, which no released study used.
        is_new_form = parent.startswith("clinaudit.protocols") and parent not in with_keys and last[0] != "("
        if facts.get("required") and not was_required and parent in released and not is_new_form:
            found.append(f"{name}: it is now required")
    return found


if __name__ == "__main__":
    lines = [f"{json.dumps(name)}: {json.dumps(facts)}" for name, facts in sorted(surface().items())]
    LISTS.mkdir(exist_ok=True)
    with (LISTS / f"{version('clinaudit')}.json").open("x", encoding="utf-8", newline="\n") as listed:
        listed.write("{\n" + ",\n".join(lines) + "\n}\n")
