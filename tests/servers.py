"""The game's two hosts on free loopback ports: `tents play`, and a plain file server."""

import re
import subprocess
import sys
from contextlib import contextmanager

from tests.command import TENTS

# Far more work than any test waits for.
SLOW_DEAL = {"rows": 100, "cols": 100, "difficulty": "extreme", "few_clues": True, "seed": 1}


@contextmanager
def listening(command, **options):
    """A running process, and the address in the first line that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **options) as process:
        try:
            yield process, re.search(r"http://[^\s)]+", process.stdout.readline())[0]
        finally:
            process.terminate()


def playing(*arguments, **options):
    return listening([*TENTS, "play", "--port", "0", "--no-browser", *arguments], **options)


def serving_files(folder):
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
    return listening([*command, "--directory", folder], stderr=subprocess.DEVNULL)
