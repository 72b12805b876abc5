BIN := .venv/bin
INSTALLED := .venv/.installed
CDK := $(BIN)/cdk
EMULATOR := .venv-emulator/bin/ministack

.PHONY: install demo test test-ship test-deploy lint eval train bench simulate mutation contract requirements

install: $(INSTALLED)
	@command -v npm > /dev/null && $(MAKE) --silent $(CDK) \
		|| echo "Installed without cdk, which only deploying needs. For that, install Node.js and run this again."

$(INSTALLED): requirements.txt pyproject.toml
	python3 -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements.txt uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --requirement requirements.txt --editable .
	$(BIN)/earwitness models
	touch $@

$(CDK): package.json | $(INSTALLED)
	npm install --no-audit --no-fund --loglevel error
	ln -sf ../../node_modules/.bin/cdk $@
	touch $@

# In a venv of its own, so that a function finds nothing on its path that is missing from its bundle.
$(EMULATOR): tests/deploy/requirements.txt | $(INSTALLED)
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv-emulator
	$(BIN)/uv pip install --quiet --python .venv-emulator --compile-bytecode --requirement $<

demo: $(INSTALLED)
	$(BIN)/earwitness demo $(ARGS)

test: $(INSTALLED)
	$(BIN)/pytest -q -n 2 --dist loadfile $(ARGS)

test-ship: $(INSTALLED)
	$(BIN)/pytest -q -m ship tests/ship $(ARGS)

test-deploy: $(INSTALLED) $(CDK) $(EMULATOR)
	$(BIN)/pytest -v -x -m deploy tests/deploy $(ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

eval: $(INSTALLED)
	$(BIN)/python -m benchmarks.accuracy $(ARGS)

# PyTorch has a venv of its own, so that nothing else can come to need it.
train: $(INSTALLED)
	test -x .venv-training/bin/pip || python3 -m venv .venv-training
	.venv-training/bin/pip install --quiet --requirement training/requirements.txt --editable .
	.venv-training/bin/python -m training $(ARGS)

bench: $(INSTALLED)
	$(BIN)/python -m benchmarks.speed $(ARGS)

simulate: $(INSTALLED)
	SEEDS=$(or $(SEEDS),200) $(BIN)/pytest -q -n 2 tests/simulation $(ARGS)

mutation: $(INSTALLED)
	$(BIN)/python -m tests.mutation $(ARGS)

contract: $(INSTALLED)
	$(BIN)/python -m tests.contract

requirements:
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --no-header --no-annotate --quiet -o requirements.txt
