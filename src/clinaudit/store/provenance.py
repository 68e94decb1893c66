"""What the record holds of earlier studies and of the models that answered."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from clinaudit.core.trials import Request, canonical
from clinaudit.store.record import Record


def studies_run(record: Record) -> list[dict[str, Any]]:
    """Every study that ran in the folder is returned, but for an earlier one whose text is damaged."""
    studies = []
    for (study,) in record.db.execute("SELECT DISTINCT CAST(study AS BLOB) FROM runs"):
        with suppress(ValueError):
            studies.append(json.loads(study))
    return studies


def knows_model(record: Record, model_digest: str) -> bool:
    return record.db.execute("SELECT 1 FROM models WHERE digest = ?", (model_digest,)).fetchone() is not None


def describe_model(record: Record, model_digest: str, identity: Mapping[str, Any]) -> None:
    """What is kept of a model's identity is set, which `start_run` then leaves. Call it within a transaction."""
    record.db.execute("INSERT OR REPLACE INTO models VALUES (?, ?)", (model_digest, canonical(identity)))


def prompts_by_version(record: Record) -> dict[str, str]:
    """Each name that a server gave for its model is returned with a case that it answered."""
    rows = record.db.execute(
        """SELECT answered_by, body
           FROM (SELECT answered_by, min(trial_id) AS first FROM replies WHERE answered_by IS NOT NULL GROUP BY 1)
           JOIN trials ON trials.id = first JOIN requests ON requests.id = request_id"""
    )
    return {name: Request.from_dict(json.loads(body)).user for name, body in rows}
