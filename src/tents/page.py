"""The page's files and policy, as both the server and the static site hand them out."""

from html import escape
from pathlib import Path

WEB = Path(__file__).with_name("web")

# Everything comes from the game's own address; nothing inline runs.
CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; "
    "form-action 'none'"
)


def index_html(*head_tags: str) -> str:
    """The page, with these tags ahead of its title, and so of anything that it loads."""
    html = (WEB / "index.html").read_text(encoding="utf-8")
    return html.replace("<title>", "\n    ".join([*head_tags, "<title>"]), 1)


def setting_tag(name: str, value: str) -> str:
    """A setting that web/engine/engine.js reads from the page."""
    return f'<meta name="tents-{name}" content="{escape(value)}">'
