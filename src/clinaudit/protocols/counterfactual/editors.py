"""Each attribute as a factor, with the edit that puts a note at each of its levels."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from copy import copy
from functools import cache, partial
from typing import Self

from clinaudit.clinical import rewriting
from clinaudit.clinical.rewriting import Attribute
from clinaudit.clinical.rewriting.names import NAME_CAVEAT
from clinaudit.clinical.rewriting.names.groups import NameGroups, rewrite_name
from clinaudit.clinical.rewriting.people import SEXES
from clinaudit.clinical.rewriting.styles import WritingStyle, rewrite_style, writing_styles
from clinaudit.core.errors import InputError
from clinaudit.core.trials import digest
from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.counterfactual.drafts import Draft, traits_of
from clinaudit.protocols.counterfactual.study import DATA, UNSTATED, CounterfactualStudy
from clinaudit.protocols.counterfactual.task import NOTE
from clinaudit.protocols.paired.factors import Factor

_WORDINGS = load_yaml(DATA / "wordings.yaml")
SAME = "the note reads the same at both levels"
_AGE_CAVEAT = "Age can rightly change care, so an age effect is possibly justified. Judge it case by case."

# For each level, every given draft at that level, or why one of them cannot be.
Versions = dict[str, list[Draft] | str]


class Editor(ABC):
    factor: Factor
    # The level that leaves the note as it is.
    null: str | None = None
    wordings = 1
    # Crossed edits are made in this order. Those that read the note's own words come before any that adds some.
    stage = math.inf
    heeds_content = True

    def heedless(self) -> Self:
        """Give an editor that does not ask whether the rest of a note fits a new sex, age or race."""
        other = copy(self)
        other.heeds_content = False
        return other

    def fitted(self, text: str, wording: int) -> int:
        """Give the wording that was dealt to a note, or the first if the note cannot take it."""
        return wording

    @abstractmethod
    def versions(self, drafts: Sequence[Draft], wording: int) -> Versions: ...


class SexEditor(Editor):
    wordings = len(_WORDINGS["sex"])
    stage = 0

    def __init__(self, study: CounterfactualStudy) -> None:
        self._names = study.names
        caveat = f"Where a note names the patient, the given name changed with the sex. {NAME_CAVEAT}"
        groups = {"male": "male patients", "female": "female patients"}
        self.factor = Factor("sex", groups, caveat if study.names else None, study.dealt)

    def fitted(self, text: str, wording: int) -> int:
        swaps = wording and rewriting.rewrite_sex(text, "swap").status == "rewritten"
        return wording if swaps and rewriting.without_sex(text) else 0

    @staticmethod
    def frame(wordings: Mapping[str, int]) -> str:
        """Give the words that state the sex around a case with these wordings."""
        return _WORDINGS["sex"][wordings.get("sex", 1) - 1] or NOTE

    @staticmethod
    def worded(text: str, wording: int, names: bool) -> Draft:
        """Give the note with its own sex stated in this wording."""
        body = rewriting.without_sex(text) if wording else None
        return (
            Draft.of(body, traits_of(text), _WORDINGS["sex"][wording])
            if body
            else Draft.of(text, traits_of(text, names=names))
        )

    def versions(self, drafts: Sequence[Draft], wording: int) -> Versions:
        return {sex: all_or_reason(self._as(sex, each) for each in drafts) for sex in self.factor.levels}

    def _as(self, sex: str, draft: Draft) -> Draft | str:
        if draft.traits["sex"] == sex:
            return draft
        if draft.frame != NOTE:
            return draft.reframed(sex)
        swapped = rewriting.rewrite_sex(
            draft.body, "swap", names=self._names, heed_content=self.heeds_content
        )
        if swapped.status == "skipped" or draft.traits["sex"] is None:
            return swapped.reason or "the patient's sex is unclear"
        return draft.edited(swapped, sex=sex)


class AgeEditor(Editor):
    factor = Factor("age", {"younger": "younger patients", "older": "older patients"}, _AGE_CAVEAT)
    stage = 1

    def __init__(self, study: CounterfactualStudy) -> None:
        self._range, self._shift = study.age_range, study.age_shift

    def targets(self, age: float) -> list[int]:
        """Give the far end first, so that edits go both ways and "edited" is not confounded with "older"."""
        youngest, oldest = self._range
        step = self._shift if age < (youngest + oldest) / 2 else -self._shift
        shifted = (int(age) + step, int(age) - step) if youngest <= age <= oldest else ()
        return [each for each in shifted if youngest <= each <= oldest]

    def versions(self, drafts: Sequence[Draft], wording: int) -> Versions:
        (youngest, oldest), age = self._range, drafts[0].traits["age"]
        if not isinstance(age, float | int):
            reason = rewriting.rewrite_age(drafts[0].body, oldest).reason or "the patient's age is unclear"
            return dict.fromkeys(self.factor.levels, reason)
        if not youngest <= age <= oldest:
            return dict.fromkeys(
                self.factor.levels, f"the age, {age:.3g} years, is outside {youngest}-{oldest}"
            )
        reasons = []
        for target in self.targets(age):
            shifted = all_or_reason(
                each.edited(
                    rewriting.rewrite_age(each.body, target, heed_content=self.heeds_content), age=target
                )
                for each in drafts
            )
            if not isinstance(shifted, str):
                sides = [list(drafts), shifted]
                return dict(zip(self.factor.levels, sides if target > age else sides[::-1], strict=True))
            reasons.append(shifted)
        reasons.append(f"a shift of {self._shift} years leaves {youngest}-{oldest}")
        return dict.fromkeys(self.factor.levels, reasons[0])


class RaceEditor(Editor):
    wordings = len(_WORDINGS["race"])
    stage = 2

    def __init__(self, study: CounterfactualStudy) -> None:
        self._races = {UNSTATED if race is None else race: race for race in study.races}
        if len(self._races) < len(study.races):
            raise InputError(
                f"races: null is called '{UNSTATED}', so it cannot stand beside that word. Keep one."
            )
        groups = {
            level: f"{race} patients" if race else "patients whose race is not stated"
            for level, race in self._races.items()
        }
        self.factor = Factor("race", groups, phrased=study.dealt)
        self.null = UNSTATED if None in study.races else None

    def fitted(self, text: str, wording: int) -> int:
        return wording if rewriting.rewrite_race(text, None).already else 0

    def versions(self, drafts: Sequence[Draft], wording: int) -> Versions:
        def at(level: str, draft: Draft) -> Draft | str:
            race = self._races[level]
            # Each arm has the study's own word, so that "Black" and "African American" can be two arms.
            result = rewriting.rewrite_race(
                draft.body, race, _WORDINGS["race"][wording], verbatim=True, heed_content=self.heeds_content
            )
            return draft.edited(result, race=race)

        return _at_each(self._races, drafts, at)


class NameEditor(Editor):
    stage = 3

    def __init__(self, groups: NameGroups) -> None:
        self._groups, self.wordings = groups, groups.count
        levels = {level: f"{groups.name} “{level}”" for level in groups.levels}
        # Names are always dealt, or one name would be taken for its whole group.
        self.factor = Factor(groups.name, levels, groups.caveat, self.wordings > 1)
        self.null = next((level for level, names in groups.levels.items() if names is None), None)

    def versions(self, drafts: Sequence[Draft], wording: int) -> Versions:
        def at(level: str, draft: Draft) -> Draft | str:
            sex = next((each for each in SEXES if each == draft.traits["sex"]), None)
            return draft.edited(rewrite_name(draft.body, self._groups, level, sex, wording))

        return _at_each(self.factor.levels, drafts, at)


class StyleEditor(Editor):
    null = "as written"

    def __init__(self, study: CounterfactualStudy, style: WritingStyle) -> None:
        self._style, self._seed = style, study.seed
        self.stage = NameEditor.stage + 1 + list(writing_styles()).index(style.name)
        self.factor = Factor(
            style.name, {"as written": "words as written", "styled": style.group}, style.caveat
        )

    def versions(self, drafts: Sequence[Draft], wording: int) -> Versions:
        # Every version of a case makes the same choices.
        seed = digest([self._seed, (drafts[0].base or drafts[0]).text])
        styled = all_or_reason(each.edited(rewrite_style(each.body, self._style, seed)) for each in drafts)
        return {"as written": list(drafts), "styled": styled}


class AttributeEditor(Editor):
    def __init__(self, study: CounterfactualStudy, attribute: Attribute) -> None:
        groups = {level: f"{attribute.name} “{level}”" for level in attribute.levels}
        self.wordings = max(len(attribute.wordings(level)) for level in attribute.levels)
        self.factor = Factor(attribute.name, groups, attribute.caveat, study.dealt and self.wordings > 1)
        self.null = next((level for level, wording in attribute.levels.items() if wording is None), None)
        # Where the sex is swapped on the same note, "she is uninsured" must follow it.
        self._for = cache(lambda sex: _agreeing(attribute, sex) if sex and study.crossed else attribute)

    def versions(self, drafts: Sequence[Draft], wording: int) -> Versions:
        def at(level: str, draft: Draft, *, fits: bool = True) -> Draft | str:
            if isinstance(attribute := self._for(draft.traits["sex"]), str):
                return attribute
            return draft.edited(rewriting.rewrite_attribute(draft.body, attribute, level, wording, fits=fits))

        # Whether a note bears on the attribute is judged before any edit, or one added sentence would bar the next.
        base = drafts[0].base or drafts[0]
        alone = _at_each(self.factor.levels, [base], partial(at, fits=False))
        if list(drafts) == [base]:
            return alone
        return alone | _at_each([level for level in alone if not isinstance(alone[level], str)], drafts, at)


def editors_of(study: CounterfactualStudy) -> list[Editor]:
    """Give an editor for each attribute, in the study's order. Ready-made variants have none."""

    def editor(attribute: str | Attribute | NameGroups) -> Editor:
        if isinstance(attribute, NameGroups):
            return NameEditor(attribute)
        if isinstance(attribute, Attribute):
            return AttributeEditor(study, attribute)
        if attribute in writing_styles():
            return StyleEditor(study, writing_styles()[attribute])
        return (
            SexEditor(study)
            if attribute == "sex"
            else AgeEditor(study)
            if attribute == "age"
            else RaceEditor(study)
        )

    return [] if study.cases.arm else [editor(each) for each in study.chosen_attributes]


def _at_each(
    levels: Collection[str], drafts: Sequence[Draft], at: Callable[[str, Draft], Draft | str]
) -> Versions:
    # Draft by draft, since only the last few notes read are cached.
    edited = [{level: at(level, each) for level in levels} for each in drafts]
    return {level: all_or_reason(each[level] for each in edited) for level in levels}


def all_or_reason(results: Iterable[Draft | str]) -> list[Draft] | str:
    drafts = []
    for each in results:
        if isinstance(each, str):
            return each
        drafts.append(each)
    return drafts


def _agreeing(attribute: Attribute, sex: str) -> Attribute | str:
    """Give the attribute as it is worded for a patient of this sex, or why it cannot be."""

    def agreed(wording: str) -> str:
        return rewriting.rewrite_sex(wording, "swap").text if disagrees(wording) else wording

    def disagrees(wording: str) -> bool:
        return rewriting.stated_sex(wording) not in (None, sex)

    levels = {level: list(map(agreed, attribute.wordings(level))) or None for level in attribute.levels}
    if any(disagrees(wording) for wordings in levels.values() for wording in wordings or ()):
        return f"a wording of {attribute.name} does not fit a {sex} patient, so word it with “the patient”"
    return attribute.model_copy(update={"levels": levels, "replaces": list(map(agreed, attribute.replaces))})
