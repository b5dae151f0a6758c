# Needs only Python 3.11 or later. To choose which one: make PYTHON=/path/to/python
IS_RECENT = -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for name in python3 python3.13 python3.12 python3.11 python; do \
	$$name $(IS_RECENT) 2>/dev/null && echo $$name && break; done)

# Through `python -m`, since the scripts in .venv/bin break when the folder is moved.
RUN = .venv/bin/python -m
INSTALL = $(RUN) pip install --quiet --disable-pip-version-check --constraint constraints.txt
PYTEST = $(RUN) pytest -ra --numprocesses auto --maxprocesses 4
SEEDS ?= 3

# PyTorch is large, so it has an environment of its own, which only two targets install.
PYTORCH = .venv/pytorch
NEEDS_PYTORCH = $(if $(M),$(filter models diagnose --compare,$(M)),yes)

.PHONY: runtime dictionaries spell site test test-pytorch audit quick lint lint-scripts serve check seeds measure clean
.NOTPARALLEL:

site: .venv/book-installed runtime dictionaries
	$(RUN) bendbook build

test: .venv/dev-installed runtime dictionaries
	$(PYTEST) --dist loadfile --no-loadscope-reorder

test-pytorch: $(PYTORCH)/installed
	PYTHONPATH=src $(PYTORCH)/bin/python -m pytest -ra --confcutdir tests/pytorch tests/pytorch

# The sweeps: every page, notebook and PDF, and other browsers, seeds and processors' arithmetic.
audit: .venv/dev-installed runtime
	$(PYTEST) --dist worksteal tests/audit

# The tests that build nothing, or any that you name: make quick T=tests/pdf/test_building.py
quick: .venv/dev-installed
	$(RUN) pytest --quiet --exitfirst --failed-first $(or $(T),-m "not slow")

lint: .venv/dev-installed lint-scripts
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) check_jsonschema --builtin-schema github-workflows .github/workflows/*.yml
	$(RUN) check_jsonschema --builtin-schema github-issue-forms .github/ISSUE_TEMPLATE/*.yml
	$(RUN) check_jsonschema --builtin-schema dependabot .github/dependabot.yml
	.venv/bin/zizmor --offline --quiet --strict-collection .github

# The only target that needs Node.js. To format the scripts: make lint-scripts T=--fix
lint-scripts: .venv/created .ci/scripts/node_modules/installed
	.venv/bin/python .ci/scripts/check.py $(T)

serve: .venv/book-installed runtime dictionaries
	$(RUN) bendbook serve

check: .venv/book-installed dictionaries
	$(RUN) bendbook check

spell: .venv/book-installed dictionaries
	$(RUN) bendbook spell

seeds: .venv/book-installed
	$(RUN) bendbook check --seeds $(SEEDS)

# Results too slow for a build: those out of date, or any that you name: make measure M=race
measure: $(if $(NEEDS_PYTORCH),$(PYTORCH)/installed,.venv/book-installed)
	OPENBLAS_NUM_THREADS=1 PYTHONPATH=src \
		$(if $(NEEDS_PYTORCH),$(PYTORCH),.venv)/bin/python -m bendbook.measurements $(M)

# Python for the readers' browsers. It is fetched once, and the book builds without it.
runtime: .venv/book-installed
	@$(RUN) bendbook.runnable.runtime

# The pinned dictionaries. Without them, `check` says that it leaves the spelling out.
dictionaries: .venv/book-installed
	@$(RUN) bendbook.press.spelling

clean:
	rm -rf _build

.venv/created:
	@"$(PYTHON)" $(IS_RECENT) 2>/dev/null || { \
		echo "Python 3.11 or later is needed. Install it, or name it: make PYTHON=/path/to/python" >&2; \
		exit 1; }
	"$(PYTHON)" -m venv .venv
	@touch $@

.venv/book-installed: .venv/created pyproject.toml constraints.txt
	@echo "Installing the book's tools into .venv. The first time takes a minute or two."
	$(INSTALL) --editable .
	@touch $@

.venv/dev-installed: .venv/created pyproject.toml constraints.txt
	@echo "Installing the tools for tests into .venv. The first time takes a minute or two."
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/book-installed

$(PYTORCH)/installed: .venv/created requirements-pytorch.txt
	@echo "Installing PyTorch and Transformers into $(PYTORCH). On Linux they can take several gigabytes."
	.venv/bin/python -m venv $(PYTORCH)
	$(PYTORCH)/bin/python -m pip install --quiet --disable-pip-version-check --requirement requirements-pytorch.txt
	@touch $@

.ci/scripts/node_modules/installed: .ci/scripts/package.json
	@command -v npm >/dev/null || { \
		echo "Checking the browser's scripts needs Node.js and npm. Install them." >&2; exit 1; }
	cd .ci/scripts && npm install --ignore-scripts --no-audit --no-fund --loglevel error
	@touch $@
