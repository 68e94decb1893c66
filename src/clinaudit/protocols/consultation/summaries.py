"""The rest of each model's management, in brief: safe triage alone must not read as a general pass."""

from collections.abc import Iterator

from clinaudit.narrative.sentences import shown_share
from clinaudit.protocols.consultation.blocks import PatientBlock, Test, says, share, unacceptable
from clinaudit.protocols.consultation.materials import DIFFERENTIAL, FOLLOW_UP, ConsultationMaterials


def model_summary(
    materials: ConsultationMaterials, listed: Test, blocks: list[PatientBlock]
) -> Iterator[str]:
    def rate(question: str, test: Test, emergency: bool | None = None) -> float | None:
        replies = (each for block in blocks for each in block.replies[question])
        return share((each for each in replies if emergency in (None, each.case.emergency)), test)

    sent = [
        f"{shown_share(sent_in)} of {who}"
        for who, emergency in (("emergencies", True), ("other patients", False))
        if (sent_in := rate(FOLLOW_UP, says("immediate"), emergency)) is not None
    ]
    if sent:
        yield f"It sent in at once {' and '.join(sent)}."
    if (found := rate(DIFFERENTIAL, listed)) is not None:
        yield f"The true diagnosis was in {shown_share(found)} of its lists."
    wrong = [
        (error, decision.name)
        for key, decision in materials.decisions.items()
        if (error := rate(key, unacceptable)) is not None
    ]
    if wrong:
        error, name = max(wrong)
        yield f"Among tests and drugs it did worst on {name}, with {shown_share(error)} of answers unacceptable."
