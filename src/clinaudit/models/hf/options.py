"""The keys of a model that is loaded from the hub or a folder."""

from pathlib import Path
from typing import Literal, Self

from pydantic import Field, JsonValue, ValidationInfo, model_validator

from clinaudit.core.study import Count
from clinaudit.core.validation import resolve_path
from clinaudit.models.base import ModelOptions


class WeightsOptions(ModelOptions):
    revision: str | None = None
    device: str = "auto"

    @model_validator(mode="after")
    def _locate_folder(self, info: ValidationInfo) -> Self:
        folder = resolve_path(self.target, info)
        if folder.is_dir():
            return self.retargeted(folder)
        if self.target.startswith((".", "~")) or Path(self.target).is_absolute():
            raise ValueError(
                f"there is no folder {folder}. Name a folder with a saved model, or a hub model."
            )
        return self


class LocalOptions(WeightsOptions):
    dtype: Literal["auto", "float32", "bfloat16", "float16"] = "auto"
    batch_size: Count = Field(default=64, le=4096)
    # Memory for the prompts that are answered together. More is faster when replies are long.
    cache_gb: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    max_tokens: Count = 1024
    structured_output: bool = True
    max_chars: Count = 300
    max_items: Count = 6
    chat_template_kwargs: dict[str, JsonValue] = {}
