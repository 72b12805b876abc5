"""Building the models on the user's machine, with no PyTorch.

The hub serves weights only, so the graphs are committed without theirs. Assembly attaches the weights by name,
adds the reader's adapter, quantises them to 8 bits, and checks known answers, all in a folder of its own. Only then do
the files move into place, so nobody ever loads half a model, whether the builder dies or has a rival.
"""

import hashlib
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import onnx
import onnxruntime
from filelock import FileLock
from huggingface_hub import hf_hub_download

from domain.errors import Unavailable
from lambdas.adapters.models.catalogue import MODELS, Model, complete, files
from lambdas.adapters.models.checksums import write_checksums
from lambdas.adapters.models.networks import Embedder, Names, Reader, Sketcher
from lambdas.adapters.models.quantise import quantised


def build(folder: Path, progress: Callable[[str], None]) -> None:
    workshop = folder.with_name(f"{folder.name}.partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{folder.name}.lock")):
            if complete(folder):  # by another process, while we waited
                return
            workshop.mkdir(exist_ok=True)
            try:
                with ThreadPoolExecutor() as pool:  # one model is prepared while the others download
                    list(pool.map(lambda model: _build(model, workshop, progress), MODELS))
                for network in (Reader, Embedder, Sketcher, Names):
                    network(workshop)  # loading checks the known answers
                folder.mkdir(exist_ok=True)
                for path in (write_checksums(workshop), *files(workshop)):
                    path.replace(folder / path.name)
            finally:
                shutil.rmtree(workshop)
    except OSError as error:
        raise Unavailable(f"The models cannot be written to {folder}: {error.strerror}.") from error


def _build(model: Model, workshop: Path, progress: Callable[[str], None]) -> None:
    progress(f"Fetching and preparing {model.name} from {model.repository} (first use only)")
    weights, tokenizer = (_download(model, name) for name in model.downloads)
    unfolded = workshop / f"{model.name}.unfolded.onnx"
    onnx.save(quantised(model.graph, weights, model.adapter), unfolded)
    _fold(unfolded, model.network(workshop))
    shutil.copyfile(tokenizer, model.tokenizer(workshop))


def _download(model: Model, name: str) -> Path:
    try:
        path = Path(hf_hub_download(model.repository, name, revision=model.revision))
    except Exception as error:  # the hub's client raises its own errors, its HTTP library's and the system's
        raise Unavailable(
            f"{model.repository} could not be downloaded from Hugging Face ({type(error).__name__}). "
            "It is needed once: check the connection and try again."
        ) from error
    with path.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != model.downloads[name]:
            raise Unavailable(
                f"{path.resolve()} is not the published {name} of {model.repository}. Delete it and try again."
            )
    return path


def _fold(source: Path, target: Path) -> None:
    """Work out once whatever does not depend on the input. The result suits any processor."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(target)
    options.log_severity_level = 4
    onnxruntime.InferenceSession(source, options, ["CPUExecutionProvider"])
