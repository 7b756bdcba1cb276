IS_SUPPORTED := import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))
PYTHON ?= $(shell for name in python3 python3.13 python3.12 python3.11 python; do \
	$$name -c '$(IS_SUPPORTED)' 2>/dev/null && echo $$name && break; done)
BIN := .venv/bin
export DO_NOT_TRACK := 1

.PHONY: install demo test lint docs

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(if $(shell $(or $(PYTHON),false) -c '$(IS_SUPPORTED)' 2>/dev/null && echo yes),,$(error \
		Install Python 3.11, 3.12 or 3.13 (for example `conda create -n sabermart -c conda-forge python=3.13`)))
	$(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

demo: .venv/installed
	$(BIN)/sabermart demo

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses 2 --dist worksteal

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/sqlfluff lint --processes 2 models analyses tests/data src/sabermart/grading/sql

docs: .venv/installed-dev
	$(BIN)/python docs/write_table_reference.py
