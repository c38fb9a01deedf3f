"""One boulder twice: a dense mesh with every crack, and a light one with UVs to bake it onto."""

from pathlib import Path

import numpy as np

from .fields import Array, smoothstep, unit
from .obj import Grid, lattice, write_obj
from .shapes import CUBE_FACES

MATERIALS = """newmtl bare
Kd 0.56 0.52 0.47
Pr 0.7

newmtl mapped
Kd 0.56 0.52 0.47
Pr 0.7
norm ../textures/rock_normal.png
"""
DENSE_CELLS, LIGHT_CELLS = 72, 6
ISLAND_MARGIN = 0.03


def waves(rng: np.random.Generator, directions: Array, frequency: float, count: int = 24) -> Array:
    """Noise of unit variance over a sphere."""
    wave_vectors = unit(rng.standard_normal((3, count)).T) * frequency * rng.uniform(0.6, 1.4, (count, 1))
    return np.asarray(np.sin(directions @ wave_vectors.T + rng.uniform(0, 7, count)).sum(-1) * np.sqrt(2 / count))


def outline(directions: Array) -> Array:
    """A lump with a dozen or so blunt facets."""
    rng = np.random.default_rng(8)
    cuts = unit(rng.standard_normal((22, 3))) / rng.uniform(0.86, 1.05, (22, 1))
    radius = (0.85**12 + (np.maximum(directions @ cuts.T, 0) ** 12).sum(-1)) ** (-1 / 12)
    return np.asarray(directions * radius[..., None] * (1.1, 0.92, 1))


def detail(directions: Array) -> Array:
    """Tilted plates with cracks between them, and a weathered grain."""
    rng = np.random.default_rng(3)
    warped = unit(directions + 0.025 * np.stack([waves(rng, directions, 9) for _ in range(3)], -1))
    plates = unit(rng.standard_normal((70, 3)))
    distances = np.sqrt(np.maximum(2 - 2 * warped @ plates.T, 0))
    nearest, second = np.moveaxis(np.sort(distances)[..., :2], -1, 0)
    plate = distances.argmin(-1)
    tilt = ((warped - plates[plate]) * rng.uniform(-0.09, 0.09, plates.shape)[plate]).sum(-1)
    height = (0.028 + tilt) * smoothstep(-0.02, 0.11, second - nearest) - 0.016
    return np.asarray(height - 0.006 * np.abs(waves(rng, directions, 14)) + 0.0016 * waves(rng, directions, 42, 60))


def face_directions(face: int, cells: int) -> Array:
    right, up = CUBE_FACES[face]
    x, y = (np.tan((share - 0.5) * np.pi / 2)[..., None] for share in lattice(cells, cells))
    return unit(np.cross(right, up) + x * right + y * up)


def dense_face(face: int) -> Grid:
    directions = face_directions(face, DENSE_CELLS)
    return Grid(outline(directions) + directions * detail(directions)[..., None])


def light_face(face: int) -> Grid:
    """One island of a three by two atlas."""
    directions = face_directions(face, LIGHT_CELLS)
    first = unit(np.cross(directions, (0.3, 0.9, 0.1)))
    along_first, along_second = (outline(unit(directions + 0.08 * step)) - outline(unit(directions - 0.08 * step))
                                 for step in (first, np.cross(directions, first)))
    island = ISLAND_MARGIN + (1 - 2 * ISLAND_MARGIN) * np.stack(lattice(LIGHT_CELLS, LIGHT_CELLS), -1)
    return Grid(outline(directions), unit(np.cross(along_first, along_second)), (island + divmod(face, 2)) / (3, 2))


def write(folder: Path) -> None:
    (folder / "rock.mtl").write_text(MATERIALS)
    write_obj(folder / "rock_dense.obj", "rock.mtl", "bare", {"rock": [dense_face(i) for i in range(6)]}, decimals=4)
    write_obj(folder / "rock_light.obj", "rock.mtl", "mapped", {"rock": [light_face(i) for i in range(6)]})
