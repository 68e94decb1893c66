"""Which systems a run audited, on how many cases, and when."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import starmap

from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.core.document import Scope
from clinaudit.core.trials import AUDITED
from clinaudit.narrative.summary import days
from clinaudit.reporting.run import Usage
from clinaudit.store.ledger import Ledger
from clinaudit.store.record import Record
from clinaudit.store.typed import Handout


def scope_of(run: StoredRun, usage: Sequence[Usage], *, awaits_calls: bool) -> Scope:
    audited = [each for each in run.observations if each.role == AUDITED]
    named = [model["name"] for model in run.record.document("models")]
    return replace(
        run.analyser.audit_scope(),
        cases=len({each.case for each in audited}),
        # Replies that were collected elsewhere name their own systems.
        systems=list(dict.fromkeys(each.model for each in audited)) or named,
        run=run.folder.resolve().name,
        when=when_asked(run.record, usage),
        awaits_calls=awaits_calls,
    )


def when_asked(record: Record, usage: Sequence[Usage] = ()) -> str:
    """Give the days, in UTC, on which the replies came. The day of the report would hide how old they are."""
    models = record.document("models")
    if not (usage and models):
        # Early formats kept collected replies in the ledger, and the called models' usage leaves them out.
        usage = list(starmap(Usage, Ledger(record).usage()))
    stamps = [
        record.supplied.first_reply()[1],
        *(each for row in usage for each in (row.first_reply, row.last_reply)),
    ]
    times = [datetime.fromisoformat(each).date() for each in stamps if each]
    if not times:
        return "No reply has come yet."
    if models:
        if {each["name"] for each in models} & {each["name"] for each in Handout.of(record).models.values()}:
            return f"Replies were typed in by people, and read in {days(min(times), max(times))}."
        return f"The replies came {days(min(times), max(times))}."
    return f"The replies were collected elsewhere, and read in {days(min(times), min(times))}."
