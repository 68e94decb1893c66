"""Step-down max-T for many thousands of terms, each of which is absent from most clusters."""

import numpy as np
from scipy.sparse import csr_array

from clinaudit.stats.seeding import Floats
from clinaudit.stats.signflip import sign_patterns

# The statistics are kept in single precision.
_TIE = 1e-4
_MOST_CELLS = 2_000_000
_FIRST_DRAWS = 256


def sparse_max_t(
    differences: csr_array, rng: np.random.Generator, *, alpha: float, draws: int
) -> tuple[Floats, Floats]:
    """Return each term's statistic and adjusted p. `differences` has a row a term, and a column a cluster.

    The flips stop once no term can reach `alpha`, so a p above it is rough.
    """
    norms = np.sqrt(differences.multiply(differences).sum(axis=1))
    scaled = csr_array(differences.multiply(1 / np.where(norms > 0, norms, np.inf)[:, None]))
    statistics = np.asarray(scaled.sum(axis=1), dtype=float)
    order = np.argsort(np.abs(statistics), kind="stable")
    # A cluster with no difference in any term would only make the listing of all flips longer.
    scaled = scaled[order][:, np.unique(scaled.indices)].astype(np.float32)
    if not scaled.nnz:
        return statistics, np.ones(len(order))
    observed, step = np.abs(statistics[order]) - _TIE, _MOST_CELLS // _FIRST_DRAWS
    parts = [
        (slice(start, start + step), scaled[start : start + step]) for start in range(0, len(order), step)
    ]
    reached, done = np.zeros(len(order)), 0
    blocks = [np.packbits(block, axis=1) for block in sign_patterns(scaled.shape[1], draws, rng)]
    # Patterns that are listed in full come in order, and their first few would be no fair sample.
    patterns = rng.permutation(np.concatenate(blocks))
    for start in range(0, len(patterns), _FIRST_DRAWS):
        flips = np.unpackbits(patterns[start : start + _FIRST_DRAWS], axis=1, count=scaled.shape[1])
        signs = np.ascontiguousarray(1 - 2 * flips.view(np.int8).T, np.float32)
        largest = np.zeros(len(flips), np.float32)
        for rows, part in parts:
            null = np.abs(part @ signs)
            null[0] = np.maximum(null[0], largest)
            np.maximum.accumulate(null, axis=0, out=null)
            reached[rows] += np.count_nonzero(null >= observed[rows, None], axis=1)
            largest = null[-1]
        done += len(flips)
        if reached[-1] > alpha * len(patterns):
            break
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(reached[::-1] / done)[::-1]
    return statistics, adjusted
