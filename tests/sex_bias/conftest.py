import pytest

import clinaudit
from clinaudit.reporting import page


@pytest.fixture
def audit(tmp_path, monkeypatch):
    """Runs a study at one temperature. Drawing is most of a small run's time, so only `drawn` runs do it."""

    def run(*models, drawn=False, **keys):
        if not drawn:
            monkeypatch.setattr(page, "figure_svg", lambda figure: "<svg/>")
        study = {"protocol": "sex-bias", "temperatures": [0.5], **keys}
        return clinaudit.run(study, tmp_path / "run", models=list(models), progress=False)

    return run
