"""Export each model's ONNX graph, without its weights, into lambdas/adapters/models/graphs.

Run it from the project's root only when the catalogue names another model, in an environment of its own:

    pip install torch==2.13.0 transformers onnx platformdirs pydantic
    python -m scripts.export_graphs
"""

import io

import lambdas  # noqa: F401  # turns the libraries' telemetry off, so it comes first

# isort: split
import onnx
import torch
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from transformers import AutoModelForSequenceClassification, AutoModelForTokenClassification

from lambdas.adapters.models.catalogue import NER, NLI, Model

HEADS = {NLI: AutoModelForSequenceClassification, NER: AutoModelForTokenClassification}


class Logits(torch.nn.Module):
    """Inputs run one at a time, unpadded, so the graph needs no attention mask."""

    def __init__(self, inner: torch.nn.Module) -> None:
        super().__init__()
        self.inner = inner

    def forward(self, input_ids: torch.Tensor) -> torch.Tensor:
        return self.inner(input_ids=input_ids).logits


def export(model: Model) -> None:
    inner = HEADS[model].from_pretrained(
        model.repository, revision=model.revision, attn_implementation="eager", dtype=torch.float32
    )
    if tuple(inner.config.id2label.values()) != model.labels:
        raise SystemExit(f"{model.repository} has the labels {inner.config.id2label}")
    buffer = io.BytesIO()
    torch.onnx.export(
        Logits(inner).eval(),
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
    with safe_open(hf_hub_download(model.repository, "model.safetensors", revision=model.revision), "numpy") as file:
        published = {f"inner.{name}": name for name in file.keys()}  # noqa: SIM118 (not a dict)
    for slot in network.graph.initializer:
        slot.name = published[slot.name]
        slot.ClearField("raw_data")
    for node in network.graph.node:
        node.input[:] = [published.get(name, name) for name in node.input]
        node.ClearField("doc_string")  # stack traces, with this machine's paths
    model.graph.write_bytes(network.SerializeToString())


if __name__ == "__main__":
    for each in HEADS:
        export(each)
