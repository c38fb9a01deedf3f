"""Run by Blender with: -- MODEL.obj FLOATS. Writes each corner's position, normal, UV and tangent, face by face."""

import array
import importlib
import sys
from pathlib import Path

bpy = importlib.import_module("bpy")  # It exists only inside Blender.
model, output = sys.argv[-2:]
bpy.ops.wm.obj_import(filepath=model)
mesh = bpy.context.selected_objects[0].data
mesh.calc_tangents()
floats = array.array("f")
for loop, layer in zip(mesh.loops, mesh.uv_layers.active.data):
    floats.extend([*mesh.vertices[loop.vertex_index].co, *loop.normal, *layer.uv, *loop.tangent, loop.bitangent_sign])
Path(output).write_bytes(floats.tobytes())
