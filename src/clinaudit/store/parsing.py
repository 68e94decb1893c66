"""Reading the JSON that the record holds."""

import json
from typing import Any

from pydantic_core import from_json


def parsed_json(text: str) -> Any:
    """Give what `json.loads` would, in half the time, and with one copy of each short string."""
    try:
        return from_json(text)
    except ValueError:
        # It refuses half of a surrogate pair.
        return json.loads(text)
