"""Fitting the cases and their replies into a file that a browser opens quickly."""

import html
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from clinaudit.core.document import ArmView, CaseResult, CaseView, ReplyGroup, Utterance
from clinaudit.core.findings import describe_setting
from clinaudit.core.trials import Observation
from clinaudit.narrative.sentences import shown_share
from clinaudit.reporting.checked import CheckView, check_views

BUDGET = 7_000_000
LONGEST_REPLY = 6_000
_MARKUP_PER_REPLY, _MARKUP_PER_UTTERANCE, _MARKUP_PER_LINK = 160, 60, 22
# With more replies than this to one prompt, their totals come first and the rest are folded.
FEW_REPLIES = 4
_MOST_TALLIED, _LONGEST_TALLIED = 8, 40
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


class ShownReply(NamedTuple):
    """One reply as the page gives it. Working this out in the template would take twice as long."""

    classes: str
    # What the answer is of, where it is a bare number.
    name: str
    answer: str
    fault: str
    reason: str | None
    # Its other answers by name, and whether all are numbers.
    others: tuple[tuple[str, str], ...]
    all_scores: bool
    # Its text, unless that is just the answer.
    written: str | None
    shortened: bool
    checks: tuple[CheckView, ...]


class ShownGroup(NamedTuple):
    """The replies to one prompt as the page gives them. Those in `more` are folded."""

    sources: str
    label: str | None
    remarks: tuple[str, ...]
    conversation: tuple[Utterance, ...]
    totals: tuple[str, str] | None
    first: tuple[ShownReply, ...]
    more: tuple[ShownReply, ...]


def headline(results: Sequence[CaseResult]) -> str:
    """Return the most notable of a case's results, and whose that is if there are several."""
    result = max(results, key=lambda each: each.interest, default=None)
    if result is None or len(results) == 1:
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
        return "; ".join(["–" if each is None else str(each) for each in value])
    if isinstance(value, float):
        return f"{value:.3g}" if abs(value) < 1 else f"{value:g}"
    return str(value)


def shown_groups(
    arm: ArmView, most: int | None, labelled: bool, sources_of: Callable[[ReplyGroup], str]
) -> Iterator[ShownGroup]:
    for group in arm.groups:
        given = tuple(_shown(group, group.replies[:most]))
        yield ShownGroup(
            sources_of(group),
            group.label if labelled else None,
            tuple(group.remarks),
            tuple(group.conversation),
            _totals(group) if len(group.replies) > min(FEW_REPLIES, len(given)) else None,
            given[:FEW_REPLIES],
            given[FEW_REPLIES:],
        )


def _shown(group: ReplyGroup, replies: Sequence[Observation]) -> Iterator[ShownReply]:
    for reply in replies:
        answer, answered, values = answer_of(reply, group.outcome), reply.status == "answered", reply.values
        fault = (group.faults or {}).get(answer, "") if answered else ""
        names = [name for name in values if name != group.outcome] if len(values) > 1 else []
        yield ShownReply(
            "reply" + " missing" * (not answered) + " wrong" * bool(fault),
            f"{group.outcome} " if isinstance(values.get(group.outcome), int | float) else "",
            answer,
            fault,
            None if answered else reply.reason,
            tuple([(name, answer_of(reply, name)[:LONGEST_REPLY] or "none") for name in names]),
            bool(names) and all(isinstance(each, int | float) for each in values.values()),
            reply.text[:LONGEST_REPLY] if names or reply.text.strip() != answer else None,
            len(reply.text) > LONGEST_REPLY,
            tuple(check_views(reply.checked)) if reply.checked else (),
        )


def _totals(group: ReplyGroup) -> tuple[str, str]:
    """Sum up all of a group's replies: what the readable ones said, and how many gave no answer."""
    read = [each for each in group.replies if each.status == "answered"]
    answers = Counter([answer_of(each, group.outcome) for each in read])
    said = ""
    if len(answers) <= _MOST_TALLIED and all(len(each) <= _LONGEST_TALLIED for each in answers):
        said = ", ".join(
            f"“{answer}” in {count:,}"
            + (f" ({fault})" if (fault := (group.faults or {}).get(answer)) else "")
            for answer, count in sorted(answers.items(), key=lambda item: (-item[1], item[0]))
        )
    elif numbers := [v for each in read if isinstance(v := each.values.get(group.outcome), int | float)]:
        said = f"from {min(numbers):g} to {max(numbers):g}, with a mean of {fmean(numbers):.4g}"
    all_of, unread = len(group.replies), len(group.replies) - len(read)
    missing = f"{unread:,} of them ({shown_share(unread / all_of)}) gave no readable answer." * bool(unread)
    return f"{all_of:,} replies{': ' * bool(said)}{said}.", missing


def _size(case: CaseView, most: int | None) -> int:
    size = 500 + sum(2 * len(result.text) for result in case.results)
    for arm in case.arms:
        size += sum(len(span.text) for span in arm.note)
        for group in arm.groups:
            size += 330 + 150 * (len(group.replies) > FEW_REPLIES)
            size += sum(map(_reply_size, group.replies[:most]))
            size += sum(map(_utterance_size, group.conversation)) + sum(map(len, group.remarks))
    return size


def _utterance_size(said: Utterance) -> int:
    return _MARKUP_PER_UTTERANCE + _escaped_size(said.text[:LONGEST_REPLY] + said.remark)


@lru_cache(maxsize=1024)
def _escaped_size(text: str) -> int:
    return len(html.escape(text).encode())


def _reply_size(reply: Observation) -> int:
    # A reply with several answers is shown twice: as read, and as written. Escaping lengthens markup.
    text, values = _escaped_size(reply.text[:LONGEST_REPLY]), len(reply.values)
    checks = sum(each.size for each in check_views(reply.checked)) if reply.checked else 0
    return _MARKUP_PER_REPLY + checks + text + (text + 30 * values if values > 1 else 0)
