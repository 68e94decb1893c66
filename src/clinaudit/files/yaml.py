"""Read and write YAML."""

from pathlib import Path
from typing import Any

import yaml

from clinaudit.core.errors import InputError
from clinaudit.files import limits
from clinaudit.files.decoding import decode
from clinaudit.files.reading import read_bytes


def load_yaml(path: Path) -> Any:
    try:
        return yaml.safe_load(decode(read_bytes(path, limits.YAML_BYTES), path.name, []))
    except yaml.YAMLError as error:
        raise InputError(f"{path.name}: {error}") from error


def dump_yaml(data: Any) -> str:
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True)
