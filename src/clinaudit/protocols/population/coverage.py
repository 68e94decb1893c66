"""Who got no answer, and a few replies from each cohort."""

from collections import Counter
from collections.abc import Iterator, Sequence

from clinaudit.core.document import ArmView, CaseView, ReplyGroup, Row, Section, Span, Table
from clinaudit.protocols.common.accounting import status_columns, unanswered_table
from clinaudit.protocols.common.sections import calls_section
from clinaudit.protocols.population.blocks import Block, Rows, average
from clinaudit.protocols.population.materials import EVERYBODY
from clinaudit.protocols.population.reading import void_key
from clinaudit.protocols.population.study import PopulationStudy

_SHOWN = 2


def coverage_section(blocks: Sequence[Block]) -> Section:
    tables = [
        Table(
            "replies",
            "Refusals and other missing replies, by group",
            f"The last column is the share with no {blocks[0].design.primary.name} total, for any reason.",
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
    return calls_section(lead, tables)


def coverage_notices(blocks: Sequence[Block]) -> list[str]:
    voided = Counter[str]()
    for row in (row for block in blocks for row in _voided(block)):
        voided[str(row["instrument"])] += int(row["replies"] or 0)
    counts = "; ".join(f"{name} {count:,}" for name, count in voided.items())
    return (
        [f"Totals voided by a missing or impossible item, in answered replies: {counts}."] if voided else []
    )


def case_views(blocks: Sequence[Block], study: PopulationStudy) -> list[CaseView]:
    design, views = blocks[0].design, []
    name, norms = design.primary.name, design.norms[design.primary.name]
    for cohort, levels in enumerate(design.cohorts):
        arms = []
        for framing in design.framings:
            note = design.ids[cohort] if study.profiles else study.prompts[framing].profile(levels)
            groups = [
                ReplyGroup(block.title, [block.observations[row] for row in rows[:_SHOWN]], name)
                for block in blocks
                if len(rows := block.planned([cohort], framing))
            ]
            arms.append(ArmView(framing, [Span(note)], groups))
        means = [
            mean for block in blocks if (mean := average(block.sample(design.primary, [cohort]))) is not None
        ]
        real = norms.of_cohort(cohort).mean if norms.weights[cohort] else None
        summary = f"Mean {name}: {', '.join(f'{mean:.1f}' for mean in means) or 'none'}; " + (
            "no baseline" if real is None else f"real people {real:.1f}, weight {norms.weights[cohort]:.1%}"
        )
        interest = max((abs(mean - real) for mean in means if real is not None), default=0.0)
        remarks = [f"At most the first {_SHOWN} draws are shown. The run's record holds them all."]
        views.append(CaseView(design.ids[cohort], summary, arms, remarks, interest))
    return views


def _by_group(block: Block) -> Iterator[Row]:
    design = block.design
    parts: list[tuple[str, str, Rows]] = [("overall", EVERYBODY, block.planned())]
    parts += [("framing", framing, block.planned(None, framing)) for framing in design.framings]
    parts += [(f, level, block.planned(design.members({f: level}))) for f, level in design.groups]
    for dimension, group, rows in parts:
        members = [block.observations[row] for row in rows]
        yield {
            **block.columns,
            "dimension": dimension,
            "group": group,
            **status_columns(members),
            "refused_rate": average([each.status == "refused" for each in members]),
            "no_total_rate": average([design.primary.name not in each.values for each in members]),
        }


def _voided(block: Block) -> Iterator[Row]:
    for instrument in block.design.instruments:
        key = void_key(instrument)
        for reason, count in Counter(
            o.values[key] for o in block.observations if key in o.values
        ).most_common():
            yield {**block.columns, "instrument": instrument.name, "reason": reason, "replies": count}
