PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup demo diffspot test pytest lint schemas gallery lock test-long test-models test-ray test-consumers bench \
	bench-scale bench-profile trial-model trial-blind trial-fixed trial-faults trial-references trial-cheats

# Each worker is a new process, so bytecode matters, even where Python is told not to write any.
setup: .venv/installed
	$(BIN)/python -m compileall -q compiler
	$(BIN)/uidiff setup

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "uidiff needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

DEMO := build/demo
# A run belongs to one build, and the build changes with the checkout, so earlier runs are removed.
demo: setup
	$(BIN)/uidiff compile diffspot --limit 24 --out $(DEMO)/set
	rm -rf $(DEMO)/runs
	$(BIN)/uidiff run $(DEMO)/set --baseline oracle --out $(DEMO)/runs/oracle
	$(BIN)/uidiff run $(DEMO)/set --baseline nothing --out $(DEMO)/runs/nothing
	$(BIN)/uidiff score $(DEMO)/set $(DEMO)/runs/nothing
	$(BIN)/uidiff report $(DEMO)/set $(DEMO)/runs/oracle $(DEMO)/runs/nothing --to $(DEMO)/report
	$(BIN)/uidiff view $(DEMO)/set --to $(DEMO)/viewer
	@printf '\nOpen these in a browser:\n  items:  %s\n  scores: %s\n' \
		"$(CURDIR)/$(DEMO)/viewer/index.html" "$(CURDIR)/$(DEMO)/report/index.html"

diffspot: setup
	$(BIN)/uidiff compile specs/diffspot.yaml

test: lint pytest

pytest: setup
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

schemas: .venv/installed
	$(BIN)/python scripts/write_schemas.py

gallery: setup
	$(BIN)/python scripts/draw_gallery.py
	$(BIN)/python scripts/write_schemas.py

lock:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --no-header --no-annotate -o constraints.txt

# Trials that are too long or too heavy for CI.
test-long: setup
	$(BIN)/pytest -m long

test-models: setup
	$(BIN)/pip install --quiet --editable '.[embeddings]'
	$(BIN)/pytest -m models

# Outside the checkout, which an agent's sandbox hides.
CONSUMERS ?= $(HOME)/.cache/uidiff-consumers
# Harbor needs Python 3.12 or newer.
HARBOR_PYTHON ?= python3.12
test-consumers: setup
	$(PYTHON) -m venv $(CONSUMERS)
	$(CONSUMERS)/bin/pip install --quiet --editable . --requirement tests/consumers/needs.txt
	$(CONSUMERS)/bin/pip install --quiet --no-deps --requirement tests/consumers/harnesses.txt
	$(HARBOR_PYTHON) -m venv $(CONSUMERS)/harbor
	$(CONSUMERS)/harbor/bin/pip install --quiet harbor==0.26.0
	npm install --silent --prefix $(CONSUMERS)/agents @openai/codex@0.177.4 @anthropic-ai/claude-code@2.1.358 @google/gemini-cli@0.72.0
	PATH="$(abspath $(CONSUMERS))/agents/node_modules/.bin:$$PATH:$(abspath $(CONSUMERS))/harbor/bin" \
		$(CONSUMERS)/bin/pytest -m consumers tests/consumers

test-ray: setup
	$(BIN)/pip install --quiet --editable '.[ray]'
	$(BIN)/pytest -m cluster

trial-model: setup build/trial-model/installed
	$(BIN)/python scripts/trial_model.py $(if $(BUILD),--build $(BUILD)) $(if $(OUT),--out $(OUT))

build/trial-model/installed:
	$(PYTHON) -m venv $(@D)/venv
	$(@D)/venv/bin/pip install --quiet torch==2.13.0 'transformers[serving]' pillow num2words
	touch $@

bench: setup
	$(BIN)/python -m bench $(if $(BASE),--base $(BASE)) $(if $(PAGES),--pages $(PAGES)) $(ARGS)

bench-scale: setup
	$(BIN)/python -m bench.scale $(ARGS)

bench-profile: setup
	$(BIN)/python -m bench.profile $(if $(PAGES),--pages $(PAGES)) $(ARGS)

# Each of these needs its build, from `uidiff compile`.
trial-blind: setup
	$(BIN)/python scripts/trial_blind.py $(or $(BUILD),build/mt-web2code-micro build/mt-web2code-macro) $(ARGS)

trial-fixed: setup
	$(BIN)/python scripts/trial_fixed.py $(or $(BUILD),build/mt-web2code-micro) $(ARGS)

trial-faults: setup
	$(BIN)/python scripts/trial_faults.py $(or $(BUILD),build/vision2web) $(ARGS)

trial-references: setup
	$(BIN)/python scripts/trial_references.py $(or $(BUILD),build/refcraft) $(ARGS)

trial-cheats: setup
	$(BIN)/python scripts/trial_cheats.py $(or $(BUILD),build/refcraft) $(ARGS)
