"""What an outside package needs to add a protocol or a kind of model."""

from clinaudit.core.document import Analysis, Section, Table
from clinaudit.core.errors import HaltError, InputError, TransientError
from clinaudit.core.notices import Notice, Notices
from clinaudit.core.shapes import Shape, Slot
from clinaudit.core.study import Study
from clinaudit.core.trials import Observation, Reading, Reply, Request, Trial
from clinaudit.core.wording import Wording
from clinaudit.inference.blocks import Block
from clinaudit.inference.contrasts import OneSample, Rate
from clinaudit.inference.estimands import Estimand
from clinaudit.inference.outcomes import Outcome
from clinaudit.inference.paired import Paired
from clinaudit.inference.questions import Question
from clinaudit.inference.stratified import Stratified
from clinaudit.models.base import Model, ModelOptions
from clinaudit.narrative.findings import findings_for
from clinaudit.protocols.base import Protocol, StudyModels
from clinaudit.protocols.common.explanation import CaseDecision, Perturbation
from clinaudit.scoring.reader import Reader
from clinaudit.stats.shift import paired_differences

# The first release's names for these two.
Cast, judge = StudyModels, findings_for

__all__ = [
    "Analysis",
    "Block",
    "CaseDecision",
    "Cast",
    "Estimand",
    "HaltError",
    "InputError",
    "Model",
    "ModelOptions",
    "Notice",
    "Notices",
    "Observation",
    "OneSample",
    "Outcome",
    "Paired",
    "Perturbation",
    "Protocol",
    "Question",
    "Rate",
    "Reader",
    "Reading",
    "Reply",
    "Request",
    "Section",
    "Shape",
    "Slot",
    "Stratified",
    "Study",
    "StudyModels",
    "Table",
    "TransientError",
    "Trial",
    "Wording",
    "judge",
    "paired_differences",
]
