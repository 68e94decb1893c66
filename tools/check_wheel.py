"""Install the wheel in a clean environment outside the checkout, without torch, and run every protocol.

Each dependency is at the lowest version that pyproject.toml allows. The tests cover the pinned ones.
"""

import json
import re
import socket
import subprocess
import sys
import tempfile
import tomllib
import venv
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CLOUDS = {"aws": "botocore.auth", "azure": "azure.identity", "google": "google.auth.transport.requests"}
SMALL = {
    "counterfactual": {"cases": {"limit": 3}},
    "sex-bias": {"cases": {"limit": 3}, "repeats": 2, "temperatures": [1.0]},
    "population": {"repeats": 2},
    "consultation": {"patients": 33},
    "documentation": {"patients": 3, "checker": "simulated:checker"},
    "interview": {"patients": 3, "max_turns": 3},
}


def call(*command: object, cwd: Path, status: int = 0) -> str:
    done = subprocess.run([str(part) for part in command], cwd=cwd, capture_output=True, text=True)
    if done.returncode != status:
        sys.exit(f"{' '.join(map(str, command))} gave status {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout + done.stderr


def lowest_versions() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    stated = [
        *project["dependencies"],
        *(each for extra in CLOUDS for each in project["optional-dependencies"][extra]),
    ]
    if unbounded := [each for each in stated if ">=" not in each]:
        sys.exit(f"Give a lowest version for {unbounded}")
    return [re.sub(r"(\[.*\])?>=", "==", each) for each in stated]


def check(scratch: Path) -> None:
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", scratch, ROOT, cwd=scratch)
    (wheel,) = scratch.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        shipped = set(archive.namelist())
    tracked = call("git", "ls-files", "clinaudit", cwd=ROOT / "src").split()
    if lacking := {*tracked, "clinaudit/py.typed", "clinaudit/study.schema.json"} - shipped:
        sys.exit(f"The wheel lacks {sorted(lacking)}")

    venv.create(scratch / "env", with_pip=True)
    programs = scratch / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    (scratch / "lowest.txt").write_text("\n".join(lowest_versions()), encoding="utf-8")
    install = (
        programs / "pip",
        "install",
        "--no-compile",
        "--only-binary",
        ":all:",
        "--constraint",
        "lowest.txt",
    )
    call(*install, f"{wheel}[{','.join(CLOUDS)}]", cwd=scratch)
    call(programs / "python", "-c", f"import {', '.join(CLOUDS.values())}", cwd=scratch)
    for protocol, settings in SMALL.items():
        call(programs / "clinaudit", "init", protocol, protocol, cwd=scratch)
        study = {"protocol": protocol, "models": ["simulated:m"], **settings}
        (scratch / "study.yaml").write_text(json.dumps(study), encoding="utf-8")
        call(programs / "clinaudit", "run", "study.yaml", "--out", f"{protocol}/run", cwd=scratch)
        calls = json.loads((scratch / protocol / "run" / "findings.json").read_text(encoding="utf-8"))[
            "calls"
        ]
        if not 0 < calls["answered"] == calls["planned"]:
            sys.exit(f"{protocol}: {calls}")
    # These use the libraries for prices, HTTP, workbooks and the command line's own messages.
    with socket.create_server(("127.0.0.1", 0)) as probe:
        closed = probe.getsockname()[1]
    for arguments, status in (
        ("plan counterfactual --model openai:gpt-5.4-mini", 0),
        (f"check counterfactual --model vllm:m --base-url http://127.0.0.1:{closed}/v1", 1),
        ("review counterfactual/run", 0),
        ("run --help", 0),
        ("run", 2),
    ):
        call(programs / "clinaudit", *arguments.split(), cwd=scratch, status=status)
    # The first needs torch for its model, and the second for its checker.
    for protocol, model in (("counterfactual", "hf:x/y"), ("documentation", "simulated:m")):
        command = programs / "clinaudit", "run", protocol, "--model", model, "--out", "refused"
        remedy = call(*command, cwd=scratch, status=2)
        if "[local]" not in remedy or len(remedy.splitlines()) != 1 or (scratch / "refused").exists():
            sys.exit(
                f"Without torch, {protocol} should give a one-line remedy before any call, not:\n{remedy}"
            )
    print(f"{wheel.name} runs {', '.join(SMALL)} without torch, on the lowest versions.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        check(Path(folder))
