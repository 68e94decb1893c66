"""The quirks in services.yaml."""

import re
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from clinaudit.files.yaml import load_yaml

TemperatureSupport = Literal["honoured", "ignored", "rejected"]


class BatchLimits(BaseModel):
    requests: int
    megabytes: float


class Service(BaseModel):
    model_config = ConfigDict(extra="forbid")

    base_url: str | None = None
    key_env: str | None = None
    key_headers: list[str] = ["Authorization"]
    max_tokens: str = "max_tokens"
    default_max_tokens: int | None = None
    effort: str = "reasoning_effort"
    schema_support: Literal["json_schema", "json_object"] = Field(default="json_schema", alias="schema")
    always: dict[str, Any] = {}
    prices: str | None = None
    batch: BatchLimits | None = None
    notice: str | None = None


@cache
def _catalogue() -> Any:
    return load_yaml(Path(__file__).with_name("services.yaml"))


def service_for(kind: str) -> Service:
    return Service.model_validate(_catalogue()["services"].get(kind, {}))


def temperature_support(kind: str, model: str, reasoning: bool | None) -> TemperatureSupport:
    """Look up what a model does with a temperature. `reasoning` is None where the study does not set it."""
    for rule in _catalogue()["temperature"]:
        if kind in rule["services"] and re.search(rule["models"], model):
            reasons = "reasoning" not in rule or (rule["reasoning"] if reasoning is None else reasoning)
            support: TemperatureSupport = rule["is"] if reasons else "honoured"
            return support
    return "honoured"
