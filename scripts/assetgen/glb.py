"""Binary glTF files of textured grids, with no tangents."""

import json
from collections import defaultdict
from typing import Any

import numpy as np

from .fields import Array
from .obj import Grid

COMPONENT_TYPES = {"float32": 5126, "uint32": 5125}


def chunk(kind: bytes, content: bytes, filler: bytes) -> bytes:
    padded = content + filler * (-len(content) % 4)
    return len(padded).to_bytes(4, "little") + kind + padded


class Glb:
    def __init__(self) -> None:
        self.lists: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
        self.buffer = bytearray()

    def append(self, kind: str, entry: dict[str, Any]) -> int:
        self.lists[kind].append(entry)
        return len(self.lists[kind]) - 1

    def store(self, content: bytes) -> int:
        self.buffer += b"\0" * (-len(self.buffer) % 4) + content
        place = {"buffer": 0, "byteOffset": len(self.buffer) - len(content), "byteLength": len(content)}
        return self.append("bufferViews", place)

    def accessor(self, values: Array, component: str, width: int) -> int:
        rows = np.ascontiguousarray(values, component).reshape(-1, width)
        return self.append("accessors", {
            "bufferView": self.store(rows.tobytes()), "count": len(rows), "componentType": COMPONENT_TYPES[component],
            "type": "SCALAR" if width == 1 else f"VEC{width}",
            "min": rows.min(0).tolist(), "max": rows.max(0).tolist()})

    def texture(self, png: bytes) -> int:
        source = self.append("images", {"mimeType": "image/png", "bufferView": self.store(png)})
        return self.append("textures", {"source": source, "sampler": 0})

    def mesh(self, grid: Grid, color_png: bytes, normal_png: bytes) -> int:
        assert grid.normals is not None and grid.uvs is not None
        material = self.append("materials", {
            "normalTexture": {"index": self.texture(normal_png)},
            "pbrMetallicRoughness": {"baseColorTexture": {"index": self.texture(color_png)},
                                     "metallicFactor": 0, "roughnessFactor": 0.5}})
        attributes = {"POSITION": self.accessor(grid.positions, "float32", 3),
                      "NORMAL": self.accessor(grid.normals, "float32", 3),
                      "TEXCOORD_0": self.accessor((0, 1) + grid.uvs * (1, -1), "float32", 2)}
        indices = self.accessor(grid.triangles(), "uint32", 1)
        return self.append("meshes", {"primitives": [{"attributes": attributes, "indices": indices,
                                                      "material": material}]})

    def encoded(self) -> bytes:
        trilinear = {"minFilter": 9987, "magFilter": 9729}
        document = {"asset": {"version": "2.0"}, "buffers": [{"byteLength": len(self.buffer)}], "samplers": [trilinear],
                    "scene": 0, "scenes": [{"nodes": list(range(len(self.lists["nodes"])))}], **self.lists}
        body = chunk(b"JSON", json.dumps(document).encode(), b" ") + chunk(b"BIN\0", bytes(self.buffer), b"\0")
        return b"glTF" + (2).to_bytes(4, "little") + (12 + len(body)).to_bytes(4, "little") + body
