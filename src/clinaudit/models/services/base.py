"""What the three wire formats share."""

import json
import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self
from urllib.parse import urlsplit

from pydantic import Field, JsonValue, model_validator

from clinaudit.core.errors import TransientError
from clinaudit.core.study import Count
from clinaudit.core.trials import Reply, Request, Trial
from clinaudit.core.validation import Distinct, OneOrMore
from clinaudit.models.client import JSON, Response
from clinaudit.models.faults import rejection
from clinaudit.models.http_options import HttpOptions, Url
from clinaudit.models.keys import VARIABLE, filled
from clinaudit.models.pricing import FREE, Price, listed_price
from clinaudit.models.remote import RemoteModel
from clinaudit.models.replicas import Replicas
from clinaudit.models.services.catalogue import TemperatureSupport, service_for, temperature_support

Body = dict[str, Any]

# Names in `parameters`, in any case and with or without underscores: Gemini takes both spellings.
_OURS = re.compile(
    "model|messages|system|contents|systeminstruction|temperature|stream|n|bestof|seed|candidatecount"
)
_LIMITS = re.compile("max(completion|output|new)?tokens|npredict")
_SECRETS = re.compile("x?apikey|authorization|accesstoken|password")


class ServiceOptions(HttpOptions):
    base_url: Annotated[list[Url], Field(min_length=1), Distinct, OneOrMore] | None = None
    api_version: str | None = None
    max_tokens: Annotated[Count, Field(le=10_000_000)] | None = None
    structured_output: bool = False
    reasoning_effort: str | None = None
    temperature: TemperatureSupport | None = None
    parameters: dict[str, JsonValue] = {}
    batch: bool = False
    batch_wait: float = Field(default=0, ge=0)

    @model_validator(mode="before")
    @classmethod
    def _no_number_for_temperature(cls, given: Any) -> Any:
        if isinstance(given, dict) and isinstance(given.get("temperature"), int | float):
            raise ValueError("set the temperature for the whole study, as in `temperatures: [0.8]`.")
        return given

    @model_validator(mode="after")
    def _fits_the_service(self) -> Self:
        service = service_for(self.kind)
        if not (self.base_url or service.base_url):
            raise ValueError("the key 'base_url' is missing. Add it, or pass --base-url with --model.")
        if taken := _named(self.parameters, _OURS):
            raise ValueError(
                f"parameters cannot set {', '.join(taken)}, which would undo the study's design. "
                "Use the study's own `temperatures` and `repeats`."
            )
        written = {key: value for key, value in self.parameters.items() if not VARIABLE.search(str(value))}
        if secrets := _named(written, _SECRETS):
            raise ValueError(
                f"parameters: {secrets[0]} looks secret, and would be stored with the run. "
                "Use api_key_env, or write ${NAME} to take it from the environment."
            )
        if _named(self.parameters, _LIMITS):
            raise ValueError(
                "set the token limit with the model's own key max_tokens, so that a budget can count on it."
            )
        if self.batch and not service.batch:
            raise ValueError(
                "batch: true needs openai:, anthropic: or gemini:. For others, see `clinaudit batch export`."
            )
        if self.api_version and self.kind not in ("azure", "gemini"):
            raise ValueError("api_version belongs to azure: and gemini:. Remove it.")
        return self


class ServedModel(RemoteModel[ServiceOptions]):
    options_type = ServiceOptions
    no_history = None
    # Endings of a given address that the wire format adds itself.
    endings: ClassVar[tuple[str, ...]] = ()

    def __init__(self, options: ServiceOptions, seed: int) -> None:
        super().__init__(options, seed)
        self.service = service_for(options.kind)
        self.roots = [self._root(url) for url in options.base_url or [self.service.base_url or ""]]
        # Keys join the parameters only while the model is open, so none reaches the record or a batch file.
        self._parameters = self._stored_parameters = options.redacted().entry["parameters"]
        self.output_cap = options.max_tokens or self.service.default_max_tokens
        self.batch_wait = options.batch_wait if options.batch else None
        support = options.temperature or temperature_support(options.kind, options.target, self._reasoning())
        self.no_temperature = (
            None if support == "honoured" else {"ignored": "ignores", "rejected": "rejects"}[support]
        )

    @abstractmethod
    def url(self, root: str) -> str: ...

    @abstractmethod
    def settings(self, request: Request) -> Body:
        """Return the model, temperature and schema, in this wire format."""

    @abstractmethod
    def content(self, request: Request) -> Body:
        """Return the messages, in this wire format."""

    @abstractmethod
    def reply(self, body: Body) -> dict[str, Any] | None:
        """Return the fields of a Reply, or None when the body holds none."""

    def headers(self) -> dict[str, str]:
        return {}

    def stated_identity(self) -> dict[str, Any]:
        shaping = {"model", "version", "max_tokens", "structured_output", "reasoning_effort", "parameters"}
        address = {} if self.options.version else {"url": self.url(self.roots[0])}
        return address | self.options.model_dump(include=shaping, exclude_defaults=True)

    def notices(self) -> list[str]:
        return [*filter(None, [self.service.notice]), *super().notices()]

    def price(self, *, batch: bool = False) -> Price | None:
        return self.options.price or self._listed_prices[batch]

    def cap_output(self, tokens: int) -> bool:
        self.output_cap = tokens
        return True

    async def open(self) -> None:
        self._parameters = filled(self.options.parameters, self.options.secret)
        self.connect(
            self.options.api_key_env or self.service.key_env, self.service.key_headers, self.headers()
        )
        self._replicas = Replicas([self.url(root) for root in self.roots])

    async def answer(self, trials: Sequence[Trial]) -> list[Reply]:
        request = trials[0].request
        sent = self.sent(request)
        data = json.dumps(self.body(request)).encode()

        async def attempt(url: str) -> Reply:
            response = await self.client.send("POST", url, data=data, headers=JSON)
            return self.read(response, sent, had_temperature=request.temperature is not None)

        return [await self._replicas.call(attempt)]

    def sent(self, request: Request) -> Body:
        """Return what the record keeps of a request's body: everything but the messages and any key."""
        return self._all_settings(request, self._stored_parameters)

    def _all_settings(self, request: Request, parameters: Body) -> Body:
        """Return only what the study set, since some models reject even a default value."""
        parts = [self.service.always, self.settings(request)]
        if self.output_cap:
            parts.append(_at(self.service.max_tokens, self.output_cap))
        if self.options.reasoning_effort:
            parts.append(_at(self.service.effort, self.effort(self.options.reasoning_effort)))
        return _merged(*parts, parameters)

    def body(self, request: Request) -> Body:
        return self._all_settings(request, self._parameters) | self.content(request)

    def effort(self, level: str) -> str:
        return level

    def schema(self, request: Request) -> Body | None:
        wanted = self.options.structured_output and request.shape and request.shape.style == "json"
        return request.shape.json_schema() if wanted and request.shape else None

    def read(self, response: Response, sent: Body | None, *, had_temperature: bool = False) -> Reply:
        body = response.json() if response.status == 200 else None
        try:
            fields = self.reply(body) if isinstance(body, dict) and not body.get("error") else None
        except (AttributeError, LookupError, TypeError):
            raise TransientError(
                f"the server's reply is not in the format of {self.options.kind}:", billable=True
            ) from None
        if fields is None:
            return rejection(self.name, response, sent, had_temperature=had_temperature)
        return Reply(**fields, sent=sent, raw=response.text)

    @cached_property
    def _listed_prices(self) -> list[Price | None]:
        provider = self.service.prices
        if provider in (None, "free"):
            return [FREE if provider else None] * 2
        return [listed_price(str(provider), self.options.target, batch=batch) for batch in (False, True)]

    def _root(self, url: str) -> str:
        parts = urlsplit(url)
        path = parts.path.rstrip("/")
        for ending in self.endings:
            path = path.removesuffix(ending)
        return parts._replace(path=path).geturl()

    def _reasoning(self) -> bool | None:
        thinking = self.options.parameters.get("thinking")
        if isinstance(thinking, dict):
            return thinking.get("type") != "disabled"
        # Anthropic's effort level does not switch thinking on.
        if self.options.reasoning_effort and self.options.kind != "anthropic":
            return self.options.reasoning_effort != "none"
        return None


def joined(root: str, path: str) -> str:
    """Return the address with a path added before any query."""
    base, mark, query = root.partition("?")
    return f"{base}{path}{'&' if '?' in path and mark else mark}{query}"


def temperature_of(request: Request) -> Body:
    return {} if request.temperature is None else {"temperature": request.temperature}


def typed(value: Any, kind: type) -> Any:
    return value if isinstance(value, kind) else None


def _named(parameters: Mapping[str, Any], names: re.Pattern[str]) -> list[str]:
    found = []
    for key, value in parameters.items():
        plain = re.sub("[_-]", "", key).lower()
        if names.fullmatch(plain):
            found.append(key)
        elif plain == "generationconfig" and isinstance(value, dict):
            found += _named(value, names)
    return found


def _at(path: str, value: Any) -> Body:
    first, _, rest = path.partition(".")
    return {first: _at(rest, value) if rest else value}


def _merged(*parts: Mapping[str, Any]) -> Body:
    merged: Body = {}
    for part in parts:
        for key, value in part.items():
            both = isinstance(value, dict) and isinstance(merged.get(key), dict)
            merged[key] = _merged(merged[key], value) if both else value
    return merged
