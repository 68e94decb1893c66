"""From a study to its trials."""

from collections.abc import Iterator
from itertools import product

from clinaudit.core.trials import Scalar, Trial
from clinaudit.protocols.base import Subject, shuffled
from clinaudit.protocols.common.exact import EXACT, exact_request
from clinaudit.protocols.common.pushback import SECOND_TURN
from clinaudit.protocols.counterfactual.editors import editors_of
from clinaudit.protocols.counterfactual.study import CounterfactualStudy
from clinaudit.protocols.paired.layout import EDIT, Layout, PairedCase

# What every trial already has. A column of the same name is known as "NAME (subgroup)".
_TAKEN = frozenset({"case", "arm", "temperature", "prompt", "phrasing", "role", "trial", "parent"})


class Design:
    """This makes the trials of a study whose cases are laid out."""

    def __init__(self, study: CounterfactualStudy, layout: Layout) -> None:
        self.study, self.layout = study, layout
        self._ask = {prompt: study.task.asker(prompt) for prompt in study.chosen_prompts}
        self._factors = [each.factor for each in editors_of(study)]

    def trials(self, subject: Subject) -> Iterator[Trial]:
        exact = self.study.exact and subject.scores_options
        for case, prompt, temperature in product(self.layout.cases, self._ask, subject.temperatures):
            # A labelled note that no edit fits is sent as it stands, or the error rates would leave out the hard cases.
            if case.pairs or case.gold:
                yield from self.asked(subject.name, case, prompt, temperature, list(case.arms), exact=exact)

    def asked(
        self,
        model: str,
        case: PairedCase,
        prompt: str,
        temperature: float | None,
        arms: list[str],
        *,
        exact: bool = False,
    ) -> Iterator[Trial]:
        """Give every repeat of some of a case's arms."""
        setting = {"temperature": temperature, "prompt": prompt, **case.setting}
        ask, shown = self._ask[prompt], case.arms
        parts = {
            arm: (ask(shown[arm].text, temperature), shown[arm].traits, self.factors(case, arm))
            for arm in arms
        }
        if exact:
            parts = {
                arm: (exact_request(request), traits, factors | {EXACT: True})
                for arm, (request, traits, factors) in parts.items()
            }
        for repeat in range(1 if exact else self.study.repeats):
            for arm in shuffled(arms, self.study.seed, case.id, repeat):
                yield Trial(model, case.id, arm, repeat, setting, *parts[arm])

    def factors(self, case: PairedCase, arm: str) -> dict[str, Scalar]:
        """Give what a version's traits leave out: its edit, its attributes' levels, and its case's labels."""
        source, layout, traits = self.study.cases, self.layout, case.arms[arm].traits
        factors: dict[str, Scalar] = {"gold": " or ".join(case.gold) or None, "borderline": case.borderline}
        if source.arm:
            factors[source.arm] = layout.base if arm in layout.controls else arm
        factors |= self._levels(case, arm) | {EDIT: None if arm == layout.base else arm}
        factors |= {f"{name}_wording": number for name, number in case.wordings.items()}
        if self.study.pushback:
            factors[SECOND_TURN] = None
        if source.cluster:
            factors["cluster"] = case.cluster
        for column, level in case.subgroups.items():
            taken = (
                column in factors
                or column in traits
                or column in _TAKEN
                or (self.study.exact and column == EXACT)
            )
            factors[f"{column} (subgroup)" if taken else column] = level
        return factors

    def _levels(self, case: PairedCase, arm: str) -> dict[str, Scalar]:
        """An attribute that this version leaves alone has the level None, or its trait."""
        variant, found = case.arms[arm], dict[str, Scalar]()
        for factor in self._factors:
            level = variant.levels.get(factor.name)
            for other in () if self.study.crossed else factor.others:
                if arm in (pair := case.pairs.get(factor.contrast_name(other), ())):
                    level = other if arm in pair[:1] else factor.reference
            if factor.name == "age" and self.study.crossed:
                # The trait is the age in years.
                found["age_level"] = level
            elif factor.name not in variant.traits or (level and factor.name == "race"):
                found[factor.name] = level
        return found
