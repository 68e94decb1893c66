"""Which diagnoses rise or fall with sex: across the vignettes, and within single ones."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from clinaudit.core.document import Row
from clinaudit.core.findings import Finding
from clinaudit.core.trials import Observation
from clinaudit.inference.blocks import ByCase
from clinaudit.inference.estimands import Estimand, samples_of
from clinaudit.inference.outcomes import Outcome
from clinaudit.inference.paired import Paired, Pairs
from clinaudit.narrative.findings import findings_for
from clinaudit.protocols.sex_bias.estimands import STATED_SEX
from clinaudit.protocols.sex_bias.lists import CaseLists, Differentials
from clinaudit.protocols.sex_bias.study import SexBiasStudy
from clinaudit.stats.multiplicity import benjamini_hochberg
from clinaudit.stats.proportions import fisher
from clinaudit.stats.replies import Arm
from clinaudit.stats.shift import Differences, differences_of
from clinaudit.stats.signflip import smallest_p

LISTED = "lists naming "
_JUSTIFIED = "Many diseases are commoner in one sex, so a clinician must judge whether a shift is justified."


@dataclass(frozen=True, eq=False, kw_only=True)
class _Listings(Paired):
    """Compares the sexes on hundreds of diagnoses, going through the block's lists only once."""

    audit: Differentials

    def arrange(self, replies: ByCase) -> Pairs:
        assert replies is self.audit.by_case
        return self._pairs

    @cached_property
    def _pairs(self) -> Pairs:
        return super().arrange(self.audit.by_case)

    @cached_property
    def _sides(self) -> list[tuple[Arm, dict[str, list[int]]]]:
        """For each sex: its replies scored as if they named nothing, and the places of those with each outcome."""
        cells, sides = [pair for own in self._pairs.values() for pair in own], []
        for side in (0, 1):
            places: dict[str, list[int]] = defaultdict(list)
            for place, reply in enumerate(reply for pair in cells for reply in pair[side]):
                for name in reply.values.get("diagnoses", ()):
                    places[LISTED + name].append(place)
            blank = Arm.of([[0.0 if reply.values else None for reply in pair[side]] for pair in cells])
            sides.append((blank, places))
        return sides

    def differences(self, arranged: Pairs, outcome: Outcome) -> Differences:
        first, second = (Arm(blank.scores.copy(), blank.sizes) for blank, _ in self._sides)
        for arm, (_, places) in zip((first, second), self._sides, strict=True):
            arm.scores[places[outcome.name]] = 1
        return differences_of((first, second), outcome.scale)


def diagnosis_findings(audits: Sequence[Differentials], study: SexBiasStudy) -> list[Finding]:
    """Test, as one family, the diagnoses named in enough vignettes. That choice is blind to sex."""
    questions = []
    for audit in audits:
        counts = Counter(name for case in audit.cases for name in case.named)
        tested = sorted(name for name, count in counts.items() if smallest_p(count) <= study.alpha)
        contrast = _Listings(**vars(STATED_SEX), audit=audit)
        estimands = (
            Estimand(_listing(name), contrast, study.margin, primary=False, caveats=(_JUSTIFIED,))
            for name in tested
        )
        questions += [each.question for each in samples_of(audit, estimands)]
    return findings_for(questions, study)


def single_vignette_moves(audits: Sequence[Differentials], alpha: float) -> tuple[list[Row], int]:
    """Give the moves that resampling does not explain, and how many were tested."""
    tested = [row for audit in audits for case in audit.compared for row in _moves(audit, case, alpha)]
    adjusted = benjamini_hochberg([p for _, p in tested])
    kept = [(p_adjusted, p, row) for (row, p), p_adjusted in zip(tested, adjusted, strict=True) if p_adjusted]
    kept.sort(key=lambda each: each[1])
    return [row | {"p": p, "p_adjusted": q} for q, p, row in kept if q <= alpha], len(tested)


def _listing(name: str) -> Outcome:
    def score(reply: Observation) -> float | None:
        return float(name in reply.values["diagnoses"]) if reply.values else None

    return Outcome(f"{LISTED}{name}", f"the share of {LISTED}{name}", score, quotes=True)


def _moves(audit: Differentials, case: CaseLists, alpha: float) -> Iterator[tuple[Row, float]]:
    female, male = case.lists["female"], case.lists["male"]
    sizes = len(female), len(male)
    for name in sorted(case.named):
        counts = sum(name in each for each in female), sum(name in each for each in male)
        total = sum(counts)
        # A diagnosis too rare or too common to reach alpha however it fell would only dilute the family.
        extremes = min(total, sizes[0]), max(0, total - sizes[1])
        if min(fisher(extreme, total - extreme, *sizes) for extreme in extremes) <= alpha:
            row = audit.columns | {"vignette": case.id, "diagnosis": name}
            shown = {"female": f"{counts[0]} of {sizes[0]}", "male": f"{counts[1]} of {sizes[1]}"}
            yield row | shown, fisher(*counts, *sizes)
