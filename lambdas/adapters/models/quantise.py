"""Fill a weightless graph with the published weights and our adapter, a byte each.

Each output's weights have a scale of their own, and at run time so have each token's activations. onnxruntime's
`quantize_dynamic` uses one scale for all the tokens, and DeBERTa has a few huge activations that would swamp the
rest. Its block-wise MatMulNBits is a little more exact, but slower.
"""

from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from safetensors import safe_open
from safetensors.numpy import load_file

LARGEST_WEIGHT = 63  # seven bits: with eight, a processor without VNNI overflows as it adds two products


def quantised(graph: Path, weights: Path, adapter: Path | None = None) -> onnx.ModelProto:
    network = onnx.load(graph)
    learnt = {name: tensor.astype(np.float32) for name, tensor in load_file(adapter).items()} if adapter else {}
    slots = {slot.name for slot in network.graph.initializer}
    # A linear layer is exported as MatMul(x, Transpose(weight)).
    transposed = {
        n.output[0]: n.input[0] for n in network.graph.node if n.op_type == "Transpose" and n.input[0] in slots
    }
    varying = {"input_ids"}
    nodes: list[onnx.NodeProto] = []
    tensors: dict[str, NDArray[np.generic]] = {}
    with safe_open(weights, "numpy") as published:
        for node in network.graph.node:
            if varying.intersection(node.input):
                varying.update(node.output)
            # A layer with a constant input stays as published, as in training, and is folded away afterwards.
            if node.op_type == "MatMul" and node.input[0] in varying and (name := transposed.get(node.input[1])):
                nodes += _linear(node, name, _adapted(name, published.get_tensor(name), learnt), tensors)
            elif node.op_type == "Gather" and node.input[0] in slots:
                nodes += _embedding(node, published.get_tensor(node.input[0]), tensors)
            else:
                nodes.append(node)
        needed = {name for node in nodes for name in node.input}
        nodes = [node for node in nodes if node.output[0] in needed or node.output[0] not in transposed]
        for name in sorted(slots.intersection(name for node in nodes for name in node.input)):
            tensors[name] = learnt[name] if name in learnt else published.get_tensor(name).astype(np.float32)
    filled = [numpy_helper.from_array(tensor, name) for name, tensor in tensors.items()]
    return helper.make_model(
        helper.make_graph(nodes, graph.stem, network.graph.input, network.graph.output, filled),
        ir_version=network.ir_version,
        opset_imports=[*network.opset_import, helper.make_opsetid("com.microsoft", 1)],
    )


def _adapted(name: str, weight: NDArray[np.float32], learnt: dict[str, NDArray[np.float32]]) -> NDArray[np.float32]:
    layer = name.removesuffix(".weight")
    if f"{layer}.down" in learnt:
        return weight + learnt[f"{layer}.up"] @ learnt[f"{layer}.down"]
    return learnt.get(name, weight)


def _to_bytes(rows: NDArray[np.float32], largest: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Values and scales, one scale for each row."""
    scales = np.maximum(np.maximum(rows.max(-1), -rows.min(-1)).astype(np.float32), 1e-9)[..., None] / largest
    scaled = rows / scales
    return np.rint(scaled, out=scaled).astype(np.int8), scales


def _linear(
    node: onnx.NodeProto, name: str, weight: NDArray[np.float32], tensors: dict[str, NDArray[np.generic]]
) -> list[onnx.NodeProto]:
    values, scales = _to_bytes(weight, LARGEST_WEIGHT)
    tensors |= {f"{name}.values": values.T.copy(), f"{name}.scales": scales[:, 0]}
    given, (result,) = node.input[0], node.output
    sizes, peaks, levelled, product = (f"{result}.{step}" for step in ("sizes", "peaks", "levelled", "product"))
    operands = [levelled, f"{name}.values", f"{name}.scales"]
    return [
        helper.make_node("Abs", [given], [sizes]),
        helper.make_node("ReduceMax", [sizes], [peaks], axes=[-1]),
        helper.make_node("Div", [given, peaks], [levelled]),
        helper.make_node("DynamicQuantizeMatMul", operands, [product], domain="com.microsoft"),
        helper.make_node("Mul", [product, peaks], [result]),
    ]


def _embedding(
    node: onnx.NodeProto, table: NDArray[np.float32], tensors: dict[str, NDArray[np.generic]]
) -> list[onnx.NodeProto]:
    (name, ids), (rows,) = node.input, node.output
    tensors[f"{name}.values"], tensors[f"{name}.scales"] = _to_bytes(table, 127)
    return [
        helper.make_node("Gather", [f"{name}.values", ids], [f"{rows}.values"]),
        helper.make_node("Gather", [f"{name}.scales", ids], [f"{rows}.scales"]),
        helper.make_node("Cast", [f"{rows}.values"], [f"{rows}.floats"], to=onnx.TensorProto.FLOAT),
        helper.make_node("Mul", [f"{rows}.floats", f"{rows}.scales"], [rows]),
    ]
