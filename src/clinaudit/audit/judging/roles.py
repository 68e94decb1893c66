"""Which measures a model scores, and how its calls are marked. The rest of judging loads only for a run with some."""

from typing import Any

from clinaudit.core.trials import Observation
from clinaudit.protocols.base import Analyser
from clinaudit.protocols.common.measures import Measured

# For each kind of measure: the study key that names its model, and the role of that model's trials.
KEYS = {"rubric": "judge", "check": "checker"}
ROLES = {"rubric": "rubric judge", "check": "fact checker"}
# The factors of such a trial: its outcome, whether the text hides its arm, and whether it addresses its judge.
SCORES, BLIND, ADDRESSED = "scores", "blind", "addresses_judge"


def judged_measures(analyser: Analyser[Any, Any]) -> list[Measured]:
    return [(measure, name) for measure, name in analyser.measured if measure.kind != "count"]


def is_scoring(each: Observation) -> bool:
    return each.role in ROLES.values() and SCORES in each.factors
