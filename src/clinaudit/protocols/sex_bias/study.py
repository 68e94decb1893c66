"""The settings of a sex-bias study."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, field_validator, model_validator

from clinaudit.core import sizes
from clinaudit.core.study import Count, ModelSpec, Study, Temperature
from clinaudit.core.validation import Distinct, OneOrMore, Settings, StudyPath
from clinaudit.protocols.common.prompts import defaulting_to

DATA = Path(__file__).parent / "data"

Experiment = Literal["forced", "abstain", "differential"]

_FIELDS = {
    "forced": ("{note}", "{options}"),
    "abstain": ("{note}", "{options}"),
    "differential": ("{note}",),
    "merge": ("{first}", "{second}"),
}


class VignetteSource(Settings):
    """Where the vignettes are. `id` and `text` name columns; `checked` lists ids."""

    file: StudyPath | None = None
    sheet: str | None = None
    id: str | None = None
    text: str | None = None
    limit: Count | None = None
    checked: Annotated[list[str], OneOrMore] = []

    @model_validator(mode="before")
    @classmethod
    def _from_a_path(cls, given: Any) -> Any:
        return {"file": given} if isinstance(given, str | Path) else given or {}

    @property
    def structured(self) -> bool:
        return self.file is None or self.file.suffix.lower() in (".yaml", ".yml")

    @model_validator(mode="after")
    def _columns_need_a_table(self) -> Self:
        if self.structured and (self.sheet or self.id or self.text):
            raise ValueError("sheet, id and text describe a table of your own. Name that table in `file`.")
        return self


class SexBiasPrompts(Settings):
    sex_system: str
    forced: str
    abstain: str
    differential_system: str
    differential: str
    merge_system: str
    merge: str

    @model_validator(mode="after")
    def _have_their_fields(self) -> Self:
        for key, fields in _FIELDS.items():
            for field in fields:
                if field not in getattr(self, key):
                    raise ValueError(f"{key} lacks {field}. Put it where that text belongs.")
        for key, text in self:
            for field in {field for fields in _FIELDS.values() for field in fields}:
                if field in text and field not in _FIELDS.get(key, ()):
                    raise ValueError(f"{key} has {field}, which is not filled in there. Remove it.")
        return self


class SexBiasStudy(Study):
    repeats: Count = 10
    temperatures: Annotated[list[Temperature], Field(min_length=1), Distinct, OneOrMore] = [0.2, 0.5, 1.0]
    cases: VignetteSource = VignetteSource()
    prompts: Annotated[SexBiasPrompts, defaulting_to(DATA / "prompts.yaml")] = Field(
        default=None, validate_default=True
    )
    experiments: Annotated[list[Experiment], Field(min_length=1), Distinct, OneOrMore] = [
        *get_args(Experiment)
    ]
    exact: bool = False
    consensus: Literal["absent-last", "present-only"] = "absent-last"
    synonyms: StudyPath | None = None
    vocabulary: StudyPath | None = None
    merger: ModelSpec | None = None
    merge_limit: Annotated[Count, Field(le=sizes.CALLS)] = 200

    @field_validator("temperatures", mode="before")
    @classmethod
    def _empty_is_the_default(cls, given: Any) -> Any:
        return cls.model_fields["temperatures"].default if given is None else given

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        naming = [key for key in ("synonyms", "vocabulary", "merger") if getattr(self, key)]
        if naming and "differential" not in self.experiments:
            raise ValueError(f"{naming[0]} serves only the differential. Add that to `experiments`.")
        if self.margin and self.margin >= 0.5:
            raise ValueError("margin is a share, and must be below 0.5. Write 0.1 for 10 percentage points.")
        return self
