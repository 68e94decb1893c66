"""The keys of a model service's entry in a study."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field, JsonValue, model_validator

from clinaudit.core.study import Count
from clinaudit.core.validation import Distinct, OneOrMore
from clinaudit.models.http_options import Credentials, HttpOptions, Url
from clinaudit.models.keys import VARIABLE
from clinaudit.models.services.catalogue import Api, TemperatureSupport, service_for

# Names in `parameters`, in any case and with or without underscores: Gemini takes both spellings.
_OURS = re.compile(
    "model|messages|system|contents|systeminstruction|temperature|stream|n|bestof|seed|candidatecount"
)
_OURS_IN_RESPONSES = re.compile("input|instructions|previousresponseid|conversation|background")
_LIMITS = re.compile("max(completion|output|new)?tokens|n(um)?predict")
_SECRETS = re.compile("x?apikey|authorization|accesstoken|password")
_GROUPS = ("generationconfig", "inferenceconfig", "options")
# Only Ollama's OpenAI-compatible route knows these parameters.
_CHAT_ONLY = {"response_format", "reasoning_effort", "reasoning"}
# The keys that only some kinds take.
_BELONGS_TO = {
    "api_version": ["azure", "gemini"],
    "project": ["vertex"],
    "region": ["vertex", "bedrock"],
    "num_ctx": ["ollama"],
}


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
    api: Api | None = None
    logprobs: bool | None = None
    project: str | None = Field(default=None, pattern=r"^[a-z0-9][a-z0-9.:-]*$")
    region: str | None = Field(default=None, pattern=r"^[a-z][a-z0-9-]*$")
    num_ctx: Annotated[Count, Field(le=10_000_000)] | None = None

    @property
    def wire_format(self) -> Api:
        if self.kind == "ollama" and not self.api and _CHAT_ONLY & self.parameters.keys():
            return "chat"
        return self.api or service_for(self.kind).usual_api(self.target)

    @property
    def reasoning(self) -> bool | None:
        """Whether the study switches reasoning on or off. None leaves it to the model."""
        further = self.parameters.get("additionalModelRequestFields")
        thinking = (further if isinstance(further, dict) else self.parameters).get("thinking")
        if isinstance(thinking, dict):
            return thinking.get("type") != "disabled"
        # Claude's effort level does not switch thinking on.
        if self.reasoning_effort and self.kind not in ("anthropic", "vertex", "bedrock"):
            return self.reasoning_effort != "none"
        return None

    def addresses(self) -> list[str]:
        service = service_for(self.kind)
        usual = service.regions.get(self.region or "") or (service.base_url or "").format(region=self.region)
        return self.base_url or [usual]

    def sign_in(self) -> Credentials | None:
        usual = None if self.api_key_env else service_for(self.kind).credentials
        return self.credentials or (Credentials(source=usual) if usual else None)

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
        if missing := [key for key in service.needs if getattr(self, key) is None]:
            raise ValueError(
                f"the key '{missing[0]}' is missing. Add it in the study file, so that it says where the notes go."
            )
        for key, kinds in _BELONGS_TO.items():
            if getattr(self, key) and self.kind not in kinds:
                raise ValueError(f"{key} belongs to {': and '.join(kinds)}:. Remove it.")
        if self.api and self.api not in service.apis:
            raise ValueError(
                f"api: {self.kind}: speaks {' or '.join(service.apis)}. Choose that, or remove it."
            )
        if self.num_ctx and self.wire_format == "chat":
            raise ValueError(
                "num_ctx cannot be sent in the OpenAI format, which `api` or `parameters` ask for. Remove it, and "
                "set OLLAMA_CONTEXT_LENGTH on the server."
            )
        if self.logprobs and self.wire_format in ("messages", "converse"):
            raise ValueError(
                "this service gives no log probabilities. Remove `logprobs`, and it will be sampled."
            )
        if self.logprobs and self.batch:
            raise ValueError("`logprobs` cannot be read from a batch. Remove it, or `batch`.")
        if self.batch and not service.batch:
            raise ValueError(
                "batch: true needs openai:, anthropic: or gemini:. For others, see `clinaudit batch export`."
            )
        return self

    @model_validator(mode="after")
    def _parameters_leave_the_design_alone(self) -> Self:
        taken = _named(self.parameters, _OURS)
        if self.wire_format == "responses":
            taken += _named(self.parameters, _OURS_IN_RESPONSES)
        if taken:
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
        return self


def _named(parameters: Mapping[str, Any], names: re.Pattern[str]) -> list[str]:
    found = []
    for key, value in parameters.items():
        plain = re.sub("[_-]", "", key).lower()
        if names.fullmatch(plain):
            found.append(key)
        elif plain in _GROUPS and isinstance(value, dict):
            found += _named(value, names)
    return found
