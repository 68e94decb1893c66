"""Fitting the cases and their replies into a file that a browser opens quickly."""

import html
from dataclasses import dataclass
from functools import cached_property

from clinaudit.core.document import CaseView, ReplyGroup
from clinaudit.core.trials import Observation

BUDGET = 7_000_000
LONGEST_REPLY = 6_000
_MARKUP_PER_REPLY = 160
_REPLIES_PER_GROUP = (None, 10, 5, 3, 2, 1)


@dataclass(frozen=True)
class Gallery:
    cases: list[CaseView]
    total_cases: int
    replies_per_group: int | None

    @cached_property
    def several_sources(self) -> bool:
        return len({group.label for case in self.cases for arm in case.arms for group in arm.groups}) > 1


def fitted(cases: list[CaseView]) -> Gallery:
    """Fewer replies of each case first; then only the cases that moved most."""
    for most in _REPLIES_PER_GROUP:
        if sum(_size(case, most) for case in cases) <= BUDGET:
            return Gallery(cases, len(cases), most)
    kept, size = [], 0
    for case in sorted(cases, key=lambda case: -case.interest):
        size += _size(case, 1)
        if size > BUDGET:
            break
        kept.append(case)
    return Gallery(kept, len(cases), 1)


def answer_of(reply: Observation, outcome: str) -> str:
    if reply.status != "answered":
        return reply.status
    value = reply.values.get(outcome, "answered")
    return (
        "; ".join(map(str, value))
        if isinstance(value, tuple)
        else f"{value:g}"
        if isinstance(value, float)
        else str(value)
    )


def tally(group: ReplyGroup) -> list[tuple[str, int]]:
    """Each distinct answer and how often it was given, over all of the group's replies."""
    counts: dict[str, int] = {}
    for reply in group.replies:
        answer = answer_of(reply, group.outcome)
        counts[answer] = counts.get(answer, 0) + 1
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))


def _size(case: CaseView, most: int | None) -> int:
    size = 500
    for arm in case.arms:
        size += sum(len(span.text) for span in arm.note)
        for group in arm.groups:
            size += 300 + sum(_reply_size(reply) for reply in group.replies[:most])
    return size


def _reply_size(reply: Observation) -> int:
    # A reply with several answers is shown twice: as read, and as written. Escaping lengthens markup.
    text = len(html.escape(reply.text[:LONGEST_REPLY]).encode())
    return _MARKUP_PER_REPLY + text + (text + 30 * len(reply.values) if len(reply.values) > 1 else 0)


def shifts_of(case: CaseView, behind: dict[int, dict[str, float | None]]) -> dict[int, float | None]:
    """The findings that rest on this case, each with the case's own shift."""
    name = case.case or case.id
    return {
        place: None if (shift := cases[name]) is None else round(shift, 2)
        for place, cases in behind.items()
        if name in cases
    }
