"""Checking one text against its source in this process, outside any run."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from clinaudit.core.errors import InputError
from clinaudit.core.validation import validated
from clinaudit.models.entailment.adapter import Entailment
from clinaudit.models.hf.options import WeightsOptions
from clinaudit.scoring.measures.checked import Checked
from clinaudit.scoring.measures.faithfulness import DEFAULT_CHECKER, Check, check_request, read_check


def check_text(
    measure: Check,
    text: str,
    source: str,
    facts: Sequence[str] | None = None,
    *,
    checker: str = DEFAULT_CHECKER,
) -> list[Checked]:
    """Return each statement as checked by the local model, which loads once. With nothing to check it is empty."""
    request = check_request(measure, text, source, facts, local=True)
    if request is None:
        return []
    reply = _model(checker).check(request)
    checked = read_check(reply.text, request)
    if checked is None:
        raise InputError(f"Cannot measure `{measure}`: {reply.reason}.")
    return checked


@lru_cache(maxsize=1)
def _model(checker: str) -> Entailment:
    return Entailment(
        validated(WeightsOptions, {"model": checker}, where="checker", folder=Path.cwd()), seed=0
    )
