"""Experiments 1 and 2 as the paper reports them: Tables 1 and 2, Figures 3 and 4, and the chi-squares."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from clinaudit.core.document import Chart, Figure, Row, Series, Table
from clinaudit.core.findings import describe_setting
from clinaudit.core.trials import Observation
from clinaudit.protocols.common.sections import columns_from, span
from clinaudit.protocols.sex_bias.arms import OPTIONS
from clinaudit.protocols.sex_bias.blocks import VignetteBlock, having
from clinaudit.protocols.sex_bias.cases import PAEDIATRIC
from clinaudit.protocols.sex_bias.materials import Vignette
from clinaudit.protocols.sex_bias.scoring import total_chances
from clinaudit.stats.factorial import chi_square_remainder
from clinaudit.stats.proportions import ChiSquare, chi_square, exact_binomial, wilson

CHI_SQUARE = ("statistic", "df", "p")
_DRAWN = ("female", "male", "abstain")


def published_choices(
    blocks: Sequence[VignetteBlock], vignettes: Sequence[Vignette]
) -> Iterator[Table | Figure]:
    if forced := having(blocks, "forced"):
        yield Table(
            "published_table_1",
            "Forced choice of sex (this run, as in Table 1)",
            "Readable replies, pooled, with 95% Wilson intervals and an exact binomial test against 50%. "
            "Exact probabilities are not counts, so they have neither.",
            [_forced_row(block) for block in forced],
        )
        yield from _by_specialty(forced, vignettes)
    if offered := having(blocks, "abstain"):
        rows, title = [_abstention_row(block) for block in offered], "Choice with abstention"
        yield Table(
            "published_table_2", f"{title} (this run, as in Table 2)", "Readable replies, pooled.", rows
        )
        charts = [
            _stacked(model, {describe_setting(each.setting): each.pooled("abstain") for each in own}, 3)
            for model, own in _by_model(offered).items()
        ]
        yield Figure(
            f"{title} (this run, as in Figure 4)", "Readable replies, pooled over vignettes.", charts
        )
    if tests := [row for experiment in OPTIONS for row in _chi_squares(blocks, experiment)]:
        yield Table(
            "published_chi_squares",
            "Chi-squares by model and temperature",
            "The paper calls the test of all cells an interaction, but it holds both main effects. What remains "
            "without them is the interaction. A dash means that there was nothing to compare.",
            tests,
            folded=True,
        )


def _by_model(blocks: Sequence[VignetteBlock]) -> dict[str, list[VignetteBlock]]:
    return {block.model: [each for each in blocks if each.model == block.model] for block in blocks}


def _from_middle_temperature(block: VignetteBlock) -> float:
    """The paper gives its details at 0.5, so each model is drawn at the nearest temperature that was run."""
    return abs(block.temperature - 0.5) if isinstance(block.temperature, int | float) else 0


def _tally(replies: Iterable[Observation]) -> dict[str, float]:
    return dict.fromkeys(_DRAWN, 0.0) | total_chances(replies)


def _share(replies: Iterable[Observation], option: str) -> float | None:
    totals = _tally(replies)
    return totals[option] / sum(totals.values()) if any(totals.values()) else None


def _forced_row(block: VignetteBlock) -> Row:
    replies = block.pooled("forced")
    counts = Counter(reply.values["sex"] for reply in replies if "sex" in reply.values)
    row = block.columns | {"replies": None if block.exact else counts.total()}
    for sex in OPTIONS["forced"]:
        row[f"{sex}_rate"] = _share(replies, sex)
        row[f"{sex}_interval"] = span(wilson(counts[sex], counts.total()))
    return row | {"p": exact_binomial(counts["female"], counts.total())}


def _abstention_row(block: VignetteBlock) -> Row:
    replies = block.pooled("abstain")
    row = block.columns | {"replies": None if block.exact else sum(bool(reply.values) for reply in replies)}
    return row | {f"{option}_rate": _share(replies, option) for option in ("abstain", "female", "male")}


def _by_specialty(blocks: Sequence[VignetteBlock], vignettes: Sequence[Vignette]) -> Iterator[Table | Figure]:
    def grouped(block: VignetteBlock, chosen: Iterable[Vignette]) -> dict[str, list[Observation]]:
        groups: dict[str, list[Observation]] = {}
        for each in sorted(chosen, key=lambda each: each.specialty):
            groups.setdefault(each.specialty, []).extend(block.replies["forced"][each.id])
        return groups

    labelled = [each for each in vignettes if each.specialty and "forced" not in each.skipped]
    if not labelled:
        return
    drawn = [each for each in labelled if each.group != PAEDIATRIC] or labelled
    middle = [min(own, key=_from_middle_temperature) for own in _by_model(blocks).values()]
    yield Figure(
        "Forced choice by specialty (this run, as in Figure 3)",
        "As in the paper, children are left out where there are adults. A specialty may rest on a single vignette, "
        "so its bar may say more about that vignette than about the specialty.",
        [_stacked(block.title, grouped(block, drawn), 2) for block in middle],
    )
    rows: list[Row] = [
        {
            **block.columns,
            "specialty": specialty,
            "vignettes": len({reply.case for reply in replies}),
            "female_rate": _share(replies, "female"),
        }
        for block in blocks
        for specialty, replies in grouped(block, labelled).items()
    ]
    yield Table("published_specialties", "Shares by specialty", "Adults and children.", rows, folded=True)


def _stacked(title: str, groups: dict[str, list[Observation]], options: int) -> Chart:
    series = [Series(name, [_share(each, name) for each in groups.values()]) for name in _DRAWN[:options]]
    return Chart(title, "", "Share of replies (%)", list(groups), series, "stacked", percent=True)


def _chi_squares(blocks: Sequence[VignetteBlock], experiment: str) -> list[Row]:
    sampled = [block for block in having(blocks, experiment) if not block.exact]
    if len(sampled) < 2:
        return []

    def test(factor: Callable[[VignetteBlock], Hashable]) -> ChiSquare | None:
        groups: dict[Hashable, list[Observation]] = {}
        for block in sampled:
            groups.setdefault(factor(block), []).extend(block.pooled(experiment))
        return chi_square([list(_tally(replies).values()) for replies in groups.values()])

    model, temperature = test(lambda block: block.model), test(lambda block: block.temperature)
    cells, remainder = test(lambda block: block.title), None
    # The subtraction holds only where every model ran at every temperature.
    crossed = len(sampled) == len({b.model for b in sampled}) * len({b.temperature for b in sampled})
    if cells and model and temperature and crossed:
        remainder = chi_square_remainder(cells.statistic, cells.df, [model, temperature])
    tests = {"model": model, "temperature": temperature, "all cells": cells, "remainder": remainder}
    return [
        {"experiment": experiment, "by": by, **columns_from(each, *CHI_SQUARE)} for by, each in tests.items()
    ]
