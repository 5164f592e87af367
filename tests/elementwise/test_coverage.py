"""The coverage table is current, and each of its spellings does what the original does."""

import importlib

import numpy as np
import pytest
import torch

import baracuda as b
from tools import coverage_table

from ..frameworks import to_numpy

jax = pytest.importorskip("jax")
pytestmark = pytest.mark.xdist_group("opinfo")

X, Y, Z = np.array([[0.25, 0.5, 0.875], [1.5, 2.5, 0.75], [0.625, 0.375, 0.125]], np.float32)
M, N = np.array([[-7, 12, 5], [3, 2, 5]], np.int32)
SIGNED = X * np.float32([-9, 5, 1])
# The first of these that the original takes, unless it needs arguments of its own.
USUAL = [(SIGNED,), (M,), (SIGNED, Y), (M, N), (X, Y, Z)]
OWN = {
    **dict.fromkeys(["where", "select"], (M > 0, X, Y)),
    **dict.fromkeys(["astype", "convert_element_type"], (SIGNED, "int8")),
    **dict.fromkeys(["mvlgamma", "multigammaln"], (Y, 2)),
    **dict.fromkeys(["clamp", "clip"], (X, Z, Y / 3)),
    **dict.fromkeys(["max", "min", "igamma", "igammac", "gammainc", "gammaincc"], (X, Y)),
    "zeta": (Y + 1, X),
    "polygamma": (2, Y),
    "integer_pow": (SIGNED, 5),
    "reduce_precision": (Y / 7, 5, 3),
    "threshold": (X, 0.5, 9),
    "masked_fill": (X, M > 0, 9),
    "fill": (X, 9),
    "ldexp": (X, M),
    "prelu": (SIGNED, X[:1]),
    "glu": (SIGNED[:2],),
    **dict.fromkeys(["real", "imag", "conj", "conjugate"], (X + 1j * Y,)),
}


@pytest.fixture(scope="module")
def names():
    if coverage_table.versions() not in coverage_table.PAGE.read_text():
        pytest.skip("the table is for other versions of PyTorch and JAX")
    return coverage_table.their_names()


def test_the_page_is_current(names):
    assert coverage_table.PAGE.read_text() == coverage_table.page(names), "Run python -m tools.coverage_table"


def original(library, name):
    """Return arguments that a function takes, and its results."""
    function = getattr(importlib.import_module(library), name)
    for arguments in [OWN[name]] if name in OWN else USUAL:
        convert = torch.tensor if "torch" in library else np.asarray
        try:
            if (library, name) == ("jax.lax", "polygamma"):
                return arguments, function(np.float32(2), Y)
            return arguments, function(*(convert(x) if isinstance(x, np.ndarray) else x for x in arguments))
        except (TypeError, ValueError, RuntimeError):
            continue
    raise AssertionError(f"{library}.{name} takes none of the usual arguments")


@pytest.mark.parametrize("library", coverage_table.TABLES)
def test_each_spelling(device, names, library):
    table = coverage_table.TABLES[library]
    for name in set(names[library]) - coverage_table.missing(table):
        with jax.default_device(jax.devices("cpu")[0]):
            arguments, want = original(library, name)
        operands = [b.asarray(x, device) if isinstance(x, np.ndarray) else x for x in arguments]
        scope = {ours: getattr(b, ours) for ours in b.__all__} | dict(zip("xyz", operands, strict=False))
        got = eval(coverage_table.spelling(table, name), scope)
        got = got(*operands) if callable(got) else got
        for ours, theirs in zip(got, want, strict=True) if isinstance(want, tuple) else [(got, want)]:
            theirs = theirs.resolve_conj() if torch.is_tensor(theirs) else theirs
            np.testing.assert_allclose(to_numpy(ours), np.asarray(theirs), rtol=1e-5, atol=1e-6, err_msg=name)
