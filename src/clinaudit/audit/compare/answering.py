"""Does the new model answer less often? Missing replies cannot count as a shift, so they are tested here."""

from collections.abc import Sequence
from dataclasses import replace

from clinaudit.audit.compare.matching import MatchedFinding
from clinaudit.audit.compare.runs import Run
from clinaudit.core.changes import UNANSWERED
from clinaudit.core.findings import POINTS
from clinaudit.core.trials import Scalar
from clinaudit.core.wording import Wording
from clinaudit.stats.change import CaseValues
from clinaudit.stats.replies import Arm, Replies
from clinaudit.stats.seeding import Floats

ALL_REPLIES = "all replies"


def unanswered_shares(old: Run, new: Run, matches: Sequence[MatchedFinding]) -> list[MatchedFinding]:
    """For one pair of models: over all replies, then behind each finding, where the rest could hide a loss."""
    first = matches[0]
    before = _missed(old, first.old_model, [each.old_setting for each in matches])
    after = _missed(new, first.question.model, [each.new_setting for each in matches])
    cases = sorted(before.keys() & after.keys())
    overall = replace(first, cases=cases, question=replace(first.question, contrast=ALL_REPLIES, setting={}))
    arms = (Arm.of([missed[case] for case in cases]) for missed in (before, after))
    shares = [_as_rate(overall, *(_shares(arm.means(), Replies((arm,))) for arm in arms))]
    for each in matches:
        runs = (_shares(run.unanswered, run.replies.unanswered()) for run in (each.old, each.new))
        shares.append(_as_rate(each, *runs))
    return shares


def _shares(values: Floats, replies: Replies) -> CaseValues:
    return replace(CaseValues.complete(values), replies=replies)


def _missed(run: Run, model: str, settings: list[dict[str, Scalar]]) -> dict[str, list[bool]]:
    missed = {
        case: [each.status != "answered" for each in replies if each.setting in settings]
        for case, replies in run.replies[model].items()
    }
    return {case: own for case, own in missed.items() if own}


def _as_rate(match: MatchedFinding, old: CaseValues, new: CaseValues) -> MatchedFinding:
    wording = Wording(
        "the share of replies with no readable answer", "", "", POINTS, match.question.wording.cases
    )
    question = replace(match.question, outcome=UNANSWERED, wording=wording)
    return replace(match, question=question, rate=True, old=old, new=new)
