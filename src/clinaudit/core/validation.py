"""Settings that users write: unknown keys are refused, and each error names the key and the fix."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import ErrorDetails

from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.paths import user_path

_Model = TypeVar("_Model", bound=BaseModel)


class Settings(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, given: Any) -> Any:
        if isinstance(given, dict) and cls.model_config.get("extra") == "forbid":
            known = cls.model_fields
            if unknown := [str(key) for key in given if key not in known]:
                raise ValueError(
                    " ".join(f"unknown key '{key}'. {suggestion(key, known)}" for key in unknown)
                )
        return given


def resolve_path(path: Path | str, info: ValidationInfo) -> Path:
    """A path in a study file is relative to that file."""
    folder: Path = (info.context or {}).get("folder") or Path.cwd()
    return (folder / user_path(path)).resolve()


def refuse_repeats(names: Iterable[object]) -> None:
    if repeated := [str(name) for name, count in Counter(names).items() if count > 1]:
        raise ValueError(f"lists {', '.join(repeated)} more than once. Keep one of each.")


def _distinct(values: list[Any]) -> list[Any]:
    refuse_repeats(getattr(value, "name", value) for value in values)
    return values


def _listed(value: Any) -> Any:
    return value if value is None or isinstance(value, list | tuple) else [value]


StudyPath = Annotated[Path, AfterValidator(resolve_path)]
Distinct = AfterValidator(_distinct)
OneOrMore = BeforeValidator(_listed)


def validated(model: type[_Model], given: Any, *, where: str, folder: Path | None = None) -> _Model:
    try:
        return model.model_validate(given, context={"folder": folder})
    except ValidationError as error:
        problems = [_described(problem) for problem in error.errors()]
        raise InputError(f"{where}: " + f"\n{where}: ".join(problems)) from None


def _described(problem: ErrorDetails) -> str:
    parts = (f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in problem["loc"])
    key = "".join(parts).lstrip(".")
    if problem["type"] == "missing":
        return f"the key '{key}' is missing. Add it."
    if problem["type"] == "extra_forbidden":
        return f"unknown key '{key}'. Remove it, or check its spelling."
    if problem["type"] == "value_error":
        message = problem["msg"].removeprefix("Value error, ")
    elif problem["type"] in ("model_type", "dict_type"):
        message = f"should be a set of 'key: value' lines, not {_shown(problem['input'])}."
    elif problem["type"] == "too_short":
        message = f"needs at least {problem['ctx']['min_length']} in the list."
    else:
        message = f"{problem['msg'].removeprefix('Input ')}, not {_shown(problem['input'])}."
    return f"{key}: {message}" if key else message


def _shown(value: object) -> str:
    text = "empty" if value is None else repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."
