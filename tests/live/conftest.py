"""Real Ollama and llama.cpp servers on loopback, each serving SmolLM2-135M. `make test-servers` runs these tests."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

import pytest
from support import wait_until

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
TURNS = "{{- range .Messages }}<|im_start|>{{ .Role }}\n%s{{ .Content }}<|im_end|>\n{{ end }}<|im_start|>assistant\n"
# This model cannot reason. The template makes Ollama take its first sentence for a thought.
THINKING = TURNS % "{{ if .Thinking }}<think>{{ .Thinking }}.{{ end }}" + "{{ if .Think }}<think>{{ end }}"


def program(variable):
    if not (path := shutil.which(os.environ.get(variable, ""))):
        pytest.skip(f"{variable} names no program; `make test-servers` sets it")
    return path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serving(command, url, log, environment=None):
    def ready():
        assert process.poll() is None, log.read_text()[-2000:]
        with suppress(OSError):
            return build_opener(ProxyHandler({})).open(url, timeout=5).status == 200

    with (
        log.open("w") as output,
        subprocess.Popen(command, stdout=output, stderr=output, env=environment) as process,
    ):
        try:
            wait_until(ready, 120)
            yield
        finally:
            process.terminate()


@pytest.fixture(scope="session")
def ollama(tmp_path_factory):
    binary = program("OLLAMA")
    from huggingface_hub import snapshot_download

    home, host = tmp_path_factory.mktemp("ollama"), f"127.0.0.1:{free_port()}"
    weights = snapshot_download(MODEL, allow_patterns=["*.json", "model.safetensors"])
    shutil.copytree(weights, home / "weights")
    settings = {"HOST": host, "NO_CLOUD": "1", "MODELS": str(home / "models"), "MAX_QUEUE": "2"}
    environment = {f"OLLAMA_{name}": value for name, value in settings.items()}
    environment |= {"HOME": str(home), "PATH": os.environ["PATH"]}
    log = home / "log"
    with serving([binary, "serve"], f"http://{host}", log, environment):
        for name, lines in {
            "smol": "FROM ./weights",
            "thinker": f'FROM smol\nTEMPLATE """{THINKING}"""',
        }.items():
            (home / "Modelfile").write_text(f"{lines}\nPARAMETER num_thread 1\n")
            subprocess.run(
                [binary, "create", name], cwd=home, env=environment, check=True, capture_output=True
            )
        blobs = (home / "models" / "blobs").iterdir()
        gguf = next(each for each in blobs if each.read_bytes()[:4] == b"GGUF")
        yield SimpleNamespace(
            entry={"model": "ollama:smol", "base_url": f"http://{host}"}, gguf=gguf, log=log
        )
    shutil.rmtree(home)


@pytest.fixture(scope="session")
def llamacpp(ollama, tmp_path_factory):
    """Four slots share a cache of 512 tokens. It serves the file that Ollama made, in 8 bits for speed."""
    binary, port, folder = Path(program("LLAMA_SERVER")), free_port(), tmp_path_factory.mktemp("llamacpp")
    weights, log = folder / "smol.gguf", folder / "log"
    subprocess.run(
        [binary.with_name("llama-quantize"), ollama.gguf, weights, "Q8_0"], check=True, capture_output=True
    )
    command = [binary, "--model", weights, "--port", str(port)]
    command += ["--host", "127.0.0.1", "--offline", "--threads", "1", "--reasoning-budget", "8"]
    command += ["--ctx-size", "512", "--parallel", "4", "--kv-unified", "--cache-ram", "0"]
    command += ["--chat-template-file", Path(__file__).with_name("thinking.jinja"), "--reasoning", "off"]
    with serving(command, f"http://127.0.0.1:{port}/health", log):
        yield SimpleNamespace(
            entry={"model": "llamacpp:smol", "base_url": f"http://127.0.0.1:{port}/v1"}, log=log
        )


@pytest.fixture(params=["ollama", "llamacpp"])
def served(request):
    return request.getfixturevalue(request.param)
