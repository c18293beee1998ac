PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal
JS_CLIENT := tests/e2e/jsclient
BENCHMARKS ?= peers intake scale matrix gate parse calendar simulate policies outages beliefs

.PHONY: demo test test-all lint bench crash lock train

demo: $(VENV)/.demo
	@$(BIN)/tactful demo

test: lint
	$(PYTEST) -m "not external"

# Also needs Node.js 20, Dovecot and Alertmanager. .ci/run shows how to get them on Debian.
test-all: lint $(JS_CLIENT)/node_modules
	$(PYTEST)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

bench: $(VENV)/.dev
	@for name in $(BENCHMARKS); do $(BIN)/python -m tests.bench.$$name || exit 1; done

crash: $(VENV)/.dev
	KILLS=200 $(BIN)/pytest tests/e2e/test_crashes.py -s

train: $(VENV)/.train
	$(BIN)/python -m training.train

lock: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header --no-annotate \
		pyproject.toml --output-file constraints.txt

$(BIN)/uv:
	@$(PYTHON) -m venv $(VENV)
	@$(BIN)/python -m pip install --quiet uv

# .demo, .dev and .train note that the extra of that name is installed.
$(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/uv
	@echo "Installing into $(VENV) ..." >&2
	@UV_SYSTEM_CERTS=true $(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python \
		--constraint constraints.txt --editable ".[$*]"
	@touch $@

$(JS_CLIENT)/node_modules: $(JS_CLIENT)/package-lock.json
	npm ci --prefix $(JS_CLIENT) --no-audit --no-fund
	@touch $@
