"""Does the new model answer less often? Missing replies cannot count as a shift, so they are tested here."""

from collections.abc import Sequence
from dataclasses import replace

from clinaudit.audit.compare.matching import MatchedFinding
from clinaudit.audit.compare.runs import CaseSeries, Run
from clinaudit.core.changes import UNANSWERED
from clinaudit.core.findings import POINTS, RATE
from clinaudit.core.wording import Wording
from clinaudit.inference.blocks import by_case
from clinaudit.stats.change import CaseValues
from clinaudit.stats.replies import Arm, Replies
from clinaudit.stats.seeding import Floats

ALL_REPLIES = "all replies"


def unanswered_shares(old: Run, new: Run, matches: Sequence[MatchedFinding]) -> list[MatchedFinding]:
    """Match a pair of models' shares over all replies, then behind each finding, where the rest could hide a loss."""
    before, after = _missed(old, [each.old for each in matches]), _missed(new, [each.new for each in matches])
    cases, first = sorted(before.keys() & after.keys()), matches[0]
    overall = []
    for series, missed in ((first.old, before), (first.new, after)):
        arm = Arm.of([missed[case] for case in cases])
        whole = replace(series, question=replace(series.question, contrast=ALL_REPLIES, setting={}))
        overall.append(_as_rate(whole, arm.means(), Replies((arm,))))
    shares = [MatchedFinding(overall[0], overall[1], cases)]
    for match in matches:
        was, now = (
            _as_rate(s, s.values.unanswered, s.values.replies.unanswered()) for s in (match.old, match.new)
        )
        shares.append(MatchedFinding(was, now, match.cases))
    return shares


def _missed(run: Run, series: list[CaseSeries]) -> dict[str, list[bool]]:
    model, settings = series[0].question.model, [each.setting for each in series]
    cases = by_case(each for each in run.observations if each.model == model and each.setting in settings)
    return {case: [each.status != "answered" for each in replies] for case, replies in cases.items()}


def _as_rate(series: CaseSeries, shares: Floats, replies: Replies) -> CaseSeries:
    subject = "the share of replies with no readable answer"
    wording = Wording(subject, "", "", POINTS, series.question.wording.cases)
    question = replace(series.question, outcome=UNANSWERED, wording=wording, null=RATE)
    return replace(series, question=question, values=replace(CaseValues.complete(shares), replies=replies))
