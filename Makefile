PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: run test lint lint-python lint-web bench clean

run: $(INSTALLED)
	@$(BIN)/prism serve $(ARGS)

test: $(INSTALLED)
	$(BIN)/pytest $(ARGS)

lint: lint-python lint-web

lint-python: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lint-web: node_modules/.package-lock.json
	npx --no-install biome ci
	npx --no-install tsc

# Installing builds the C core, so a change to it installs again.
$(INSTALLED): pyproject.toml setup.py requirements-dev.txt $(wildcard solver/prism_solver/*/*.[ch])
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements-dev.txt -e '.[postgres]'
	touch $@

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund

clean:
	rm -rf .venv node_modules build dist *.egg-info solver/prism_solver/*.so
