"""Gates with `stop_early`: which cases to ask before each look, and whether a look shows a breach."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from clinaudit.audit.report.stored_run import StoredRun
from clinaudit.core.findings import RATE, Finding
from clinaudit.core.gates import Gate, GateResult, judge_gates
from clinaudit.inference.findings import assess
from clinaudit.inference.looks import LOOKS, bounds_at, cases_seen
from clinaudit.inference.questions import Question

EARLY_SHARES = [share for share in LOOKS if share < 1]
_NOT_CHECKED = "This was not checked, because the run stopped at another breach."


@dataclass(frozen=True)
class _Watched:
    """One gate on one rate. `number` is the gate's place in the study."""

    number: int
    gate: Gate
    question: Question
    finding: Finding

    @property
    def result(self) -> GateResult:
        gate = self.gate.model_copy(update={"outcome": self.finding.outcome})
        return replace(judge_gates([gate], [self.finding])[0], gate=self.number)


class Looks:
    """The looks of a run as its record now stands."""

    def __init__(self, run: StoredRun) -> None:
        self._run, self._study = run, run.analyser.study
        gates = [(number, gate) for number, gate in enumerate(self._study.gates or (), 1) if gate.stop_early]
        samples = run.analyser.samples(run.observations) if gates else []
        # A model's word decides no gate, so a judged rate is never looked at early.
        rates = [
            e.question for e in samples if e.estimand.contrast.null == RATE and not e.estimand.outcome.judged
        ]
        self._watched = [
            _Watched(number, gate, each, assess([each], self._study)[0].finding)
            for number, gate in gates
            for each in gate.select([rate for rate in rates if rate.is_rate])
        ]

    def cases(self, share: float) -> set[str]:
        return set().union(*(cases_seen(each.question, share, self._study.seed) for each in self._watched))

    def early_breaches(self) -> list[GateResult]:
        """Give the breaches at the first look that has any. A run with no call left has only the last look."""
        pending = (
            {each.case for each in self._run.observations if each.status == "pending"}
            if self._watched
            else ()
        )
        for share in EARLY_SHARES if pending else ():
            if not self.cases(share).isdisjoint(pending):
                break
            if found := list(self._breaches(share)):
                return found
        return []

    def at_the_end(self, results: Sequence[GateResult]) -> list[GateResult]:
        """The early looks spent some of alpha, so a breach at the end needs a little more evidence."""
        watched, shown = {_name(each.result) for each in self._watched}, set(map(_name, self._breaches(1.0)))
        unsure = " After the early looks, that is too close to call a breach. Inconclusive is not a pass."
        return [
            replace(each, status="inconclusive", summary=each.summary + unsure)
            if each.status == "breached" and _name(each) in watched - shown
            else each
            for each in results
        ]

    def _breaches(self, share: float) -> Iterator[GateResult]:
        for each in self._watched:
            question, seed = each.question, self._study.seed
            above, below = each.gate.limits(each.finding)
            low, high = bounds_at(question, share, self._study)
            if below is not None and low >= below:
                bounds, said = (low, 1.0), f"at least {low:.1%}, and must be below {100 * below:g}%"
            elif above is not None and high <= above:
                bounds, said = (0.0, high), f"at most {high:.1%}, and must be above {100 * above:g}%"
            else:
                continue
            summary = (
                f"The run stopped early: a random {len(cases_seen(question, share, seed)):,} of the "
                f"{len(question.cases):,} {question.wording.cases} show that the rate of {question.outcome} is {said}."
            )
            yield replace(
                each.result, estimate=None, bounds=bounds, status="breached", passed=False, summary=summary
            )


def with_unchecked(breaches: Sequence[GateResult], results: Sequence[GateResult]) -> list[GateResult]:
    """Give the breaches, and every other gate as not checked."""
    breached = set(map(_name, breaches))
    others = (each for each in results if _name(each) not in breached)
    return [
        *breaches,
        *(
            replace(each.withheld(""), estimate=None, bounds=None, summary=_NOT_CHECKED, checked=False)
            for each in others
        ),
    ]


def _name(result: GateResult) -> tuple[int, str | None, str]:
    return result.gate, result.model, result.title
