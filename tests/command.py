"""Running the real `tents` command."""

import json
import subprocess
import sys

TENTS = [sys.executable, "-m", "tents"]


def run(*arguments, stdin="", **options):
    done = subprocess.run(
        [*TENTS, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        **options,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]
