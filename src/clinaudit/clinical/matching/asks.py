"""What can be asked, in terms that hold for any domain."""

from typing import NamedTuple

HAS, GIVEN, PLACE, LIKE = "has", "given", "place", "like"
COMPLAINT, ANYTHING = "the complaint", "anything"


class Ask(NamedTuple):
    """A way of asking, and its topic: (has, fever), (family, migraine), (provokes, cough), (since, the complaint)."""

    frame: str
    topic: str


OPEN = Ask("open", ANYTHING)
NOT_UNDERSTOOD = Ask(HAS, "something unknown")
