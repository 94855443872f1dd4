PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run test test-python lint bench bench-python schemas examples wheel clean need-python

run: .venv/.run
	@if [ -t 0 ] && [ -t 1 ]; then $(BIN)/scuffle fight examples/chapter.json; \
	else $(BIN)/scuffle fight examples/chapter.json --auto; fi

test: need-node lint lint-web test-python test-web

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The tests start hundreds of Pythons. Where PYTHONDONTWRITEBYTECODE is set, each would compile all its imports again.
test-python: .venv/.dev
	-@$(BIN)/python -m compileall -q -j 2 core cli schemas wasm_bridge/scuffle_bridge .venv/lib
	$(BIN)/pytest -n 2 -q

bench: bench-python bench-web

bench-python: .venv/.dev
	$(BIN)/python -m tests.bench

schemas: .venv/.dev
	$(BIN)/python -m scuffle_schemas.generate

examples: .venv/.dev
	$(BIN)/python scripts/translate_examples.py

wheel: .venv/.dev dist
	SCUFFLE_PAGE=dist/table $(BIN)/python -m build --no-isolation --wheel --outdir dist

clean:
	rm -rf .venv .cache build dist node_modules

need-python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
	{ echo "Scuffle needs Python 3.11 or later. Install it, or name it: make PYTHON=python3.12" >&2; exit 1; }
	@$(PYTHON) -c 'import venv, ensurepip' 2>/dev/null || \
	{ echo "Scuffle needs Python's venv module. On Debian and Ubuntu: apt install python3-venv" >&2; exit 1; }

# Compiling every library in advance would take longer than the rest, and a fight imports only a few of them.
.venv/.run: pyproject.toml requirements/run.txt | need-python
	$(PYTHON) -m venv .venv
	$(PIP) --no-compile -r requirements/run.txt -e .
	@touch $@

.venv/.dev: .venv/.run requirements/dev.txt
	$(PIP) -r requirements/dev.txt
	@touch $@

include wasm_bridge/web.mk
