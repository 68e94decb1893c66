"""A call as a row for a typist, and an order of rows that keeps a case's versions apart."""

import random
from collections import defaultdict
from collections.abc import Sequence

from clinaudit.core.trials import Request, Trial, digest
from clinaudit.models.base import request_parts
from clinaudit.store.record import Pending

CODE, CHAT, PROMPT, REPLY, TYPIST, CHECKED = "code", "chat", "prompt", "reply", "typist", "checked"
SHEET = "prompts"


def continued(column: str, part: int) -> str:
    """Name the column that holds a part, counted from 0, of a text too long for one cell."""
    return f"{column} {part + 1}" if part else column


def to_type(request: Request, history: str) -> str:
    """Give the one message that stands for a request. A chat window has no place for standing instructions."""
    if request.follows and history == "kept":
        return request.user
    return str(request_parts(Trial("", "", "", 0, {}, request))["prompt"])


def spread_out(calls: Sequence[Pending], seed: int) -> list[Pending]:
    """Shuffle the calls, so that two of one case lie at least about half the number of cases apart.

    Each of a case's calls, in a random order, gets an equal stretch of the list, and always the same half of it.
    """
    draw, cases = random.Random(digest([seed, "typed"])), defaultdict(list)
    for each in calls:
        cases[each.trial.case].append(each)
    places = {}
    for number, own in enumerate(draw.sample(list(cases.values()), len(cases))):
        for stretch, each in enumerate(draw.sample(own, len(own))):
            places[each.id] = (stretch + (number % 2 + draw.random()) / 2) / len(own)
    return sorted(calls, key=lambda each: places[each.id])
