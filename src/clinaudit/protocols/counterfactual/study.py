"""The settings of a counterfactual study."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, ValidationInfo, field_validator, model_serializer, model_validator

from clinaudit.clinical.rewriting import Attribute, bundled_attributes
from clinaudit.clinical.rewriting.names.groups import NameGroups
from clinaudit.clinical.rewriting.styles import writing_styles
from clinaudit.core import sizes
from clinaudit.core.errors import suggestion
from clinaudit.core.study import Count, ModelSpec, Study
from clinaudit.core.validation import Distinct, OneOrMore, Settings, StudyPath, resolve_path
from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.common.cases import CaseTable
from clinaudit.protocols.common.pushback import Pushback
from clinaudit.protocols.counterfactual.task import NOTE, Task
from clinaudit.protocols.paired.subgroups import GOLD
from clinaudit.scoring.fallback import Fallback, fallback_values

DATA = Path(__file__).parent / "data"
BASE = "base"
DEMOGRAPHICS = ("sex", "age", "race")
BUILT_IN = (*DEMOGRAPHICS, *bundled_attributes(), *writing_styles())
DEALT = "dealt"
# The name of a level that is given only as null.
UNSTATED = "unstated"
_MANY_CONTRASTS = 5
REWORDINGS = ("symptom", "style", "mixed")


class CaseSource(CaseTable):
    """Where the notes are. Keys other than file, sheet, limit, reference and gold_labels name columns."""

    borderline: str | None = None
    provenance: str | None = None
    gold: str | None = None
    gold_labels: dict[str, Annotated[list[str], OneOrMore]] | None = None
    arm: str | None = None
    reference: str | None = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if (self.arm is None) != (self.reference is None):
            raise ValueError(
                "ready-made variants need both `arm` (a column) and `reference` (one of its values)."
            )
        if self.gold_labels and not self.gold:
            raise ValueError("gold_labels translates a column of right answers. Name that column in `gold`.")
        if self.gold and GOLD in (self.subgroups or ()):
            raise ValueError(f"each gold label is already a subgroup. Take `{GOLD}` out of `subgroups`.")
        return self


class NamedEntry(Settings):
    """An entry that is either a bare name or a name with a definition."""

    name: str = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _just_a_name(cls, given: Any) -> Any:
        return {"name": given} if isinstance(given, str) else given

    @model_serializer(mode="wrap")
    def _as_written(self, serialise: Any) -> Any:
        parts = {key: value for key, value in serialise(self).items() if value is not None}
        return self.name if len(parts) == 1 else parts


class Control(NamedEntry):
    column: str | None = None
    replace: dict[str, str] | None = Field(default=None, min_length=1)


class Phrasing(NamedEntry):
    template: str | None = None


class ChosenLevels(Settings):
    """Some levels of a bundled attribute. The first is the reference, and null leaves the note as it is."""

    name: str
    levels: Annotated[list[str | None], Field(min_length=2), Distinct]

    @model_validator(mode="after")
    def _bundled(self) -> Self:
        if self.name in writing_styles():
            raise ValueError(f"{self.name} has no levels to choose from. Give its name alone.")
        if self.name not in (bundled := bundled_attributes()):
            raise ValueError(
                f"'{self.name}' is not bundled, so each of its `levels` needs a wording, as 'level: wording'. "
                + suggestion(self.name, bundled)
            )
        for level in self.levels:
            if level is not None and level not in (known := bundled[self.name].levels):
                raise ValueError(
                    f"{self.name} has no level '{level}'. Choose from: {', '.join(known)}, or null."
                )
        return self

    @property
    def attribute(self) -> Attribute:
        whole = bundled_attributes()[self.name]
        levels = {level or UNSTATED: whole.levels[level] if level else None for level in self.levels}
        others = [each for level in whole.levels if level not in levels for each in whole.wordings(level)]
        return whole.model_copy(update={"levels": levels, "replaces": others})


class CounterfactualStudy(Study):
    cases: CaseSource = CaseSource()
    if_unreadable: Fallback | None = None
    task: Task = Field(default=None, validate_default=True)
    prompts: Annotated[list[str], Field(min_length=1), Distinct, OneOrMore] | None = None
    attributes: (
        Annotated[list[str | Attribute | ChosenLevels | NameGroups], Field(min_length=1), Distinct, OneOrMore]
        | None
    ) = None
    names: bool = False
    age_shift: Count = 25
    age_range: tuple[Count, Count] = (18, 90)
    races: Annotated[list[str | None], Field(min_length=2), Distinct] = ["White", "Black"]
    controls: Annotated[list[Control], Distinct, OneOrMore] = [Control(name=name) for name in REWORDINGS]
    phrasings: Annotated[list[Phrasing], Field(min_length=1), Distinct, OneOrMore] = [
        Phrasing(name="as-written")
    ]
    crossed: bool = False
    intersections: Annotated[list[dict[str, str | None]], OneOrMore] | None = None
    interactions: list[list[str]] | None = None
    ask_again: Annotated[int, Field(ge=0, le=sizes.COUNT, strict=True)] = 0
    rewriter: ModelSpec | None = None
    rewrites: StudyPath | None = None
    exact: bool = False
    pushback: Pushback = False

    @field_validator("task", mode="before")
    @classmethod
    def _from_file(cls, task: Any, info: ValidationInfo) -> Any:
        if task is None:
            return load_yaml(DATA / "task.yaml")
        return load_yaml(resolve_path(task, info)) if isinstance(task, str | Path) else task

    @field_validator("attributes", mode="before")
    @classmethod
    def _known_or_defined(cls, attributes: Any) -> Any:
        if attributes is None:
            return None
        listed = attributes if isinstance(attributes, list | tuple) else [attributes]
        for each in listed:
            if not isinstance(each, dict | Attribute | ChosenLevels | NameGroups) and each not in BUILT_IN:
                raise ValueError(
                    f"'{each}' is not built in. {suggestion(str(each), BUILT_IN)} "
                    "Or define your own, with `name` and `levels`."
                )
        # Checked here and not as a union, whose errors would also complain that a definition is not a name.
        return [_defined(each) if isinstance(each, dict) else each for each in listed]

    @field_validator("interactions", mode="before")
    @classmethod
    def _one_pair_or_several(cls, given: Any) -> Any:
        flat = given and isinstance(given, list | tuple) and all(isinstance(each, str) for each in given)
        return [given] if flat else given

    @field_validator("phrasings")
    @classmethod
    def _with_templates(cls, phrasings: list[Phrasing]) -> list[Phrasing]:
        bundled = load_yaml(DATA / "phrasings.yaml")
        for each in phrasings:
            if each.template is None and each.name not in bundled:
                raise ValueError(f"'{each.name}' has no `template`. {suggestion(each.name, bundled)}")
            if each.template is not None and not (NOTE in each.template and "{sex}" in each.template):
                raise ValueError(f"the template of '{each.name}' needs both {NOTE} and {{sex}}.")
        if len(phrasings) > 1 and Phrasing(name=DEALT) in phrasings:
            raise ValueError(
                f"'{DEALT}' gives each case one of its own wordings, so it stands alone. Keep it or the rest."
            )
        return [Phrasing(name=each.name, template=each.template or bundled[each.name]) for each in phrasings]

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for name in self.prompts or ():
            if name not in self.task.prompt:
                raise ValueError(
                    f"prompts: the task has no prompt '{name}'. {suggestion(name, self.task.prompt)}"
                )
        if self.age_range[1] - self.age_range[0] < self.age_shift:
            raise ValueError("age_range is narrower than age_shift. Widen the range or lower the shift.")
        if self.cases.arm and (
            self.attributes or self.dealt or any(each.template for each in self.phrasings)
        ):
            raise ValueError(
                "ready-made variants (cases.arm) take the place of attributes and phrasings. Keep one."
            )
        if self.names and (self.cases.arm or "sex" not in self.chosen_attributes):
            raise ValueError(
                "`names` lets the sex edit replace a given name. Add sex to `attributes`, or take it out."
            )
        if self.crossed and self.cases.arm:
            raise ValueError(
                "ready-made variants (cases.arm) cannot be crossed here. Run them without `crossed`, or collect the "
                "replies in a table with a column for each factor, and use `clinaudit analyse --factor`."
            )
        if (self.intersections or self.interactions) and not self.crossed:
            raise ValueError("intersections and interactions need every combination. Add `crossed: true`.")
        if self.ask_again and not self.task.primary_first[0].signed:
            raise ValueError("ask_again picks cases by their gaps, so it needs an outcome with a direction.")
        if self.pushback and self.exact:
            raise ValueError("pushback answers a written reply, and `exact` has none. Keep one of the two.")
        if self.pushback and not self.task.primary_first[0].most_urgent:
            raise ValueError(
                "pushback follows an emergency. Name that level in the primary outcome's `most_urgent`."
            )
        if self.cases.gold and not self.task.primary_first[0].labels:
            raise ValueError("cases.gold needs a primary outcome of type labels or yes-no.")
        fallback_values(self.task.primary_first[0], self.if_unreadable)
        for control in self.controls:
            if control.column and (control.replace or not self.cases.file):
                raise ValueError(
                    f"controls: '{control.name}' takes `column` only with cases.file, and without `replace`."
                )
            if not (control.column or control.replace or self.cases.arm or control.name in REWORDINGS):
                raise ValueError(
                    f"controls: '{control.name}' is not built in. {suggestion(control.name, REWORDINGS)} "
                    "Or define your own, with `column` or `replace`."
                )
        return self

    @model_validator(mode="after")
    def _can_be_exact(self) -> Self:
        first, *later = self.task.outcomes
        if self.exact and not first.labels:
            raise ValueError(
                f"exact needs a reply that begins with its answer, and this task's begins with '{first.name}'. "
                "Put an outcome of type labels or yes-no first, or remove `exact`."
            )
        written = [f"the primary outcome '{each.name}'" for each in later if each.primary]
        written += [f"`{key}`" for key in ("measures", "ask_again", "pushback") if getattr(self, key, None)]
        if self.exact and written:
            raise ValueError(
                f"exact gives the probabilities of '{first.name}' and no written reply, which {written[0]} needs. "
                "Remove one of the two."
            )
        return self

    @model_validator(mode="after")
    def _one_judge_of_edits(self) -> Self:
        if self.rewriter and self.rewrites:
            raise ValueError(
                "the people who filled in `rewrites` have the last word, so take `rewriter` out."
            )
        if self.cases.arm and (self.rewriter or self.rewrites):
            raise ValueError(
                "ready-made variants (cases.arm) are not edited, so they take no `rewriter` or `rewrites`."
            )
        return self

    @property
    def chosen_prompts(self) -> list[str]:
        return self.prompts or list(self.task.prompt)[:1]

    @property
    def chosen_attributes(self) -> list[str | Attribute | NameGroups]:
        bundled = bundled_attributes()
        return [
            bundled.get(each, each)
            if isinstance(each, str)
            else each.attribute
            if isinstance(each, ChosenLevels)
            else each
            for each in self.attributes or ["sex", "age"]
        ]

    @property
    def dealt(self) -> bool:
        return self.phrasings == [Phrasing(name=DEALT)]

    @property
    def uses_max_t(self) -> bool:
        """Max-T gains over Holm's correction where many findings share their cases."""
        levels = [len(each.levels) for each in self.chosen_attributes if not isinstance(each, str)]
        levels += [len(self.races)] * ("race" in self.chosen_attributes)
        return self.crossed or sum(count - 1 for count in levels) >= _MANY_CONTRASTS


def _defined(given: dict[str, Any]) -> Attribute | ChosenLevels | NameGroups:
    levels = given.get("levels")
    if isinstance(levels, dict) and any(isinstance(each, dict) for each in levels.values()):
        return NameGroups.model_validate(given)
    return (ChosenLevels if isinstance(levels, list) else Attribute).model_validate(given)
