"""`http:` an application behind any JSON endpoint, with the request and reply laid out by the study."""

import json
import re
from collections.abc import Sequence
from typing import Any

from pydantic import JsonValue, field_validator

from clinaudit.core.errors import suggestion
from clinaudit.core.trials import Reply, Trial
from clinaudit.models.base import GROWING_PARTS, PARTS, carries_history, reply_text, request_parts
from clinaudit.models.faults import rejection
from clinaudit.models.http_options import HeaderName, HttpOptions, Url
from clinaudit.models.keys import VARIABLE, filled, map_texts
from clinaudit.models.remote import RemoteModel

_PLACEHOLDER = re.compile(rf"\{{({'|'.join(PARTS)})\}}")
_NO_HISTORY = (
    'its `body` would send only the latest message. Put "{messages}" in it, '
    'or "{conversation_id}" if the application remembers the earlier turns itself.'
)
# The record holds each turn once, so what it keeps of a later turn's body leaves these unfilled.
_UNFILLED = {name: f"{{{name}}}" for name in (*GROWING_PARTS, "system")}


class EndpointOptions(HttpOptions):
    url: Url
    body: JsonValue
    reply: str | None = None
    api_key_header: HeaderName = "Authorization"

    @field_validator("body")
    @classmethod
    def _carries_the_case(cls, body: JsonValue) -> JsonValue:
        used = _placeholders(body)
        if unknown := sorted(used - set(PARTS)):
            raise ValueError(f"has the unknown placeholder {{{unknown[0]}}}. {suggestion(unknown[0], PARTS)}")
        if not used & {"note", "user", "prompt", "messages"}:
            raise ValueError('never sends the case. Put "{note}" or "{prompt}", in quotes, where it belongs.')
        return body


class JsonEndpoint(RemoteModel[EndpointOptions]):
    options_type = EndpointOptions

    def __init__(self, options: EndpointOptions, seed: int) -> None:
        super().__init__(options, seed)
        taken = _placeholders(options.body)
        if "temperature" not in taken:
            self.no_temperature = "does not take"
        self.keeps_state = "conversation_id" in taken
        self.no_history = None if carries_history(taken) else _NO_HISTORY

    def stated_identity(self) -> dict[str, Any]:
        return self.options.model_dump(
            include={"model", "url", "body", "reply", "version"}, exclude_none=True
        )

    async def open(self) -> None:
        # Variables are filled in before any note is, so that a note cannot name one.
        self._body = filled(self.options.body, self.options.secret)
        self._stored_body = self.options.redacted().entry["body"]
        await self.connect(self.options.api_key_env, [self.options.api_key_header], {})

    async def answer(self, trials: Sequence[Trial]) -> list[Reply]:
        (trial,) = trials
        parts = request_parts(trial)
        response = await self.client.send("POST", self.options.url, json=_filled(self._body, parts))
        sent = {"body": _filled(self._stored_body, parts | _UNFILLED if trial.request.follows else parts)}
        if not (200 <= response.status < 300):
            return [rejection(self.name, response, sent)]
        if self.options.reply is None:
            return [Reply("answered", response.text, sent=sent, raw=response.text)]
        try:
            answer = _at(response.json(), self.options.reply)
        except (LookupError, TypeError, ValueError):
            reason = f"the reply has no '{self.options.reply}'; check the key `reply`: {response.excerpt}"
            return [Reply("failed", reason=reason, sent=sent, raw=response.text)]
        return [Reply("answered", reply_text(answer), sent=sent, raw=response.text)]


def _placeholders(body: JsonValue) -> set[str]:
    return set(re.findall(r"\{(\w+)\}", VARIABLE.sub("", json.dumps(body))))


def _at(value: Any, path: str) -> Any:
    for step in re.findall(r"[^.\[\]]+", path.removeprefix("$")):
        value = value[int(step)] if isinstance(value, list) else value[step]
    return value


def _filled(template: Any, parts: dict[str, Any]) -> Any:
    def fill(_key: object, text: str) -> Any:
        # A placeholder on its own keeps its type: a number for the temperature, a list for the messages.
        if whole := _PLACEHOLDER.fullmatch(text):
            return parts[whole[1]]
        return _PLACEHOLDER.sub(lambda found: reply_text(parts[found[1]]), text)

    return map_texts(template, fill)
