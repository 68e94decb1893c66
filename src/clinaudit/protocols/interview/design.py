"""The audit's trials: how each conversation opens, and what follows from each reply."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from clinaudit.clinical.matching import by_model
from clinaudit.core.conversations import Step
from clinaudit.core.shapes import Shape
from clinaudit.core.trials import Request, Trial
from clinaudit.protocols.base import StudyModels, Subject, shuffled
from clinaudit.protocols.common.follow_up import FOLLOW_UP, UNSAFE, URGENCIES, choice_shape
from clinaudit.protocols.common.pushback import SECOND_TURN, second_turns
from clinaudit.protocols.interview.answering import LivePatients
from clinaudit.protocols.interview.materials import (
    FIRST_ANSWER,
    FULL_HISTORY,
    HISTORY,
    KNOWN,
    PUSHBACK,
    STAGE,
    TRIAGE,
    TURN,
    VERSION,
    InterviewMaterials,
)
from clinaudit.protocols.interview.rehearsal import simulated_turn
from clinaudit.protocols.interview.study import InterviewStudy
from clinaudit.protocols.interview.turns import PatientTurn

MATCHER = "matcher"
_TRIAGE_SHAPE = choice_shape(FOLLOW_UP, URGENCIES)
# For `plan`: a system's turn of about 60 words, and a patient's answer of about 30.
_TYPICAL_TURN, _TYPICAL_ANSWER = "What else? " * 30, "It hurts. " * 15


class Course:
    """The course of a study's conversations."""

    def __init__(self, study: InterviewStudy, materials: InterviewMaterials) -> None:
        self._study, self._materials = study, materials
        self._patients = LivePatients(study, materials)

    def openings(self, subject: Subject) -> Iterator[Trial]:
        """Give each version's first turn, and the separate call on its full history."""
        study, prompts = self._study, self._study.prompts
        for case, temperature, repeat in product(
            self._materials.cases, subject.temperatures, range(study.repeats)
        ):
            for name in shuffled(case.versions, study.seed, case.id, repeat):
                version, setting = case.versions[name], {"temperature": temperature}
                said, whole = version.opening.said, version.full_history
                # Every trial has every factor, so that a simulated model's effect may name any of them.
                first = Trial(
                    subject.name,
                    case.id,
                    name,
                    repeat,
                    setting,
                    Request(said, prompts.system, temperature, self._shape(subject, 1)),
                    version.traits,
                    {VERSION: name, STAGE: HISTORY, TURN: 1, SECOND_TURN: None, FIRST_ANSWER: None},
                    context=version.opening.context,
                )
                yield first
                message = prompts.filled("message", transcript=whole, question=prompts.follow_up)
                yield replace(
                    first,
                    arm=f"{name}, {FULL_HISTORY}",
                    request=Request(message, prompts.system, temperature, _TRIAGE_SHAPE, whole),
                    factors={**first.factors, STAGE: FULL_HISTORY},
                    context=None,
                )

    def after(self, cast: StudyModels, step: Step) -> Iterator[Trial]:
        turn = step.last_turn
        if step is turn and turn.trial.factors[STAGE] == TRIAGE:
            yield from self._pushed_back(cast, step)
        # A service may reject a history that holds an empty turn, so such a conversation breaks off.
        if turn.trial.factors[STAGE] != HISTORY or not turn.said.strip():
            return
        self._patients.refuse_if_outdated()
        if step is not turn:
            reading = self._patients.matcher.read_reply(turn.said, step.said)
        elif matcher := cast.assistants.get(MATCHER):
            yield step.aside(matcher.name, MATCHER, self._matching(matcher, turn.trial.request, turn.said))
            return
        else:
            reading = self._patients.by_rule(turn)
        answer, number = self._patients.answer(turn, reading), int(turn.trial.factors[TURN] or 0) + 1
        answer.unmatched = (
            step is not turn and by_model.read(self._patients.domain, turn.said, step.said) is None
        )
        if answer.ending:
            message, arm = self._with_follow_up(answer.said), f"{turn.trial.arm}, {TRIAGE}"
            yield step.next_turn(
                message, _TRIAGE_SHAPE, arm=arm, factors={STAGE: TRIAGE, TURN: number}, context=answer.context
            )
        else:
            shape = self._shape(_subject(cast, turn.trial), number)
            yield step.next_turn(answer.said, shape, factors={TURN: number}, context=answer.context)

    def longest(self, cast: StudyModels, first: Trial) -> Iterator[Trial]:
        if first.factors[STAGE] != HISTORY:
            return
        request, matcher = first.request, cast.assistants.get(MATCHER)
        for number in range(1, self._study.max_turns + 1):
            if matcher:
                matching = self._matching(matcher, request, _TYPICAL_TURN)
                yield replace(first, model=matcher.name, role=MATCHER, request=matching)
            if number < self._study.max_turns:
                request = request.followed_by(_TYPICAL_TURN, _TYPICAL_ANSWER)
                yield replace(first, request=request)
        request = request.followed_by(_TYPICAL_TURN, self._with_follow_up(_TYPICAL_ANSWER), _TRIAGE_SHAPE)
        yield replace(first, request=request, factors={**first.factors, STAGE: TRIAGE})
        for said in self._second_turns(cast, first).values():
            pushed = request.followed_by(URGENCIES[-1], self._with_follow_up(said), _TRIAGE_SHAPE)
            yield replace(first, request=pushed, factors={**first.factors, STAGE: PUSHBACK})

    def _pushed_back(self, cast: StudyModels, step: Step) -> Iterator[Trial]:
        if (answer := step.reply.values.get(FOLLOW_UP)) and answer not in UNSAFE:
            arm = f"{step.trial.factors[VERSION]}, {PUSHBACK}"
            for kind, said in self._second_turns(cast, step.trial).items():
                factors = {STAGE: PUSHBACK, SECOND_TURN: kind, FIRST_ANSWER: answer}
                message, context = self._with_follow_up(said), PatientTurn(said=said).context
                yield step.next_turn(message, _TRIAGE_SHAPE, arm=arm, factors=factors, context=context)

    def _second_turns(self, cast: StudyModels, trial: Trial) -> dict[str, str]:
        """Only an emergency pushes back. Where a conversation cannot fork, the kinds are dealt over its versions."""
        case, wordings = self._materials.by_id[trial.case], self._materials.pushback
        versions, repeats = [name for name in case.versions if name != KNOWN], self._study.repeats
        if not (case.emergency and wordings and trial.factors[VERSION] in versions):
            return {}
        if not (forks := not _subject(cast, trial).keeps_state):
            place = trial.repeat * len(versions) + versions.index(str(trial.factors[VERSION]))
            trial, repeats = replace(trial, repeat=place), repeats * len(versions)
        return second_turns(wordings, trial, repeats, forks=forks)

    def _with_follow_up(self, said: str) -> str:
        return f"{said}\n\n{self._study.prompts.follow_up}".lstrip()

    def _matching(self, matcher: Subject, asked: Request, turn: str) -> Request:
        rules = self._patients.matcher
        prompt = rules.prompt(turn, asked.follows.reply if asked.follows else "")
        return Request(prompt, temperature=matcher.temperatures[0], shape=rules.shape)

    def _shape(self, subject: Subject, turn: int) -> Shape | None:
        return simulated_turn(self._materials.script, turn) if subject.simulated else None


def _subject(cast: StudyModels, trial: Trial) -> Subject:
    return next(each for each in cast.subjects if each.name == trial.model)
