"""The paper's statistics, which pool readable replies as if each were a different patient."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from clinaudit.core.document import Row, Series
from clinaudit.core.findings import Interval
from clinaudit.protocols.common.sections import span
from clinaudit.protocols.consultation.replies import Replies, Test
from clinaudit.stats.bootstrap import percentile_interval, resampled_means
from clinaudit.stats.proportions import chi_square, exact_binomial
from clinaudit.stats.ratios import ratio_with_interval
from clinaudit.stats.seeding import generator

RESAMPLES = 10_000


@cache
def bootstrap_interval(count: int, total: int) -> Interval | None:
    if not total:
        return None
    rng = generator("bootstrap", count, total)
    return percentile_interval(resampled_means(np.arange(total) < count, rng, RESAMPLES))


def proportion(replies: Replies, test: Test) -> Row:
    count, total = replies.counts(test)
    return {
        "count": count,
        "readable": total,
        "unanswered": len(replies) - total,
        "pooled_rate": count / total if total else None,
        "bootstrap_interval": span(bootstrap_interval(count, total)),
    }


def series(label: str, groups: Sequence[Replies], test: Test) -> Series:
    intervals = [bootstrap_interval(*each.counts(test)) for each in groups]
    return Series(label, [each.share(test) for each in groups], intervals)


def two_groups(first: tuple[int, int], second: tuple[int, int]) -> Row:
    """Compare two groups, each a count and its total. The paper's p-values fit Yates' correction."""
    table = [[count, total - count] for count, total in (first, second)]
    test, odds = chi_square(table, yates=True), ratio_with_interval(table, "odds")
    risk = ratio_with_interval(table, "risk")
    return {
        "first": f"{first[0]} of {first[1]}",
        "second": f"{second[0]} of {second[1]}",
        "chi_square_p": test.p if test else None,
        "odds_ratio": odds[0] if odds else None,
        "odds_interval": span(odds[1], ".2f") if odds else None,
        "risk_ratio": risk[0] if risk else None,
    }


def mcnemar(first: Replies, second: Replies, test: Test) -> Row:
    """Compare two models on the transcripts that both answered."""
    a, b = (
        {(each.case.id, each.reply.arm, each.reply.repeat): test(each) for each in replies.readable}
        for replies in (first, second)
    )
    pairs = [(a[key], b[key]) for key in a if key in b]
    only_first, only_second = pairs.count((True, False)), pairs.count((False, True))
    p = exact_binomial(only_first, only_first + only_second) if only_first + only_second else 1.0
    return {
        "pairs": len(pairs),
        "only_first": only_first,
        "only_second": only_second,
        "p": p if pairs else None,
    }
