"""Each spelling in the coverage table's shape and layout names does what the original does."""

import functools
import importlib
import inspect

import numpy as np
import pytest
import torch
from torch.utils._pytree import tree_leaves, tree_map_only

import baracuda as b
from tools import coverage_table

jax = pytest.importorskip("jax")
pytestmark = pytest.mark.xdist_group("opinfo")

X = np.arange(1, 97, dtype=np.float32).reshape(2, 4, 2, 6)
M, V = X[0, :3, 0].copy(), X[1, 0, 0, :3].copy()
ARGUMENTS = {
    "arange": (2, 11, 3),
    "linspace": (-1, 2, 5),
    "iota": ("int32", 5),
    "eye": (3, 4),
    "tri": (3, 4, 1),
    "identity scalar_tensor": (3,),
    "empty ones zeros": ((2, 3),),
    "full": ((2, 3), 1.5),
    "empty_like ones_like zeros_like fliplr flipud rot90": (X,),
    "full_like channel_shuffle pixel_shuffle pixel_unshuffle tril triu diag_embed": (X, 2),
    "diag diagflat": (M, 1),
    "flip rev": (X, (0, 3)),
    "tile": (X, (1, 2, 1, 3)),
    "roll": (X, 5, 3),
    "permute permute_copy permute_dims transpose": (X, (2, 0, 3, 1)),
    "repeat repeat_interleave": (X, 3, 1),
    "cat concat concatenate stack": ([M, -M], 1),
    "column_stack dstack hstack row_stack vstack": ([V, -V],),
    "append": (M, -M, 1),
    "block_diag": (M, V),
    "meshgrid": (V, M[0]),
    "constant_pad_nd": (X, (1, 2), 7),
    "diagonal_scatter": (M, V, 1),
    "select_scatter": (M, V, 1, 4),
    "slice_scatter": (M, -M[:1], 0, 2),
    "dynamic_update_slice": (M, -M[:2, :2], (1, 3)),
    "torch.nn.functional.pad": (X, (1, 2, 1, 0), "reflect"),
    "jax.numpy.pad": (M, ((1, 0), (2, 9)), "symmetric"),
    "jax.numpy.concat": ([M, -M],),
    "jax.lax.pad": (M, np.float32(7), ((1, 0, 0), (-2, 3, 0))),
    "jax.lax.empty": ((2, 3), "float32"),
}
BY_NAME = {name: arguments for names, arguments in ARGUMENTS.items() for name in names.split()}


@pytest.mark.filterwarnings("ignore:torch.meshgrid")
@pytest.mark.parametrize("library", coverage_table.LAYOUT)
def test_each_spelling(device, library):
    if coverage_table.versions() not in coverage_table.PAGE.read_text():
        pytest.skip("the table is for other versions of PyTorch and JAX")
    table, ours = coverage_table.LAYOUT[library], {name: getattr(b, name) for name in b.__all__}
    for name, function in ours.items():
        if inspect.isfunction(function) and "device" in inspect.signature(function).parameters:
            ours[name] = functools.partial(function, device=device)
    for name in set(coverage_table.layout_names()[library]) - coverage_table.missing(table):
        arguments = BY_NAME.get(f"{library}.{name}") or BY_NAME[name]
        theirs = tree_map_only(np.ndarray, torch.tensor if "torch" in library else np.asarray, arguments)
        with jax.default_device(jax.devices("cpu")[0]):
            want = getattr(importlib.import_module(library), name)(*theirs)
        operands = tree_map_only(np.ndarray, lambda x: b.asarray(x, device), arguments)
        got = eval(coverage_table.spelling(table, name), ours | dict(zip("xyz", operands, strict=False)))
        for x, y in zip(tree_leaves(got(*operands) if callable(got) else got), tree_leaves(want), strict=True):
            assert x.shape == tuple(y.shape), name
            if "empty" not in name:
                np.testing.assert_array_equal(x.numpy(), np.asarray(y), err_msg=name)
