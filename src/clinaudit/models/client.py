"""One model's HTTP connection: bounded in time and size, with its secrets kept out of its errors."""

import json
import math
import ssl
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp

from clinaudit.core.errors import InputError, TransientError
from clinaudit.models.http_options import HttpOptions
from clinaudit.models.keys import Redacted, filled_url
from clinaudit.models.masking import Mask

MAX_BODY_BYTES = 16 * 2**20
JSON = {"Content-Type": "application/json"}
_NO_MASK = Mask()
_LOOPBACK = ("localhost", "127.", "::1")


@dataclass(frozen=True, slots=True)
class Response:
    url: str
    status: int
    text: str
    wait: float | None = None
    mask: Mask = _NO_MASK

    @property
    def excerpt(self) -> str:
        """The start of the text is masked before it is cut, so that no part of a key is left."""
        line = " ".join(self.mask(self.text[:20_000])[:2000].split())
        return (line if len(line) <= 300 else f"{line[:297]}...") or "(empty)"

    def json(self) -> Any:
        try:
            return json.loads(self.text)
        except (ValueError, RecursionError):
            raise TransientError(f"the server's reply is not JSON: {self.excerpt}", billable=True) from None


class Client:
    """One model's HTTP session. Make it within a running event loop."""

    def __init__(
        self,
        options: HttpOptions,
        key_env: str | None,
        key_headers: Sequence[str],
        headers: Mapping[str, str],
    ) -> None:
        self._options = options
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
        self._proxy = cache(self._proxy_for)
        context = _trusting(options)
        self._session = aiohttp.ClientSession(
            headers={**headers, **options.headers, **secret_headers},
            timeout=aiohttp.ClientTimeout(total=options.timeout, sock_connect=10),
            connector=aiohttp.TCPConnector(limit=0, ssl=context),
            # A session cookie would let one trial's reply depend on another's.
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    async def close(self) -> None:
        await self._session.close()

    async def send(
        self, method: str, url: str, *, most_bytes: int = MAX_BODY_BYTES, **request: Any
    ) -> Response:
        async with self._opened(method, url, **request) as response:
            content = bytearray()
            while chunk := await response.content.readany():
                content += chunk
                if len(content) > most_bytes:
                    raise TransientError(
                        f"the server's reply is over {most_bytes // 2**20} MB", billable=True
                    )
            wait = None if response.status == 200 else _wait_hint(response.headers)
            return Response(
                self._shown(url), response.status, content.decode(errors="replace"), wait, self.mask
            )

    async def lines(self, url: str) -> AsyncIterator[str]:
        """Yield the lines of a remote file of any size."""
        timeout = aiohttp.ClientTimeout(sock_connect=10, sock_read=self._options.timeout)
        async with self._opened("GET", url, timeout=timeout) as response:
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
                    raise TransientError(f"the server's reply is over {MAX_BODY_BYTES // 2**20} MB in a line")
            if rest.strip():
                yield rest.decode(errors="replace")

    @asynccontextmanager
    async def _opened(self, method: str, url: str, **request: Any) -> AsyncIterator[aiohttp.ClientResponse]:
        address, shown = filled_url(url, self._options.secret), self._shown(url)
        try:
            # Notes and keys go only to the address that the study names, so redirects are not followed.
            async with self._session.request(
                method, address, allow_redirects=False, proxy=self._proxy(url), **request
            ) as response:
                yield response
        except aiohttp.ClientSSLError as error:
            raise InputError(
                f"{self._options.name}: no secure connection to {shown} ({error}). Check http against https, "
                "and name your certificate authority's file in ca_bundle if the server uses a private one."
            ) from None
        except aiohttp.ClientHttpProxyError as error:
            raise TransientError(
                f"the proxy refused to reach {shown} (HTTP {error.status})", unreachable=True
            ) from None
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as error:
            cause = getattr(error, "os_error", "no answer")
            raise TransientError(self.mask(f"cannot reach {shown} ({cause})"), unreachable=True) from None
        except TimeoutError:
            raise TransientError(f"no reply within {self._options.timeout:g} s", billable=True) from None
        except aiohttp.ClientError as error:
            raise TransientError(self.mask(f"{type(error).__name__}: {error}"), billable=True) from None

    def _proxy_for(self, url: str) -> str | None:
        """Return the study's proxy, or else the environment's, which never serves this machine."""
        parts = urlsplit(url)
        direct = (parts.hostname or "").startswith(_LOOPBACK) or proxy_bypass(parts.netloc)
        proxy = self._options.proxy or (None if direct else getproxies().get(parts.scheme))
        return proxy if not proxy or "://" in proxy else f"http://{proxy}"


def _trusting(options: HttpOptions) -> ssl.SSLContext | bool:
    if options.ca_bundle is None:
        return True
    context = ssl.create_default_context()
    try:
        context.load_verify_locations(options.ca_bundle)
    except OSError as error:
        raise InputError(
            f"{options.name}: cannot read ca_bundle {options.ca_bundle} ({error}). Name a PEM file."
        ) from None
    return context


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
