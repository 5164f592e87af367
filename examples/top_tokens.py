"""Find a language model's likeliest next tokens with topk, checked against PyTorch and timed beside it."""

import argparse
import functools
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import torch

import baracuda

TEXT = (
    "The train left the station a few minutes after nine, and most of the passengers were asleep before it reached "
    "the river. An old woman by the window read the same page of her book again and again, because she could not "
    "stop thinking about her son, who had moved to the city ten years ago and had never once come home. When the "
    "sun came up, she opened her"
)
SHOWN_POSITIONS = 8
SHOWN_TOKENS = 5


def run_model(name: str, text: str, positions: int) -> tuple[Any, list[int], Callable[[int], str]]:
    """Return the logits that follow each of the text's last tokens, those tokens, and a way to spell a token."""
    try:
        import transformers
    except ImportError:
        raise ValueError("a model needs transformers. Install baracuda[tokens], or pass a .npy file.") from None
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    tokens = tokenizer(text, return_tensors="pt", truncation=True).input_ids
    if not tokens.numel():
        raise ValueError("the text has no tokens.")
    model = transformers.AutoModelForCausalLM.from_pretrained(name)
    with torch.no_grad():
        logits = model(tokens).logits[0, -positions:].float()
    return logits, tokens[0, -positions:].tolist(), lambda token: repr(tokenizer.decode([token]))


def load(path: str) -> Any:
    """Return (position, token) logits from a file whose last axis is the vocabulary."""
    logits = np.load(path)
    if logits.dtype.kind != "f" or not logits.ndim or not logits.size:
        raise ValueError(f"{path} holds {logits.dtype} of shape {logits.shape}, and must hold rows of floats.")
    return torch.from_numpy(logits.reshape(-1, logits.shape[-1]))


def check(logits: Any, k: int, values: Any, indices: Any) -> None:
    """torch.topk orders ties as it pleases, so the indices are compared with those of a stable sort."""
    order = torch.argsort(logits, dim=-1, descending=True, stable=True)[:, :k]
    same_values = torch.allclose(values, torch.topk(logits, k).values, rtol=0, atol=0, equal_nan=True)
    if not same_values or not torch.equal(indices, order):
        sys.exit("top_tokens: the result differs from PyTorch's.")


def microseconds(step: Callable[[], Any], on_gpu: bool) -> float:
    """Return the median time of a call. A GPU replays the calls from a graph, which leaves out the host's share."""
    calls, run = 1, step
    step()
    if on_gpu:
        calls, graph = 20, torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph):
            for _ in range(calls):
                step()
        run = graph.replay
    seconds = []
    for _ in range(9):
        start = time.perf_counter()
        run()
        if on_gpu:
            torch.cuda.synchronize()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds) * 1e6 / calls


def show(logits: Any, indices: Any, contexts: list[str], spell: Callable[[int], str]) -> None:
    best = indices[:, :SHOWN_TOKENS]
    chances = logits.float().softmax(-1).gather(-1, best)
    for context, tokens, shares in list(zip(contexts, best.tolist(), chances.tolist(), strict=True))[-SHOWN_POSITIONS:]:
        guesses = ", ".join(f"{spell(token)} {share:.0%}" for token, share in zip(tokens, shares, strict=True))
        print(f"  {context:<20}{guesses}")


def top_tokens(args: argparse.Namespace) -> None:
    spell: Callable[[int], str] = str
    if args.source.endswith(".npy"):
        logits = load(args.source)
        contexts = [f"row {row}" for row in range(len(logits))]
    else:
        logits, tokens, spell = run_model(args.source, args.text, args.positions)
        contexts = [f"after {spell(token)}" for token in tokens]
    if args.save:
        np.save(args.save, logits.numpy())
    logits = logits.to(args.device)
    values, indices = baracuda.topk(logits, args.k)
    check(logits, args.k, values, indices)
    print(f"The top {args.k} of {logits.shape[1]} tokens at {len(logits)} positions, on {args.device}:")
    show(logits, indices, contexts, spell)
    print("The result equals PyTorch's.")
    for name, topk in (("baracuda.topk", baracuda.topk), ("torch.topk", torch.topk)):
        print(f"  {name:<20}{microseconds(functools.partial(topk, logits, args.k), logits.is_cuda):10.1f} us")


def main() -> None:
    has_gpu = baracuda.cuda_is_available() and torch.cuda.is_available()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "source", nargs="?", default="distilbert/distilgpt2", help="a model's name or folder, or a .npy file of logits"
    )
    parser.add_argument("-k", type=int, default=50, help="tokens to keep at each position")
    parser.add_argument("--text", default=TEXT, help="for the model to read")
    parser.add_argument("--positions", type=int, default=64, help="how many of the text's last positions to keep")
    parser.add_argument("--save", metavar="FILE.npy", help="write the logits, for a machine that lacks the model")
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cuda" if has_gpu else "cpu")
    args = parser.parse_args()
    if args.positions < 1:
        parser.error(f"--positions is {args.positions}, and must be at least 1.")
    if args.device == "cuda" and not has_gpu:
        parser.error("--device is cuda, but baracuda and PyTorch do not both see a GPU.")
    try:
        top_tokens(args)
    except (OSError, EOFError, ValueError, MemoryError, baracuda.BaracudaError) as error:
        sys.exit(f"top_tokens: {error}")


if __name__ == "__main__":
    main()
