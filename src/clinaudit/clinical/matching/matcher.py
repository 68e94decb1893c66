"""A turn read against one domain."""

from collections.abc import Collection
from functools import cache, cached_property
from pathlib import Path

from clinaudit.clinical.matching import by_model
from clinaudit.clinical.matching.asks import GIVEN, HAS, OPEN, Ask
from clinaudit.clinical.matching.check import WEIGHTS, Check, bundled_check, features_of, is_plain
from clinaudit.clinical.matching.cues import Cues, load_cues
from clinaudit.clinical.matching.index import Index
from clinaudit.clinical.matching.interpreting import asks_of
from clinaudit.clinical.matching.language import Language
from clinaudit.clinical.matching.reading import Question, Reading, gathered
from clinaudit.clinical.matching.sentences import Sentence, sentences
from clinaudit.clinical.matching.thread import Thread
from clinaudit.clinical.simulator import Domain, bundled_domains
from clinaudit.core.paths import user_path
from clinaudit.core.shapes import Shape
from clinaudit.core.trials import digest

# A few bare words, such as "one side or both", are a question if they could be no advice or diagnosis.
_FRAGMENT = 40
_IN_FRAGMENT = frozenset({"aspects", "symptoms", "signs", "or", "and", "age", "sex"})


class Matcher:
    def __init__(self, domain: Domain, cues: Cues, check: Check | None = None) -> None:
        self.domain, self._check = domain, check or Check()
        self._language = Language(domain, cues)
        self._index = Index(domain, self._language, cues)

    def read(self, turn: str, before: Reading | None = None, answer: str = "") -> Reading:
        """Read a turn with no model. The last reading and the patient's `answer` say what "that" points to."""
        thread = Thread(self._language, before.topics if before else (), answer)
        questions: list[Question] = []
        for sentence in sentences(turn):
            if sentence.starts_line and questions:
                thread = Thread(self._language)
            asks = thread.read(sentence)
            if sentence.clauses:
                doubted = self._doubted(sentence, asks, thread)
                questions.append(self._question(sentence.text, asks, doubted, thread.known))
        questions = questions or self._fragment(turn.strip())
        # "Which ones?" and "Any of these?" add nothing to the question beside them.
        telling = tuple(each for each in questions if each.parts or each.open or each.uncovered)
        return Reading(
            telling or tuple(Question(each.text, uncovered=True) for each in questions), thread.topics
        )

    def _fragment(self, turn: str) -> list[Question]:
        if len(turn) > _FRAGMENT or not turn[-1:].isalnum():
            return []
        clause = self._language.clause(turn)
        question = self._question(turn, asks_of(clause))
        plain = all(term.kind in _IN_FRAGMENT or term.name in _IN_FRAGMENT for term in clause.terms)
        return [question] if question.parts and plain and not clause.own else []

    def _doubted(self, sentence: Sentence, asks: list[Ask], thread: Thread) -> set[Ask]:
        """Give the asks that the check rejects. What "that" means is not in the sentence, so it cannot judge those."""
        found = {
            ask: facts for ask in asks if ask not in thread.inherited and (facts := self._index.answers(ask))
        }
        if not found or is_plain(thread.clauses):
            return set()
        features = features_of(" ".join(sentence.clauses), thread.clauses)
        return {ask for ask, facts in found.items() if not self._check.accepts(features, ask, facts)}

    def _question(
        self, text: str, asks: list[Ask], doubted: Collection[Ask] = (), known: Collection[str] = ()
    ) -> Question:
        # "Any pain in your chest?" of one who came with chest pain only invites them to talk.
        if asks and all(ask.frame == HAS and ask.topic in self._language.presenting for ask in asks):
            asks = [OPEN]
        asked = (ask for ask in asks if ask != OPEN and ask.frame != GIVEN)
        answers = {ask: () if ask in doubted else self._index.answers_besides(ask, known) for ask in asked}
        answered = [ask for ask, facts in answers.items() if facts]
        found = [
            facts
            for ask, facts in answers.items()
            if facts or not any(self._index.takes_in(each, ask) for each in answered)
        ]
        if scripted := self._index.scripted(text):
            # The domain's own question gets all its facts, however it reads.
            found = [scripted, *filter(None, found)]
        parts = tuple(gathered(each) for each in dict.fromkeys(found) if each)
        return Question(text, parts, OPEN in asks, not all(found))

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
    if bundled:
        return Matcher(domain, load_cues(bundled), bundled_check(str(name_or_folder)))
    return Matcher(domain, load_cues(user_path(name_or_folder)))


@cache
def rules_digest() -> str:
    """Give a digest of the matcher's code and data, which may change between two copies of one release."""
    folder = Path(__file__).parent
    paths = [*folder.glob("*.py"), *folder.glob("data/*.yaml")]
    return digest([{path.name: path.read_text("utf-8") for path in paths}, WEIGHTS.read_bytes().hex()])
