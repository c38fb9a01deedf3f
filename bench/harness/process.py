"""Runs programs, and measures their time and memory. Linux only."""

import os
import re
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


class Failure(Exception):
    """A program did not do what was to be measured."""


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_bytes: int | None = None


def output_of(command: Command) -> str:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
    if done.returncode != 0:
        last_line = re.sub(r"\x1b\[[0-9;]*m", "", done.stdout).strip().rpartition("\n")[2]
        raise Failure(f"{Path(command[0]).name} ended with status {done.returncode}: {last_line}")
    return done.stdout


def wall_seconds(command: Command) -> float:
    start = time.perf_counter()
    output_of(command)
    return time.perf_counter() - start


def reported_seconds(command: Command) -> dict[str, float]:
    """Reads each line `label: X ms` from what the program prints."""
    lines = re.findall(r"^(.+): ([0-9.]+) ms$", output_of(command), re.MULTILINE)
    if not lines:
        raise Failure(f"{Path(command[0]).name} printed no times")
    return {label: float(milliseconds) / 1000 for label, milliseconds in lines}


def resident_bytes(pid: int) -> int:
    """Of a process and its descendants. Pages that they share count for each."""
    try:
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    except (FileNotFoundError, ProcessLookupError):
        return 0
    return own + sum(resident_bytes(int(child)) for child in children.split())


def peak_bytes(command: Command) -> int:
    """Watches the whole process tree, which slows it, so this run is not timed."""
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while True:
            ended, _, usage = os.wait4(process.pid, os.WNOHANG)
            if ended:
                return max(peak, int(usage.ru_maxrss) * 1024)
            peak = max(peak, resident_bytes(process.pid))
            time.sleep(0.002)


def in_turn(ours: Callable[[], float], theirs: Callable[[], float], repeats: int) -> tuple[float, float]:
    """Each side's median. They alternate, so that a change in the machine's speed falls on both."""
    our_times, their_times = zip(*((ours(), theirs()) for _ in range(repeats)))
    return statistics.median(our_times), statistics.median(their_times)


def race(ours: Command, theirs: Command, repeats: int) -> tuple[Cost, Cost]:
    """Whole processes. The runs that measure memory go first, and so warm the file cache for both."""
    our_peak, their_peak = peak_bytes(ours), peak_bytes(theirs)
    our_time, their_time = in_turn(lambda: wall_seconds(ours), lambda: wall_seconds(theirs), repeats)
    return Cost(our_time, our_peak), Cost(their_time, their_peak)
