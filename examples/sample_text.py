"""Sample text with Hugging Face `generate`, with and without baracuda.torch.enable(), and time the sampling step."""

import argparse
import contextlib
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import torch

import baracuda
import baracuda.torch

PROMPT = "The train left the station a few minutes after nine, and"
VOCABULARY = 128256  # Llama 3's
BATCHES = 1, 64
ROUND_SECONDS = 0.02


def load(transformers: Any, name: str, prompt: str) -> tuple[Any, Any, Callable[[list[int]], str]]:
    """Return a model, a prompt's tokens, and a way to spell tokens."""
    if name == "random":
        config = transformers.LlamaConfig(
            vocab_size=VOCABULARY,
            hidden_size=64,
            intermediate_size=128,
            num_hidden_layers=2,
            num_attention_heads=2,
            initializer_range=0.4,  # This spreads the logits enough for top-p to drop some of the top k.
        )
        torch.manual_seed(0)
        return transformers.LlamaForCausalLM(config).eval(), torch.randint(VOCABULARY, (1, 8)), str
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    tokens = tokenizer(prompt, return_tensors="pt", truncation=True).input_ids
    if not tokens.numel():
        raise ValueError("the prompt has no tokens.")
    return transformers.AutoModelForCausalLM.from_pretrained(name), tokens, lambda ids: repr(tokenizer.decode(ids))


def microseconds(step: Callable[[], Any], on_gpu: bool) -> float:
    """Return the median time of a step in a loop, with the host's share."""

    def loop(calls: int) -> float:
        start = time.perf_counter()
        for _ in range(calls):
            step()
        if on_gpu:
            torch.cuda.synchronize()
        return (time.perf_counter() - start) / calls

    loop(1)
    calls = max(1, round(ROUND_SECONDS / loop(1)))
    return statistics.median(loop(calls) for _ in range(9 if calls > 1 else 3)) * 1e6


def compare(transformers: Any, args: argparse.Namespace) -> None:
    model, prompt, spell = load(transformers, args.model, args.prompt)
    model, prompt, on_gpu = model.to(args.device), prompt.to(args.device), args.device == "cuda"
    warpers = transformers.LogitsProcessorList(
        [transformers.TopKLogitsWarper(args.top_k), transformers.TopPLogitsWarper(args.top_p)]
    )

    def generate(batch: int) -> tuple[Any, Any]:
        """Return the tokens, and the logits of the last step."""
        torch.manual_seed(args.seed)
        tokens = prompt.repeat(batch, 1)
        options = {"top_k": args.top_k, "top_p": args.top_p, "max_new_tokens": args.tokens, "pad_token_id": 0}
        options |= {"do_sample": True, "output_logits": True, "return_dict_in_generate": True}
        result = model.generate(tokens, attention_mask=torch.ones_like(tokens), **options)
        return result.sequences, result.logits[-1]

    print(f"{args.model} on {args.device}, with top_k={args.top_k} and top_p={args.top_p}")
    for batch in args.batches:
        want, logits = generate(batch)
        with baracuda.torch.enable(cpu=not on_gpu) as enabled:
            got, _ = generate(batch)
        if not torch.equal(got, want):
            sys.exit("sample_text: the tokens differ from PyTorch's.")
        print(f"Batch {batch}: the same {got[:, prompt.shape[1] :].numel()} tokens with enable() as without")
        print(f"  {spell(got[0].tolist())}")
        for name, calls in enabled.report().items():
            print(f"  {name:<20}{calls.baracuda:4} calls on baracuda,{calls.pytorch:4} on PyTorch")

        def sample(logits: Any = logits, tokens: Any = got) -> Any:
            """What `generate` does with each step's logits."""
            return torch.multinomial(warpers(tokens, logits).softmax(-1), 1)

        for name in "PyTorch", "enable()":
            with contextlib.nullcontext() if name == "PyTorch" else baracuda.torch.enable(cpu=not on_gpu):
                print(f"  sampling step, {name:<9}{microseconds(sample, on_gpu):10.0f} us")


def main() -> None:
    has_gpu = baracuda.cuda_is_available() and torch.cuda.is_available()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "model",
        nargs="?",
        help='a name or folder, or "random" for a small seeded Llama with the whole vocabulary, which needs no '
        "download. The default is that on a GPU, and otherwise distilbert/distilgpt2.",
    )
    parser.add_argument("--prompt", default=PROMPT)
    parser.add_argument("--tokens", type=int, default=12, help="how many to add to each sequence")
    parser.add_argument("--batches", type=int, nargs="+", default=BATCHES)
    parser.add_argument("--top-k", type=int, default=50)
    parser.add_argument("--top-p", type=float, default=0.9)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cuda" if has_gpu else "cpu")
    args = parser.parse_args()
    args.model = args.model or ("random" if args.device == "cuda" else "distilbert/distilgpt2")
    if min(args.tokens, args.top_k, *args.batches) < 1:
        parser.error("--tokens, --top-k and each of --batches must be at least 1.")
    if args.device == "cuda" and not has_gpu:
        parser.error("--device is cuda, but baracuda and PyTorch do not both see a GPU.")
    try:
        import transformers
    except ImportError:
        sys.exit("sample_text: this needs transformers. Install baracuda[tokens].")
    try:
        compare(transformers, args)
    except (OSError, ValueError, MemoryError) as error:
        sys.exit(f"sample_text: {error}")


if __name__ == "__main__":
    main()
