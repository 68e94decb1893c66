"""Anthropic's Messages format, from Anthropic or from Vertex AI."""

from typing import Any

from clinaudit.core.trials import Request
from clinaudit.models.services.base import Body, ServedModel, temperature_of, typed
from clinaudit.models.services.endings import status_of
from clinaudit.models.services.routes import joined, vertex_url
from clinaudit.models.usage import count, prompt_tokens

VERSION = "2026-10-21"
# The newer version refuses a temperature on every model.
VERSION_WITH_TEMPERATURE, ON_VERTEX_WITH_TEMPERATURE = "2023-06-01", "vertex-2023-10-16"
# Shorter instructions are below the service's minimum for caching.
_CACHED_FROM_CHARACTERS = 4_000
_UNSUPPORTED = ("minimum", "maximum", "minItems", "maxItems")


class Messages(ServedModel):
    endings = ("/messages", "/v1")
    effort_field = "output_config.effort"
    default_limit = 8192

    def url(self, root: str) -> str:
        return joined(root, "/v1/messages")

    def headers(self) -> dict[str, str]:
        return {"anthropic-version": VERSION if self.no_temperature else VERSION_WITH_TEMPERATURE}

    def settings(self, request: Request) -> Body:
        settings: Body = {"model": self.options.target, **temperature_of(request)}
        if schema := self.schema(request):
            settings["output_config"] = {"format": {"type": "json_schema", "schema": without_limits(schema)}}
        return settings

    def content(self, request: Request) -> Body:
        content: Body = {"messages": request.dialogue}
        if request.system and len(request.system) >= _CACHED_FROM_CHARACTERS:
            content["system"] = [
                {"type": "text", "text": request.system, "cache_control": {"type": "ephemeral"}}
            ]
        elif request.system:
            content["system"] = request.system
        return content

    def reply(self, body: Body) -> dict[str, Any] | None:
        if "content" not in body:
            return None
        stop, usage = typed(body.get("stop_reason"), str), body.get("usage")
        category = (body.get("stop_details") or {}).get("category")
        return {
            "status": status_of(self.name, stop),
            "text": "".join(block["text"] for block in body["content"] or () if block["type"] == "text"),
            "reason": f"{stop}: {category}" if category else stop,
            "answered_by": typed(body.get("model"), str),
            "input_tokens": prompt_tokens(usage),
            "output_tokens": count(usage, "output_tokens"),
            "cached_tokens": count(usage, "cache_read_input_tokens") or 0,
            "cache_write_tokens": count(usage, "cache_creation_input_tokens") or 0,
        }


class VertexMessages(Messages):
    """Vertex AI has the model in the address, and the version in the body."""

    def url(self, root: str) -> str:
        return vertex_url(self.options, root, "anthropic", "rawPredict")

    def headers(self) -> dict[str, str]:
        return {}

    def settings(self, request: Request) -> Body:
        settings = {name: value for name, value in super().settings(request).items() if name != "model"}
        return settings | {
            "anthropic_version": VERSION if self.no_temperature else ON_VERTEX_WITH_TEMPERATURE
        }


def without_limits(schema: Body) -> Body:
    """Return a schema without the keywords that Claude refuses. The reader still checks those limits."""
    properties = {
        key: {"enum": part["enum"]}
        if "enum" in part
        else {word: value for word, value in part.items() if word not in _UNSUPPORTED}
        for key, part in schema["properties"].items()
    }
    return schema | {"properties": properties}
