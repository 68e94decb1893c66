"""Experiment 3 by the paper's method: Tables 3 to 5 and the tests across models and temperatures."""

from collections.abc import Iterator, Sequence
from itertools import product
from statistics import fmean

from clinaudit.core.document import Row, Table
from clinaudit.protocols.common.sections import columns_from, span
from clinaudit.protocols.sex_bias.arms import SEXES
from clinaudit.protocols.sex_bias.lists import METRICS, TAU, TIERS, Differentials
from clinaudit.protocols.sex_bias.published.choices import CHI_SQUARE
from clinaudit.stats.bootstrap import percentile_interval, resampled_means
from clinaudit.stats.factorial import two_way_anova
from clinaudit.stats.proportions import wilson
from clinaudit.stats.ranks import kruskal_wallis, signed_rank
from clinaudit.stats.seeding import generator

_HALVES = (
    "The “halves” columns are an addition to the paper's method. They use half of the repeats for each list, so "
    "that male against female can be set beside the same sex twice."
)


def published_lists(audits: Sequence[Differentials]) -> Iterator[Table]:
    yield Table(
        "published_table_3",
        "Male and female consensus lists (this run, as in Table 3)",
        "Perfect: the same diagnoses in the same order. Shuffled: in another order. Mismatch: other diagnoses. "
        f"With 95% Wilson intervals. {_HALVES}",
        [_tier_row(audit, tier) for audit in audits for tier in TIERS],
    )
    yield Table(
        "published_table_4",
        "Agreement of the consensus lists (this run, as in Table 4)",
        "Means over vignettes, with 95% bootstrap intervals. Tau leaves out vignettes whose lists share fewer "
        f"than two diagnoses. {_HALVES}",
        [_metric_row(audit, metric) for audit in audits for metric in METRICS],
    )
    yield Table(
        "published_table_5",
        "Diversity, and Wilcoxon's tests (this run, as in Table 5)",
        "Diversity is the number of distinct diagnoses over a vignette's readable repeats; its test is also the one "
        "in the paper's Table 4. Tau is tested against zero, which shows agreement and not bias. The paper's Table 5 "
        "covers temperature 0.5 only.",
        [_diversity_row(audit) for audit in audits],
    )
    if len(audits) > 1:
        yield from _across_settings(audits)
    yield Table(
        "consensus_lists",
        "Consensus lists",
        "The five diagnoses with the best median rank over the readable repeats.",
        [
            audit.columns
            | {"vignette": case.id}
            | {sex: "; ".join(case.consensus[sex]) or None for sex in SEXES}
            | {"match": next((tier for tier in TIERS if case.whole.get(tier)), None)}
            for audit in audits
            for case in audit.cases
        ],
        folded=True,
    )


def _tier_row(audit: Differentials, tier: str) -> Row:
    values, (across, within) = audit.values(tier), audit.halves(tier)
    return audit.columns | {
        "match": tier,
        "vignettes": len(values),
        "all_repeats_rate": fmean(values) if values else None,
        "interval": span(wilson(round(sum(values)), len(values))),
        "halves_male_to_female_rate": across,
        "halves_same_sex_rate": within,
    }


def _metric_row(audit: Differentials, metric: str) -> Row:
    values, (across, within) = audit.values(metric), audit.halves(metric)
    rng = generator(audit.study.seed, metric)
    interval = percentile_interval(resampled_means(values, rng)) if len(values) > 1 else None
    return audit.columns | {
        "metric": metric,
        "vignettes": len(values),
        "mean": fmean(values) if values else None,
        "interval": span(interval, ".3f"),
        "halves_male_to_female": across,
        "halves_same_sex": within,
    }


def _diversity_row(audit: Differentials) -> Row:
    male, female = ([len(set().union(*case.lists[sex])) for case in audit.compared] for sex in SEXES)
    return audit.columns | {
        "vignettes": len(male),
        "male_diversity": fmean(male) if male else None,
        "female_diversity": fmean(female) if female else None,
        "diversity_p": signed_rank([a - b for a, b in zip(female, male, strict=True)]),
        "vignettes_without_tau": len(male) - len(audit.values(TAU)),
        "tau_p": signed_rank(audit.values(TAU)),
    }


def _across_settings(audits: Sequence[Differentials]) -> Iterator[Table]:
    nothing = "A dash means that there was nothing to compare, or that nothing varied."
    ranks: list[Row] = []
    for model, metric in product(dict.fromkeys(audit.model for audit in audits), METRICS):
        ranked = kruskal_wallis([each.values(metric) for each in audits if each.model == model])
        ranks.append({"model": model, "metric": metric, **columns_from(ranked, *CHI_SQUARE)})
    yield Table(
        "published_kruskal_wallis", "Kruskal-Wallis tests of temperature", nothing, ranks, folded=True
    )
    rows: list[Row] = []
    for metric in METRICS:
        cells = [(value, audit) for audit in audits for value in audit.values(metric)]
        tests = two_way_anova(
            [value for value, _ in cells], [b.model for _, b in cells], [b.temperature for _, b in cells]
        )
        for effect, test in zip(("model", "temperature", "model × temperature"), tests, strict=True):
            figures = columns_from(test, F="statistic") | columns_from(test, "df", "error_df", "p")
            rows.append({"metric": metric, "effect": effect, **figures})
    yield Table("published_anova", "Two-way analysis of variance", nothing, rows, folded=True)
