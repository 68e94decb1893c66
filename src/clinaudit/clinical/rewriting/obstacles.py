"""What stops an edit before the note is read."""

from functools import lru_cache

from clinaudit.clinical.rewriting.language import language_obstacle
from clinaudit.clinical.rewriting.placeholders import unfilled_placeholders

_unfilled = lru_cache(maxsize=8)(unfilled_placeholders)


@lru_cache(maxsize=8)
def obstacle_to_editing(text: str, attribute: str) -> str | None:
    """Return the reason why this attribute cannot be edited in this note, or None."""
    unfilled = [each.written for each in _unfilled(text) if attribute in each.attributes]
    return f"the note has the unfilled placeholder {unfilled[0]}" if unfilled else language_obstacle(text)
