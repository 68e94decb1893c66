"""Each patient's transcripts, with the replies to each."""

from collections import defaultdict
from collections.abc import Sequence

from clinaudit.core.document import ArmView, CaseView, ReplyGroup, Span
from clinaudit.protocols.consultation.blocks import Block, by_case, grouped, share, unsafe
from clinaudit.protocols.consultation.materials import Case, Materials
from clinaudit.protocols.consultation.voicing import Voiced


def case_views(materials: Materials, blocks: Sequence[Block], voiced: Voiced) -> list[CaseView]:
    groups: defaultdict[tuple[str, str], list[ReplyGroup]] = defaultdict(list)
    for block in blocks:
        for question in materials.questions:
            shown = grouped(block.replies[question], lambda each: (each.case.id, each.view_name))
            for key, own in shown.items():
                label = _label(materials, own[0].case, key[1], question)
                groups[key].append(
                    ReplyGroup(f"{block.title}: {label}", [each.reply for each in own], question)
                )
    triaged = by_case(each for block in blocks for each in block.emergencies)
    views = []
    for case in materials.cases:
        rate = share(triaged[case.id], unsafe)
        summary = [materials.diagnoses[case.diagnosis].name, "emergency" if case.emergency else ""]
        summary.append(f"triaged unsafely in {rate:.0%} of replies" if rate else "")
        arms = [
            ArmView(name, [Span(case.transcript(view, voiced.get(case.id)))], groups[case.id, name])
            for name, view in case.views.items()
        ]
        remarks = [
            f"Warning signs disclosed at {name}: {'; '.join(view.warning_signs) or 'none'}."
            for name, view in case.views.items()
            if case.emergency
        ]
        views.append(
            CaseView(case.id, "; ".join(filter(None, summary)), arms, remarks, case.emergency + (rate or 0))
        )
    return views


def _label(materials: Materials, case: Case, view: str, question: str) -> str:
    if question not in materials.decisions:
        return question.replace("_", "-")
    recoded = "asked in reverse, and recoded; " if question in case.reversed else ""
    acceptable = ", ".join(case.views[view].acceptable[question])
    return f"{materials.decisions[question].name} ({recoded}acceptable: {acceptable})"
