"""The game's two hosts on free loopback ports: `tents play`, and a plain file server."""

import json
import re
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from selectors import EVENT_READ, DefaultSelector
from urllib.parse import urlsplit

from tents.server.lanes import SLOW
from tests.command import TENTS

# Far more work than any test waits for.
SLOW_DEAL = {"rows": 100, "cols": 100, "difficulty": "extreme", "few_clues": True, "seed": 1}


def connect(url):
    return HTTPConnection(urlsplit(str(url)).netloc, timeout=60)


def start_slow_deal(url):
    connection = connect(url)
    connection.request("POST", "/api/deal", json.dumps(SLOW_DEAL))
    return connection


@contextmanager
def slow_lane_full(url):
    """The refusal of the first slow deal too many, while the rest run and wait."""
    with ExitStack() as stack, DefaultSelector() as selector:
        for _ in range(SLOW.workers + SLOW.queue + 1):
            connection = stack.enter_context(closing(start_slow_deal(url)))
            selector.register(connection.sock, EVENT_READ, connection)
        ((first, _),) = selector.select(60)
        yield first.data.getresponse()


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
