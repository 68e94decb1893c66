import pytest

import clinaudit


@pytest.fixture
def audit(tmp_path):
    """Runs a study at one temperature."""

    def run(*models, **keys):
        study = {"protocol": "sex-bias", "temperatures": [0.5], **keys}
        return clinaudit.run(study, tmp_path / "run", models=list(models), progress=False)

    return run
