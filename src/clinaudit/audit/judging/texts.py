"""The texts of a run that a model scores."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from clinaudit.audit.judging.roles import judged_measures
from clinaudit.clinical.faithfulness.facts import EDITION, facts_of
from clinaudit.clinical.faithfulness.statements import Statement, listed_fact, statements_of
from clinaudit.core.measures import OMITTED, Measure
from clinaudit.core.trials import AUDITED, Observation, Request
from clinaudit.protocols.base import Analyser
from clinaudit.protocols.common.measures import Measured
from clinaudit.scoring.marks import without_reasoning
from clinaudit.scoring.measures.faithfulness import Check


@dataclass(frozen=True)
class Text:
    """One text of one reply, with a measure that a model takes of it. Only a check has a source."""

    reply: Observation
    measure: Measure
    outcome: str
    text: str
    source: str = ""
    facts: Sequence[str] | None = None
    edition: int = EDITION

    @property
    def check(self) -> Check:
        return "omitted" if self.measure.name == OMITTED else "unsupported"

    @property
    def is_empty(self) -> bool:
        return not self.text.strip()

    def statements(self) -> list[Statement]:
        """Give what a check goes through. With no source there is nothing to hold them against."""
        if self.check == "omitted":
            return (
                facts_of(self.source, self.edition)
                if self.facts is None
                else list(map(listed_fact, self.facts))
            )
        return statements_of(self.text) if self.source.strip() else []


def case_as_sent(request: Request) -> str:
    return request.note or request.user


def texts_of(
    analyser: Analyser[Any, Any], reply: Observation, note: str, edition: int = EDITION
) -> Iterator[Text]:
    """Give a reply's texts. An empty reply has one for `omitted`, or writing nothing would escape that measure."""
    texts = analyser.texts(reply)
    empty = (reply.role, reply.status) == (AUDITED, "unreadable") and not without_reasoning(
        reply.text
    ).strip()
    for measure, name in judged_measures(analyser):
        if name in texts or (empty and measure.name == OMITTED):
            yield replace(
                text_of(analyser, reply, (measure, name), texts.get(name, ""), note), edition=edition
            )


def text_of(
    analyser: Analyser[Any, Any], reply: Observation, measured: Measured, text: str, note: str
) -> Text:
    measure, name = measured
    if measure.kind == "rubric":
        return Text(reply, measure, measure.outcome(name), text)
    facts = analyser.checklist(reply) if measure.name == OMITTED else None
    return Text(reply, measure, measure.outcome(name), text, analyser.source(reply, note), facts)
