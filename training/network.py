"""DeBERTa-v3 for short inputs, with a low-rank adapter on its upper layers.

It computes what the published model does, with less work: only the relative positions in use are multiplied, and the
last layer works on the first token alone. scripts/export_graphs.py exports this same code for users.
"""

from collections.abc import Mapping

import torch
from torch import Tensor
from torch.nn import functional

from lambdas.adapters.models.prompt import LONGEST_QUERY

LAYERS, HEADS, WIDTH = 12, 12, 768
HEAD_WIDTH = WIDTH // HEADS
SAME_PLACE = 256  # the row of the position table for a distance of nothing


class Network(torch.nn.Module):
    """`adapter` holds NAME.down and NAME.up for each adapted layer. Their product is added to NAME.weight."""

    def __init__(self, weights: Mapping[str, Tensor], adapter: Mapping[str, Tensor]) -> None:
        super().__init__()
        self.weights, self.adapter = weights, adapter
        self._positions: dict[str, Tensor] = {}

    def forward(self, input_ids: Tensor, padding: Tensor | None = None) -> Tensor:
        words = functional.embedding(input_ids, self.weights["deberta.embeddings.word_embeddings.weight"])
        states = self._norm("deberta.embeddings", words)
        places = torch.arange(input_ids.shape[1])
        distances = places[:, None] - places[None, :] + (input_ids.shape[1] - 1)
        for layer in range(LAYERS):
            name = f"deberta.encoder.layer.{layer}"
            asking = states[:, :1] if layer == LAYERS - 1 else states
            rows = distances[:1] if layer == LAYERS - 1 else distances
            attended = self._attend(f"{name}.attention.self", asking, states, rows, padding)
            states = asking + self._linear(f"{name}.attention.output.dense", attended)
            states = self._norm(f"{name}.attention.output", states)
            wide = functional.gelu(self._linear(f"{name}.intermediate.dense", states))
            states = self._norm(f"{name}.output", states + self._linear(f"{name}.output.dense", wide))
        return self._linear("classifier", functional.gelu(self._linear("pooler.dense", states)))[:, 0]

    def _attend(self, name: str, asking: Tensor, states: Tensor, distances: Tensor, padding: Tensor | None) -> Tensor:
        query = _split(self._linear(f"{name}.query_proj", asking))
        key, value = (_split(self._linear(f"{name}.{part}_proj", states)) for part in ("key", "value"))
        length = states.shape[1]
        in_use = slice(LONGEST_QUERY - length + 1, LONGEST_QUERY + length)
        index = distances.expand(states.shape[0], HEADS, -1, -1)
        to_place = (query @ self._places(f"{name}.key_proj")[..., in_use]).gather(-1, index)
        from_place = (key @ self._places(f"{name}.query_proj")[..., in_use]).gather(-1, index.transpose(2, 3))
        scores = (query @ key.transpose(2, 3) + to_place + from_place.transpose(2, 3)) * (3 * HEAD_WIDTH) ** -0.5
        if padding is not None:
            scores = scores.masked_fill(padding[:, None, None, :], -1e9)
        return (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)

    def _places(self, name: str) -> Tensor:
        """The adapter leaves positions alone, so each projection of them is worked out once."""
        if name not in self._positions:
            table = self._norm("deberta.encoder", self.weights["deberta.encoder.rel_embeddings.weight"])
            near = table[None, SAME_PLACE - LONGEST_QUERY : SAME_PLACE + LONGEST_QUERY]
            self._positions[name] = _split(self._published(name, near)).transpose(2, 3).contiguous()
        return self._positions[name]

    def _linear(self, name: str, given: Tensor) -> Tensor:
        result = self._published(name, given)
        if f"{name}.down" in self.adapter:
            result = result + given @ self.adapter[f"{name}.down"].T @ self.adapter[f"{name}.up"].T
        return result

    def _published(self, name: str, given: Tensor) -> Tensor:
        return functional.linear(given, self.weights[f"{name}.weight"], self.weights[f"{name}.bias"])

    def _norm(self, name: str, given: Tensor) -> Tensor:
        weight, bias = (self.weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(given, (WIDTH,), weight, bias, 1e-7)


def _split(states: Tensor) -> Tensor:
    return states.reshape(states.shape[0], -1, HEADS, HEAD_WIDTH).transpose(1, 2)
