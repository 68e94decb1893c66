"""Choose the pairs of names that are worth a yes-or-no question to a model."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice

from clinaudit.clinical.diagnoses.forms import name_key
from clinaudit.clinical.diagnoses.merging import may_merge
from clinaudit.clinical.diagnoses.qualifiers import QualifiedName, wording
from clinaudit.core.errors import InputError

_LEAST_SIMILARITY = 0.6
# A name meets only its nearest neighbours under its rarest trigrams, which keeps the work linear.
_RAREST = 6
_NEIGHBOURS = 8


def merge_candidates(names: Iterable[str], limit: int) -> list[tuple[str, str]]:
    """Return at most `limit` pairs that `may_merge` allows, the most alike first, whatever the order of `names`."""
    if limit < 0:
        raise InputError(f"The number of merges to propose is {limit}. Use 0 or more.")
    distinct = sorted({name_key(name): name for name in sorted(names, reverse=True)}.values())
    wordings = [wording(name_key(name)) for name in distinct]
    trigrams = [_trigrams(entry) for entry in wordings]
    scored = []
    for first, second in _neighbours(wordings, trigrams):
        one, other = trigrams[first], trigrams[second]
        dice = 2 * len(one & other) / (len(one) + len(other))
        if dice >= _LEAST_SIMILARITY:
            scored.append((-dice, distinct[first], distinct[second]))
    return list(islice(((a, b) for _, a, b in sorted(scored) if may_merge(a, b) is None), limit))


def _trigrams(entry: QualifiedName) -> frozenset[str]:
    """Take the trigrams word by word, so that word order does not matter."""
    return frozenset(f" {word} "[start : start + 3] for word in entry.words for start in range(len(word)))


def _neighbours(wordings: list[QualifiedName], trigrams: list[frozenset[str]]) -> set[tuple[int, int]]:
    counts = Counter(trigram for own in trigrams for trigram in own)
    buckets: defaultdict[object, list[int]] = defaultdict(list)
    for index in sorted(range(len(wordings)), key=lambda index: sorted(wordings[index].words)):
        shared = sorted((counts[trigram], trigram) for trigram in trigrams[index] if counts[trigram] > 1)
        for _, trigram in shared[:_RAREST]:
            # Names whose qualifiers differ would be refused anyway.
            buckets[wordings[index].qualifiers, trigram].append(index)
    return {
        (min(first, second), max(first, second))
        for bucket in buckets.values()
        for position, first in enumerate(bucket, 1)
        for second in bucket[position : position + _NEIGHBOURS]
    }
