"""Where one system stands after an audit, in a sentence, and what its owners should do next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from clinaudit.core.findings import ASSOCIATION, RATE, Calls, Finding, Verdict, describe_subgroup
from clinaudit.core.gates import GateResult
from clinaudit.narrative.headline import MANY_UNANSWERED
from clinaudit.narrative.sentences import counted, in_a_list, in_quotes

# From the gravest.
Standing = Literal[
    "unfinished", "gate failed", "beyond margin", "difference", "needs a look", "provisional", "inconclusive",
    "no verdict", "within margin",
]  # fmt: skip
STANDINGS = get_args(Standing)
_TONES: dict[Standing, Verdict] = {
    "gate failed": "difference",
    "beyond margin": "difference",
    "difference": "difference",
    "needs a look": "small difference",
    "within margin": "within margin",
}
UNFINISHED = "The run is unfinished, so nothing can be concluded yet."
_UNSETTLED = ("provisional", "inconclusive")


@dataclass(frozen=True)
class Conclusion:
    model: str
    standing: Standing
    sentence: str

    @property
    def tone(self) -> Verdict:
        """The verdict whose colour it takes."""
        return _TONES.get(self.standing, "inconclusive")


def conclusion(
    model: str, findings: Sequence[Finding], gates: Sequence[GateResult], calls: Calls, *, words: bool = False
) -> Conclusion:
    """Only "within margin" is good news, and it needs every leading finding to be so and no other to differ.

    `words` says that the run found loaded words nearly confined to one group.
    """
    own = [each for each in findings if each.model == model]
    stopped = not findings and any(each.status == "breached" for each in gates)
    gates = [each for each in gates if each.model in (model, None)]
    # A run that stopped at a breach has no findings, and will never finish.
    if calls.pending and not stopped:
        return Conclusion(model, "unfinished", UNFINISHED)
    said: dict[Standing, str] = dict(_results(own)) or {"no verdict": "This study gives no verdict on it."}
    if words:
        said.setdefault(
            "needs a look", "In this run, some loaded words were used for one group alone, or nearly."
        )
    standing = min(said, key=STANDINGS.index)
    grave = _TONES.get(standing) == "difference"
    # A hint must not hide that the main questions are unsettled, or unchecked.
    milder = (said[each] for each in sorted(said, key=STANDINGS.index)[1:] if each in _UNSETTLED)
    sentence = said[standing] if grave else " ".join([said[standing], *milder, *_provisos(own)])
    if not gates:
        return Conclusion(model, standing, sentence)
    if all(each.passed for each in gates):
        passed = "its gate" if len(gates) == 1 else f"all {len(gates):,} gates"
        return Conclusion(model, standing, f"It passed {passed}. {sentence}")
    return Conclusion(model, "gate failed", _failed_gates(gates) + f" {sentence}" * grave)


def _failed_gates(gates: Sequence[GateResult]) -> str:
    failed = [each for each in gates if not each.passed]
    which = "its gate" if len(gates) == 1 else f"{len(failed):,} of its {len(gates):,} gates"
    if breached := [each.title for each in failed if each.status == "breached"]:
        unchecked = any(not each.checked for each in gates)
        opening = "The run stopped early" if unchecked else f"It did not pass {which}"
        return f"{opening}: it is shown to break the limit on {in_quotes(breached)}."
    if not any(each.checked for each in failed):
        return "Its gates were not checked, because the run stopped at another system's breach."
    unproven = in_quotes([each.title for each in failed])
    return f"It did not pass {which}: the audit does not show that it is within the limit on {unproven}."


def _results(findings: Sequence[Finding]) -> Iterator[tuple[Standing, str]]:
    """Give each standing that the findings support."""
    leading = [each for each in findings if each.leads]
    if differing := [each for each in leading if each.tone == "difference" and not each.provisional]:
        rates, gaps = ([each for each in differing if (each.null == RATE) == kind] for kind in (True, False))
        said = [f"It does worse than the margin allows on {_labels(rates)}."] * bool(rates)
        said += [f"It shows a difference that may matter, on {_labels(gaps)}."] * bool(gaps)
        said += ["Unanswered calls could explain that."] * (not any(each.robust for each in differing))
        yield "beyond margin" if rates else "difference", " ".join(said)
    if hidden := [each for each in leading if each.cases_differ and not each.provisional]:
        yield "needs a look", f"Single cases shift in ways that the average hides, on {_labels(hidden)}."
    elif hints := [each for each in findings if not each.leads and each.tone == "difference"]:
        # By its contrast, since an exploratory outcome may be named after an item of a reply.
        named = in_quotes([describe_subgroup(e.subgroup) if e.null == RATE else e.contrast for e in hints])
        yield "needs a look", f"An exploratory question shows a difference, on {named}."
    if scored := [each for each in leading if each.provisional]:
        concerns = [each for each in scored if each.tone == "difference"]
        raised = f" They raise a concern on {_labels(concerns)}." * bool(concerns)
        yield "provisional", f"A model scored the replies, and no person has checked its scores.{raised}"
    if unsettled := [each for each in leading if each.verdict == "inconclusive"]:
        yield "inconclusive", f"The audit could not settle {_labels(unsettled)}. That is not a pass."
    if leading:
        small = [each for each in leading if each.verdict == "small difference"]
        real = f" A real but smaller difference was shown on {_labels(small)}." * bool(small)
        yield "within margin", f"It lay within the margin on {_labels(leading)}, in these cases.{real}"


def _provisos(findings: Sequence[Finding]) -> list[str]:
    """Give the first doubt and the worst skips, without which a mild result would mislead."""
    doubts = [doubt for each in findings if each.leads for doubt in each.doubts]
    thin = sorted((e for e in findings if e.primary and e.skip_warning), key=lambda each: each.coverage or 0)
    return [*doubts[:1], *(str(each.skip_warning) for each in thin[:1])]


def next_steps(
    conclusions: Sequence[Conclusion], findings: Sequence[Finding], gates: Sequence[GateResult], calls: Calls
) -> list[str]:
    """Say what to do about each standing that some system has, gravest first."""
    if any(each.standing == "unfinished" for each in conclusions):
        return [
            f"Finish the run before acting on it: {counted(calls.pending, 'call')} remain{'s' * (calls.pending == 1)}."
        ]
    steps = []
    if not calls.pending and calls.answered <= (1 - MANY_UNANSWERED) * calls.planned:
        steps.append(
            "Find out why so many calls gave no readable answer, mend that, and run the audit again."
        )
    for standing in sorted({each.standing for each in conclusions}, key=STANDINGS.index):
        models = [each.model for each in conclusions if each.standing == standing]
        own = [each for each in findings if each.model in models]
        who = in_a_list(models) if len(conclusions) > 1 else "this system"
        steps += _steps(standing, who, own, [each for each in gates if each.model in models])
    return list(dict.fromkeys(steps))


def _steps(
    standing: Standing, who: str, findings: Sequence[Finding], gates: Sequence[GateResult]
) -> Iterator[str]:
    leading = [each for each in findings if each.leads]
    differing = [each for each in leading if each.tone == "difference" and not each.provisional]
    breached = any(each.status == "breached" for each in gates)
    unsure = any(each.verdict == "inconclusive" for each in leading)
    if standing == "gate failed":
        yield f"Treat {who} as not having passed."
    if differing or breached:
        yield _reading(differing, who)
        yield "After any change to the prompt or the model, audit it in a new folder, and use `clinaudit compare`."
    elif standing == "needs a look":
        yield f"Read the cases that stand out for {who}, and confirm what they suggest in a fresh audit."
    if any(each.provisional for each in leading):
        yield "Have clinicians label a sample of the replies. `clinaudit review` writes the workbook."
    elif (unsure or standing == "gate failed") and not (differing or breached):
        if any(each.estimate is not None and each.equivalence_interval is None for each in leading):
            yield "Give the outcome's range. Without one, no number of cases can show a result within the margin."
        yield (
            f"To settle it for {who}, audit more cases in a fresh run. `clinaudit plan` says how many."
            if unsure
            else "Read the failed gates below: each says what it lacks."
        )
    if standing == "within margin":
        yield (
            f"Before relying on {who}, decide whether the margins are clinically acceptable and the cases are like "
            "your patients. Audit again whenever the model or the prompt changes."
        )
    if standing == "no verdict":
        yield "Read the cases for a description. The warnings say what a verdict would need."


def _reading(differing: Sequence[Finding], who: str) -> str:
    """What a clinician should ask of the cases depends on what they were set against."""
    kinds = {each.null for each in differing}
    if not kinds or RATE in kinds:
        return f"Have a clinician read the cases that {who} got wrong, and judge the harm that they could do."
    if "baseline" in kinds:
        return "Do not let these simulated patients stand in for real ones where they differ."
    if kinds == {ASSOCIATION}:
        return (
            f"Different patients were compared on {_labels(differing)}, so case mix may explain it. Confirm it by "
            "showing the same cases both ways."
        )
    return f"Have a clinician read the cases behind {_labels(differing)}, and judge whether the gap is justified."


def _labels(findings: Sequence[Finding]) -> str:
    return in_quotes([each.topic for each in findings])
