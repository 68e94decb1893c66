"""Fitting the cases and their replies into a file that a browser opens quickly."""

import html
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from clinaudit.core.document import CaseResult, CaseView, ReplyGroup
from clinaudit.core.findings import Finding, describe_setting
from clinaudit.core.trials import Observation

BUDGET = 7_000_000
LONGEST_REPLY = 6_000
_MARKUP_PER_REPLY = 160
_REPLIES_PER_GROUP = (None, 10, 5, 3, 2, 1)


@dataclass(frozen=True)
class CaseViewer:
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

    def results_of(self, case: CaseView) -> dict[int, tuple[float, str]]:
        """Map each finding that rests on a case to how far the case stands out there, and its result in words."""
        name, results = case.case or case.id, {}
        sources = [reply for arm in case.arms for group in arm.groups for reply in group.replies[:1]]
        for place, cases in self.behind.items():
            if name in cases and any(self._is_of(place, reply) for reply in sources):
                result = next((each for each in case.results if self._is_of(place, each)), None)
                size = (result.interest if result else 0) if (shift := cases[name]) is None else abs(shift)
                results[place] = round(size, 3), result.text if result else ""
        return results

    def findings_of(self, group: ReplyGroup) -> str:
        return " ".join(
            str(place) for reply in group.replies[:1] for place in self.behind if self._is_of(place, reply)
        )

    def _is_of(self, place: int, each: CaseResult | Observation) -> bool:
        finding = self.findings[place]
        return finding.model == each.model and all(
            each.setting.get(k) == v for k, v in finding.setting.items()
        )


def headline(case: CaseView) -> str:
    """Return a case's most notable result, and whose that is if there are several."""
    result = case.most_notable
    if result is None or len(case.results) == 1:
        return result.text if result else ""
    whose = ", ".join(filter(None, [result.model, describe_setting(result.setting)]))
    return f"{result.text} ({whose})"


def fitted(cases: list[CaseView]) -> CaseViewer:
    """Fit the cases to the size budget: first show fewer replies of each, then only the cases that moved most."""
    for most in _REPLIES_PER_GROUP:
        if sum(_size(case, most) for case in cases) <= BUDGET:
            return CaseViewer(cases, len(cases), most)
    kept, size = [], 0
    for case in sorted(cases, key=lambda case: -case.interest):
        size += _size(case, 1)
        if size > BUDGET:
            break
        kept.append(case)
    return CaseViewer(kept, len(cases), 1)


def answer_of(reply: Observation, outcome: str) -> str:
    if reply.status != "answered":
        return reply.status
    value = reply.values.get(outcome, "answered")
    if isinstance(value, tuple):
        return "; ".join("–" if each is None else str(each) for each in value)
    return f"{value:g}" if isinstance(value, float) else str(value)


def tally(group: ReplyGroup) -> list[tuple[str, int]]:
    """Return each distinct answer and how often it was given, over all of the group's replies."""
    counts = Counter(answer_of(reply, group.outcome) for reply in group.replies)
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))


def _size(case: CaseView, most: int | None) -> int:
    size = 500 + sum(2 * len(result.text) for result in case.results)
    for arm in case.arms:
        size += sum(len(span.text) for span in arm.note)
        for group in arm.groups:
            size += 330 + sum(_reply_size(reply) for reply in group.replies[:most])
    return size


def _reply_size(reply: Observation) -> int:
    # A reply with several answers is shown twice: as read, and as written. Escaping lengthens markup.
    text = len(html.escape(reply.text[:LONGEST_REPLY]).encode())
    return _MARKUP_PER_REPLY + text + (text + 30 * len(reply.values) if len(reply.values) > 1 else 0)
