"""What runs in a worker process. It imports nothing of the web server, so that it starts fast."""

import os
import sys
from functools import cache

from tents import service

NICENESS = 5


def respond(question: str, body: bytes) -> tuple[int, str]:
    _give_way()
    return service.respond(question, body)


@cache
def _give_way() -> None:
    """When the cores are full, the page's files go out before the engine's work goes on."""
    if sys.platform != "win32":
        os.nice(NICENESS)
