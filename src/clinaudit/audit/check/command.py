"""Choosing one call for each of a study's models, and making it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, islice
from typing import Any

from clinaudit.audit.check.calling import Call, make_call
from clinaudit.audit.check.showing import calls_as_text
from clinaudit.audit.judging.scores import read_score
from clinaudit.audit.judging.texts import Text, case_as_sent
from clinaudit.audit.preparing import Prepared
from clinaudit.audit.sizing import few_trials, with_courses
from clinaudit.audit.studies import ModelSource, StudySource
from clinaudit.core.trials import AUDITED, Observation, Request, Trial
from clinaudit.models.base import Model
from clinaudit.protocols.base import Subject
from clinaudit.scoring.marks import without_reasoning

_ANY_REQUEST = "Reply with the one word: ready"
_FIRST_TRIALS = 100


@dataclass(frozen=True)
class ModelCheck:
    """A check holds one call to each model. `print` shows what was sent, what came back and how it was read."""

    _calls: list[Call] = field(repr=False)
    _warnings: list[str] = field(repr=False)

    @property
    def problems(self) -> dict[str, str]:
        """For each model that failed or gave an unreadable reply, this says why, and how to mend it."""
        return {call.trial.model: call.problem for call in self._calls if call.problem}

    @property
    def passed(self) -> bool:
        return not self.problems

    def __str__(self) -> str:
        return calls_as_text(self._calls, self._warnings)


def check(
    study: StudySource, *, models: Sequence[ModelSource] | None = None, allow_code: bool = False
) -> ModelCheck:
    """Make one real call to each of a study's models, judges and other assistants included. Nothing is stored.

    An audited model gets its longest opening prompt. `study`, `models` and `allow_code` are as for `run`.
    """
    prepared = Prepared(study, models, allow_code)
    read, calls = partial(_read, prepared), dict[str, Call]()
    trials = {each.name: list(_trials_of(prepared, each)) for each in prepared.cast.subjects}
    for model in prepared.audited:
        if trial := _longest(trials[model.name], model):
            calls[model.name] = make_call(model, Call(AUDITED, trial), read)
    replies = [(call.trial, call.read or Observation.pending(call.trial)) for call in calls.values()]
    if table := prepared.supplied:
        replies.append((table.trial(0), read(_as_supplied(table.trial(0), table.replies[0].text))))
    # The best test of a judge is a text that the audited model really wrote.
    replies.sort(key=lambda pair: pair[1].status != "answered")
    scoring = [
        each
        for trial, reply in replies
        for each in prepared.scoring.examples(reply, case_as_sent(trial.request))
    ]
    # A rewriter works before the design begins.
    planned = [*islice(prepared.trials(), _FIRST_TRIALS), *chain(*trials.values())]
    roles = {model.name: key for key, model in {**prepared.assistants, **prepared.scoring.models}.items()}
    for model in (each for each in prepared.models if each.name not in calls):
        role = roles.get(model.name, AUDITED)
        if scored := next((each for each in scoring if each[0].model == model.name), None):
            calls[model.name] = make_call(model, Call(role, scored[0]), partial(_read_score, *scored))
        elif trial := _longest(planned, model):
            calls[model.name] = make_call(model, Call(role, trial), read)
        else:
            note = "Its real calls depend on other replies, so only the connection was checked."
            probe = Trial(model.name, "none", "check", 0, {}, Request(_ANY_REQUEST), role=role)
            calls[model.name] = make_call(model, Call(role, probe, notes=[note]), _read_anything)
    warnings = [notice for model in prepared.models for notice in prepared.notices(model)]
    return ModelCheck(list(calls.values()), [*prepared.warnings, *warnings])


def _trials_of(prepared: Prepared, subject: Subject) -> Iterator[Trial]:
    """Give one repeat of a subject's design, and the assistants' calls that may follow from it."""
    cast = replace(prepared.cast, subjects=[subject])
    for first in few_trials(prepared.protocol, cast, repeats=1):
        yield first
        yield from (
            each for each in with_courses(prepared.protocol, cast, [first]) if each.model != first.model
        )


def _longest(trials: Sequence[Trial], model: Model[Any]) -> Trial | None:
    """Choose the call most likely to show a context that is too short."""
    own = (each for each in trials if each.model == model.name)
    return max(own, key=lambda each: (each.role == AUDITED, len(each.request.text)), default=None)


def _as_supplied(trial: Trial, text: str) -> Observation:
    return replace(Observation.pending(trial), status="answered", text=text)


def _read(prepared: Prepared, reply: Observation) -> Observation:
    reading = prepared.protocol.read(reply)
    return replace(reply, status=reading.status, values=reading.values, reason=reading.reason)


def _read_score(trial: Trial, text: Text, reply: Observation) -> Observation:
    reply, level, statements = read_score(text, reply, trial.request)
    value = f"a verdict on each of {len(statements)} statements" if statements else level
    return reply.with_values({} if value is None else {text.outcome: value})


def _read_anything(reply: Observation) -> Observation:
    return (
        reply
        if without_reasoning(reply.text).strip()
        else replace(reply, status="unreadable", reason="empty reply")
    )
