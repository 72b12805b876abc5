import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from domain.errors import Unavailable
from lambdas.adapters.models import LocalModels, assemble, assembly, cache_folder, catalogue, networks
from tests.models import MODELS

PAIR = ("I switched to oat milk last year.", "I drink oat milk.")


def found(text):
    return [(text[span.start : span.end], span.kind) for span in MODELS.names([text])[0]]


def test_tells_entailment_from_contradiction():
    same, opposite = MODELS.infer([("I adore jazz.", "I like jazz."), ("I hate jazz.", "I like jazz.")])
    assert same.entailment > 0.8
    assert opposite.contradiction > 0.8


def test_an_answer_depends_on_neither_the_batch_nor_other_threads():
    (alone,) = MODELS.infer([PAIR])
    with ThreadPoolExecutor(3) as pool:
        batches = pool.map(MODELS.infer, [[("Rain again. " * n, "It is dry."), PAIR] for n in (1, 5, 20)])
    assert [batch[1] for batch in batches] == [alone] * 3


def test_names_are_whole_words_at_character_offsets():
    assert found("🙂 \ud83d Café talk: Siobhán Kowalczyk left for Lisbon.") == [
        ("Siobhán Kowalczyk", "PER"),
        ("Lisbon", "LOC"),
    ]
    assert MODELS.names(["", "  ", "nothing to see"]) == [[], [], []]


def test_a_long_text_is_read_to_its_end():
    assert found("We talked for a while and then Maria Lopez went home. " * 70) == [("Maria Lopez", "PER")] * 70


def test_importing_loads_no_runtime():
    heavy = "{'onnxruntime', 'numpy', 'tokenizers', 'huggingface_hub'}"
    code = f"import sys, lambdas.adapters.models; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_missing_files_are_obtained_once_on_first_use(tmp_path):
    assemble(cache_folder())
    calls = []

    def obtain(folder):
        calls.append(folder)
        folder.symlink_to(cache_folder())

    models = LocalModels(tmp_path / "models", obtain)
    assert (models.ready, calls) == (False, [])
    with ThreadPoolExecutor(2) as pool:
        assert all(pool.map(models.names, [["Ask Maria Lopez."]] * 2))
    assert (models.ready, calls) == (True, [tmp_path / "models"])


def test_damaged_files_are_a_plain_error(tmp_path):
    for path in catalogue.files(tmp_path):
        path.write_text("not a model")
    with pytest.raises(Unavailable, match="damaged"):
        LocalModels(tmp_path, assemble).infer([PAIR])


def test_a_model_that_answers_wrongly_is_refused(monkeypatch):
    monkeypatch.setattr(networks, "KNOWN_NAMES", ("Nobody is named here.", [("Nobody", "ORG")]))
    with pytest.raises(Unavailable, match="wrong answers"):
        LocalModels(cache_folder(), assemble).names(["Hello"])


def test_offline_assembly_says_so_and_leaves_nothing(tmp_path, monkeypatch):
    def offline(*args, **kwargs):
        raise ConnectionError

    monkeypatch.setattr(assembly, "hf_hub_download", offline)
    with pytest.raises(Unavailable, match="could not be downloaded"):
        assemble(tmp_path / "models")
    assert not [path for path in tmp_path.iterdir() if path.is_dir()]


def test_a_download_with_another_hash_is_refused(tmp_path, monkeypatch):
    (tmp_path / "weights").write_text("something else")
    monkeypatch.setattr(assembly, "hf_hub_download", lambda *args, **kwargs: tmp_path / "weights")
    with pytest.raises(Unavailable, match="not the published"):
        assemble(tmp_path / "models")


def test_rival_builders_build_once_and_leave_only_what_inference_needs(tmp_path, monkeypatch):
    built = []

    def build(model, workshop, progress):
        built.append(model)
        for path in (model.network(workshop), model.tokenizer(workshop), workshop / "scrap"):
            path.touch()

    monkeypatch.setattr(assembly, "_build", build)
    for check in ("Entailment", "Names"):
        monkeypatch.setattr(assembly, check, lambda folder: None)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: assembly.build(tmp_path / "models", print), range(3)))
    assert built == list(catalogue.MODELS)
    assert set((tmp_path / "models").iterdir()) == set(catalogue.files(tmp_path / "models"))
