"""Export each model's ONNX graph, without its weights, into lambdas/adapters/models/graphs.

Run it from the project's root, with training/requirements.txt installed, only when the catalogue names another model
or training/network.py changes:

    python -m scripts.export_graphs [NAME...]
"""

import io
import sys

import lambdas  # noqa: F401  # turns the libraries' telemetry off, so it comes first

# isort: split
import onnx
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from transformers import AutoModel, AutoModelForTokenClassification

from domain.speech.reader import Answer
from lambdas.adapters.models.catalogue import EMBEDDER, MODELS, NER_LABELS, READER, SKETCHER, Model
from training.network import WIDTH, Network


class Published(torch.nn.Module):
    """Inputs run one at a time, unpadded, so the graph needs no attention mask."""

    def __init__(self, model: Model) -> None:
        super().__init__()
        kind = AutoModel if model is EMBEDDER else AutoModelForTokenClassification
        self.inner = kind.from_pretrained(
            model.repository, revision=model.revision, attn_implementation="eager", dtype=torch.float32
        )
        if model is not EMBEDDER and tuple(self.inner.config.id2label.values()) != NER_LABELS:
            raise SystemExit(f"{model.repository} has the labels {self.inner.config.id2label}")

    def forward(self, input_ids: torch.Tensor) -> torch.Tensor:
        zeros = {"token_type_ids": input_ids * 0} if self.inner.config.model_type == "bert" else {}
        return self.inner(input_ids=input_ids, **zeros)[0]


class WordTable(Published):
    def __init__(self, model: Model) -> None:
        super().__init__(EMBEDDER)

    def forward(self, input_ids: torch.Tensor) -> torch.Tensor:
        return self.inner.embeddings.word_embeddings(input_ids)


class Trained(torch.nn.Module):
    """The network that is trained, with a parameter of the published name for each weight."""

    def __init__(self, model: Model) -> None:
        super().__init__()
        weights = load_file(hf_hub_download(model.repository, "model.safetensors", revision=model.revision))
        weights |= {"classifier.weight": torch.randn(len(Answer), WIDTH), "classifier.bias": torch.randn(len(Answer))}
        self.inner = torch.nn.ParameterDict({name.replace(".", "/"): each.float() for name, each in weights.items()})

    def forward(self, input_ids: torch.Tensor) -> torch.Tensor:
        return Network({name.replace("/", "."): each for name, each in self.inner.items()}, {})(input_ids)


def export(model: Model) -> None:
    buffer = io.BytesIO()
    torch.onnx.export(
        {READER: Trained, SKETCHER: WordTable}.get(model, Published)(model).eval(),
        (torch.arange(1, 12).unsqueeze(0),),
        buffer,
        input_names=["input_ids"],
        output_names=["logits"],
        dynamic_axes={"input_ids": {1: "tokens"}},
        do_constant_folding=False,  # folding would rename the weights
        opset_version=17,
        dynamo=False,
    )
    network = onnx.load_from_string(buffer.getvalue())
    published = {slot.name: slot.name.removeprefix("inner.").replace("/", ".") for slot in network.graph.initializer}
    for slot in network.graph.initializer:
        slot.name = published[slot.name]
        slot.ClearField("raw_data")
    for node in network.graph.node:
        node.input[:] = [published.get(name, name) for name in node.input]
        node.ClearField("doc_string")  # stack traces, with this machine's paths
    model.graph.write_bytes(network.SerializeToString())


if __name__ == "__main__":
    for each in MODELS:
        if each.name in sys.argv[1:] or not sys.argv[1:]:
            export(each)
