"""One model's HTTP connection: bounded in time and size, with its secrets kept out of its errors."""

import json
import math
import re
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

from clinaudit.core.errors import TransientError
from clinaudit.models.http_options import HttpOptions, is_loopback
from clinaudit.models.keys import Redacted, filled_url
from clinaudit.models.masking import Mask
from clinaudit.models.response import Response
from clinaudit.models.tls import insecure, trusting
from clinaudit.models.tokens import Token, Tokens

# aiohttp is slow to load, and a report, which reads the models' options, never connects.
if TYPE_CHECKING:
    import aiohttp

MAX_BODY_BYTES = 16 * 2**20
JSON = {"Content-Type": "application/json"}
# Some services say with a 403 that a token has expired.
_EXPIRED = re.compile(r"expired|invalid.{0,12}token|token.{0,40}invalid", re.IGNORECASE)


@dataclass(frozen=True)
class Sent:
    """A request, with no key in it."""

    method: str
    url: str
    headers: dict[str, str]
    body: str


class Client:
    """One model's HTTP session. Make it within a running event loop."""

    def __init__(
        self,
        options: HttpOptions,
        key_env: str | None,
        key_headers: Sequence[str],
        headers: Mapping[str, str],
    ) -> None:
        import aiohttp
        from yarl import URL

        self._options, self._errors = options, (aiohttp.ClientError, TimeoutError)
        secret_headers = {name: options.secret(variable) for name, variable in options.headers_env.items()}
        secrets = [part for value in secret_headers.values() for part in (value, value.split()[-1])]
        if key_env:
            secrets.append(key := options.secret(key_env))
            for name in key_headers:
                secret_headers[name] = f"Bearer {key}" if name.lower() == "authorization" else key
        secrets += [urlsplit(proxy).password or "" for proxy in getproxies().values()]
        values = [options.secret(variable) for variable in options.variables()]
        self.mask = Mask([*secrets, *values, *map(unquote, values), *options.redacted().keys])
        self._shown = cache(lambda url: str(Redacted({"url": url}).entry["url"]))
        self._address = cache(lambda url: URL(filled_url(url, options.secret)))
        self._proxy = cache(self._proxy_for)
        context = trusting(options)
        self.tokens: Tokens | None = None
        # It is shown each request as it goes out.
        self.watcher: Callable[[Sent], None] | None = None
        self._secret_headers = {name.lower() for name in secret_headers} | {"authorization"}
        self._session = aiohttp.ClientSession(
            headers={**headers, **options.headers, **secret_headers},
            timeout=aiohttp.ClientTimeout(total=options.timeout, sock_connect=10),
            connector=aiohttp.TCPConnector(limit=0, ssl=context),
            # A session cookie would let one trial's reply depend on another's.
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    async def close(self) -> None:
        if self.tokens:
            await self.tokens.close()
        await self._session.close()

    async def send(
        self, method: str, url: str, *, most_bytes: int = MAX_BODY_BYTES, **request: Any
    ) -> Response:
        """Make a request. If its token is refused, make it once more with a new one."""
        token = await self.tokens.current() if self.tokens else None
        response = await self._send(method, url, token, most_bytes, request)
        refused = response.status == 401 or (response.status == 403 and _EXPIRED.search(response.text[:2000]))
        if refused and self.tokens and token:
            self.tokens.refused(token)
            response = await self._send(method, url, await self.tokens.current(), most_bytes, request)
        return response

    async def _send(
        self, method: str, url: str, token: Token | None, most_bytes: int, request: dict[str, Any]
    ) -> Response:
        try:
            async with self._opened(method, url, token, **request) as response:
                content = bytearray()
                while chunk := await response.content.readany():
                    content += chunk
                    if len(content) > most_bytes:
                        raise TransientError(
                            f"the server's reply is over {most_bytes // 2**20} MB", billable=True
                        )
        except self._errors as error:
            raise self._failure(error, url) from None
        wait = None if response.status == 200 else _wait_hint(response.headers)
        text = content.decode(errors="replace")
        # A signature is new with each request, so the mask does not hold it.
        if token and (signature := response.request_info.headers["Authorization"].partition("Signature=")[2]):
            text = text.replace(signature, "[key]")
        return Response(self._shown(url), response.status, text, wait, self.mask, signed_in=bool(token))

    async def lines(self, url: str) -> AsyncIterator[str]:
        """Yield the lines of a remote file of any size."""
        import aiohttp

        timeout = aiohttp.ClientTimeout(sock_connect=10, sock_read=self._options.timeout)
        token = await self.tokens.current() if self.tokens else None
        try:
            async with self._opened("GET", url, token, timeout=timeout) as response:
                if response.status != 200:
                    raise TransientError(
                        f"HTTP {response.status}: the results are not available",
                        wait=_wait_hint(response.headers),
                    )
                rest = b""
                while chunk := await response.content.readany():
                    *whole, rest = (rest + chunk).split(b"\n")
                    for line in filter(bytes.strip, whole):
                        yield line.decode(errors="replace")
                    if len(rest) > MAX_BODY_BYTES:
                        raise TransientError(
                            f"the server's reply is over {MAX_BODY_BYTES // 2**20} MB in a line"
                        )
                if rest.strip():
                    yield rest.decode(errors="replace")
        except self._errors as error:
            raise self._failure(error, url) from None

    def _opened(
        self, method: str, url: str, token: Token | None, **request: Any
    ) -> "AbstractAsyncContextManager[aiohttp.ClientResponse]":
        address = self._address(url)
        if token:
            # A signature covers the address as it goes out.
            request["headers"] = {
                **request.get("headers", {}),
                **token.headers(method, str(address), request.get("data", b"")),
            }
        if self.watcher:
            self.watcher(self._as_sent(method, self._shown(url), request))
        # Notes and keys go only to the address that the study names, so redirects are not followed.
        return self._session.request(
            method, address, allow_redirects=False, proxy=self._proxy(url), **request
        )

    def _failure(self, error: Exception, url: str) -> Exception:
        import aiohttp

        shown = self._shown(url)
        match error:
            case aiohttp.ClientSSLError():
                return insecure(self._options, shown, error)
            case aiohttp.ClientHttpProxyError():
                refusal = f"the proxy refused to reach {shown} (HTTP {error.status})"
                return TransientError(refusal, unreachable=True)
            case aiohttp.ClientConnectorError() | aiohttp.ConnectionTimeoutError():
                cause = getattr(error, "os_error", "no answer")
                return TransientError(self.mask(f"cannot reach {shown} ({cause})"), unreachable=True)
            case TimeoutError():
                return TransientError(f"no reply within {self._options.timeout:g} s", billable=True)
        return TransientError(self.mask(f"{type(error).__name__}: {error}"), billable=True)

    def _as_sent(self, method: str, url: str, request: dict[str, Any]) -> Sent:
        headers = {**self._session.headers, **request.get("headers", {})}
        hidden = {
            name: "[key]" if name.lower() in self._secret_headers else self.mask(headers[name])
            for name in headers
        }
        body = json.dumps(request["json"]) if "json" in request else request["data"].decode()
        return Sent(method, url, hidden, self.mask(body))

    def _proxy_for(self, url: str) -> str | None:
        """Return the study's proxy, or else the environment's, which never serves this machine."""
        parts = urlsplit(url)
        direct = is_loopback(url) or proxy_bypass(parts.netloc)
        proxy = self._options.proxy or (None if direct else getproxies().get(parts.scheme))
        return proxy if not proxy or "://" in proxy else f"http://{proxy}"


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
