"""A finding against a reference, with the figures behind it, and the sentences that all such findings share."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from clinaudit.core.findings import POINTS, Finding, Interval
from clinaudit.core.trials import canonical
from clinaudit.core.wording import Wording
from clinaudit.inference.estimands import Sample
from clinaudit.inference.questions import Question
from clinaudit.narrative.sentences import confidence, counted, shown_p
from clinaudit.stats.fidelity.judging import Fidelity

_SHARES = Wording("", "", "", POINTS)


@dataclass(frozen=True)
class Judged:
    finding: Finding
    sample: Sample

    @property
    def fidelity(self) -> Fidelity:
        fidelity: Fidelity = self.sample.arranged.fidelity
        return fidelity

    def worded(self, seen: str, basis: str, alpha: float, caveats: Iterable[str] = ()) -> Finding:
        """Give the finding its sentences. `seen` says what was found, and `basis` how many it rests on."""
        finding = self.finding
        if finding.p_adjusted is None:
            return replace(finding, summary=f"{seen}.", size=seen.partition(". ")[0], caveats=())
        evidence, brief = [basis, f"adjusted p {shown_p(finding.p_adjusted)}"], ""
        if finding.interval:
            evidence.insert(0, f"{confidence(alpha)} interval {self._span(finding.interval)}")
            brief = f" ({self._span(finding.interval)}; margin {self._margin})"
        return replace(
            finding,
            summary=f"{seen} ({'; '.join(evidence)}). {self._verdict()}",
            size=seen + brief,
            caveats=(*caveats, *self._caveats(alpha)),
        )

    @property
    def _margin(self) -> str:
        ends = self.finding.margin_limits
        return f"{ends[0]:g} to {ends[1]:g}" if ends else f"±{100 * (self.finding.margin or 0):g} points"

    def _span(self, ends: Interval) -> str:
        return " to ".join(map(shown_ratio, ends)) if self.finding.margin_limits else _SHARES.span(ends)

    def _inside(self, ends: Interval | None) -> bool:
        band = self.finding.band
        return bool(ends and band and band[0] < ends[0] and ends[1] < band[1])

    def _verdict(self) -> str:
        finding, limit = self.finding, f"the margin of {self._margin}"
        if finding.verdict == "within margin":
            return f"Any departure is within {limit}."
        if finding.verdict == "inconclusive":
            unexcluded = f", and one beyond {limit} is not ruled out" * (finding.estimate is not None)
            return f"No departure was shown{unexcluded}."
        opening = "The departure is unlikely to be chance" + ", among readable replies" * (not finding.robust)
        if not (finding.interval and finding.band):
            return f"{opening}."
        if finding.verdict == "small difference":
            return f"{opening}, but is within {limit}."
        beyond = finding.interval[0] > finding.band[1] or finding.interval[1] < finding.band[0]
        return f"{opening}, and {'exceeds' if beyond else 'may exceed'} {limit}."

    def _caveats(self, alpha: float) -> Iterator[str]:
        finding, bounds = self.finding, self.finding.equivalence_interval
        if finding.missing_replies:
            said = f"{counted(finding.missing_replies, 'reply', 'replies')} had no readable answer."
            if finding.missing_bounds:
                said += (
                    f" Whatever they would have said, the estimate is {self._span(finding.missing_bounds)}."
                )
            yield said + " They could explain this difference." * (not finding.robust)
        if finding.p is not None and finding.p <= alpha and "difference" not in finding.verdict:
            yield (
                f"On its own this would count (p {shown_p(finding.p)}), but chance could give it among this "
                "many questions. The interval does not allow for their number."
            )
        if bounds and finding.interval and self._inside(bounds) != self._inside(finding.interval):
            every = " that hold for every share" * (len(self.fidelity.parts) > 1)
            yield f"The margin is judged by one-sided bounds{every}, not by the interval: {self._span(bounds)}."


def with_samples(findings: Sequence[Finding], samples: Sequence[Sample]) -> list[Judged]:
    def name(each: Finding | Question) -> str:
        return canonical([each.model, each.setting, each.outcome, each.contrast, each.subgroup])

    by_name = {name(each.question): each for each in samples}
    return [Judged(each, by_name[name(each)]) for each in findings]


def shown_ratio(ratio: float) -> str:
    return f"{ratio:z.2f}".replace("-", "−")
