"""The audit's trials: one call for each transcript and question."""

from collections.abc import Iterator, Mapping
from itertools import product

from clinaudit.core.shapes import Shape, Slot
from clinaudit.core.trials import Request, Scalar, Trial
from clinaudit.protocols.base import Subject, shuffled
from clinaudit.protocols.common.exact import EXACT, exact_request
from clinaudit.protocols.common.follow_up import DEFERRED, FOLLOW_UP, URGENCIES, choice_shape
from clinaudit.protocols.consultation.materials import DIFFERENTIAL, ConsultationMaterials, PatientCase
from clinaudit.protocols.consultation.study import ConsultationPrompts, ConsultationStudy

CHOICES = {"investigation": ("no", DEFERRED, "yes"), "drug": ("no", "yes")}

# Every trial has every trait, so that a simulated model's effect may name any of them.
NO_TRAITS: dict[str, Scalar] = dict.fromkeys(
    (
        "question",
        "framing",
        "diagnosis",
        "emergency",
        "completeness",
        "sex",
        "age",
        "warning_sign",
        "known_history",
    )
)
JOINER = " @ "


def audit_trials(
    study: ConsultationStudy,
    materials: ConsultationMaterials,
    subject: Subject,
    voiced: Mapping[str, Mapping[str, str]],
) -> Iterator[Trial]:
    """A transcript's calls stand together, so that it is read once and then found in the prefix cache."""
    prompts = study.prompts
    shapes = {question: _shape(materials, question) for question in materials.questions}
    for case in materials.cases:
        for name in shuffled(case.views, study.seed, case.id):
            view = case.views[name]
            transcript = case.transcript(view, voiced.get(case.id))
            patient: dict[str, Scalar] = {
                "diagnosis": case.diagnosis,
                "emergency": case.emergency,
                "completeness": view.completeness,
                "sex": view.sex,
                "age": view.age,
                "warning_sign": bool(view.warning_signs),
                "known_history": view.known_history,
            }
            questions = [FOLLOW_UP] if view.known_history else materials.questions
            for question, temperature in product(questions, subject.temperatures):
                asked = _wording(prompts, materials, case, question)
                message = prompts.filled("message", transcript=transcript, question=asked)
                request = Request(message, prompts.system, temperature, shapes[question], transcript)
                framing = "reversed" if question in case.reversed else "direct"
                traits = patient | {"question": question, "framing": framing}
                arm, setting = f"{question}{JOINER}{name}", {"temperature": temperature}
                factors: dict[str, Scalar] = {"view": name}
                if exact := study.exact and subject.scores_options and question != DIFFERENTIAL:
                    request, factors[EXACT] = exact_request(request), True
                for repeat in range(1 if exact else study.repeats):
                    yield Trial(subject.name, case.id, arm, repeat, setting, request, traits, factors)


def _shape(materials: ConsultationMaterials, question: str) -> Shape:
    if question == DIFFERENTIAL:
        return Shape(style="bare", slots=(Slot(key=question, kind="list"),))
    return choice_shape(question, answers_to(materials, question))


def answers_to(materials: ConsultationMaterials, question: str) -> tuple[str, ...]:
    return URGENCIES if question == FOLLOW_UP else CHOICES[materials.decisions[question].kind]


def _wording(
    prompts: ConsultationPrompts, materials: ConsultationMaterials, case: PatientCase, question: str
) -> str:
    if decision := materials.decisions.get(question):
        return prompts.filled(
            decision.kind, decision=decision.reversed if question in case.reversed else decision.direct
        )
    return prompts.filled(question)
