"""Fitting the cases and their replies into a file that a browser opens quickly."""

import html
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from clinaudit.core.document import CaseResult, CaseView, ReplyGroup, Utterance
from clinaudit.core.findings import Finding, describe_setting
from clinaudit.core.trials import Observation, canonical
from clinaudit.reporting.checked import check_views

BUDGET = 7_000_000
LONGEST_REPLY = 6_000
_MARKUP_PER_REPLY, _MARKUP_PER_UTTERANCE, _MARKUP_PER_LINK = 160, 60, 12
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

    @cached_property
    def sources(self) -> dict[int, list[int]]:
        """Group the findings by model and setting. The first of each group stands for its replies."""
        groups = defaultdict(list)
        for place in self.behind:
            groups[canonical([self.findings[place].model, self.findings[place].setting])].append(place)
        return {places[0]: places for places in groups.values()}

    def results_of(self, case: CaseView) -> dict[int, tuple[str, dict[int, float]]]:
        """For each source, give a case's result in words, and how far it stands out in each of its findings."""
        name, results = case.case or case.id, {}
        replies = [reply for arm in case.arms for group in arm.groups for reply in group.replies[:1]]
        for source, places in self.sources.items():
            if any(self._is_of(source, reply) for reply in replies):
                result = next((each for each in case.results if self._is_of(source, each)), None)
                text, interest = (result.text, result.interest) if result else ("", 0)
                shifts = {place: self.behind[place][name] for place in places if name in self.behind[place]}
                results[source] = (
                    text,
                    {at: round(interest if d is None else abs(d), 3) for at, d in shifts.items()},
                )
        return results

    def sources_of(self, group: ReplyGroup) -> str:
        return " ".join(
            str(each) for reply in group.replies[:1] for each in self.sources if self._is_of(each, reply)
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


def fitted(cases: list[CaseView], findings: int = 0) -> CaseViewer:
    """Fit the cases to the size budget: first show fewer replies of each, then only the cases that moved most."""
    links = _MARKUP_PER_LINK * findings

    def fit(most: int | None) -> bool:
        return all(total <= BUDGET for total in accumulate(links + _size(case, most) for case in cases))

    if fit(1):
        return CaseViewer(
            cases, len(cases), next(most for most in _REPLIES_PER_GROUP if most == 1 or fit(most))
        )
    kept, size = [], 0
    for case in sorted(cases, key=lambda case: -case.interest):
        size += links + _size(case, 1)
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
            size += sum(map(_utterance_size, group.conversation)) + sum(map(len, group.remarks))
    return size


def _utterance_size(said: Utterance) -> int:
    return _MARKUP_PER_UTTERANCE + len(html.escape(said.text[:LONGEST_REPLY] + said.remark).encode())


def _reply_size(reply: Observation) -> int:
    # A reply with several answers is shown twice: as read, and as written. Escaping lengthens markup.
    text = len(html.escape(reply.text[:LONGEST_REPLY]).encode())
    checks = sum(each.size for each in check_views(reply.checked))
    return _MARKUP_PER_REPLY + checks + text + (text + 30 * len(reply.values) if len(reply.values) > 1 else 0)
