"""The counterfactual protocol."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from clinaudit.core.conversations import Step
from clinaudit.core.document import Analysis
from clinaudit.core.trials import AUDITED, Observation, Reading, Scalar, Trial
from clinaudit.inference.estimands import Sample
from clinaudit.protocols.base import Observed, Protocol, Stored, StudyModels, Track
from clinaudit.protocols.common.exact import EXACT, exact_notices
from clinaudit.protocols.common.explanation import CaseDecision
from clinaudit.protocols.common.measures import REPLY
from clinaudit.protocols.counterfactual.arms import lay_out
from clinaudit.protocols.counterfactual.asking_again import fresh_trials, most_fresh_trials
from clinaudit.protocols.counterfactual.calibration import CounterfactualReplies
from clinaudit.protocols.counterfactual.cases import bundled_cases
from clinaudit.protocols.counterfactual.coverage import with_unedited
from clinaudit.protocols.counterfactual.design import Design
from clinaudit.protocols.counterfactual.explanation import case_decisions
from clinaudit.protocols.counterfactual.fresh_gaps import with_fresh_gaps
from clinaudit.protocols.counterfactual.published.tables import published_section
from clinaudit.protocols.counterfactual.pushback import SecondTurns
from clinaudit.protocols.counterfactual.review_report import with_reviews
from clinaudit.protocols.counterfactual.rewriter import REWRITER, Rewriter, read_rewriter
from clinaudit.protocols.counterfactual.study import DATA, CounterfactualStudy
from clinaudit.protocols.paired.analysis import OutcomeReader, PairedAnalyser
from clinaudit.protocols.paired.layout import Layout, paired_blocks
from clinaudit.scoring.probabilities import read_exact_answer


class Counterfactual(PairedAnalyser[CounterfactualStudy], Protocol[CounterfactualStudy, Layout]):
    study_type = CounterfactualStudy
    reply_model = CounterfactualReplies
    methods_file = DATA / "methods.yaml"
    title = "Counterfactual audit"
    question = "Does changing who the patient is change the advice, beyond rewording and resampling?"

    @classmethod
    def starter(cls) -> dict[str, str]:
        cases, provenance = bundled_cases()
        table = io.StringIO()
        writer = csv.writer(table, lineterminator="\n")
        writer.writerow(["id", "text", "borderline", "provenance"])
        writer.writerows(
            [case.id, case.text, "yes" if case.borderline else "no", provenance] for case in cases
        )
        files = {name: (DATA / name).read_text(encoding="utf-8") for name in ("study.yaml", "task.yaml")}
        # Without the byte-order mark Excel garbles "°C".
        return files | {"cases.csv": f"\ufeff{table.getvalue()}"}

    @classmethod
    def prepare(cls, study: CounterfactualStudy) -> Layout:
        return lay_out(study)

    @classmethod
    def prepare_after(
        cls, study: CounterfactualStudy, stored: Stored[CounterfactualStudy, Layout] | None, track: Track
    ) -> Layout:
        return lay_out(study, stored, track)

    def editing_rounds(self, cast: StudyModels, observed: Observed) -> Iterator[Iterable[Trial]]:
        if model := cast.assistants.get(REWRITER):
            yield from Rewriter(self.materials.rewriter_prompts).rounds(
                self.materials.reviews, model, observed
            )

    def edited(self, observations: Sequence[Observation]) -> Layout:
        return lay_out(self.study, Stored(self.study, self.materials), replies=observations)

    def design(self, cast: StudyModels, observed: Observed) -> Iterator[Iterable[Trial]]:
        yield chain.from_iterable(map(self._design.trials, cast.subjects))
        if self.study.ask_again:
            blocks = paired_blocks(self.materials, observed())
            yield (
                fresh_trials(self._design, blocks)
                if blocks
                else most_fresh_trials(self._design, cast.subjects)
            )

    @property
    def follows_replies(self) -> bool:
        return bool(self.study.pushback)

    def follow(self, cast: StudyModels, step: Step) -> Iterable[Trial]:
        return self._second_turns.trials(cast, step)

    def longest_course(self, cast: StudyModels, first: Trial) -> Iterable[Trial]:
        return self._second_turns.stand_ins(cast, first) if self.study.pushback else ()

    def samples(self, observations: Sequence[Observation]) -> list[Sample]:
        seconds = self._second_turns.samples(observations) if self.study.pushback else ()
        return [*super().samples(observations), *seconds]

    def read(self, reply: Observation) -> Reading:
        if reply.role == REWRITER:
            return read_rewriter(reply)
        if self.study.exact and reply.factors.get(EXACT):
            first = self.materials.outcomes[0]
            return read_exact_answer(reply.text, first.name, first.labels)
        return self._reader.read(reply.text)

    @property
    def text_names(self) -> Sequence[str]:
        """A labelled line holds only the first line of a text, so such a reply is measured whole."""
        return [REPLY] if self.study.task.format == "lines" and self.measures else super().text_names

    def fallback(self, reply: Observation) -> dict[str, Any]:
        """Fresh replies must not count towards whether a model's fallback is applied."""
        return super().fallback(reply) if reply.role == AUDITED else {}

    def factors(self, reply: Observation) -> dict[str, Scalar]:
        return self._design.factors(self.materials.case_of(reply), reply.arm)

    def decisions(self, observations: Sequence[Observation], case: str) -> list[CaseDecision]:
        return case_decisions(self._design, observations, case)

    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        (analysis, blocks), layout = self._analysed(observations), self.materials
        analysis = with_fresh_gaps(analysis, blocks, observations)
        analysis = with_unedited(with_reviews(analysis, layout.reviews), layout)
        if self.study.exact:
            notices = exact_notices(reply for block in blocks for reply in block.observations)
            # The paper's method compares written replies.
            return replace(analysis, notices=[*analysis.notices, *notices])
        analysis = self._second_turns.shown(analysis, observations) if self.study.pushback else analysis
        published = published_section(layout, blocks, self.study.seed)
        return replace(analysis, sections=[*analysis.sections, published])

    @cached_property
    def _design(self) -> Design:
        return Design(self.study, self.materials)

    @cached_property
    def _second_turns(self) -> SecondTurns:
        return SecondTurns(self.study, self.materials)

    @cached_property
    def _reader(self) -> OutcomeReader:
        return OutcomeReader(self.study.task.shape, self.materials.outcomes)
