"""Which files in a folder may describe production."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import filterfalse
from pathlib import Path

from domain.drift.variables.compose import SAMPLES
from domain.errors import BadInput
from lambdas.adapters.sources.files import read_bytes
from lambdas.adapters.sources.syntax import decoded, format_of

_NOT_OURS = re.compile(
    r"\..+|node_modules|vendor|venv|site-packages|third[_-]party|build|dist|target|cdk\.out|__pycache__"
    r"|i18n|l10n|locales?|lang|translations|docs?|static|public|assets|migrations|crds|wwwroot|wrappers"
)
_NOT_PRODUCTION = re.compile(
    r"dev|develop|development|local|staging|stage|stg|qa|uat|sandbox|preview|ci|e2e|tests?|testing|testdata|fixtures?"
    r"|mocks?|examples?|samples?|dist|override|debug|integration-tests?|lint"
)
_TOOLING = re.compile(
    r"(?!\.env)\..+|.*[-.]lock\..*|(package|composer|project|nx|lerna|turbo|renovate|angular|manifest|nest-cli)\.json"
    r"|[tj]sconfig.*|.*(\.schema|-metadata)\.\w+|_config\.yml|(openapi|swagger).*|(pyproject|cargo|poetry|ruff|rustfmt|netlify|samconfig)\.toml"
    r"|(setup|tox|pytest|mypy|alembic)\.\w+|(mkdocs|codecov|action|skaffold|cloudbuild|buildspec|lefthook|amplify"
    r"|helmfile.*|chart|pnpm-workspace|release-please.*|azure-pipelines|taskfile)\.\w+|gradle.*|launchsettings\.json"
    r"|.*\.(pkr\.hcl|patch|md|bak|orig|j2|py|sh|js|ts)|.*(?<!json)\.(tpl|tmpl)"
)
_ENVIRONMENTS = re.compile(r"envs?|environments?")
_OF_A_STAGE = re.compile(r"\w+[_-](staging|dev)")  # as in stack_staging
_EXAMPLES = re.compile(r"examples?|samples?", re.I)
_A_DEPLOYMENT = re.compile(r'^(kind:|services:|provider ")|"?Type"?: \W?AWS::', re.M)
_SETS_VALUES = re.compile(r".*\.tfvars|terragrunt\.hcl|(.*[.-])?(values|compose)([.-].*)?\.ya?ml")
_STAGES = {"staging": {"staging", "stage", "stg"}, "dev": {"dev", "development", "local", "override"}}
_FORMS = ("{0}.{2}", "{1}.{2}", "{2}{0}")
_CONFIGURATION = re.compile(
    r"conf|settings|^application|^bootstrap|^\.?env\b|\.(env|ini|toml|cnf|properties|tfvars\.json)$|^prod(uction)?\b"
)


def files_under(top: Path) -> Iterator[Path]:
    """Outer files first. Links to folders are not followed."""
    for folder, folders, names in os.walk(top):
        folders[:] = sorted(name for name in folders if not _NOT_OURS.fullmatch(name.lower()))
        for name in sorted(names):
            if not _TOOLING.fullmatch(name.lower()) and _has_a_format(name) and (path := Path(folder, name)).is_file():
                yield path


def of_production(top: Path, paths: Sequence[Path]) -> list[Path]:
    """Without tests, examples and other environments, unless there is nothing else. `env/dev` may be the only one."""
    environments = defaultdict(set)
    for path in paths:
        for folder in (each for each in path.parents if _ENVIRONMENTS.fullmatch(each.parent.name)):
            environments[folder.parent].add(folder)
    sole = {folder for folders in environments.values() if len(folders) == 1 for folder in folders}

    def unlabelled(path: Path) -> Path:
        folder = next((each for each in path.parents if each in sole), None)
        return folder.parent / path.relative_to(folder) if folder else path

    return [path for path in paths if not _is_elsewhere(unlabelled(path)) or _stands_in(top, path)] or list(paths)


def with_examples(top: Path, ours: list[Path], paths: Sequence[Path]) -> list[Path]:
    """Where nothing else deploys anything, as in a library of Terraform modules, its examples stand for production."""
    if any(_deploys(top / path) for path in ours):
        return ours
    examples = (path for path in paths if is_an_example(path))
    plain = (path for path in examples if not _is_elsewhere(Path(*filterfalse(_EXAMPLES.fullmatch, path.parts))))
    return list(dict.fromkeys((*ours, *plain)))


def environment_of(path: Path) -> str:
    """Staging or dev, for a file that only sets values for that one: variables, a chart's values or Compose."""
    if not _SETS_VALUES.fullmatch(path.name) or is_an_example(path):
        return ""
    named = {each for each, words in _STAGES.items() if set(re.split(r"[/._-]", path.as_posix().lower())) & words}
    return named.pop() if len(named) == 1 else ""


def is_an_example(path: Path) -> bool:
    return any(map(_EXAMPLES.fullmatch, path.parts[:-1]))


def _deploys(path: Path) -> bool:
    with suppress(BadInput):
        return bool(_A_DEPLOYMENT.search(decoded(read_bytes(path))))
    return False


def env_file(path: Path) -> Path:
    """A `.env` is seldom committed. The sample that people copy it from stands in for it."""
    samples = (
        path.with_name(form.format(path.name, path.name.lstrip("."), each)) for each in SAMPLES for form in _FORMS
    )
    return next((each for each in (path, *samples) if each.is_file()), path)


def _stands_in(top: Path, path: Path) -> bool:
    is_the_sample = "env" in path.name and top / path == env_file(top / path.with_name(".env"))
    return is_the_sample and not _is_elsewhere(path.with_name(".env"))


def _is_elsewhere(path: Path) -> bool:
    """Whether a path, from the folder that was searched, is of another environment, a test or an example."""
    *folders, name = (part.lower().strip("_") for part in path.parts)
    first, *rest = re.split(r"[._-]", name)
    is_a_label = (
        len(rest) == 1 or "values" in rest or rest[0] in ("compose", "config", "settings")
    )  # and not test-runner.yaml
    labels = [part for part in (*rest, first * is_a_label) if part != "mock"]  # a mock service may well be deployed
    stages = (stage[1] for each in folders if (stage := _OF_A_STAGE.fullmatch(each)))
    return any(_NOT_PRODUCTION.fullmatch(part) for part in (*folders, *labels, *stages))


def looks_like_configuration(path: Path) -> bool:
    """Deep in a repository, most JSON and YAML is data."""
    is_yaml = path.suffix.lower() in (".yaml", ".yml")
    near = path.parts if is_yaml else path.parts[-2:]
    is_its_folders = is_yaml and path.stem == path.parent.name  # prometheus/prometheus.yml
    return len(path.parts) == 1 or is_its_folders or any(_CONFIGURATION.search(part.lower()) for part in near)


def _has_a_format(name: str) -> bool:
    try:
        return format_of(name) != "sql" or name.lower() in ("schema.sql", "structure.sql")
    except BadInput:
        return False
