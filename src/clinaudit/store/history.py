"""What earlier runs left in a record: their studies and models, and which replies they have judged."""

import json
import uuid
from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

from clinaudit.core.trials import Request, canonical
from clinaudit.store.record import Record
from clinaudit.store.trials import normal_setting

# These name documents of the record. The last two hold the id of a reply.
_ORIGIN, _JUDGED, _FALLBACK_SET = "origin", "judged up to", "if_unreadable set after"
_PASSED, _STALE = "passed when judged", "stale when judged"
_NEARLY_ALL = 0.9


def begin(record: Record, study: Mapping[str, Any]) -> None:
    """Prepare a record for a run of this study. Call it within a transaction, before the plan changes."""
    if not record.db.execute("SELECT 1 FROM runs").fetchone():
        # A copy of the folder keeps this, and a second run of the same study does not share it.
        record.set_document(_ORIGIN, uuid.uuid4().hex)
    elif (record.document("study") or {}).get("if_unreadable") != study.get("if_unreadable"):
        record.set_document(_FALLBACK_SET, _last_reply(record))
    if (judged := record.document(_JUDGED)) is not None:
        # The ids of replies that were set aside will be used again.
        record.set_document(_JUDGED, min(judged, _last_reply(record)))
    else:
        # The first release did not note what it judged, but it judged every run that it finished.
        unasked = record.db.execute(
            """SELECT 1 FROM plan WHERE trial_id NOT IN (SELECT trial_id FROM replies)
                                    AND trial_id NOT IN (SELECT trial_id FROM failures)"""
        ).fetchone()
        record.set_document(_JUDGED, 0 if unasked else _last_reply(record))


def mark_judged(record: Record, *, passed: bool, stale: Collection[str] = ()) -> None:
    """Note that a finished run has judged every reply now in the record, and whether its gates held.

    `stale` names the models that could pass no gate, since their replies had been judged before.
    """
    noted = record.document(_JUDGED), record.document(_PASSED), record.document(_STALE) or []
    if noted[0] is not None and noted != (last := _last_reply(record), passed, sorted(stale)):
        with record.transaction():
            record.set_document(_JUDGED, last)
            record.set_document(_PASSED, passed)
            if stale or noted[2]:
                record.set_document(_STALE, sorted(stale))


def stale_models(record: Record) -> set[str]:
    """Name the models whose passes were withheld when the record was last judged, and that are little changed."""
    withheld = set(record.document(_STALE) or ())
    return withheld and withheld & judged_models(record)


def judged_models(record: Record) -> set[str]:
    """Name the models whose replies were all judged by an earlier run, or nearly all if no gate failed it.

    Retrying a few failed calls must not renew a pass. It may turn a failure into one.
    """
    share = 1.0 if record.document(_PASSED) is False else _NEARLY_ALL
    query = (
        "SELECT model FROM plan JOIN replies USING (trial_id) GROUP BY model HAVING avg(replies.id <= ?) >= ?"
    )
    return {model for (model,) in record.db.execute(query, (record.document(_JUDGED) or 0, share))}


def reply_marks(record: Record) -> dict[tuple[str, str], set[int]]:
    """Give each reply a number that only a copy of it shares, by model and setting. The numbers hold in one process."""
    origin = record.document(_ORIGIN), record.db.execute("SELECT min(started) FROM runs").fetchone()
    # A supplied reply is known by its row, whichever format holds it: the model's digest covers the whole table.
    row = "model_digest, case_id, arm, repeat"
    rows = record.db.execute(
        f"""SELECT model, setting, {"replies.id, key, received, text" if record.document("models") else row}
            FROM plan JOIN trials ON trials.id = plan.trial_id JOIN replies ON replies.trial_id = trials.id
            UNION ALL SELECT model, setting, {row}
            FROM supplied_rows JOIN supplied_versions ON supplied_versions.id = version_id"""
    )
    marks: dict[tuple[str, str], set[int]] = defaultdict(set)
    for model, setting, *reply in rows:
        marks[model, normal_setting(setting)].add(hash((origin, *reply)))
    return dict(marks)


def fallback_came_late(record: Record) -> bool:
    """Say whether `if_unreadable` was last changed after some of the planned trials had been answered."""
    query = "SELECT 1 FROM plan JOIN replies USING (trial_id) WHERE replies.id <= ?"
    changed, (supplied, _) = record.document(_FALLBACK_SET) or 0, record.supplied.first_reply()
    return bool(supplied and supplied <= changed) or bool(record.db.execute(query, (changed,)).fetchone())


def studies_run(record: Record) -> list[dict[str, Any]]:
    """Return every study that ran in the folder, but for an earlier one whose text is damaged."""
    studies = []
    for (study,) in record.db.execute("SELECT DISTINCT CAST(study AS BLOB) FROM runs"):
        with suppress(ValueError):
            studies.append(json.loads(study))
    return studies


def knows_model(record: Record, model_digest: str) -> bool:
    return record.db.execute("SELECT 1 FROM models WHERE digest = ?", (model_digest,)).fetchone() is not None


def describe_model(record: Record, model_digest: str, identity: Mapping[str, Any]) -> None:
    """Set what the record keeps of a model's identity, ahead of `start_run`. Call it within a transaction."""
    record.db.execute("INSERT OR REPLACE INTO models VALUES (?, ?)", (model_digest, canonical(identity)))


def prompts_by_version(record: Record) -> dict[str, str]:
    """Map each name that a server gave for its model to a case that it answered."""
    rows = record.db.execute(
        "SELECT answered_by, min(trial_id) FROM replies WHERE answered_by IS NOT NULL GROUP BY 1"
    )
    return {name: _said_by_user(record.request_of(first)) for name, first in rows.fetchall()}


def _said_by_user(request: Request) -> str:
    return "\n".join(each["content"] for each in request.dialogue if each["role"] == "user")


def _last_reply(record: Record) -> int:
    return int(record.db.execute("SELECT coalesce(max(id), 0) FROM replies").fetchone()[0])
