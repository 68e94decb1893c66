"""A domain's cues.yaml, and the names by which its facts are asked for."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from clinaudit.clinical.matching.reading import Target
from clinaudit.clinical.simulator import Domain
from clinaudit.clinical.simulator.schema import HistoryQuestion
from clinaudit.core.validation import OneOrMore, Settings, validated
from clinaudit.files.yaml import load_yaml

CUES_FILE = "cues.yaml"
_Phrases = Annotated[list[str], OneOrMore]


class Cues(Settings):
    complaint: _Phrases = []
    words: dict[str, Annotated[list[str], Field(min_length=1), OneOrMore]] = {}
    facts: dict[str, _Phrases] = {}


def load_cues(folder: Path) -> Cues:
    path = folder / CUES_FILE
    given = load_yaml(path) if path.exists() else None
    return validated(Cues, {} if given is None else given, where=CUES_FILE)


def questions_of(domain: Domain) -> list[HistoryQuestion]:
    return [*(question for _, question in domain.questions.values()), *domain.answers.if_asked]


def targets(domain: Domain) -> dict[str, tuple[Target, ...]]:
    """Give all that can be asked for, by name: each fact, and each member of a set as 'fact.member'."""
    found: dict[str, tuple[Target, ...]] = {}
    for name in (name for question in questions_of(domain) for name in question.say):
        members = domain.facts[name].values if domain.facts[name].kind == "set" else ()
        found[name] = tuple((name, member) for member in members) or ((name, None),)
        found |= {f"{name}.{member}": ((name, member),) for member in members}
    return found
