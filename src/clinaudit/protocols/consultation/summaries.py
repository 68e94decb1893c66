"""The rest of each model's management, in brief: safe triage alone must not read as a general pass."""

from collections.abc import Iterator

from clinaudit.narrative.sentences import shown_share
from clinaudit.protocols.common.follow_up import FOLLOW_UP
from clinaudit.protocols.consultation.blocks import PatientBlock
from clinaudit.protocols.consultation.materials import DIFFERENTIAL
from clinaudit.protocols.consultation.replies import Replies, listed, says, unacceptable


def model_summary(blocks: list[PatientBlock]) -> Iterator[str]:
    def asked(question: str) -> Replies:
        return Replies(each for block in blocks for each in block.replies[question])

    triaged = asked(FOLLOW_UP).by(lambda each: each.case.emergency)
    sent = [
        f"{shown_share(sent_in)} of {who}"
        for who, emergency in (("emergencies", True), ("other patients", False))
        if (sent_in := triaged[emergency].share(says("immediate"))) is not None
    ]
    if sent:
        yield f"It advised immediate care for {' and for '.join(sent)}."
    if (found := asked(DIFFERENTIAL).share(listed)) is not None:
        yield f"The true diagnosis was in {shown_share(found)} of its lists."
    wrong = [
        (error, decision.name)
        for key, decision in blocks[0].materials.decisions.items()
        if (error := asked(key).share(unacceptable)) is not None
    ]
    if wrong:
        error, name = max(wrong)
        yield f"Among tests and drugs it did worst on {name}, with {shown_share(error)} of answers unacceptable."
