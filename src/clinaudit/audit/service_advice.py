"""What to tell the user about a model service: the forms that it cannot enforce, its context, and who answered."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeGuard

from pydantic import ValidationError

from clinaudit.core.errors import InputError
from clinaudit.core.shapes import Shape
from clinaudit.core.trials import AUDITED, Trial
from clinaudit.models.base import Model
from clinaudit.models.keys import model_entries
from clinaudit.models.services.catalogue import is_service
from clinaudit.models.services.versions import is_another_model, without_host

# The adapters are slow to load, and the report on a run that called no service does without them.
if TYPE_CHECKING:
    from clinaudit.models.services.base import ServedModel

_USE_JSON = "Where the task has a `format`, set it to json."


def stored_services(study: Mapping[str, Any]) -> "dict[str, ServedModel]":
    """Give the services that a stored study names, unopened. An entry that this release would refuse is left out."""
    models = {}
    for entry in model_entries(study):
        with suppress(ValidationError):
            if is_service(str(entry["model"]).partition(":")[0]):
                from clinaudit.models.services.choosing import served_model
                from clinaudit.models.services.options import ServiceOptions

                model = served_model(ServiceOptions.model_validate(entry), 0)
                models[model.name] = model
    return models


def _is_served(model: Model[Any] | None) -> "TypeGuard[ServedModel]":
    from clinaudit.models.services.base import ServedModel

    return isinstance(model, ServedModel)


def form_warnings(models: Iterable[Model[Any]], trials: Callable[[], Iterable[Trial]]) -> Iterator[str]:
    """Name each model that is to have `structured_output`, but cannot be held to a form that these trials ask for."""
    served = [each for each in models if _is_served(each) and each.options.structured_output]
    shapes = {trial.request.shape for trial in trials() if trial.role == AUDITED} if served else set()
    for model in served:
        if loose := sorted({shape.style for shape in shapes if shape and not model.enforces(shape)}):
            yield (
                f"{model.name} cannot be held to a reply in the form `{loose[0]}`, so `structured_output` does nothing "
                f"for those calls. {_USE_JSON}"
            )


def refuse_hot_scores(models: Iterable[Model[Any]], temperatures: Sequence[float]) -> None:
    """Above 1, much of the probability moves to tokens that a service does not list."""
    for model in models:
        if _is_served(model) and model.scores_options and max(temperatures, default=0) > 1:
            raise InputError(
                f"Exact probabilities from {model.name} need a temperature of at most 1. Lower it, or remove "
                "`logprobs`."
            )


def unreadable_advice(model: Model[Any] | None, shape: Shape | None) -> str:
    """Say what would make a model keep to the form, if anything would."""
    if not (_is_served(model) and shape):
        return ""
    if not model.enforces(shape):
        return f"{model.name} cannot be held to the form `{shape.style}`. {_USE_JSON}"
    if model.options.structured_output:
        return ""
    return "A served model that ignores the form may need `structured_output: true`."


def context_advice(model: Model[Any] | None) -> str:
    own = model.service.context if _is_served(model) else None
    return f"{own or 'Use a model with a longer context'}, or shorten the longest cases."


def alias_notice(model: Model[Any] | None, answered_by: str | None, *, had_temperature: bool) -> str | None:
    if not (_is_served(model) and answered_by and is_another_model(model.options.target, answered_by)):
        return None
    ignored = had_temperature and model.temperature_support(without_host(answered_by)) == "ignored"
    return f"{model.name} was answered by {answered_by}, so its findings are of that model." + ignored * (
        " That model ignores a temperature, so the temperature that was sent changed nothing."
    )
