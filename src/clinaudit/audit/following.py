"""A protocol whose trials follow from replies, joined to the record and held against what its models can do."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.audit.sizing import few_trials
from clinaudit.core.errors import InputError
from clinaudit.core.trials import digest
from clinaudit.models.base import Model
from clinaudit.protocols.base import Protocol, StudyModels, Subject
from clinaudit.runner.conversations import Conversations, cannot_converse, cannot_fork
from clinaudit.store.record import Record
from clinaudit.store.threads import Planned, Threads

# These name documents of the record: what the plan's conversations came from, and the round that is under way.
_COURSE, _OPEN_ROUND = "course of conversations", "open round"
# These change which conversations there are, or what is made of them, but not how one goes.
_NO_BEARING = {"models", "repeats", "temperatures", "budget", "measures"}


def recorded_followers(record: Record, protocol: Protocol[Any, Any]) -> list[Planned]:
    """Give the planned trials that followed from replies, if they were made for these settings and cases.

    They stand whatever the protocol would do today, so that a later release asks nothing again.
    """
    ours = protocol.follows_replies and record.document(_COURSE) == _course(protocol)
    return Threads(record).followers() if ours else []


def open_round(
    record: Record,
    protocol: Protocol[Any, Any],
    cast: StudyModels,
    identities: Mapping[str, Mapping[str, Any]],
    recorded: Sequence[Planned],
    start: int,
) -> Conversations | None:
    """Follow up the trials that the plan holds beyond `start`. Call it in the transaction that planned them."""
    if not protocol.follows_replies:
        _forget(record, _OPEN_ROUND, _COURSE)
        return None
    digests = {name: digest(identity) for name, identity in identities.items()}
    record.set_document(_COURSE, _course(protocol))
    record.set_document(_OPEN_ROUND, [asdict(cast), digests, [start, record.plan_length()]])
    conversations = round_under_way(StoredRun(record, protocol))
    assert conversations
    conversations.carry_over(recorded)
    conversations.catch_up(restart=True, changed=not recorded)
    return conversations


def close_round(record: Record) -> None:
    record.closed = record.plan_length()
    _forget(record, _OPEN_ROUND)


def _forget(record: Record, *names: str) -> None:
    for name in names:
        if record.document(name):
            record.set_document(name, None)


def round_under_way(run: StoredRun) -> Conversations | None:
    """Give the record's open round. It needs no model, so that imported replies are followed up too."""
    if not (isinstance(run.analyser, Protocol) and (stored := run.record.document(_OPEN_ROUND))):
        return None
    models, digests, between = stored
    cast = stored_cast(models)
    stateful = {each.name for each in cast.subjects if each.keeps_state and not each.typed}
    return Conversations(run.record, partial(run.analyser.follow, cast), run.read, digests, stateful, between)


def stored_cast(stored: Mapping[str, Any]) -> StudyModels:
    assistants = {key: _subject(each) for key, each in stored["assistants"].items()}
    return StudyModels(list(map(_subject, stored["subjects"])), assistants)


def refuse_unfit(protocol: Protocol[Any, Any], cast: StudyModels, models: Iterable[Model[Any]]) -> None:
    """Refuse a model that would lose the earlier turns of this study's conversations."""
    by_name = {model.name: model for model in models}
    batched = [each.name for each in cast.assistants.values() if by_name[each.name].batch_wait is not None]
    for subject in cast.subjects if protocol.follows_replies else ():
        model = by_name[subject.name]
        limited = model.no_history or model.keeps_state
        for first in few_trials(protocol, replace(cast, subjects=[subject]), repeats=2) if limited else ():
            course = (each for each in protocol.longest_course(cast, first) if each.model == model.name)
            continued = Counter(id(each.request.follows.request) for each in course if each.request.follows)
            if continued and model.no_history:
                raise cannot_converse(model.name, model.no_history)
            if continued and batched:
                raise InputError(
                    f"{model.name} remembers each conversation itself, and cannot wait for the batches of "
                    f"{batched[0]}. Take `batch` off that model."
                )
            if max(continued.values(), default=0) > 1:
                raise cannot_fork(model.name)


def recorded_threads(record: Record, protocol: Protocol[Any, Any]) -> dict[str, list[Planned]]:
    """Give each opening trial's row with those that followed from it, by its key."""
    followers = {row.id for row in recorded_followers(record, protocol)}
    threads, openings = dict[str, list[Planned]](), dict[int | None, str]()
    for row in Threads(record).after(0) if followers else ():
        openings[row.id] = openings[row.parent] if row.id in followers else row.key
        threads.setdefault(openings[row.id], []).append(row)
    return threads


def _course(protocol: Protocol[Any, Any]) -> str:
    study = protocol.study
    unshaping = {*_NO_BEARING, *study.analysis_keys, *study.assistants()}
    settings = study.model_dump(mode="json", exclude=unshaping, exclude_defaults=True)
    assistants = sorted(study.assistants().keys() - {"judge", "checker"})
    return digest([settings, assistants, protocol.materials.model_dump(mode="json", exclude_defaults=True)])


def _subject(stored: Mapping[str, Any]) -> Subject:
    return Subject(**{**stored, "temperatures": tuple(stored["temperatures"])})
