"""Moving NumPy test data into each kind of array and back."""

import numpy as np
import pytest
import torch

import baracuda

# GPU machines may have an older one, which treats some ties and bounds otherwise. Only those comparisons need this.
CURRENT_TORCH = torch.__version__ >= "2.16"


def to_torch(x, device="cpu"):
    """Keeps the strides of a view that has no negative ones."""
    if x.dtype.kind == "c":
        host = torch.from_numpy(x)
    else:
        host = torch.from_numpy(x.view(f"i{x.itemsize}")).view(getattr(torch, x.dtype.name))
    return (
        host
        if device == "cpu"
        else torch.empty_strided(host.shape, host.stride(), dtype=host.dtype, device=device).copy_(host)
    )


def on(device, values, dtype=np.float32):
    return baracuda.asarray(np.array(values, dtype), device)


def to_cupy(x):
    return pytest.importorskip("cupy").asarray(x)


def to_numpy(x):
    if isinstance(x, torch.Tensor):
        raw = x.cpu().contiguous().reshape(-1).view(torch.uint8).numpy()
        return raw.view(str(x.dtype).removeprefix("torch.")).reshape(x.shape)
    if isinstance(x, baracuda.Tensor):
        return x.numpy()
    return x if isinstance(x, np.ndarray) else x.get()


def lists(arrays):
    return [to_numpy(x).tolist() for x in arrays]


KINDS = [
    pytest.param(lambda x: x, id="numpy"),
    pytest.param(to_torch, id="torch"),
    pytest.param(baracuda.asarray, id="tensor"),
    pytest.param(lambda x: to_torch(x, "cuda"), id="torch-cuda", marks=pytest.mark.gpu),
    pytest.param(lambda x: baracuda.asarray(x, "cuda"), id="tensor-cuda", marks=pytest.mark.gpu),
    pytest.param(to_cupy, id="cupy", marks=pytest.mark.gpu),
]
