BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: install demo test lint eval bench simulate mutation contract requirements

install: $(INSTALLED)

$(INSTALLED): requirements.txt pyproject.toml
	python3 -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements.txt uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --requirement requirements.txt --editable .
	$(BIN)/earwitness models
	touch $@

demo: $(INSTALLED)
	$(BIN)/earwitness demo $(ARGS)

test: $(INSTALLED)
	$(BIN)/pytest -q -n 2 --dist loadfile $(ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

eval: $(INSTALLED)
	$(BIN)/python -m benchmarks.accuracy $(ARGS)

bench: $(INSTALLED)
	$(BIN)/python -m benchmarks.speed $(ARGS)

simulate: $(INSTALLED)
	SEEDS=200 $(BIN)/pytest -q -n 2 tests/simulation $(ARGS)

mutation: $(INSTALLED)
	$(BIN)/python -m tests.mutation $(ARGS)

contract: $(INSTALLED)
	$(BIN)/python -m tests.contract

requirements:
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --no-header --no-annotate --quiet -o requirements.txt
