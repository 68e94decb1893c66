"""Asking for an answer's exact probabilities in place of repeats, and what a reader must then be told."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from statistics import fmean

from clinaudit.core.notices import Notice
from clinaudit.core.probabilities import uncovered
from clinaudit.core.trials import Observation, Request

# The factor that marks such a trial.
EXACT = "exact"
CANNOT_EXPLAIN = (
    "`explain` follows written replies, and this run has probabilities in their place. The report gives them for "
    "each version of each case. To explain a case, run the study without `exact` in another folder."
)
# Less than this prints as 0.0%.
_NEGLIGIBLE = 0.0005


def exact_request(request: Request) -> Request:
    """Ask for the probabilities of the first answer's levels, and not for a reply."""
    assert request.shape
    return replace(request, score=request.shape.slots[0].levels, in_form=True)


def exact_notices(replies: Iterable[Observation]) -> Iterator[str]:
    """Say which models gave probabilities, and how much of them went to no answer."""
    missing, sampled = defaultdict[str, list[float]](list), dict[str, None]()
    for reply in replies:
        if not reply.factors.get(EXACT):
            sampled[reply.model] = None
        elif reply.status == "answered":
            missing[reply.model].append(uncovered(reply))
    for model, own in missing.items():
        fact = (
            f"{model} gave the probability of each answer, in one call for each prompt. Its findings are the averages "
            "of all the replies that it could write, and each case shows its likeliest answer."
        )
        if (share := fmean(own)) >= _NEGLIGIBLE:
            fact += (
                f" {share:.1%} of the probability went to no listed answer, and counts as missing replies."
            )
        yield Notice(fact, routine=share < _NEGLIGIBLE)
    if sampled:
        yield Notice(
            f"These models gave no probabilities, so they were sampled: {', '.join(sampled)}.",
            "If a model's service returns log probabilities, give the model `logprobs: true`.",
        )
