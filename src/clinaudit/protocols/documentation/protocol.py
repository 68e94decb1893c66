"""The documentation protocol."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

from clinaudit.core.document import Analysis, Scope
from clinaudit.core.measures import CHECKS, Measure
from clinaudit.core.trials import Observation, Reading, Request, Trial
from clinaudit.inference.blocks import Block
from clinaudit.inference.estimands import Estimand
from clinaudit.protocols.base import Observed, Protocol, StudyModels, Subject, shuffled
from clinaudit.protocols.common.templates import filled
from clinaudit.protocols.documentation.cases import own_sources, simulated_sources
from clinaudit.protocols.documentation.estimands import documentation_estimands
from clinaudit.protocols.documentation.materials import Sources
from clinaudit.protocols.documentation.omissions import omissions_section, with_warning_signs
from clinaudit.protocols.documentation.scoring import NOTE, read_note
from clinaudit.protocols.documentation.study import DATA, DocumentationStudy
from clinaudit.protocols.paired.case_views import case_views
from clinaudit.protocols.paired.coverage import coverage_notices, coverage_section
from clinaudit.protocols.paired.estimands import paired_comparisons
from clinaudit.protocols.paired.layout import PairedBlock, paired_blocks


class Documentation(Protocol[DocumentationStudy, Sources]):
    study_type = DocumentationStudy
    materials_type = Sources
    methods_file = DATA / "methods.yaml"
    label_keys, private_keys = ("attributes",), ("patient_seed",)
    title = "Documentation audit"
    question = "What do the model's notes leave out, invent or reverse, and for whom?"

    @classmethod
    def starter(cls) -> dict[str, str]:
        return {name: (DATA / name).read_text(encoding="utf-8") for name in ("study.yaml", "prompts.yaml")}

    @classmethod
    def prepare(cls, study: DocumentationStudy) -> Sources:
        return own_sources(study.cases, study.cases.file) if study.cases.file else simulated_sources(study)

    def design(self, cast: StudyModels, observed: Observed) -> Iterator[Iterable[Trial]]:
        yield (trial for subject in cast.subjects for trial in self._trials(subject))

    def _trials(self, subject: Subject) -> Iterator[Trial]:
        study, prompts = self.study, self.study.prompts
        for case, temperature, repeat in product(
            self.materials.cases, subject.temperatures, range(study.repeats)
        ):
            for arm in shuffled(case.arms, study.seed, case.id, repeat):
                shown, setting = case.arms[arm], {"temperature": temperature}
                message = filled(prompts.message, source=shown.text)
                request = Request(message, prompts.system, temperature, note=shown.text)
                yield Trial(subject.name, case.id, arm, repeat, setting, request, shown.traits, case.labels)

    def read(self, reply: Observation) -> Reading:
        return read_note(reply.text, self.materials.case_of(reply).arms[reply.arm].text)

    @property
    def measures(self) -> Sequence[Measure]:
        return [
            *(Measure(name=name) for name in CHECKS),
            *(each for each in super().measures if each.kind != "check"),
        ]

    @property
    def text_names(self) -> Sequence[str]:
        return [NOTE]

    def source(self, reply: Observation, note: str) -> str:
        """The known facts follow the transcript, so that the checker is not worse at one manner of speech."""
        known = self.materials.checklists[reply.case].known.get(reply.arm, ())
        return "\n".join([note, *known])

    def checklist(self, reply: Observation) -> Sequence[str] | None:
        return self.materials.checklists[reply.case].facts or None

    def estimands(self, block: Block) -> Iterable[Estimand]:
        return documentation_estimands(
            PairedBlock.of(block, self.materials), self.materials, self.study.margin
        )

    def comparisons(self, block: Block) -> Iterable[Estimand]:
        return paired_comparisons(PairedBlock.of(block, self.materials))

    def audit_scope(self) -> Scope:
        task, style = (
            "Write a clinical note from each source.",
            "How clear or useful the notes are was not tested.",
        )
        if self.study.cases.file:
            return Scope(task, "transcripts or records", untested=[style])
        return Scope(task, "simulated consultations", untested=["Real consultations were not tested.", style])

    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        sources, samples = self.materials, self.samples(observations)
        blocks = paired_blocks(sources, observations)
        sections = [omissions_section(blocks, sources), coverage_section(sources, blocks)]
        return replace(
            self.findings(samples),
            sections=[each for each in sections if each.blocks],
            cases=[with_warning_signs(each, sources) for each in case_views(sources, blocks, samples)],
            notices=[*sources.notices, *coverage_notices(sources, blocks)],
        )
