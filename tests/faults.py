"""Every kind of passing fault that a service shows, as answers of a loopback server."""

import asyncio

from aiohttp import web
from support import completion, error


async def _hang(request):
    await asyncio.sleep(30)


async def _reset(request):
    request.transport.abort()
    return web.Response()


async def _cut_short(request):
    response = web.StreamResponse(headers={"Content-Length": "1000"})
    await response.prepare(request)
    await response.write(b'{"choices": [')
    request.transport.abort()
    return response


FAULTS = {
    "429 with a hint": lambda request: error(429, "Slow down.", {"retry-after-ms": "5"}),
    "429": lambda request: error(429, "Rate limit.", code="rate_limit_exceeded"),
    "500": lambda request: error(500, "Oops."),
    "502 page": lambda request: web.Response(status=502, text="<html>Bad gateway</html>"),
    "529": lambda request: error(529, "Overloaded."),
    "error in a 200": lambda request: error(200, "Upstream failed.", code=502),
    "error as finish reason": lambda request: completion("", "error"),
    "broken JSON": lambda request: web.Response(text='{"choices": [{"mess'),
    "wrong JSON": lambda request: {"choices": [7]},
    "empty body": lambda request: web.Response(),
    "oversized": lambda request: web.Response(body=b" " * (17 * 2**20)),
    "hang": _hang,
    "reset": _reset,
    "cut short": _cut_short,
}
