"""What the wire formats share."""

import json
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar
from urllib.parse import urlsplit

from clinaudit.core.errors import HaltError, TemperatureError, TransientError
from clinaudit.core.shapes import Shape
from clinaudit.core.trials import Reply, Request, Trial
from clinaudit.models.client import JSON
from clinaudit.models.faults import rejection
from clinaudit.models.keys import filled
from clinaudit.models.log_probabilities import ALTERNATIVES, Token, answer_probabilities
from clinaudit.models.pricing import Price
from clinaudit.models.remote import RemoteModel
from clinaudit.models.replicas import Replicas
from clinaudit.models.response import Response
from clinaudit.models.services.billing import Billing
from clinaudit.models.services.catalogue import service_for, temperature_support
from clinaudit.models.services.options import ServiceOptions
from clinaudit.models.services.versions import without_host

Body = dict[str, Any]
_MOST_RECENT = 64


class ServedModel(RemoteModel[ServiceOptions]):
    options_type = ServiceOptions
    no_history = None
    # Endings of a given address that the wire format adds itself.
    endings: ClassVar[tuple[str, ...]] = ()

    # Where this format has the token limit and the reasoning effort, as dotted paths.
    limit_field, effort_field = "max_tokens", "reasoning_effort"
    # The fields that ask for the log probabilities of a reply's tokens.
    asking_logprobs: ClassVar[Body] = {"logprobs": True, "top_logprobs": ALTERNATIVES}
    # The limit to send where the format requires one.
    default_limit: ClassVar[int | None] = None

    def __init__(self, options: ServiceOptions, seed: int) -> None:
        super().__init__(options, seed)
        self.service = service_for(options.kind)
        self.roots = [self._root(url) for url in options.addresses()]
        self._billing = Billing(options, self.service.prices)
        # Keys join the parameters only while the model is open, so none reaches the record or a batch file.
        self._parameters = self._stored_parameters = options.redacted().entry["parameters"]
        self.output_cap = options.max_tokens or self.default_limit
        self._learned = False
        self.scores_options = bool(options.logprobs)
        self._last_settings: dict[bool, tuple[object, Body]] = {}
        self._recent: dict[object, tuple[Body, bytes]] = {}
        self.batch_wait = options.batch_wait if options.batch else None
        support = self.temperature_support(options.target)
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

    def tokens(self, body: Body) -> list[Token]:
        """Return a reply's tokens with their log probabilities, if it has them."""
        return []

    def headers(self) -> dict[str, str]:
        return {}

    def identifying_url(self) -> str:
        """Return the address by which run folders know this model."""
        return self.url(self.roots[0])

    def stated_identity(self) -> dict[str, Any]:
        shaping = {"model", "version", "max_tokens", "structured_output", "reasoning_effort", "parameters"}
        address = {} if self.options.version else {"url": self.identifying_url()}
        return address | self.options.model_dump(include=shaping, exclude_defaults=True)

    def notices(self) -> list[str]:
        whole = (
            f"Any exact probabilities for {self.name} are those of the whole distribution: a top-p or top-k that its "
            "server applies when it samples is not applied to them."
        )
        return [*super().notices(), *[whole] * self.scores_options]

    def price(self, *, batch: bool = False) -> Price | None:
        return self._billing.price(batch=batch)

    def at_most(self, request: Request, *, batch: bool = False) -> float | None:
        most = super().at_most(request, batch=batch)
        return most and most * self._billing.surcharge

    def cap_output(self, tokens: int) -> bool:
        self.output_cap = tokens
        return True

    async def open(self) -> None:
        self._parameters = filled(self.options.parameters, self.options.secret)
        self._last_settings.clear()
        self._recent.clear()
        key_env = self.options.api_key_env or self.service.key_env
        await self.connect(key_env, self.service.key_headers, self.headers())
        self._replicas = Replicas([self.url(root) for root in self.roots])

    async def answer(self, trials: Sequence[Trial]) -> list[Reply]:
        request = trials[0].request
        sent, data = self._written(request)

        async def attempt(url: str) -> Reply:
            response = await self.client.send("POST", url, data=data, headers=JSON)
            return self.read(response, sent, had_temperature=request.temperature is not None)

        reply = await self._replicas.call(attempt)
        return [self._scored(reply, request)]

    def _written(self, request: Request) -> tuple[Body, bytes]:
        """Return what is recorded of a request, and its body. Its repeats come close together, and share both."""
        if (key := (request.digest, self.output_cap, self.no_temperature)) not in self._recent:
            if len(self._recent) >= _MOST_RECENT:
                self._recent.clear()
            self._recent[key] = self.sent(request), json.dumps(self.body(request)).encode()
        return self._recent[key]

    def _scored(self, reply: Reply, request: Request) -> Reply:
        """Where they are asked for, put the options' probabilities in place of a text that opens with its answer."""
        if not (request.score and request.shape and reply.text) or reply.status not in (
            "answered",
            "truncated",
        ):
            return reply
        try:
            tokens = self.tokens(json.loads(reply.raw or ""))
        except (AttributeError, LookupError, TypeError, ValueError):
            tokens = []
        if not tokens:
            raise HaltError(
                f"{self.name} returned no log probabilities. Remove `logprobs: true`, and it will be sampled."
            )
        temperature = 1 if request.temperature is None else request.temperature
        found = answer_probabilities(tokens, request.shape, request.score, temperature)
        return replace(reply, status="answered", text=json.dumps(found), reason="scored") if found else reply

    def sent(self, request: Request) -> Body:
        """Return what the record keeps of a request's body: everything but the messages and any key."""
        return self._all_settings(request, stored=True)

    def _all_settings(self, request: Request, *, stored: bool) -> Body:
        """Return only what the study set, since some models reject even a default value."""
        # Hashing a shape costs as much as this saves, and a run's requests mostly share one.
        key = request.temperature, self.output_cap, request.shape, bool(request.score)
        if self._last_settings.get(stored, (None,))[0] != key:
            parameters = self._stored_parameters if stored else self._parameters
            self._last_settings[stored] = key, self._made_settings(request, parameters)
        return self._last_settings[stored][1]

    def _made_settings(self, request: Request, parameters: Body) -> Body:
        if request.score and not self.no_temperature:
            # Services agree on what a log probability is only at this temperature. The study's is applied to them.
            request = replace(request, temperature=1)
        parts = [self.service.always, self.settings(request), self.asking_logprobs if request.score else {}]
        if self.output_cap:
            parts.append(_at(self.limit_field, self.output_cap))
        if self.options.reasoning_effort:
            parts.append(_at(self.effort_field, self.effort(self.options.reasoning_effort)))
        return _merged(*parts, self.placed(parameters))

    def placed(self, parameters: Body) -> Body:
        """Return the study's `parameters` where this format has them."""
        return parameters

    def body(self, request: Request) -> Body:
        # An earlier reply showed this. Stopping here, and not there, keeps the reply that was paid for.
        if self.no_temperature and request.temperature is not None and self._learned:
            raise TemperatureError(
                f"{self.name} is answered by a model that ignores a temperature.", self.name
            )
        return self._all_settings(request, stored=False) | self.content(request)

    def effort(self, level: str) -> str | bool:
        return level

    def enforces(self, shape: Shape) -> bool:
        """Return whether the service can hold a reply to this form. A bare text has no form to hold it to."""
        bare = shape.style == "bare" and len(shape.slots) == 1
        return shape.style == "json" or (
            bare and (shape.slots[0].kind == "text" or self.service.schema_support == "any")
        )

    def schema(self, request: Request) -> Body | None:
        shape = request.shape
        if not (self.options.structured_output and shape and self.enforces(shape)):
            return None
        if shape.style == "json":
            return shape.json_schema()
        return None if shape.slots[0].kind == "text" else shape.slots[0].json_schema_part()

    def read(
        self, response: Response, sent: Body | None, *, had_temperature: bool = False, batch: bool = False
    ) -> Reply:
        body = response.json() if response.status == 200 else None
        try:
            fields = self.reply(body) if isinstance(body, dict) and not body.get("error") else None
        except (AttributeError, LookupError, TypeError):
            raise TransientError(
                f"the server's reply is not in the format of {self.options.kind}:", billable=True
            ) from None
        if fields is None:
            return rejection(self.name, response, sent, had_temperature=had_temperature)
        reply = Reply(**fields, sent=sent, raw=response.text)
        version = without_host(reply.answered_by)
        if version and not self.no_temperature and self.temperature_support(version) == "ignored":
            self.no_temperature, self._learned = "ignores", True
        cost = self._billing.cost(reply, body or {}, batch=batch)
        return reply if cost is None else replace(reply, cost=cost)

    def temperature_support(self, model: str) -> str:
        return self.options.temperature or temperature_support(
            self.options.kind, model, self.options.reasoning
        )

    def _root(self, url: str) -> str:
        parts = urlsplit(url)
        path = parts.path.rstrip("/")
        for ending in self.endings:
            path = path.removesuffix(ending)
        return parts._replace(path=path).geturl()


def temperature_of(request: Request) -> Body:
    return {} if request.temperature is None else {"temperature": request.temperature}


def listed_tokens(listed: Any) -> list[Token]:
    """Read tokens in the form that OpenAI gives them. An impossible one may have no number."""

    def alternatives(top: Any) -> list[tuple[str, float]]:
        return [(each["token"], float(each["logprob"])) for each in top if each["logprob"] is not None]

    return [Token(each["token"], alternatives(each["top_logprobs"])) for each in listed or ()]


def typed(value: Any, kind: type) -> Any:
    return value if isinstance(value, kind) else None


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
