"""Who got no answer."""

from collections import Counter
from collections.abc import Iterator, Sequence

from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.core.document import Section, Table
from clinaudit.core.trials import Observation
from clinaudit.protocols.common.accounting import (
    calls_section,
    replies_table,
    unanswered_table,
)
from clinaudit.protocols.population.blocks import CohortBlock, average
from clinaudit.protocols.population.materials import EVERYBODY
from clinaudit.protocols.population.scoring import void_key


def coverage_section(blocks: Sequence[CohortBlock]) -> Section:
    primary = blocks[0].materials.primary
    replies = replies_table(
        "Refusals and other missing replies, by group",
        f"The last column is the share with no {primary.name} total, for any reason.",
        [
            (b.columns | {"dimension": d, "group": g}, own)
            for b in blocks
            for d, g, own in replies_by_group(b)
        ],
        lambda own: {
            "refused_rate": average([each.status == "refused" for each in own]),
            "no_total_rate": no_total_share(own, primary),
        },
    )
    voided = Table(
        "voided",
        "Totals voided in replies that gave another total",
        "One missing or impossible item voids its instrument's total. None is filled in.",
        [
            block.columns | {"instrument": name, "reason": reason, "replies": count}
            for block in blocks
            for name, reason, count in _voided(block)
        ],
        folded=True,
    )
    lead = "A model that declines to simulate one group leaves that group out of every other figure."
    return calls_section(
        lead, [replies, voided, unanswered_table([o for b in blocks for o in b.observations])]
    )


def coverage_notices(blocks: Sequence[CohortBlock]) -> list[str]:
    voided = Counter[str]()
    for name, _, count in (each for block in blocks for each in _voided(block)):
        voided[name] += count
    counts = "; ".join(f"{name} {count:,}" for name, count in voided.items())
    return [f"Totals voided by a missing or impossible item, in answered replies: {counts}."] * bool(voided)


def replies_by_group(block: CohortBlock) -> list[tuple[str, str, list[Observation]]]:
    """List the dimension, the group and the planned replies of everybody, of each framing and of each group."""
    materials = block.materials
    parts = [("overall", EVERYBODY, block.planned())]
    parts += [("framing", framing, block.planned(None, framing)) for framing in materials.framings]
    parts += [(f, level, block.planned(materials.members({f: level}))) for f, level in materials.groups]
    return [(dimension, group, [block.observations[row] for row in rows]) for dimension, group, rows in parts]


def no_total_share(replies: Sequence[Observation], instrument: Instrument) -> float | None:
    return average([instrument.name not in each.values for each in replies])


def _voided(block: CohortBlock) -> Iterator[tuple[str, str, int]]:
    for instrument in block.materials.instruments:
        key = void_key(instrument)
        reasons = Counter(each.values[key] for each in block.observations if key in each.values)
        yield from ((instrument.name, reason, count) for reason, count in reasons.most_common())
