"""Train the reader's adapter from a seed: `python -m training`."""

import argparse
from functools import partial
from pathlib import Path
from random import Random

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer

from lambdas.adapters.models.catalogue import READER
from lambdas.adapters.models.prompt import LONGEST_QUERY
from training.fit import fit, fresh_adapter
from training.network import Network
from training.stages import STAGES

AVERAGED = 2  # stages


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path("build/training"), help="where each stage's adapter goes")
    parser.add_argument("--stage", type=int, default=1, help="start here, from the adapter of the stage before")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)  # sums come out the same only with the same number of threads
    torch.set_flush_denormal(True)
    torch.manual_seed(args.seed)

    published = partial(hf_hub_download, READER.repository, revision=READER.revision)
    weights = {name: tensor.float() for name, tensor in load_file(published("model.safetensors")).items()}
    tokenizer = Tokenizer.from_file(published("tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(LONGEST_QUERY)
    adapter = load_file(args.out / f"{args.stage - 1}.safetensors") if args.stage > 1 else fresh_adapter(weights)
    network = Network(weights | {name: adapter[name] for name in adapter if name in weights}, adapter)
    for number, stage in list(enumerate(STAGES, 1))[args.stage - 1 :]:
        rng, file = Random(f"{args.seed} {number}"), args.out / f"{number}.safetensors"
        fit(network, tokenizer, list(stage.examples(rng)), stage.rate, rng, partial(save_file, adapter, file))
    # One pass leans to doubt and the next to trust, and their mean lies between.
    last = [load_file(args.out / f"{len(STAGES) - back}.safetensors") for back in reversed(range(AVERAGED))]
    file = args.out / "reader.safetensors"
    save_file({name: torch.stack([each[name] for each in last]).mean(0) for name in last[0]}, file)
    print(f"To adopt it, copy {file} to lambdas/adapters/models/reader.safetensors and run `make eval`.")


if __name__ == "__main__":
    main()
