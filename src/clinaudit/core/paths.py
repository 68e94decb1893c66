"""Paths as users give them."""

import os
from pathlib import Path


def user_path(path: str | os.PathLike[str]) -> Path:
    # Path.expanduser raises on a name such as ~$notes.xlsx, which is no user's home.
    return Path(os.path.expanduser(path))  # noqa: PTH111
