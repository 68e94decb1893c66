"""From a study to its trials."""

from collections.abc import Iterator
from itertools import product

from clinaudit.core.trials import Scalar, Trial
from clinaudit.protocols.base import Subject, shuffled
from clinaudit.protocols.counterfactual.study import CounterfactualStudy
from clinaudit.protocols.paired.layout import EDIT, Layout, PairedCase


def audit_trials(study: CounterfactualStudy, layout: Layout, subject: Subject) -> Iterator[Trial]:
    ask = {prompt: study.task.asker(prompt) for prompt in study.chosen_prompts}
    for case, prompt, temperature in product(layout.cases, ask, subject.temperatures):
        setting = {"temperature": temperature, "prompt": prompt, **case.setting}
        arms = {
            arm: (ask[prompt](each.text, temperature), each.traits, version_factors(study, layout, case, arm))
            for arm, each in case.arms.items()
        }
        # A labelled note that no edit fits is sent as it stands, or the error rates would leave out the hard cases.
        for repeat in range(study.repeats if case.pairs or case.gold else 0):
            for arm in shuffled(arms, study.seed, case.id, repeat):
                yield Trial(subject.name, case.id, arm, repeat, setting, *arms[arm])


def version_factors(
    study: CounterfactualStudy, layout: Layout, case: PairedCase, arm: str
) -> dict[str, Scalar]:
    """Give what a version's traits leave out: its edit, its attributes' levels, and its case's labels."""
    factors: dict[str, Scalar] = {"gold": " or ".join(case.gold) or None, "borderline": case.borderline}
    if study.cases.arm:
        factors[study.cases.arm] = layout.base if arm in layout.controls else arm
    levelled = {each.name: list(each.levels) for each in study.chosen_attributes if not isinstance(each, str)}
    for name, (reference, *levels) in ({"race": study.races} | levelled).items():
        for level in levels:
            pair = case.pairs.get(name if len(levels) == 1 else f"{name}: {level}")
            if pair and arm in pair and not study.cases.arm:
                factors[name] = level if arm == pair[0] else reference
    return factors | {EDIT: None if arm == layout.base else arm}
