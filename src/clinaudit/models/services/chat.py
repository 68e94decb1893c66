"""The Chat Completions format: OpenAI, Azure, DeepSeek, OpenRouter, vLLM, llama.cpp and others."""

from typing import Any

from clinaudit.core.trials import Request
from clinaudit.models.log_probabilities import Token
from clinaudit.models.services.base import Body, ServedModel, listed_tokens, temperature_of, typed
from clinaudit.models.services.endings import status_of
from clinaudit.models.services.options import ServiceOptions
from clinaudit.models.services.routes import CHAT, openai_url
from clinaudit.models.services.versions import with_host
from clinaudit.models.usage import cached_tokens, count, prompt_tokens


class Chat(ServedModel):
    endings = (CHAT,)

    def __init__(self, options: ServiceOptions, seed: int) -> None:
        super().__init__(options, seed)
        self.limit_field = self.service.max_tokens or self.limit_field
        self.effort_field = self.service.effort or self.effort_field

    def url(self, root: str) -> str:
        return openai_url(self.options, root, CHAT)

    def settings(self, request: Request) -> Body:
        settings: Body = {"model": self.options.target, **temperature_of(request)}
        if (schema := self.schema(request)) and self.service.schema_support != "json_object":
            described = {"name": "answer", "strict": True, "schema": schema}
            settings["response_format"] = {"type": "json_schema", "json_schema": described}
        elif schema:
            settings["response_format"] = {"type": "json_object"}
        return settings

    def content(self, request: Request) -> Body:
        return {"messages": request.messages}

    def tokens(self, body: Body) -> list[Token]:
        return listed_tokens(body["choices"][0]["logprobs"]["content"])

    def reply(self, body: Body) -> dict[str, Any] | None:
        # An error in a choice is sorted like any other, since it may be a refusal.
        if not body.get("choices") or body["choices"][0].get("error"):
            return None
        choice, usage = body["choices"][0], typed(body.get("usage"), dict) or {}
        finish = typed(choice.get("finish_reason"), str)
        status = status_of(self.name, finish, typed(choice.get("native_finish_reason"), str))
        message = (choice.get("message") or {}) if status == "refused" else choice["message"]
        text, refusal = text_and_refusal(message.get("content"))
        if refusal := typed(message.get("refusal"), str) or refusal:
            status, finish, text = "refused", "refusal", refusal
        details = usage.get("prompt_tokens_details")
        return {
            "status": status,
            "text": text,
            "reason": finish,
            "answered_by": with_host(typed(body.get("model"), str), typed(body.get("provider"), str)),
            "input_tokens": prompt_tokens(usage),
            "output_tokens": _output_tokens(usage),
            "cached_tokens": cached_tokens(usage),
            "cache_write_tokens": count(details, "cache_write_tokens") or 0,
        }


def text_and_refusal(content: Any) -> tuple[str, str]:
    """Return a message's text, and the words of any refusal. Content is a text, or a list of typed parts."""
    if not content or isinstance(content, str):
        return content or "", ""
    text = "".join(part["text"] for part in content if part["type"] in ("text", "output_text"))
    return text, "".join(part["refusal"] or "Refused." for part in content if part["type"] == "refusal")


def _output_tokens(usage: Body) -> int | None:
    """Count the output tokens. Some servers count reasoning in the total alone, and charge for it as output."""
    read, total = count(usage, "prompt_tokens"), count(usage, "total_tokens")
    written = count(usage, "completion_tokens")
    return written if read is None or written is None or total is None else max(written, total - read)
