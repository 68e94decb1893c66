"""The keys that every model reached over HTTP takes."""

import os
import re
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, field_validator

from clinaudit.core.errors import InputError
from clinaudit.core.study import Count
from clinaudit.core.validation import StudyPath
from clinaudit.models.base import MeteredOptions

_SECRET_NAME = re.compile(r"auth|key|token|secret|password|cookie|signature", re.IGNORECASE)


def _checked_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("should be a full address, such as http://127.0.0.1:8000/v1.")
    if (
        parts.username
        or parts.password
        or any(map(_SECRET_NAME.search, re.findall(r"([^&=]+)=", parts.query)))
    ):
        raise ValueError(
            "holds a secret, which would be stored with the run. Use api_key_env, or HTTPS_PROXY for a proxy."
        )
    return url


def _checked_variable(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z_]\w{0,63}", name) or (len(name) > 30 and not name.isupper()):
        raise ValueError("should be the name of an environment variable, such as MY_KEY, not the key itself.")
    return name


Url = Annotated[str, AfterValidator(_checked_url)]
Variable = Annotated[str, AfterValidator(_checked_variable)]
HeaderName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$")]


class HttpOptions(MeteredOptions):
    api_key_env: Variable | None = None
    headers: dict[HeaderName, Annotated[str, Field(pattern=r"^[ -~]*$")]] = {}
    headers_env: dict[HeaderName, Variable] = {}
    proxy: Url | None = None
    ca_bundle: StudyPath | None = None
    concurrency: Count = 8
    timeout: float = Field(default=600, gt=0)

    @field_validator("headers")
    @classmethod
    def _no_secrets(cls, headers: dict[str, str]) -> dict[str, str]:
        if secret := next(filter(_SECRET_NAME.search, headers), None):
            raise ValueError(
                f"{secret} looks secret, and would be stored with the run. Name a variable in headers_env."
            )
        return headers

    def secret(self, variable: str) -> str:
        value = os.environ.get(variable, "").strip()
        if not (value and value.isascii() and value.isprintable()):
            problem = "holds characters that no key has" if value else "is not set"
            raise InputError(
                f"{self.name}: the environment variable {variable} {problem}. Set it to the key."
            )
        return value
