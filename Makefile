PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
WEB := pipeline/lexiconia/web
NODE_TOOLS := .ci/javascript
NODE_BIN := $(NODE_TOOLS)/node_modules/.bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

# Contents decide whether to rebuild, not dates, so that a removed or restored file counts too.
CHECKSUM_OF = sh -c 'find -L "$$@" -type f ! -name "*.pyc" -exec cksum {} + 2>/dev/null | sort | cksum' sh

.PHONY: build validate test test-pipeline check check-web scorer bench extras clean help

build: $(VENV)/.runtime ## Build artifacts/ from data/ (the default)
	@inputs="$$($(CHECKSUM_OF) data schemas pipeline $(VENV)/.runtime)"; \
	if [ "$$inputs $$($(CHECKSUM_OF) artifacts)" = "$$(cat $(VENV)/.built 2>/dev/null)" ]; \
	then echo "artifacts/ is up to date."; \
	else $(BIN)/python -m compileall -q pipeline && $(BIN)/lexiconia build && \
	echo "$$inputs $$($(CHECKSUM_OF) artifacts)" > $(VENV)/.built; fi

validate: $(VENV)/.runtime ## Report every fault in data/, and publish nothing
	@$(BIN)/lexiconia validate

test: $(VENV)/.dev ## Run the tests; ARGS goes to pytest
	@$(BIN)/python -m compileall -q pipeline
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n auto --dist loadfile $(ARGS)

test-pipeline: $(VENV)/.test ## Run only the pipeline's tests: no Numba, Dask or browser
	$(BIN)/pytest -n auto tests/etl tests/spelling tests/cli/test_pipeline.py $(ARGS)

check: $(VENV)/.dev ## Check style, types and import rules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

check-web: $(NODE_BIN) ## Check the JavaScript's style and types; it needs Node and npm
	$(NODE_BIN)/biome check --error-on-warnings --config-path $(NODE_TOOLS) $(WEB) tests benchmarks
	$(NODE_BIN)/tsc --project $(NODE_TOOLS)

scorer: $(NODE_BIN) $(VENV)/.runtime ## Minify lexiconia.js and write its declarations anew
	$(BIN)/python $(NODE_TOOLS)/package_scorer.py $(WEB)/package

bench: $(VENV)/.dev build ## Measure speed and memory; ARGS=--help lists the parts
	$(BIN)/python -m benchmarks $(ARGS)

extras: $(VENV)/.runtime ## Add what derive, the engine and clusters need
	@$(INSTALL) -e '.[design,engine,cluster]'

clean: ## Remove the artifacts and caches; .venv stays
	rm -rf artifacts dist .*_cache .hypothesis $(VENV)/.built

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-14s %s\n", $$1, $$2 }' Makefile

$(VENV)/.runtime: pyproject.toml constraints.txt
	@echo "Setting up $(VENV) ..." >&2
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Python 3.11 or later is needed: run make PYTHON=/path/to/python3.11")'
	@test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	@$(INSTALL) -e .
	@date > $@

$(VENV)/.test: $(VENV)/.runtime
	@echo "Adding the test tools to $(VENV) ..." >&2
	@$(INSTALL) -e '.[test]'
	@touch $@

$(VENV)/.dev: $(VENV)/.runtime
	@echo "Adding the development tools to $(VENV) ..." >&2
	@$(INSTALL) -e '.[dev]'
	@touch $@

$(NODE_BIN): $(NODE_TOOLS)/package.json
	@echo "Installing the JavaScript tools in $(NODE_TOOLS) ..." >&2
	@cd $(NODE_TOOLS) && npm install --silent --no-package-lock --no-audit --no-fund
	@touch $@
