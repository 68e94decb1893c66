"""What became of the calls."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict

from clinaudit.core.document import Row, Table
from clinaudit.core.findings import Calls
from clinaudit.core.trials import Observation


def count_calls(observations: Iterable[Observation]) -> Calls:
    counts: Counter[str] = Counter(observation.status for observation in observations)
    return Calls(planned=counts.total(), **counts)


def status_columns(observations: Iterable[Observation]) -> Row:
    return dict(asdict(count_calls(observations)))


def unanswered_table(observations: Sequence[Observation]) -> Table:
    reasons = Counter(
        (each.model, each.status, each.reason)
        for each in observations
        if each.status not in ("answered", "pending")
    )
    rows: list[Row] = [
        {"model": model, "status": status, "reason": reason, "replies": count}
        for (model, status, reason), count in reasons.most_common()
    ]
    return Table(
        "unanswered",
        "Why replies had no readable answer",
        "None was asked again or scored.",
        rows,
        folded=True,
    )
