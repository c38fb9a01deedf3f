"""A paved terrace on a mountain lake, under fair-weather clouds. Colours are linear radiance."""

import itertools
from pathlib import Path

import numpy as np

from .fields import Array, blend, blur, noise, sample, smoothstep, unit

WIDTH, HEIGHT = 1024, 512
SUPERSAMPLING = 3
MEAN_RADIANCE = 0.35
SUN = unit((-0.5, 0.6, 0.62))
HAZE = np.array((0.80, 0.76, 0.72))
TERRACE_RADIUS = 6.0  # In eye heights.


def clouded_sky(rng: np.random.Generator, rays: Array) -> Array:
    x, up, z = np.moveaxis(rays, -1, 0)
    color = blend((0.07, 0.19, 0.52), (0.30, 0.50, 0.80), np.exp(-3.2 * up))
    color = blend(color, HAZE * (1.15, 1.05, 0.95), np.exp(-11 * up))

    vapour = noise(rng, 1024, 6, 400, 1.62)
    over = 0.13 / (up + 0.22)
    density = sample(vapour, x * over, z * over)
    sunward = sample(blur(vapour, 2), x * over * 0.97 + 0.005 * SUN[0], z * over * 0.97 + 0.005 * SUN[2])
    cloud = blend((0.52, 0.57, 0.68), (1.25, 1.19, 1.10), smoothstep(-1.2, 0.4, 0.7 * density - sunward))
    color = blend(color, cloud, smoothstep(0.3, 1.6, density) * smoothstep(0.02, 0.16, up))

    from_sun = np.arccos(np.clip(rays @ SUN, -1, 1))
    glow = 0.55 * np.exp(-from_sun / 0.3) + 4 * np.exp(-(from_sun / 0.075) ** 2)
    return np.asarray(color + glow[..., None] * (1, 0.88, 0.68))


def with_mountains(rng: np.random.Generator, color: Array, turn: Array, up: Array) -> Array:
    ranges = (((0.30, 0.38, 0.53), 0.17, 6), ((0.15, 0.23, 0.33), 0.10, 5), ((0.05, 0.11, 0.10), 0.045, 7))
    for rock, height, peaks in ranges:
        terrain = noise(rng, 1024, peaks, 200, 2.2)
        crest = height * np.maximum(1.35 - 0.62 * np.abs(sample(terrain, turn, 0 * turn)), 0.2)
        gullies = sample(noise(rng, 1024, 40, 260, 1.4), turn, up / 9)
        slope = blend(rock, (0.85, 0.87, 0.93), 0.8 * smoothstep(0.15, 0.19, up + 0.014 * gullies))
        slope = blend(slope * (1 + 0.07 * gullies)[..., None], HAZE, 1.7 * height * np.exp(-2 * up / height))
        color = blend(color, slope, smoothstep(-0.002, 0.002, crest - up))
    return color


def ground(rng: np.random.Generator, rays: Array, mirrored: Array) -> Array:
    """What lies below the horizon, for the rays that are the mirror images of `rays`."""
    x, up, z = np.moveaxis(rays, -1, 0)
    x, z = x / up, z / up
    radius = np.hypot(x, z)
    lake = blend((0.03, 0.10, 0.13), mirrored, 0.2 + 0.6 * (1 - up) ** 5)

    across, along = 1.8 * (x + z), 1.8 * (x - z)
    checker = (np.floor(across) + np.floor(along)) % 2
    paving = blend((0.125, 0.13, 0.145), (0.27, 0.25, 0.22), checker)
    paving = blend(paving, (0.33, 0.30, 0.26), smoothstep(-0.62, -0.6, radius - TERRACE_RADIUS))
    paving *= (1 + 0.05 * sample(noise(rng, 512, 8, 100), x / 12, z / 12))[..., None]
    return blend(paving, lake, smoothstep(-0.02, 0.02, radius - TERRACE_RADIUS))


def radiance() -> Array:
    """+Y is in the top row, +X at the centre and +Z to the right of that."""
    rng = np.random.default_rng(5)
    columns, rows = WIDTH * SUPERSAMPLING, HEIGHT * SUPERSAMPLING
    turn, polar = np.meshgrid((np.arange(columns) + 0.5) / columns, (np.arange(rows // 2) + 0.5) / rows * np.pi)
    azimuth = (turn - 0.5) * 2 * np.pi
    rays = np.stack([np.cos(azimuth) * np.sin(polar), np.cos(polar), np.sin(azimuth) * np.sin(polar)], -1)
    above = with_mountains(rng, clouded_sky(rng, rays), turn, rays[..., 1])
    whole = np.concatenate([above, ground(rng, rays, above)[::-1]])
    whole = whole.reshape(HEIGHT, SUPERSAMPLING, WIDTH, SUPERSAMPLING, 3).mean((1, 3))
    solid_angles = np.sin((np.arange(HEIGHT) + 0.5) / HEIGHT * np.pi)
    return np.asarray(whole * MEAN_RADIANCE / np.average(whole.mean((1, 2)), weights=solid_angles))


def run_length_encoded(values: bytes) -> bytes:
    encoded = bytearray()
    runs = [bytes(run) for _, run in itertools.groupby(values)]
    for repeats, group in itertools.groupby(runs, lambda run: len(run) > 3):
        for run in group if repeats else [b"".join(group)]:
            for piece in (run[start:start + 127] for start in range(0, len(run), 127)):
                encoded += bytes((128 + len(piece), piece[0])) if repeats else bytes((len(piece),)) + piece
    return bytes(encoded)


def encoded(color: Array, magnification: int = 1) -> bytes:
    """As a Radiance file."""
    exponent = np.frexp(color.max(-1, keepdims=True))[1]
    rgbe = np.concatenate([np.ldexp(color, 8 - exponent), exponent + 128], -1).astype(np.uint8).repeat(magnification, 1)
    width = WIDTH * magnification
    rows = (bytes((2, 2, *divmod(width, 256))) + b"".join(run_length_encoded(channel.tobytes()) for channel in row.T)
            for row in rgbe)
    header = f"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y {HEIGHT * magnification} +X {width}\n"
    return header.encode() + b"".join(row * magnification for row in rows)


def write(folder: Path) -> None:
    (folder / "sky.hdr").write_bytes(encoded(radiance()))
