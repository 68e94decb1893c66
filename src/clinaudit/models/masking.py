"""Keeping keys out of text that is stored or shown."""

import json
import os
import re
from collections.abc import Sequence
from urllib.parse import quote

# A shorter key is a placeholder, and masking it would garble real replies.
_SHORTEST_SECRET = 8
_SECRET_VARIABLE = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD)$", re.IGNORECASE)


class Mask:
    """Knows each secret as a server might echo it."""

    def __init__(self, secrets: Sequence[str]) -> None:
        escaped = [json.dumps(secret)[1:-1] for secret in secrets]
        forms = {
            *secrets,
            *escaped,
            *(each.replace("/", "\\/") for each in escaped),
            *(quote(each, safe="", errors="replace") for each in secrets),
        }
        self._forms = sorted((form for form in forms if len(form) >= _SHORTEST_SECRET), key=len, reverse=True)

    def __call__(self, text: str) -> str:
        for form in self._forms:
            text = text.replace(form, "[key]")
        return text


def environment_mask() -> Mask:
    """For the user's own code, whose keys we are not told of."""
    return Mask([value.strip() for name, value in os.environ.items() if _SECRET_VARIABLE.search(name)])
