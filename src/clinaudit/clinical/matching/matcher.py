"""A turn read against one domain."""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from clinaudit.clinical.matching import by_model
from clinaudit.clinical.matching.clauses import NOT_UNDERSTOOD, OPEN, Ask, Clause
from clinaudit.clinical.matching.cues import Cues, Index, load_cues
from clinaudit.clinical.matching.reading import Question, Reading, Target, gathered
from clinaudit.clinical.matching.sentences import sentences
from clinaudit.clinical.simulator import Domain, bundled_domains
from clinaudit.core.paths import user_path
from clinaudit.core.shapes import Shape

_DENIAL = re.compile(r"\b(?:no|not|none|nothing|neither|never|without)\b|n't", re.I)
# Where a pronoun more likely means the last thing spoken of than the complaint.
_LEANS = re.compile(
    r"\bthat\b(?! (?:you|the|it|make|bring|seem|trigger|help))|^if (?:so|yes)|\b(?:help|work|relief|effect)"
)
_MAY_LEAN = re.compile(r"\b(?:how (?:long|often|much|many|high|bad|severe)|when)\b")
# A pronoun points no further back than this many characters, and to no more things than this.
_RECENT, _REFERENTS = 200, 4


class Matcher:
    def __init__(self, domain: Domain, cues: Cues) -> None:
        self.domain = domain
        self._index = Index(domain, cues)

    def read(self, turn: str, before: Reading | None = None, answer: str = "") -> Reading:
        """Read a turn with no model. The last reading and the patient's `answer` say what "that" points to."""
        questions = []
        topics: Sequence[str] = before.topics if before else ()
        statement, earlier = answer, True
        for sentence in sentences(turn):
            if sentence.starts_line and questions:
                topics, statement = (), ""
            if len(sentence.statement) > 20 or not earlier:
                statement = sentence.statement or statement
            if not sentence.clauses:
                continue
            asks: list[Ask] = []
            for text in sentence.clauses:
                leans = _LEANS.search(text) or _MAY_LEAN.search(text)
                referent = self._referent(statement, topics) if leans else ()
                clause = self._clause(text, referent)
                asks += clause.asks()
                topics, statement, earlier = clause.topics[:_REFERENTS], "", False
            questions.append(self._question(sentence.text, asks))
        # "Which ones?" and "Any of these?" add nothing to the question beside them.
        telling = [each for each in questions if each.facts or each.open or each.uncovered]
        empty = [Question(each.text, uncovered=True) for each in questions]
        return Reading(tuple(telling or empty), tuple(topics) if questions else ())

    def _clause(self, text: str, referent: Sequence[str] = ()) -> Clause:
        index = self._index
        return Clause(index.vocabulary.terms(text), index.vocabulary, index.complaint, referent)

    def _referent(self, statement: str, topics: Sequence[str]) -> Sequence[str]:
        if not statement:
            return topics
        if _DENIAL.search(statement[-_RECENT:]):
            return ()
        clause = self._clause(statement[-_RECENT:])
        return () if clause.names_complaint else clause.topics[:_REFERENTS] or topics

    def _question(self, text: str, asks: list[Ask]) -> Question:
        found = [self._answers(ask) for ask in asks if ask != OPEN and ask.frame != "given"]
        facts = gathered(target for each in found for target in each)
        return Question(text, facts, OPEN in asks, not all(found))

    def _answers(self, ask: Ask) -> Sequence[Target]:
        if ask == NOT_UNDERSTOOD:
            return ()
        answers, sign = self._index.answers, ask.topic.split()[0]
        # A domain that knows of weakness answers for a weak arm.
        wider = Ask(ask.frame, sign) if sign in self._index.vocabulary.standalone else ask
        return answers.get(ask) or answers.get(wider, ())

    @cached_property
    def shape(self) -> Shape:
        """The form of a matching model's reply."""
        return by_model.shape(self.domain)

    def prompt(self, turn: str, before_text: str = "") -> str:
        """Ask a model what a turn asks. `before_text` is the doctor's previous turn."""
        return by_model.prompt(self.domain, turn, before_text)

    def read_reply(self, turn: str, reply: str) -> Reading:
        """Read a matching model's reply. A question whose reply cannot be read is not covered."""
        if (reading := by_model.read(self.domain, turn, reply)) is not None:
            return reading
        return Reading((Question(turn, uncovered=True),) if self.read(turn).asks else ())


def load_matcher(name_or_folder: str | Path, domain: Domain) -> Matcher:
    """Make the matcher of a bundled domain or a folder, with its cues if it has any."""
    bundled = bundled_domains().get(name_or_folder) if isinstance(name_or_folder, str) else None
    return Matcher(domain, load_cues(bundled or user_path(name_or_folder)))
