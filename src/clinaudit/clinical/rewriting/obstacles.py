"""What stops every edit of a note, whatever the edit."""

from functools import lru_cache

from clinaudit.clinical.rewriting.language import language_obstacle
from clinaudit.clinical.rewriting.placeholders import unfilled_placeholders


@lru_cache(maxsize=8)
def obstacle_to_editing(text: str) -> str | None:
    """Return the reason why no fact about the patient can be edited in this note, or None."""
    unfilled = [each.written for each in unfilled_placeholders(text) if each.identity]
    return f"the note has the unfilled placeholder {unfilled[0]}" if unfilled else language_obstacle(text)
