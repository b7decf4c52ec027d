PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
NODE_READY := website/node_modules/.ready

.PHONY: demo test site test-site lowest lint format bench fairness points playthroughs docs pictures

demo: $(READY)
	$(BIN)/sheets kit ragnar

test: $(READY)
	$(BIN)/pytest -q -n auto --dist worksteal

site: $(READY) $(NODE_READY)
	$(BIN)/python -m website

test-site: site
	website/node_modules/.bin/eslint --config website/eslint.config.js .
	$(BIN)/pytest -q -n auto --dist worksteal website/tests

lowest: $(READY)
	$(BIN)/python -m tests.lowest_versions

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

format: $(READY)
	$(BIN)/ruff check --fix-only -q .
	$(BIN)/ruff format -q .

bench: site
	$(BIN)/python -m benchmarks

fairness: $(READY)
	$(BIN)/python -m benchmarks.fairness

points: $(READY)
	$(BIN)/python -m fitting

playthroughs: $(READY)
	$(BIN)/python -m tests.playthroughs

docs: $(READY)
	$(BIN)/python docs/generate.py

pictures: $(READY)
	$(BIN)/python -m docs.pictures.make

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	$(BIN)/python -m compileall -q sheets  # as a normal install does, since the tests start many processes
	touch $@

$(NODE_READY): website/package.json website/package-lock.json
	cd website && npm ci --no-audit --no-fund
	touch $@
