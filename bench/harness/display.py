"""An X server, for the window and for F3D, which draws nothing without one."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from .process import Failure


@contextmanager
def own_display(*options: str) -> Iterator[None]:
    earlier = os.environ.get("DISPLAY", "")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1920x1080x24", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            if not number:
                raise Failure("Xvfb did not start. Set DISPLAY to a running X server.")
            os.environ["DISPLAY"] = f":{number}"
            yield
        finally:
            os.environ["DISPLAY"] = earlier
            server.terminate()


def display() -> AbstractContextManager[None]:
    return nullcontext() if os.environ.get("DISPLAY") else own_display()
