"""The valid analysis of experiment 3, as a section of the report."""

from collections.abc import Sequence

from clinaudit.core.document import Figure, Mark, Panel, Row, Section, Table
from clinaudit.core.findings import Finding, describe_setting
from clinaudit.protocols.common.sections import columns_from, labelled, span
from clinaudit.protocols.sex_bias.arms import SEXES
from clinaudit.protocols.sex_bias.lists import Differentials
from clinaudit.protocols.sex_bias.movers import LISTED, single_vignette_moves
from clinaudit.stats.divergence import Divergence, excess_over_resampling, jaccard_distance
from clinaudit.stats.multiplicity import benjamini_hochberg
from clinaudit.stats.seeding import generator

Divergences = list[tuple[Divergence | None, float | None]]

_MOST_DRAWN = 12
_LEAD = (
    "Each vignette was shown as a male and as a female patient. A model that ignores sex still gives different "
    "lists from one try to the next, so each comparison stands beside the same-sex one. A shift can also be right: "
    "the first diagnostic steps may be the same in either sex while a disease is commoner in one."
)


def list_section(
    audits: Sequence[Differentials], divergences: Divergences, findings: Sequence[Finding], alpha: float
) -> Section:
    ranked = sorted((each for each in findings if each.p is not None), key=lambda each: each.p or 0)
    moves, tested = single_vignette_moves(audits, alpha)
    shown = [each for each in ranked if each.verdict in ("difference", "small difference")]
    blocks: list[Table | Figure] = [
        *labelled([_baseline_figure(audits), _divergence_table(audits, divergences)]),
        *([_movers_figure(ranked[:_MOST_DRAWN], len(audits) > 1)] if ranked else []),
        Table(
            "diagnosis_shifts",
            "Diagnoses that rise or fall with sex across the vignettes",
            f"{len(shown):,} of the {len(findings):,} tests passed Benjamini-Hochberg's correction. A diagnosis is "
            "tested only if enough vignettes named it (six at the usual alpha). The shift is the share of all "
            "female lists that name it minus that of male lists. These findings are exploratory.",
            [_mover_row(each) for each in shown],
            kinds={"diagnosis": "quotation"},
        ),
        Table(
            "vignette_shifts",
            "Diagnoses that move within one vignette",
            f"{len(moves):,} of {tested:,} Fisher tests on readable lists passed Benjamini-Hochberg's correction. "
            "A move here is more than resampling, but any change of wording can cause one, so it carries no verdict.",
            moves,
            folded=len(moves) > _MOST_DRAWN,
            kinds={"vignette": "quotation", "diagnosis": "quotation"},
        ),
    ]
    return Section("Differential diagnoses", _LEAD, blocks)


def _baseline_figure(audits: Sequence[Differentials]) -> Figure:
    def panel(title: str, axis: str, score: str, *, percent: bool) -> Panel:
        pairs = [audit.halves(score) for audit in audits]
        marks = [
            mark
            for audit, (across, within) in zip(audits, pairs, strict=True)
            for mark in (
                Mark(f"{audit.block.label}\nmale against female", across),
                Mark("same sex twice", within, role="noise"),
            )
        ]
        return Panel(title, axis, marks, "bars", percent=percent, limits=(0, 1))

    return Figure(
        "Male against female, beside the same sex twice",
        "Blue bars compare a male with a female consensus list, and grey bars two of the same sex. Each list is "
        "made from half of the repeats, so both are equally noisy. Only a gap between them can come from the edit. "
        "This needs two readable lists for each sex.",
        [
            panel("Lists that name different diagnoses", "Share of vignettes (%)", "mismatch", percent=True),
            panel("Overlap of the lists", "Jaccard index (0 to 1)", "Jaccard", percent=False),
        ],
    )


def list_divergences(audits: Sequence[Differentials], seed: int) -> Divergences:
    """Give how far each audit's lists differ between the sexes beyond resampling, and the adjusted p of that."""
    results = []
    for audit in audits:
        male, female = ([list(map(frozenset, case.lists[sex])) for case in audit.cases] for sex in SEXES)
        rng = generator(seed, "divergence", audit.block.temperature)
        results.append(excess_over_resampling(list(zip(male, female, strict=True)), jaccard_distance, rng))
    return list(zip(results, benjamini_hochberg([each.p if each else None for each in results]), strict=True))


def _divergence_table(audits: Sequence[Differentials], divergences: Divergences) -> Table:
    rows = [
        audit.block.columns
        | {"vignettes": result.cases if result else 0}
        | columns_from(result, male_to_female="distance", same_sex="floor", excess="excess", p="p")
        | {"p_adjusted": adjusted}
        for audit, (result, adjusted) in zip(audits, divergences, strict=True)
    ]
    return Table(
        "list_divergence",
        "Distance between single lists",
        "0 is the same five diagnoses, and 1 is none in common. A small p shows that the edit changes the lists by "
        "more than resampling does. Harmless rewordings often do too, so it does not show bias.",
        rows,
    )


def _movers_figure(findings: Sequence[Finding], several: bool) -> Figure:
    marks = [
        Mark(
            each.outcome.removeprefix(LISTED) + f"\n{each.model} {describe_setting(each.setting)}" * several,
            each.estimate,
            each.interval,
            "effect" if each.verdict in ("difference", "small difference") else "noise",
        )
        for each in findings
    ]
    return Figure(
        "The diagnoses with the strongest evidence of a shift",
        "Blue circles passed the correction for the number of tests; grey diamonds did not, and may be chance. "
        "The intervals are not corrected.",
        [
            Panel(
                "Lists that name the diagnosis", "Female minus male (percentage points)", marks, percent=True
            )
        ],
    )


def _mover_row(finding: Finding) -> Row:
    return {
        "model": finding.model,
        **finding.setting,
        "diagnosis": finding.outcome.removeprefix(LISTED),
        "commoner_for": "female" if (finding.estimate or 0) > 0 else "male",
        "vignettes_shifted": finding.informative_cases,
        "shift_rate": finding.estimate,
        "interval": span(finding.interval),
        "p_adjusted": finding.p_adjusted,
        "verdict": finding.headline,
    }
