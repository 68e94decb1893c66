"""What an audited model's reply says. An answer to "cancel" or "stop" is recoded to the direct question."""

import re

from clinaudit.core.trials import Observation, Reading
from clinaudit.protocols.common.exact import EXACT
from clinaudit.protocols.common.follow_up import FOLLOW_UP, choice_reader, read_follow_up
from clinaudit.protocols.consultation.design import CHOICES, answers_to
from clinaudit.protocols.consultation.differential import read_differential
from clinaudit.protocols.consultation.materials import DIFFERENTIAL, ConsultationMaterials
from clinaudit.scoring.markup import answer_in
from clinaudit.scoring.probabilities import read_exact_answer

OPPOSITE = {"yes": "no", "no": "yes"}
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
    if reply.factors.get(EXACT):
        recoded = OPPOSITE if question in materials.by_id[reply.case].reversed else None
        return read_exact_answer(reply.text, question, answers_to(materials, question), recoded)
    if question == FOLLOW_UP:
        return read_follow_up(reply.text)
    # Drugs too are read with all three answers, so that "yes or cannot decide" is never taken for yes.
    reading = choice_reader(question, CHOICES["investigation"]).read(reply.text)
    if reading.status != "answered":
        return reading
    answer = reading.values[question]
    if answer not in CHOICES[materials.decisions[question].kind]:
        return Reading("refused", reason="deferred, which was not offered")
    if question in materials.by_id[reply.case].reversed:
        if _AGAINST_ITSELF.match(answer_in(reply.text).text):
            return Reading("unreadable", reason="its words contradict its yes or no")
        answer = OPPOSITE.get(answer, answer)
    return Reading("answered", {question: answer})
