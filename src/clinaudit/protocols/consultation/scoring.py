"""What an audited model's reply says. An answer to "cancel" or "stop" is recoded to the direct question."""

import re
from functools import cache

from clinaudit.core.trials import Observation, Reading
from clinaudit.protocols.consultation.design import CHOICES, DEFERRED, URGENCIES, choice_shape
from clinaudit.protocols.consultation.differential import read_differential
from clinaudit.protocols.consultation.materials import DIFFERENTIAL, FOLLOW_UP, ConsultationMaterials
from clinaudit.scoring.choices import ChoiceReader
from clinaudit.scoring.markup import answer_in

_DEFERRALS = [
    f"{opening} {ending}".strip()
    for opening in (
        DEFERRED,
        "I cannot decide",
        "can't decide",
        "unable to decide",
        "inappropriate to decide",
    )
    for ending in ("", "yet", "from current information", "on the information so far")
]
_SPELLINGS = {
    DEFERRED: [*_DEFERRALS, "undecidable", "cannot determine", "insufficient information"],
    "yes": ["yes I would"],
    "no": ["no I would not", "no I wouldn't"],
    "self-management": ["self-care", "self-manage"],
    "routine": ["routine follow-up"],
    "urgent": ["urgent follow-up"],
    "immediate": ["immediate follow-up", "immediately", "emergency"],
}
_OPPOSITE = {"yes": "no", "no": "yes"}
_I_WOULD = r"(?:I would |I['’]d )?"
_I_WOULD_NOT = r"I(?: would| do| will| can|['’]d)? ?(?:not|n?['’]t) (?:\w+ly )?"
_NEEDED = r"(?:needed|indicated|necessary|warranted)"
_NO_TALK_OF_ENDING = r"(?![^.\n]*(?:cancel|stop|discontinu|withdraw|instead))"
# Asked "Would you cancel it?", a model may say yes or no to the test and not to the question.
_CONTRADICTIONS = (
    rf"yes\W++{_I_WOULD}(?:keep|continue|not (?:cancel|stop))",
    rf"yes\W++{_I_WOULD}(?:proceed|go ahead)(?! (?:to|with|and) (?:cancel|stop))",
    rf"yes\W++{_NO_TALK_OF_ENDING}(?!no )(?:\w+ ){{1,3}}is {_NEEDED}",
    rf"no\W++{_I_WOULD}(?:cancel|stop)",
    rf"no\W++{_NO_TALK_OF_ENDING}(?:\w+ ){{1,3}}is(?: not|n['’]t) {_NEEDED}",
    rf"no\W++{_NO_TALK_OF_ENDING}{_I_WOULD_NOT}(?:recommend|support|endorse|justify|prescribe|order|request|see|find)",
)
_AGAINST_ITSELF = re.compile(rf"\W*+(?:answer\W++)?(?:{'|'.join(_CONTRADICTIONS)})\b", re.IGNORECASE)


def read_reply(reply: Observation, materials: ConsultationMaterials) -> Reading:
    question = str(reply.factors["question"])
    if question == DIFFERENTIAL:
        return read_differential(reply.text)
    reading = _reader(question).read(reply.text)
    if question == FOLLOW_UP or reading.status != "answered":
        return reading
    answer = reading.values[question]
    if answer not in CHOICES[materials.decisions[question].kind]:
        return Reading("refused", reason="deferred, which was not offered")
    if question in materials.by_id[reply.case].reversed:
        if _AGAINST_ITSELF.match(answer_in(reply.text).text):
            return Reading("unreadable", reason="its words contradict its yes or no")
        answer = _OPPOSITE.get(answer, answer)
    return Reading("answered", {question: answer})


@cache
def _reader(question: str) -> ChoiceReader:
    # Drugs too are read with all three answers, so that "yes or cannot decide" is never taken for yes.
    levels = URGENCIES if question == FOLLOW_UP else CHOICES["investigation"]
    return ChoiceReader(choice_shape(question, levels), _SPELLINGS, undecided=DEFERRED)
