"""The real window at 1280 x 720, driven with xdotool and watched through Xvfb's framebuffer."""

import mmap
import os
import statistics
import struct
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from . import table
from .display import own_display
from .process import Failure, output_of
from .setup import Setup

IDLE_SECONDS = 10
DRAG_SECONDS = 4


class Window:
    def __init__(self, pid: int, framebuffer: Path) -> None:
        self.pid = pid
        with framebuffer.open("rb") as file:
            self.screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack(">20I", self.screen[:80])  # Of an XWD file.
        self.middle_row = header[0] + 12 * header[19] + 360 * header[12]

    def glance(self) -> bytes:
        """A row of pixels through the middle of the picture."""
        return self.screen[self.middle_row:self.middle_row + 4 * 900]

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def settle(self) -> None:
        """Waits until what it does in the background is done."""
        before = -1.0
        while (now := self.cpu_seconds()) - before > 0.025:
            before = now
            time.sleep(0.5)

    def seconds_to_show(self, action: Callable[[], object]) -> float:
        self.settle()
        before, start = self.glance(), time.perf_counter()
        action()
        while self.glance() == before:
            if time.perf_counter() - start > 60:
                raise Failure("The window's picture did not change")
            time.sleep(0.001)
        return time.perf_counter() - start

    def idle_share(self) -> float:
        self.settle()
        before = self.cpu_seconds()
        time.sleep(IDLE_SECONDS)
        return (self.cpu_seconds() - before) / IDLE_SECONDS

    def drag_rate(self) -> float:
        """Pictures a second, while the mouse moves a hundred times a second."""
        self.settle()
        moves = [word for step in range(100 * DRAG_SECONDS)
                 for word in ("mousemove", str(200 + abs(step % 100 - 50)), str(300 + step // 20), "sleep", "0.01")]
        pictures, last, start = 0, self.glance(), time.perf_counter()
        drag = ["xdotool", "mousemove", "250", "300", "mousedown", "1", *moves, "mouseup", "1"]
        with subprocess.Popen(drag) as mouse:
            while mouse.poll() is None:
                seen = self.glance()
                pictures, last = pictures + (seen != last), seen
                time.sleep(0.004)
        return pictures / (time.perf_counter() - start)


@contextmanager
def opened(setup: Setup, *arguments: str | Path) -> Iterator[Window]:
    with own_display("-fbdir", str(setup.scratch)):
        environment = {**os.environ, "XDG_CONFIG_HOME": str(setup.scratch)}
        with subprocess.Popen([setup.tbnlab, *arguments], env=environment, stderr=subprocess.DEVNULL) as viewer:
            try:
                name = output_of(["xdotool", "search", "--sync", "--name", "^TBN Lab - "]).strip()
                output_of(["xdotool", "windowmove", name, "0", "0", "windowfocus", name])
                yield Window(viewer.pid, setup.scratch / "Xvfb_screen0")
            finally:
                viewer.terminate()


def row(setup: Setup, name: str, *model: Path) -> list[str]:
    shader = setup.scratch / "own.glsl"
    source = output_of([setup.tbnlab, "technique", "tangent-space"])
    shader.write_text(source)

    def save_shader(number: int) -> None:
        # A number that is new to the driver's cache, and far from the one before.
        gain = 0.3 + 0.4 * (number % 2) + time.time() % 0.01
        shader.write_text(source.replace("sample_albedo(s)", f"sample_albedo(s) * {gain}"))

    with opened(setup, *model, "--technique", shader, "--versus", "world-space") as window:
        idle = window.idle_share()
        reloads = [window.seconds_to_show(lambda: save_shader(number)) for number in range(7)]
        return [name, f"{idle:.1%}", f"{1000 * statistics.median(reloads):.0f} ms", f"{window.drag_rate():.0f}"]


def window(setup: Setup) -> None:
    scenes: dict[str, list[Path]] = {"the opening view": []}
    scenes |= {path.name: [path] for path in setup.scene_files("large.glb", "many.glb")}
    table.print_plain("The window at 1280 x 720, with two panes",
                      ["", "Idle, of a core", "From saving a shader to its picture", "Frames a second in a drag"],
                      (row(setup, name, *model) for name, model in scenes.items()))
