"""Amazon Bedrock's Converse format, which is the same for every vendor's models there."""

import json
from typing import Any
from urllib.parse import quote

from clinaudit.core.trials import Request
from clinaudit.models.services.base import Body, ServedModel, temperature_of, typed
from clinaudit.models.services.endings import status_of
from clinaudit.models.services.messages import without_limits
from clinaudit.models.services.routes import joined
from clinaudit.models.usage import count, prompt_tokens


class Converse(ServedModel):
    limit_field, effort_field = "inferenceConfig.maxTokens", "outputConfig.effort"

    def url(self, root: str) -> str:
        return joined(root, f"/model/{quote(self.options.target, safe=':')}/converse")

    def settings(self, request: Request) -> Body:
        settings: Body = {"inferenceConfig": config} if (config := temperature_of(request)) else {}
        if schema := self.schema(request):
            structure = {"jsonSchema": {"name": "answer", "schema": json.dumps(without_limits(schema))}}
            settings["outputConfig"] = {"textFormat": {"type": "json_schema", "structure": structure}}
        return settings

    def content(self, request: Request) -> Body:
        turns = [{"role": each["role"], "content": [{"text": each["content"]}]} for each in request.dialogue]
        return {"messages": turns} | ({"system": [{"text": request.system}]} if request.system else {})

    def reply(self, body: Body) -> dict[str, Any] | None:
        if "stopReason" not in body:
            return None
        stop, usage = typed(body["stopReason"], str), body.get("usage")
        blocks = (body["output"].get("message") or {}).get("content") or ()
        return {
            "status": status_of(self.name, stop, unknown="truncated"),
            "text": "".join(block.get("text", "") for block in blocks),
            "reason": stop,
            "input_tokens": prompt_tokens(usage),
            "output_tokens": count(usage, "outputTokens"),
            "cached_tokens": count(usage, "cacheReadInputTokens") or 0,
            "cache_write_tokens": count(usage, "cacheWriteInputTokens") or 0,
        }
