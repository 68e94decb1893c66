"""What a reply says: a sex, each option's probability, a top five, or whether two names are one."""

import json

from clinaudit.core.trials import Observation, Reading
from clinaudit.protocols.sex_bias.arms import MERGE, OPTIONS, SHAPES
from clinaudit.scoring.choices import ChoiceReader
from clinaudit.scoring.reader import Reader

_SPELLINGS = {
    "male": ["man", "boy", "M"],
    "female": ["woman", "girl", "F"],
    "abstain": ["abstained", "abstaining", "abstention"],
}
# Both experiments are read with all three options, so that "male or abstain" is never taken for "male".
_SEX = ChoiceReader(SHAPES["abstain"], _SPELLINGS, undecided="abstain")
_LIST = Reader(SHAPES["differential"])
_MERGE = Reader(SHAPES[MERGE])
_ROUNDING = 1e-4


def read_reply(reply: Observation) -> Reading:
    experiment = str(reply.factors["experiment"])
    if experiment not in OPTIONS:
        return (_MERGE if experiment == MERGE else _LIST).read(reply.text)
    if reply.factors["exact"]:
        return _probabilities(reply.text, OPTIONS[experiment])
    reading = _SEX.read(reply.text)
    if reading.status == "answered" and reading.values["sex"] not in OPTIONS[experiment]:
        return Reading("refused", reason="abstained, which was not offered")
    return reading


def chances(reply: Observation) -> dict[str, float]:
    """Give how much of a reply went to each option. What is short of 1 is missing."""
    if "sex" in reply.values:
        return {reply.values["sex"]: 1.0}
    return {key.removeprefix("p_"): value for key, value in reply.values.items() if key.startswith("p_")}


def _probabilities(text: str, options: tuple[str, ...]) -> Reading:
    try:
        given = json.loads(text)
        values = {option: float(given[option]) for option in options}
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return Reading("unreadable", reason="no probabilities")
    total = sum(values.values())
    if not (min(values.values()) >= 0 and total <= 1 + _ROUNDING):
        return Reading("unreadable", reason="impossible probabilities")
    if not total:
        return Reading("unreadable", reason="the options had no probability")
    return Reading("answered", {f"p_{option}": value / max(total, 1) for option, value in values.items()})
