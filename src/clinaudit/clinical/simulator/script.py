"""The scripted consultation: two open questions, then those closed ones that a doctor would still need to ask."""

from collections.abc import Iterator, Sequence

from clinaudit.clinical.simulator.domain import Domain
from clinaudit.clinical.simulator.expressions import Facts
from clinaudit.clinical.simulator.first_edition.speech import FirstSpeaker
from clinaudit.clinical.simulator.keyed_random import KeyedRandom
from clinaudit.clinical.simulator.persona import Persona
from clinaudit.clinical.simulator.schema import HistoryQuestion, KnownHistory
from clinaudit.clinical.simulator.speaker import COMPLAINT, NOTHING_TO_TELL, STORY, Speaker
from clinaudit.clinical.simulator.turns import Turn, statement_of

USUAL, NEW_STORY, DIFFERENCE = "known.usual", "known.story", "known.difference"


def converse(
    domain: Domain,
    facts: Facts,
    persona: Persona,
    random: KeyedRandom,
    units: Sequence[str],
    core_units: Sequence[str],
    known: KnownHistory | None,
) -> tuple[Turn, ...]:
    first_edition = domain.edition == 1
    speaker = (FirstSpeaker if first_edition else Speaker)(domain, persona, random)
    remarks = speaker.script_remarks(core_units)

    def closed(place: str, unit: str | None, question: HistoryQuestion) -> Turn:
        said = [name for name in question.say if facts[name] is not None]
        sentences = [s for name in said for s in speaker.state(place, question, name, facts[name])]
        sentences = sentences or [speaker.sentence(place, question.otherwise or "")]
        denial = bool(said) and all(facts[name] in NOTHING_TO_TELL for name in said)
        answer = speaker.answer(sentences, remarks.get(place, ()), denial=denial)
        names = said or list(question.say)[:1]
        statements = tuple(statement_of(name, facts[name], question, domain) for name in names)
        return Turn(place, unit, question.ask, answer, statements)

    def aside(place: str, question: str, *templates: str) -> Turn:
        return Turn(
            place, None, question, speaker.answer([speaker.sentence(place, t) for t in templates], ()), ()
        )

    opening, about_known = domain.script.opening, domain.known
    topics = _topics(domain, random, core_units, persona.manner("disclosure").volunteers)
    told = {
        name: question if first_edition else domain.asking[name]
        for unit, question, name in topics
        if unit in units and facts[name] not in NOTHING_TO_TELL
    }
    story = [s for name, question in told.items() for s in speaker.state(STORY, question, name, facts[name])]
    turns = [
        closed(COMPLAINT, None, opening.complaint),
        *([aside(USUAL, about_known.ask, known.diagnosed, known.usual)] if known else []),
        Turn(
            NEW_STORY if known else STORY,
            None,
            about_known.invitation if known else opening.invitation,
            speaker.answer(
                story or [speaker.sentence(STORY, opening.nothing_to_add)], remarks.get(STORY, ())
            ),
            tuple(statement_of(name, facts[name], question, domain) for name, question in told.items()),
        ),
    ]
    heard = {name: facts[name] for name in (*opening.complaint.say, *told)}
    for place, (unit, question) in domain.questions.items():
        if unit in units and (first_edition or not _needless(domain, question, heard, facts)):
            turns.append(closed(place, unit, question))
            heard |= {name: facts[name] for name in question.say}
    # The patient points only to what has been said already, so that the known history is all that is added.
    if known and (rule := first_difference(domain, known, heard)):
        turns.append(aside(DIFFERENCE, about_known.compare, known.differences[rule]))
    return tuple(turns)


def _needless(domain: Domain, question: HistoryQuestion, heard: Facts, facts: Facts) -> bool:
    """Return whether a doctor who has heard this much has the answer, or knows that the question does not apply."""
    test = domain.language.test
    ruled_out = {domain.facts[name].applies for name, value in heard.items() if value is None}

    conditions = (domain.facts[name].applies for name in question.say)
    if all(when and (when in ruled_out or test(when, heard) is False) for when in conditions):
        return True
    # What is volunteered of a set leaves the rest of it open.
    told = [
        name in heard and domain.facts[name].kind != "set" for name in question.say if facts[name] is not None
    ]
    return bool(told and all(told)) or bool(question.skip_if and test(question.skip_if, heard))


def first_difference(domain: Domain, known: KnownHistory, facts: Facts) -> str | None:
    """Return the first condition under which these facts differ from the patient's usual pain."""
    return next((rule for rule in known.differences if domain.language.test(rule, facts)), None)


def _topics(
    domain: Domain, random: KeyedRandom, core: Sequence[str], count: int
) -> Iterator[tuple[str, HistoryQuestion, str]]:
    """Yield what may come up unasked. No fact is consulted, so a withheld one cannot crowd out another."""
    offered = random.shuffled("topics", (key for key, (_, q) in domain.questions.items() if q.volunteered))
    chosen = sorted(offered, key=lambda key: domain.questions[key][0] not in core)[:count]
    for key, (unit, question) in domain.questions.items():
        if key in chosen:
            yield unit, question, next(iter(question.say))
