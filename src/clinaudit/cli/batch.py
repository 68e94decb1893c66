import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

import clinaudit
from clinaudit.cli.checks import finish
from clinaudit.cli.options import AllowCode, Models, Out, RunFolder, Study, Verbose

app = Typer(
    help="Run a study elsewhere, through OpenAI-format batch files or typists' workbooks.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@app.command()
def export(
    study: Study,
    out: Out,
    to: Annotated[Path, Option(metavar="FOLDER", help="Where to write the batch files.")],
    shard_size: Annotated[int, Option(metavar="N", help="The most calls in one file.")] = 10_000,
    model: Models = None,
    allow_code: AllowCode = False,
) -> None:
    """Write the pending calls as batch files, or workbooks for a typed: model, and print their paths. Calls no model.

    With none left, it writes the report, and gives status 1 if a gate fails.
    """
    from clinaudit.audit.batch import export_pending

    files, result = export_pending(study, out, to, model, shard_size, allow_code)
    for file in files:
        print(file)
    do = "Have them filled in" if all(file.suffix == ".xlsx" for file in files) else "Run them"
    next_step = f"{do}, import the results, and export again until nothing is left."
    print(next_step if files else f"Nothing is left to export. The report is in {out}.", file=sys.stderr)
    if result and not result.passed:
        # Scripts take every line of the standard output for a file to run.
        print(result.brief(), file=sys.stderr)
        raise Exit(1)


@app.command("import")
def import_(
    folder: RunFolder,
    files: Annotated[list[Path], Argument(metavar="FILE...", help="Result files or workbooks, or folders.")],
    verbose: Verbose = False,
) -> None:
    """Record the results of exported calls, and report."""
    finish(clinaudit.import_batches(folder, files), None, None, verbose)
