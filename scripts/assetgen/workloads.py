"""The benchmark's scenes: a fluted ring with a colour map and a normal map at four sizes, and a field of them."""

import io
from functools import cache
from pathlib import Path

import numpy as np

from . import sky
from .fields import Array, blend, noise, normals_of, picture, smoothstep, unit
from .glb import Glb
from .obj import Grid, lattice

# Cells round the ring and round its tube, and the side of its maps: 5,000, 250,000, 2M and 20M triangles.
SIZES = {"small": (100, 25, 1024), "medium": (625, 200, 2048), "large": (2000, 500, 4096), "huge": (6250, 1600, 4096)}
NAMES = [f"{size}.{kind}" for size in SIZES for kind in ("glb", "obj")] + ["many.glb", "sky8k.hdr"]


def fluted_ring(around: int, sides: int, flutes: int = 7) -> Grid:
    u, v = lattice(around, sides)
    turn, roll = 2 * np.pi * u[:-1, :-1], 2 * np.pi * v[:-1, :-1]
    thickness = 0.4 + 0.025 * np.cos(flutes * turn + 3 * roll)
    reach = 1 - thickness * np.cos(roll)
    points = np.stack([reach * np.cos(turn), reach * np.sin(turn), -thickness * np.sin(roll)], -1)
    right, up = (np.roll(points, -1, axis) - np.roll(points, 1, axis) for axis in (1, 0))

    def closed(values: Array) -> Array:
        return np.pad(values, ((0, 1), (0, 1), (0, 0)), "wrap")

    return Grid(closed(points), closed(unit(np.cross(right, up))), np.stack([u, v], -1))


@cache
def stone_maps(side: int, seed: int = 0) -> tuple[bytes, bytes]:
    """A colour map and a normal map, as PNG. Both are grainy, so that they compress as badly as photographs."""
    rng = np.random.default_rng(seed)
    veins = smoothstep(0, 0.5, np.abs(noise(rng, side, 6, 40)))
    grain = noise(rng, side, side / 16, side, 1.2)
    color = blend(rng.uniform(0.25, 0.4, 3), rng.uniform(0.5, 0.8, 3), veins) + 0.015 * grain[..., None]
    color += rng.normal(0, 0.006, color.shape)

    def png(values: Array) -> bytes:
        file = io.BytesIO()
        picture(values).save(file, "PNG")
        return file.getvalue()

    return png(color), png(normals_of(side / 400 * veins + 0.15 * grain) / 2 + 0.5)


def field_of_rings() -> Glb:
    """5,000 nodes that share 50 meshes of 400 triangles, each with its own material."""
    glb = Glb()
    meshes = [glb.mesh(fluted_ring(20, 10, flutes=seed % 5), *stone_maps(256, seed)) for seed in range(50)]
    for place, mesh in enumerate(np.random.default_rng(0).permutation(meshes * 100).tolist()):
        row, column = divmod(place, 100)
        glb.append("nodes", {"mesh": mesh, "translation": [3 * column, 3 * row, 0]})
    return glb


def write_triangle_obj(path: Path, grid: Grid, maps: tuple[bytes, bytes]) -> None:
    library = ["newmtl stone", "Kd 1 1 1"]
    for statement, role, png in zip(("map_Kd", "norm"), ("color", "normal"), maps):
        (path.parent / f"{path.stem}_{role}.png").write_bytes(png)
        library.append(f"{statement} {path.stem}_{role}.png")
    path.with_suffix(".mtl").write_text("\n".join(library) + "\n")
    with path.open("w") as file:
        file.write(f"mtllib {path.stem}.mtl\nusemtl stone\n")
        for kind, values in (("v", grid.positions), ("vt", grid.uvs), ("vn", grid.normals)):
            assert values is not None
            np.savetxt(file, values.reshape(-1, values.shape[-1]), kind + " %.6f" * values.shape[-1])
        file.writelines(f"f {a}/{a}/{a} {b}/{b}/{b} {c}/{c}/{c}\n" for a, b, c in (grid.triangles() + 1).tolist())


def write(path: Path) -> None:
    draft = path.with_suffix(".part")  # An interrupted run leaves nothing that passes for a scene.
    if path.stem == "many":
        draft.write_bytes(field_of_rings().encoded())
    elif path.stem == "sky8k":
        draft.write_bytes(sky.encoded(sky.radiance(), magnification=8))
    else:
        around, sides, map_side = SIZES[path.stem]
        grid, maps = fluted_ring(around, sides), stone_maps(map_side)
        if path.suffix == ".obj":
            write_triangle_obj(draft, grid, maps)
        else:
            glb = Glb()
            glb.append("nodes", {"mesh": glb.mesh(grid, *maps)})
            draft.write_bytes(glb.encoded())
    draft.replace(path)
