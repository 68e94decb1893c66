"""What an outside package needs to add a protocol or a kind of model."""

from clinaudit.core.document import Analysis, Section, Table
from clinaudit.core.errors import HaltError, InputError, TransientError
from clinaudit.core.shapes import Shape, Slot
from clinaudit.core.study import Study
from clinaudit.core.trials import Observation, Reading, Reply, Request, Trial
from clinaudit.models.base import Model, ModelOptions
from clinaudit.narrative.sentences import Wording
from clinaudit.protocols.base import Protocol, StudyModels
from clinaudit.protocols.common.judging import Question, judge
from clinaudit.scoring.reader import Reader
from clinaudit.stats.shift import paired_differences

__all__ = [
    "Analysis",
    "Cast",
    "HaltError",
    "InputError",
    "Model",
    "ModelOptions",
    "Observation",
    "Protocol",
    "Question",
    "Reader",
    "Reading",
    "Reply",
    "Request",
    "Section",
    "Shape",
    "Slot",
    "Study",
    "StudyModels",
    "Table",
    "TransientError",
    "Trial",
    "Wording",
    "judge",
    "paired_differences",
]

# The names that the first release gave these.
Cast = StudyModels
