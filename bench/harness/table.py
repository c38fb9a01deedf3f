"""Markdown tables, printed a row at a time."""

from collections.abc import Iterable

from .process import Cost

WIDTHS = (32, 10, 10, 7, 9, 9, 7)


def print_line(*cells: str) -> None:
    padded = [cells[0].ljust(WIDTHS[0]), *(cell.rjust(width) for cell, width in zip(cells[1:], WIDTHS[1:]))]
    print("|", " | ".join([*padded, *cells[len(WIDTHS):]]), "|", flush=True)


def print_heading(title: str, peer: str) -> None:
    print(f"\n{title}\n")
    print_line("", "tbnlab", peer, "Faster", "tbnlab", peer, "Memory", "Note")
    print_line(*("-" * width for width in WIDTHS), "----")


def print_row(name: str, ours: Cost, theirs: Cost, note: str = "") -> None:
    memory = ["", "", ""]
    if ours.peak_bytes and theirs.peak_bytes:
        memory = [f"{ours.peak_bytes >> 20} MiB", f"{theirs.peak_bytes >> 20} MiB",
                  f"{ours.peak_bytes / theirs.peak_bytes:.2f}x"]
    print_line(name, f"{1000 * ours.seconds:.1f} ms", f"{1000 * theirs.seconds:.1f} ms",
               f"{theirs.seconds / ours.seconds:.2f}x", *memory, note)


def print_failed_row(name: str, reason: str) -> None:
    print_line(name, *[""] * (len(WIDTHS) - 1), reason)


def print_plain(title: str, columns: list[str], rows: Iterable[list[str]]) -> None:
    print(f"\n{title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
