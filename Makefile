PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
COMPILED := $(wildcard $(shell cat compiled.txt))

.PHONY: play test lint bench docs build clean

play: build
	$(BIN)/woodpile $(ARGS)

build: $(VENV)/built

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Woodpile needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

# The build tools live in the environment, so that a rebuild needs no network.
$(VENV)/tools: pyproject.toml | $(BIN)/python
	$(BIN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["build-system"]["requires"], sep="\n")' > $@.txt
	$(BIN)/pip install --quiet --disable-pip-version-check -r $@.txt
	@touch $@

# A stale extension would shadow the source that was just edited, so all are removed first.
$(VENV)/built: $(VENV)/tools setup.py compiled.txt $(COMPILED)
	@echo "Installing Woodpile and compiling its rules. This takes a minute or two."
	@find src -name '*.so' -delete
	$(BIN)/pip install --quiet --disable-pip-version-check --no-build-isolation --editable .
	@touch $@

# An extra's own requirements, without building Woodpile again.
$(VENV)/extra-%: $(VENV)/tools
	$(BIN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]["$*"], sep="\n")' > $@.txt
	$(BIN)/pip install --quiet --disable-pip-version-check -r $@.txt
	@touch $@

clean:
	find src -name '*.so' -delete
	rm -rf build dist node_modules src/*.egg-info $(VENV)
