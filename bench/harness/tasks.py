"""Everything else that the command line does, on a small input and a large one. These have no peer."""

import statistics
from pathlib import Path

from . import table
from .process import Command, peak_bytes, reported_seconds, wall_seconds
from .setup import Setup


def commands_for(setup: Setup, size: str) -> dict[str, Command]:
    model, _ = setup.scene_files(f"{size}.glb", f"{size}.obj")
    normal_map = setup.workloads / f"{size}_normal.png"
    picture: list[str | Path] = [setup.tbnlab, "render", model, "--output", setup.scratch / "out.png"]
    return {
        "render": picture,
        "probe, two panes": [setup.tbnlab, "probe", model, "--versus", "world-space", "--pixel", "130,360"],
        "difference": [*picture, "--versus", "world-space", "--compare", "difference"],
        "wireframe and frames": [*picture, "--set", "wireframe=on", "--set", "frames=on"],
        "render at 4K": [*picture, "--resolution", "3840,2160"],
        "pbr under an 8K sky": [*picture, "--technique", "pbr", *setup.scene_files("sky8k.hdr")],
        "check the model": [setup.tbnlab, "check", model],
        "convert the map": [setup.tbnlab, "convert", normal_map, "--from-green", "opengl", "--green", "directx",
                            "--output", setup.scratch / "out.png"],
        "convert the model": [setup.tbnlab, "convert", model, "--fix", "--output", setup.scratch / "out.glb"],
    }


def cost_of(setup: Setup, command: Command) -> str:
    mebibytes = peak_bytes(command) >> 20
    return f"{statistics.median(wall_seconds(command) for _ in range(setup.repeats)):.2f} s, {mebibytes} MiB"


def tasks(setup: Setup) -> None:
    small, large = commands_for(setup, "small"), commands_for(setup, "large")
    table.print_plain("Other commands, with default settings", ["", "small", "large"],
                      ([name, cost_of(setup, small[name]), cost_of(setup, large[name])] for name in small))


def scaling(setup: Setup) -> None:
    table.print_plain("Ten times the triangles, with maps of the same size", ["", "render"],
                      ([model.name, cost_of(setup, [setup.tbnlab, "render", model, "-o", setup.scratch / "out.png"])]
                       for model in setup.scene_files("large.glb", "huge.glb")))


def offscreen(setup: Setup) -> None:
    techniques = ["tangent-space", "world-space", "pbr"]

    def cell(model: Path, technique: str) -> str:
        command: Command = [setup.tbnlab, "render", model, "--technique", technique, "--resolution", "1920,1080",
                            "--frames", "30", "--output", setup.scratch / "out.png"]
        runs = [reported_seconds(command) for _ in range(setup.repeats)]
        whole, own = (statistics.median(run[label] for run in runs) for label in ("frame", technique))
        return f"{1000 * whole:.2f} ms ({1000 * own:.2f})"

    table.print_plain("An exact frame at 1920 x 1080 with 4 samples (and the technique's own pass)", ["", *techniques],
                      ([model.name, *(cell(model, technique) for technique in techniques)]
                       for model in setup.scene_files("small.glb", "large.glb", "many.glb")))
