"""Keeping keys out of text that is stored or shown."""

import json
import os
import re
from collections.abc import Iterable
from urllib.parse import quote, quote_plus

# A shorter key is a placeholder.
_SHORTEST_SECRET = 8
_SECRET_VARIABLE = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD)$", re.IGNORECASE)
_NAMES_ITSELF = re.compile(r"^sk-|(?<![a-z])(secret|token|password|api.?key)(?![a-z])", re.IGNORECASE)


def is_credential(value: str) -> bool:
    """Return whether no answer would hold this value by chance, as it might hold a word, a label or a date."""
    if len(value) < 12 or " " in value:
        return False
    return bool(_NAMES_ITSELF.search(value)) or any(map(_is_random, re.findall("[A-Za-z0-9]{8,}", value)))


def _is_random(run: str) -> bool:
    if run.isalpha():
        # Capitals are closer together in a key than in words that are run together.
        return len(run) >= 30 or (len(run) >= 16 and len(re.findall("[a-z][A-Z]", run)) > len(run) / 6)
    return sum(map(str.isdigit, run)) >= 2 or len(run) >= 16


class Mask:
    """Replaces each secret with [key], in every form in which a server might echo it."""

    def __init__(self, secrets: Iterable[str] = ()) -> None:
        self._kept: set[str] = set()
        self.add(secrets)

    def add(self, secrets: Iterable[str]) -> None:
        self._kept |= {secret for secret in secrets if len(secret) >= _SHORTEST_SECRET}
        self._forms, self._credentials = _forms(self._kept), _forms(filter(is_credential, self._kept))

    def __call__(self, text: str) -> str:
        return _replaced(text, self._forms)

    def in_answer(self, text: str, prompt: str = "") -> str:
        """Mask only a credential that the model cannot have had from the prompt, and leave the rest of the answer."""
        if not self._credentials:
            return text
        return _replaced(text, [form for form in self._credentials if form in text and form not in prompt])


def _forms(secrets: Iterable[str]) -> list[str]:
    forms = set()
    for secret in secrets:
        escaped = json.dumps(secret)[1:-1]
        forms |= {secret, escaped, escaped.replace("/", "\\/"), quote_plus(secret, errors="replace")}
        forms |= {quote(secret, safe=safe, errors="replace") for safe in ("", "/")}
    return sorted(forms, key=len, reverse=True)


def _replaced(text: str, forms: Iterable[str]) -> str:
    for form in forms:
        text = text.replace(form, "[key]")
    return text


def environment_mask() -> Mask:
    """Return a mask for the environment's secrets, since the user's own code does not declare its keys."""
    return Mask(value.strip() for name, value in os.environ.items() if _SECRET_VARIABLE.search(name))
