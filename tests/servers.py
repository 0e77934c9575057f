"""Connections to the game's server, and a plain file server on a free loopback port."""

import json
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from selectors import EVENT_READ, DefaultSelector
from urllib.parse import urlsplit

from bench.serving import listening
from tents.server.lanes import SLOW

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


def serving_files(folder):
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
    return listening([*command, "--directory", folder], stderr=subprocess.DEVNULL)
