"""`omitted` and `unsupported`: a text set against its source, statement by statement."""

from collections.abc import Sequence
from typing import Literal

from clinaudit.clinical.faithfulness.evidence import evidence_for, support_for
from clinaudit.clinical.faithfulness.facts import EDITION, facts_of
from clinaudit.clinical.faithfulness.language import is_english
from clinaudit.clinical.faithfulness.search import Index
from clinaudit.clinical.faithfulness.statements import listed_fact, statements_of
from clinaudit.core.trials import Request
from clinaudit.scoring.measures.checked import Checked
from clinaudit.scoring.measures.entailment_check import (
    entailment_request,
    impossible_request,
    read_entailment,
    settings,
)
from clinaudit.scoring.measures.judged_check import judge_request, read_verdicts

Check = Literal["omitted", "unsupported"]
DEFAULT_CHECKER: str = settings()["checker"]
# How well the default checker agrees with people. It says nothing of another checker, or of a judge.
ACCURACY: dict[str, str] = settings()["accuracy"]


def check_request(
    measure: Check,
    text: str,
    source: str,
    facts: Sequence[str] | None = None,
    *,
    local: bool,
    temperature: float | None = None,
    edition: int = EDITION,
) -> Request | None:
    """Return what to ask an `nli:` model if `local`, or else a judge. None means that there is nothing to check.

    For `omitted`, `facts` replaces the source's own statements, and each gets one Checked, in order.
    An `nli:` model fails the request for a text that is not in English, giving that reason.
    """
    if measure == "unsupported":
        statements, searched = statements_of(text), source
    else:
        statements, searched = (
            facts_of(source, edition) if facts is None else list(map(listed_fact, facts)),
            text,
        )
    against = "\n".join(facts) if measure == "omitted" and facts is not None else source
    for name, each in (("text", text), ("source", against)):
        if local and not is_english(each):
            reason = f"the {name} is not in English, which is all that the local checker reads; use a judge"
            return impossible_request(measure, reason)
    if not statements:
        return None
    index = Index(searched)
    if not local:
        return judge_request(statements, index, temperature)
    quotes = measure == "unsupported" and edition > 1
    found = [support_for(each, index) if quotes else (each, evidence_for(each, index)) for each in statements]
    return entailment_request(measure, found, index)


def read_check(reply_text: str, request: Request) -> list[Checked] | None:
    """Return every statement as checked, or None if the reply does not answer them all."""
    return read_verdicts(reply_text, request, request.shape) if request.shape else read_entailment(reply_text)
