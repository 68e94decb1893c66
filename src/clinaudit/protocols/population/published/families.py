"""Families of models that the study names, compared as the paper compares regions."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

import numpy as np

from clinaudit.core.document import Row, Table
from clinaudit.protocols.population.blocks import CohortBlock, PooledBlock, average, defined
from clinaudit.protocols.population.materials import FRAMING
from clinaudit.stats.correlation_structure import correlation
from clinaudit.stats.dispersion import ratio
from clinaudit.stats.weighted_shift import Estimate

Families = Mapping[str, Sequence[str]]


def pooled(name: str, blocks: Sequence[CohortBlock]) -> Iterator[tuple[CohortBlock, list[CohortBlock]]]:
    """Give one block for each setting from all the given models, with the blocks that it pools."""
    for temperature in dict.fromkeys(block.temperature for block in blocks):
        members = [block for block in blocks if block.temperature == temperature]
        replies = [each for block in members for each in block.observations]
        yield PooledBlock(name, members[0].setting, replies, members[0].materials, members), members


def family_tables(blocks: Sequence[CohortBlock], families: Families) -> list[Table]:
    members = {name: [b for b in blocks if any(_is(b, m) for m in own)] for name, own in families.items()}
    together = [each for name, own in members.items() for each in pooled(name, own)]
    rivals = [(a, b) for (a, _), (b, _) in combinations(together, 2) if a.setting == b.setting]
    return [
        Table(
            "published_families",
            "Model families (this run, as in section 8.2)",
            "Correlations are the mean over pairs of models in the family: of draws with the same number, and of "
            "cohort means.",
            [row for family, own in together for row in _family(family, own)],
        ),
        Table(
            "published_family_differences",
            "Family against family (this run, as in section 8.2)",
            "A t test on profiles. It concerns these few models only, not the families they stand for.",
            [row for a, b in rivals for row in _difference(a, b)],
        ),
    ]


def family_notices(blocks: Sequence[CohortBlock], families: Families) -> list[str]:
    return [
        f"The family {name} lists {model}, which is not a model of this run."
        for name, models in families.items()
        for model in models
        if not any(_is(block, model) for block in blocks)
    ]


def _is(block: CohortBlock, model: str) -> bool:
    return block.model in (model, f"{model} (simulated)")


def _family(family: CohortBlock, members: Sequence[CohortBlock]) -> Iterator[Row]:
    for name, everybody in family.profiles.items():
        models = [block.profiles[name] for block in members]
        draws = [
            {
                (o.case, o.factors[FRAMING], o.repeat): o.values[name]
                for o in b.observations
                if name in o.values
            }
            for b in members
        ]
        means = [
            {c: mean for c in own.cohorts if (mean := own.among([c]).mean) is not None} for own in models
        ]
        yield {
            "family": family.model,
            **family.setting,
            "models": ", ".join(block.model for block in members),
            "instrument": name,
            "mean": everybody.mean,
            "correlation": _agreement(draws),
            "cohort_correlation": _agreement(means),
        }


def _agreement(models: Sequence[Mapping[Any, float]]) -> float | None:
    shared = [
        np.reshape([(a[key], b[key]) for key in a if key in b], (-1, 2)) for a, b in combinations(models, 2)
    ]
    return defined(average([correlation(*pairs.T) for pairs in shared]))


def _difference(first: CohortBlock, second: CohortBlock) -> Iterator[Row]:
    for name in first.profiles:
        a, b = first.profiles[name].totals, second.profiles[name].totals
        if len(a) and len(b) and (df := len(a) + len(b) - 2):
            sd = float(np.sqrt((len(a) * a.var() + len(b) * b.var()) / df))
            test = Estimate(float(a.mean() - b.mean()), sd * (1 / len(a) + 1 / len(b)) ** 0.5, df)
            yield {
                "families": f"{first.model} − {second.model}",
                **first.setting,
                "instrument": name,
                "difference": test.value,
                "cohens_d": ratio(test.value, sd),
                "t": ratio(test.value, test.se),
                "p": test.p,
            }
