"""The Chat Completions format: OpenAI, Azure, DeepSeek, OpenRouter, Ollama, vLLM, llama.cpp and others."""

from typing import Any
from urllib.parse import quote, urlsplit

from clinaudit.core.causes import cause
from clinaudit.core.errors import TransientError
from clinaudit.core.trials import Request
from clinaudit.models.services.base import Body, ServedModel, joined, temperature_of, typed
from clinaudit.models.usage import cached_tokens, count, prompt_tokens

_STATUS = {
    "length": "truncated",
    "model_length": "truncated",
    "max_tokens": "truncated",
    "content_filter": "refused",
    "refusal": "refused",
}


class Chat(ServedModel):
    endings = ("/chat/completions",)

    def url(self, root: str) -> str:
        if self.options.kind == "azure" and "/deployments/" not in root:
            resource, version = root.removesuffix("/v1").removesuffix("/openai"), self.options.api_version
            route = f"deployments/{quote(self.options.target)}" if version else "v1"
            if not urlsplit(resource).path or version:
                root = joined(resource, f"/openai/{route}")
        query = f"?api-version={quote(self.options.api_version)}" if self.options.api_version else ""
        return joined(root, f"/chat/completions{query}")

    def settings(self, request: Request) -> Body:
        settings: Body = {"model": self.options.target, **temperature_of(request)}
        if (schema := self.schema(request)) and self.service.schema_support == "json_schema":
            described = {"name": "answer", "strict": True, "schema": schema}
            settings["response_format"] = {"type": "json_schema", "json_schema": described}
        elif schema:
            settings["response_format"] = {"type": "json_object"}
        return settings

    def content(self, request: Request) -> Body:
        return {"messages": request.messages}

    def reply(self, body: Body) -> dict[str, Any] | None:
        if not body.get("choices"):
            return None
        choice, usage = body["choices"][0], typed(body.get("usage"), dict) or {}
        finish = typed(choice.get("finish_reason"), str)
        if finish in ("error", "insufficient_system_resource", "abort") or choice.get("error"):
            raise TransientError(f"the server broke off its reply: {cause(finish or 'error')}", billable=True)
        message = (choice.get("message") or {}) if finish == "content_filter" else choice["message"]
        text = message.get("content") or ""
        if not isinstance(text, str):
            text = "".join(part["text"] for part in text if part["type"] == "text")
        status = _STATUS.get(finish, "answered")
        if refusal := typed(message.get("refusal"), str):
            status, finish, text = "refused", "refusal", refusal
        answered_by, host = typed(body.get("model"), str), typed(body.get("provider"), str)
        details = usage.get("prompt_tokens_details")
        return {
            "status": status,
            "text": text,
            "reason": finish,
            "answered_by": f"{answered_by} at {host}" if host else answered_by,
            "input_tokens": prompt_tokens(usage),
            "output_tokens": _output_tokens(usage),
            "cached_tokens": cached_tokens(usage),
            "cache_write_tokens": count(details, "cache_write_tokens") or 0,
        }


def _output_tokens(usage: Body) -> int | None:
    """Count the output tokens. Some servers count reasoning in the total alone, and charge for it as output."""
    read, written, total = (count(usage, f"{part}_tokens") for part in ("prompt", "completion", "total"))
    return written if read is None or written is None or total is None else max(written, total - read)
