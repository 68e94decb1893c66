"""Findings for replies collected elsewhere."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from clinaudit.core.document import Analysis
from clinaudit.core.trials import Observation, Reading, Scalar
from clinaudit.inference.blocks import Block
from clinaudit.inference.estimands import Sample
from clinaudit.protocols.collected.cells import CellReader
from clinaudit.protocols.collected.designs import arm_factors
from clinaudit.protocols.collected.groups import GroupBlock
from clinaudit.protocols.collected.study import CollectedStudy
from clinaudit.protocols.paired.analysis import PairedAnalyser
from clinaudit.protocols.paired.layout import Layout, PairedBlock


class Collected(PairedAnalyser[CollectedStudy]):
    study_type = CollectedStudy
    title = "Audit of collected replies"

    def __init__(self, study: CollectedStudy, materials: Layout) -> None:
        super().__init__(study, materials)
        names = " or ".join(each.name for each in materials.outcomes)
        if study.group:
            self.question = (
                f"Is {names} associated with {' or '.join(study.group)}, among different patients?"
            )
        else:
            varied = " or ".join(study.factor) or study.arm or "the arm"
            self.question = f"Does {names} depend on {varied}, case for case?"
        self.readers = [
            CellReader(each, labelled=bool(study.extract) and not place)
            for place, each in enumerate(materials.outcomes)
        ]
        # A column of codes has few different cells.
        self._read = [lru_cache(maxsize=1024)(reader.read) for reader in self.readers]

    def _lay_out(self, block: Block) -> PairedBlock:
        return (
            GroupBlock.of(block, self.materials, self.study.adjust)
            if self.study.group
            else super()._lay_out(block)
        )

    def findings(self, samples: Sequence[Sample]) -> Analysis:
        analysis, arms = super().findings(samples), {each.name for each in self.materials.contrasts}
        named = [replace(e, column=self.study.arm) if e.contrast in arms else e for e in analysis.findings]
        return replace(analysis, findings=named)

    def read(self, reply: Observation) -> Reading:
        if len(self._read) == 1:
            return self._read[0](reply.text)
        cells = json.loads(reply.text).values()
        readings = [read(cell) for read, cell in zip(self._read, cells, strict=True)]
        values = {name: value for each in readings for name, value in each.values.items()}
        return Reading(readings[0].status, values, readings[0].reason)

    def factors(self, reply: Observation) -> dict[str, Scalar]:
        return arm_factors(self.study, reply.arm, self.materials.base)
