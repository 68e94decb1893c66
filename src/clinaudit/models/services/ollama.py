"""Ollama's own format. Unlike its OpenAI-compatible route, it can be told never to shorten a prompt."""

from typing import Any
from urllib.parse import urlsplit

from clinaudit.core.trials import Request
from clinaudit.models.log_probabilities import Token
from clinaudit.models.services.base import Body, ServedModel, listed_tokens, temperature_of, typed
from clinaudit.models.services.endings import status_of
from clinaudit.models.services.routes import CHAT, joined
from clinaudit.models.usage import count

# Any other parameter, such as top_p, is one of the model's options.
_TOP_LEVEL = (
    "options",
    "format",
    "think",
    "keep_alive",
    "tools",
    "truncate",
    "shift",
    "logprobs",
    "top_logprobs",
)
# The other route's defaults. With them a model samples alike by either, so one folder can hold replies from both.
_SAMPLING = {"temperature": 1.0, "top_p": 1.0}


class Ollama(ServedModel):
    endings = (CHAT,)
    limit_field, effort_field = "options.num_predict", "think"

    def url(self, root: str) -> str:
        parts = urlsplit(root)
        path = parts.path.removesuffix("/v1").removesuffix("/api/chat").removesuffix("/api")
        return parts._replace(path=f"{path}/api/chat").geturl()

    def identifying_url(self) -> str:
        return joined(self.roots[0], CHAT)

    def effort(self, level: str) -> str | bool:
        return False if level == "none" else level

    def settings(self, request: Request) -> Body:
        context = {"num_ctx": self.options.num_ctx} if self.options.num_ctx else {}
        settings: Body = {"model": self.options.target, "stream": False, "truncate": False, "shift": False}
        if schema := self.schema(request):
            settings["format"] = schema
        return settings | {"options": _SAMPLING | temperature_of(request) | context}

    def placed(self, parameters: Body) -> Body:
        options = {name: value for name, value in parameters.items() if name not in _TOP_LEVEL}
        if isinstance(options.get("stop"), str):
            options["stop"] = [options["stop"]]
        top = {name: value for name, value in parameters.items() if name in _TOP_LEVEL}
        return top | {"options": options | (typed(top.get("options"), dict) or {})}

    def content(self, request: Request) -> Body:
        return {"messages": request.messages}

    def tokens(self, body: Body) -> list[Token]:
        return listed_tokens(body["logprobs"])

    def reply(self, body: Body) -> dict[str, Any] | None:
        if "message" not in body:
            return None
        reason = typed(body.get("done_reason"), str) if body.get("done") else "abort"
        status = status_of(self.name, reason)
        read, written = count(body, "prompt_eval_count"), count(body, "eval_count")
        # Rambling to the end of the context is the model's doing. Having had no room to reply is not.
        if status == "truncated" and (written or 0) < min(read or 0, self.output_cap or read or 0):
            status, reason = "failed", "the prompt is too long for a reply within the context length"
        return {
            "status": status,
            "text": typed(body["message"].get("content"), str) or "",
            "reason": reason,
            "answered_by": typed(body.get("model"), str),
            "input_tokens": read,
            "output_tokens": written,
        }
