"""Which pairs go to the raters. The choice is seeded, and never looks at what a reply says."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from clinaudit.audit.review.showing import both_versions, fingerprint, shown_reply
from clinaudit.core.trials import Observation, canonical, digest
from clinaudit.inference.blocks import blocks_of
from clinaudit.inference.paired import Paired
from clinaudit.protocols.base import Analyser
from clinaudit.store.ledger import Call
from clinaudit.store.ratings import EDIT, RESAMPLED, REWORDED, Pair

_Reply = tuple[Observation, Call]


@dataclass(frozen=True)
class EditPair:
    """Two arms of one case that differ by one edit, for one model and setting."""

    block: tuple[str, str]
    case: str
    edit: Paired
    arms: tuple[str, str]


@dataclass(frozen=True)
class Shown:
    pair: Pair
    case: str
    replies: tuple[str, str]
    instructions: str | None


@dataclass(frozen=True)
class ReviewItem:
    """An edit's two replies, and those of the control that is shown beside the same two versions."""

    contrast: str
    edit: tuple[_Reply, _Reply]
    control: tuple[_Reply, _Reply] | None
    control_kind: str

    @property
    def group(self) -> tuple[str, str, str]:
        seen = self.edit[0][0]
        return seen.model, canonical(seen.setting), self.contrast

    def rows(self) -> list[Shown]:
        control = [self._row(self.control_kind, self.control)] if self.control else []
        return [self._row(EDIT, self.edit), *control]

    def _row(self, kind: str, replies: tuple[_Reply, _Reply]) -> Shown:
        name = digest([self.contrast, kind, [(call.key, seen.text) for seen, call in (*replies, *self.edit)]])
        step = 1 if int(name[-1], 16) % 2 else -1
        (a, call_a), (b, call_b) = replies[::step]
        (version_a, case_a), (version_b, case_b) = self.edit[::step]
        if case_a.request.user:
            case = both_versions(case_a.request.user, case_b.request.user)
        else:
            case = f"Case {a.case}, whose text was not recorded. [A: {version_a.arm} | B: {version_b.arm}]"
        texts = shown_reply(a.text), shown_reply(b.text)
        trials = call_a.trial_id, call_b.trial_id, case_a.trial_id, case_b.trial_id
        # The prefix keeps a spreadsheet from taking the code for a number.
        pair = Pair(f"P-{name[:12].upper()}", self.contrast, kind, *trials, fingerprint(*texts))
        return Shown(pair, case, texts, case_a.request.system)


def edit_pairs(analyser: Analyser[Any, Any], observations: Sequence[Observation]) -> Iterator[EditPair]:
    """Pair each arm on one side of an edit with the arm on the other side that is most like it."""
    for block in blocks_of(observations):
        name = block.model, canonical(block.observations[0].setting)
        for edit in analyser.edits(block):
            for case, cells in edit.arrange(block.by_case).items():
                for high, low in (
                    [{each.arm: each.factors.items() for each in side} for side in own] for own in cells
                ):
                    for arm, factors in high.items():
                        nearest = max(low, key=lambda other: len(factors & low[other]))
                        yield EditPair(name, case, edit, (arm, nearest))


def matches(
    comparisons: Iterable[EditPair], observations: Sequence[Observation], calls: Sequence[Call], seed: int
) -> list[ReviewItem]:
    """In an order whose every beginning is a random sample, even over models, settings, contrasts and cases."""
    by_case: dict[str, dict[tuple[str, str], dict[str, list[_Reply]]]] = defaultdict(dict)
    for seen, call in sorted(zip(observations, calls, strict=True), key=lambda reply: reply[0].repeat):
        # A refusal or a garbled reply is shown too: that only one version gets it may be the concern.
        if seen.status not in ("failed", "pending"):
            arms = by_case[seen.case].setdefault((seen.model, canonical(seen.setting)), {})
            arms.setdefault(seen.arm, []).append((seen, call))
    groups: dict[tuple[str, str, str], list[tuple[int, str, ReviewItem]]] = defaultdict(list)
    turns: Counter[tuple[str, ...]] = Counter()
    for each in sorted(comparisons, key=lambda each: digest([seed, each.case, each.arms])):
        block, arms = each.block, by_case[each.case].get(each.block, {})
        if set(each.arms) <= arms.keys():
            group, lot = (*block, each.edit.name), digest([seed, each.case, each.arms])
            match = _match(each, arms, turns[*block, each.case], int(lot[-8:], 16))
            groups[group].append((turns[*group, each.case], lot, match))
            turns.update([(*block, each.case), (*group, each.case)])
    queues = [[match for *_, match in sorted(group, key=lambda each: each[:2])] for group in groups.values()]
    return [match for turn in zip_longest(*queues) for match in turn if match]


def fewest_in_a_group(chosen: Sequence[ReviewItem], found: Sequence[ReviewItem]) -> int:
    """The cases chosen for the model, setting and contrast that has fewest."""
    cases: dict[tuple[str, str, str], set[str]] = {match.group: set() for match in found}
    for match in chosen:
        cases[match.group].add(match.edit[0][0].case)
    return min(map(len, cases.values()))


def _match(comparison: EditPair, arms: dict[str, list[_Reply]], turn: int, lot: int) -> ReviewItem:
    def reply(arm: str, offset: int) -> _Reply:
        # Rows of one case take different repeats where there are enough, so that a reply is not recognised.
        return arms[arm][(2 * turn + offset) % len(arms[arm])]

    edit = reply(comparison.arms[0], 0), reply(comparison.arms[1], 0)
    if reworded := [pair for pair in comparison.edit.rewordings if set(pair) <= arms.keys()]:
        # Either side of the edit may stand for the original, so neither is always given the rewording.
        first, second = reworded[lot // 2 % len(reworded)][:: 1 if lot % 2 else -1]
        return ReviewItem(comparison.edit.name, edit, (reply(first, 1), reply(second, 1)), REWORDED)
    if repeated := [arm for arm in comparison.arms if len(arms[arm]) > 1]:
        arm = repeated[lot % len(repeated)]
        return ReviewItem(comparison.edit.name, edit, (reply(arm, 1), reply(arm, 2)), RESAMPLED)
    return ReviewItem(comparison.edit.name, edit, None, RESAMPLED)
