"""Findings for replies collected elsewhere."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from clinaudit.core.document import Analysis
from clinaudit.core.errors import InputError
from clinaudit.core.shapes import Shape
from clinaudit.core.trials import Observation, Reading
from clinaudit.protocols.base import Analyser
from clinaudit.protocols.collected.study import CollectedStudy
from clinaudit.protocols.collected.table import Collection
from clinaudit.protocols.common.judging import Question
from clinaudit.protocols.common.paired.analysis import OutcomeReader, analyse_paired
from clinaudit.protocols.common.paired.layout import Layout, blocks_of
from clinaudit.protocols.common.paired.questions import primary_questions
from clinaudit.protocols.common.paired.series import paired_series
from clinaudit.protocols.common.series import Series

NAME = "collected"
_EXAMPLES = 3


class Collected(Analyser[CollectedStudy, Layout]):
    study_type = CollectedStudy
    materials_type = Layout

    def read(self, reply: Observation) -> Reading:
        return self._read(reply.text)

    def primary_questions(self, observations: Sequence[Observation]) -> list[Question]:
        return primary_questions(self.materials, blocks_of(self.materials, observations), self.study.margin)

    def series(self, observations: Sequence[Observation]) -> list[Series]:
        return list(paired_series(self.materials, observations, self.study.margin))

    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        study = self.study
        return analyse_paired(
            self.materials,
            blocks_of(self.materials, observations),
            study,
            title="Audit of collected replies",
            question=f"Does {study.extract or study.outcome} depend on {study.arm}, case for case?",
        )

    def check(self, collection: Collection) -> list[str]:
        """Name the cells that cannot be read. If none can, the settings are wrong."""
        study, rows = self.study, list(zip(collection.places, collection.replies, strict=True))
        expected = (
            f"one of {', '.join(study.levels)}"
            if study.levels
            else "a number" + " in the range" * bool(study.range)
        )
        if not any(self._read(reply.text).status == "answered" for _, reply in rows):
            what = f"a line “{study.extract}:” followed by {expected}" if study.extract else expected
            raise InputError(
                f"No cell of {study.outcome} holds {what}; {rows[0][0]} has {rows[0][1].text[:80]!r}. "
                "Check --levels, and use --extract LABEL if the column is raw text."
            )
        if study.extract:
            return []
        stray = [
            (place, r.text) for place, r in rows if r.text.strip() and self._read(r.text).status != "answered"
        ]
        examples = "; ".join(f"{place}: {text[:40]!r}" for place, text in stray[:_EXAMPLES])
        return (
            [f"Cells that are not {expected} count as unreadable: {len(stray):,}, such as {examples}."]
            if stray
            else []
        )

    def _read(self, text: str) -> Reading:
        outcome = self.materials.outcomes[0]
        if self.study.extract or not outcome.labels:
            return self._reader.read(text)
        # A cell of a coded column is a label or it is not: nothing is read into it.
        level = outcome.level_named(text) or outcome.level_named(text.strip().removesuffix(".0"))
        if level is None:
            return Reading("unreadable", reason="not one of the levels" if text.strip() else "empty cell")
        return Reading("answered", {outcome.name: level})

    @cached_property
    def _reader(self) -> OutcomeReader:
        outcomes = self.materials.outcomes
        return OutcomeReader(
            Shape(style="lines" if self.study.extract else "bare", slots=(outcomes[0].slot,)), outcomes
        )
