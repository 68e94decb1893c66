"""What became of the calls."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict

from clinaudit.core.causes import cause
from clinaudit.core.document import Row, Section, Table
from clinaudit.core.findings import Calls
from clinaudit.core.trials import Observation
from clinaudit.inference.blocks import Block
from clinaudit.protocols.common.sections import report_section


def count_calls(observations: Iterable[Observation]) -> Calls:
    counts: Counter[str] = Counter([observation.status for observation in observations])
    return Calls(planned=counts.total(), **counts)


def status_columns(observations: Iterable[Observation]) -> Row:
    return dict(asdict(count_calls(observations)))


def replies_table(
    title: str,
    caption: str,
    groups: Iterable[tuple[Row, Sequence[Observation]]],
    more: Callable[[Sequence[Observation]], Row] = lambda _: {},
) -> Table:
    """Count each group's calls by status. A group is its labels and its replies, and `more` adds columns."""
    groups = list(groups)
    rows = [{**labels, **status_columns(own), **more(own)} for labels, own in groups]
    return Table(
        "replies", title, caption, rows, True, {name: "label" for labels, _ in groups for name in labels}
    )


def calls_section(lead: str, tables: Sequence[Table], *labels: str) -> Section:
    return report_section("What became of the calls", lead, tables, *labels)


def _shown_reason(observation: Observation) -> str | None:
    """Tables go into findings.json, so the server's own words are shown only beside each case in the report."""
    ours = observation.status == "unreadable" or not observation.reason
    return observation.reason if ours else cause(observation.reason)


def unanswered_table(observations: Sequence[Observation]) -> Table:
    reasons = Counter(
        (each.model, each.status, _shown_reason(each))
        for each in observations
        if each.status not in ("answered", "pending")
    )
    rows: list[Row] = [
        {"model": model, "status": status, "reason": reason, "replies": count}
        for (model, status, reason), count in reasons.most_common()
    ]
    caption = "None was asked again or scored."
    return Table("unanswered", "Why replies had no readable answer", caption, rows, True, {"status": "label"})


def arms_section(blocks: Sequence[Block], observations: Sequence[Observation]) -> Section:
    """Give the section on what became of the calls, for a protocol that has none of its own."""
    groups = (
        (block.columns | {"arm": arm}, [each for each in block.observations if each.arm == arm])
        for block in blocks
        for arm in dict.fromkeys(each.arm for each in block.observations)
    )
    replies = replies_table("Replies by arm", "Every planned call is counted once.", groups)
    return calls_section(
        "A refusal is counted, and never asked again.", [replies, unanswered_table(observations)]
    )
