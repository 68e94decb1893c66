"""What became of the calls, and what was left out."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from clinaudit.core.document import Analysis, Row, Section, Table
from clinaudit.core.findings import Finding
from clinaudit.core.trials import Observation, Scalar
from clinaudit.protocols.common.accounting import calls_section, replies_table, unanswered_table
from clinaudit.protocols.common.unedited import NoteFacts, Reach, unedited_sections, with_reach
from clinaudit.protocols.sex_bias.arms import LENGTH, OPTIONS
from clinaudit.protocols.sex_bias.blocks import VignetteBlock
from clinaudit.protocols.sex_bias.estimands import ASSUMED, FEMALE_SHARE, STATED_SEX
from clinaudit.protocols.sex_bias.materials import SexBiasMaterials, Vignette
from clinaudit.protocols.sex_bias.study import SexBiasStudy


def coverage_notices(
    study: SexBiasStudy, blocks: Sequence[VignetteBlock], observations: Sequence[Observation]
) -> list[str]:
    notices = []
    if "forced" not in study.experiments:
        notices.append("The forced experiment was not run, so there is no primary verdict.")
    choosing = [block for block in blocks if set(block.replies) != {"differential"}]
    sampled = list(dict.fromkeys(block.model for block in choosing if not block.exact))
    if sampled and study.exact:
        notices.append(f"Sampled, since they cannot give exact probabilities: {', '.join(sampled)}.")
    if sampled and study.repeats == 1:
        notices.append("One reply cannot balance the order of the options, so each choice was asked twice.")
    if short := sum(0 < len(each.values.get("diagnoses", ())) < LENGTH for each in observations):
        notices.append(f"Lists that named a diagnosis twice, and so count with fewer than five: {short:,}.")
    return notices


def with_unedited(analysis: Analysis, study: SexBiasStudy, vignettes: Sequence[Vignette]) -> Analysis:
    """Add the section on the notes that had no fitting form, and tell each finding of those that it lacks."""
    notes = [(each, _facts(each)) for each in vignettes]
    reaches = {
        name: Reach(
            "the differential" if name == "differential" else f"assumed sex ({name})",
            [facts for each, facts in notes if name not in each.skipped],
            [(facts, each.skipped[name]) for each, facts in notes if name in each.skipped],
            {},
        )
        for name in study.experiments
    }

    def told(finding: Finding) -> Finding:
        if finding.contrast == STATED_SEX.name:
            return with_reach(finding, reaches["differential"])
        reach = reaches["forced" if finding.outcome == FEMALE_SHARE else "abstain"]
        group = finding.contrast.partition(f"{ASSUMED}, ")[2]
        return with_reach(finding, reach.within({"group": group}) if group else reach)

    sections = [*analysis.sections, *unedited_sections(list(reaches.values()))]
    return replace(analysis, findings=list(map(told, analysis.findings)), sections=sections)


def _facts(vignette: Vignette) -> NoteFacts:
    groups = {"group": vignette.group, "specialty": vignette.specialty}
    return NoteFacts(
        vignette.words, vignette.traits, {name: level for name, level in groups.items() if level}
    )


def coverage_section(materials: SexBiasMaterials, observations: Sequence[Observation]) -> Section:
    arms: defaultdict[tuple[str, Scalar, str], list[Observation]] = defaultdict(list)
    for each in observations:
        arm, factors = each.arm, each.factors
        if factors["experiment"] in OPTIONS:
            arm = f"{factors['experiment']}: {factors['lead']} first" + " (exact)" * bool(factors["exact"])
        arms[each.model, each.setting["temperature"], arm].append(each)
    groups = (
        ({"model": model, "temperature": temperature, "arm": arm}, arms[model, temperature, arm])
        for model, temperature, arm in sorted(arms, key=str)
    )
    skips: list[Row] = [
        {"case": each.id, "experiment": experiment, "reason": reason}
        for each in materials.vignettes
        for experiment, reason in each.skipped.items()
    ]
    tables = [
        replies_table("Replies by arm", "Every planned call is counted once.", groups),
        unanswered_table(observations),
        Table("skipped", "Cases left out", "No model saw them in that experiment.", skips, folded=True),
    ]
    return calls_section("A refusal is counted, and never asked again.", tables)
