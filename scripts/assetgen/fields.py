"""Arithmetic on arrays of numbers, vectors and pixels. A vector's components lie along the last axis."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

Array = NDArray[Any]


def unit(vectors: ArrayLike) -> Array:
    return np.asarray(vectors / np.linalg.norm(np.asarray(vectors), axis=-1, keepdims=True))


def smoothstep(low: float, high: float, values: Array) -> Array:
    t = np.clip((values - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def blend(first: ArrayLike, second: ArrayLike, share: Array) -> Array:
    """Mixes two colours, or pictures, by one share for each pixel."""
    return np.asarray(first + (np.asarray(second) - first) * share[..., None])


def frequencies(size: int) -> Array:
    """Cycles a texel, for each entry of a square's real Fourier transform."""
    return np.asarray(np.hypot(np.fft.fftfreq(size, 1.0)[:, None], np.fft.rfftfreq(size, 1.0)))


def noise(rng: np.random.Generator, size: int, lowest: float, highest: float, slope: float = 1.5) -> Array:
    """A tiling square of unit variance, with waves from `lowest` to `highest` cycles across."""
    cycles = size * frequencies(size)
    gain = cycles**2 / (cycles**2 + lowest**2) ** (1 + slope / 2) * np.exp(-(cycles / highest) ** 2)
    field = np.fft.irfft2(np.fft.rfft2(rng.standard_normal((size, size))) * gain)
    return np.asarray(field / field.std())


def blur(field: Array, radius: float) -> Array:
    """A Gaussian blur of a tiling square."""
    return np.fft.irfft2(np.fft.rfft2(field) * np.exp(-2 * (np.pi * radius * frequencies(len(field))) ** 2))


def sample(field: Array, x: Array, y: Array) -> Array:
    """Interpolates a tiling square, which spans 0 to 1."""
    size = len(field)
    (column, across), (row, down) = np.divmod(x * size, 1), np.divmod(y * size, 1)

    def along(rows: Array) -> Array:
        left, right = (field[rows.astype(int) % size, (column.astype(int) + step) % size] for step in (0, 1))
        return np.asarray(left + (right - left) * across)

    return np.asarray(along(row) * (1 - down) + along(row + 1) * down)


def normals_of(height: Array) -> Array:
    """The green-up normals of a tiling height field that is measured in texels, with its top row first."""
    rise_right = (np.roll(height, -1, 1) - np.roll(height, 1, 1)) / 2
    rise_up = (np.roll(height, 1, 0) - np.roll(height, -1, 0)) / 2
    return unit(np.stack([-rise_right, -rise_up, np.ones_like(height)], -1))


def picture(values: Array) -> Image.Image:
    return Image.fromarray(np.rint(np.clip(values, 0, 1) * 255).astype(np.uint8))
