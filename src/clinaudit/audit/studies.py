"""From what a user gives (a file, a protocol's name, a mapping) to a checked study and its models."""

from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, cast

from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.paths import user_path
from clinaudit.core.plugins import load_plugin, plugin_names
from clinaudit.core.study import ModelSpec, Study
from clinaudit.core.validation import validated
from clinaudit.files.yaml import load_yaml
from clinaudit.models.base import Model
from clinaudit.protocols.base import Protocol

StudySource = str | PathLike[str] | Mapping[str, Any]
ModelSource = str | Mapping[str, Any] | Callable[..., Any]


class Loaded:
    """This is a checked study with its protocol. `folder` is what its relative paths are relative to."""

    def __init__(self, source: StudySource, models: Sequence[ModelSource] | None = None) -> None:
        given, self.where, self.folder = _given(source)
        name = given.get("protocol")
        if not isinstance(name, str):
            raise InputError(
                f"{self.where}: the key 'protocol' is missing. Choose from: {', '.join(plugin_names('protocols'))}."
            )
        self.protocol: type[Protocol[Any, Any]] = load_plugin("protocols", name)
        listed = _as_list(given.get("models"))
        # A model named by the caller is relative to the working folder, unless it is one of the study's.
        chosen = (
            [(entry, self.folder) for entry in listed]
            if not models
            else [self._chosen(m, listed) for m in _as_list(models)]
        )
        self._folders = [folder for _, folder in chosen]
        given["models"] = [model_entry(entry) for entry, _ in chosen]
        given |= {key: model_entry(given[key]) for key in ("judge", "checker", "rewriter") if key in given}
        study = validated(self.protocol.study_type, given, where=self.where, folder=self.folder)
        assert isinstance(study, Study)
        self.study = study
        self.protocol = cast("type[Protocol[Any, Any]]", self.protocol.for_study(study))

    def models(self, *, allow_code: bool) -> tuple[list[Model[Any]], dict[str, Model[Any]]]:
        """Return the audited models, and the assistants by key."""
        if not self.study.models:
            raise InputError(
                f"{self.where} names no model. Add one under `models`, or pass --model, "
                "such as --model hf:HuggingFaceTB/SmolLM2-360M-Instruct."
            )
        audited = [
            _built(
                spec, self.study.seed, f"{self.where}: models[{place + 1}]", self._folders[place], allow_code
            )
            for place, spec in enumerate(self.study.models)
        ]
        for index, model in enumerate(audited):
            if model.only_checks:
                raise InputError(
                    f"{self.where}: {model.name} only checks statements and writes no text, so it cannot be "
                    "audited. Under `models`, name a model that writes, such as hf:NAME."
                )
            for earlier in audited[:index]:
                if model.identity() == earlier.identity():
                    raise InputError(
                        f"{self.where}: {earlier.name} and {model.name} are the same model. Keep one."
                    )
                if model.name == earlier.name:
                    raise InputError(
                        f"{self.where}: two models are called {model.name}. Give each its own `name`."
                    )
        specs, seed = self.study.assistants(), self.study.seed
        return audited, built_assistants(specs, audited, seed, self.where, self.folder, allow_code)

    def _chosen(self, model: Any, listed: list[Any]) -> tuple[Any, Path]:
        for entry in listed:
            names = (entry.get("model"), entry.get("name")) if isinstance(entry, Mapping) else (entry,)
            if isinstance(model, str) and model in names:
                return entry, self.folder
        return model, Path.cwd()


def built_assistants(
    specs: Mapping[str, ModelSpec],
    others: Sequence[Model[Any]],
    seed: int,
    where: str,
    folder: Path,
    allow_code: bool,
) -> dict[str, Model[Any]]:
    """Build each assistant, by key. One that is the same as another model is that model."""
    assistants: dict[str, Model[Any]] = {}
    for key, spec in specs.items():
        model, known = (
            _built(spec, seed, f"{where}: {key}", folder, allow_code),
            [*others, *assistants.values()],
        )
        assistants[key] = next((other for other in known if other.identity() == model.identity()), model)
        if assistants[key] is model and model.name in {other.name for other in known}:
            raise InputError(
                f"{where}: {key} and another model are both called {model.name}. Give it a `name`."
            )
    return assistants


def _built(spec: ModelSpec, seed: int, where: str, folder: Path, allow_code: bool) -> Model[Any]:
    try:
        adapter: type[Model[Any]] = load_plugin("models", spec.kind)
    except InputError as error:
        raise InputError(f"{where}: {error}") from None
    options = validated(adapter.options_type, dict(spec), where=where, folder=folder)
    if adapter.runs_code and not allow_code and getattr(options, "function", None) is None:
        raise InputError(
            f"{where} runs the Python code in {spec.target}. If you trust it, pass --allow-code."
        )
    if (program := options.command()) and not allow_code:
        raise InputError(f"{where} runs the command {program}. If you trust it, pass --allow-code.")
    return adapter(options, seed)


def _given(source: StudySource) -> tuple[dict[str, Any], str, Path]:
    if isinstance(source, Mapping):
        return dict(source), "study", Path.cwd()
    if str(source) in plugin_names("protocols") and not Path(source).is_file():
        return {"protocol": str(source)}, "study", Path.cwd()
    path = user_path(source)
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name the study file, such as {path / 'study.yaml'}.")
    if not path.exists():
        hint = "Check the path." if path.suffix else suggestion(str(source), plugin_names("protocols"))
        raise InputError(f"There is no study file or protocol called '{source}'. {hint}")
    given = load_yaml(path)
    if not isinstance(given, dict):
        raise InputError(f"{path.name} should hold 'key: value' lines. `clinaudit init` writes an example.")
    return given, path.name, path.resolve().parent


def _as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [] if value is None else [value]


def model_entry(model: Any) -> Any:
    """Give a model as a study lists it, even where it is a Python function."""
    if callable(model):
        model = {"function": model}
    if isinstance(model, Mapping) and callable(function := model.get("function")):
        return {"model": f"python:{getattr(function, '__name__', type(function).__name__)}", **model}
    return dict(model) if isinstance(model, Mapping) else model
