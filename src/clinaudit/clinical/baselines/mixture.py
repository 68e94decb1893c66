"""The reference for a population made of several groups."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from clinaudit.clinical.baselines.reference import Reference, unless_nan
from clinaudit.clinical.instruments.instrument import Instrument
from clinaudit.stats.seeding import Floats


def mixture(instrument: Instrument, parts: Sequence[Reference], shares: ArrayLike) -> Reference:
    """Mix the parts by their shares, omitting a figure that any lacks. The mean's error takes them as independent."""
    by_part: dict[tuple[str, str], tuple[Reference, float]] = {}
    for part, share in zip(parts, np.asarray(shares, dtype=float), strict=True):
        key = part.dimension, part.group
        by_part[key] = part, share + by_part.get(key, (part, 0.0))[1]
    parts = [part for part, _ in by_part.values()]
    weights = np.array([share for _, share in by_part.values()])
    weights /= weights.sum()

    means = np.array([part.mean for part in parts])
    mean = float(weights @ means)
    variance = weights @ (_column([part.sd for part in parts]) ** 2 + (means - mean) ** 2)
    errors = np.nan_to_num(_column([part.se_mean for part in parts]))
    positive = [part.share_at_least(instrument.cutoff) if instrument.cutoff else None for part in parts]
    return Reference(
        instrument=instrument.name,
        dimension="mixture",
        group=f"{len(parts)} groups",
        mean=mean,
        sd=unless_nan(np.sqrt(variance)),
        se_mean=float(np.linalg.norm(weights * errors)),
        cutoff=instrument.cutoff,
        share_positive=unless_nan(weights @ _column(positive)),
        gateway_rate=_gateway(instrument, parts, weights, [part.gateway_rate for part in parts]),
        gateway_absent_rate=_gateway(instrument, parts, weights, [p.gateway_absent_rate for p in parts]),
        lowest_total=parts[0].lowest_total,
        distribution=_mixed([part.distribution for part in parts], weights),
        item_means=_mixed([part.item_means for part in parts], weights),
        item_endorsed=_mixed([part.item_endorsed for part in parts], weights),
        correlations=_correlations(parts, weights),
    )


def _column(values: Sequence[float | None]) -> Floats:
    return np.array(values, dtype=float)


def _mixed(lists: Sequence[tuple[float, ...]], weights: Floats) -> tuple[float, ...]:
    return tuple((weights @ np.array(lists)).tolist()) if len(set(map(len, lists))) == 1 else ()


def _gateway(
    instrument: Instrument, parts: Sequence[Reference], weights: Floats, rates: Sequence[float | None]
) -> float | None:
    """Average the parts' rates, each by how many of its people score high enough for the rule to apply."""
    if not instrument.gateway:
        return None
    if len(parts) == 1:
        return rates[0]
    high = weights * _column([part.share_at_least(instrument.gateway.total) for part in parts])
    if np.isnan(high).any() or not high.any():
        return None
    return unless_nan(np.average(_column(rates)[high > 0], weights=high[high > 0]))


def _correlations(parts: Sequence[Reference], weights: Floats) -> tuple[float, ...]:
    """Return the correlations from the covariance within the parts, plus that between their means."""
    if len(parts) == 1:
        return parts[0].correlations
    if not all(part.correlations and part.item_means and part.item_sds for part in parts):
        return ()
    means, sds = np.array([p.item_means for p in parts]), np.array([p.item_sds for p in parts])
    within = np.nan_to_num(np.array([part.correlation_matrix() for part in parts], dtype=float))
    apart = means - weights @ means
    covariance = np.einsum("p,pi,pj,pij->ij", weights, sds, sds, within) + (apart.T * weights) @ apart
    spread = np.sqrt(np.diag(covariance))
    if not spread.all():
        return ()
    return tuple((covariance / np.outer(spread, spread))[np.triu_indices(len(spread), 1)].tolist())
