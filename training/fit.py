"""Fitting the adapter to examples, on one core."""

import math
import time
from collections.abc import Callable, Sequence
from random import Random

import torch
from tokenizers import Tokenizer
from torch import Tensor

from domain.speech.reader import Answer
from lambdas.adapters.models.prompt import prompt
from training.example import Example
from training.network import LAYERS, Network

RANK, ADAPTED = 8, 9  # layers from the top; the backward pass stops below them
PARTS = (
    *(f"attention.self.{part}_proj" for part in ("query", "key", "value")),
    *("attention.output.dense", "intermediate.dense", "output.dense"),
)
BATCH, SORTED_TOGETHER = 8, 400
WARM_UP = 15  # steps
REASONS = 0.4  # how much the right reason counts, beside the right answer to "is it asserted?"
ENTAILMENT, NEUTRAL, CONTRADICTION = range(3)  # the published head's outputs

Encoded = tuple[list[int], list[bool]]


def fresh_adapter(weights: dict[str, Tensor]) -> dict[str, Tensor]:
    """It changes nothing yet, and each answer starts as the nearest of the published model's three."""
    names = [f"deberta.encoder.layer.{layer}.{part}" for layer in range(LAYERS - ADAPTED, LAYERS) for part in PARTS]
    adapter = {}
    for name in (*names, "pooler.dense"):
        outputs, inputs = weights[f"{name}.weight"].shape
        adapter[f"{name}.down"] = torch.randn(RANK, inputs) / math.sqrt(inputs)
        adapter[f"{name}.up"] = torch.zeros(outputs, RANK)
    nearest = {Answer.ASSERTS: ENTAILMENT, Answer.DENIES: CONTRADICTION, Answer.WRONG_DETAIL: CONTRADICTION}
    rows = torch.tensor([nearest.get(answer, NEUTRAL) for answer in Answer])
    adapter["classifier.weight"] = weights["classifier.weight"][rows]
    adapter["classifier.bias"] = weights["classifier.bias"][rows] - rows.bincount()[rows].log()
    return adapter


def fit(
    network: Network,
    tokenizer: Tokenizer,
    examples: Sequence[Example],
    rate: float,
    rng: Random,
    save: Callable[[], None],
) -> None:
    encoded = [(tokenizer.encode(*prompt(query)).ids, [each in right for each in Answer]) for query, right in examples]
    batches = _batches(encoded, rng)
    print(f"{len(encoded)} examples, {sum(len(ids) for ids, _ in encoded)} tokens, {len(batches)} steps", flush=True)
    learning = [tensor.requires_grad_() for tensor in network.adapter.values()]
    optimiser = torch.optim.AdamW(learning, rate, betas=(0.9, 0.99), weight_decay=0)
    started, losses = time.monotonic(), []
    for step, batch in enumerate(batches, 1):
        optimiser.param_groups[0]["lr"] = rate * min(step / WARM_UP, 1, 1.5 * (1 - (step - 1) / len(batches)))
        loss = _loss(network, batch)
        loss.backward()  # type: ignore[no-untyped-call, unused-ignore]
        torch.nn.utils.clip_grad_norm_(learning, 2)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if step % 25 == 0 or step == len(batches):
            print(f"step {step}: loss {sum(losses) / len(losses):.3f}, {time.monotonic() - started:.0f} s", flush=True)
            losses.clear()
            save()


def _batches(encoded: list[Encoded], rng: Random) -> list[list[Encoded]]:
    """Examples of much the same length go together, so that little is spent on padding."""
    rng.shuffle(encoded)
    batches = []
    for start in range(0, len(encoded), SORTED_TOGETHER):
        alike = sorted(encoded[start : start + SORTED_TOGETHER], key=lambda each: len(each[0]))
        batches += [alike[first : first + BATCH] for first in range(0, len(alike), BATCH)]
    rng.shuffle(batches)
    return batches


def _loss(network: Network, batch: list[Encoded]) -> Tensor:
    ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(ids) for ids, _ in batch], batch_first=True)
    right = torch.tensor([right for _, right in batch])
    odds = network(ids, ids == 0).log_softmax(-1)
    asserted = torch.where(right[:, 0], odds[:, 0], odds[:, 1:].logsumexp(-1))
    answered = odds.masked_fill(~right, -1e9).logsumexp(-1)
    return -((1 - REASONS) * asserted + REASONS * answered).mean()  # type: ignore[no-any-return, unused-ignore]
