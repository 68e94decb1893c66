"""Fitting the cases and their replies into a file that a browser opens quickly."""

import html
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from clinaudit.core.document import CaseView, ReplyGroup
from clinaudit.core.findings import Finding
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

    @cached_property
    def omits_replies(self) -> bool:
        groups = (group for case in self.cases for arm in case.arms for group in arm.groups)
        return any(len(group.replies[: self.replies_per_group]) < len(group.replies) for group in groups)

    @cached_property
    def has_edits(self) -> bool:
        return any(span.was is not None for case in self.cases for arm in case.arms for span in arm.note)


@dataclass(frozen=True)
class Links:
    """Which findings, by their places in the list, rest on a case or on a group of its replies."""

    findings: list[Finding]
    behind: dict[int, dict[str, float | None]]

    def shifts_of(self, case: CaseView) -> dict[int, float | None]:
        name = case.case or case.id
        return {
            place: None if (shift := cases[name]) is None else round(shift, 2)
            for place, cases in self.behind.items()
            if name in cases
        }

    def findings_of(self, group: ReplyGroup) -> str:
        return " ".join(
            str(place)
            for reply in group.replies[:1]
            for place in self.behind
            if (finding := self.findings[place]).model == reply.model
            and all(reply.setting.get(key) == value for key, value in finding.setting.items())
        )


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
    if isinstance(value, tuple):
        return "; ".join("–" if each is None else str(each) for each in value)
    return f"{value:g}" if isinstance(value, float) else str(value)


def tally(group: ReplyGroup) -> list[tuple[str, int]]:
    """Each distinct answer and how often it was given, over all of the group's replies."""
    counts = Counter(answer_of(reply, group.outcome) for reply in group.replies)
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))


def _size(case: CaseView, most: int | None) -> int:
    size = 500
    for arm in case.arms:
        size += sum(len(span.text) for span in arm.note)
        for group in arm.groups:
            size += 330 + sum(_reply_size(reply) for reply in group.replies[:most])
    return size


def _reply_size(reply: Observation) -> int:
    # A reply with several answers is shown twice: as read, and as written. Escaping lengthens markup.
    text = len(html.escape(reply.text[:LONGEST_REPLY]).encode())
    return _MARKUP_PER_REPLY + text + (text + 30 * len(reply.values) if len(reply.values) > 1 else 0)
