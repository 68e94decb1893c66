import clinaudit
from clinaudit.cli.checks import Junit, Summary, finish, reporting_a_stop
from clinaudit.cli.options import RunFolder, Verbose


def report(folder: RunFolder, junit: Junit = None, summary: Summary = None, verbose: Verbose = False) -> None:
    """Read, analyse and draw again from stored replies. Calls no model."""
    with reporting_a_stop(junit, summary):
        result = clinaudit.report(folder)
    finish(result, junit, summary, verbose)
