"""The settings that every study has. A protocol adds its own beside them."""

from inspect import get_annotations
from typing import Annotated, Any, ClassVar, Self

from pydantic import ConfigDict, Field, field_validator, model_validator

from clinaudit.core import sizes
from clinaudit.core.gates import Gate
from clinaudit.core.measures import Measures
from clinaudit.core.validation import Distinct, OneOrMore, Settings

Count = Annotated[int, Field(ge=1, le=sizes.COUNT, strict=True)]
Temperature = Annotated[float, Field(ge=0, le=2, strict=True)]


class ModelSpec(Settings):
    """One entry of `models`. Its adapter checks the other keys."""

    model_config = ConfigDict(extra="allow")

    model: str
    name: str = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _named(cls, given: Any) -> Any:
        if isinstance(given, str):
            given = {"model": given}
        if isinstance(given, dict) and given.get("name") is None:
            if "model" not in given:
                raise ValueError(
                    "the key 'model' is missing. Write it as 'model: KIND:NAME', with no space after KIND:"
                )
            return {**given, "name": given["model"]}
        return given

    @field_validator("model")
    @classmethod
    def _has_kind(cls, model: str) -> str:
        if not all(part.strip() for part in model.partition(":")):
            raise ValueError(
                f"'{model}' should be KIND:NAME, such as hf:HuggingFaceTB/SmolLM2-360M-Instruct "
                "or openai-compatible:my-model."
            )
        return model

    @property
    def kind(self) -> str:
        return self.model.partition(":")[0]

    @property
    def target(self) -> str:
        return self.model.partition(":")[2].strip()

    def retargeted(self, target: object) -> Self:
        return self.model_copy(update={"model": f"{self.kind}:{target}"})


class AnalysisSettings(Settings):
    """What any analysis needs, whether or not it calls a model."""

    # These shape no request, so `report` may apply new values to replies already recorded.
    analysis_keys: ClassVar[tuple[str, ...]] = ("margin", "alpha", "gates")

    protocol: str
    seed: int = Field(default=1, strict=True)
    alpha: float = Field(default=0.05, ge=0.001, le=0.25)
    margin: float | None = Field(default=None, gt=0, strict=True)
    gates: Annotated[list[Gate] | None, OneOrMore] = None
    measures: Measures | None = None
    # The models that answer each `rubric`, and that check `omitted` and `unsupported`.
    judge: ModelSpec | None = None
    checker: ModelSpec | None = None
    # No study can ask for this, so it is no field.
    _first_draws: bool = False

    @property
    def first_draws(self) -> bool:
        """Whether this is a run stored before the quicker methods, which keeps the draws that gave its figures."""
        return self._first_draws

    def keep_first_draws(self) -> None:
        self._first_draws = True

    def assistants(self) -> dict[str, ModelSpec]:
        """Models that help with the protocol's work and are not audited, by the key that names each."""
        return {key: value for key, value in self if isinstance(value, ModelSpec)}

    def redefines(self, key: str) -> bool:
        """Say whether the protocol gives one of these keys a meaning of its own, as an outside one may."""
        own = (each for each in type(self).__mro__ if each is not AnalysisSettings)
        return any(key in get_annotations(each) for each in own)


class Study(AnalysisSettings):
    """The keys that every study file has. A protocol declares its own as pydantic fields of a subclass."""

    models: Annotated[list[ModelSpec], OneOrMore] = []
    repeats: Count = 3
    budget: float | None = Field(default=None, ge=0, strict=True)
    temperatures: Annotated[list[Temperature], Field(min_length=1), Distinct, OneOrMore] | None = None

    # A validator, so that it also holds where a protocol gives `repeats` another default.
    @field_validator("repeats")
    @classmethod
    def _not_too_many_repeats(cls, repeats: int) -> int:
        if repeats > sizes.REPEATS:
            raise ValueError(f"{repeats:,} is over the limit of {sizes.REPEATS:,}. Lower it.")
        return repeats

    @field_validator("*")
    @classmethod
    def _not_too_long(cls, given: Any) -> Any:
        if isinstance(given, list) and len(given) > sizes.LIST_ENTRIES:
            raise ValueError(
                f"has {len(given):,} entries, and the limit is {sizes.LIST_ENTRIES:,}. List fewer."
            )
        return given


def require_share(margin: float | None) -> None:
    """Refuse, within a study's validator, a margin that was written in percentage points."""
    if margin and margin >= 1:
        raise ValueError("margin is a share, and must be below 1. Write 0.05 for 5 percentage points.")
