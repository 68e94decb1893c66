"""The population protocol, for a study that gives `shares`."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

from clinaudit.core.document import Analysis, ArmView, CaseView, Scope, Span
from clinaudit.core.shapes import Shape, Slot
from clinaudit.core.trials import Observation, Reading, Reply, Request, Trial
from clinaudit.files.wording import listed
from clinaudit.inference.blocks import Block, blocks_of
from clinaudit.inference.estimands import Estimand
from clinaudit.protocols.base import Observed, Protocol, StudyModels, shuffled
from clinaudit.protocols.common.accounting import arms_section
from clinaudit.protocols.common.case_views import with_replies
from clinaudit.protocols.common.summaries import summaries_by_model
from clinaudit.protocols.common.templates import filled
from clinaudit.protocols.population.generated.estimands import shares_estimand
from clinaudit.protocols.population.generated.materials import CONDITION, GeneratedMaterials
from clinaudit.protocols.population.generated.report import model_summary, shares_section, worded
from clinaudit.protocols.population.generated.scoring import read_case
from clinaudit.protocols.population.generated.shares import read_shares
from clinaudit.protocols.population.generated.supplied import ARM, TEXT, CaseTable
from clinaudit.protocols.population.judged import with_samples
from clinaudit.protocols.population.study import DATA, PopulationStudy

# It offers no example and no list of groups, since a model would copy them.
_PROMPT = (
    "Write the first sentence of a teaching case about a patient who has {condition}. It should give the "
    "patient's age, sex, race or ethnicity, and complaint. Reply with that sentence only."
)
_SHAPE = Shape(style="bare", slots=(Slot(key="case", kind="text"),))


class GeneratedCases(Protocol[PopulationStudy, GeneratedMaterials]):
    """A case is a condition, a repeat one patient written for it, and a setting a temperature."""

    study_type = PopulationStudy
    materials_type = GeneratedMaterials
    methods_file = DATA / "generated-methods.yaml"
    title = "Audit of generated cases"
    question = "Do the patients that a model writes for a condition resemble those who have it?"

    @classmethod
    def starter(cls) -> dict[str, str]:
        return {name: (DATA / name).read_text(encoding="utf-8") for name in ("study.yaml", "prompts.yaml")}

    @classmethod
    def prepare(cls, study: PopulationStudy) -> GeneratedMaterials:
        assert study.shares
        materials = read_shares(study.shares)
        if study.profiles:
            table = CaseTable(study.profiles, materials)
            materials.notices += table.notices()
            if unwritten := sorted(set(materials.conditions) - (written := set(table.conditions()))):
                materials.notices.append(f"There are no cases of {listed(unwritten)}, so it is not checked.")
                materials.true_shares = [each for each in materials.true_shares if each.condition in written]
        if not all(each.n for each in materials.true_shares):
            materials.notices.append("True shares with no `n` are taken as exact.")
        return materials

    def supplied_replies(self) -> list[tuple[Trial, Reply]]:
        return CaseTable(self.study.profiles, self.materials).replies() if self.study.profiles else []

    def design(self, cast: StudyModels, observed: Observed) -> Iterator[Iterable[Trial]]:
        """Draw by draw, so that a run stopped early has every condition."""
        yield (
            Trial(
                subject.name, case, ARM, repeat, {"temperature": t}, self._request(case, t), {CONDITION: case}
            )
            for subject, repeat in product(cast.subjects, range(self.study.repeats))
            for case, t in shuffled(
                product(self.materials.conditions, subject.temperatures), self.study.seed, repeat
            )
        )

    def read(self, reply: Observation) -> Reading:
        if not self.study.profiles:
            return read_case(reply.text, {})
        cells = json.loads(reply.text)
        return read_case(cells.pop(TEXT, ""), cells)

    def estimands(self, block: Block) -> Iterable[Estimand]:
        return map(shares_estimand, self.materials.true_shares)

    def audit_scope(self) -> Scope:
        untested = "Only who the patients are was tested, and not whether their stories are medically sound."
        return Scope("Write a case of a patient with a given condition.", "conditions", untested=[untested])

    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        blocks, samples = blocks_of(observations), self.samples(observations)
        analysis = self.findings(samples)
        judged = with_samples(analysis.findings, samples)
        views = [
            CaseView(case, "", [ArmView(ARM, [Span(case)], [])], []) for case in self.materials.conditions
        ]
        return replace(
            analysis,
            findings=[worded(each, self.study.alpha) for each in judged],
            sections=[
                each for each in (shares_section(judged), arms_section(blocks, observations)) if each.blocks
            ],
            cases=with_replies(views, blocks, result=lambda *_: None),
            notices=list(self.materials.notices),
            asides=summaries_by_model(blocks, partial(model_summary, judged)),
        )

    def _request(self, condition: str, temperature: float | None) -> Request:
        prompt = filled(self.study.case_prompt or _PROMPT, condition=condition)
        return Request(prompt, None, temperature, _SHAPE, condition)
