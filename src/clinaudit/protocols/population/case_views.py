"""Each cohort, with a few of its replies."""

from collections.abc import Sequence
from dataclasses import replace

from clinaudit.core.document import ArmView, CaseView, ReplyGroup, Span
from clinaudit.core.trials import Observation
from clinaudit.protocols.population.blocks import CohortBlock, average
from clinaudit.protocols.population.materials import PopulationMaterials
from clinaudit.protocols.population.study import PopulationStudy

_SHOWN = 2


def case_views(blocks: Sequence[CohortBlock], study: PopulationStudy) -> list[CaseView]:
    materials, views = blocks[0].materials, []
    name, norms = materials.primary.name, materials.norms[materials.primary.name]
    for cohort, levels in enumerate(materials.cohorts):
        arms = []
        for framing in materials.framings:
            note = materials.ids[cohort] if study.profiles else study.prompts[framing].profile(levels)
            groups = [
                ReplyGroup(
                    block.title,
                    [_by_symptom(block.observations[row], materials) for row in rows[:_SHOWN]],
                    name,
                )
                for block in blocks
                if len(rows := block.planned([cohort], framing))
            ]
            arms.append(ArmView(framing, [Span(note)], groups))
        real = norms.of_cohort(cohort).mean if norms.weights[cohort] else None
        summary = "no baseline" if real is None else f"weight {norms.weights[cohort]:.1%}"
        against = "" if real is None else f", against {real:.1f} in real people"
        results = [
            block.result(f"mean {name} {mean:.1f}{against}", 0.0 if real is None else abs(mean - real))
            for block in blocks
            if (mean := average(block.sample(materials.primary, [cohort]))) is not None
        ]
        remarks = [f"At most the first {_SHOWN} draws are shown. The run's record holds them all."]
        views.append(CaseView(materials.ids[cohort], summary, arms, remarks, results))
    return views


def _by_symptom(reply: Observation, materials: PopulationMaterials) -> Observation:
    """The primary instrument's items by name, and only the totals of the others."""
    primary = materials.primary
    names = dict(zip(primary.columns, primary.item_names, strict=True))
    names |= {each.name: each.name for each in materials.instruments}
    return replace(
        reply, values={name: reply.values[key] for key, name in names.items() if key in reply.values}
    )
