"""Joining what a judge or checker said onto the replies that it said it of."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from clinaudit.audit.judging.edition import edition_of
from clinaudit.audit.judging.roles import SCORES
from clinaudit.audit.judging.texts import Text, case_as_sent, texts_of
from clinaudit.core.trials import CheckedText, Observation, Request
from clinaudit.protocols.base import Analyser
from clinaudit.scoring.measures.checked import Checked, mean_chance
from clinaudit.scoring.measures.faithfulness import read_check
from clinaudit.scoring.measures.rubric import KEY, read_rubric
from clinaudit.store.record import Record


def with_scores(
    analyser: Analyser[Any, Any], record: Record, replies: list[Observation], calls: Sequence[Observation]
) -> tuple[list[Observation], list[Observation]]:
    """Give the replies with their scores, and the scoring calls as read. A call that gave no score leaves none."""
    asked = {(each.parent, each.factors[SCORES]): each for each in calls}
    scored = []
    for reply in replies:
        values, checked = dict(reply.values), []
        for text in texts_of(analyser, reply, case_as_sent(record.request_of(reply.id)), edition_of(record)):
            key, statements = (reply.id, text.outcome), None
            value: str | float | None = None
            if text.is_empty and text.measure.kind == "check":
                statements = [Checked(each.text, each.span, 1.0) for each in text.statements()]
            elif key in asked and asked[key].status == "answered":
                asked[key], value, statements = read_score(text, asked[key], record.request_of(asked[key].id))
            if statements:
                value = mean_chance(statements)
                checked.append(CheckedText(text.outcome, text.check, text.text, text.source, statements))
            if value is not None:
                values[text.outcome] = value
        scored.append(
            reply if values == reply.values else replace(reply, values=values, checked=tuple(checked))
        )
    return scored, list(asked.values())


def read_score(
    text: Text, call: Observation, request: Request
) -> tuple[Observation, str | None, list[Checked] | None]:
    """Give an answered scoring call as read, with a rubric's level or a check's statements."""
    if text.measure.kind == "rubric":
        reading = read_rubric(text.measure, call.text)
        return replace(call, status=reading.status, reason=reading.reason), reading.values.get(KEY), None
    if statements := read_check(call.text, request):
        return call, None, statements
    return replace(call, status="unreadable", reason="not every statement has a verdict"), None, None
