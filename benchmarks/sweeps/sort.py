"""The sweep of sorting and selection."""

from ..cases import ROW_DATA
from .sweep import Line, Sweep

# The longest row that each kernel takes. The sweep times these lengths and those just past them.
BOUNDARIES = (2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 8192, 16384, 80_000, 2_304_000)

OPS = ("sort", "topk", "kthvalue")
ELEMENTS = 2**24  # in a batch, where the row length and MAX_BATCH allow
MAX_BATCH = 2**20
LENGTHS = sorted({2, 4096, 2**15, 2**17, 2**19, 2**22, 2**24, 2**26} | {n + d for n in BOUNDARIES for d in (0, 1)})
FEW_LENGTHS = (33, 1025, 4097, 8193, 2**17, 2**22, 2**26)
ONE_ROW_LENGTHS = (2, 257, 1025, 8193, 2**15, 2**18, 2**20)
BATCHES = {64: (1, 32, 1024, 2**15, 2**20), 4096: (1, 16, 256, 4096), 2**17: (1, 4, 16, 128)}
K_SHAPES = ((2**14, 1024), (2048, 8192), (128, 2**17), (1, 2**22))
HARD_SHAPES = ((8192, 1000), (1024, 8000), (64, 50257), (1, 2**22))


def _case(op: str, dtype: str, batch: int, row_len: int, k: int | None = None, data: str = "normal") -> str:
    """By default topk takes an eighth of the row, up to 50, and kthvalue the median."""
    k = k or {"topk": min(max(row_len // 8, 1), 50), "kthvalue": (row_len + 1) // 2}.get(op)
    return f"{op} {dtype} {batch}x{row_len}" + f" k={k}" * bool(k) + f" data={data}" * (data != "normal")


def _full_batch(op: str, dtype: str, row_len: int, k: int | None = None) -> str:
    return _case(op, dtype, min(max(ELEMENTS // row_len, 1), MAX_BATCH), row_len, k)


def _ks(op: str, row_len: int) -> list[int]:
    if op == "kthvalue":
        return [1, row_len // 8, row_len]
    return [k for k in (8**power for power in range(8)) if k < row_len] + [row_len]


def _lines(op: str) -> list[Line]:
    lines = [
        Line(op, "row length", "f32", {n: _full_batch(op, "f32", n) for n in LENGTHS}),
        Line(op, "row length", "f32, one row", {n: _case(op, "f32", 1, n) for n in ONE_ROW_LENGTHS}),
    ]
    for dtype in ("bf16", "i64", "u8"):
        lines.append(Line(op, "row length", dtype, {n: _full_batch(op, dtype, n) for n in FEW_LENGTHS}))
        lines.append(
            Line(op, "batch", f"{dtype} rows of {2**17}", {b: _case(op, dtype, b, 2**17) for b in (1, 8, 128)})
        )
    for n, batches in BATCHES.items():
        lines.append(Line(op, "batch", f"rows of {n}", {batch: _case(op, "f32", batch, n) for batch in batches}))
    for batch, n in K_SHAPES if op != "sort" else ():
        lines.append(Line(op, "k", f"{batch}x{n}", {k: _case(op, "f32", batch, n, k) for k in _ks(op, n)}))
    return lines


LINES = [line for op in OPS for line in _lines(op)]

# The same shapes and ops on every other kind of data.
HARD = {
    (data, op): [_case(op, "f32", *shape, data=data) for shape in HARD_SHAPES]
    for data in ROW_DATA
    if data != "normal"
    for op in OPS
}

BACKWARDS = [_full_batch("sort_backward", "f32", n) for n in (3, 1000, 24576, 2**17, 2**24)]
BACKWARDS += [_case("sort_backward", "f32", 1, n) for n in (4096, 4097, 2**17)]
BACKWARDS += [_full_batch("topk_backward", "f32", n, k) for n, k in ((64, 1), (2**17, 50), (2**20, 5000))]

SWEEP = Sweep("", LINES, HARD, tuple(BACKWARDS))
