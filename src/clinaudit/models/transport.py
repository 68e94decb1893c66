"""What HTTP adapters share: one bounded POST, keys kept out of everything stored, and errors sorted."""

import json
import math
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Annotated, Any
from urllib.parse import urlsplit

import aiohttp
from pydantic import AfterValidator, Field

from clinaudit.core.errors import HaltError, InputError, TransientError
from clinaudit.core.study import Count
from clinaudit.core.trials import Reply
from clinaudit.models.base import Model, ModelOptions, Options

MAX_BODY_BYTES = 16 * 2**20

_FILTERED = re.compile(r"content[_ ]?(filter|policy)", re.IGNORECASE)
_TOO_LONG = re.compile(r"context[_ ](length|size|window)", re.IGNORECASE)
_SPENT = re.compile(r"insufficient_quota|credit_balance|spend_limit|usage_limit_exceeded")


def _checked_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("should be a full address, such as http://127.0.0.1:8000/v1.")
    if parts.username or parts.password:
        raise ValueError("holds a password, which would be stored with the run. Use api_key_env instead.")
    return url


def _checked_variable(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z_]\w{0,63}", name):
        raise ValueError("should be the name of an environment variable, such as MY_KEY, not the key itself.")
    return name


Url = Annotated[str, AfterValidator(_checked_url)]


class HttpOptions(ModelOptions):
    api_key_env: Annotated[str, AfterValidator(_checked_variable)] | None = None
    concurrency: Count = 8
    timeout: float = Field(default=600, gt=0)


@dataclass(frozen=True)
class Response:
    status: int
    text: str
    wait: float | None

    def json(self) -> Any:
        try:
            return json.loads(self.text)
        except (ValueError, RecursionError):
            raise TransientError(f"the server's reply is not JSON: {excerpt(self.text)}") from None


class HttpModel(Model[Options]):
    """Subclasses call `connect` in `open`."""

    def connect(self, options: HttpOptions, url: str, key_header: str = "Authorization") -> None:
        self._url, self._key, self._timeout = url, _key(options), options.timeout
        value = f"Bearer {self._key}" if key_header.lower() == "authorization" else self._key
        self._session = aiohttp.ClientSession(
            headers={key_header: value} if self._key else {},
            timeout=aiohttp.ClientTimeout(total=options.timeout, sock_connect=30),
            connector=aiohttp.TCPConnector(limit=options.concurrency),
            # A session cookie would let one trial's reply depend on another's.
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    async def close(self) -> None:
        await self._session.close()

    async def post(self, body: Any) -> Response:
        try:
            # Notes and keys go only to the address that the study names, so redirects are not followed.
            async with self._session.post(self._url, json=body, allow_redirects=False) as response:
                content = bytearray()
                async for chunk in response.content.iter_any():
                    content += chunk
                    if len(content) > MAX_BODY_BYTES:
                        raise TransientError(f"the server's reply is over {MAX_BODY_BYTES // 2**20} MB")
                text = self._redacted(content.decode(errors="replace"))
                return Response(response.status, text, _wait_hint(response.headers))
        except aiohttp.ClientSSLError as error:
            raise InputError(
                f"{self.name}: no secure connection to {self._url} ({error}). Check http against https, "
                "and set SSL_CERT_FILE if the server uses a private certificate authority."
            ) from None
        except aiohttp.ClientConnectorError as error:
            raise TransientError(f"cannot reach {self._url} ({error.os_error})", unreachable=True) from None
        except TimeoutError:
            raise TransientError(f"no reply within {self._timeout:g} s") from None
        except aiohttp.ClientError as error:
            raise TransientError(self._redacted(f"{type(error).__name__}: {error}")) from None

    def rejection(self, response: Response, sent: Mapping[str, Any]) -> Reply:
        """Sort an error: a verdict on this request is returned; trouble with the service is raised."""
        status, said = response.status, f"HTTP {response.status}: {excerpt(response.text)}"
        if status == 402 or _SPENT.search(response.text):
            raise HaltError(f"{self.name}: the account has no credit or quota left ({said}). Add some.")
        if status in (200, 400, 403, 422) and _FILTERED.search(response.text):
            return Reply("refused", reason="content_filter", sent=sent, raw=response.text)
        if status in (401, 403):
            raise InputError(
                f"{self.name}: access was denied ({said}). Check the key that api_key_env names."
            )
        if status in (404, 405) or 300 <= status < 400:
            raise InputError(f"{self.name}: {self._url} gave {said}. Check the address and the model's name.")
        if (status in (200, 408, 409, 425, 429) or status >= 500) and not _TOO_LONG.search(response.text):
            raise TransientError(said, wait=response.wait)
        return Reply("failed", reason=said, sent=sent, raw=response.text)

    def _redacted(self, text: str) -> str:
        # A very short key is a placeholder, and masking it would garble real replies.
        for form in _spellings(self._key) if len(self._key) >= 8 else ():
            text = text.replace(form, "[key]")
        return text


def excerpt(text: str) -> str:
    line = " ".join(text[:2000].split())
    return (line if len(line) <= 300 else f"{line[:297]}...") or "(empty)"


def _key(options: HttpOptions) -> str:
    if not options.api_key_env:
        return ""
    key = os.environ.get(options.api_key_env, "").strip()
    if not (key and key.isascii() and key.isprintable()):
        problem = "holds characters that no key has" if key else "is not set"
        raise InputError(
            f"{options.name}: the environment variable {options.api_key_env} {problem}. Set it to the API key."
        )
    return key


def _spellings(key: str) -> Iterable[str]:
    escaped = json.dumps(key)[1:-1]
    return {key, escaped, escaped.replace("/", "\\/")}


def _wait_hint(headers: Mapping[str, str]) -> float | None:
    hint = headers.get("retry-after-ms") or headers.get("retry-after")
    if hint is None:
        return None
    try:
        seconds = float(hint) / (1000 if "retry-after-ms" in headers else 1)
    except ValueError:
        try:
            seconds = (parsedate_to_datetime(hint) - datetime.now(UTC)).total_seconds()
        except (TypeError, ValueError):
            return None
    return max(0.0, seconds) if math.isfinite(seconds) else None
