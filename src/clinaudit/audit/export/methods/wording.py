"""The passages that are the same for every protocol."""

from pathlib import Path

from clinaudit.files.yaml import load_yaml

WORDING = load_yaml(Path(__file__).with_name("wording.yaml"))
