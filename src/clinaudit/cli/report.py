import clinaudit
from clinaudit.cli.options import RunFolder


def report(folder: RunFolder) -> None:
    """Read, analyse and draw again from stored replies. Calls no model."""
    print(clinaudit.report(folder))
