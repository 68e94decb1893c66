from pathlib import Path
from typing import Annotated

from typer import Option

import clinaudit
from clinaudit.cli.options import AllowCode, BaseUrl, Models, Study, with_address


def plan(
    study: Study,
    out: Annotated[Path | None, Option(metavar="DIR", help="Count only what this run folder lacks.")] = None,
    model: Models = None,
    base_url: BaseUrl = None,
    allow_code: AllowCode = False,
    effect: Annotated[
        float | None, Option(metavar="SIZE", help="The effect to plan for. Default: the margin.")
    ] = None,
    power: Annotated[float, Option(metavar="SHARE", help="The chance of finding it.")] = 0.8,
    spread: Annotated[
        float | None, Option(metavar="SD", help="How much the effect varies between cases.")
    ] = None,
    noise: Annotated[
        float | None, Option(metavar="SD", help="How much the replies to one prompt vary.")
    ] = None,
    pilot: Annotated[
        Path | None, Option(metavar="DIR", help="Measure spread and noise on this run folder.")
    ] = None,
    unreadable: Annotated[
        float | None,
        Option(metavar="SHARE", help="The share of replies expected to be unreadable. Default: the pilot's."),
    ] = None,
) -> None:
    """Show a study's calls, tokens and cost, and what it can detect. Calls no model."""
    print(
        clinaudit.plan(
            study,
            out,
            models=with_address(model, base_url),
            allow_code=allow_code,
            effect=effect,
            power=power,
            spread=spread,
            noise=noise,
            pilot=pilot,
            unreadable=unreadable,
        )
    )
