"""A protocol's prompts, as a study may replace them."""

from pathlib import Path
from typing import Any

from pydantic import BeforeValidator, ValidationInfo

from clinaudit.core.validation import resolve_path
from clinaudit.files.yaml import load_yaml


def defaulting_to(bundled: Path) -> BeforeValidator:
    """The setting is a file or a mapping, and keys left out keep the bundled text."""

    def over_bundled(given: Any, info: ValidationInfo) -> Any:
        own = load_yaml(resolve_path(given, info)) if isinstance(given, str | Path) else given
        return load_yaml(bundled) | (own or {}) if isinstance(own, dict | None) else own

    return BeforeValidator(over_bundled)
