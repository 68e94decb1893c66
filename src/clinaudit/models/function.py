"""`python:` the user's own function as the system under test."""

import asyncio
import hashlib
import importlib
import inspect
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, Self

from pydantic import Field, ValidationInfo, model_validator

from clinaudit.core.causes import one_line
from clinaudit.core.errors import InputError, suggestion
from clinaudit.core.trials import Reply, Trial
from clinaudit.core.validation import resolve_path
from clinaudit.models.base import (
    PARTS,
    Concurrency,
    MeteredOptions,
    Model,
    carries_history,
    reply_text,
    request_parts,
)
from clinaudit.models.masking import environment_mask

Function = Callable[..., Any]
_NO_HISTORY = (
    "the function would get only the latest message. Give it a parameter called messages, "
    "or conversation_id if it remembers the earlier turns itself."
)


class FunctionOptions(MeteredOptions):
    concurrency: Concurrency = 1
    # Only a Python caller can give this; a study file names the function in `model`.
    function: Function | None = Field(default=None, exclude=True)

    @model_validator(mode="after")
    def _locate_file(self, info: ValidationInfo) -> Self:
        source, _, name = self.target.rpartition(":")
        if self.function is None and not (source and name):
            raise ValueError("should be python:FILE.py:FUNCTION or python:MODULE:FUNCTION.")
        return self.retargeted(f"{resolve_path(source, info)}:{name}") if source.endswith(".py") else self


class PythonFunction(Model[FunctionOptions]):
    options_type = FunctionOptions
    runs_code = True

    def __init__(self, options: FunctionOptions, seed: int) -> None:
        super().__init__(options, seed)
        self.concurrency = options.concurrency
        self._function, self._source = (options.function, None) if options.function else _imported(options)
        self._positional, self._keywords = _wanted(self._function, options.name)
        taken = (*self._positional, *self._keywords)
        if "temperature" not in taken:
            self.no_temperature = "does not take"
        self.keeps_state = "conversation_id" in taken
        self.no_history = None if carries_history(taken) else _NO_HISTORY

    def identity(self) -> dict[str, Any]:
        code = self._source.read_bytes() if self._source else _behaviour(self._function).encode()
        return {
            "function": self.options.target.rpartition(":")[2],
            "code": hashlib.sha256(code).hexdigest(),
            "version": self.options.version,
        }

    async def open(self) -> None:
        self.mask = environment_mask()

    async def answer(self, trials: Sequence[Trial]) -> list[Reply]:
        (trial,) = trials
        parts = request_parts(trial)
        sent = {"arguments": [*self._positional, *self._keywords]}
        call = partial(
            self._function,
            *(parts[name] for name in self._positional),
            **{name: parts[name] for name in self._keywords},
        )
        try:
            value = await _in_thread(call)
            return [
                Reply("answered", reply_text(await value if inspect.isawaitable(value) else value), sent=sent)
            ]
        except (Exception, SystemExit) as error:
            # The function may have loaded its keys since the run began.
            return [Reply("failed", reason=environment_mask()(f"{type(error).__name__}: {error}"), sent=sent)]


async def _in_thread(call: Callable[[], Any]) -> Any:
    """Run the call in a daemon thread, not a pool, so that Ctrl-C never waits for a function that hangs."""
    outcome: Future[Any] = Future()

    def work() -> None:
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(call())
            except StopIteration:  # A future cannot carry this one.
                outcome.set_exception(RuntimeError("StopIteration"))
            except BaseException as error:
                outcome.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    return await asyncio.wrap_future(outcome)


def _imported(options: FunctionOptions) -> tuple[Function, Path | None]:
    source, _, name = options.target.rpartition(":")
    try:
        module = _from_file(Path(source)) if source.endswith(".py") else importlib.import_module(source)
    except (Exception, SystemExit) as error:
        said = one_line(environment_mask()(f"{type(error).__name__}: {error}"))
        raise InputError(
            f"{options.name}: cannot load {source} ({said}). "
            "Name a .py file, relative to the study, or an installed module, and check that it runs."
        ) from error
    if not callable(function := getattr(module, name, None)):
        functions = [key for key, value in vars(module).items() if callable(value)]
        raise InputError(f"{options.name}: {source} has no function '{name}'. {suggestion(name, functions)}")
    return function, Path(module.__file__) if module.__file__ else None


def _from_file(path: Path) -> ModuleType:
    module = ModuleType(f"clinaudit_user_{path.stem}")
    module.__file__ = str(path)
    # Compiled from the source each time: cached bytecode can miss an edit made within the same second.
    code = compile(path.read_bytes(), path, "exec")
    sys.modules[module.__name__] = module
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    exec(code, vars(module))
    return module


def _wanted(function: Function, name: str) -> tuple[list[str], list[str]]:
    """Return the parts to pass by position and by name. A first parameter of any other name gets the note."""
    positional: list[str] = []
    keywords: list[str] = []
    for index, parameter in enumerate(inspect.signature(function).parameters.values()):
        if index == 0 and parameter.kind not in (parameter.KEYWORD_ONLY, parameter.VAR_KEYWORD):
            positional.append(parameter.name if parameter.name in PARTS else "note")
        elif parameter.name in PARTS:
            (positional if parameter.kind is parameter.POSITIONAL_ONLY else keywords).append(parameter.name)
        elif parameter.default is parameter.empty and parameter.kind not in (
            parameter.VAR_KEYWORD,
            parameter.VAR_POSITIONAL,
        ):
            raise InputError(
                f"{name}: cannot fill its parameter '{parameter.name}'. {suggestion(parameter.name, PARTS)}"
            )
    if not {*positional, *keywords} - {"system", "temperature", "earlier_messages", "conversation_id"}:
        raise InputError(f"{name} never receives the case. Give it a parameter called note or prompt.")
    return positional, keywords


def _behaviour(value: Any, depth: int = 0) -> str:
    """Return a function's code and the plain values that it is bound to, so that an edit in a notebook is noticed."""
    if isinstance(value, str | bytes | int | float | None):
        return repr(value)
    parts: list[Any] = []
    if depth > 8:
        pass
    elif isinstance(value, CodeType):
        parts = [value.co_code, value.co_names, value.co_consts]
    elif isinstance(value, tuple):
        parts = list(value)
    elif isinstance(value, frozenset):
        parts = sorted(value, key=repr)
    elif isinstance(value, partial):
        parts = [value.func, value.args, tuple(value.keywords.items())]
    elif inspect.ismethod(value):
        parts = [value.__func__]
    elif inspect.isfunction(value):
        bound = inspect.getclosurevars(value)
        used = [
            each
            for _, each in sorted({**bound.nonlocals, **bound.globals}.items())
            # Functions from other modules are libraries, and mutable values change as the run goes.
            if each is not value and getattr(each, "__module__", value.__module__) == value.__module__
        ]
        parts = [value.__code__, value.__defaults__, tuple((value.__kwdefaults__ or {}).items()), *used]
    elif depth == 0:
        parts = [type(value).__call__]
    return f"{type(value).__name__}({','.join(_behaviour(part, depth + 1) for part in parts)})"
