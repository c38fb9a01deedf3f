"""What a run of the benchmark works with."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from .process import output_of

ROOT = Path(__file__).resolve().parents[2]
MODEL_SUFFIXES = {".glb", ".gltf", ".obj", ".fbx", ".dae", ".ply", ".stl"}


def version_of(program: str | Path) -> str:
    return output_of([program, "--version"]).strip().splitlines()[0]


@dataclass(frozen=True)
class Setup:
    tbnlab: Path
    f3d: str
    blender: str
    workloads: Path
    scenes: list[str]
    models: Path | None
    repeats: int
    scratch: Path

    def scene_files(self, *names: str) -> list[Path]:
        paths = [self.workloads / name for name in names]
        if missing := [path for path in paths if not path.is_file()]:
            print(f"Writing {', '.join(path.name for path in missing)} in {self.workloads}", file=sys.stderr)
            output_of([ROOT / "scripts/make-workloads", *missing])
        return paths

    def rows(self) -> list[Path]:
        """The chosen scenes, then the user's models."""
        extra = sorted(self.models.rglob("*")) if self.models else []
        return self.scene_files(*self.scenes) + [path for path in extra if path.suffix.lower() in MODEL_SUFFIXES]

    def description(self) -> str:
        return (f"{version_of(self.tbnlab)} on {len(os.sched_getaffinity(0))} cores. Times are medians of "
                f"{self.repeats}. Memory is the peak, child processes included.")
