"""`make install` and `make dist`, and the C and Rust examples on what they lay out.

These run make in this checkout, so `make test` does not collect them. `make test-package` does.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import baracuda

from .abi.released import ENUMS, SYMBOLS

ROOT = Path(__file__).parent.parent
VERSION = baracuda.__version__
FAMILIES = sorted({table.parent.name for table in ROOT.glob("native/*/ops.toml")} - {"core"})
C_EXAMPLE = ROOT / "examples/c/top_k.c"
CPU = "libbaracuda_kernels_cpu.so"


def attempt(*command, cwd=ROOT, **variables):
    # Make passes its own variables on in MAKEFLAGS, beside descriptors that Python closes.
    inherited = {"MAKEFLAGS": re.sub(r"--jobserver-\S+", "", os.environ.get("MAKEFLAGS", ""))}
    environment = os.environ | inherited | {name: str(value) for name, value in variables.items()}
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)


def run(*command, **options):
    done = attempt(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def exports(library):
    return set(run("nm", "-D", "--defined-only", "--just-symbols", library).split())


def example_output():
    rows = (np.arange(100_000) * 7919 % 100_003).reshape(2, -1)
    best = [" ".join(f"{row[i]} at {i}" for i in np.argsort(-row)[:3]) for row in rows]
    return f"baracuda {VERSION} for cpu\nrow 0: {best[0]}\nrow 1: {best[1]}\n"


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """An installation that has been moved from where it was staged."""
    scratch = tmp_path_factory.mktemp("installed")
    for _ in range(2):
        run("make", "install", f"DESTDIR={scratch}/a stage", "PREFIX=/opt/baracuda")
    return (scratch / "a stage/opt/baracuda").rename(scratch / "moved")


def through_pkg_config(lib, program):
    ask = ["pkg-config", "baracuda_kernels_cpu"]
    assert run(*ask, "--modversion", PKG_CONFIG_PATH=lib / "pkgconfig") == f"{VERSION}\n"
    flags = run(*ask, "--cflags", "--libs", PKG_CONFIG_PATH=lib / "pkgconfig").split()
    run("gcc", "-std=c11", "-Wall", "-Wextra", "-Werror", "-pedantic", C_EXAMPLE, *flags, "-o", program)
    assert f"[{CPU}.{VERSION.split('.')[0]}]" in run("readelf", "-d", program)
    return run(program, LD_LIBRARY_PATH=lib)


def through_cmake(prefix, build):
    run("cmake", "-S", C_EXAMPLE.parent, "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", build)
    return run(build / "top_k")


def test_c_through_pkg_config(prefix, tmp_path):
    assert through_pkg_config(prefix / "lib", tmp_path / "top_k") == example_output()


def test_c_through_cmake(prefix, tmp_path):
    assert through_cmake(prefix, tmp_path) == example_output()


def test_c_on_the_folders_that_python_reports(tmp_path):
    include, lib = (run(sys.executable, "-m", "baracuda", flag).strip() for flag in ("--include-dir", "--lib-dir"))
    link = [f"-L{lib}", "-lbaracuda_kernels_cpu", f"-Wl,-rpath,{lib}"]
    run("gcc", C_EXAMPLE, f"-I{include}", *link, "-o", tmp_path / "top_k")
    assert run(tmp_path / "top_k") == example_output()


def test_rust(prefix, tmp_path):
    project = shutil.copytree(ROOT / "examples/rust", tmp_path / "rust", ignore=shutil.ignore_patterns("target"))
    variables = {"PKG_CONFIG_PATH": prefix / "lib/pkgconfig", "RUSTFLAGS": "-Dwarnings"}
    assert run("cargo", "run", "--offline", cwd=project, **variables) == example_output()


def test_the_rust_declarations_are_the_released_ones(prefix):
    source = (prefix / "share/baracuda_kernels/baracuda_kernels.rs").read_text()
    constants = {name: int(value) for name, value in re.findall(r"pub const (\w+): i32 = (-?\d+);", source)}
    assert constants == {name: value for members in ENUMS.values() for name, value in members.items()}

    def in_c(rust):
        if pointer := re.fullmatch(r"\*(const|mut) (.*)", rust):
            pointee, const = in_c(pointer[2]), "const" * (pointer[1] == "const")
            return f"{pointee}{const}*" if pointee.endswith("*") else f"{const}{pointee}*"
        if integer := re.fullmatch(r"(?:i|(u))(\d+)", rust):
            return f"{integer[1] or ''}int{integer[2]}_t"
        return {"f32": "float", "f64": "double", "usize": "size_t"}.get(rust) or rust.removeprefix("::core::ffi::c_")

    declared = {}
    for name, parameters, returns in re.findall(r"pub fn (\w+)\((.*)\) -> (.*);", source):
        types = ",".join(map(in_c, re.findall(r"\w: ([^,]+)", parameters)))
        declared[name] = f"{in_c(returns)}(*)({types or 'void'})"
    assert declared == {name: kind.replace(" ", "") for name, kind in SYMBOLS.items()}


@pytest.mark.parametrize(
    ("wanted", "reason"),
    [
        (f"{VERSION} EXACT COMPONENTS cpu sort", None),
        ("0.0.1...<99", None),
        (f"0.0.1...<{VERSION}", "compatible with requested version"),
        ("99", "compatible with requested version"),
        ("COMPONENTS matmul", "built without `matmul`"),
    ],
)
def test_what_cmake_accepts(prefix, wanted, reason, tmp_path):
    find = f"find_package(baracuda_kernels {wanted} REQUIRED)\n"
    (tmp_path / "CMakeLists.txt").write_text(f"cmake_minimum_required(VERSION 3.19)\nproject(p NONE)\n{find}{find}")
    done = attempt("cmake", "-S", tmp_path, "-B", tmp_path / "build", f"-DCMAKE_PREFIX_PATH={prefix}")
    assert bool(done.returncode) == bool(reason), done.stderr
    assert (reason or "") in " ".join(done.stderr.split())


def test_an_archive_of_one_family_with_a_deeper_libdir(tmp_path):
    libdir = f"lib/{run('gcc', '-dumpmachine').strip()}"
    run("make", "dist", "CUDA_ARCHS=none", "FAMILIES=select", f"LIBDIR={libdir}", f"DIST={tmp_path}")
    (archive,) = tmp_path.glob(f"baracuda-kernels-{VERSION}-linux-*-cpu.tar.gz")
    run("tar", "-xf", archive, cwd=tmp_path)
    root = tmp_path / archive.name.removesuffix(".tar.gz")
    assert {header.stem for header in root.glob("include/baracuda_kernels/*")} == {"core", "select", "sort"}
    assert through_pkg_config(root / libdir, tmp_path / "top_k") == example_output()
    assert through_cmake(root / libdir / "cmake", tmp_path / "build") == example_output()


@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_links_alone_and_exports_what_its_headers_declare(family, tmp_path):
    run("make", "install", f"FAMILIES={family}", f"PREFIX={tmp_path}")
    declared = set(re.findall(r"(baracuda_kernels_\w+)\(", run("gcc", "-E", tmp_path / "include/baracuda_kernels.h")))
    assert (tmp_path / f"include/baracuda_kernels/{family}.h").exists()
    assert declared < set(SYMBOLS)
    assert exports(tmp_path / "lib" / CPU) == declared
    for library in tmp_path.glob("lib/libbaracuda_kernels.so"):
        assert exports(library) == declared


def test_python_names_the_family_that_was_left_out(tmp_path):
    run("make", "install", "CUDA_ARCHS=none", "FAMILIES=sort,count", f"PREFIX={tmp_path}")
    program = f"""
import pathlib, numpy, baracuda_sys
baracuda_sys.PATHS["cpu"] = pathlib.Path("{tmp_path}/lib/{CPU}")
from baracuda import *
x = numpy.array([2, 0, 2])
print(sort(x).values.tolist(), bincount(x).tolist())
for function, arguments in [(topk, [1]), (add, [1]), (flip, [0]), (unique, []), (isin, [x])]:
    try:
        function(x, *arguments)
    except Unsupported as error:
        print(str(error).partition(".")[0])
"""
    missing = {"topk": "select", "add": "elementwise", "flip": "layout", "unique": "unique", "isin": "search"}
    reasons = [f'{op}: this baracuda was built without the family "{family}"' for op, family in missing.items()]
    assert run(sys.executable, "-c", program).splitlines() == ["[0, 2, 2] [1, 0, 2]", *reasons]


@pytest.mark.parametrize(("setting", "way_out"), [("FAMILIES=sort srot", " ".join(FAMILIES)), ("LIBDIR=/lib", "lib64")])
def test_a_bad_setting_installs_nothing(setting, way_out, tmp_path):
    done = attempt("make", "install", setting, f"PREFIX={tmp_path}")
    assert done.returncode
    assert way_out in done.stderr
    assert not list(tmp_path.iterdir())
