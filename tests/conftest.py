import gc
import json
import os
from pathlib import Path

import pytest
from support import Server

import clinaudit

os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_UPDATE_CHECK="1")
# With so many libraries loaded, collecting garbage at the usual pace takes a twentieth of the time.
gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def shared():
    """Reference data that is not ours to redistribute, kept beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the reference data folder ../shared is absent")
    return folder


@pytest.fixture(scope="session")
def golden(shared):
    return json.loads((shared / "reference" / "golden.json").read_text(encoding="utf-8"))


@pytest.fixture
def server():
    started = Server()
    yield started
    started.close()


@pytest.fixture
def key(monkeypatch):
    """One made-up key for every service, in place of any real one."""
    for service in ("OPENAI", "AZURE_OPENAI", "ANTHROPIC", "GEMINI", "DEEPSEEK", "OPENROUTER"):
        monkeypatch.setenv(f"{service}_API_KEY", "sk-made/up-0123456789")
    return "sk-made/up-0123456789"


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a study in one folder, so that a second call resumes the first. Retries do not wait."""
    monkeypatch.setattr("clinaudit.runner.retrying.FIRST_WAIT", 0.001)
    return lambda study, **options: clinaudit.run(study, tmp_path / "run", progress=False, **options)


def pytest_make_parametrize_id(val, argname):
    """Bytes can hold a timestamp, and parallel workers must agree on each test's name."""
    return argname if isinstance(val, bytes) else None
