"""Tensor, and arrays that arrive or leave through DLPack and the CUDA array interface."""

import copy
import gc
import weakref

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import basic_indices

import baracuda as b

from .frameworks import to_cupy, to_numpy, to_torch
from .harness import REALS, assert_same_bits, random_bits

X = np.arange(60, 0, -1, dtype=np.int32).reshape(3, 4, 5)


class OnlyDLPack:
    def __init__(self, array):
        self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__


class OldDLPack(OnlyDLPack):
    def __init__(self, array):
        super().__init__(array)
        self.__dlpack__ = lambda stream=None: array.__dlpack__(stream=stream)


class OnlyCudaInterface:
    def __init__(self, array):
        self.array, self.__cuda_array_interface__ = array, array.__cuda_array_interface__


@given(basic_indices(X.shape, allow_newaxis=True), st.permutations(range(3)))
def test_views_follow_numpy(device, key, dims):
    tensor = b.asarray(X, device)
    assert_same_bits(tensor[key].numpy(), np.asarray(X[key]))
    assert_same_bits(tensor.permute(*dims).numpy(), X.transpose(dims))
    assert tensor[key].is_contiguous() == np.asarray(X[key]).flags.c_contiguous


@pytest.mark.parametrize(
    ("attempt", "error"),
    [
        (lambda t: t[3], IndexError),
        (lambda t: t[0, 0, 0, 0], IndexError),
        (lambda t: t[[0, 1]], b.Unsupported),
        (lambda t: t[True], b.Unsupported),
        (lambda t: t.permute(0, 0, 1), b.InvalidProblem),
        (lambda t: t.reshape(7, -1), b.InvalidProblem),
        (lambda t: t.T.reshape(-1), b.InvalidProblem),
        (lambda t: t.as_strided((61,), (1,)), b.BufferTooSmall),
        (lambda t: t.as_strided((2,), (-1,)), b.BufferTooSmall),
        (lambda t: b.Tensor(t.buffer, (60,), "int32", offset=1), b.BufferTooSmall),
        (lambda t: b.Tensor(t.buffer, (8,), b.ElementKind.Bin)[1:], b.Unsupported),
        (lambda t: b.empty(-1, "int32", "cpu"), b.InvalidProblem),
        (lambda t: b.asarray(t, "tpu"), b.InvalidProblem),
        (copy.deepcopy, TypeError),
    ],
)
def test_no_view_leaves_its_buffer(attempt, error):
    with pytest.raises(error):
        attempt(b.asarray(X.copy()))


@pytest.mark.parametrize("dtype", [*REALS, np.dtype("c8"), np.dtype("c16")], ids=str)
def test_dlpack_both_ways_without_a_copy(device, dtype):
    x = random_bits((4, 6), dtype)
    theirs = to_torch(x, device)[1:, ::2]
    ours = b.asarray(OnlyDLPack(theirs))
    back = torch.from_dlpack(ours)
    assert ours.address == theirs.data_ptr() == back.data_ptr()
    assert (back.dtype, back.stride(), back.device) == (theirs.dtype, theirs.stride(), theirs.device)
    assert_same_bits(ours.numpy(), x[1:, ::2])


@pytest.mark.parametrize("wrap", [OnlyDLPack, OldDLPack])
def test_functions_take_any_dlpack_producer(device, wrap):
    result = b.sort(wrap(to_torch(X, device).transpose(0, 2)))
    assert isinstance(result.values, b.Tensor)
    assert_same_bits(result.values.numpy(), np.sort(X.T))


def test_a_foreign_output_must_say_that_it_is_writable():
    out = np.zeros_like(X)
    wrapped = OnlyDLPack(out)
    assert b.msort(X, out=wrapped) is wrapped
    assert_same_bits(out, np.sort(X, 0))
    with pytest.raises(b.InvalidProblem, match="read-only"):
        b.msort(X, out=OldDLPack(out))
    out.flags.writeable = False
    with pytest.raises(b.InvalidProblem, match="read-only"):
        b.msort(X, out=OnlyDLPack(out))


def test_a_producer_with_a_namespace_gets_its_own_kind_back():
    class WithNamespace(OnlyDLPack):
        def __array_namespace__(self):
            return torch

    assert torch.equal(b.msort(WithNamespace(X)), torch.from_numpy(np.sort(X, 0)))


def test_functions_of_several_steps_take_a_foreign_array():
    class WithNamespace(OnlyDLPack):
        def __array_namespace__(self):
            return torch

    for wrap, kind in [(OnlyDLPack, b.Tensor), (WithNamespace, torch.Tensor)]:
        x = wrap(np.array([2, 0, 2, 2, 2]))
        results = *b.unique(x, return_counts=True), b.bincount(x), *b.histogram(x, [0, 1, 2]), b.isin(2, x)
        assert [y.numpy().tolist() for y in results] == [[0, 2], [1, 4], [1, 0, 4], [1, 4], [0, 1, 2], True]
        assert {type(y) for y in results} == {kind}


def test_memory_lives_as_long_as_any_view_of_it():
    owner = X.copy()
    alive = weakref.ref(owner)
    exported = np.from_dlpack(b.asarray(OnlyDLPack(owner))[1])
    del owner
    gc.collect()
    assert alive() is not None
    assert_same_bits(exported, X[1])
    del exported
    assert alive() is None


def test_what_would_crash_a_consumer_is_not_exported():
    with pytest.raises(BufferError, match="negative strides"):
        torch.from_dlpack(b.asarray(X)[::-1])
    assert not hasattr(b.asarray(X), "__cuda_array_interface__")


@pytest.mark.gpu
def test_the_cuda_array_interface_both_ways():
    theirs = to_cupy(X)[:, ::-1, 1:]
    ours = b.asarray(OnlyCudaInterface(theirs))
    assert ours.address == theirs.data.ptr
    assert_same_bits(b.msort(OnlyCudaInterface(theirs)).numpy(), np.sort(X[:, ::-1, 1:], 0))
    back = to_cupy(OnlyCudaInterface(ours))
    assert back.data.ptr == theirs.data.ptr
    assert_same_bits(to_numpy(back), X[:, ::-1, 1:])
