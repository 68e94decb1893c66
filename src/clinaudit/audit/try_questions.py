"""Show the author of a domain how free questions are matched to its facts."""

from collections.abc import Iterator, Sequence

from clinaudit.clinical.matching import Question, load_matcher
from clinaudit.clinical.simulator import Domain, load_domain


def try_questions(name_or_folder: str, turns: Sequence[str]) -> Iterator[str]:
    """Yield lines that say what each turn asks. The turns are read as one conversation."""
    domain = load_domain(name_or_folder)
    matcher, reading = load_matcher(name_or_folder, domain), None
    for turn in turns:
        reading = matcher.read(turn, reading)
        if not reading.asks:
            yield f"{turn}\n  It asks nothing, so an interview would end here."
        for question in reading.questions:
            yield "\n  ".join([question.text, *_described(question, domain)])


def _described(question: Question, domain: Domain) -> Iterator[str]:
    for name, members in question.facts.items():
        whole = len(members) in (0, len(domain.facts[name].values))
        yield f"It asks for {name}." if whole else f"It asks for {name}: {', '.join(members)}."
    if question.open:
        yield "It invites the patient to say more."
    if question.uncovered:
        yield f"The domain does not cover {'the rest of it' if question.parts or question.open else 'it'}."
