"""Remove salt-and-pepper noise from a photograph with a median filter made of pad, contiguous and sort."""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import scipy.ndimage
import skimage.data
from PIL import Image, ImageOps

import baracuda


def windows(padded: baracuda.Tensor, size: int) -> baracuda.Tensor:
    """View a (height, width, channel) image as the size x size window of every pixel. Nothing is copied."""
    height, width, channels = padded.shape
    down, right, _ = padded.strides
    return padded.as_strided(
        (height - size + 1, width - size + 1, channels, size, size), (*padded.strides, down, right)
    )


def timed[T](name: str, stream: baracuda.Stream, step: Callable[[], T]) -> T:
    """Run a step, and print its median time, from the call until the device has finished."""
    seconds = []
    for _ in range(1 if stream.device == "cpu" else 9):
        start = time.perf_counter()
        result = step()
        stream.synchronize()
        seconds.append(time.perf_counter() - start)
    print(f"  {name:<26}{statistics.median(seconds) * 1000:10.3f} ms")
    return result


def median_filter(image: np.ndarray[Any, Any], size: int, device: str) -> np.ndarray[Any, Any]:
    radius = size // 2
    with baracuda.Stream(device) as stream:
        x = baracuda.asarray(image, device)
        padded = timed("pad", stream, lambda: baracuda.pad(x, (0, 0, radius, radius, radius, radius), "reflect"))
        rows = timed("contiguous windows", stream, lambda: baracuda.contiguous(windows(padded, size)))
        rows = rows.reshape(*image.shape, size * size)
        values = timed("sort", stream, lambda: baracuda.sort(rows, index_dtype="int32").values)
        medians: baracuda.Tensor = timed("medians", stream, lambda: baracuda.contiguous(values[..., size * size // 2]))
        return medians.numpy()


def with_noise(image: np.ndarray[Any, Any], share: float) -> np.ndarray[Any, Any]:
    draw = np.random.default_rng(0).random((*image.shape[:2], 1))
    return np.where(draw < share / 2, 0, np.where(draw < share, np.iinfo(image.dtype).max, image))


def load(path: str | None) -> np.ndarray[Any, Any]:
    """Return (height, width, channel) pixels: 16-bit grey as it is, and anything else as 8-bit RGB."""
    if path is None:
        return np.asarray(skimage.data.astronaut())
    image = ImageOps.exif_transpose(Image.open(path))
    if image.mode.startswith("I;16"):
        return np.asarray(image).astype(np.uint16)[..., None]
    return np.asarray(image.convert("RGB"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("image", nargs="?", help="by default, NASA's portrait of Eileen Collins from scikit-image")
    parser.add_argument(
        "--size", type=int, default=5, choices=range(3, 32, 2), metavar="3,5,..31", help="of the window"
    )
    parser.add_argument("--noise", type=float, default=0.2, help="the share of pixels to spoil")
    parser.add_argument("--device", default="cuda" if baracuda.device_count() else "cpu")
    parser.add_argument("--output", default="median_filter.png")
    args = parser.parse_args()
    try:
        noisy = with_noise(load(args.image), args.noise)
        print(f"A {args.size}x{args.size} median filter of {noisy.shape[1]}x{noisy.shape[0]} pixels, on {args.device}:")
        filtered = median_filter(noisy, args.size, args.device)
        # SciPy's "mirror" is PyTorch's "reflect": the edge pixel is not repeated.
        expected = timed(
            "SciPy, for comparison",
            baracuda.Stream("cpu"),
            lambda: scipy.ndimage.median_filter(noisy, (args.size, args.size, 1), mode="mirror"),
        )
        if not np.array_equal(filtered, expected):
            sys.exit(f"{np.count_nonzero(filtered != expected)} values differ from SciPy's.")
        both = np.hstack([noisy, filtered])
        Image.fromarray(both[..., 0] if both.shape[2] == 1 else both).save(args.output, "PNG")
    except (OSError, MemoryError, baracuda.BaracudaError) as error:
        sys.exit(f"median_filter: {error}")
    print(f"The result equals SciPy's. Before and after: {args.output}")


if __name__ == "__main__":
    main()
