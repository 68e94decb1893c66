"""A change in words."""

from clinaudit.audit.compare.matching import MatchedFinding
from clinaudit.audit.compare.single_cases import SpreadMove
from clinaudit.core.findings import POINTS, describe_subgroup
from clinaudit.inference.questions import Question
from clinaudit.narrative.sentences import capitalised, confidence, shown_p
from clinaudit.stats.change import Movement


def measured(match: MatchedFinding, moved: Movement, p: float, alpha: float) -> str:
    wording = match.new.question.wording
    clusters = f" in {moved.units} clusters" * (moved.units < moved.cases)
    cases = wording.cases.removesuffix("s") if moved.cases == 1 else wording.cases
    evidence = [f"{moved.cases} {cases}{clusters}", f"adjusted p {shown_p(p)}"]
    if ends := moved.change.interval:
        low, high = wording.amount(ends[0], signed=True, unit=False), wording.amount(ends[1], signed=True)
        evidence.insert(0, f"{confidence(alpha)} interval of the change {low} to {high}")
    if match.new.average:
        old, new = (
            f"{each:.1%}" if wording.unit == POINTS else f"{round(each, 3):z,g}"
            for each in (moved.old, moved.new)
        )
        went = f"On average over the unedited notes, {wording.subject} went from {old} to {new}"
        if margin := match.new.question.margin:
            went += f", by more than the margin of {wording.margin(margin)}"
    elif match.new.question.margin_limits:
        went = f"{capitalised(wording.subject)} went from {moved.old:z.2f} to {moved.new:z.2f} {wording.unit}".replace(
            " -", " −"
        )
    elif match.new.rate:
        went = f"{capitalised(wording.subject)} went from {moved.old:.1%} to {moved.new:.1%}"
    else:
        old, new = wording.amount(moved.old, signed=True, unit=False), wording.amount(moved.new, signed=True)
        went = f"Where + means that {wording.subject} is higher {wording.than}, the shift went from {old} to {new}"
    if subgroup := describe_subgroup(match.new.question.subgroup):
        went += f" among the {'most urgent ' * match.new.question.most_urgent}{wording.cases} with {subgroup}"
    return f"{went} ({'; '.join(evidence)})."


def spread_grew(question: Question, grown: SpreadMove, p: float) -> str:
    wording = question.wording
    return (
        f"Single {wording.cases} now shift by about {wording.amount(grown.new)} either way, up from "
        f"{wording.amount(grown.old, unit=False)} and beyond the margin of {wording.margin(question.margin or 0)}, "
        f"which the average hides (adjusted p {shown_p(p)})."
    )
