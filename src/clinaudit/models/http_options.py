"""The keys that every model reached over HTTP takes."""

import ipaddress
import json
import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from clinaudit.core.errors import InputError
from clinaudit.core.validation import Settings, StudyPath, resolve_path
from clinaudit.models.base import Concurrency, MeteredOptions
from clinaudit.models.keys import ADDRESSES, BODIES, VARIABLE, Redacted

_SECRET_NAME = re.compile(r"auth|key|token|secret|password|cookie|signature", re.IGNORECASE)


def _checked_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("should be a full address, such as http://127.0.0.1:8000/v1.")
    written = [
        name for name, value in re.findall(r"([^&=]+)=([^&]*)", parts.query) if not VARIABLE.search(value)
    ]
    if parts.username or parts.password or any(map(_SECRET_NAME.search, written)):
        raise ValueError(
            "holds a secret, which would be stored with the run. Use api_key_env, or ${NAME} in the query to take "
            "it from the environment, or HTTPS_PROXY for a proxy."
        )
    if VARIABLE.search(parts.netloc):
        raise ValueError("should name its host in full, so that the study says where the notes go.")
    return url


def _checked_variable(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z_]\w{0,63}", name) or (len(name) > 30 and not name.isupper()):
        raise ValueError("should be the name of an environment variable, such as MY_KEY, not the key itself.")
    return name


Url = Annotated[str, AfterValidator(_checked_url)]
Variable = Annotated[str, AfterValidator(_checked_variable)]
HeaderName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$")]


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


# For each source of tokens, the keys that it needs and those that it may have.
_SOURCE_KEYS = {
    "azure": ([], ["scope"]),
    "google": ([], ["scope"]),
    "aws": ([], ["profile"]),
    "oauth": (["token_url", "client_id", "client_secret_env"], ["scope"]),
    "command": (["command"], []),
}
_SECRET_ARGUMENT = re.compile(r"(?:^|\s)--?[\w-]*(?:secret|password|token|key)[= ](?!\$\{|-)", re.IGNORECASE)


class Credentials(Settings):
    """Where a model's short-lived tokens come from. A cloud's name alone stands for its `source`."""

    source: Literal["azure", "google", "aws", "oauth", "command"]
    scope: str | None = None
    profile: str | None = None
    token_url: Url | None = None
    client_id: str | None = None
    client_secret_env: Variable | None = None
    command: Annotated[list[str], Field(min_length=1)] | None = None

    @field_validator("command", mode="before")
    @classmethod
    def _is_a_list(cls, command: Any) -> Any:
        if isinstance(command, str):
            raise ValueError(
                "should be a list of the program and its arguments, such as [databricks, auth, token]."
            )
        return command

    @field_validator("command")
    @classmethod
    def _holds_no_secret(cls, command: list[str] | None, info: ValidationInfo) -> list[str] | None:
        if command and (_SECRET_ARGUMENT.search(" ".join(command)) or Redacted({"body": command}).keys):
            raise ValueError(
                "holds a secret, which would be stored with the run. Write ${NAME} to take it from the environment."
            )
        if command and "/" in command[0] and not Path(command[0]).is_absolute():
            program = Path(command[0])
            return [str(resolve_path(program.parent, info) / program.name), *command[1:]]
        return command

    @model_validator(mode="after")
    def _fits_its_source(self) -> Self:
        needed, further = _SOURCE_KEYS[self.source]
        given = self.model_dump(exclude_none=True, exclude={"source"})
        if missing := [key for key in needed if key not in given]:
            raise ValueError(f"the key '{missing[0]}' is missing. The source {self.source} needs it.")
        if odd := [key for key in given if key not in needed + further]:
            raise ValueError(f"the source {self.source} takes no '{odd[0]}'. Remove it.")
        return self


_OrItsSource = BeforeValidator(
    lambda given: {"source": given} if isinstance(given, str) else given,
    json_schema_input_type=Credentials | Literal["azure", "google", "aws"] | None,
)


class HttpOptions(MeteredOptions):
    api_key_env: Variable | None = None
    headers: dict[HeaderName, str] = {}
    headers_env: dict[HeaderName, Variable] = {}
    proxy: Url | None = None
    ca_bundle: StudyPath | None = None
    concurrency: Concurrency = 8
    timeout: float = Field(default=600, gt=0)
    # The check is on unless this is false.
    check_prompt_tokens: bool | None = None
    credentials: Annotated[Credentials | None, _OrItsSource] = None

    @model_validator(mode="after")
    def _signs_in_safely(self) -> Self:
        if not (credentials := self.sign_in()):
            return self
        if self.api_key_env or "authorization" in map(str.lower, self.headers_env):
            raise ValueError("has both `credentials` and a key. Keep one.")
        if credentials.source == "aws" and self.kind != "bedrock":
            raise ValueError("credentials: aws signs calls to bedrock: only. Choose another source.")
        for url in filter(None, [*self.addresses(), credentials.token_url]):
            if url.startswith("http:") and not is_loopback(url):
                raise ValueError(f"would send a sign-in to {urlsplit(url).hostname} unencrypted. Use https.")
        return self

    def addresses(self) -> list[str]:
        """Return the addresses that the model's calls go to."""
        return list(self.model_dump(include={"url"}).values())

    def sign_in(self) -> Credentials | None:
        return self.credentials

    def command(self) -> str | None:
        return self.credentials.command[0] if self.credentials and self.credentials.command else None

    @field_validator("headers")
    @classmethod
    def _no_secrets(cls, headers: dict[str, str]) -> dict[str, str]:
        if secret := next(filter(_SECRET_NAME.search, headers), None):
            raise ValueError(
                f"{secret} looks secret, and would be stored with the run. Name a variable in headers_env."
            )
        # A pattern on the field would show the value in its error, so the check is here.
        if odd := [name for name, value in headers.items() if not re.fullmatch("[ -~]*", value)]:
            raise ValueError(f"{odd[0]} should hold only plain ASCII characters, on one line.")
        return headers

    def stored(self, **dumping: Any) -> dict[str, Any]:
        return Redacted(super().stored(**dumping)).entry

    def redacted(self) -> Redacted:
        return Redacted(self.model_dump())

    def variables(self) -> list[str]:
        """Return the names that stand as `${NAME}` in the address, the body or the parameters."""
        return VARIABLE.findall(json.dumps(self.model_dump(include={*ADDRESSES, *BODIES})))

    def key_notices(self) -> list[str]:
        return [
            f"{self.name}: {place} looks like a key, and is written out in the study. It is sent, but not stored. "
            f"Put it in an environment variable such as {variable}, and "
            + (
                "name that in `headers_env`."
                if place.startswith("the header")
                else f"write `${{{variable}}}` there."
            )
            for place, variable in self.redacted().places.items()
        ]

    def secret(self, variable: str) -> str:
        value = os.environ.get(variable, "").strip()
        if not (value and value.isascii() and value.isprintable()):
            problem = "holds characters that no key has" if value else "is not set"
            raise InputError(
                f"{self.name}: the environment variable {variable} {problem}. Set it to the key."
            )
        return value
