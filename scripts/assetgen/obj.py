"""Surfaces as grids of points, and Wavefront OBJ files of them."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from .fields import Array


@dataclass(frozen=True)
class Grid:
    """Each array is indexed by row and column. Seen from the front, columns run right and rows run up."""

    positions: Array
    normals: Array | None = None
    uvs: Array | None = None

    def triangles(self) -> Array:
        """Two for each cell, as numbers of points counted row by row."""
        rows, columns = self.positions.shape[:2]
        bottom_left = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
        return np.asarray(bottom_left + (0, 1, columns + 1, 0, columns + 1, columns)).reshape(-1, 3)

    def placed(self, scale: float, offset: tuple[float, float, float], turn_degrees: float = 0) -> "Grid":
        """Scaled, turned about +Y and moved."""
        assert self.normals is not None
        cos, sin = np.cos(np.radians(turn_degrees)), np.sin(np.radians(turn_degrees))
        turn = np.array([(cos, 0, -sin), (0, 1, 0), (sin, 0, cos)])
        return replace(self, positions=scale * self.positions @ turn + offset, normals=self.normals @ turn)


def lattice(columns: int, rows: int) -> tuple[Array, Array]:
    """The corners of a grid's cells, from 0 to 1 across and up."""
    across, up = np.meshgrid(np.linspace(0, 1, columns + 1), np.linspace(0, 1, rows + 1))
    return across, up


class ObjWriter:
    def __init__(self, library: str, decimals: int) -> None:
        self.lines = [f"mtllib {library}"]
        self.decimals = decimals
        self.numbers: dict[str, dict[str, int]] = {"v": {}, "vt": {}, "vn": {}}

    def number(self, kind: str, values: Array | None, cell: tuple[int, int]) -> str:
        """Declares a value the first time that it is used."""
        if values is None:
            return ""
        text = " ".join(f"{round(value, self.decimals) + 0.0:g}" for value in values[cell].tolist())
        known = self.numbers[kind]
        if text not in known:
            known[text] = len(known) + 1
            self.lines.append(f"{kind} {text}")
        return str(known[text])

    def add(self, grid: Grid) -> None:
        corners = {cell: (self.number("v", grid.positions, cell), self.number("vt", grid.uvs, cell),
                          self.number("vn", grid.normals, cell))
                   for cell in ((row, column) for row, column in np.ndindex(*grid.positions.shape[:2]))}
        for row, column in np.ndindex(grid.positions.shape[0] - 1, grid.positions.shape[1] - 1):
            quad = [corners[row + up, column + right] for up, right in ((0, 0), (0, 1), (1, 1), (1, 0))]
            # At a pole two corners coincide, which leaves a triangle.
            face = [corner for corner, after in zip(quad, quad[1:] + quad[:1]) if corner[0] != after[0]]
            self.lines.append("f " + " ".join("/".join(corner).rstrip("/") for corner in face))


def write_obj(path: Path, library: str, material: str, objects: dict[str, list[Grid]], decimals: int = 5) -> None:
    writer = ObjWriter(library, decimals)
    for name, grids in objects.items():
        writer.lines += [f"o {name}", f"usemtl {material}"]
        for grid in grids:
            writer.add(grid)
    path.write_text("\n".join(writer.lines) + "\n")
