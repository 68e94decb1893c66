"""Which wire format serves a model."""

from clinaudit.models.services.base import ServedModel
from clinaudit.models.services.chat import Chat
from clinaudit.models.services.converse import Converse
from clinaudit.models.services.gemini import Gemini, VertexGemini
from clinaudit.models.services.messages import Messages, VertexMessages
from clinaudit.models.services.ollama import Ollama
from clinaudit.models.services.options import ServiceOptions
from clinaudit.models.services.responses import Responses

_FORMATS: dict[str, type[ServedModel]] = {
    "chat": Chat,
    "responses": Responses,
    "ollama": Ollama,
    "messages": Messages,
    "gemini": Gemini,
    "converse": Converse,
}
_ON_VERTEX: dict[str, type[ServedModel]] = {"messages": VertexMessages, "gemini": VertexGemini}


def served_model(options: ServiceOptions, seed: int) -> ServedModel:
    return (_ON_VERTEX if options.kind == "vertex" else _FORMATS)[options.wire_format](options, seed)


class AnyService(ServedModel):
    """Every service's kind is registered with this class. Making one gives the adapter of the model's wire format."""

    def __new__(cls, options: ServiceOptions, seed: int) -> ServedModel:  # type: ignore[misc]
        return served_model(options, seed)
