# `make` builds the sample campaign's kit in output/. Each target installs what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: build test lint bench gallery clean

build: .venv/.has-
	$(BIN)/hyootrd build

test: .venv/.has-test
	$(BIN)/pytest -q -n auto

lint: .venv/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.has-bench
	$(BIN)/python -m benchmarks $(ONLY)

gallery: .venv/.has-editions
	$(BIN)/python docs/gallery.py
	$(BIN)/python docs/gallery_app.py

clean:
	rm -rf .venv dist

$(BIN)/python:
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "hyootrd needs Python 3.11 or later")'
	$(PYTHON) -m venv .venv

.venv/.has-: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch $@
