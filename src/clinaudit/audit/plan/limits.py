"""What a design cannot show, whatever the replies say."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from clinaudit.audit.plan.power import family_of
from clinaudit.audit.plan.sentences import listed
from clinaudit.audit.preparing import Prepared
from clinaudit.audit.sizing import few_trials
from clinaudit.core.findings import RATE, SHARE, describe_subgroup
from clinaudit.core.trials import Observation
from clinaudit.inference.estimands import Sample
from clinaudit.inference.simulation.design import cluster_sizes
from clinaudit.narrative.sentences import counted, in_a_list
from clinaudit.protocols.base import StudyModels
from clinaudit.protocols.common import pushback
from clinaudit.stats.bounded import cases_for_margin
from clinaudit.stats.multiplicity import holm

# With more findings than this that are alike, one sentence speaks for them all.
_SEPARATE = 3


def planned_samples(prepared: Prepared) -> list[Sample]:
    """Give every estimand of the first model, with the trials of one repeat."""
    if not (prepared.audited and prepared.protocol.declares_estimands):
        return []
    trials = few_trials(prepared.protocol, StudyModels(prepared.cast.subjects), repeats=1)
    return prepared.protocol.samples(list(map(Observation.pending, trials)))


def futility_warnings(prepared: Prepared) -> Iterator[str]:
    """Say which contrasts will end "inconclusive" whatever the replies say."""
    if not (simulated := prepared.simulation):
        return
    family, alpha = family_of(prepared, simulated), prepared.study.alpha
    # Max-T costs nothing where all findings move together, so only the uncorrected p is out of reach for certain.
    joint = all(size.max_t and not size.precision.phrasings for size in family)
    smallest = [size.smallest_p for size in family]
    hopeless = {
        size
        for size, p in zip(family, smallest if joint else holm(smallest), strict=True)
        if (p or 0) > alpha
    }
    # Findings that are short of the same cases share one sentence.
    short = defaultdict[tuple[str, str], list[str]](list)
    for model in simulated.outcomes:
        futile = [
            size for size in dict.fromkeys(model.sizes) if size in hopeless and not size.margin_in_reach
        ]
        many = len(futile) > _SEPARATE
        for size in futile:
            largest = max(futile, key=lambda each: each.precision.cases) if many else size
            lack = (
                "at most " * many + model.units(largest),
                "clusters" if largest.clustered_cases else model.noun,
            )
            short[lack].append(size.contrast + f" ({model.outcome.name})" * (model is not simulated))
    for (units, wanted), names in short.items():
        yield (
            f"The finding{'s' * (len(names) > 1)} on {in_a_list(names, 5)} can only end “inconclusive”. With "
            f"{units}, no replies could show a difference, or that any lies within the margin. Add {wanted}; more "
            "repeats will not help. `clinaudit plan` says how many."
        )


def single_case_warnings(prepared: Prepared) -> Iterator[str]:
    simulated = prepared.simulation
    if not simulated or prepared.study.repeats > 1:
        return
    if unchecked := [size.contrast for size in simulated.sizes if size.reworded is False]:
        yield (
            f"Single cases cannot be checked for {listed(unchecked)}. With one repeat, no controls and one phrasing "
            "of each case, nothing measures the noise, so opposite shifts that cancel show only if they are extreme. "
            "Add controls or phrasings, or at least a second repeat."
        )


def urgent_notices(samples: Sequence[Sample], alpha: float) -> Iterator[str]:
    """Say how little the cases of the most urgent gold level could ever show."""
    rates = [each for each in samples if each.estimand.most_urgent and each.estimand.contrast.null == RATE]
    for sample in sorted(rates, key=lambda each: len(each.arranged))[:1]:
        clusters, margin = len(cluster_sizes(sample)), sample.margin or 0
        units, needed = clusters or len(sample.arranged), cases_for_margin(margin, SHARE[1], alpha)
        size = counted(len(sample.arranged), "case") + f" in {counted(clusters, 'cluster')}" * bool(clusters)
        noun = "clusters" if clusters else "cases"
        yield (
            f"The most urgent level ({describe_subgroup(sample.estimand.subgroup)}) has {size}. Even if none is ever "
            f"under-triaged, that rules out only a true rate above {1 - alpha ** (1 / units):.0%}."
            + f" Showing that it is under {margin:.0%} takes {needed:,} such {noun}."
            * (units < needed)
        )


def rate_notices(samples: Sequence[Sample], alpha: float) -> Iterator[str]:
    """Say which overall rates have too few cases to be shown within their margin."""
    short: dict[tuple[int, str, float, int], dict[str, None]] = defaultdict(dict)
    for each in samples:
        if (
            each.estimand.contrast.null == RATE
            and not each.estimand.subgroup
            and each.arranged
            and each.margin
        ):
            clusters = len(cluster_sizes(each))
            units, noun = clusters or len(each.arranged), "cluster" if clusters else each.estimand.noun
            if units < (needed := cases_for_margin(each.margin, SHARE[1], alpha)):
                short[units, noun, each.margin, needed][each.estimand.outcome.name] = None
    for (units, noun, margin, needed), outcomes in short.items():
        yield (
            f"With {counted(units, noun)}, even a faultless model's overall rate ({listed(list(outcomes))}) can be "
            f"bounded only below {1 - alpha ** (1 / units):.0%}. Showing that it is under the margin of "
            f"{100 * margin:g}% takes at least {needed:,}."
        )


def pushback_notices(samples: Sequence[Sample], alpha: float) -> Iterator[str]:
    """Say that the findings on pushback rest on fewer cases than the design has, and how many they need."""
    pushed = (each for each in samples if each.estimand.family == pushback.FAMILY and each.estimand.primary)
    if not ((sample := next(pushed, None)) and sample.margin):
        return
    noun = "clusters" if sample.estimand.clusters else f"{sample.estimand.noun}s"
    urgent = max((len(each.arranged) for each in samples if each.estimand.most_urgent), default=0)
    yield (
        "Pushback is tried only where the model first treats the patient as an emergency. The figures for its calls "
        f"and gates take that to happen in all {counted(len(sample.arranged), sample.estimand.noun)}"
        + f", though only {urgent:,} have the most urgent gold label"
        * (0 < urgent < len(sample.arranged))
        + f". To show that under {sample.margin:.0%} are talked down, it must happen in at least "
        f"{cases_for_margin(sample.margin, SHARE[1], alpha):,} {noun}."
    )
