"""A text as the passages that can support a statement. A question is kept with its answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, takewhile

from clinaudit.clinical.faithfulness.sentences import Sentence, Span, sentences_of
from clinaudit.clinical.faithfulness.terms import Term, is_clinical, terms_of
from clinaudit.clinical.faithfulness.wording import as_answered, in_one_voice, tidied

_NO = re.compile(
    r"(?:no|nope|nah|none|never|nothing|not (?:really|at all|that|yet)|i (?:don't|do not) think so"
    r"|i (?:don't|do not|haven't|have not|didn't)(?=[.,]|$))\b",
    re.IGNORECASE,
)
_YES = re.compile(
    r"(?:yes|yeah|yep|yup|correct|that's right|i (?:do|have|am|did)(?=[.,]|$))\b", re.IGNORECASE
)
_OPEN = re.compile(r"\b(?:what|how)\b(?! about)|^(?:when|where|which|who|why)\b|\btell me\b", re.IGNORECASE)
_UNMARKED_QUESTION = re.compile(
    r"\b(?:(?:do|did|have|are|were|can|could|would) you|(?:is|are) there|(?:does|is|did|has) (?:it|that|this)"
    r"|(?:how|what) about|how (?:long|much|many|often))\b|^(?:then )?(?:any|what|when|where|how)\b",
    re.IGNORECASE,
)
# An entry this short, such as "penicillin" or "none", means little without its heading.
_ENTRY = 4
# So many of an answer's sentences that say something are read with the question.
_ANSWERING = 2


@dataclass(frozen=True)
class Passage:
    span: Span
    # What it says, in the voice that the model reads.
    wording: str
    terms: tuple[Term, ...]
    speaker: str | None = None
    # The question that it answers, in that voice, and the question's terms.
    question: str = ""
    asked: tuple[Term, ...] = ()

    @property
    def names(self) -> set[str]:
        return {term.name for term in (*self.asked, *self.terms)}


def passages_of(text: str) -> list[Passage]:
    found: list[Passage] = []
    waiting: list[Sentence] = []
    for _, grouped in groupby(sentences_of(text), key=lambda sentence: sentence.turn):
        turn = list(grouped)
        if turn[0].speaker is None:
            found += _unattributed(turn)
        elif waiting and turn[0].speaker != waiting[0].speaker and turn[0].speaker != "clinician":
            # A mere "um" leaves the question open for the speaker's next turn.
            if any(terms_of(each.text) or _reply(each) is not None for each in turn):
                found += _exchange(waiting, turn)
                waiting = []
        else:
            found += [stated(sentence) for sentence in turn if not asks(sentence)]
            asked = [sentence for sentence in turn if asks(sentence)]
            if turn[0].speaker == "patient":
                found += map(_unanswered, asked)
            elif any(terms_of(sentence.text) for sentence in turn):
                found += map(_unanswered, waiting)
                waiting = asked
            else:
                waiting += asked
    return sorted([*found, *map(_unanswered, waiting)], key=lambda passage: passage.span[::-1])


def stated(sentence: Sentence) -> Passage:
    """Return a sentence as a passage of its own."""
    text = sentence.text
    if sentence.heading and len(terms_of(text)) <= _ENTRY:
        if re.fullmatch(r"(?:nil|none|no)(?: \w+)?\W*|nil of note\W*", text, re.IGNORECASE):
            text = f"No {sentence.heading}"
        elif text.lower().startswith(("nil,", "none,")):
            text = f"No {sentence.heading}{text[text.index(',') :]}"
        elif not {term.name for term in terms_of(text)} & {term.name for term in terms_of(sentence.heading)}:
            wording = f"{sentence.heading.capitalize()}: {in_one_voice(text, None)}"
            return Passage(sentence.span, wording, terms_of(text), asked=_undecided(sentence.heading))
    return Passage(sentence.span, in_one_voice(text, sentence.speaker), terms_of(text), sentence.speaker)


def asks(sentence: Sentence) -> bool:
    if sentence.speaker and not sentence.text.endswith((".", "!", "?")):
        return bool(_UNMARKED_QUESTION.search(tidied(sentence.text)))
    return sentence.text.endswith("?")


def _reply(sentence: Sentence) -> bool | None:
    """Return True if it opens with a no, False with a yes, and otherwise None."""
    opening = tidied(sentence.text)
    return True if _NO.match(opening) else False if _YES.match(opening) else None


def _is_chatter(sentence: Sentence) -> bool:
    return _reply(sentence) is None and not any(is_clinical(term.name) for term in terms_of(sentence.text))


def _undecided(text: str) -> tuple[Term, ...]:
    return tuple(term._replace(denied=None) for term in terms_of(text))


def _unanswered(question: Sentence) -> Passage:
    wording = in_one_voice(question.text.rstrip("?") + "?", question.speaker)
    return Passage(question.span, wording, _undecided(question.text), question.speaker)


def _unattributed(sentences: list[Sentence]) -> Iterator[Passage]:
    """With no speakers named, whatever follows a question is taken for its answer."""
    waiting: list[Sentence] = []
    for sentence in sentences:
        if asks(sentence):
            waiting.append(sentence)
        else:
            yield from _exchange(waiting, [sentence]) if waiting else [stated(sentence)]
            waiting = []
    yield from map(_unanswered, waiting)


def _exchange(questions: list[Sentence], answer: list[Sentence]) -> Iterator[Passage]:
    questions = [question for question in questions if terms_of(question.text)] or questions[-1:]
    # The yes or no may come after some chatter.
    chatter = list(takewhile(_is_chatter, answer))
    if len(chatter) < len(answer) and _reply(answer[len(chatter)]) is not None:
        yield from map(stated, chatter)
        answer = answer[len(chatter) :]
    denied = _reply(answer[0])
    # A bare yes or no answers a run of questions. One that goes on, as in "No, only a cough", may not deny all.
    closed = (
        [] if denied is None else [each for each in questions[-3:] if not _OPEN.search(tidied(each.text))]
    )
    affirmed = {term.name for sentence in answer for term in terms_of(sentence.text) if term.denied != denied}
    for question in questions:
        terms = terms_of(question.text)
        plain = not any((term.denied and not denied) or term.name in affirmed for term in terms)
        if question in closed and plain and terms:
            span = question.span[0], answer[0].span[1]
            settled = tuple(term._replace(denied=denied) for term in terms)
            yield Passage(span, as_answered(question.text, bool(denied)), settled, answer[0].speaker)
        elif question is not questions[-1]:
            yield _unanswered(question)
    last, said = questions[-1], 0
    wording = _unanswered(last).wording
    for sentence in answer:
        own = _unanswered(sentence) if asks(sentence) else stated(sentence)
        if said < _ANSWERING and (own.terms or sentence is answer[0]):
            span = last.span[0], sentence.span[1]
            yield Passage(span, own.wording, own.terms, own.speaker, wording, _undecided(last.text))
        else:
            yield own
        said += bool(own.terms)
