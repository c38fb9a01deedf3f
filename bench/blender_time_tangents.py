"""Run by Blender with: -- MODEL.glb. Prints how long calc_tangents takes."""

import importlib
import sys
import time

import numpy

bpy = importlib.import_module("bpy")  # It exists only inside Blender.
vars(numpy).setdefault("bool", bool)  # Blender 3.4's glTF importer uses this name, which numpy 1.24 dropped.
bpy.ops.import_scene.gltf(filepath=sys.argv[-1])
start = time.perf_counter()
bpy.context.selected_objects[0].data.calc_tangents()
print(f"tangents: {1000 * (time.perf_counter() - start):.3f} ms")
