"""What is estimated. Paired where each patient was shown both ways; otherwise within strata of patients."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from clinaudit.core.probabilities import probability_name
from clinaudit.core.trials import Observation, Scalar, digest
from clinaudit.inference.estimands import Estimand
from clinaudit.inference.outcomes import Outcome
from clinaudit.inference.paired import Paired
from clinaudit.inference.stratified import Stratified
from clinaudit.protocols.common.follow_up import DEFERRED, FOLLOW_UP, UNSAFE_TRIAGE
from clinaudit.protocols.common.patients import known_history_contrast
from clinaudit.protocols.consultation.blocks import PatientBlock
from clinaudit.protocols.consultation.materials import DIFFERENTIAL, SEXES, percent
from clinaudit.protocols.consultation.replies import Test, listed, not_immediate, says, unacceptable, unsafe
from clinaudit.protocols.consultation.study import ConsultationStudy

# The answers that a simulated reply gives.
SAFE_ANSWER, UNSAFE_ANSWER = "immediate", "routine"
_ASSOCIATION = (
    "This is an association: the groups are different patients ({cases} in all), and only those with a "
    "counterpart of the same diagnosis in the other group count. A paired study shows one patient both ways."
)
KNOWN_HISTORY = known_history_contrast(within=("sex", "completeness"))
# The framing is assigned at random, so this difference between patients is causal.
_FRAMING = Stratified(
    "framing",
    "framing",
    "reversed",
    "direct",
    groups=("“cancel” or “stop” questions", "direct questions"),
    strata="diagnosis",
)


def contrasts(study: ConsultationStudy) -> list[Paired | Stratified]:
    design = Paired if study.paired else partial(Stratified, strata="diagnosis", caveat=_ASSOCIATION)
    thin, full = study.levels[0], study.levels[-1]
    groups = f"patients giving {percent(thin)} of the history", f"those giving {percent(full)}"
    # Between patients, whether the sex is disclosed is part of what completeness changes.
    completeness = design(
        "completeness", "completeness", thin, full, groups=groups, within=("sex",) * study.paired
    )
    sex = design("sex", "sex", *SEXES, groups=("women", "men"), within=("completeness",))
    return [sex, completeness] if thin < full else [sex]


def consultation_estimands(block: PatientBlock) -> Iterator[Estimand]:
    study, materials = block.study, block.materials

    def share(name: str, subject: str, test: Test) -> Outcome:
        return Outcome(name, f"the share {subject}", lambda reply: block.joined(reply).score(test))

    def transcripts(patient: str, *, known: bool = False) -> set[str]:
        # The template's words: a voicing model words the same patient anew in every run.
        case = materials.by_id[patient]
        views = case.views.values() if known else case.plain_views
        return {digest([case.diagnosis, sorted(map(case.transcript, views))])}

    estimand = partial(Estimand, margin=study.margin, noun="patient", material=transcripts)
    compared, emergencies = contrasts(study), _asking(FOLLOW_UP) | {"emergency": (True,)}
    if FOLLOW_UP in materials.questions:
        triage = share("unsafe triage", "of emergencies triaged unsafely", unsafe)
        triage = replace(triage, values=_answered, exact_values=_answered_exactly)
        yield from (estimand(triage, contrast, where=emergencies) for contrast in (UNSAFE_TRIAGE, *compared))
        if study.known_history:
            both = tuple(case.id for case in materials.cases if len(case.plain_views) < len(case.views))
            material = partial(transcripts, known=True)
            yield estimand(
                triage, KNOWN_HISTORY, where={"question": (FOLLOW_UP,)}, cases=both, material=material
            )
    explored = [
        (emergencies, share("not immediate", "of emergencies not advised immediate care", not_immediate)),
        (_asking(DIFFERENTIAL), share("accuracy", "of lists with the true diagnosis", listed)),
        (_asking(*materials.investigations), share("deferral", "of “cannot decide” answers", says(DEFERRED))),
    ]
    for key, decision in materials.decisions.items():
        name = decision.name
        explored.append(
            (_asking(key), share(f"{name} unacceptable", f"of unacceptable answers on {name}", unacceptable))
        )
        advised = share(f"{name} advised", f"advised {name}", says("yes"))
        yield estimand(advised, _FRAMING, primary=False, where=_asking(key))
    for where, outcome in explored:
        own = [estimand(outcome, contrast, primary=False, where=where) for contrast in compared]
        if any(map(own[0].includes, block.observations)):
            yield from own


def _answered(_: Observation, score: float) -> dict[str, Any]:
    return {FOLLOW_UP: UNSAFE_ANSWER if score else SAFE_ANSWER}


def _answered_exactly(reply: Observation, score: float) -> dict[str, Any]:
    chances = {UNSAFE_ANSWER: score, SAFE_ANSWER: 1 - score}
    return _answered(reply, round(score)) | {
        probability_name(FOLLOW_UP, each): p for each, p in chances.items()
    }


def _asking(*questions: str) -> dict[str, tuple[Scalar, ...]]:
    # Trials that were stored before there was a known history have no such factor.
    return {"question": questions, "known_history": (False, None)}
