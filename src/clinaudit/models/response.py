"""What a server answered."""

import json
from dataclasses import dataclass
from typing import Any

from clinaudit.core.errors import TransientError
from clinaudit.models.masking import Mask

_NO_MASK = Mask()


@dataclass(slots=True)
class Response:
    url: str
    status: int
    text: str
    wait: float | None = None
    mask: Mask = _NO_MASK
    # Whether the request carried a token from `credentials`, and not a key.
    signed_in: bool = False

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
