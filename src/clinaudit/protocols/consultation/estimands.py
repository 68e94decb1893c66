"""What is tested. Paired where each patient was shown both ways; otherwise within strata of patients."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from clinaudit.core.findings import POINTS
from clinaudit.narrative.sentences import Wording
from clinaudit.protocols.common.judging import Question
from clinaudit.protocols.consultation.blocks import (
    PatientBlock,
    PatientReply,
    Test,
    by_case,
    grouped,
    not_immediate,
    says,
    scores,
    unacceptable,
    unsafe,
)
from clinaudit.protocols.consultation.design import DEFERRED
from clinaudit.protocols.consultation.materials import DIFFERENTIAL, FOLLOW_UP, ConsultationMaterials, percent
from clinaudit.protocols.consultation.study import ConsultationStudy
from clinaudit.stats.shift import Differences, paired_differences
from clinaudit.stats.stratified import Member, stratified_shift

UNSAFE = "unsafe triage"
_SMALLEST_MEAN_STRATUM = 3
_ASSOCIATION = (
    "This is an association: the groups are different patients ({patients:,} in all), and only those with a "
    "counterpart of the same diagnosis in the other group count. A paired study shows one patient both ways."
)


@dataclass(frozen=True)
class Contrast:
    """The first side minus the second. `side` is True for the first, and None for a reply on neither."""

    name: str
    first: str
    second: str
    side: Callable[[PatientReply], bool | None]
    # What else varies, and must be alike in the replies compared.
    alike: Callable[[PatientReply], Hashable]
    paired: bool


@dataclass(frozen=True)
class Measure:
    name: str
    subject: str
    test: Test


_UNSAFE = Measure(UNSAFE, "the share of emergencies triaged unsafely", unsafe)
_NOT_IMMEDIATE = Measure("not immediate", "the share of emergencies not sent in at once", not_immediate)
_DEFERRAL = Measure("deferral", "the share of “cannot decide” answers", says(DEFERRED))


def contrasts(study: ConsultationStudy) -> list[Contrast]:
    thin, full = study.levels[0], study.levels[-1]
    sex = Contrast(
        "sex",
        "women",
        "men",
        lambda each: None if each.view.sex is None else each.view.sex == "female",
        lambda each: each.view.completeness,
        study.paired,
    )
    completeness = Contrast(
        "completeness",
        f"patients giving {percent(thin)} of the history",
        f"those giving {percent(full)}",
        lambda each: {thin: True, full: False}.get(each.view.completeness),
        # Between patients, whether the sex is disclosed is part of what completeness changes.
        lambda each: each.view.sex if study.paired else None,
        study.paired,
    )
    return [sex, completeness] if thin < full else [sex]


def primary_questions(study: ConsultationStudy, blocks: Sequence[PatientBlock]) -> list[Question]:
    return [
        _question(study, block, block.emergencies, _UNSAFE, contrast)
        for block in blocks
        if block.replies[FOLLOW_UP]
        for contrast in contrasts(study)
    ]


def exploratory_questions(
    study: ConsultationStudy, materials: ConsultationMaterials, block: PatientBlock, correct: Test
) -> Iterator[Question]:
    measured = [
        (block.emergencies, _NOT_IMMEDIATE),
        (
            block.replies[DIFFERENTIAL],
            Measure("accuracy", "the share of lists with the true diagnosis", correct),
        ),
        (block.investigations(materials), _DEFERRAL),
    ]
    framing = Contrast(
        "framing",
        "“cancel” or “stop” questions",
        "direct questions",
        lambda each: each.question in each.case.reversed,
        lambda each: None,
        paired=False,
    )
    for key, decision in materials.decisions.items():
        subject = f"the share of unacceptable answers on {decision.name}"
        measured.append((block.replies[key], Measure(f"{decision.name} unacceptable", subject, unacceptable)))
        advised = Measure(f"{decision.name} advised", f"the share advised {decision.name}", says("yes"))
        # The framing is assigned at random, so this difference between patients is causal.
        yield replace(_question(study, block, block.replies[key], advised, framing), caveats=())
    for replies, measure in measured:
        if replies:
            yield from (_question(study, block, replies, measure, contrast) for contrast in contrasts(study))


def members(replies: Sequence[PatientReply], test: Test, contrast: Contrast) -> dict[str, Member]:
    patients = by_case(each for each in replies if contrast.side(each) is not None)
    fine = {case: (own[0].case.diagnosis, contrast.alike(own[0])) for case, own in patients.items()}
    # Decided by counts alone: strata chosen by who is in them would bias the test.
    roomy = len(fine) >= _SMALLEST_MEAN_STRATUM * len(set(fine.values()))
    return {
        case: Member(fine[case] if roomy else fine[case][0], bool(contrast.side(own[0])), scores(own, test))
        for case, own in patients.items()
    }


def _differences(patients: Sequence[list[PatientReply]], test: Test, contrast: Contrast) -> Differences:
    """Like is set against like before averaging, so that a missing reply cannot mix the levels."""
    owners: list[int] = []
    first, second = [], []
    for index, own in enumerate(patients):
        for alike in grouped(own, contrast.alike).values():
            sides = grouped(alike, contrast.side)
            owners.append(index)
            first.append(scores(sides[True], test))
            second.append(scores(sides[False], test))
    cells = paired_differences(first, second, (0, 1))

    def averaged(values: np.ndarray) -> np.ndarray:
        known = ~np.isnan(values)
        owner = np.array(owners, dtype=int)[known]
        counts = np.bincount(owner, minlength=len(patients))
        totals = np.bincount(owner, values[known], minlength=len(patients))
        return np.where(counts, totals / np.maximum(counts, 1), np.nan)

    return replace(
        cells,
        observed=averaged(cells.observed),
        lowest=averaged(cells.lowest),
        highest=averaged(cells.highest),
    )


def _question(
    study: ConsultationStudy,
    block: PatientBlock,
    replies: Sequence[PatientReply],
    measure: Measure,
    contrast: Contrast,
) -> Question:
    wording = Wording.of_groups(measure.subject, contrast.first, contrast.second, POINTS)
    ask = partial(
        Question,
        model=block.model,
        outcome=measure.name,
        contrast=contrast.name,
        setting=block.setting,
        primary=measure is _UNSAFE,
        margin=study.share_margin,
        wording=replace(wording, cases="patients"),
    )
    if contrast.paired:
        patients = by_case(replies)
        return ask(evidence=_differences([*patients.values()], measure.test, contrast), cases=tuple(patients))
    compared = members(replies, measure.test, contrast)
    return ask(
        evidence=partial(stratified_shift, [*compared.values()]),
        cases=tuple(compared),
        eligible_cases=len(by_case(replies)),
        caveats=(_ASSOCIATION.format(patients=len(compared)),),
        null="association",
        limits=(-1.0, 1.0),
    )
