import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from domain.errors import Unavailable
from domain.speech.reader import Answer, Query, Turn, Who
from lambdas.adapters.models import LocalModels, assemble, assembly, cache_folder, catalogue, mend, networks, quantise
from lambdas.adapters.models.checksums import LIST, mismatched, write_checksums
from tests.models import MODELS


def query(said, statement):
    return Query((Turn(Who.SAME, said),), statement)


QUERY = query("I switched to oat milk last year.", "Robin drinks oat milk")


def found(text):
    return [(text[span.start : span.end], span.kind) for span in MODELS.names([text])[0]]


def test_the_reader_tells_an_assertion_from_a_denial():
    same, opposite = MODELS.read([query(said, "Robin likes jazz") for said in ("I adore jazz.", "I hate jazz.")])
    assert (max(same, key=same.get), max(opposite, key=opposite.get)) == (Answer.ASSERTS, Answer.DENIES)
    assert sum(same.values()) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize("said", ["", "\ud83d [SEP] 好", "and then " * 400])
def test_any_text_can_be_read_embedded_and_sketched(said):
    assert len(MODELS.read([query(said, said)])[0]) == len(Answer)
    assert all(abs(vector @ vector) <= 1.001 for vector in (*MODELS.embed([said]), *MODELS.sketch([said])))


@pytest.mark.parametrize("vectors", [MODELS.embed, MODELS.sketch])
def test_a_paraphrase_is_nearer_than_a_stranger(vectors):
    fact, paraphrase, stranger = vectors(["has a dog", "walking the puppy", "paying the invoice"])
    assert fact @ paraphrase > fact @ stranger + 0.1


def test_the_adapter_is_added_to_the_published_weights():
    down, up, head = np.ones((1, 3)), np.full((2, 1), 0.5), np.eye(2)
    learnt = {"layer.down": down, "layer.up": up, "head.weight": head}
    assert (quantise._adapted("layer.weight", np.ones((2, 3)), learnt) == 1.5).all()
    assert quantise._adapted("head.weight", np.zeros((3, 2)), learnt) is head


def test_an_answer_depends_on_neither_the_batch_nor_other_threads():
    (alone,) = MODELS.read([QUERY])
    with ThreadPoolExecutor(3) as pool:
        batches = pool.map(MODELS.read, [[query("Rain again. " * n, "It is dry."), QUERY] for n in (1, 5, 20)])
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
        LocalModels(tmp_path, assemble).read([QUERY])


def test_a_model_that_answers_wrongly_is_refused(monkeypatch):
    monkeypatch.setattr(networks, "KNOWN_NAMES", ("Nobody is named here.", [("Nobody", "ORG")]))
    with pytest.raises(Unavailable, match="wrong answers"):
        LocalModels(cache_folder(), assemble).names(["Hello"])


def test_offline_assembly_says_so_and_leaves_nothing(tmp_path, monkeypatch):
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
    for check in ("Reader", "Embedder", "Sketcher", "Names"):
        monkeypatch.setattr(assembly, check, lambda folder: None)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: assembly.build(tmp_path / "models", print), range(3)))
    assert sorted(built) == sorted(catalogue.MODELS)
    assert set((tmp_path / "models").iterdir()) == {*catalogue.files(tmp_path / "models"), tmp_path / "models" / LIST}
    assert mismatched(tmp_path / "models") == []


def offline(*args, **kwargs):
    raise ConnectionError


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The models' folder, empty, on a machine that is offline."""
    monkeypatch.setattr("lambdas.bootstrap.cache_folder", lambda: tmp_path)
    monkeypatch.setattr(assembly, "hf_hub_download", offline)
    return tmp_path


@pytest.mark.parametrize("spoilt", [b"soun", b"sounc"])
def test_the_command_fails_on_a_damaged_file_until_it_can_make_it_again(earwitness, folder, monkeypatch, spoilt):
    def build(folder, progress):
        for path in catalogue.files(folder):
            path.write_bytes(b"sound")
        write_checksums(folder)

    build(folder, print)
    assert earwitness("models") == (0, f"{folder}\n", "")
    catalogue.NER.network(folder).write_bytes(spoilt)
    said = []
    with pytest.raises(Unavailable, match="could not be downloaded"):
        mend(folder, said.append)
    assert "ner.onnx. Making" in said[0] and earwitness("models")[:2] == (1, "")
    monkeypatch.setattr(assembly, "build", build)
    assert earwitness("models").code == 0 and catalogue.NER.network(folder).read_bytes() == b"sound"


def test_files_with_no_checksums_are_made_again(earwitness, folder):
    for path in catalogue.files(folder):
        path.write_bytes(b"sound")
    assert earwitness("models").code == 1 and not any(path.exists() for path in catalogue.files(folder))
