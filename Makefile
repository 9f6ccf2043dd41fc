PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: demo test test-install test-live check bench constraints

# Edit the example draft from its rewrite, teach a voice, and review the draft.
# The draft is meant to fail review's gates, so exit status 1 is the expected one.
demo: $(VENV)/.base
	$(BIN)/copydesk edit examples/draft.docx --from examples/rewrite.md --no-judge --out build/edited.docx --html build/edit.html
	$(BIN)/copydesk teach examples/samples --impostors examples/impostors --name demo
	$(BIN)/copydesk review examples/draft.md --voice demo --html build/review.html || test $$? -eq 1

# The tests rank with the real embedding model, which is downloaded once.
test: $(VENV)/.dev
	$(BIN)/copydesk models fetch --to build/embedding-model
	$(BIN)/python -m pytest -q -n auto --dist worksteal

# Installs from a wheel, a git URL, pre-commit and the GitHub Action's steps.
test-install: $(VENV)/.dev
	$(BIN)/python -m pytest -q -m install tests/install

# Needs micromamba. Starts a real local model server; see docs/models.md.
test-live: $(VENV)/.dev
	PATH="$(abspath $(BIN)):$$PATH" scripts/live_server.sh pytest -q -m live

check: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.dev
	PATH="$(abspath $(BIN)):$$PATH" $(BIN)/python benchmarks/run.py $(BENCH)

# Pin the newest versions that pyproject.toml allows.
constraints:
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/python -m pip install --quiet '.[dev]'
	build/pins/bin/python -m pip list --format freeze --exclude copydesk --exclude pip --exclude setuptools > constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.base: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e .
	$(BIN)/python -m compileall -q src
	touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[dev]'
	$(BIN)/python -m compileall -q src
	touch $@
