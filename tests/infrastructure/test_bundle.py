"""What travels with the code. `make test-deploy` builds whole bundles."""

from datetime import UTC, datetime

import pytest

from domain.errors import BadInput
from infrastructure import bundle
from infrastructure.options import Options
from infrastructure.sources import places_in_bundle
from lambdas.adapters.registry_file import load_registry
from lambdas.adapters.sources import RegistrySources

REGISTRY = """
version: 1
systems:
  shop:
    label: Shop
    properties:
      retries: {label: Retries, type: integer, words: [retries], source: {kind: file, file: ../app.json, path: $.n}}
"""


@pytest.fixture
def registry(tmp_path):
    path = tmp_path / "theirs/ops/registry.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(REGISTRY)
    (tmp_path / "theirs/app.json").write_text('{"n": 3}')
    (tmp_path / "theirs/ops/unnamed.env").write_text("not for AWS")
    return path


def test_a_bundled_registry_still_finds_its_files_and_takes_no_others(registry, tmp_path):
    carried, folder = places_in_bundle(registry, load_registry(registry).files()), tmp_path / "bundle"
    bundle.copy_code(carried, folder)

    assert {path.name for path in folder.iterdir()} == {"domain", "lambdas", "registry"}
    assert {path.name for path in (folder / "registry").rglob("*.*")} == {"registry.yaml", "app.json"}
    assert not list(folder.rglob("*.onnx"))
    bundled = folder / next(iter(carried))
    loaded = load_registry(bundled)
    sources, [topic] = RegistrySources(bundled.parent, lambda: datetime.now(UTC), secret={}.get), loaded.topics()
    assert [reading.value for reading in sources.read(loaded.property(topic), topic)] == [3]


def test_a_bundles_edition_changes_with_what_goes_into_it(registry, tmp_path, monkeypatch):
    carried = places_in_bundle(registry, load_registry(registry).files())
    bundle.copy_code({"pyproject.toml": bundle.ROOT / "pyproject.toml"}, tmp_path / "checkout")
    monkeypatch.setattr(bundle, "ROOT", tmp_path / "checkout")
    editions = [bundle.edition(Options(), carried), bundle.edition(Options(architecture="x86_64"), carried)]
    for file in ("theirs/app.json", "checkout/lambdas/web/index.html", "checkout/pyproject.toml"):
        (tmp_path / file).write_text("changed")
        editions.append(bundle.edition(Options(), carried))
    assert len(set(editions)) == len(editions)
    (tmp_path / "theirs/ops/unnamed.env").write_text("changed")
    assert bundle.edition(Options(), carried) == editions[-1]


def test_a_file_that_cannot_travel_is_refused(registry):
    for name in ("missing.json", str(registry.parent / "unnamed.env")):
        with pytest.raises(BadInput, match="must be a file relative to it"):
            places_in_bundle(registry, [name])


def test_a_bundle_past_lambdas_limit_is_refused(tmp_path):
    with (tmp_path / "sparse").open("wb") as file:
        file.truncate(250 * 2**20)
    bundle.check_size(tmp_path)
    (tmp_path / "more").write_text("x")
    with pytest.raises(BadInput, match="Lambda allows 250"):
        bundle.check_size(tmp_path)
