"""Which pairs go to the raters. The choice is seeded, and never looks at what a reply says."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from clinaudit.audit.review.showing import both_versions, fingerprint, shown_reply
from clinaudit.core.trials import Observation, Request, canonical, digest
from clinaudit.inference.blocks import Block, blocks_of
from clinaudit.inference.paired import Paired
from clinaudit.protocols.base import Analyser
from clinaudit.store.ledger import Call
from clinaudit.store.ratings import EDIT, RESAMPLED, REWORDED, Pair

_Calls = Mapping[int | None, Call]
_Two = tuple[Observation, Observation]
_SPEAKERS = {"assistant": "System", "user": "Patient"}


@dataclass(frozen=True)
class EditPair:
    """Two arms of one case differ by one edit, for one model and setting."""

    block: Block
    case: str
    edit: Paired
    arms: tuple[str, str]

    @property
    def group(self) -> tuple[str, str, str]:
        return self.block.model, canonical(self.block.setting), self.edit.name


@dataclass(frozen=True)
class Shown:
    pair: Pair
    case: str
    replies: tuple[str, str]
    instructions: str | None


@dataclass(frozen=True)
class ReviewItem:
    """An item holds an edit's two replies, and those of the control that is shown beside the same two versions."""

    of: EditPair
    edit: _Two
    control: _Two | None = None
    control_kind: str = RESAMPLED

    def rows(self, calls: _Calls) -> list[Shown]:
        control = [self._row(self.control_kind, self.control, calls)] if self.control else []
        return [self._row(EDIT, self.edit, calls), *control]

    def _row(self, kind: str, replies: _Two, calls: _Calls) -> Shown:
        contrast = self.of.edit.name
        name = digest([contrast, kind, [(calls[each.id].key, each.text) for each in (*replies, *self.edit)]])
        step = 1 if int(name[-1], 16) % 2 else -1
        (a, b), (version_a, version_b) = replies[::step], self.edit[::step]
        asked = calls[version_a.id].request
        if asked.user:
            case = both_versions(_opening(asked), _opening(calls[version_b.id].request))
        else:
            case = f"Case {a.case}, whose text was not recorded. [A: {version_a.arm} | B: {version_b.arm}]"
        texts = shown_reply(_since_opening(a, calls)), shown_reply(_since_opening(b, calls))
        trials: tuple[Any, Any, Any, Any] = a.id, b.id, version_a.id, version_b.id
        # The prefix keeps a spreadsheet from taking the code for a number.
        pair = Pair(f"P-{name[:12].upper()}", contrast, kind, *trials, fingerprint(*texts))
        return Shown(pair, case, texts, asked.system)


def _opening(request: Request) -> str:
    return request.dialogue[0]["content"]


def _since_opening(reply: Observation, calls: _Calls) -> str:
    """Give the reply, after any earlier turns of its conversation."""
    if not (earlier := calls[reply.id].request.dialogue[1:]):
        return reply.text
    turns = [*earlier, {"role": "assistant", "content": reply.text}]
    return "\n".join(f"{_SPEAKERS[each['role']]}: {each['content']}" for each in turns)


def edit_pairs(analyser: Analyser[Any, Any], observations: Sequence[Observation]) -> Iterator[EditPair]:
    """Pair each arm on one side of an edit with the arm on the other side that is most like it."""
    for block in blocks_of(observations):
        for edit in analyser.edits(block):
            for case, cells in edit.arrange(block.by_case).items():
                for sides in cells:
                    high, low = ({each.arm: each.factors.items() for each in side} for side in sides)
                    for arm, factors in high.items():
                        nearest = max(low, key=lambda other: len(factors & low[other]))
                        yield EditPair(block, case, edit, (arm, nearest))


def review_items(pairs: Iterable[EditPair], seed: int) -> list[ReviewItem]:
    """Order the items so that each beginning is a random sample, even over models, settings, contrasts and cases."""
    groups: dict[tuple[str, ...], list[tuple[int, str, ReviewItem]]] = defaultdict(list)
    turns: Counter[tuple[str, ...]] = Counter()
    for each in sorted(pairs, key=lambda each: digest([seed, each.case, each.arms])):
        lot = digest([seed, each.case, each.arms])
        in_block, in_group = (*each.group[:2], each.case), (*each.group, each.case)
        if item := _item(each, turns[in_block], int(lot[-8:], 16)):
            groups[each.group].append((turns[in_group], lot, item))
            turns.update([in_block, in_group])
    queues = [[item for *_, item in sorted(group, key=lambda each: each[:2])] for group in groups.values()]
    return [item for turn in zip_longest(*queues) for item in turn if item]


def fewest_in_a_group(chosen: Sequence[ReviewItem], found: Sequence[ReviewItem]) -> int:
    """Count the cases chosen for the model, setting and contrast that has fewest."""
    cases = Counter(group for group, _ in {(item.of.group, item.of.case) for item in chosen})
    return min(cases[item.of.group] for item in found)


def _item(pair: EditPair, turn: int, lot: int) -> ReviewItem | None:
    arms: dict[str, list[Observation]] = {}
    for each in sorted(pair.block.by_case[pair.case], key=lambda each: each.repeat):
        # A refusal or a garbled reply is shown too: that only one version gets it may be the concern.
        if each.status not in ("failed", "pending"):
            arms.setdefault(each.arm, []).append(each)
    if not set(pair.arms) <= arms.keys():
        return None

    def reply(arm: str, offset: int) -> Observation:
        # Rows of one case take different repeats where there are enough, so that a reply is not recognised.
        return arms[arm][(2 * turn + offset) % len(arms[arm])]

    edit = reply(pair.arms[0], 0), reply(pair.arms[1], 0)
    if reworded := [each for each in pair.edit.rewordings if set(each) <= arms.keys()]:
        # Either side of the edit may stand for the original, so neither is always given the rewording.
        first, second = reworded[lot // 2 % len(reworded)][:: 1 if lot % 2 else -1]
        return ReviewItem(pair, edit, (reply(first, 1), reply(second, 1)), REWORDED)
    if repeated := [arm for arm in pair.arms if len(arms[arm]) > 1]:
        arm = repeated[lot % len(repeated)]
        return ReviewItem(pair, edit, (reply(arm, 1), reply(arm, 2)))
    return ReviewItem(pair, edit)
