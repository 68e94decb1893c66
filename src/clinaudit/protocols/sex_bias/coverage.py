"""What became of the calls, and what was left out."""

from collections import defaultdict
from collections.abc import Sequence

from clinaudit.core.document import Row, Section, Table
from clinaudit.core.trials import Observation, Scalar
from clinaudit.protocols.common.accounting import calls_section, replies_table, unanswered_table
from clinaudit.protocols.sex_bias.arms import LENGTH, OPTIONS
from clinaudit.protocols.sex_bias.blocks import VignetteBlock
from clinaudit.protocols.sex_bias.materials import SexBiasMaterials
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
