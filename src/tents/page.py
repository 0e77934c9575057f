"""The page's files and policy, as both the server and the static site hand them out."""

from collections.abc import Mapping
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

from tents.puzzle import PuzzleError, shown

WEB = Path(__file__).with_name("web")

# Everything comes from the game's own address; nothing inline runs.
CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; "
    "form-action 'none'"
)


def files_under(root: Path) -> dict[str, Path]:
    """A folder's files by their relative addresses, in order, without hidden ones or caches."""
    paths = {path.relative_to(root).as_posix(): path for path in root.rglob("*") if path.is_file()}
    return {
        name: paths[name]
        for name in sorted(paths)
        if not any(part.startswith((".", "__pycache__")) for part in name.split("/"))
    }


def index_html(settings: Mapping[str, str]) -> str:
    """The page, with the settings that web/engine/engine.js reads from it."""
    # A static host sends no policy of its own. This one comes before anything that the page loads.
    tags = [f'<meta http-equiv="Content-Security-Policy" content="{CONTENT_POLICY}">']
    tags += [f'<meta name="tents-{name}" content="{escape(settings[name])}">' for name in settings]
    html = (WEB / "index.html").read_text(encoding="utf-8")
    return html.replace("<title>", "\n".join([*tags, "<title>"]), 1)


def link_base(url: str) -> str:
    """A published game's address as a user gave it, ready for `#tents/…` to follow."""
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or " " in url or not url.isprintable():
        raise PuzzleError(f"{shown(url)} is not a web address like https://example.org/tents/.")
    return parts._replace(path=parts.path or "/", fragment="").geturl()
