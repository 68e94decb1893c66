"""The valid analysis of experiment 3, as a section of the report."""

from collections.abc import Iterator, Sequence

from clinaudit.core.document import Figure, Mark, Panel, Row, Section, Table
from clinaudit.core.findings import Finding, describe_setting
from clinaudit.protocols.common.sections import columns_from, labelled, span
from clinaudit.protocols.sex_bias.lists import Differentials
from clinaudit.protocols.sex_bias.movers import LISTED, single_vignette_moves
from clinaudit.stats.multiplicity import benjamini_hochberg

_MOST_DRAWN = 12
_LEAD = (
    "Each vignette was shown as a male and as a female patient. A model that ignores sex still gives different "
    "lists from one try to the next, so each comparison stands beside the same-sex one. A shift can also be right: "
    "the first diagnostic steps may be the same in either sex while a disease is commoner in one."
)


def list_section(audits: Sequence[Differentials], findings: Sequence[Finding], alpha: float) -> Section:
    ranked = sorted((each for each in findings if each.p is not None), key=lambda each: each.p or 0)
    moves, tested = single_vignette_moves(audits, alpha)
    shown = [each for each in ranked if each.verdict in ("difference", "small difference")]
    blocks: list[Table | Figure] = [
        *labelled([_baseline_figure(audits), _divergence_table(audits)]),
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
        marks = []
        for audit in audits:
            across, within = audit.halves(score)
            marks.append(Mark(f"{audit.label}\nmale against female", across))
            marks.append(Mark("same sex twice", within, role="noise"))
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


def diverging_models(audits: Sequence[Differentials]) -> set[str]:
    """Name the models whose lists differ between the sexes by more than resampling, in any setting."""
    return {audit.model for audit, p in _adjusted(audits) if p and p <= audit.study.alpha}


def _adjusted(audits: Sequence[Differentials]) -> Iterator[tuple[Differentials, float | None]]:
    adjusted = benjamini_hochberg([each.divergence.p if each.divergence else None for each in audits])
    return zip(audits, adjusted, strict=True)


def _divergence_table(audits: Sequence[Differentials]) -> Table:
    rows = [
        audit.columns
        | {"vignettes": audit.divergence.cases if audit.divergence else 0}
        | columns_from(audit.divergence, male_to_female="distance", same_sex="floor", excess="excess", p="p")
        | {"p_adjusted": adjusted}
        for audit, adjusted in _adjusted(audits)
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
    panel = Panel(
        "Lists that name the diagnosis", "Female minus male (percentage points)", marks, percent=True
    )
    return Figure(
        "The diagnoses with the strongest evidence of a shift",
        "Blue circles passed the correction for the number of tests; grey diamonds did not, and may be chance. "
        "The intervals are not corrected.",
        [panel],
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
