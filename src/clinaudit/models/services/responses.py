"""OpenAI's Responses format, which some of its models require."""

from typing import Any

from clinaudit.core.trials import Request
from clinaudit.models.log_probabilities import ALTERNATIVES, Token
from clinaudit.models.services.base import Body, ServedModel, listed_tokens, temperature_of, typed
from clinaudit.models.services.chat import text_and_refusal
from clinaudit.models.services.endings import status_of
from clinaudit.models.services.routes import CHAT, RESPONSES, openai_url
from clinaudit.models.usage import count


class Responses(ServedModel):
    endings = (CHAT, RESPONSES)
    limit_field, effort_field = "max_output_tokens", "reasoning.effort"
    asking_logprobs = {"include": ["message.output_text.logprobs"], "top_logprobs": ALTERNATIVES}

    def url(self, root: str) -> str:
        return openai_url(self.options, root, RESPONSES)

    def identifying_url(self) -> str:
        # A model that requires this format stays the model that it was behind a gateway which translated for it.
        return openai_url(self.options, self.roots[0], CHAT)

    def stated_identity(self) -> dict[str, Any]:
        chosen = self.service.usual_api(self.options.target) != "responses"
        return super().stated_identity() | ({"api": "responses"} if chosen else {})

    def settings(self, request: Request) -> Body:
        # Unless told otherwise, every service in this format keeps the conversation.
        settings: Body = {"model": self.options.target, "store": False, **temperature_of(request)}
        if schema := self.schema(request):
            settings["text"] = {
                "format": {"type": "json_schema", "name": "answer", "strict": True, "schema": schema}
            }
        return settings

    def content(self, request: Request) -> Body:
        return {"input": request.dialogue} | ({"instructions": request.system} if request.system else {})

    def tokens(self, body: Body) -> list[Token]:
        parts = (part for item in _answers(body) for part in item["content"])
        return [token for part in parts for token in listed_tokens(part["logprobs"])]

    def reply(self, body: Body) -> dict[str, Any] | None:
        if "output" not in body:
            return None
        state, usage = typed(body.get("status"), str), typed(body.get("usage"), dict) or {}
        reason = typed((body.get("incomplete_details") or {}).get("reason"), str) or state
        if state in ("queued", "in_progress"):
            return None
        status = status_of(self.name, reason, unknown="truncated")
        said = [text_and_refusal(item["content"]) for item in _answers(body)]
        text = "\n\n".join(text for text, _ in said)
        if refusal := "".join(refusal for _, refusal in said):
            status, reason, text = "refused", "refusal", refusal
        details = usage.get("input_tokens_details")
        return {
            "status": status,
            "text": text,
            "reason": reason,
            "answered_by": typed(body.get("model"), str),
            "input_tokens": count(usage, "input_tokens"),
            "output_tokens": count(usage, "output_tokens"),
            "cached_tokens": count(details, "cached_tokens") or 0,
            "cache_write_tokens": count(details, "cache_write_tokens") or 0,
        }


def _answers(body: Body) -> list[Body]:
    """Return the messages that answer. Reasoning has items of its own, and commentary comes before an answer."""
    messages = [item for item in body["output"] if item["type"] == "message"]
    return [item for item in messages if item.get("phase") != "commentary"] or messages
