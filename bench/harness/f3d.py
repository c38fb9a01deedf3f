"""The tables against F3D."""

import re
import statistics
from collections.abc import Callable
from pathlib import Path

from . import table
from .display import display
from .png import covered_pixels
from .process import Command, Cost, Failure, in_turn, output_of, race, reported_seconds, wall_seconds
from .setup import Setup, version_of

FULL_SIZE, TRIAL_SIZE = "1920,1080", "640,360"
LIKE_F3D = ["--technique", "pbr", "--samples", "1", "--no-background"]
# F3D's frames are timed over about this long, to drown the noise in its loading time.
ORBIT_SECONDS = 6
TRIAL_FRAMES = 8

Row = tuple[Cost, Cost, str]


def our_command(setup: Setup, model: Path, size: str = FULL_SIZE) -> Command:
    return [setup.tbnlab, "render", model, "--resolution", size, "--output", setup.scratch / "ours.png"]


def their_command(setup: Setup, model: Path, size: str = FULL_SIZE) -> Command:
    command: Command = [setup.f3d, model, "--dry-run", f"--resolution={size}", f"--output={setup.scratch}/theirs.png"]
    if model.parent == setup.workloads and model.suffix == ".obj":  # This is F3D's quicker way to read an OBJ.
        return [*command, "--geometry-only", f"--texture-base-color={model.parent / model.stem}_color.png"]
    return command


def like_for_like(setup: Setup, model: Path) -> tuple[Command, str]:
    """Our command with F3D's camera, and a note of how many pixels the model covers in a trial of each."""
    theirs, ours = setup.scratch / "theirs.png", setup.scratch / "ours.png"
    theirs.unlink(missing_ok=True)
    log = output_of([*their_command(setup, model, TRIAL_SIZE), "--no-background", "--verbose"])
    camera = re.findall(r"Camera (position|focal point|view up|view angle): ([-+.,e0-9]+)", log)
    their_pixels = covered_pixels(theirs) if theirs.is_file() else 0
    if len(camera) != 4 or their_pixels == 0:
        raise Failure("F3D drew nothing")
    options = [*LIKE_F3D, *(f"--camera-{name.replace(' ', '-')}={value}" for name, value in camera)]
    output_of([*our_command(setup, model, TRIAL_SIZE), *options])
    share = covered_pixels(ours) / their_pixels
    note = f"{share:.0%} of F3D's pixels" + ("" if abs(share - 1) < 0.05 else ": not comparable")
    return [*our_command(setup, model), *options], note


def print_table(setup: Setup, title: str, measure: Callable[[Setup, Path], Row], models: list[Path]) -> None:
    with display():
        table.print_heading(f"{title}, 1920 x 1080, against {version_of(setup.f3d)}", "F3D")
        for model in models:
            try:
                table.print_row(model.name, *measure(setup, model))
            except Failure as failure:
                table.print_failed_row(model.name, str(failure))


def picture_row(setup: Setup, model: Path) -> Row:
    ours, note = like_for_like(setup, model)
    return *race(ours, their_command(setup, model), setup.repeats), note


def default_row(setup: Setup, model: Path) -> Row:
    theirs = setup.scratch / "theirs.png"
    theirs.unlink(missing_ok=True)
    costs = race(our_command(setup, model), their_command(setup, model), setup.repeats)
    return *costs, "" if theirs.is_file() else "F3D drew nothing"


def their_frame_seconds(setup: Setup, model: Path, count: int) -> float:
    """F3D draws once for each move of a replayed drag, so a longer drag takes longer by its extra frames."""

    def drag_seconds(moves: int) -> float:
        events = [("LeftButtonPress", 0), *(("MouseMove", 1 + move % 2) for move in range(moves)),
                  ("LeftButtonRelease", 0)]
        script = setup.scratch / "drag.log"
        script.write_text("# StreamVersion 1.1\n"
                          + "".join(f"{event}Event {960 + 4 * step} 540 0 0 0 0\n" for event, step in events))
        return wall_seconds([*their_command(setup, model), f"--interaction-test-play={script}"])

    return (drag_seconds(2 + count) - drag_seconds(2)) / count


def frame_row(setup: Setup, model: Path) -> Row:
    ours, note = like_for_like(setup, model)
    count = max(TRIAL_FRAMES, round(ORBIT_SECONDS / max(their_frame_seconds(setup, model, TRIAL_FRAMES), 0.02)))
    ours = [*ours, "--frames", "15"]
    our_time, their_time = in_turn(lambda: reported_seconds(ours)["frame"],
                                   lambda: their_frame_seconds(setup, model, count), setup.repeats)
    dragged = statistics.median(reported_seconds(ours)["frame with stand-ins"] for _ in range(setup.repeats))
    note += f"; with stand-ins {1000 * dragged:.1f} ms, {their_time / dragged:.2f}x"
    return Cost(our_time), Cost(their_time), note


def pictures(setup: Setup) -> None:
    print_table(setup, "File to PNG, like for like", picture_row, setup.rows())


def default_pictures(setup: Setup) -> None:
    print_table(setup, "File to PNG, default settings", default_row, setup.rows())


def frames(setup: Setup) -> None:
    # The OBJ scenes hold the same triangles as their GLB twins.
    models = [path for path in setup.rows() if path.parent != setup.workloads or path.suffix == ".glb"]
    print_table(setup, "A frame while orbiting", frame_row, models)
