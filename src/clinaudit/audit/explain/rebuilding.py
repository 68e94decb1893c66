"""The model that answered a run, built again from the recorded study."""

from collections.abc import Callable
from typing import Any

from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.audit.rounds import bound_cost
from clinaudit.audit.studies import Loaded
from clinaudit.core.errors import InputError
from clinaudit.core.trials import Trial, digest
from clinaudit.models.base import Model
from clinaudit.runner.identities import recognise
from clinaudit.store.trials import trial_key


def rebuilt_model(
    run: StoredRun, asked: Trial, function: Callable[..., Any] | None, allow_code: bool
) -> Model[Any]:
    """Build the model of `asked` again. It is refused unless `asked`, put to it, is a call that the run planned."""
    record, study = run.record, run.analyser.study
    stored, name = record.document("study"), asked.model
    entry = stored["models"][[each["name"] for each in record.document("models")].index(name)]
    kind, _, target = entry["model"].partition(":")
    if kind == "typed":
        raise InputError(
            f"`explain` makes many further calls, and {name} has no API. Read the case's replies in the report."
        )
    if function and kind != "python":
        raise InputError(f"{name} is not a Python function. Leave `function` out.")
    if kind == "python" and ":" not in target and not function:
        raise InputError(
            f"{name} was given as a Python function, which a folder cannot hold. "
            "Pass it again: clinaudit.explain(folder, case, function=...)."
        )
    # Assistants and other models are not called, so they need neither keys nor trust.
    settings = {key: value for key, value in stored.items() if key not in study.assistants()}
    settings["models"] = [entry | {"function": function} if function else entry]
    (model,), _ = Loaded(settings).models(allow_code=allow_code)
    recognise(record, [model])
    if study.budget is not None:
        bound_cost(model)
    calls = run.calls.values()
    if not any(call.request.digest == asked.request.digest for call in calls):
        raise InputError(
            f"This version of clinaudit asks about {asked.case} differently from the one that ran. "
            "Run the study again."
        )
    if trial_key(digest(model.identity()), asked) not in {call.key for call in calls}:
        raise InputError(
            f"{name} is no longer the model that answered this run: its code, weights or settings have changed. "
            "Restore it, or run the study again."
        )
    return model
