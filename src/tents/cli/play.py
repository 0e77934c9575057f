"""`tents play`: the game in a browser."""

import threading
import webbrowser
from itertools import islice
from typing import Annotated

import typer

from tents.cli.main import UNUSABLE_INPUT
from tents.cli.sources import Sources, report
from tents.formats import puzzlink
from tents.page import link_base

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

    public_url = None if public_url is None else link_base(public_url)
    board = "" if source is None else f"#{link_fragment(source)}"
    with server.listen(host, port) as listener:
        link = server.address(listener) + board
        typer.echo(f"Play at {link}\nPress Ctrl-C to stop.")
        if not no_browser:
            # A browser that runs in the terminal does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        server.serve(listener, public_url)


def link_fragment(source: str) -> str:
    """The part of a link that holds the source's first board."""
    sources = Sources([source])
    boards = list(islice(sources, 2))
    if not boards:
        raise typer.Exit(UNUSABLE_INPUT)
    if len(boards) > 1:
        report("warning: There are several boards. This opens the first.")
    if boards[0].marks:
        report("warning: A link carries no marks. To keep them, drop the file on the page.")
    return puzzlink.fragment(boards[0].puzzle)
