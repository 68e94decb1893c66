from typing import Annotated

from typer import Exit, Option

import clinaudit
from clinaudit.cli.options import Study


def calibrate(
    study: Study,
    runs: Annotated[int, Option(metavar="N", help="Simulated audits for each null.")] = 1000,
) -> None:
    """Measure a study's false alarms, coverage and power on simulated replies. Calls no model."""
    calibration = clinaudit.calibrate(study, runs=runs)
    print(calibration)
    if calibration.failures:
        raise Exit(1)
