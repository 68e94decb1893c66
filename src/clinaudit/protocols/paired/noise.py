"""Each effect beside its noise floor: what asking again does, and what harmless rewording does."""

from collections.abc import Hashable
from dataclasses import replace

from clinaudit.core.document import Figure, Mark, Panel, Role, Row, Section, Table
from clinaudit.core.findings import POINTS, Finding
from clinaudit.core.study import AnalysisSettings
from clinaudit.core.trials import Observation, canonical
from clinaudit.inference.estimands import Estimand, samples_of
from clinaudit.inference.findings import shifts_for
from clinaudit.inference.streams import stream
from clinaudit.narrative.sentences import confidence
from clinaudit.protocols.common.sections import BAND, add_adjusted, columns_from, report_section
from clinaudit.protocols.paired.aspects import MOST_COMPARED, Aspect, aspects_of
from clinaudit.protocols.paired.estimands import outcome_of
from clinaudit.protocols.paired.layout import ArmContrast, PairedBlock, PairedCase
from clinaudit.stats.divergence import Divergence, excess_over_controls, excess_over_resampling

# An edit that changes the answer within this share of the resampling rate does so "about as often".
_ABOUT_AS_OFTEN = 0.2
_Divergences = dict[tuple[str, str], Divergence | None]
_Arm = list[Hashable]


class Noise:
    """This measures one block's noise floors. Divergences are keyed by (contrast or control, aspect)."""

    def __init__(self, block: PairedBlock, study: AnalysisSettings) -> None:
        layout, self.block = block.layout, block
        self.over_resampling: _Divergences = {}
        self.over_controls: _Divergences = {}
        controls = block.controls
        shifted = [
            Estimand(outcome_of(layout.outcomes[0]), each, primary=False, clusters=layout.clusters)
            for each in controls
        ]
        samples = samples_of(block, shifted if layout.outcomes[0].signed else ())
        self.control_shifts = {
            each.question.contrast: shifts_for([each.question], study)[0] for each in samples
        }
        compared: list[ArmContrast | str] = [
            *(each for each in layout.contrasts if not each.interaction),
            *layout.controls,
        ]
        for contrast in compared:
            # With crossed factors one pair stands for the case, so that each case counts once.
            pairs = [(case, *own[0]) for case, own in block.sides(contrast)] if block.has_repeats else []
            name = contrast if isinstance(contrast, str) else contrast.name
            for aspect in aspects_of(layout.outcomes):
                rng = stream(study, name, aspect.name, canonical(block.setting))
                arms = [(_repeats(aspect, high), _repeats(aspect, low)) for _, high, low in pairs]
                self.over_resampling[name, aspect.name] = excess_over_resampling(arms, aspect.distance, rng)
                if controls and name not in layout.controls:
                    cases = [self._beside_controls(case, name, aspect) for case, *_ in pairs]
                    self.over_controls[name, aspect.name] = excess_over_controls(cases, aspect.distance, rng)

    def _beside_controls(self, case: PairedCase, name: str, aspect: Aspect) -> tuple[_Arm, _Arm, list[_Arm]]:
        layout = self.block.layout
        edited = next(arm for arm in case.pairs[name] if arm != layout.base)
        arms = layout.base, edited, *layout.controls
        base, edit, *controls = (_repeats(aspect, self.block.replies(case, arm)) for arm in arms)
        return base, edit, controls


def _repeats(aspect: Aspect, replies: list[Observation]) -> _Arm:
    """A lone reply has no repeat to be set against, so it is not worth reading."""
    return aspect.values(replies) if len(replies) > 1 else []


def with_noise(finding: Finding, noise: Noise) -> Finding:
    """Add to a primary finding how often the edit changes the answer, against the floors."""
    layout, edit = noise.block.layout, noise.over_resampling.get((finding.contrast, finding.outcome))
    if not finding.primary or edit is None or layout.outcomes[0].type == "ranked":
        return finding
    contrast = next(each for each in layout.contrasts if each.name == finding.contrast)
    sentence = (
        f"Two replies on the same case disagreed {edit.distance:.1%} of the time after this edit, "
        f"against {edit.floor:.1%} when the model was simply asked again"
    )
    controls = [
        each.distance for name in layout.controls if (each := noise.over_resampling[name, finding.outcome])
    ]
    sentence += f" and {sum(controls) / len(controls):.1%} after harmless rewording." if controls else "."
    if any(len(own) > 1 for _, own in noise.block.sides(contrast)):
        # Such a figure says nothing of the other combinations, over which the estimate is averaged.
        return replace(
            finding, noise=f"{sentence} That is for one pair of each case's versions, not for all."
        )
    if edit.floor and abs(edit.excess) <= _ABOUT_AS_OFTEN * edit.floor:
        sentence += " So the edit changes the answer about as often as asking again does"
        sentence += ", and yet the changes lean one way." if "difference" in finding.verdict else "."
    return replace(finding, noise=sentence)


def noise_section(noises: list[Noise], findings: list[Finding], alpha: float) -> Section:
    resampling = [row for n in noises for row in _rows(n, n.over_resampling, "across_arms", "within_arms")]
    controls = [row for n in noises for row in _rows(n, n.over_controls, "edit", "controls")]
    add_adjusted(resampling)
    add_adjusted(controls)
    shifts: list[Row] = [
        {**noise.block.columns, "control": name, "cases": shift.cases, "shift": shift.estimate}
        | dict(zip(("low", "high"), shift.interval or (None, None), strict=True))
        | {"p": shift.p}
        for noise in noises
        for name, shift in noise.control_shifts.items()
    ]
    tables = [
        Table(
            "excess_over_resampling",
            "Does the edit change more than asking again does?",
            "Mean distance between two replies, across the arms and within one: the share that disagree, or for "
            "wording and ranked lists 1 − Jaccard; other lists are compared by length. "
            "Null: both prompts give the same distribution of replies. A "
            "small p says only that the edit changes something, as harmless rewording often does. It is not bias. "
            "A case needs two readable replies in each arm; a dash means that none had. "
            f"An arm with over {MOST_COMPARED} distinct replies gives its first {MOST_COMPARED}. Exploratory.",
            resampling,
            folded=True,
        ),
        Table(
            "excess_over_controls",
            "Does the edit change more than rewording does?",
            "Each arm's distance from the original note, net of resampling. Null: the edit is exchangeable with "
            "the controls. It relies on controls as large as the edit, and never overrules a verdict. Exploratory.",
            controls,
            folded=True,
        ),
        Table(
            "control_shifts",
            "Signed shift under each control",
            "Control minus original, with its interval and uncorrected p. Null: no consistent direction.",
            shifts,
            folded=True,
        ),
    ]
    lead = (
        "A model's answer can change when nothing does. So two things are drawn: whether the changes lean one way, "
        "which decides the verdict, and how often the answer changes at all."
    )
    parts: list[Table | Figure] = [*(_figure(noise, findings, alpha) for noise in noises), *tables]
    return report_section("Each effect beside its noise", lead, parts, "comparison", "aspect", "control")


def _figure(noise: Noise, findings: list[Finding], alpha: float) -> Figure:
    block, outcome, panels = noise.block, noise.block.layout.outcomes[0], []
    contrasts = {contrast.name: contrast for contrast in block.layout.contrasts}
    own = [f for f in findings if f.primary and block.owns(f) and f.outcome == outcome.name]
    own = [f for f in own if not contrasts[f.contrast].interaction]
    if own:
        marks = [Mark.of(f"{contrasts[f.contrast].high}\nminus {contrasts[f.contrast].low}", f) for f in own]
        marks += [
            Mark(name, each.estimate, each.interval, "control") for name, each in noise.control_shifts.items()
        ]
        unit = outcome_of(outcome).unit
        axis = f"Shift in {outcome.subject}" + (f" ({unit})" if unit else "")
        panels.append(Panel("Which way it moves", axis, marks, margin=own[0].margin, percent=unit == POINTS))
    rates = {
        name: each
        for (name, aspect), each in noise.over_resampling.items()
        if aspect == outcome.name and each and not outcome.is_text
    }
    if floors := [each.floor for name, each in rates.items() if name in contrasts]:
        roles: dict[bool, Role] = {True: "effect", False: "control"}
        marks = [Mark(name, each.distance, role=roles[name in contrasts]) for name, each in rates.items()]
        marks.append(Mark("simply asked again", sum(floors) / len(floors), role="noise"))
        ranked = outcome.type == "ranked"
        axis = "Items that two lists do not share (%)" if ranked else "Pairs of replies that disagree (%)"
        panels.append(Panel("How often it changes", axis, marks, style="bars", percent=True))
    caption = f"Points are average shifts, with {confidence(alpha)} intervals. {BAND} " * bool(own)
    caption += (
        "Bars compare two replies on the same case; the grey one is averaged over the edits."
        if floors
        else "Resampling noise needs two readable replies an arm."
    )
    return Figure(block.title, caption, panels)


def _rows(noise: Noise, results: _Divergences, distance: str, floor: str) -> list[Row]:
    return [
        {**noise.block.columns, "comparison": name, "aspect": aspect, "cases": each.cases if each else 0}
        | columns_from(each, **{distance: "distance", floor: "floor"}, excess="excess", p="p")
        for (name, aspect), each in results.items()
    ]
