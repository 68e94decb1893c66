import sys

import typer

import clinaudit
from clinaudit.cli.checks import Junit, Summary, finish, reporting_a_stop
from clinaudit.cli.options import AllowCode, BaseUrl, Models, Out, Study, with_address
from clinaudit.cli.statuses import STOPPED_EARLY


def run(
    study: Study,
    out: Out,
    model: Models = None,
    base_url: BaseUrl = None,
    allow_code: AllowCode = False,
    junit: Junit = None,
    summary: Summary = None,
) -> None:
    """Run a study and write its report. Run it again to resume."""
    try:
        with reporting_a_stop(junit, summary):
            result = clinaudit.run(study, out, models=with_address(model, base_url), allow_code=allow_code)
    except (clinaudit.StoppedEarly, KeyboardInterrupt) as stop:
        print(f"Stopped early. {str(stop) or 'Interrupted.'}", file=sys.stderr)
        if isinstance(stop, clinaudit.StoppedEarly) and stop.result:
            calls = stop.result.calls
            done = calls.planned - calls.pending - calls.failed
            print(f"{done:,} of {calls.planned:,} calls are done. Provisional report: {stop.result.report}")
        print("Every reply received is kept. Run the same command to resume.", file=sys.stderr)
        raise typer.Exit(STOPPED_EARLY) from None
    finish(result, junit, summary)
