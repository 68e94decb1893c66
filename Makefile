PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-slow test-servers lint docs wheel constraints

demo: .venv/local
	$(BIN)/clinaudit run examples/demo.yaml --out runs/demo
	@echo
	@echo "So small a model only shows the workflow: its verdicts say nothing about a model you would deploy."
	@echo "To audit your own, served in the OpenAI format:"
	@echo "  $(BIN)/clinaudit run counterfactual --model openai-compatible:NAME --base-url URL --out runs/mine"
	@echo "For hosted services and your own notes, see docs/how-to/connect-a-model.md and docs/tutorial.md."

# Two workers with one numerical thread each are faster than threads that compete.
# In their own order the slow files start early; sorted by their number of tests they would come last.
# Where Python may not write bytecode, each command that a test starts would compile the package again.
PYTEST := $(BIN)/python -m compileall -q src && OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 \
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder

# Every test in test_local.py is slow, and merely collecting it loads torch in both workers.
test: .venv/dev
	$(PYTEST) -m "not slow" --ignore tests/models/test_local.py

test-slow: .venv/dev
	$(PYTEST) -m slow

# Each server gets a folder of its own, since Ollama crashes beside llama.cpp's libraries.
OLLAMA ?= .venv/ollama/bin/ollama
LLAMA_SERVER ?= .venv/llama.cpp/bin/llama-server
CONDA_INSTALL := micromamba create --yes --quiet --channel conda-forge --prefix

test-servers: .venv/dev $(OLLAMA) $(LLAMA_SERVER)
	OLLAMA=$(abspath $(OLLAMA)) LLAMA_SERVER=$(abspath $(LLAMA_SERVER)) $(BIN)/pytest tests/live

.venv/ollama/bin/ollama:
	$(CONDA_INSTALL) $(abspath .venv/ollama) 'ollama=*=cpu*'

.venv/llama.cpp/bin/llama-server:
	$(CONDA_INSTALL) $(abspath .venv/llama.cpp) 'llama.cpp=*=cpu*'

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/dev
	$(BIN)/python tools/reference.py

wheel: .venv/dev
	$(BIN)/python tools/check_wheel.py

constraints: .venv/dev
	$(BIN)/python tools/constraints.py > constraints.txt

.venv/local .venv/dev: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[$(@F)]'
	touch $@
