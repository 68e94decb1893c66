"""The quirks in services.yaml."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from clinaudit.files.yaml import load_yaml

TemperatureSupport = Literal["honoured", "ignored", "rejected"]
Api = Literal["chat", "responses", "ollama", "messages", "gemini", "converse"]


class BatchLimits(BaseModel):
    requests: int
    megabytes: float


class Service(BaseModel):
    model_config = ConfigDict(extra="forbid")

    apis: list[Api] = ["chat"]
    api_of: dict[Api, str] = {}
    base_url: str | None = None
    regions: dict[str, str] = {}
    needs: list[str] = []
    credentials: Literal["google", "aws"] | None = None
    key_env: str | None = None
    key_headers: list[str] = ["Authorization"]
    max_tokens: str | None = None
    effort: str | None = None
    schema_support: Literal["any", "json_schema", "json_object"] = Field(
        default="json_schema", alias="schema"
    )
    always: dict[str, Any] = {}
    prices: str | None = None
    batch: BatchLimits | None = None
    context: str | None = None

    def usual_api(self, model: str) -> Api:
        return next((api for api, names in self.api_of.items() if re.search(names, model)), self.apis[0])


@cache
def _catalogue() -> Any:
    return load_yaml(Path(__file__).with_name("services.yaml"))


def service_for(kind: str) -> Service:
    return Service.model_validate(_catalogue()["services"].get(kind, {}))


def is_service(kind: str) -> bool:
    return kind in _catalogue()["services"]


@lru_cache(maxsize=256)
def temperature_support(kind: str, model: str, reasoning: bool | None) -> TemperatureSupport:
    """Look up what a model does with a temperature. `reasoning` is None where the study does not set it."""
    for rule in _catalogue()["temperature"]:
        if kind in rule["services"] and re.search(rule["models"], model):
            reasons = "reasoning" not in rule or (rule["reasoning"] if reasoning is None else reasoning)
            support: TemperatureSupport = rule["is"] if reasons else "honoured"
            return support
    return "honoured"
