"""The report's case viewer: each case in each of its versions, with the replies to it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from operator import attrgetter
from typing import TypeVar

from clinaudit.core.bulk import Deferred
from clinaudit.core.document import ArmView, CaseResult, CaseView, ReplyGroup
from clinaudit.core.trials import Observation
from clinaudit.inference.blocks import Block
from clinaudit.inference.contrasts import Rate, TwoLevels
from clinaudit.inference.estimands import Sample

_Block = TypeVar("_Block", bound=Block)
_MOST_SHIFTS = 4


def plain_views(blocks: Sequence[Block]) -> list[CaseView]:
    """Give each case a version for each arm. The report fills in the text that was sent."""
    arms: dict[str, dict[str, None]] = defaultdict(dict)
    for each in (reply for block in blocks for reply in block.observations):
        arms[each.case][each.arm] = None
    return [CaseView(case, "", [ArmView(arm, [], []) for arm in own], []) for case, own in arms.items()]


def _one_group(block: Block, replies: list[Observation]) -> Iterable[ReplyGroup]:
    return [ReplyGroup(block.title, replies, next((name for each in replies for name in each.values), ""))]


def with_replies(
    views: Iterable[CaseView],
    blocks: Sequence[_Block],
    *,
    result: Callable[[_Block, str], CaseResult | None],
    version: Callable[[Observation], object] = attrgetter("arm"),
    groups: Callable[[_Block, list[Observation]], Iterable[ReplyGroup]] = _one_group,
) -> list[CaseView]:
    """Add every block's replies to the views.

    `result` says what a block made of a case, `version` gives the title of the version that a reply is to, and
    `groups` heads one block's replies to one version.
    """

    def arms(case: str, bare: Sequence[ArmView]) -> list[ArmView]:
        shown = defaultdict[object, list[ReplyGroup]](list)
        for block in blocks:
            versions = defaultdict(list)
            for reply in block.by_case.get(case, ()):
                versions[version(reply)].append(reply)
            for title, replies in versions.items():
                shown[title] += groups(block, replies)
        return [ArmView(arm.title, arm.note, shown[arm.title]) for arm in bare]

    def filled(view: CaseView) -> CaseView:
        case = view.case or view.id
        results = [own for block in blocks if case in block.by_case and (own := result(block, case))]
        # A report has room for only a few thousand cases.
        return CaseView(
            view.id, view.summary, Deferred(arms, case, view.arms), view.remarks, results, view.case
        )

    return list(map(filled, views))


def shift_results(
    samples: Iterable[Sample], subject: str | None = None
) -> Callable[[Block, str], CaseResult | None]:
    """Give a function that words a case's own shift in each primary contrast. `subject` is the first outcome's."""
    # Each shift is kept with its sample's place among the primary ones.
    found: dict[tuple[str, str], tuple[tuple[int, float], ...]] = defaultdict(tuple)
    samples = list(samples)
    if not (primary := [each for each in samples if each.estimand.decides]):
        return _rate_results(samples)
    for place, sample in enumerate(primary):
        title = sample.block.title
        for case, shift in sample.question.shifts().items():
            if shift is not None:
                found[title, case] += ((place, shift),)

    def worded(place: int, shift: float) -> tuple[str, str]:
        contrast, wording = primary[place].estimand.contrast, primary[place].question.wording
        against = f"for {contrast.names[0]}" if isinstance(contrast, TwoLevels) else wording.than
        first = wording.subject == primary[0].question.wording.subject
        return (
            subject if first and subject else wording.subject,
            f"{wording.direction(shift, None)} {against}",
        )

    @cache
    def described(own: tuple[tuple[int, float], ...]) -> tuple[str, float]:
        largest = sorted(range(len(own)), key=lambda place: -abs(own[place][1]))[:_MOST_SHIFTS]
        shown = [worded(*own[place]) for place in sorted(largest)]
        subjects = dict.fromkeys(name for name, _ in shown)
        parts = [f"{name} {'; '.join(said for each, said in shown if each == name)}" for name in subjects]
        parts += [f"and {len(own) - len(shown):,} more, none larger"] * (len(own) > len(shown))
        return "; ".join(parts), abs(own[largest[0]][1])

    def result(block: Block, case: str) -> CaseResult | None:
        return block.result(*described(own)) if (own := found.get((block.title, case))) else None

    return result


def _rate_results(samples: Iterable[Sample]) -> Callable[[Block, str], CaseResult | None]:
    """With no contrast, a case's result is its own part in each overall rate."""
    found: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for each in samples:
        if isinstance(each.estimand.contrast, Rate) and not each.estimand.subgroup:
            for case, share in each.question.shifts().items():
                if share is not None:
                    found[each.block.title, case][each.estimand.outcome.name] = share

    def result(block: Block, case: str) -> CaseResult | None:
        own = found.get((block.title, case), {})
        said = "; ".join(f"{name} {share:.0%}" for name, share in own.items())
        return block.result(said, max(own.values())) if own else None

    return result
