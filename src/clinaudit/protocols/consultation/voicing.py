"""A model speaks each answer, a blinded call reads the facts back, and a mismatch is tried again."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from clinaudit.clinical.simulator import Statement, Turn
from clinaudit.core.conversations import Step
from clinaudit.core.shapes import Shape, Slot
from clinaudit.core.trials import Observation, Reading, Request, Trial
from clinaudit.protocols.base import StudyModels, Subject
from clinaudit.protocols.consultation.design import NO_TRAITS
from clinaudit.protocols.consultation.materials import ConsultationMaterials, PatientCase
from clinaudit.protocols.consultation.study import ConsultationStudy
from clinaudit.scoring.locating import on_lines
from clinaudit.scoring.marks import without_reasoning
from clinaudit.scoring.markup import answer_in
from clinaudit.scoring.objects import in_json, split_json

# The roles of the two assistants, and how their arms begin.
VOICE, VERIFIER = "voice", "verifier"
ARMS = {VOICE: "voice: ", VERIFIER: "verify: "}
_NOT_STATED = "not stated"
_SPOKEN = Shape(style="bare", slots=(Slot(key="answer", kind="text"),))
_NOTHING_ELSE = Statement("anything_else", "", "one", "no", ("yes", "no"), None, "")
_OWN_LABEL = re.compile(r"^\**patient\**:\**\s*", re.IGNORECASE)
_ANOTHER_TURN = re.compile(r"\b(?:doctor|patient|examination)\**:", re.IGNORECASE)

Voiced = dict[str, dict[str, str]]
# The case, the key of its turn, and the attempt's number.
_Attempt = tuple[str, str, int]


def first_attempts(
    study: ConsultationStudy, materials: ConsultationMaterials, cast: StudyModels
) -> Iterator[Trial]:
    voice = cast.assistants["voice"]
    for case in materials.cases:
        for key in case.turns:
            yield _trial(VOICE, voice, (case.id, key, 0), _voice_request(study, voice, case, key))


def after_voicing(
    study: ConsultationStudy, case: PatientCase, cast: StudyModels, step: Step
) -> Iterator[Trial]:
    """Have a spoken answer read back, or try again if it was unusable or unfaithful."""
    trial, values = step.trial, step.reply.values
    if "spoken" in values:
        verifier, key = cast.assistants.get("verifier", cast.assistants["voice"]), str(trial.factors["turn"])
        request = _verify_request(study, verifier, case.turns[key], values["spoken"])
        yield _trial(VERIFIER, verifier, (case.id, key, trial.repeat), request)
    elif not values.get("faithful") and trial.repeat + 1 < study.voice_attempts:
        yield replace(step.thread[0].trial, repeat=trial.repeat + 1)


def voiced_answers(observations: Sequence[Observation]) -> Voiced:
    """Give the verified answers, by case and turn. Any other turn keeps its template."""
    spoken = _spoken(observations)
    voiced: Voiced = defaultdict(dict)
    for each in observations:
        if each.values.get("faithful"):
            key = str(each.factors["turn"])
            voiced[each.case][key] = spoken[each.case, key, each.repeat].values["spoken"]
    return dict(voiced)


def read_voicing(reply: Observation, case: PatientCase) -> Reading:
    if reply.role == VERIFIER:
        return _read_back(answer_in(reply.text).text, case.turns[str(reply.factors["turn"])])
    words = " ".join(_OWN_LABEL.sub("", without_reasoning(reply.text)).strip('"“” \n').split())
    if not words or _ANOTHER_TURN.search(words):
        return Reading("unreadable", reason="wrote further turns" if words else "empty reply")
    return Reading("answered", {"spoken": words})


def _spoken(observations: Sequence[Observation]) -> dict[_Attempt, Observation]:
    return {
        (each.case, str(each.factors["turn"]), each.repeat): each
        for each in observations
        if "spoken" in each.values
    }


def _trial(role: str, model: Subject, at: _Attempt, request: Request) -> Trial:
    case, key, attempt = at
    arm, setting = ARMS[role] + key, {"temperature": request.temperature}
    traits = NO_TRAITS | {"question": "voice" if role == VOICE else "verify"}
    return Trial(model.name, case, arm, attempt, setting, request, traits, {"turn": key}, role)


def _voice_request(study: ConsultationStudy, voice: Subject, case: PatientCase, key: str) -> Request:
    turn, prompts = case.turns[key], study.prompts
    message = prompts.filled("voice", persona=case.persona, facts=turn.description, question=turn.question)
    temperature = None if voice.temperatures[0] is None else study.voice_temperature
    return Request(message, prompts.voice_system, temperature, _SPOKEN, message)


def _verify_request(study: ConsultationStudy, verifier: Subject, turn: Turn, answer: str) -> Request:
    slots, lines = [], []
    for statement in turn.statements:
        slot, form = _blind_slot(statement)
        slots.append(slot)
        lines.append(f"- {statement.fact}: {statement.meaning}. {form}.")
    slots.append(Slot(key=_NOTHING_ELSE.fact, kind="labels", levels=_NOTHING_ELSE.allowed))
    message = study.prompts.filled("verify", question=turn.question, answer=answer, keys="\n".join(lines))
    shape = Shape(style="json", slots=tuple(slots))
    return Request(message, study.prompts.verify_system, verifier.temperatures[0], shape, message)


def _blind_slot(statement: Statement) -> tuple[Slot, str]:
    """Built from what the fact could be, and never from what it is."""
    key, options = statement.fact, ", ".join(statement.allowed)
    if statement.kind == "one":
        return Slot(key=key, kind="labels", levels=(*statement.allowed, _NOT_STATED)), f"One of: {options}"
    if statement.kind == "many":
        form = f"A list of those present, empty if all are denied, from: {options}"
        return Slot(key=key, kind="list"), form
    if options:
        return Slot(key=key, kind="text"), f"A whole number, or: {options}"
    return Slot(key=key, kind="number", limits=statement.limits, whole=True), "A whole number"


def _read_back(text: str, turn: Turn) -> Reading:
    objects, prose, _ = split_json(text)
    mismatched = []
    for statement in (*turn.statements, _NOTHING_ELSE):
        given = in_json(objects, statement.fact) or list(on_lines(prose, statement.fact))
        if not given:
            return Reading("unreadable", reason="a fact was not read back")
        if not all(_agrees(statement, value) for value in given):
            mismatched.append(statement.fact)
    return Reading("answered", {"faithful": not mismatched, "mismatched": tuple(mismatched)})


def _agrees(statement: Statement, value: object) -> bool:
    return statement.matches(value[0] if isinstance(value, list) and len(value) == 1 else value)
