"""The tables against Blender."""

import os
import shutil
from pathlib import Path

from . import table
from .process import Command, Cost, in_turn, race, reported_seconds
from .setup import ROOT, Setup, version_of

MAP_SIDE = "2048"
# Blender has to be told how far its rays go. This reaches everywhere on the scenes.
RAY_DISTANCE = "0.04"


def in_blender(setup: Setup, script: str, *arguments: str | Path) -> Command:
    # A distribution's Blender takes its modules from the first Python on the PATH, which must be the system's.
    return ["env", f"PATH={os.defpath}", shutil.which(setup.blender) or setup.blender, "--background",
            "--factory-startup", "--python-exit-code", "1", "--python", ROOT / script, "--", *arguments]


def tangents(setup: Setup) -> None:
    models = setup.scene_files("medium.glb", "large.glb")
    table.print_heading(f"MikkTSpace tangents alone, against calc_tangents in {version_of(setup.blender)}", "Blender")
    for model in models:
        ours: Command = [setup.tbnlab.with_name("time_tangents"), model]
        theirs = in_blender(setup, "bench/blender_time_tangents.py", model)
        times = in_turn(lambda: reported_seconds(ours)["tangents"], lambda: reported_seconds(theirs)["tangents"],
                        setup.repeats)
        table.print_row(model.name, Cost(times[0]), Cost(times[1]))


def bakes(setup: Setup) -> None:
    dense, light = setup.scene_files("large.glb", "small.glb")
    table.print_heading(f"Baking {dense.name} onto {light.name} at {MAP_SIDE} x {MAP_SIDE}, against "
                        f"{version_of(setup.blender)}", "Blender")
    for samples in ("1", "4"):
        ours: Command = [setup.tbnlab, "bake", "--high", dense, "--low", light, "--samples", samples,
                         "--resolution", f"{MAP_SIDE},{MAP_SIDE}", "--output", setup.scratch / "ours.png"]
        theirs = in_blender(setup, "tests/bake/blender_bake.py", dense, light, setup.scratch / "theirs.png", MAP_SIDE,
                            samples, RAY_DISTANCE)
        table.print_row(f"--samples {samples}", *race(ours, theirs, setup.repeats))
