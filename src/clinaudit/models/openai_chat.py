"""`openai-compatible:` any server that speaks the Chat Completions format."""

from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import urlsplit

from pydantic import JsonValue, field_validator

from clinaudit.core.errors import TransientError
from clinaudit.core.study import Count
from clinaudit.core.trials import Reply, ReplyStatus, Request, Trial
from clinaudit.models.transport import HttpModel, HttpOptions, Url

_OURS = ("model", "messages", "temperature", "stream", "n", "seed")


class ChatOptions(HttpOptions):
    base_url: Url
    max_tokens: Count | None = None
    structured_output: bool = False
    parameters: dict[str, JsonValue] = {}

    @field_validator("parameters")
    @classmethod
    def _leave_the_design_alone(cls, parameters: dict[str, JsonValue]) -> dict[str, JsonValue]:
        if taken := [key for key in _OURS if key in parameters]:
            raise ValueError(
                f"cannot set {', '.join(taken)}, which would undo the study's design. "
                "Use the study's own `temperatures` and `repeats`."
            )
        return parameters


class OpenAIChat(HttpModel[ChatOptions]):
    options_type = ChatOptions

    def __init__(self, options: ChatOptions, seed: int) -> None:
        super().__init__(options, seed)
        self.concurrency = options.concurrency
        base = urlsplit(options.base_url)
        path = base.path.rstrip("/").removesuffix("/chat/completions")
        self.url = base._replace(path=f"{path}/chat/completions").geturl()

    def identity(self) -> dict[str, Any]:
        shaping = {"model", "max_tokens", "structured_output", "parameters"}
        return {"url": self.url, **self.options.model_dump(include=shaping, exclude_defaults=True)}

    async def open(self) -> None:
        self.connect(self.options, self.url)

    async def answer(self, trials: Sequence[Trial]) -> list[Reply]:
        (trial,) = trials
        sent = self._settings(trial.request)
        response = await self.post({**sent, "messages": trial.request.messages})
        body = response.json() if response.status == 200 else None
        if not isinstance(body, dict) or body.get("error") or not body.get("choices"):
            return [self.rejection(response, sent)]
        try:
            return [_reply(body, sent, response.text)]
        except (AttributeError, KeyError, TypeError):
            raise TransientError("the server's reply is not in the Chat Completions format") from None

    def _settings(self, request: Request) -> dict[str, Any]:
        """Only what the study set: some models reject even a default value."""
        settings: dict[str, Any] = {"model": self.options.target}
        if request.temperature is not None:
            settings["temperature"] = request.temperature
        if self.options.max_tokens:
            settings["max_tokens"] = self.options.max_tokens
        if self.options.structured_output and request.shape and request.shape.style == "json":
            schema = {"name": "answer", "strict": True, "schema": request.shape.json_schema()}
            settings["response_format"] = {"type": "json_schema", "json_schema": schema}
        return settings | self.options.parameters


def _reply(body: dict[str, Any], sent: Mapping[str, Any], raw: str) -> Reply:
    choice, usage = body["choices"][0], body.get("usage") or {}
    finish = _typed(choice.get("finish_reason"), str)
    if finish in ("error", "insufficient_system_resource", "abort"):
        raise TransientError(f"the server broke off its reply ({finish})")
    message = (choice.get("message") or {}) if finish == "content_filter" else choice["message"]
    text = message.get("content") or ""
    if not isinstance(text, str):
        text = "".join(part["text"] for part in text if part["type"] == "text")
    status: ReplyStatus = "truncated" if finish == "length" else "answered"
    if refusal := _typed(message.get("refusal"), str):
        status, finish, text = "refused", "refusal", refusal
    elif finish in ("content_filter", "refusal"):
        status = "refused"
    return Reply(
        status,
        text,
        reason=finish,
        answered_by=_typed(body.get("model"), str),
        input_tokens=_typed(usage.get("prompt_tokens"), int),
        output_tokens=_typed(usage.get("completion_tokens"), int),
        sent=sent,
        raw=raw,
    )


def _typed(value: Any, kind: type) -> Any:
    return value if isinstance(value, kind) else None
