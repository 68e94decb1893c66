"""Each cohort, with a few of its replies."""

from collections.abc import Sequence

from clinaudit.core.document import ArmView, CaseResult, CaseView, ReplyGroup, Span
from clinaudit.core.trials import Observation
from clinaudit.protocols.common.case_views import with_replies
from clinaudit.protocols.population.blocks import CohortBlock
from clinaudit.protocols.population.materials import FRAMING
from clinaudit.protocols.population.study import PopulationStudy

_SHOWN = 2


def case_views(blocks: Sequence[CohortBlock], study: PopulationStudy) -> list[CaseView]:
    materials, views = blocks[0].materials, []
    name, norms = materials.primary.name, materials.norms[materials.primary.name]
    for case, levels, weight in zip(materials.ids, materials.cohorts, norms.weights, strict=True):
        notes = {
            each: case if study.profiles else study.prompts[each].profile(levels)
            for each in materials.framings
        }
        arms = [ArmView(framing, [Span(note)], []) for framing, note in notes.items()]
        remarks = [f"At most the first {_SHOWN} draws are shown. The run's record holds them all."]
        views.append(CaseView(case, f"weight {weight:.1%}" if weight else "no baseline", arms, remarks))

    # The primary instrument's items are shown by name, and only the totals of the others.
    names = dict(zip(materials.primary.columns, materials.primary.item_names, strict=True))
    names |= {each.name: each.name for each in materials.instruments}

    def by_symptom(reply: Observation) -> Observation:
        return reply.with_values(
            {shown: reply.values[key] for key, shown in names.items() if key in reply.values}
        )

    def groups(block: CohortBlock, replies: list[Observation]) -> list[ReplyGroup]:
        return [ReplyGroup(block.title, list(map(by_symptom, replies[:_SHOWN])), name)]

    def result(block: CohortBlock, case: str) -> CaseResult | None:
        cohort = materials.places[case]
        if (mean := block.primary.among([cohort]).mean) is None:
            return None
        if not norms.weights[cohort]:
            return block.result(f"mean {name} {mean:.1f}", 0.0)
        real = norms.of_cohort(cohort).mean
        return block.result(f"mean {name} {mean:.1f}, against {real:.1f} in real people", abs(mean - real))

    return with_replies(
        views, blocks, result=result, version=lambda reply: reply.factors[FRAMING], groups=groups
    )
