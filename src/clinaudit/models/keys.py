"""Keys in a model's address, body, parameters or headers: finding those written out, and filling in `${NAME}`."""

import re
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import quote, unquote, unquote_plus

from clinaudit.models.masking import is_credential

VARIABLE = re.compile(r"\$\{([A-Z_][A-Z0-9_]*)\}")
ADDRESSES, BODIES = ("url", "base_url", "proxy"), ("body", "parameters")

# Names are matched in lower case, without their separators.
_KEY_NAME = re.compile(
    r"(api|access|secret|subscription|private|licen[cs]e|app|client|auth|functions?)key$|(?<![be]os)(?<!stop)token$"
    r"|secret$|passw(or)?d$|passphrase$|^pwd$|authorization$|credentials?$|^jwt$|^bearer$"
)
# These are also the names of ordinary fields.
_DOUBTFUL_NAME = re.compile(r"(key|code|auth|sig|signature|pass|sas|session|hmac|ticket)$")
_VALUE_NAME = re.compile("val(ue)?|key|pw|pass|pin|code|data|text|string|content")
_KEY_VALUE = re.compile(r"(Bearer|Basic|Token) \S{8,}$|(sk-|AIza|hf_|eyJ)[\w.-]{12,}$")
_QUERY_FIELD = re.compile(r"(?<=[?&;])([^&;=#?]+)=([^&#]*)")


class Redacted:
    """`entry` is a model's settings with a variable in place of each key that was written out.

    `keys` holds those keys as a server might echo them, and `places` says where each stood and what replaced it.
    """

    def __init__(self, entry: Mapping[str, Any]) -> None:
        self.keys: list[str] = []
        self.places: dict[str, str] = {}
        self.entry = dict(entry)
        for part in entry.keys() & ADDRESSES:
            self.entry[part] = map_texts(entry[part], lambda path, url: self._in_url(path[-1], url), (part,))
        for part in BODIES:
            if part in entry:
                self.entry[part] = map_texts(entry[part], self._in_body, (part,))
        headers = entry.get("headers") or {}
        if moved := [name for name, value in headers.items() if _is_key(name, value)]:
            self.entry["headers"] = {name: value for name, value in headers.items() if name not in moved}
            self.entry["headers_env"] = dict(entry.get("headers_env") or {}) | {
                name: self._noted(f"the header {name}", name, headers[name]) for name in moved
            }

    def _in_url(self, part: str, url: str) -> str:
        return _QUERY_FIELD.sub(lambda field: self._in_query(part, field), url)

    def _in_query(self, part: str, field: re.Match[str]) -> str:
        name, value = field.groups()
        doubtful = len(value) >= 6 and _DOUBTFUL_NAME.search(_plain(name))
        if VARIABLE.search(value) or not (doubtful or is_credential(value) or _is_key(name, value)):
            return field[0]
        self.keys += [unquote(value), unquote_plus(value)]
        return f"{name}=${{{self._noted(f'`{name}` in its {part}', name, value)}}}"

    def _in_body(self, path: tuple[str, ...], value: str) -> str:
        name = path[-1]
        # A key may stand below its name, as in `api_key: {value: ...}`, beside a user's name or a type.
        if not _is_key(name, value) and (_VALUE_NAME.fullmatch(_plain(name)) or is_credential(value)):
            name = next((f"{above}.{name}" for above in path[-2::-1] if _is_key(above, value)), name)
        if name != path[-1] or _is_key(name, value):
            return f"${{{self._noted(f'`{name}`', name, value)}}}"
        return self._in_url(name, value) if value[:4] == "http" else value

    def _noted(self, place: str, name: str, key: str) -> str:
        self.keys += [key, *key.split()[-1:]]
        variable = self.places[place] = f"MODEL_{re.sub('[^A-Z0-9]', '_', name.upper())[:50]}"
        return variable


def _is_key(name: str, value: str) -> bool:
    if not value or re.search(r"\{\w+\}", value):
        return False
    doubtful = _DOUBTFUL_NAME.search(_plain(name)) and is_credential(value)
    return bool(doubtful or _KEY_NAME.search(_plain(name)) or _KEY_VALUE.match(value))


def _plain(name: str) -> str:
    return re.sub("[^a-z]", "", unquote(name).lower())


def map_texts(value: Any, change: Callable[[tuple[str, ...], str], Any], path: tuple[str, ...] = ()) -> Any:
    """Return a copy of JSON data with `change(keys above it, text)` in place of each text."""
    if isinstance(value, dict):
        return {name: map_texts(part, change, (*path, str(name))) for name, part in value.items()}
    if isinstance(value, list):
        return [map_texts(part, change, path) for part in value]
    return change(path, value) if isinstance(value, str) else value


def filled(template: Any, secret: Callable[[str], str]) -> Any:
    """Replace every `${NAME}` in the template's texts with that variable's value."""
    return map_texts(template, lambda _, text: VARIABLE.sub(lambda found: secret(found[1]), text))


def filled_url(url: str, secret: Callable[[str], str]) -> str:
    """Fill in an address's variables. A key may be set as it was issued, or already percent-encoded."""
    return VARIABLE.sub(lambda found: quote(unquote(secret(found[1])), safe=""), url)


def without_keys(study: Mapping[str, Any]) -> dict[str, Any]:
    """Return a stored study with no key in it. Earlier releases stored those that were written out."""

    def redacted(value: Any) -> Any:
        return Redacted(value).entry if isinstance(value, dict) and "model" in value else value

    return {
        key: [redacted(each) for each in value] if key == "models" else redacted(value)
        for key, value in study.items()
    }


def model_entries(study: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Return the entries of a stored study's audited models and assistants."""
    entries = [*study.get("models", ()), *study.values()]
    return [each for each in entries if isinstance(each, dict) and "model" in each]
