"""`tents play`: the game in a browser."""

import threading
import webbrowser
from typing import Annotated
from urllib.parse import urlsplit

import typer

from tents.puzzle import PuzzleError, shown

# Fixed, because a browser keeps saved games by port.
DEFAULT_PORT = 8368


def play_command(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[SOURCE]",
            help="A board to open: a file, - for standard input, an ID or a link.",
        ),
    ] = None,
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets other machines in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 takes any free one.")
    ] = DEFAULT_PORT,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open a browser.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Where copied links point, such as your published site."),
    ] = None,
) -> None:
    """Play in the browser."""
    from tents import server

    with server.listen(host, port) as listener:
        link = server.address(listener)
        typer.echo(f"Play at {link}\nPress Ctrl-C to stop.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        server.serve(listener, public_url)
