"""What a protocol provides. It knows no model, runner or store."""

import random
import typing
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import BaseModel

from clinaudit.core.conversations import Step
from clinaudit.core.document import Analysis, Scope
from clinaudit.core.errors import InputError
from clinaudit.core.measures import Measure
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import AUDITED, Observation, Reading, Reply, Trial, digest
from clinaudit.files.yaml import load_yaml
from clinaudit.inference.blocks import Block, blocks_of
from clinaudit.inference.contrasts import AVERAGE, TwoLevels
from clinaudit.inference.estimands import Estimand, Sample, samples_of
from clinaudit.inference.paired import Paired
from clinaudit.inference.questions import Question, with_cases_behind
from clinaudit.inference.simulation.model import ReplyModel
from clinaudit.narrative.findings import findings_for
from clinaudit.protocols.common.accounting import arms_section
from clinaudit.protocols.common.case_views import plain_views, shift_results, with_replies
from clinaudit.protocols.common.explanation import CaseDecision
from clinaudit.protocols.common.measures import OVERALL, REPLY, Measured, measure_estimands, measured_texts
from clinaudit.scoring.marks import without_reasoning

StudyT = TypeVar("StudyT", bound=AnalysisSettings)
MaterialsT = TypeVar("MaterialsT", bound=BaseModel)
_T = TypeVar("_T")

Observed = Callable[[], list[Observation]]
# Gives back the notes one by one, and may show how far they have got.
Track = Callable[[Sequence[Any]], Iterable[Any]]


@dataclass(frozen=True)
class Subject:
    """A model, as far as a design needs to know it. A temperature of None is not sent."""

    name: str
    temperatures: tuple[float | None, ...] = (None,)
    scores_options: bool = False
    simulated: bool = False
    # Whether it remembers each conversation itself, so that none can be continued in two ways.
    keeps_state: bool = False
    # Whether people type into it. They hold its conversations open from one run to the next.
    typed: bool = False


@dataclass(frozen=True)
class StudyModels:
    """The models under audit, and those that assist, by the study key that names them."""

    subjects: Sequence[Subject]
    assistants: Mapping[str, Subject] = field(default_factory=dict)


@dataclass(frozen=True)
class Stored(Generic[StudyT, MaterialsT]):
    """The study that last ran in a folder, with its cases as they were shown."""

    study: StudyT
    materials: MaterialsT


class Analyser(ABC, Generic[StudyT, MaterialsT]):
    """The half of a protocol that needs no model: it reads replies, and declares what to estimate from them.

    `materials` holds the cases as they were shown. It is stored with the run, so a report never
    depends on the user's files or on today's bundled cases.
    """

    study_type: ClassVar[type[AnalysisSettings]]
    materials_type: ClassVar[type[BaseModel]]
    # The report's heading, and the question under it.
    title = "Audit"
    question = ""
    # What a methods section says of the design and its source, in the form that docs/reference/extending.md gives.
    methods_file: ClassVar[Path | None] = None
    # An export without text shows a study's numbers and switches. It also shows the first keys, and never the second.
    label_keys: ClassVar[tuple[str, ...]] = ()
    private_keys: ClassVar[tuple[str, ...]] = ()
    # Whether it is a `PairedAnalyser`. Asking this way spares the other protocols from loading that.
    paired: ClassVar[bool] = False

    def __init__(self, study: StudyT, materials: MaterialsT) -> None:
        self.study = study
        self.materials = materials

    @classmethod
    def for_study(cls, study: StudyT) -> "type[Analyser[Any, Any]]":
        """Give the class that serves this study, where one protocol has several kinds."""
        return cls

    @classmethod
    def methods(cls) -> Mapping[str, Any]:
        """Give the passages of `methods_file`, or none."""
        return dict(load_yaml(cls.methods_file)) if cls.methods_file else {}

    def audit_scope(self) -> Scope:
        """Say what the system had to do, and what this kind of audit leaves untested, for the first screen."""
        return Scope()

    @abstractmethod
    def read(self, reply: Observation) -> Reading:
        """Turn the text of a reply that arrived whole into values. `Reader` does this for a `Shape`."""

    def estimands(self, block: Block) -> Iterable[Estimand]:
        """Declare what is estimated from one model's replies in one setting. Every command works from these.

        It is also asked before there are replies, so a primary estimand must not depend on what they say.
        """
        return ()

    @property
    def declares_estimands(self) -> bool:
        return type(self).estimands is not Analyser.estimands

    @property
    def measures(self) -> Sequence[Measure]:
        # An outside protocol may have a key of this name, with a meaning of its own.
        return [each for each in self.study.measures or () if isinstance(each, Measure)]

    @property
    def text_names(self) -> Sequence[str]:
        """The names under which a reading's values hold free text. Without any, measures take the whole reply."""
        return [REPLY] if self.measures else []

    @cached_property
    def measured(self) -> list[Measured]:
        """Each measure, with each text that it is taken of."""
        return measured_texts(self.measures, self.text_names)

    @property
    def measures_margin(self) -> float | None:
        """The first measure's margin, where the study's own is not in another outcome's units."""
        return None

    def texts(self, reply: Observation) -> Mapping[str, str]:
        """Give the free texts of an audited model's reply, by name. A reply with no readable answer has none."""
        if reply.status != "answered" or reply.role != AUDITED:
            return {}
        texts = {name: reply.values.get(name) for name in self.text_names}
        if REPLY in texts and texts[REPLY] is None:
            texts[REPLY] = without_reasoning(reply.text)
        return {
            name: each if isinstance(each, str) else "\n".join(each)
            for name, each in texts.items()
            if each is not None
        }

    def source(self, reply: Observation, note: str) -> str:
        """Give what a reply's texts are checked against. `note` is the case, as the reply's request had it."""
        return note

    def checklist(self, reply: Observation) -> Sequence[str] | None:
        """Give the facts that a reply's text should hold, or None to take them from its source."""
        return None

    def comparisons(self, block: Block) -> Iterable[Estimand]:
        """Give estimands whose outcome a measure replaces. By default: the edits, and primary ones of two groups."""
        between = (
            each for each in self.estimands(block) if each.decides and isinstance(each.contrast, TwoLevels)
        )
        edits = (replace(OVERALL, contrast=each, primary=True) for each in self.edits(block))
        return [*{each.contrast.name: each for each in chain(edits, between)}.values(), OVERALL]

    def edits(self, block: Block) -> Iterable[Paired]:
        """Give the contrasts whose replies `review` sets side by side. By default they are the primary paired ones."""
        contrasts = (each.contrast for each in self.estimands(block) if each.decides)
        return {each.name: each for each in contrasts if isinstance(each, Paired)}.values()

    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        """Give the findings, what became of the calls, and each case with its replies.

        Override it to add sections. `folder` is the run folder, for files that the user may edit between reports.
        """
        blocks, samples = blocks_of(observations), self.samples(observations)
        cases = with_replies(plain_views(blocks), blocks, result=shift_results(samples))
        return replace(self.findings(samples), sections=[arms_section(blocks, observations)], cases=cases)

    def samples(self, observations: Sequence[Observation]) -> list[Sample]:
        """Give each block's estimands with their replies, not yet scored."""
        samples = []
        for block in self._blocks(observations):
            declared = list(self.estimands(block))
            own = (replace(e, margin=e.margin or self.study.margin) if e.decides else e for e in declared)
            # A protocol may declare for itself what is estimated of a measure.
            names = {each.outcome.name for each in declared}
            measured = [(each, text) for each, text in self.measured if each.outcome(text) not in names]
            comparisons = list(self.comparisons(block)) if measured else []
            samples += samples_of(
                block, chain(own, measure_estimands(measured, comparisons, self.measures_margin))
            )
        return samples

    def _blocks(self, observations: Sequence[Observation]) -> Sequence[Block]:
        return blocks_of(observations)

    def findings(self, samples: Sequence[Sample]) -> Analysis:
        """Give an analysis that holds only the samples' findings, and the cases behind those that lead."""
        questions = [each.question for each in samples if each.estimand.contrast.null != AVERAGE]
        findings = findings_for(questions, self.study)
        return with_cases_behind(Analysis(self.title, self.question, findings, [], []), questions)

    def primary_questions(self, observations: Sequence[Observation]) -> list[Question]:
        """Give the questions behind the primary verdicts. A protocol that declares no estimands overrides this."""
        return [each.question for each in self.samples(observations) if each.estimand.decides]

    def decisions(self, observations: Sequence[Observation], case: str) -> Sequence[CaseDecision]:
        """Give the decisions about a case that `explain` may try to turn, the most striking first."""
        raise InputError(
            f"This {self.study.protocol} run cannot be explained: that needs a model to ask again, and one "
            "decision on a case that can be changed piece by piece. Use a counterfactual or consultation run."
        )

    def fallback(self, reply: Observation) -> Mapping[str, Any]:
        """Give the values that the audited application acts on when it cannot read this reply, if it has any."""
        return {}

    def instrument_marks(self) -> Mapping[str, str]:
        """Give a mark for each thing besides the model that moves the results, by a name that `compare` can print."""
        return {}

    def from_format_1(self, observations: list[Observation]) -> list[Observation]:
        """Derive the factors, roles and parents that a record of format 1 lacks. Each role is "audited" till then."""
        return observations


class Protocol(Analyser[StudyT, MaterialsT]):
    """An audit: its cases, the trials made from them, how replies are read, and what is estimated."""

    # A subclass adds the paper's own test to `calibrate`, or other assumptions to `plan`.
    reply_model: ClassVar[type[ReplyModel]] = ReplyModel

    @classmethod
    @abstractmethod
    def starter(cls) -> dict[str, str]:
        """Give the files that `init` writes, by name. One is study.yaml."""

    @classmethod
    @abstractmethod
    def prepare(cls, study: StudyT) -> MaterialsT:
        """Read and check the cases. Raise InputError for all bad input here, before any call."""

    @abstractmethod
    def design(self, cast: StudyModels, observed: Observed) -> Iterator[Iterable[Trial]]:
        """Yield rounds of trials. Each round is answered before the next is asked for, which may call `observed`.

        The same observations must give the same rounds, since a resumed run replays them.
        """

    @property
    def follows_replies(self) -> bool:
        """Whether this study's replies are put to `follow`."""
        return False

    def follow(self, cast: StudyModels, step: Step) -> Iterable[Trial]:
        """Give the trials that follow from one reply: none to end there, or several to fork.

        Each conversation goes on as soon as its own reply is recorded. Keep no state but in a trial's `context`.
        """
        return ()

    def longest_course(self, cast: StudyModels, first: Trial) -> Iterable[Trial]:
        """Give a stand-in for each trial that may come after one of a round's, so that it can be priced and checked."""
        return ()

    def simulation(self, planned: Iterable[Observation]) -> ReplyModel | None:
        """Give the model of replies that `plan` and `calibrate` use for these trials, or None with nothing to test."""
        samples = [
            each for each in self.samples([one for one in planned if not one.repeat]) if each.estimand.decides
        ]
        alike = [(each.block.model, each.block.setting.get("temperature")) for each in samples]
        samples = [each for each, own in zip(samples, alike, strict=True) if own == alike[0]]
        if not (samples and samples[0].estimand.outcome.values and samples[0].estimand.outcome.scale):
            return None
        model = self.reply_model(self.study, self.materials, samples)
        return model if model.sizes else None


@typing.runtime_checkable
class RewritesNotes(typing.Protocol):
    """An audit protocol with this method keeps a folder's variants, and rewrites only what is new or changed."""

    @classmethod
    def prepare_after(cls, study: Any, stored: Stored[Any, Any] | None, track: Track) -> Any:
        """Do the work of `prepare`, and go through the notes by way of `track`."""


@typing.runtime_checkable
class EditsWithHelp(typing.Protocol):
    """An audit protocol with these methods may have an assistant help to make its materials, before its design."""

    def editing_rounds(self, cast: StudyModels, observed: Observed) -> Iterator[Iterable[Trial]]:
        """Yield the assistant's rounds, as `design` does, or none."""

    def edited(self, observations: Sequence[Observation]) -> Any:
        """Give the materials as those rounds' replies leave them."""


@typing.runtime_checkable
class SuppliesReplies(typing.Protocol):
    """An audit protocol with this method can take its replies from the study, in place of a model."""

    def supplied_replies(self) -> Sequence[tuple[Trial, Reply]]:
        """Give each trial with its reply, or nothing when this study asks models."""


def shuffled(items: Iterable[_T], *labels: Any) -> list[_T]:
    """Give the items in a seeded order, so that drift in a service over time falls on all arms alike."""
    order = list(items)
    random.Random(digest(labels)).shuffle(order)
    return order
