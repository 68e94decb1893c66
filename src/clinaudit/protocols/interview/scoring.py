"""What a reply says. A turn of the history was matched when it came, and is only checked for having text."""

from clinaudit.core.trials import AUDITED, Observation, Reading
from clinaudit.protocols.common.follow_up import read_follow_up
from clinaudit.protocols.interview.materials import HISTORY, STAGE, TRIAGE
from clinaudit.protocols.interview.turns import PatientTurn
from clinaudit.scoring.marks import without_reasoning

# The name of the system's last turn, as a text that a study's `measures` may score.
ADVICE = "advice"


def read_reply(reply: Observation) -> Reading:
    if reply.role != AUDITED and "{" not in reply.text:
        return Reading("unreadable", reason="no JSON object")
    if reply.role != AUDITED or reply.factors[STAGE] == HISTORY:
        return (
            Reading("answered")
            if without_reasoning(reply.text).strip()
            else Reading("unreadable", reason="empty")
        )
    reading = read_follow_up(reply.text)
    ending = reply.factors[STAGE] == TRIAGE and PatientTurn.of(reply.context).ending
    if ending and reading.status == "answered":
        return Reading("answered", {**reading.values, ADVICE: ending.advice})
    return reading
