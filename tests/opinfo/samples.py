"""Finds PyTorch's OpInfo entries, and their samples, for our functions."""

import collections
import functools

import torch
from torch.utils._pytree import tree_map_only

DTYPES = [torch.float32, torch.float64, torch.bfloat16, torch.int64, torch.uint8, torch.bool, torch.cfloat]


@functools.cache
def infos_by_name():
    """Return the entries by the last part of each of their names and aliases. The import takes seconds."""
    from torch.testing._internal.common_methods_invocations import op_db

    infos = collections.defaultdict(list)
    for info in op_db:
        if not info.name.startswith(("masked.", "linalg.")):  # which are other ops, on a mask or on matrices
            for name in {alias.name.rpartition(".")[2] for alias in (info, *info.aliases)}:
                infos[name].append(info)
    return dict(infos)


def operands(sample):
    return (sample.input, *sample.args), sample.kwargs


def samples_of(info, device="cpu", dtypes=DTYPES, more=False):
    """Yield each dtype, with the arguments and keywords of each sample. `more` adds the reference inputs."""
    for dtype in dtypes:
        if dtype in info.supported_dtypes(device):
            for sample in (info.reference_inputs if more else info.sample_inputs)(device, dtype):
                yield dtype, *operands(sample)


def errors_of(info, device="cpu"):
    return info.error_inputs(device) if info.error_inputs_func else ()


def moved(tree, device):
    """Return the same views of copies of the tensors' storages, so that strides and overlaps survive."""
    copies = {}

    def move(x):
        storage = x.untyped_storage()
        if x.device.type != "cpu":
            return x
        if not storage.nbytes():
            return torch.empty_strided(x.shape, x.stride(), dtype=x.dtype, device=device)
        key = storage.data_ptr(), x.dtype
        if key not in copies:
            copies[key] = torch.empty(0, dtype=x.dtype).set_(storage).to(device, copy=True)
        return copies[key].as_strided(x.shape, x.stride(), x.storage_offset())

    return tree_map_only(torch.Tensor, move, tree)


def described(info, args, kwargs):
    brief = tree_map_only(torch.Tensor, lambda x: f"{x.dtype}{list(x.shape)}", (args, kwargs))
    return f"{info.full_name} of {brief}"
