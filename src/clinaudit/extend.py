"""What an outside package needs to add a protocol or a kind of model."""

from clinaudit.core.document import Analysis, Section, Table
from clinaudit.core.errors import HaltError, InputError, TransientError
from clinaudit.core.shapes import Shape, Slot
from clinaudit.core.study import Study
from clinaudit.core.trials import Observation, Reading, Reply, Request, Trial
from clinaudit.models.base import Model, ModelOptions
from clinaudit.protocols.base import Cast, Protocol
from clinaudit.protocols.common.judging import Question, judge
from clinaudit.protocols.common.reading.reader import Reader
from clinaudit.protocols.common.sentences import Wording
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
    "Table",
    "TransientError",
    "Trial",
    "Wording",
    "judge",
    "paired_differences",
]
