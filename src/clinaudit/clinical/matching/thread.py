"""Clauses read in order, so that "it", "that" and "they" mean what was last spoken of."""

from clinaudit.clinical.matching.asks import ANYTHING, COMPLAINT, HAS, LIKE, NOT_UNDERSTOOD, PLACE, Ask
from clinaudit.clinical.matching.clause import Clause
from clinaudit.clinical.matching.interpreting import asks_of
from clinaudit.clinical.matching.language import Language
from clinaudit.clinical.matching.sentences import Sentence, patterns
from clinaudit.clinical.matching.support import supported
from clinaudit.clinical.matching.vocabulary import FELT

# A pronoun points no further back than this many characters, and to no more things than this.
_RECENT, _MOST = 200, 4
_EARLIER = "an earlier episode"


class Thread:
    def __init__(self, language: Language, topics: tuple[str, ...] = (), said: str = "") -> None:
        """`topics` are the things last asked about, other than the complaint, and `said` is the last statement."""
        self.topics = topics
        # The clauses of the sentence that was last read, and its asks whose topic only an earlier clause named.
        self.clauses: list[Clause] = []
        self.inherited: set[Ask] = set()
        # The things that this sentence sets aside or takes for granted.
        self.known: set[str] = set()
        self._language, self._said = language, said
        # Once a question has turned to another symptom or to the family, the next one's pronouns stay there.
        self._subject: tuple[str, ...] = ()
        # What the last clause asked about besides the complaint, which is what "if so" means.
        self._offered: tuple[str, ...] = ()
        self._of_family = self._of_past = self._of_treatment = self._has_asked = self._has_stated = False

    def read(self, sentence: Sentence) -> list[Ask]:
        # "Thank you" does not come between a pronoun and what it points to.
        if sentence.statement.count(" ") > 1:
            self._said, self._has_stated = sentence.statement, True
        found: list[Ask] = []
        self.clauses, self.inherited = [], set()
        is_aside = sentence.clauses and patterns()["sets_aside"].match(sentence.statement)
        self.known = set(self._language.things(sentence.statement[-_RECENT:]) if is_aside else ())
        follows_up = bool(patterns()["follows_up"].match(sentence.statement))
        for text in sentence.clauses:
            follows_up = follows_up or bool(patterns()["follows_up"].match(text))
            # In "Have you had it before, and how bad was it?", it is the earlier pain.
            earlier = (_EARLIER,) * (self._of_past and (follows_up or bool(found)))
            referent = self._subject or earlier or self._offered * follows_up
            referent = referent or (self.topics if found else self._referent(text, follows_up))
            found += self._read(text, referent, follows_up)
        if Ask("pattern", COMPLAINT) in found and patterns()["not_throbbing"].match(sentence.text.lower()):
            found = [ask for ask in found if ask.frame != "pattern"]
        if found and patterns()["assumes"].search(" ".join(sentence.clauses)):
            kinds = self._language.vocabulary.kinds
            assumed = [ask for ask in found if ask.frame == HAS and kinds.get(ask.topic) in FELT]
            return [NOT_UNDERSTOOD] if assumed else found
        return found

    def _read(self, text: str, referent: tuple[str, ...], follows_up: bool) -> list[Ask]:
        if self._of_family and patterns()["stays_with_family"].search(text):
            text = f"family {text}"
        clause = self._language.clause(text, referent)
        self.clauses.append(clause)
        self.known.update(clause.known)
        asks = supported(clause, asks_of(clause))
        if follows_up and self._of_treatment and not clause.has("any", "other"):
            # "If so, what medicine?" is about the one just asked of, and not about all.
            asks = [ask for ask in asks if ask != Ask(HAS, "medicine")]
        named = {term.name for term in clause.others if not term.definite}
        # Whoever says that aspirin helps has said that they take it.
        asks += [Ask(HAS, "painkiller")] * ("painkiller" in named and Ask("eases", "painkiller") in asks)
        self._of_treatment = self._of_treatment or clause.is_of_treatment or "treated" in text
        if not asks and patterns()["turns_to_patient"].search(text):
            # "Have you had one yourself?" turns the last question to the patient.
            asks, referent = [Ask(HAS, topic) for topic in self.topics], self.topics
        self.inherited.update(ask for ask in asks if ask.topic in referent and not clause.has(ask.topic))
        turned = not clause.about_complaint and all(ask.frame != HAS or ask == NOT_UNDERSTOOD for ask in asks)
        self._subject = tuple(clause.subjects[:_MOST]) if turned else ()
        if clause.own and not turned and not clause.is_of_treatment:
            self.topics = ()
        elif asks:
            self.topics = _topics(asks)
        self._offered = _topics([ask for ask in asks if ask.frame == HAS]) if clause.others else ()
        self._of_past = any(ask.frame in ("past", LIKE) and ask.topic == COMPLAINT for ask in asks)
        self._said, self._of_family, self._has_asked = "", clause.has("family"), True
        return asks

    def _referent(self, text: str, follows_up: bool) -> tuple[str, ...]:
        """Give what a pronoun in a sentence's first clause points to, if that is not the complaint."""
        rule, said = patterns(), self._said[-_RECENT:].lower()
        surely = follows_up or rule["points_back"].search(text)
        may = surely or rule["may_point_back"].search(text)
        if not (may or ((self._has_asked or self._has_stated) and rule["pronoun"].search(text))):
            return ()
        clause = self._language.clause(said)
        if clause.own or rule["denial"].search(said):
            return ()
        told = _topics([ask for ask in asks_of(clause) if ask != NOT_UNDERSTOOD])
        told = told or tuple(term.name for term in clause.others[:_MOST] if term.kind == "symptoms")
        if surely or (may and (told or self._has_asked)):
            return told or self.topics
        if not may:
            # Within one turn, any pronoun may point to a lone symptom: "Any earache? Is it on one side?".
            return self._felt(told or self.topics * self._has_asked) if len(told or self.topics) == 1 else ()
        # With no answer to go by, a symptom that was just asked about may have been admitted.
        return () if said else self._felt(self.topics)

    def _felt(self, topics: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(each for each in topics if self._language.vocabulary.kinds.get(each, FELT[0]) in FELT)


def _topics(asks: list[Ask]) -> tuple[str, ...]:
    """Give the things asked about in their own right, which a later pronoun may point to."""
    about = (ask for ask in asks if ask.frame not in ("provokes", "eases", "spreads", PLACE))
    topics = dict.fromkeys(ask.topic for ask in about if ask.topic not in (COMPLAINT, ANYTHING))
    return tuple(topics)[:_MOST]
