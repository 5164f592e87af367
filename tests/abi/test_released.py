"""The header, the exports, cffi and the Python enums agree with released.txt."""

import re
import subprocess
from pathlib import Path

import pytest

import baracuda
import baracuda_sys
from baracuda_sys import ffi

from .released import ENUMS, SYMBOLS

HERE = Path(__file__).parent
WARNINGS = ["-Wall", "-Wextra", "-Werror", "-pedantic", f"-I{baracuda_sys.INCLUDE}"]


def test_the_header():
    claims = [f"_Generic(&{name}, {kind}: 1, default: 0)" for name, kind in SYMBOLS.items()]
    claims += [f"{member} == {value}" for members in ENUMS.values() for member, value in members.items()]
    source = '#include "baracuda_kernels.h"\n' + "".join(f'_Static_assert({c}, "{c}");\n' for c in claims)
    done = subprocess.run(
        ["gcc", "-std=c11", *WARNINGS, "-fsyntax-only", "-xc", "-"], input=source, text=True, capture_output=True
    )
    assert done.returncode == 0, done.stderr


def test_the_exports_are_these_and_no_others(built):
    listing = subprocess.check_output(["nm", "-D", "--defined-only", baracuda_sys.PATHS[built]], text=True)
    assert {line.split()[-1] for line in listing.splitlines()} == set(SYMBOLS)


def test_a_library_needs_only_the_system(built):
    listing = subprocess.check_output(["readelf", "-d", baracuda_sys.PATHS[built]], text=True)
    needed = set(re.findall(r"\(NEEDED\).*\[(?!ld-)([^.]+)", listing))
    assert needed <= {"libc", "libm", "libdl", "librt", "libpthread", "libstdc++", "libgcc_s"}


def test_cffi(built):
    library = getattr(baracuda_sys, built)
    assert set(dir(library)) == set(SYMBOLS).union(*ENUMS.values())
    for name, kind in SYMBOLS.items():
        assert ffi.typeof(getattr(library, name)) is ffi.typeof(kind), name
    for name, members in ENUMS.items():
        assert ffi.typeof(f"enum {name}").relements == members
    assert ffi.string(library.baracuda_kernels_version()).decode() == baracuda.__version__


def test_the_python_enums():
    spelling = {"S8": "I8", "F32Strict": "F32_STRICT"}
    kinds = {f"BARACUDA_{spelling.get(kind.name, kind.name.upper())}": kind.value for kind in baracuda.ElementKind}
    assert kinds == ENUMS["baracuda_dtype"]
    assert {f"BARACUDA_PAD_{mode.name.upper()}": mode for mode in baracuda.PadMode} == ENUMS["baracuda_pad_mode"]
    ways = {f"BARACUDA_INTERPOLATE_{way.name.upper()}": way for way in baracuda.Interpolation}
    assert ways == ENUMS["baracuda_interpolation"]
    sorts = "Sort SortBackward Argsort Msort MsortBackward Topk TopkBackward Kthvalue KthvalueBackward Unique "
    sorts += "UniqueConsecutive Histogram Histogramdd Bincount Searchsorted Median Quantile Isin Extremes"
    layouts = "Pad Concat Permute Repeat Flip Roll Meshgrid Fill WriteSlice Contiguize Triu Tril"
    layouts += " Arange Linspace RepeatInterleave"
    for enum, names in [(baracuda.SortKind, sorts), (baracuda.ShapeLayoutKind, layouts)]:
        assert [(member.value, member.name) for member in enum] == list(enumerate(names.split()))


@pytest.mark.parametrize("compiler", [["gcc", "-std=c11", "-xc"], ["g++", "-std=c++17", "-xc++"]], ids=["c11", "c++17"])
def test_a_program_links_and_runs(built, compiler, tmp_path):
    library, program = baracuda_sys.PATHS[built].resolve(), tmp_path / "program"
    link = [f"-L{library.parent}", f"-l:{library.name}", f"-Wl,-rpath,{library.parent}"]
    subprocess.run([*compiler, *WARNINGS, HERE / "program.c", *link, "-o", program], check=True)
    sorted_row = "1@1 1@3 2@2 3@0 " if built == "cpu" else ""
    assert subprocess.check_output([program], text=True) == f"x has the negative extent -4 on axis 1\n{sorted_row}"
