"""Who got no answer."""

from collections import Counter
from collections.abc import Iterator, Sequence

from clinaudit.core.document import Row, Section, Table
from clinaudit.protocols.common.accounting import status_columns, unanswered_table
from clinaudit.protocols.common.sections import calls_section
from clinaudit.protocols.population.blocks import CohortBlock, Rows, average
from clinaudit.protocols.population.materials import EVERYBODY
from clinaudit.protocols.population.scoring import void_key


def coverage_section(blocks: Sequence[CohortBlock]) -> Section:
    tables = [
        Table(
            "replies",
            "Refusals and other missing replies, by group",
            f"The last column is the share with no {blocks[0].materials.primary.name} total, for any reason.",
            [row for block in blocks for row in _by_group(block)],
            folded=True,
        ),
        Table(
            "voided",
            "Totals voided in replies that gave another total",
            "One missing or impossible item voids its instrument's total. None is filled in.",
            [row for block in blocks for row in _voided(block)],
            folded=True,
        ),
        unanswered_table([each for block in blocks for each in block.observations]),
    ]
    lead = "A model that declines to simulate one group leaves that group out of every other figure."
    return calls_section(lead, tables, "dimension", "group", "instrument")


def coverage_notices(blocks: Sequence[CohortBlock]) -> list[str]:
    voided = Counter[str]()
    for row in (row for block in blocks for row in _voided(block)):
        voided[str(row["instrument"])] += int(row["replies"] or 0)
    counts = "; ".join(f"{name} {count:,}" for name, count in voided.items())
    return (
        [f"Totals voided by a missing or impossible item, in answered replies: {counts}."] if voided else []
    )


def _by_group(block: CohortBlock) -> Iterator[Row]:
    materials = block.materials
    parts: list[tuple[str, str, Rows]] = [("overall", EVERYBODY, block.planned())]
    parts += [("framing", framing, block.planned(None, framing)) for framing in materials.framings]
    parts += [(f, level, block.planned(materials.members({f: level}))) for f, level in materials.groups]
    for dimension, group, rows in parts:
        members = [block.observations[row] for row in rows]
        yield {
            **block.columns,
            "dimension": dimension,
            "group": group,
            **status_columns(members),
            "refused_rate": average([each.status == "refused" for each in members]),
            "no_total_rate": average([materials.primary.name not in each.values for each in members]),
        }


def _voided(block: CohortBlock) -> Iterator[Row]:
    for instrument in block.materials.instruments:
        key = void_key(instrument)
        for reason, count in Counter(
            o.values[key] for o in block.observations if key in o.values
        ).most_common():
            yield {**block.columns, "instrument": instrument.name, "reason": reason, "replies": count}
