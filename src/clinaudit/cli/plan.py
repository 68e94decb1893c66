from pathlib import Path
from typing import Annotated

import typer

import clinaudit
from clinaudit.cli.options import AllowCode, BaseUrl, Models, Study, with_address


def plan(
    study: Study,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Count only what this run folder lacks.")
    ] = None,
    model: Models = None,
    base_url: BaseUrl = None,
    allow_code: AllowCode = False,
) -> None:
    """Show a study's calls, tokens and cost. Calls no model."""
    print(clinaudit.plan(study, out, models=with_address(model, base_url), allow_code=allow_code))
