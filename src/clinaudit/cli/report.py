import clinaudit
from clinaudit.cli.checks import Junit, Summary, finish
from clinaudit.cli.options import RunFolder


def report(folder: RunFolder, junit: Junit = None, summary: Summary = None) -> None:
    """Read, analyse and draw again from stored replies. Calls no model."""
    finish(clinaudit.report(folder), junit, summary)
