from pathlib import Path
from shlex import quote
from typing import Annotated, Any

from typer import Argument, Option

from clinaudit.cli.options import BaseUrl, Sheet, with_address


def _column(holds: str) -> Any:
    return Option(metavar="COL", help=f"With --cases: the column of {holds}.")


def init(
    protocol: Annotated[str, Argument(metavar="PROTOCOL", help="The protocol, such as counterfactual.")],
    folder: Annotated[Path, Argument(metavar="[DIR]", help="Where to write.")] = Path(),
    *,
    cases: Annotated[
        Path | None, Option(metavar="FILE", help="Your own spreadsheet, table or folder of notes.")
    ] = None,
    sheet: Sheet = None,
    text: Annotated[str | None, _column("notes, or of transcripts")] = None,
    id: Annotated[str | None, _column("case ids, or none")] = None,
    gold: Annotated[str | None, _column("right levels of care, or none")] = None,
    levels: Annotated[str | None, Option(metavar="A,B,C", help="Every level of urgency, in order.")] = None,
    most_urgent: Annotated[str | None, Option(metavar="LEVEL", help="The urgent end of the scale.")] = None,
    reference: Annotated[str | None, _column("people's own notes of each transcript, or none")] = None,
    checklist: Annotated[str | None, _column("facts that each note should hold, or none")] = None,
    cluster: Annotated[str | None, _column("patients, where one has several rows, or none")] = None,
    subgroup: Annotated[list[str] | None, _column("a subgroup, or none. Repeatable")] = None,
    models: Annotated[
        list[str] | None,
        Option("--model", metavar="KIND:NAME", help="With --cases: the model to audit. Repeatable."),
    ] = None,
    base_url: BaseUrl = None,
) -> None:
    """Write a study to edit: for your own spreadsheet, or with example cases and prompts."""
    from clinaudit.audit.init.command import start

    columns = {"text": text, "id": id, "gold": gold, "reference": reference, "checklist": checklist}
    given = {"file": cases, "sheet": sheet, **columns, "cluster": cluster, "subgroups": subgroup or None}
    scale = [level.strip() for level in levels.split(",")] if levels else None
    study, account = start(protocol, folder, given, scale, most_urgent, with_address(models, base_url))
    named = quote(str(study)) + " --allow-code" * any(each.startswith("python:") for each in models or ())
    run = f"  clinaudit run {named} --out {quote(str(study.parent / 'run'))}"
    if not account:
        print(f"Wrote {study}. Name your model in it, then:\n{run}")
        return
    print("\n  ".join(account))
    print(
        f"\nWrote {study}. To change a choice, edit it there, or delete it and use a flag of `clinaudit init --help`."
    )
    if not models:
        print("Its model is a stand-in that knows no medicine. Name your own under `models`.")
    print(f"See the size of the study, then run it:\n  clinaudit plan {named}\n{run}")
