"""Servers on free loopback ports, for the benchmarks and the tests."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

Server = tuple[subprocess.Popen[str], str]


@contextmanager
def listening(command: list[str], **options: Any) -> Iterator[Server]:
    """A running process, and the address in the first line that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **options) as process:
        try:
            assert process.stdout
            yield process, re.findall(r"http://[^\s)]+", process.stdout.readline())[0]
        finally:
            process.terminate()


def playing(*arguments: str, **options: Any) -> AbstractContextManager[Server]:
    command = [sys.executable, "-m", "tents", "play", "--port", "0", "--no-browser"]
    return listening([*command, *arguments], **options)
