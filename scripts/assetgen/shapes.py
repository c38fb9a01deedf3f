"""The brick shapes. Each is about two units across, and one repeat of the texture covers about two units."""

from pathlib import Path

import numpy as np

from .fields import Array, unit
from .obj import Grid, lattice, write_obj

MATERIALS = """newmtl bricks
Kd 1 1 1
Pr 0.7
map_Kd ../textures/bricks_color.jpg
norm ../textures/bricks_normal.png
"""

X, Y, Z = np.eye(3)
# Each face of a cube, by the directions that are right and up on it.
CUBE_FACES = ((X, Y), (-Z, Y), (-X, Y), (Z, Y), (X, -Z), (X, Z))


def panel(right: Array, up: Array, centre: Array, uv_span: tuple[float, float] = (1, 1),
          cells: tuple[int, int] = (1, 1)) -> Grid:
    u, v = lattice(*cells)
    positions = centre + (2 * u - 1)[..., None] * right + (2 * v - 1)[..., None] * up
    return Grid(positions, np.broadcast_to(unit(np.cross(right, up)), positions.shape), np.stack([u, v], -1) * uv_span)


def cube(repeats: float = 1) -> list[Grid]:
    return [panel(right, up, np.cross(right, up), (repeats, repeats)) for right, up in CUBE_FACES]


def mirrored() -> Grid:
    """U runs from 0 at the left edge up to the middle, and back down to 0."""
    flat = panel(X, Y, 0 * Z, cells=(2, 1))
    x, y, _ = np.moveaxis(flat.positions, -1, 0)
    return Grid(flat.positions, flat.normals, np.stack([(1 - np.abs(x)) / 2, (y + 1) / 2], -1))


def sphere(segments: int, rings: int, repeats: int = 3) -> Grid:
    """The seam is at the back."""
    u, v = lattice(segments, rings)
    # A pole's triangle keeps its right corner at the south and its left at the north; either takes the middle U.
    u[0] -= 0.5 / segments
    u[-1] += 0.5 / segments
    longitude, latitude = 2 * np.pi * (u - 0.5), np.pi * (v - 0.5)
    points = np.stack([np.sin(longitude) * np.cos(latitude), np.sin(latitude),
                       np.cos(longitude) * np.cos(latitude)], -1)
    return Grid(points, points, np.stack([u * repeats, v * repeats / 2], -1))


def tube(path: Array, radius: float, sides: int, uv_span: tuple[float, float]) -> Grid:
    """A tube round a closed path of evenly spaced points, twisted only as much as it takes to meet itself."""
    forward = unit(np.roll(path, -1, 0) - np.roll(path, 1, 0))
    carried = [-Z]
    for direction in (*forward, forward[0]):
        carried.append(unit(carried[-1] - direction * (carried[-1] @ direction)))
    loop = np.arange(len(path) + 1) % len(path)
    seam = np.array(carried[1:])
    side = np.cross(seam, forward[loop])
    twist = np.arctan2(seam[-1] @ side[0], seam[-1] @ seam[0])
    u, v = lattice(len(path), sides)
    angle = (2 * np.pi * v - twist * u)[..., None]
    normals = np.cos(angle) * seam + np.sin(angle) * side
    return Grid(path[loop] + radius * normals, normals, np.stack([u, v], -1) * uv_span)


def knot() -> Grid:
    def trefoil(t: Array) -> Array:
        radius = 0.6 + 0.29 * np.cos(3 * t)
        return np.stack([radius * np.sin(2 * t), radius * np.cos(2 * t), 0.29 * np.sin(3 * t)], -1)

    fine = np.linspace(0, 2 * np.pi, 4096)
    travelled = np.append(0, np.cumsum(np.linalg.norm(np.diff(trefoil(fine), axis=0), axis=1)))
    even = np.interp(np.linspace(0, travelled[-1], 192, endpoint=False), travelled, fine)
    return tube(trefoil(even), radius=0.2, sides=24, uv_span=(7, 1))


def ring() -> Grid:
    angle = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    circle = np.stack([np.cos(angle), np.sin(angle), 0 * angle], -1)
    return tube(0.72 * circle, radius=0.28, sides=20, uv_span=(2, 5 / 6))


def group() -> dict[str, list[Grid]]:
    floor = -0.4
    return {
        "floor": [panel(1.2 * X, -1.2 * Z, floor * Y, (2, 2), (3, 3))],
        "ball": [sphere(48, 24, repeats=2).placed(0.32, (0.5, floor + 0.32, 0.4))],
        "block": [face.placed(0.25, (-0.55, floor + 0.25, 0.3), 28) for face in cube(0.5)],
        "ring": [ring().placed(0.5, (0.05, floor + 0.5, -0.5), -18)],
    }


def write(folder: Path) -> None:
    (folder / "bricks.mtl").write_text(MATERIALS)
    shapes = {"sphere": [sphere(64, 32)], "coarse_sphere": [sphere(12, 6)], "cube": cube(),
              "plane": [panel(X, Y, 0 * Z)], "mirrored": [mirrored()], "knot": [knot()]}
    for name, grids in shapes.items():
        write_obj(folder / f"{name}.obj", "bricks.mtl", "bricks", {name: grids})
    write_obj(folder / "group.obj", "bricks.mtl", "bricks", group())
