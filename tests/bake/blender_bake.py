"""Run by Blender with: -- DENSE LIGHT MAP.png SIDE SAMPLES DISTANCE. Bakes selected to active, on the CPU."""

import importlib
import sys
from typing import Any

bpy = importlib.import_module("bpy")  # It exists only inside Blender.


def load(path: str) -> Any:
    if path.endswith(".obj"):
        bpy.ops.wm.obj_import(filepath=path)
    else:
        # Blender 3.4's glTF importer uses this name, which numpy 1.24 dropped.
        vars(importlib.import_module("numpy")).setdefault("bool", bool)
        bpy.ops.import_scene.gltf(filepath=path)
    return bpy.context.selected_objects[0]


def main(dense_path: str, light_path: str, output: str, side: str, samples: str, distance: str) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    dense, light = load(dense_path), load(light_path)
    dense.data.materials.clear()  # Otherwise its own normal map is baked in too.
    light.data.materials.clear()

    image = bpy.data.images.new("map", int(side), int(side), is_data=True)
    material = bpy.data.materials.new("target")
    material.use_nodes = True
    material.node_tree.nodes.active = material.node_tree.nodes.new("ShaderNodeTexImage")
    material.node_tree.nodes.active.image = image
    light.data.materials.append(material)

    dense.select_set(True)
    bpy.context.view_layer.objects.active = light
    bpy.context.scene.render.engine = "CYCLES"
    bpy.context.scene.cycles.samples = int(samples)
    bpy.context.scene.cycles.use_denoising = False
    bpy.ops.object.bake(type="NORMAL", use_selected_to_active=True, margin=16, cage_extrusion=float(distance),
                        max_ray_distance=2 * float(distance))
    image.filepath_raw = output
    image.save()


main(*sys.argv[-6:])
