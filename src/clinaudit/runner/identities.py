"""Keeping keys out of the record's identities, while a model stays the same model when its key is moved."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from clinaudit.core.errors import InputError
from clinaudit.core.trials import digest
from clinaudit.models.base import Model
from clinaudit.models.keys import Hidden
from clinaudit.models.remote import RemoteModel
from clinaudit.store.provenance import describe_model, knows_model
from clinaudit.store.record import Record


def recognise(record: Record, models: Sequence[Model[Any]]) -> None:
    """A model whose key has moved from the study to the environment takes the identity that the record knows."""
    for model in models:
        if isinstance(model, RemoteModel) and model.options.variables():
            # A variable that is not set is named when the model is opened.
            with suppress(InputError):
                known = (each for each in model.written_out() if knows_model(record, digest(each)))
                model.former_identity = next(known, None)


def register(record: Record, models: Sequence[Model[Any]]) -> None:
    """The models' identities are stored without their keys. Call it within a transaction, before `start_run`."""
    for model in models:
        if isinstance(model, RemoteModel):
            describe_model(record, digest(model.identity()), Hidden(model.stated_identity()).entry)
