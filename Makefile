# PYTHON=… names the Python to use. Otherwise it is python3 or, if that is too old, a newer one on the PATH.
VENV := .venv/pyvenv.cfg
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check
PRODUCT := .venv/.product-installed
TOOLS := .venv/.tools-installed
NODE_TOOLS := node_modules/.package-lock.json

.PHONY: run test test-slow test-tools lint lint-python lint-web check-install check-image release-check generate bench faults clean always

run: $(PRODUCT)
	@$(BIN)/prism serve $(ARGS)

# Tests wait for much of their time, so two more workers than there are cores keep those busy.
WORKERS ?= $(shell $(BIN)/python -c "import os; print(min(os.cpu_count() or 1, 8) + 2)")
PYTEST = $(BIN)/pytest --numprocesses $(WORKERS) --dist worksteal

test: test-tools
	$(PYTEST) -m "not slow and not release" $(ARGS)

test-slow: test-tools
	$(PYTEST) -m slow $(ARGS)

# Without npm, the accessibility tests skip. Tests start many Python processes, which should not each compile.
unexport PYTHONDONTWRITEBYTECODE
test-tools: $(TOOLS) $(if $(shell command -v npm),$(NODE_TOOLS))
	@$(BIN)/python -m compileall -q clients server solver tests/support

lint: lint-python lint-web

lint-python: $(TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-web: $(NODE_TOOLS)
	npx --no-install biome ci
	npx --no-install tsc
	npx --no-install tsc --project tsconfig.worker.json

# Apart from `test`, since it downloads packages.
check-install: $(TOOLS)
	$(BIN)/pytest --numprocesses 3 tests/packaging/check_install.py

# Builds deploy/Dockerfile and plays on the image. ENGINE=… names docker, podman or buildah; otherwise the first that works.
check-image: $(TOOLS)
	ENGINE="$(ENGINE)" BUILD_ARGS="$(BUILD_ARGS)" $(BIN)/pytest tests/packaging/check_image.py

# The lowest versions that pyproject.toml allows and the newest Python, which it downloads; then each language's tour.
release-check: test-tools
	$(BIN)/pytest --numprocesses 2 tests/packaging/check_versions.py
	$(PYTEST) -m release tests/web

# After a change to the protocol's message types, the refusals, the limits or the page's messages.
generate: $(TOOLS)
	$(BIN)/python -m prism_protocol.generate
	$(BIN)/python -m tests.support.messages
	$(BIN)/python -m tests.support.limits

bench: $(TOOLS)
	$(BIN)/python -m tests.bench $(ARGS)

faults: $(TOOLS)
	$(BIN)/python -m tests.faults.long_run $(ARGS)

# Checked each time, since a .venv can break with no file of ours changing.
$(VENV): always
	@sh deploy/make-venv "$(PYTHON)"

# Installing builds the C core, so a change to it installs again.
$(PRODUCT): $(VENV) pyproject.toml setup.py requirements-dev.txt $(wildcard solver/prism_solver/core/*.[ch])
	@echo "Installing into .venv and building the C core..."
	@$(PIP) --constraint requirements-dev.txt --editable .
	@touch $@

$(TOOLS): $(PRODUCT)
	$(PIP) --requirement requirements-dev.txt
	@touch $@

$(NODE_TOOLS): package.json package-lock.json
	npm ci --no-audit --no-fund

clean:
	rm -rf .venv node_modules build dist *.egg-info solver/prism_solver/*.so
