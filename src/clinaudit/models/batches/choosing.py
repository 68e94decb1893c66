"""Which batch service takes a model's calls."""

from typing import Any, cast

from clinaudit.models.base import Model
from clinaudit.models.batches.anthropic import AnthropicBatches
from clinaudit.models.batches.base import BatchService
from clinaudit.models.batches.gemini import GeminiBatches
from clinaudit.models.batches.openai import OpenAIBatches
from clinaudit.models.services.chat import Chat
from clinaudit.models.services.gemini import Gemini
from clinaudit.models.services.messages import Messages
from clinaudit.models.services.responses import Responses


def batch_service(model: Model[Any]) -> BatchService | None:
    """Return the batch service of the model's adapter or vendor, or None if there is none."""
    if own := model.batches():
        return cast(BatchService, own)
    for wire_format, service in (
        (Chat, OpenAIBatches),
        (Responses, OpenAIBatches),
        (Messages, AnthropicBatches),
        (Gemini, GeminiBatches),
    ):
        if isinstance(model, wire_format) and model.service.batch:
            return service(model)
    return None
