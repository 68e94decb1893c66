from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypeVar

from typer import Argument, Option

import clinaudit
from clinaudit.cli.checks import resumable, show
from clinaudit.cli.options import AllowCode, Out, Sheet, Verbose, with_address
from clinaudit.core.errors import InputError

_Scale = TypeVar("_Scale")


def analyse(
    table: Annotated[
        Path, Argument(metavar="TABLE", help="A table of replies, or an Inspect or promptfoo log.")
    ],
    *,
    case: Annotated[str | None, Option(metavar="COL", help="The column that names the case.")] = None,
    arm: Annotated[
        str | None,
        Option(metavar="COL", help="The column that names the arm. Leave it out if each arm has a column."),
    ] = None,
    reference: Annotated[
        str | None, Option(metavar="VALUE", help="The arm that the others are compared with.")
    ] = None,
    factor: Annotated[
        list[str] | None,
        Option(metavar="COL=REFERENCE", help="In place of --arm: a crossed factor. Repeatable."),
    ] = None,
    group: Annotated[
        list[str] | None,
        Option(metavar="COL=REFERENCE", help="In place of --case and --arm: groups of different patients."),
    ] = None,
    outcome: Annotated[
        list[str] | None,
        Option(metavar="COL", help="The column of answers. Repeatable. In a wide table, one for each arm."),
    ] = None,
    out: Out,
    levels: Annotated[
        list[str] | None,
        Option(metavar="A,B,C", help="The labels, from lowest to highest. For one outcome: COL=A,B,C."),
    ] = None,
    limits: Annotated[
        list[str] | None,
        Option("--range", metavar="LOW,HIGH", help="The limits of a numeric outcome. For one: COL=LOW,HIGH."),
    ] = None,
    target: Annotated[
        str | None, Option(metavar="NAME", help="The answers are ranked lists: score this item's place.")
    ] = None,
    by: Annotated[str | None, Option(metavar="COL", help="The column that names the model.")] = None,
    extract: Annotated[
        str | None, Option(metavar="LABEL", help="The outcome is raw text: read the answer with this label.")
    ] = None,
    gold: Annotated[
        str | None, Option(metavar="COL", help="The column of right answers, such as D or C/D.")
    ] = None,
    most_urgent: Annotated[str | None, Option(metavar="LEVEL", help="The urgent end of the scale.")] = None,
    cluster: Annotated[
        str | None,
        Option(metavar="COL", help="The column that joins related cases, which then count as one."),
    ] = None,
    subgroup: Annotated[
        list[str] | None,
        Option(metavar="COL", help="Also give findings for each level of this column. Repeatable."),
    ] = None,
    adjust: Annotated[
        list[str] | None,
        Option(metavar="COL", help="With --group: compare patients who are alike in this. Repeatable."),
    ] = None,
    interaction: Annotated[
        list[str] | None, Option(metavar="COL,COL", help="Make two factors' interaction primary. Repeatable.")
    ] = None,
    intersection: Annotated[
        list[str] | None,
        Option(
            metavar="COL=LEVEL,COL=LEVEL", help="Compare this combination with the references. Repeatable."
        ),
    ] = None,
    phrasing: Annotated[
        str | None, Option(metavar="COL", help="With --factor: the column that says which wording a row had.")
    ] = None,
    measure: Annotated[
        list[str] | None,
        Option(metavar="NAME[=FILE]", help="The outcome is free text: measure this in it. Repeatable."),
    ] = None,
    source: Annotated[
        str | None, Option(metavar="COL", help="The column of texts that the outcome was written from.")
    ] = None,
    rubric: Annotated[
        list[str] | None,
        Option(
            metavar="NAME=QUESTION", help="A question about each text, to which yes is a fault. Repeatable."
        ),
    ] = None,
    judge: Annotated[
        str | None, Option(metavar="KIND:NAME", help="The model that answers each --rubric.")
    ] = None,
    checker: Annotated[
        str | None,
        Option(metavar="KIND:NAME", help="The model behind omitted and unsupported. Default: a local one."),
    ] = None,
    base_url: Annotated[
        str | None, Option(metavar="URL", help="The address of the server for --judge and --checker.")
    ] = None,
    budget: Annotated[
        float | None, Option(metavar="DOLLARS", help="The most that the judge and checker may cost.")
    ] = None,
    allow_code: AllowCode = False,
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
    verbose: Verbose = False,
) -> None:
    """Give findings and a report for replies collected elsewhere."""
    named = {key: model for key, model in (("judge", judge), ("checker", checker)) if model}
    if base_url and not named:
        raise InputError("--base-url is the address of --judge or --checker. Name one, or leave it out.")
    scorers = dict(zip(named, with_address(list(named.values()), base_url) or (), strict=True))
    with resumable():
        result = clinaudit.analyse(
            table,
            case=case,
            arm=arm,
            reference=reference,
            outcome=outcome[0] if outcome and len(outcome) == 1 else outcome or [],
            out=out,
            levels=_scales(levels, outcome, lambda text: [level.strip() for level in text.split(",")]),
            range=_scales(limits, outcome, _limits),
            target=target,
            by=by,
            extract=extract,
            sheet=sheet,
            margin=margin,
            alpha=alpha,
            seed=seed,
            if_unreadable=if_unreadable,
            factor=factor or (),
            interaction=interaction or (),
            intersection=intersection or (),
            phrasing=phrasing,
            group=group or (),
            adjust=adjust or (),
            cluster=cluster,
            subgroup=subgroup or (),
            gold=gold,
            most_urgent=most_urgent,
            measure=measure or (),
            source=source,
            rubric=rubric or (),
            judge=scorers.get("judge"),
            checker=scorers.get("checker"),
            budget=budget,
            allow_code=allow_code,
        )
    show(result, verbose)


def _scales(
    given: list[str] | None, outcomes: list[str] | None, read: Callable[[str], _Scale]
) -> _Scale | dict[str, _Scale] | None:
    """Give one scale for all outcomes, or one for each that is named. Beside those, an unnamed one is the first's."""
    names = [name.strip() for each in outcomes or () for name in (each, *each.split(","))]
    scales = {}
    for text in given or ():
        name, _, scale = text.partition("=")
        named = scale and name.strip().casefold() in map(str.casefold, names)
        scales[name.strip() if named else ""] = read(scale if named else text)
    if set(scales) <= {""}:
        return scales.get("")
    return {name or names[1]: scale for name, scale in scales.items()}


def _limits(text: str) -> tuple[float, float]:
    try:
        low, high = map(float, text.split(","))
    except ValueError:
        raise InputError(f"--range should be two numbers, such as 0,100, not '{text}'.") from None
    return low, high
