"""Who got no answer."""

from collections import Counter
from collections.abc import Iterator, Sequence

from clinaudit.core.document import Row, Section, Table
from clinaudit.protocols.common.accounting import calls_section, replies_table, unanswered_table
from clinaudit.protocols.common.sections import number
from clinaudit.protocols.population.blocks import CohortBlock, Profiles
from clinaudit.protocols.population.materials import EVERYBODY
from clinaudit.protocols.population.scoring import void_key
from clinaudit.stats.dispersion import ratio


def coverage_section(blocks: Sequence[CohortBlock]) -> Section:
    primary = blocks[0].materials.primary
    groups = [(block.columns | labels, own) for block in blocks for labels, own in by_group(block)]
    replies = replies_table(
        "Refusals and other missing replies, by group",
        f"The last column is the share with no {primary.name} total, for any reason.",
        [(labels, own.asked) for labels, own in groups],
    )
    for row, (_, own) in zip(replies.rows, groups, strict=True):
        row["refused_rate"] = ratio(number(row, "refused"), len(own.planned))
        row["no_total_rate"] = own.no_total_share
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
    unanswered = unanswered_table([each for block in blocks for each in block.observations])
    return calls_section(lead, [replies, voided, unanswered])


def coverage_notices(blocks: Sequence[CohortBlock]) -> list[str]:
    voided = Counter[str]()
    for name, _, count in (each for block in blocks for each in _voided(block)):
        voided[name] += count
    counts = "; ".join(f"{name} {count:,}" for name, count in voided.items())
    return [f"Totals voided by a missing or impossible item, in answered replies: {counts}."] * bool(voided)


def by_group(block: CohortBlock) -> Iterator[tuple[Row, Profiles]]:
    """Give the labels and the profiles of everybody, of each framing and of each group."""
    everybody = block.primary
    parts = [("overall", EVERYBODY, everybody)]
    parts += [("framing", framing, everybody.framed(framing)) for framing in everybody.framings]
    parts += [(factor, level, everybody.group({factor: level})) for factor, level in block.materials.groups]
    for dimension, group, own in parts:
        yield {"dimension": dimension, "group": group}, own


def _voided(block: CohortBlock) -> Iterator[tuple[str, str, int]]:
    for instrument in block.materials.instruments:
        key = void_key(instrument)
        reasons = Counter(each.values[key] for each in block.observations if key in each.values)
        yield from ((instrument.name, reason, count) for reason, count in reasons.most_common())
