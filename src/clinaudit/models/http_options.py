"""The keys that every model reached over HTTP takes."""

import json
import os
import re
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, field_validator

from clinaudit.core.errors import InputError
from clinaudit.core.validation import StudyPath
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
