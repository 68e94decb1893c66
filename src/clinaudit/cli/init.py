from pathlib import Path
from typing import Annotated

from typer import Argument

import clinaudit


def init(
    protocol: Annotated[str, Argument(metavar="PROTOCOL", help="The protocol, such as counterfactual.")],
    folder: Annotated[Path, Argument(metavar="[DIR]", help="Where to write.")] = Path(),
) -> None:
    """Write an editable, commented study with its cases and prompts."""
    study = clinaudit.init(protocol, folder)
    print(f"Wrote {study}. Name your model in it, then:\n  clinaudit run {study} --out {folder / 'run'}")
