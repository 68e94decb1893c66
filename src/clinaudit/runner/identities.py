"""Keeping keys out of the record's identities, while a model stays the same model when its key is moved."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from clinaudit.core.errors import InputError
from clinaudit.core.trials import digest
from clinaudit.models.base import Model
from clinaudit.models.keys import Redacted
from clinaudit.models.remote import RemoteModel
from clinaudit.runner.stored_keys import stored_keys
from clinaudit.store.history import describe_model, knows_model
from clinaudit.store.record import Record


def recognise(record: Record, models: Sequence[Model[Any]]) -> None:
    """Give each model whose key has moved from the study to the environment the identity that the record knows."""
    for model in models:
        if isinstance(model, RemoteModel) and model.options.variables():
            former = []
            # A variable that is not set is named when the model is opened.
            with suppress(InputError):
                former += model.written_out(model.options.secret)
            # A key that has been stored should be replaced, and that must not cost the replies.
            for key in stored_keys(record):
                former += model.written_out(partial(_always, key))
            model.former_identity = next((each for each in former if knows_model(record, digest(each))), None)


def _always(key: str, _variable: str) -> str:
    return key


def register(record: Record, models: Sequence[Model[Any]]) -> None:
    """Store the models' identities without their keys. Call it within a transaction, before `start_run`."""
    for model in models:
        if isinstance(model, RemoteModel):
            describe_model(record, digest(model.identity()), Redacted(model.stated_identity()).entry)
