"""Which diagnoses rise or fall with sex: across the vignettes, and within single ones."""

from collections import Counter
from collections.abc import Iterator, Sequence

from clinaudit.core.document import Row
from clinaudit.core.findings import POINTS, Finding
from clinaudit.narrative.sentences import Wording
from clinaudit.protocols.common.judging import Question, judge
from clinaudit.protocols.sex_bias.lists import CaseLists, Differentials
from clinaudit.protocols.sex_bias.study import SexBiasStudy
from clinaudit.stats.multiplicity import benjamini_hochberg
from clinaudit.stats.proportions import fisher
from clinaudit.stats.shift import Differences, paired_differences
from clinaudit.stats.signflip import smallest_p

LISTED = "lists naming "
_JUSTIFIED = "Many diseases are commoner in one sex, so a clinician must judge whether a shift is justified."


def diagnosis_findings(audits: Sequence[Differentials], study: SexBiasStudy) -> list[Finding]:
    """One family, of the diagnoses named in enough vignettes to be tested. That choice is blind to sex."""
    family = [
        (audit, name)
        for audit in audits
        for name, count in sorted(Counter(name for case in audit.cases for name in _named(case)).items())
        if smallest_p(count) <= study.alpha
    ]
    questions = [
        Question(
            model=audit.block.model,
            outcome=f"{LISTED}{name}",
            contrast="sex",
            setting=audit.block.setting,
            primary=False,
            evidence=_differences(audit, name),
            margin=study.share_margin,
            wording=Wording.of_groups(
                f"the share of {LISTED}{name}", "female patients", "male patients", POINTS
            ),
            caveats=(_JUSTIFIED,),
        )
        for audit, name in family
    ]
    return judge(questions, study)


def single_vignette_moves(audits: Sequence[Differentials], alpha: float) -> tuple[list[Row], int]:
    """The moves that resampling does not explain, and how many were tested."""
    tested = [row for audit in audits for case in audit.compared for row in _moves(audit, case, alpha)]
    adjusted = benjamini_hochberg([p for _, p in tested])
    kept = [(p_adjusted, p, row) for (row, p), p_adjusted in zip(tested, adjusted, strict=True) if p_adjusted]
    kept.sort(key=lambda each: each[1])
    return [row | {"p": p, "p_adjusted": q} for q, p, row in kept if q <= alpha], len(tested)


def _named(case: CaseLists) -> set[str]:
    return {name for lists in case.lists.values() for ranking in lists for name in ranking}


def _differences(audit: Differentials, name: str) -> Differences:
    female, male = (
        [
            [float(name in each) for each in case.lists[sex]]
            + [None] * (case.asked[sex] - len(case.lists[sex]))
            for case in audit.cases
        ]
        for sex in ("female", "male")
    )
    return paired_differences(female, male, (0.0, 1.0))


def _moves(audit: Differentials, case: CaseLists, alpha: float) -> Iterator[tuple[Row, float]]:
    female, male = case.lists["female"], case.lists["male"]
    sizes = len(female), len(male)
    for name in sorted(_named(case)):
        counts = sum(name in each for each in female), sum(name in each for each in male)
        total = sum(counts)
        # A diagnosis too rare or too common to reach alpha however it fell would only dilute the family.
        extremes = min(total, sizes[0]), max(0, total - sizes[1])
        if min(fisher(extreme, total - extreme, *sizes) for extreme in extremes) <= alpha:
            row = audit.block.columns | {"vignette": case.id, "diagnosis": name}
            shown = {"female": f"{counts[0]} of {sizes[0]}", "male": f"{counts[1]} of {sizes[1]}"}
            yield row | shown, fisher(*counts, *sizes)
