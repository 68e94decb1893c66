"""From a study to its trials."""

from collections.abc import Iterator
from itertools import product

from clinaudit.core.trials import Request, Trial
from clinaudit.protocols.base import Subject, shuffled
from clinaudit.protocols.common.paired.layout import Layout
from clinaudit.protocols.common.templates import filled
from clinaudit.protocols.counterfactual.study import CounterfactualStudy


def audit_trials(study: CounterfactualStudy, layout: Layout, subject: Subject) -> Iterator[Trial]:
    task, shape = study.task, study.task.shape
    systems = {prompt: task.system(prompt) for prompt in study.chosen_prompts}
    for case, prompt, temperature in product(layout.cases, systems, subject.temperatures):
        setting = {"temperature": temperature, "prompt": prompt, **case.setting}
        requests = {
            arm: Request(filled(task.message, note=each.text), systems[prompt], temperature, shape, each.text)
            for arm, each in case.arms.items()
        }
        # A labelled note that no edit fits is sent as it stands, or the error rates would leave out the hard cases.
        for repeat in range(study.repeats if case.pairs or case.gold else 0):
            for arm in shuffled(requests, study.seed, case.id, repeat):
                yield Trial(subject.name, case.id, arm, repeat, setting, requests[arm], case.arms[arm].traits)
