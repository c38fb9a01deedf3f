"""Just enough of PNG to check a picture on a machine that has nothing but Python."""

import struct
import zlib
from collections.abc import Iterator
from pathlib import Path

from .process import Failure


def predicted(method: int, left: int, above: int, diagonal: int) -> int:
    if method < 4:
        return (0, left, above, (left + above) // 2)[method]
    return min(left, above, diagonal, key=lambda value: abs(left + above - diagonal - value))


def alpha_rows(path: Path) -> Iterator[list[int]]:
    """Of an 8-bit RGBA file."""
    content = path.read_bytes()
    width, height, bits, color_type = struct.unpack_from(">IIBB", content, 16)
    if (bits, color_type) != (8, 6):
        raise Failure(f"{path.name} is not 8-bit RGBA")
    compressed, place = bytearray(), 8
    while place < len(content):
        length, kind = struct.unpack_from(">I4s", content, place)
        if kind == b"IDAT":
            compressed += content[place + 8:place + 8 + length]
        place += length + 12

    filtered, stride = zlib.decompress(compressed), 1 + 4 * width
    above = [0] * (width + 1)
    for start in range(0, height * stride, stride):
        row = [0]
        for x, byte in enumerate(filtered[start + 4:start + stride:4]):
            row.append((byte + predicted(filtered[start], row[x], above[x + 1], above[x])) % 256)
        yield row[1:]
        above = row


def covered_pixels(path: Path) -> int:
    return sum(alpha > 0 for row in alpha_rows(path) for alpha in row)
