"""What to time. A case is written "op dtype shape option=value ...", as in "pad f32 8x64x64 mode=reflect width=3"."""

import ast
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from .views import LAYOUTS

DTYPES = {"f16": "float16", "bf16": "bfloat16", "f32": "float32", "f64": "float64"}
DTYPES |= {"fp8e4m3": "float8_e4m3fn", "fp8e5m2": "float8_e5m2"}
DTYPES |= {f"{kind[0]}{bits}": f"{kind}{bits}" for kind in ("int", "uint") for bits in (8, 16, 32, 64)}
DTYPES |= {"bool": "bool", "c64": "complex64", "c128": "complex128"}

FUNCTORS = tomllib.loads((Path(__file__).parent.parent / "native/elementwise/functors.toml").read_text())
_BACKWARDS = [f"{op}_backward" for op, row in FUNCTORS.items() if "backward" in row or op == "prelu"]

FAMILIES = {
    "sort": ("sort", "sort_values", "sort_backward"),
    "select": ("topk", "kthvalue", "median", "quantile", "topk_backward"),
    "count": (
        *("unique", "unique_consecutive", "histogram", "numpy_histogram", "histogramdd", "bincount"),
        *("searchsorted", "isin"),
    ),
    "layout": (
        *("permute", "transpose_4bit", "slice", "pad", "pad_backward", "flip", "roll", "repeat", "repeat_backward"),
        *("repeat_interleave", "concat", "concat_backward", "stack", "triu", "tril", "write_slice", "append"),
        *("fill", "arange"),
    ),
    "elementwise": (*FUNCTORS, *_BACKWARDS),
}
FAMILY_OF = {op: family for family, ops in FAMILIES.items() for op in ops}

REAL_DATA = ("logits", "softmax")  # from a file
ROW_DATA: tuple[str, ...] = ("normal", "uniform", "below_1e6", "ties", "outlier", "ascending", "descending", "equal")
ROW_DATA += ("two_valued", "heavy_tailed", "half_inf", "nans", *REAL_DATA)
DATA = (*ROW_DATA, "zipf", "runs_of_16", "above_1")


def _value(text: str) -> Any:
    return text if text.isidentifier() and text not in ("True", "False") else ast.literal_eval(text)


class Case(NamedTuple):
    op: str
    dtype: str
    shape: tuple[int, ...]
    data: str
    options: dict[str, Any]

    @classmethod
    def parse(cls, text: str) -> "Case":
        try:
            op, dtype, shape, *settings = text.split()
            pairs = (setting.split("=") for setting in settings)
            options = {name: _value(value) for name, value in pairs}
            case = cls(op, dtype, tuple(map(int, shape.split("x"))), options.pop("data", "normal"), options)
        except (ValueError, SyntaxError):
            raise ValueError(f"{text!r} is not a case. Write one like 'sort f32 4096x256 dim=0'.") from None
        for what, given, known in (
            ("op", op, FAMILY_OF),
            ("dtype", dtype, DTYPES),
            ("kind of data", case.data, DATA),
            ("layout", options.get("layout", "dense"), LAYOUTS),
        ):
            if given not in known:
                raise ValueError(f"{text!r} has an unknown {what}. Choose from {', '.join(known)}.")
        return case


class Goal(NamedTuple):
    """Microseconds on an H100 80GB HBM3."""

    target: float
    rust: float | None
    """The Rust library's kernel, measured once by the same method and not rerun here."""
    flashinfer: float | None = None
    """FlashInfer's sorted top-k, likewise. It is known only where it was the best peer."""


TARGETS = {
    "sort f32 1048576x16": Goal(74.2, 825.4),
    "sort f32 262144x64": Goal(91.0, 664.3),
    "sort f32 65536x256": Goal(187.2, 1059.2),
    "sort f32 16384x1000": Goal(192.8, 1680.7),
    "sort f32 4096x4096": Goal(261.4, 1549.9),
    "sort f32 1024x16384": Goal(469.8, 1185.9),
    "sort f32 256x50257": Goal(430.0, 930.1),
    "sort f32 64x128256": Goal(343.9, 1085.3),
    "sort f32 1x128256": Goal(25.9, 741.6),
    "sort f32 16x1048576": Goal(766.5, 7414.6),
    "sort f32 1x67108864": Goal(1073.3, 451168.7),
    "sort bf16 65536x256": Goal(149.2, None),
    "sort bf16 4096x4096": Goal(171.8, None),
    "sort bf16 64x128256": Goal(214.8, None),
    "sort i64 4096x2048 data=uniform": Goal(275.9, 1746.2),
    "sort i64 1x16777216 data=below_1e6": Goal(712.0, 180778.0),
    "sort_backward f32 4096x4096": Goal(74.2, None),
    "topk f32 65536x64 k=8": Goal(23.9, 168.1),
    "topk bf16 65536x256 k=8": Goal(34.4, None),
    "topk f32 16384x1024 k=32": Goal(57.3, 1658.9),
    "topk f32 4096x8192 k=64": Goal(100.5, None, 263.9),
    "topk f32 1x128256 k=50": Goal(10.3, None, 44.0),
    "topk f32 32x128256 k=50": Goal(20.9, None, 48.0),
    "topk bf16 256x151936 k=50": Goal(61.7, None, 167.2),
    "topk f32 256x128256 k=1024": Goal(82.5, None, 164.9),
    "topk f32 1024x32768 k=2048": Goal(110.2, None, 311.8),
    "topk f32 100x1048576 k=100": Goal(185.2, None, 370.5),
    "topk f32 1x67108864 k=1000": Goal(188.2, None),
    "topk f32 256x128256 k=50 data=ascending": Goal(60.2, None, 120.5),
    "kthvalue f32 4096x8192 k=4096": Goal(99.1, None),
    "kthvalue f32 1x16777216 k=8388608": Goal(54.5, None),
    "unique i32 16777216 data=below_1e6": Goal(268.6, None),
    "unique f32 16777216": Goal(316.2, None),
    "unique_consecutive i32 67108864 data=runs_of_16": Goal(113.2, None),
    "histogram f32 67108864 bins=256": Goal(94.9, 13178.0),
    "histogram f32 67108864 bins=16384": Goal(127.3, 1485.7),
    "bincount i32 67108864 bins=256 data=uniform": Goal(99.0, 17287.8),
    "bincount i64 33554432 bins=50257 data=zipf": Goal(127.3, 6273.8),
    "bincount i32 67108864 bins=1048576 data=uniform": Goal(389.9, 788.1),
    "searchsorted f32 33554432 table=256": Goal(99.0, 186.6),
    "searchsorted f32 33554432 table=65536": Goal(563.5, 1127.1),
    "searchsorted f32 16777216 table=16777216": Goal(1046.2, 2214.8),
    "permute f32 8192x8192 dims=1,0": Goal(190.8, 1232.6),
    "permute bf16 8191x8193 dims=1,0": Goal(99.0, 817.5),
    "permute u8 16384x16384 dims=1,0": Goal(195.7, 3948.0),
    "permute bf16 64x256x56x56 dims=0,2,3,1": Goal(72.3, 753.5),
    "permute u8 256x512x512x3 dims=0,3,1,2": Goal(148.5, 1542.9),
    "permute bf16 8x4096x32x128 dims=0,2,1,3": Goal(187.5, 4672.8),
    "permute f32 20x21x22x23x16x18 dims=5,2,0,4,1,3": Goal(180.6, 2960.8),
    "slice bf16 8192x16384 step=2": Goal(133.3, None),
    "pad bf16 64x64x128x128 mode=constant width=1": Goal(100.5, 1473.8),
    "pad f32 32x64x128x128 mode=reflect width=3": Goal(97.7, 1380.8),
    "pad bf16 64x64x128x128 mode=replicate width=2": Goal(102.1, 1491.7),
    "pad f32 32x64x128x128 mode=circular width=4": Goal(105.4, 1407.0),
    "flip bf16 8192x8192 dims=1": Goal(91.9, None),
    "roll bf16 64x56x56x384 shifts=3,3 dims=1,2": Goal(106.5, None),
    "concat bf16 524288x65 dim=1": Goal(95.9, None),
    "repeat bf16 4096x1024 repeats=4,4": Goal(52.6, None),
    "triu bf16 16x2048x2048": Goal(74.2, None),
    "add f32 67108864": Goal(268.0, 269.1),
    "add bf16 67108864 layout=offset1": Goal(138.0, 186.9),
    "add bf16 16384x4096 layout=row": Goal(93.1, None),
    "mul bf16 128x256x49x49 layout=channel": Goal(108.7, None),
    "add bf16 8192x8192 layout=transposed": Goal(142.5, None),
    "gelu bf16 67108864": Goal(98.0, 171.9),
    "silu bf16 67108864": Goal(92.9, 199.6),
    "mish bf16 67108864": Goal(99.0, None),
    "gelu_backward bf16 67108864": Goal(136.4, None),
    "pow bf16 67108864": Goal(148.5, None),
    "where bf16 67108864": Goal(154.6, None),
    "swiglu bf16 4096x28672": Goal(117.0, None),
    "swiglu_backward bf16 4096x28672": Goal(216.5, None),
    "prelu_backward bf16 64x256x56x56": Goal(113.7, None),
    "cast f32 67108864 to=bf16": Goal(133.9, None),
    "cast bf16 134217728 to=fp8e4m3": Goal(135.5, None),
}

# Shapes, types and data that no threshold was chosen on, but for the smallest pad.
UNTUNED = [
    "sort f32 32x100",
    "sort f16 170000x96",
    "sort i32 50000x300 data=ties",
    "sort f64 20000x500",
    "sort i64 60000x130",
    "sort f32 24000x700 data=outlier",
    "sort f32 200x80000 dim=0",
    "sort f32 3000x5000",
    "sort f32 1x30000000",
    "sort_values f32 700x20000",
    "sort_values f32 1x50000000",
    "sort_values bf16 9x3000000",
    "sort_backward f64 30000x333",
    "topk f16 20000x700 k=20 largest=False",
    "topk f32 48x200000 k=300 data=heavy_tailed",
    "topk i64 900x10000 k=3000",
    "topk_backward f32 500x50000 k=40",
    "kthvalue f64 300x30000 k=27000",
    "median f32 6000x2500",
    "quantile f32 200x60000 q=0.05,0.5,0.95",
    "unique i32 3000 data=ties",
    "unique i64 5000000 inverse=True data=zipf",
    "unique_consecutive f64 20000000 data=runs_of_16",
    "histogram f32 50000 bins=100",
    "histogram f64 25000000 bins=3000",
    "numpy_histogram f32 40000000 bins=1000",
    "numpy_histogram u8 100000000 bins=256",
    "numpy_histogram f32 30000000 bins=500 edges=True",
    "histogramdd f32 10000000x3 bins=40",
    "bincount i64 20000000 bins=5000 weights=f32",
    "bincount i32 3000x10000 bins=300 rows=True",
    "searchsorted f64 2000 table=700",
    "searchsorted f32 4000x5000 table=1000 rows=True",
    "searchsorted i64 10000000 table=3000000 sorter=True",
    "isin i32 20000000 table=100000 data=below_1e6",
    "permute f16 130x210 dims=1,0",
    "permute f16 37x1500x1201 dims=0,2,1",
    "permute f64 61x67x71x73 dims=3,1,0,2",
    "permute u8 40x3x1080x1920 dims=0,2,3,1",
    "permute i32 9x11x13x15x17x19x5 dims=6,0,4,2,1,5,3",
    "slice f32 5001x9001 step=3",
    "pad f32 1x3x224x224 mode=reflect width=3",
    "pad f16 512x256x14x14 mode=constant width=1",
    "pad u8 30x3x900x1600 mode=replicate width=5",
    "pad f32 40x3x501x499 mode=circular width=5",
    "pad bf16 50x70x131x133 mode=symmetric width=2",
    "pad_backward f32 30x50x131x133 mode=reflect width=3",
    "transpose_4bit u8 8190x4099",
    "flip f32 33x65 dims=1",
    "flip u8 12001x10003 dims=1",
    "flip f32 301x333x401 dims=0",
    "flip f16 5000001x13 dims=0,1",
    "roll bf16 9001x7003 shifts=17 dims=1",
    "repeat f16 2000001x3 repeats=1,11",
    "repeat f32 1001x5003 repeats=3,3",
    "repeat_backward bf16 3001x2003 repeats=3,5",
    "repeat_interleave bf16 9x8x2047x128 repeats=4 dim=1",
    "repeat_interleave f32 20001x513 repeats=4 dim=0 ragged=True",
    "concat f32 7x33 dim=1",
    "concat f32 4001x5003 dim=0",
    "concat f16 300001x77 dim=1 others=5,131",
    "concat f32 101x257 dim=0 count=200",
    "stack f32 3001x4003 dim=2 count=3",
    "concat_backward bf16 20001x1001 dim=1 others=2003",
    "triu f32 6001x7003 diagonal=1",
    "tril bf16 8191x8191",
    "tril f32 200001x13x13 diagonal=-1",
    "write_slice bf16 30x1001x2003 margin=3",
    "append bf16 64x8x1x128 dim=2 length=1024",
    "append bf16 16x2047x8x128 dim=1 length=4096",
    "fill f32 1001",
    "fill bf16 100000001",
    "arange i64 25000001",
    "add f32 1000",
    "silu f16 7x11008",
    "mul f16 300x5000 layout=column",
    "add f64 30000001",
    "sigmoid f64 20000000",
    "mul f32 50000000 number=0.3",
    "add f32 45000000 other=bf16",
    "mul f16 9001x5003 other=i8",
    "add i8 150000001",
    "floor_divide i32 30000000 number=7",
    "mul i64 2999x7001 layout=transposed",
    "lt f32 40000000",
    "bitwise_and bool 120000000 data=two_valued",
    "where f32 30x1000x1001 layout=sliced",
    "geglu f16 3001x20006",
    "prelu_backward f32 200000x150",
    "cast u8 70000000 to=f32",
    "cast i64 25000000 to=i32",
    "cast f32 60000000 to=s4",
    "lgamma bf16 30000000 data=above_1",
    "digamma bf16 30000000 data=above_1",
    "mvlgamma f32 8000000 data=above_1",
    "polygamma f32 4000000 data=above_1",
    "zeta f32 4000000 data=above_1",
    "igamma f32 4000000 data=uniform",
    "igammac f32 4000000 data=uniform",
    "betainc f32 2000000 data=uniform",
    "zeta bf16 4000000 data=above_1",
    "igamma bf16 4000000 data=uniform",
    "igammac bf16 4000000 data=uniform",
    "betainc bf16 2000000 data=uniform",
]
