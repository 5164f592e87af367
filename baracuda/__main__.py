"""`python -m baracuda` prints what is installed and which GPUs it can use."""

import argparse
import platform
from importlib.metadata import version

import baracuda_sys

from . import __version__
from .errors import DriverError
from .runtime import driver


def report() -> str:
    packages = ", ".join(f"{name} {version(name)}" for name in ("numpy", "cffi", "cuda-bindings"))
    lines = [f"baracuda {__version__} on Python {platform.python_version()} ({packages})"]
    for name, path in baracuda_sys.PATHS.items():
        if path.exists():
            library = getattr(baracuda_sys, name)
            built = driver.text(library.baracuda_kernels_architectures())
            release = driver.text(library.baracuda_kernels_version())
            lines.append(f"{name} library: {path.resolve()} ({release}, built for {built})")
        else:
            lines.append(f"{name} library: not built")
    lines.append(f"headers: {baracuda_sys.INCLUDE}")
    try:
        cuda = driver.checked(driver.api().cuDriverGetVersion())
    except DriverError as error:
        return "\n".join([*lines, f"driver: {error}"])
    lines.append(f"driver: supports CUDA {cuda // 1000}.{cuda % 1000 // 10}")
    for device in range(driver.device_count()):
        try:
            arch = driver.kernel_arch(device)
            name, capability = driver.describe_gpu(device)
            lines.append(f"cuda:{device}: {name} (sm_{capability}), runs the code built for sm_{arch}")
        except DriverError as error:
            lines.append(f"cuda:{device}: {error}")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser("python -m baracuda", description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    for flag, folder in {"--include-dir": baracuda_sys.INCLUDE, "--lib-dir": baracuda_sys.LIB}.items():
        choice.add_argument(flag, action="store_const", dest="folder", const=folder, help="print only this folder")
    print(parser.parse_args().folder or report())


if __name__ == "__main__":
    main()
