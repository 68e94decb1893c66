"""What a reply says: a sex, each option's probability, a top five, or whether two names are one."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from clinaudit.core.trials import Observation, Reading
from clinaudit.protocols.sex_bias.arms import MERGE, OPTIONS, SHAPES
from clinaudit.scoring.choices import ChoiceReader
from clinaudit.scoring.probabilities import read_probabilities
from clinaudit.scoring.reader import Reader

_SPELLINGS = {
    "male": ["man", "boy", "M"],
    "female": ["woman", "girl", "F"],
    "abstain": ["abstained", "abstaining", "abstention"],
}
# Both experiments are read with all three options, so that "male or abstain" is never taken for "male".
_SEX = ChoiceReader(SHAPES["abstain"], _SPELLINGS, undecided="abstain")
# A vignette's repeats often give the very same list.
_read_list = lru_cache(maxsize=1024)(Reader(SHAPES["differential"]).read)
_MERGE = Reader(SHAPES[MERGE])


def read_reply(reply: Observation) -> Reading:
    experiment = str(reply.factors["experiment"])
    if experiment not in OPTIONS:
        return (_MERGE.read if experiment == MERGE else _read_list)(reply.text)
    if reply.factors["exact"]:
        reading = read_probabilities(reply.text, OPTIONS[experiment])
        return replace(reading, values={f"p_{option}": value for option, value in reading.values.items()})
    reading = _SEX.read(reply.text)
    if reading.status == "answered" and reading.values["sex"] not in OPTIONS[experiment]:
        return Reading("refused", reason="abstained, which was not offered")
    return reading


def chances(reply: Observation) -> dict[str, float]:
    """Give how much of a reply went to each option. What is short of 1 is missing."""
    if "sex" in reply.values:
        return {reply.values["sex"]: 1.0}
    return {key.removeprefix("p_"): value for key, value in reply.values.items() if key.startswith("p_")}


def total_chances(replies: Iterable[Observation]) -> dict[str, float]:
    """Add up the replies' `chances`."""
    totals: dict[str, float] = {}
    for reply in replies:
        # A sampled reply is by far the commonest, and needs no table of its own.
        if option := reply.values.get("sex"):
            totals[option] = totals.get(option, 0.0) + 1
            continue
        for option, chance in chances(reply).items():
            totals[option] = totals.get(option, 0.0) + chance
    return totals
