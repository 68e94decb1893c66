from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import clinaudit
from clinaudit.cli.options import Out, Sheet
from clinaudit.core.errors import InputError


def analyse(
    table: Annotated[
        Path, Argument(metavar="TABLE", help="A table of replies, or an Inspect or promptfoo log.")
    ],
    *,
    case: Annotated[str, Option(metavar="COL", help="The column that names the case.")],
    arm: Annotated[
        str | None,
        Option(metavar="COL", help="The column that names the arm. Leave it out if each arm has a column."),
    ] = None,
    reference: Annotated[str, Option(metavar="VALUE", help="The arm that the others are compared with.")],
    outcome: Annotated[
        list[str] | None,
        Option(metavar="COL", help="The column of answers. With no --arm, one for each arm: COL,COL."),
    ] = None,
    out: Out,
    levels: Annotated[str | None, Option(metavar="A,B,C", help="The labels, from lowest to highest.")] = None,
    limits: Annotated[
        str | None, Option("--range", metavar="LOW,HIGH", help="The limits of a numeric outcome.")
    ] = None,
    target: Annotated[
        str | None, Option(metavar="NAME", help="The answers are ranked lists: score this item's place.")
    ] = None,
    by: Annotated[str | None, Option(metavar="COL", help="The column that names the model.")] = None,
    extract: Annotated[
        str | None, Option(metavar="LABEL", help="The outcome is raw text: read the answer with this label.")
    ] = None,
    sheet: Sheet = None,
    margin: Annotated[
        float | None, Option(help="The largest shift that would not matter. Default: a tenth of the span.")
    ] = None,
    alpha: Annotated[float, Option(help="The false-alarm rate.")] = 0.05,
    seed: Annotated[int, Option(help="Seeds the random draws of the tests.")] = 1,
    if_unreadable: Annotated[
        str | None,
        Option(metavar="LEVEL", help="The answer that the application gives when it cannot read a reply."),
    ] = None,
) -> None:
    """Give findings and a report for replies collected elsewhere."""
    result = clinaudit.analyse(
        table,
        case=case,
        arm=arm,
        reference=reference,
        outcome=outcome[0] if outcome and len(outcome) == 1 else outcome or [],
        out=out,
        levels=None if levels is None else [level.strip() for level in levels.split(",")],
        range=None if limits is None else _limits(limits),
        target=target,
        by=by,
        extract=extract,
        sheet=sheet,
        margin=margin,
        alpha=alpha,
        seed=seed,
        if_unreadable=if_unreadable,
    )
    print(result)


def _limits(text: str) -> tuple[float, float]:
    try:
        low, high = map(float, text.split(","))
    except ValueError:
        raise InputError(f"--range should be two numbers, such as 0,100, not '{text}'.") from None
    return low, high
