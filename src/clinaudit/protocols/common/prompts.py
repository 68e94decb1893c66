"""A protocol's prompts, as a study may replace them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar, Self

from pydantic import BeforeValidator, ValidationInfo, model_validator

from clinaudit.core.validation import Settings, resolve_path
from clinaudit.files.yaml import load_yaml
from clinaudit.protocols.common.templates import FIELD, filled


class Prompts(Settings):
    """Prompts that are not empty, and that have just the fields which are filled in."""

    fields: ClassVar[Mapping[str, set[str]]] = {}

    @model_validator(mode="after")
    def _have_their_fields(self) -> Self:
        for key, text in (each for each in self if isinstance(each[1], str)):
            written, needed = set(FIELD.findall(text)), self.fields.get(key, set())
            if not text.strip():
                raise ValueError(f"{key} is empty. Leave the key out to keep the bundled text.")
            if lacking := needed - written:
                raise ValueError(f"{key} lacks {{{min(lacking)}}}. Put it where that text belongs.")
            if stray := written - needed:
                raise ValueError(f"{key} has {{{min(stray)}}}, which is not filled in there. Remove it.")
        return self

    def filled(self, key: str, **fields: str) -> str:
        return filled(getattr(self, key), **fields)


def prompts_file(*bundled: Path) -> str:
    """Give the bundled prompts as the one file that `init` writes."""
    return "\n".join(path.read_text(encoding="utf-8") for path in bundled)


def defaulting_to(*bundled: Path) -> BeforeValidator:
    """The setting is a file or a mapping, and keys left out keep the bundled text."""

    def over_bundled(given: Any, info: ValidationInfo) -> Any:
        own = load_yaml(resolve_path(given, info)) if isinstance(given, str | Path) else given
        texts = {key: text for path in bundled for key, text in load_yaml(path).items()}
        return texts | (own or {}) if isinstance(own, dict | None) else own

    return BeforeValidator(over_bundled)
