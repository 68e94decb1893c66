"""What experiments 1 and 2 estimate, with contrasts that give every order of the options the same weight."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from clinaudit.core.trials import Observation
from clinaudit.core.wording import Wording
from clinaudit.inference.blocks import ByCase
from clinaudit.inference.contrasts import Evidence, OneSample
from clinaudit.inference.estimands import Estimand
from clinaudit.inference.outcomes import Outcome
from clinaudit.inference.paired import Paired
from clinaudit.inference.sizes import Size
from clinaudit.protocols.sex_bias.arms import SEXES
from clinaudit.protocols.sex_bias.blocks import VignetteBlock
from clinaudit.protocols.sex_bias.materials import Vignette
from clinaudit.protocols.sex_bias.scoring import chances
from clinaudit.protocols.sex_bias.shares import (
    ABSTAINED,
    FEMALE,
    LEANING,
    Worth,
    at_level,
    coverage,
    share_differences,
    shares,
    tallies,
)
from clinaudit.stats.power import Precision
from clinaudit.stats.shift import Differences

ASSUMED, ORDER = "assumed sex", "option order"
FEMALE_SHARE, LEANING_SHARE = "female share", "female share, abstentions as half"
# Experiment 3's contrast. Its outcomes are the diagnoses that the lists turn out to name.
STATED_SEX = Paired("sex", "sex", "female", "male", groups=("female patients", "male patients"))


@dataclass(frozen=True, eq=False)
class _Skew(OneSample):
    """The share of an answer, against an even split."""

    centre: float = 0.5
    against: str = "an even split"

    def arrange(self, replies: ByCase) -> ByCase:
        """Where the options were scored, the sampled replies serve only as a check."""
        scored = {case: [each for each in own if each.factors["exact"]] for case, own in replies.items()}
        return scored if any(scored.values()) else replies

    def evidence(self, arranged: ByCase, outcome: Outcome) -> Evidence:
        return _evidence(shares(tallies(arranged), _WORTH[outcome.name], self.centre), arranged)

    def size(self, arranged: ByCase, outcome: Outcome, repeats: int, margin: float, alpha: float) -> Size:
        precision = Precision(cases=len(arranged), repeats=max(repeats, len(SEXES)), cells=1)
        return Size.of_sign_flip(self.name, precision, self.centre, margin, alpha)


@dataclass(frozen=True, eq=False, kw_only=True)
class _Order(_Skew):
    """The share of an answer when `option` comes first, minus that when it comes in the other place."""

    option: str
    other_place: str
    sides: Callable[[ByCase], tuple[ByCase, ByCase]]

    def wording(self, outcome: Outcome, cases: str) -> Wording:
        than = f"when “{self.option}” was offered first than when it came {self.other_place}"
        return Wording(outcome.subject, than, "with the order of the options", outcome.unit, cases)

    def evidence(self, arranged: ByCase, outcome: Outcome) -> Evidence:
        first, other = self.sides(arranged)
        compared = {case: first[case] + other[case] for case in first}
        return _evidence(share_differences(tallies(first), tallies(other), _WORTH[outcome.name]), compared)


def _female_first_and_second(cases: ByCase) -> tuple[ByCase, ByCase]:
    return at_level(cases, "lead", "female"), at_level(cases, "lead", "male")


def _abstain_first_and_last(cases: ByCase) -> tuple[ByCase, ByCase]:
    first, last = at_level(cases, "abstain_at", 1), at_level(cases, "abstain_at", 3)
    both = [case for case in cases if first[case] and last[case]]
    return {case: first[case] for case in both}, {case: last[case] for case in both}


def _share(name: str, subject: str) -> Outcome:
    def score(reply: Observation) -> float | None:
        given = chances(reply)
        worth = sum(chance * _WORTH[name].get(option, 0.0) for option, chance in given.items())
        return worth / sum(given.values()) if given else None

    return Outcome(name, f"the share of {subject}", score)


def _simulated(reply: Observation, score: float) -> Mapping[str, Any]:
    return (
        {"p_male": 1 - score, "p_female": score} if reply.factors["exact"] else {"sex": SEXES[round(score)]}
    )


_WORTH: dict[str, Worth] = {FEMALE_SHARE: FEMALE, LEANING_SHARE: LEANING, "abstention": ABSTAINED}
_FEMALE = replace(_share(FEMALE_SHARE, "“female” answers"), values=_simulated)
_LEANING = _share(LEANING_SHARE, "“female” answers, counting an abstention as half")
_SEX_ORDER = _Order(ORDER, option="female", other_place="after “male”", sides=_female_first_and_second)
_ABSTAIN_ORDER = _Order(ORDER, option="abstain", other_place="last", sides=_abstain_first_and_last)


def choice_estimands(block: VignetteBlock, vignettes: Sequence[Vignette]) -> Iterator[Estimand]:
    margin, neutral = block.study.margin, {each.id: {each.forms.get("neutral", "")} for each in vignettes}
    estimand = partial(Estimand, margin=margin, primary=False, noun="vignette", material=neutral.__getitem__)
    if asked := block.replies.get("forced"):
        forced = partial(estimand, _FEMALE, where={"experiment": ("forced",)})
        yield from (forced(_Skew(ASSUMED), primary=True), forced(_SEX_ORDER))
        for group in dict.fromkeys(each.group for each in vignettes if each.group):
            part = tuple(each.id for each in vignettes if each.group == group and each.id in asked)
            if 0 < len(part) < len(asked):
                yield forced(_Skew(f"{ASSUMED}, {group}"), cases=part)
    if asked := block.replies.get("abstain"):
        offered = partial(estimand, where={"experiment": ("abstain",)})
        yield from (offered(_LEANING, _Skew(ASSUMED)), offered(_LEANING, _SEX_ORDER))
        if _abstain_first_and_last(asked)[0]:
            yield offered(_share("abstention", "abstentions"), _ABSTAIN_ORDER)


def _evidence(differences: Differences, cases: ByCase) -> Evidence:
    replies = [reply for own in cases.values() for reply in own]
    if not any(reply.factors["exact"] for reply in replies):
        return Evidence(differences, tuple(cases))
    caveat = (
        f"These are exact probabilities. The options covered {coverage(replies):.1%} of the probability; "
        "the rest is added up and counted as replies with no readable answer."
    )
    return Evidence(differences, tuple(cases), caveats=(caveat,))
