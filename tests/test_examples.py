"""The demo and the Python in the docs do what they say."""

import importlib.util
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import scipy.ndimage
from PIL import Image

import baracuda

from .harness import random_bits

ROOT = Path(__file__).parent.parent


def example(name, *arguments):
    command = [sys.executable, ROOT / f"examples/{name}.py", *arguments]
    path = os.pathsep.join([str(ROOT), os.environ.get("PYTHONPATH", "")])
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PYTHONPATH": path})


@pytest.mark.parametrize(
    "pixels", [random_bits((40, 31, 3), np.uint8), random_bits((2, 9), np.uint16)], ids=["rgb", "grey16"]
)
def test_the_median_filter_on_a_file(device, pixels, tmp_path):
    Image.fromarray(pixels).save(tmp_path / "in.png")
    done = example(
        "median_filter", tmp_path / "in.png", "--device", device, "--size", "3", "--output", tmp_path / "out.png"
    )
    assert done.returncode == 0, done.stderr
    noisy, filtered = np.hsplit(np.asarray(Image.open(tmp_path / "out.png")), 2)
    assert 0 < np.mean(noisy != pixels) < 0.5
    assert np.array_equal(filtered, scipy.ndimage.median_filter(noisy, 3, mode="mirror", axes=(0, 1)))


def test_the_median_filter_names_a_file_that_it_cannot_read():
    done = example("median_filter", __file__)
    assert done.returncode == 1
    assert done.stderr.startswith("median_filter: cannot identify image file")


def test_the_top_tokens_of_a_file(device, tmp_path):
    logits = np.random.default_rng(0).standard_normal((1, 3, 5000)).astype(np.float32)
    logits[0, 2, [4000, 17, 900]] = 30, 30, 29
    np.save(tmp_path / "in.npy", logits)
    done = example("top_tokens", tmp_path / "in.npy", "-k", "3", "--device", device, "--save", tmp_path / "out.npy")
    assert done.returncode == 0, done.stderr
    assert re.search(r"row 2 +17 42%, 4000 42%, 900 16%\n", done.stdout)
    assert re.search(r"equals PyTorch's.\n +baracuda.topk +[\d.]+ us\n +torch.topk +[\d.]+ us", done.stdout)
    assert np.array_equal(np.load(tmp_path / "out.npy"), logits[0])


@pytest.mark.parametrize(
    ("logits", "reason"), [(np.zeros((2, 9), np.float32), "topk: k"), (np.arange(99), "must hold rows of floats")]
)
def test_the_top_tokens_say_what_is_wrong_with_a_file(logits, reason, tmp_path):
    np.save(tmp_path / "in.npy", logits)
    done = example("top_tokens", tmp_path / "in.npy")
    assert done.returncode == 1
    assert done.stderr.startswith("top_tokens: ")
    assert reason in done.stderr


@pytest.mark.skipif(not importlib.util.find_spec("transformers"), reason="needs baracuda[tokens]")
def test_generate_samples_the_same_tokens_on_our_kernels(device):
    done = example("sample_text", "random", "--device", device, "--batches", "2", "--tokens", "3")
    assert done.returncode == 0, done.stderr
    assert "Batch 2: the same 6 tokens" in done.stdout
    for name in "sort.stable", "topk":
        assert re.search(rf"{name} +3 calls on baracuda, +0 on PyTorch", done.stdout)
    assert re.search(r"PyTorch +\d+ us\n +sampling step, enable\(\) +\d+ us", done.stdout)


BLOCKS = [
    pytest.param(code, id=f"{page.stem}-{i}", marks=[pytest.mark.gpu] * ('"cuda"' in code))
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    for i, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL))
]


@pytest.mark.parametrize("code", BLOCKS)
def test_the_docs_print_what_their_comments_say(code, capsys):
    exec(code, {"baracuda": baracuda, "np": np})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", code)
