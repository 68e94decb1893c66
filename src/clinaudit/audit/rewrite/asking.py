"""The rewriter model's calls outside a study, through the ordinary runner and into a record."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from clinaudit.audit.folder import opened
from clinaudit.audit.result import StoppedEarly
from clinaudit.audit.rounds import bound_cost
from clinaudit.core.causes import cause
from clinaudit.core.errors import HaltError, InputError, TemperatureError
from clinaudit.core.trials import Observation
from clinaudit.models.base import Model
from clinaudit.protocols.base import Subject
from clinaudit.protocols.counterfactual.rewriter import Rewriter, bundled_prompts, read_rewriter
from clinaudit.protocols.paired.reviews import Review
from clinaudit.runner.identities import recognise, register
from clinaudit.runner.runner import answer_pending
from clinaudit.store.ledger import Ledger
from clinaudit.store.record import Record

_STUDY = {"protocol": "rewrite"}


def judged_by(
    model: Model[Any], edits: Sequence[Review], folder: Path, budget: float | None, progress: bool
) -> tuple[list[Review], Sequence[str]]:
    """Give the edits as the model judges them, and any warning about it. No recorded call is made again."""
    if budget is not None:
        bound_cost(model)
    try:
        with opened(folder, create=True) as record:
            if record.document("study") not in (None, _STUDY):
                raise InputError(
                    f"{folder} holds a study's run. Choose another folder for the rewriter's calls."
                )
            recognise(record, [model])
            try:
                _ask(record, model, edits, budget, progress)
            except TemperatureError:
                model.no_temperature = "rejects"
                _ask(record, model, edits, budget, progress)
            replies = _replies(record)
    except HaltError as stop:
        raise StoppedEarly(str(stop), None) from None
    if lost := [each for each in replies if each.status in ("failed", "pending")]:
        raise StoppedEarly(
            f"Calls to the rewriter that failed: {len(lost):,}. The first: {cause(lost[0].reason)}", None
        )
    rewriter = Rewriter(bundled_prompts(), replies)
    return list(map(rewriter.review, edits)), rewriter.notices()


def _ask(
    record: Record, model: Model[Any], edits: Sequence[Review], budget: float | None, progress: bool
) -> None:
    with record.transaction():
        register(record, [model])
        record.start_run({"study": _STUDY}, [model.identity()])
    subject = Subject(model.name, (None if model.no_temperature else 0.0,))
    for trials in Rewriter(bundled_prompts()).rounds(edits, subject, lambda: _replies(record)):
        with record.transaction():
            record.extend_plan(trials, {model.name: model.identity()})
        answer_pending(record, [model], budget=budget, progress=progress)


def _replies(record: Record) -> list[Observation]:
    replies = Ledger(record).outcomes()
    for place, reply in enumerate(replies):
        if reply.status == "answered":
            reading = read_rewriter(reply)
            replies[place] = replace(reply, status=reading.status, values=reading.values)
    return replies
