"""Which of a domain's facts a free turn asks about. The language is in `data/`, and the medicine in the domain."""

from clinaudit.clinical.matching.cues import CUES_FILE
from clinaudit.clinical.matching.matcher import Matcher, load_matcher, rules_digest
from clinaudit.clinical.matching.reading import Question, Reading

__all__ = ["CUES_FILE", "Matcher", "Question", "Reading", "load_matcher", "rules_digest"]
