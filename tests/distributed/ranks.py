"""A group of processes that lasts for many tests, and makes the calls that it is sent."""

import contextlib
import datetime
import inspect
import multiprocessing
import os
import warnings

import numpy as np
import torch
import torch.distributed as dist

import baracuda.distributed

from ..frameworks import to_numpy, to_torch

PATIENCE = 120  # seconds, after which a rank counts as hung


def call(device, name, *arguments, **options):
    """Call a function with NumPy arrays as tensors, and return its results as NumPy arrays."""

    def tensor(x):
        return to_torch(x, device) if isinstance(x, np.ndarray) else x

    results = getattr(baracuda.distributed, name)(*map(tensor, arguments), **{k: tensor(x) for k, x in options.items()})
    results = results if isinstance(results, tuple) else [results]
    assert all(y.device.type == device and y.is_contiguous() for y in results)
    return [to_numpy(y) if y.numel() else np.empty(y.shape, str(y.dtype).removeprefix("torch.")) for y in results]


def measured(device, *arguments, **options):
    """Return the most bytes that this rank gets from one collective, and those that it gets from them all."""
    sizes, originals = [], {n: getattr(dist, n) for n in ("all_gather", "all_reduce", "all_to_all_single", "broadcast")}

    def watching(collective):
        def watched(received, *others, **named):
            sizes.append(sum(x.nbytes for x in (received if isinstance(received, list) else [received])))
            return collective(received, *others, **named)

        return watched

    vars(dist).update({name: watching(collective) for name, collective in originals.items()})
    try:
        call(device, *arguments, **options)
    finally:
        vars(dist).update(originals)
    return max(sizes), sum(sizes)


def _serve(pipe, backend, device, store, rank, size):
    os.environ |= {"GLOO_SOCKET_IFNAME": "lo", "NCCL_SOCKET_IFNAME": "lo", "NCCL_IB_DISABLE": "1"}
    torch.set_num_threads(1)
    warnings.filterwarnings("error", category=FutureWarning)
    if device == "cuda":
        torch.cuda.set_device(0)
    timeout = datetime.timedelta(seconds=PATIENCE)
    dist.init_process_group(backend, f"file://{store}", timeout, size, rank)
    with contextlib.suppress(EOFError):
        while True:
            function, arguments, options = pipe.recv()
            try:
                pipe.send(function(device, *arguments, **options))
            except Exception as error:
                error.add_note(f"on rank {rank}, in {' > '.join(f'{f.function}:{f.lineno}' for f in inspect.trace())}")
                pipe.send(error)
    dist.destroy_process_group()


class Ranks:
    def __init__(self, backend, device, size, store):
        self.backend, self.device, self.size = backend, device, size
        context, self._pipes, self._processes, self._in_step = multiprocessing.get_context("spawn"), [], [], True
        for rank in range(size):
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, backend, device, store, rank, size), daemon=True)
            process.start()
            theirs.close()
            self._pipes.append(ours)
            self._processes.append(process)

    def attempt(self, jobs):
        """Give each rank a function, its arguments and its options, and return what each returns or raises."""
        assert self._in_step, "a rank hung or died in an earlier test"
        self._in_step = False
        for pipe, job in zip(self._pipes, jobs, strict=True):
            pipe.send(job)
        outcomes = []
        for pipe in self._pipes:
            assert pipe.poll(PATIENCE), f"a rank hangs, after {outcomes}"
            outcomes.append(pipe.recv())
        self._in_step = True
        return outcomes

    def run(self, name, shards, *arguments, through=call, each=None, **options):
        """Call a function on each rank's shard. `each` has the options that are sharded too."""
        own = [{key: parts[rank] for key, parts in (each or {}).items()} for rank in range(self.size)]
        outcomes = self.attempt((through, (name, x, *arguments), options | o) for x, o in zip(shards, own, strict=True))
        for outcome in outcomes:
            if isinstance(outcome, Exception):
                raise outcome
        return outcomes

    def close(self):
        for pipe in self._pipes:
            pipe.close()
        for process in self._processes:
            process.join(5)
            process.kill()
