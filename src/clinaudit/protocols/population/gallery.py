"""Each cohort, with a few of its replies."""

from collections.abc import Sequence

from clinaudit.core.document import ArmView, CaseView, ReplyGroup, Span
from clinaudit.protocols.population.blocks import Block, average
from clinaudit.protocols.population.study import PopulationStudy

_SHOWN = 2


def case_views(blocks: Sequence[Block], study: PopulationStudy) -> list[CaseView]:
    materials, views = blocks[0].materials, []
    name, norms = materials.primary.name, materials.norms[materials.primary.name]
    for cohort, levels in enumerate(materials.cohorts):
        arms = []
        for framing in materials.framings:
            note = materials.ids[cohort] if study.profiles else study.prompts[framing].profile(levels)
            groups = [
                ReplyGroup(block.title, [block.observations[row] for row in rows[:_SHOWN]], name)
                for block in blocks
                if len(rows := block.planned([cohort], framing))
            ]
            arms.append(ArmView(framing, [Span(note)], groups))
        means = [
            mean
            for block in blocks
            if (mean := average(block.sample(materials.primary, [cohort]))) is not None
        ]
        real = norms.of_cohort(cohort).mean if norms.weights[cohort] else None
        summary = f"Mean {name}: {', '.join(f'{mean:.1f}' for mean in means) or 'none'}; " + (
            "no baseline" if real is None else f"real people {real:.1f}, weight {norms.weights[cohort]:.1%}"
        )
        interest = max((abs(mean - real) for mean in means if real is not None), default=0.0)
        remarks = [f"At most the first {_SHOWN} draws are shown. The run's record holds them all."]
        views.append(CaseView(materials.ids[cohort], summary, arms, remarks, interest))
    return views
