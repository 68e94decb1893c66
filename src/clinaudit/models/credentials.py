"""Where a short-lived token comes from: a cloud's own library, an OAuth server, or a command."""

import asyncio
import base64
import json
import re
import shutil
import subprocess
import time
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any
from urllib.parse import quote_plus

from clinaudit.core.errors import InputError, TransientError
from clinaudit.models.client import Client
from clinaudit.models.clouds import CLOUDS
from clinaudit.models.faults import with_words
from clinaudit.models.http_options import Credentials, HttpOptions
from clinaudit.models.keys import filled
from clinaudit.models.masking import environment_mask
from clinaudit.models.tokens import Token

TIMEOUT = 60.0
_VALUE_FIELDS = ("access_token", "accessToken", "token")
_END_FIELDS = ("expires_on", "expiry", "expires_at", "token_expiry")


async def fetch_token(options: HttpOptions, credentials: Credentials) -> Token:
    """Get a new token without holding up the event loop, or raise InputError with nothing secret in it."""
    if credentials.source == "command":
        return await _from_command(options, credentials)
    if credentials.source == "oauth":
        return await _from_oauth(options, credentials)
    cloud = CLOUDS[credentials.source]
    try:
        return await asyncio.to_thread(cloud.fetch, credentials, getattr(options, "region", None))
    except ImportError:
        raise InputError(
            f"{options.name}: signing in to {cloud.name} needs the package {cloud.package}. "
            f"In clinaudit's folder, run: pip install '.[{credentials.source}]'"
        ) from None
    # The libraries share no base class for their errors.
    except Exception as error:
        failed = InputError(
            f"{options.name}: could not sign in to {cloud.name} ({type(error).__name__}). {cloud.fix}"
        )
        raise with_words(failed, environment_mask()(f"{type(error).__name__}: {error}")) from None


async def _from_oauth(options: HttpOptions, credentials: Credentials) -> Token:
    """Use OAuth's client credentials grant. The token server gets none of the model's own headers."""
    assert credentials.token_url
    pair = (str(credentials.client_id), options.secret(str(credentials.client_secret_env)))
    basic = base64.b64encode(":".join(map(quote_plus, pair)).encode()).decode()
    form = {"grant_type": "client_credentials"} | ({"scope": credentials.scope} if credentials.scope else {})
    bare = options.model_copy(update={"headers": {}, "headers_env": {}, "timeout": TIMEOUT})
    client = Client(bare, None, (), {"Authorization": f"Basic {basic}"})
    try:
        response = await client.send("POST", credentials.token_url, data=form)
    except TransientError as error:
        raise InputError(f"{options.name}: no token: {error}. Check token_url.") from None
    finally:
        await client.close()
    if response.status == 200 and response.text.lstrip()[:1] == "{" and (token := _read(response.text)):
        return token
    # The rest of the reply may repeat the secret, or hold a token in a form that is not understood.
    code = re.search(
        r'"error":\s*"((?:invalid|unauthorized|unsupported|access|server)_[a-z_]{1,20})"', response.text
    )
    raise InputError(
        f"{options.name}: {response.url} gave no token (HTTP {response.status}{f', {code[1]}' if code else ''}). "
        f"Check token_url, client_id, scope and the secret in {credentials.client_secret_env}."
    )


async def _from_command(options: HttpOptions, credentials: Credentials) -> Token:
    program, *arguments = filled(credentials.command, options.secret)

    def problem(what: str) -> InputError:
        return InputError(
            f"{options.name}: the command for its token, {options.command()}, {what}. Run it yourself to see why: "
            "it should print a token, or JSON with `access_token`, and ask nothing."
        )

    command = [shutil.which(program) or program, *arguments]
    try:
        done = await asyncio.to_thread(
            subprocess.run, command, stdin=subprocess.DEVNULL, capture_output=True, timeout=TIMEOUT
        )
    except (OSError, ValueError):
        raise problem("cannot be started") from None
    except subprocess.TimeoutExpired:
        raise problem(f"did not end within {TIMEOUT:g} s") from None
    if done.returncode:
        raise problem(f"ended with status {done.returncode}")
    if token := _read(done.stdout.decode("utf-8-sig", errors="replace")):
        return token
    raise problem("printed no token")


def _read(text: str) -> Token | None:
    """Read a bare token, or JSON as OAuth servers and the clouds' command lines give it."""
    fields: Any = {"token": text}
    with suppress(ValueError, RecursionError):
        fields = parsed if isinstance(parsed := json.loads(text), dict) else {"token": parsed}
    value = next((fields[name].strip() for name in _VALUE_FIELDS if isinstance(fields.get(name), str)), "")
    if not re.fullmatch(r"[!-z|~]{8,}", value):
        return None
    return Token.bearer(value, _stated_end(fields) or _end_of_jwt(value))


def _stated_end(fields: dict[str, Any]) -> float | None:
    # A command that caches its token repeats the first `expires_in`, so a date comes first.
    for end in filter(None, map(fields.get, _END_FIELDS)):
        with suppress(ValueError, TypeError):
            return float(end)
        with suppress(ValueError, TypeError):
            moment = datetime.fromisoformat(end)
            return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    with suppress(KeyError, ValueError, TypeError):
        return time.time() + float(fields["expires_in"])
    return None


def _end_of_jwt(value: str) -> float | None:
    with suppress(LookupError, ValueError, TypeError):
        return float(json.loads(base64.urlsafe_b64decode(value.split(".")[1] + "=="))["exp"])
    return None
