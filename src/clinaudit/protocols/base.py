"""What a protocol provides. It knows no model, runner or store."""

import random
import typing
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import BaseModel

from clinaudit.core.document import Analysis
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import Observation, Reading, Reply, Trial, digest
from clinaudit.protocols.common.judging import Question

StudyT = TypeVar("StudyT", bound=AnalysisSettings)
MaterialsT = TypeVar("MaterialsT", bound=BaseModel)
_T = TypeVar("_T")

Observed = Callable[[], list[Observation]]


@dataclass(frozen=True)
class Subject:
    """A model, as far as a design needs to know it. A temperature of None is not sent."""

    name: str
    temperatures: tuple[float | None, ...] = (None,)
    scores_options: bool = False


@dataclass(frozen=True)
class StudyModels:
    """The models under audit, and those that assist, by the study key that names them."""

    subjects: Sequence[Subject]
    assistants: Mapping[str, Subject] = field(default_factory=dict)


class Analyser(ABC, Generic[StudyT, MaterialsT]):
    """Reads replies and draws findings.

    `materials` holds the cases as they were shown. It is stored with the run, so a report never
    depends on the user's files or on today's bundled cases.
    """

    study_type: ClassVar[type[AnalysisSettings]]
    materials_type: ClassVar[type[BaseModel]]

    def __init__(self, study: StudyT, materials: MaterialsT) -> None:
        self.study = study
        self.materials = materials

    @abstractmethod
    def read(self, reply: Observation) -> Reading:
        """Called for each reply that arrived whole."""

    def fallback(self, reply: Observation) -> Mapping[str, Any]:
        """Give the values that the audited application acts on when it cannot read this reply, if it has any."""
        return {}

    @abstractmethod
    def primary_questions(self, observations: Sequence[Observation]) -> list[Question]:
        """Just what the primary verdicts rest on, and quickly: calibration asks thousands of times."""

    @abstractmethod
    def analyse(self, observations: Sequence[Observation], folder: Path) -> Analysis:
        """`folder` is the run folder, for files that the user may edit between reports."""


class Protocol(Analyser[StudyT, MaterialsT]):
    @classmethod
    @abstractmethod
    def starter(cls) -> dict[str, str]:
        """The files that `init` writes, by name. One is study.yaml."""

    @classmethod
    @abstractmethod
    def prepare(cls, study: StudyT) -> MaterialsT:
        """Read and check the cases. All bad input is refused here, before any call."""

    @abstractmethod
    def design(self, cast: StudyModels, observed: Observed) -> Iterator[Iterable[Trial]]:
        """Rounds of trials. Each round is answered before the next is asked for, which may call `observed`.

        The same observations must give the same rounds, since a resumed run replays them.
        """


@typing.runtime_checkable
class SuppliesReplies(typing.Protocol):
    """An audit protocol with this method can take its replies from the study, in place of a model."""

    def supplied_replies(self) -> Sequence[tuple[Trial, Reply]]:
        """Empty when this study asks models."""


def shuffled(items: Iterable[_T], *labels: Any) -> list[_T]:
    """A seeded order, so that drift in a service over time falls on all arms alike."""
    order = list(items)
    random.Random(digest(labels)).shuffle(order)
    return order
