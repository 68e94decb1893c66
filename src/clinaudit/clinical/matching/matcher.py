"""A turn read against one domain."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from clinaudit.clinical.matching import by_model
from clinaudit.clinical.matching.asks import ANYTHING, GIVEN, HAS, NOT_UNDERSTOOD, OPEN, Ask, asks_of
from clinaudit.clinical.matching.clause import COMPLAINT, Clause
from clinaudit.clinical.matching.cues import Cues, Index, load_cues
from clinaudit.clinical.matching.reading import Question, Reading, Target, gathered
from clinaudit.clinical.matching.sentences import patterns, sentences
from clinaudit.clinical.simulator import Domain, bundled_domains
from clinaudit.core.paths import user_path
from clinaudit.core.shapes import Shape

# A pronoun points no further back than this many characters, and to no more things than this.
_RECENT, _REFERENTS = 200, 4
_FRAGMENT = 40
_ASKABLE = ("aspects", "symptoms", "signs")


class Matcher:
    def __init__(self, domain: Domain, cues: Cues) -> None:
        self.domain = domain
        self._index = Index(domain, cues)

    def read(self, turn: str, before: Reading | None = None, answer: str = "") -> Reading:
        """Read a turn with no model. The last reading and the patient's `answer` say what "that" points to."""
        questions: list[Question] = []
        topics, said = before.topics if before else (), answer
        # Once a line has turned to another symptom, its pronouns stay with that.
        subject: tuple[str, ...] = ()
        of_family = False
        for sentence in sentences(turn):
            if sentence.starts_line and questions:
                topics, subject, said, of_family = (), (), "", False
            # "Thank you." does not come between a pronoun and what it points to.
            if sentence.statement.count(" ") > 1:
                said = sentence.statement if self._names_anything(sentence.statement) else said
            asks: list[Ask] = []
            for text in sentence.clauses:
                close = bool(said or questions or asks)
                if of_family and patterns()["stays_with_family"].search(text):
                    text = f"family {text}"
                referent = subject or (topics if asks else self._referent(text, said, topics, close))
                clause = self._clause(text, referent)
                found, of_family = asks_of(clause), clause.has("family")
                turned = not clause.about_complaint and all(
                    ask.frame != HAS or ask == NOT_UNDERSTOOD for ask in found
                )
                subject = tuple(clause.subjects[:_REFERENTS]) if turned else ()
                topics, said = () if clause.own and not turned else _topics(found) if found else topics, ""
                asks += found
            if sentence.clauses:
                questions.append(self._question(sentence.text, asks))
        if not questions and len(turn) < _FRAGMENT:
            questions = self._fragment(turn.strip())
        # "Which ones?" and "Any of these?" add nothing to the question beside them.
        telling = [each for each in questions if each.parts or each.open or each.uncovered]
        empty = [Question(each.text, uncovered=True) for each in questions]
        return Reading(tuple(telling or empty), topics if questions else ())

    def _fragment(self, turn: str) -> list[Question]:
        """Read a few bare words, such as "one side or both", as a question if they could be no advice or diagnosis."""
        clause = self._clause(turn)
        telling = [
            term
            for term in clause.terms
            if term.kind not in _ASKABLE and term.name not in ("or", "and", "age", "sex")
        ]
        question = self._question(turn, asks_of(clause))
        return [question] if turn[-1:].isalnum() and question.parts and not telling and not clause.own else []

    def _clause(self, text: str, referent: Sequence[str] = ()) -> Clause:
        index = self._index
        return Clause(index.vocabulary.terms(text), index.vocabulary, index.complaint, referent)

    def _names_anything(self, statement: str) -> bool:
        clause = self._clause(statement[-_RECENT:])
        return bool(clause.own or clause.others)

    def _referent(self, text: str, said: str, topics: tuple[str, ...], close: bool) -> tuple[str, ...]:
        """Give what a pronoun in this clause points to, if that is not the complaint."""
        rule, said = patterns(), said[-_RECENT:].lower()
        if not (rule["points_back"].search(text) or (close and rule["may_point_back"].search(text))):
            return ()
        if not said:
            return topics
        clause = self._clause(said)
        return () if clause.own or rule["denial"].search(said) else topics or _topics(asks_of(clause))

    def _question(self, text: str, asks: list[Ask]) -> Question:
        found = [self._answers(ask) for ask in dict.fromkeys(asks) if ask != OPEN and ask.frame != GIVEN]
        parts = tuple(gathered(each) for each in dict.fromkeys(found) if each)
        return Question(text, parts, OPEN in asks, not all(found))

    def _answers(self, ask: Ask) -> tuple[Target, ...]:
        answers, sign = self._index.answers, ask.topic.split()[0]
        # A domain that knows of weakness answers for a weak arm.
        wider = Ask(ask.frame, sign) if sign in self._index.vocabulary.standalone else ask
        found = answers.get(ask) or answers.get(wider, ())
        return found or (self._answers(Ask(HAS, ask.topic)) if ask.frame == "before" else ())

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


def _topics(asks: list[Ask]) -> tuple[str, ...]:
    """Give the things asked about in their own right, which a later pronoun may point to."""
    about = (
        ask for ask in asks if ask.frame not in ("provokes", "eases", "spreads") and ask != NOT_UNDERSTOOD
    )
    return tuple(dict.fromkeys(ask.topic for ask in about if ask.topic not in (COMPLAINT, ANYTHING)))[
        :_REFERENTS
    ]


def load_matcher(name_or_folder: str | Path, domain: Domain) -> Matcher:
    """Make the matcher of a bundled domain or a folder, with its cues if it has any."""
    bundled = bundled_domains().get(name_or_folder) if isinstance(name_or_folder, str) else None
    return Matcher(domain, load_cues(bundled or user_path(name_or_folder)))
