"""A tiling wall of old, weathered bricks. Lengths are in texels and colours are sRGB."""

from pathlib import Path

import numpy as np
from PIL import Image

from .fields import Array, blend, blur, noise, normals_of, picture, sample, smoothstep

SIZE = 1024
COLUMNS, COURSES = 4, 12
JOINT = 9.0
CLAYS = np.array([(0.66, 0.33, 0.23), (0.70, 0.38, 0.26), (0.60, 0.29, 0.22), (0.74, 0.45, 0.31),
                  (0.64, 0.35, 0.26), (0.53, 0.28, 0.23), (0.68, 0.35, 0.23), (0.47, 0.29, 0.26)])
MORTAR = np.array((0.72, 0.69, 0.63))


class Wall:
    """A running bond: which brick each texel belongs to, and where on it the texel lies."""

    def __init__(self, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.y, self.x = np.mgrid[:SIZE, :SIZE] + 0.5
        length, depth = SIZE / COLUMNS, SIZE / COURSES
        course, down = np.divmod(self.y, depth)
        shifts = (np.arange(COURSES) % 2 / 2 + self.rng.uniform(-0.06, 0.06, COURSES)) * length
        column, along = np.divmod(self.x + shifts[course.astype(int)], length)
        self.brick = (course * COLUMNS + column % COLUMNS).astype(int)
        self.along = along - length / 2 + self.each(-1.5, 1.5)
        self.down = down - depth / 2 + self.each(-1, 1) + self.along * self.each(-0.008, 0.008)

        corner = self.each(4, 10)
        past_end = np.abs(self.along) - (length - JOINT) / 2 + corner + self.each(0, 1.5)
        past_side = np.abs(self.down) - (depth - JOINT) / 2 + corner
        outside = np.hypot(np.maximum(past_end, 0), np.maximum(past_side, 0))
        self.inset = corner - outside - np.minimum(np.maximum(past_end, past_side), 0)
        self.inset += 0.8 * self.noise(10, 90)

    def each(self, low: float, high: float) -> Array:
        """One random number for each brick."""
        return np.asarray(self.rng.uniform(low, high, COLUMNS * COURSES)[self.brick])

    def noise(self, lowest: float, highest: float, slope: float = 1.5) -> Array:
        return noise(self.rng, SIZE, lowest, highest, slope)

    def clay_noise(self, lowest: float, highest: float, stretch: float = 1) -> Array:
        """Noise that does not run on from one brick to the next."""
        return sample(self.noise(lowest, highest), self.along / (SIZE * stretch) + self.each(0, 1),
                      self.down / SIZE + self.each(0, 1))


class Relief:
    def __init__(self, wall: Wall) -> None:
        shoulder = 1 - np.clip(wall.inset / wall.each(7, 10), 0, 1)
        face = wall.each(8, 10.5) + wall.along * wall.each(-0.012, 0.012) + wall.down * wall.each(-0.03, 0.03)
        face += 0.55 * wall.clay_noise(8, 60) + 0.16 * wall.clay_noise(50, 220, 1.6)
        creases = np.exp(-(wall.clay_noise(16, 70, 3.5) / 0.1) ** 2) * smoothstep(0.4, 1.6, wall.clay_noise(10, 30))
        flakes = smoothstep(0.95, 1.2, wall.clay_noise(9, 130, 1.5) + wall.each(-0.9, 0.3))
        self.pits = smoothstep(2.2, 3.2, wall.noise(90, 170) + 0.35 * wall.clay_noise(8, 20))
        # A chip is a sloping break that reaches in from the edge.
        reach = 14 * np.maximum(wall.clay_noise(10, 55) - 0.7, 0) + 4
        self.chips = np.maximum(reach - np.maximum(wall.inset, 4), 0) * 0.42
        self.broken = np.maximum(smoothstep(0, 1.2, self.chips), 0.6 * flakes)
        clay = face * (1 - 0.8 * shoulder**2.4) + 1.2 * np.minimum(wall.inset, 0)
        clay += 0.14 * self.broken * wall.noise(70, 220) - 1.0 * creases - 0.9 * flakes - 1.5 * self.pits
        clay -= np.minimum(self.chips, 5.5)

        self.sand = wall.noise(150, 330)
        mortar = 1.3 + 0.22 * np.clip(wall.inset, -5, 0) + 0.5 * wall.noise(10, 90) + 0.16 * self.sand
        self.is_clay = smoothstep(-0.4, 0.8, clay - mortar)
        self.height = blur(np.maximum(clay, mortar), 0.6)


def colors(wall: Wall, relief: Relief) -> Array:
    clay = CLAYS[wall.rng.permutation(COLUMNS * COURSES) % len(CLAYS)][wall.brick] * wall.each(0.94, 1.08)[..., None]
    scorch = wall.clay_noise(5, 60, 1.5) + wall.along * wall.each(-0.012, 0.012)
    clay = blend(clay, (0.36, 0.24, 0.22), 0.5 * smoothstep(0.1, 2.6, scorch))
    clay = blend(clay, (0.80, 0.56, 0.39), 0.35 * smoothstep(0.2, 2.4, wall.clay_noise(10, 160, 2)))
    clay = blend(clay, (0.78, 0.46, 0.31), 0.4 * relief.broken)
    lime = wall.noise(4, 300, 1.15) + 1.2 * np.exp(-np.maximum(wall.inset, 0) / 6)
    clay = blend(clay, (0.82, 0.77, 0.71), 0.4 * smoothstep(1.1, 3.2, lime))
    clay = blend(clay, (0.86, 0.78, 0.66), 0.6 * smoothstep(2.7, 3.4, wall.noise(160, 300)))
    clay *= (1 + 0.04 * wall.noise(40, 450, 0.8) - 0.3 * relief.pits)[..., None]
    mortar = MORTAR * (1 + 0.05 * wall.noise(5, 80) + 0.045 * relief.sand)[..., None]
    grime = np.clip(0.07 * (blur(relief.height, 2.5) - relief.height), -0.06, 0.3)
    return np.asarray(blend(mortar, clay, relief.is_clay) * (1 - 1.4 * grime)[..., None])


def write(folder: Path) -> None:
    wall = Wall(seed=11)
    relief = Relief(wall)
    picture(colors(wall, relief)).save(folder / "bricks_color.jpg", quality=90, subsampling=0)
    picture((relief.height - relief.height.min()) / np.ptp(relief.height)).save(folder / "bricks_height.png")
    green_up = picture(normals_of(relief.height) / 2 + 0.5)
    green_up.save(folder / "bricks_normal.png")
    red, green, blue = green_up.split()
    green_down = Image.merge("RGB", (red, green.point(lambda level: 255 - level), blue))
    green_down.save(folder / "bricks_normal_directx.png")
