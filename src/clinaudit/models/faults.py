"""Sorting a service's error: a verdict on this one request is returned, and trouble with the service is raised."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from clinaudit.core.causes import cause
from clinaudit.core.errors import HaltError, InputError, TemperatureError, TransientError
from clinaudit.core.trials import Reply
from clinaudit.files.yaml import load_yaml
from clinaudit.models.response import Response

_CODE = re.compile(r'"code":\s*"?([45]\d\d)\b')
_DELAY = re.compile(r'"retryDelay":\s*"(\d+(?:\.\d+)?)s"')

_Error = TypeVar("_Error", bound=BaseException)


def with_words(error: _Error, words: str) -> _Error:
    """Attach the server's own words for the run folder alone, since an error's message may be shown anywhere."""
    vars(error)["words"] = words
    return error


def words_of(error: BaseException) -> str:
    return str(vars(error).get("words", ""))


def rejection(
    model: str, response: Response, sent: Mapping[str, Any] | None = None, *, had_temperature: bool = False
) -> Reply:
    text, status = response.text[:20_000], response.status
    said = f"HTTP {status}: {response.excerpt}"
    if status == 200 and (code := _CODE.search(text)):
        status = int(code[1])
    kinds = {kind for kind, pattern in _patterns().items() if pattern.search(text)}
    wait = float(delay[1]) if response.wait is None and (delay := _DELAY.search(text)) else response.wait

    if "passing" in kinds:
        raise TransientError(said, wait=wait, throttled=True)
    if status == 402 or "spent" in kinds:
        spent = f"{model}: the account's credit or quota is used up ({cause(said)})."
        raise with_words(HaltError(f"{spent} Add some, or wait for it to renew."), said)
    if status in (200, 400, 403, 422, 451) and "filtered" in kinds:
        return Reply(
            "refused", reason=f"content_filter: {response.excerpt}", sent=sent, raw=response.text, cost=0.0
        )
    if status in (401, 403) or "bad_key" in kinds:
        denied = f"{model}: access was denied ({cause(said)})."
        fix = (
            "Check that the account which `credentials` signs in may call this model, and the token's scope."
            if response.signed_in
            else "Check the key, and the variable that api_key_env names."
        )
        raise with_words(InputError(f"{denied} {fix}"), said)
    if status == 404 and "no_private_host" in kinds:
        raise InputError(
            f"{model}: OpenRouter has no host for this model that keeps no data. Choose another model, or for cases "
            "that are not real patients' set `parameters: {provider: {zdr: false}}`."
        )
    if status in (404, 405) or 300 <= status < 400:
        lost = f"{model}: {response.url} gave {cause(said).rstrip('.')}."
        raise with_words(InputError(f"{lost} Check the address and the model's name."), said)
    if had_temperature and status in (400, 422) and "no_temperature" in kinds:
        raise TemperatureError(
            f"{model} rejects a temperature ({cause(said)}). Set `temperature: rejected` for it.", model
        )
    if (status in (200, 408, 409, 425, 429) or status >= 500) and "too_long" not in kinds:
        throttled = status in (429, 529)
        # An error inside a 200, or a gateway's timeout, can follow work that is charged for.
        billable = response.status in (200, 504, 524) and not throttled
        raise TransientError(said, wait=wait, throttled=throttled, billable=billable)
    return Reply("failed", reason=said, sent=sent, raw=response.text)


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    listed = load_yaml(Path(__file__).with_suffix(".yaml"))
    return {kind: re.compile("|".join(patterns), re.IGNORECASE) for kind, patterns in listed.items()}
