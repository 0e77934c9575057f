"""The page's way to Python, on the server and on the static site; offline use and updates."""

import gzip
import json
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tents import service
from tents.page import WEB
from tents.publish import pyodide, site_files
from tents.publish.folder import replace_site
from tents.publish.stock import menu_orders
from tests.servers import SLOW_DEAL, playing, serving_files

SMALL_DEAL = {"rows": 6, "cols": 6, "difficulty": "hard"}
BUILD = "document.querySelector('meta[name=tents-build]')?.content"
MODULE = f"(path) => import(new URL(`${{{BUILD} ?? '.'}}/${{path}}`, location.href))"


def arrive(page, url):
    """Open the game, with its own engine module at hand as `engine`."""
    page.goto(url)
    expect(page.locator("[role=gridcell][data-state=tree]").first).to_be_visible()
    page.evaluate(f"async () => {{ window.engine = await ({MODULE})('engine/engine.js'); }}")


def ask(page, question, request):
    """The answer, or a refusal in the form that the service gives it."""
    script = "([q, r]) => engine.ask(q, r).catch((error) => ({error: error.message}))"
    return page.evaluate(script, [question, request])


def wait_until_kept(page):
    """Wait for the service worker of the page's own build to take charge."""
    page.evaluate(f"""async () => {{
        const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
        for (let tries = 0; tries < 1200; tries++, await pause()) {{
            const cacheName = (await caches.keys()).find((name) => name.endsWith({BUILD}));
            const kept = cacheName && (await caches.match("./", {{ cacheName }}));
            const found = await navigator.serviceWorker.getRegistration();
            if (kept && !found.installing && !found.waiting && found.active.state === "activated")
                return;
        }}
        throw new Error("The build was never kept.");
    }}""")


def states(page):
    return page.locator("[role=gridcell]").evaluate_all("all => all.map((s) => s.dataset.state)")


@pytest.fixture
def own_site(site_folder, tmp_path):
    """A copy of the site on a file server that the test may stop."""
    folder = shutil.copytree(site_folder, tmp_path / "tents")
    with serving_files(tmp_path) as (server, url):
        yield folder, server, f"{url}tents/"


@pytest.fixture
def held_back(new_page):
    """A page whose Python never finishes loading."""
    page = new_page(service_workers="block")
    page.context.route("**/workers/python.js", lambda route: None)
    return page


def questions():
    deals = [
        {"rows": 7, "cols": 9, "difficulty": difficulty, "seed": 2**40 + 1}
        for difficulty in ("easy", "hard", "tricky", "expert", "extreme")
    ]
    deals.append({**SMALL_DEAL, "few_clues": True, "seed": "é"})
    for deal in deals:
        yield "deal", deal
        board = service.answer("deal", deal)["board"]
        for question in ("count", "grade", "hint", "explain"):
            yield question, {"board": board}
    yield "thin", {"board": service.answer("deal", deals[1])["board"], "seed": 3}
    yield "count", {"board": board | {"row_clues": [0] * 6}}
    pair = {"rows": 1, "cols": 3, "trees": [[0, 1]], "row_clues": [1], "col_clues": [None] * 3}
    yield "count", {"board": pair}
    yield "mistakes", {"board": pair | {"tents": [[0, 0], [0, 2]]}}
    for format in ("json", "text", "tatham", "puzzlink", "pzprv3", "svg"):
        yield "write", {"board": pair | {"col_clues": [1, 0, 0]}, "format": format}
    yield "read", {"text": "https://puzz.link/p?tents/4/2/10011gi41"}
    yield "read", {"text": "nonsense"}
    yield "daily", {"date": "2031-02-03"}
    yield "bundled", {}


def test_python_in_the_browser_answers_as_it_does_on_the_server(page, site_url):
    arrive(page, site_url)
    for question, request in questions():
        _, expected = service.respond(question, json.dumps(request))
        assert ask(page, question, request) == json.loads(expected), (question, request)


@pytest.mark.everywhere
def test_cancelling_long_work_frees_the_engine(page, base_url):
    arrive(page, base_url)
    page.evaluate("new Promise((resolve) => engine.onEngineReady(resolve))")
    outcome = page.evaluate(
        """async (deal) => {
            const control = new AbortController();
            setTimeout(() => control.abort(), 200);
            return engine.ask("deal", deal, control).catch((error) => error.name);
        }""",
        SLOW_DEAL,
    )
    assert outcome == "AbortError"
    page.evaluate("setTimeout(() => { window.late = true; }, 50_000)")
    assert ask(page, "daily", {"date": "2031-02-03"})["board"]["rows"] == 8
    assert not page.evaluate("window.late")


def test_the_first_board_is_playable_after_200_kb(held_back, site_url, site_folder):
    page = held_back
    fetched = set()
    page.on("request", lambda request: fetched.add(urlsplit(request.url).path))
    arrive(page, site_url)
    page.locator("[data-state=empty]").first.click()
    assert states(page).count("tent") == 1
    assert not page.evaluate("engine.engineReady()")
    names = [path.removeprefix(urlsplit(site_url).path) or "index.html" for path in fetched]
    assert sum(len(gzip.compress((site_folder / name).read_bytes())) for name in names) <= 200_000


def test_every_preset_is_dealt_before_python_has_loaded(held_back, site_url):
    page = held_back
    arrive(page, site_url)
    for side, difficulty in {order[:2] for order in menu_orders()}:
        request = {"rows": side, "cols": side, "difficulty": difficulty}
        script = "(deal) => engine.ask('deal', deal, { signal: AbortSignal.timeout(5000) })"
        assert page.evaluate(script, request)["board"]["rows"] == side
    assert len(ask(page, "bundled", {})["boards"]) == 6


@pytest.mark.failing_requests
def test_a_stocked_board_is_never_dealt_twice_and_a_failed_load_is_retried(new_page, site_url):
    page = new_page(service_workers="block")
    page.context.route("**/*.wasm", lambda route: route.abort())
    stocked = sum(order[:2] == (6, "hard") for order in menu_orders())
    arrive(page, site_url)
    answers = [ask(page, "deal", SMALL_DEAL)]
    arrive(page, site_url)
    answers += [ask(page, "deal", SMALL_DEAL) for _ in range(stocked - 1)]
    assert "could not be loaded" in ask(page, "deal", SMALL_DEAL)["error"]
    page.context.unroute("**/*.wasm")
    answers.append(ask(page, "deal", SMALL_DEAL))
    assert len({json.dumps(answer["board"]) for answer in answers}) == stocked + 1


def test_after_one_visit_everything_works_offline(page, own_site):
    _, server, url = own_site
    arrive(page, url)
    wait_until_kept(page)
    server.terminate()
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    arrive(page, url)
    page.get_by_role("button", name="Hint", exact=True).click()
    expect(page.locator("[data-hint]")).to_have_count(1)
    for path in WEB.rglob("*.js"):
        if path.parent.name != "workers":
            page.evaluate(MODULE, path.relative_to(WEB).as_posix())


def test_a_new_build_takes_over_without_mixing_files_or_losing_the_game(page, own_site):
    folder, server, url = own_site
    old_tab = page.context.new_page()
    arrive(old_tab, url)
    old_tab.locator("[data-state=empty]").first.click()
    wait_until_kept(old_tab)
    old_build = old_tab.evaluate(BUILD)
    stock = (folder / old_build / "stock.json").read_bytes()
    replace_site(folder, site_files(pyodide.from_folder(*folder.glob("pyodide-*")), stock + b" "))

    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    arrive(page, url)
    wait_until_kept(page)
    new_build = page.evaluate(BUILD)
    assert new_build != old_build
    assert not [address for address in fetched if old_build in address]
    assert states(page) == states(old_tab)

    server.terminate()
    assert old_tab.evaluate(f"fetch('{old_build}/tents.zip').then((response) => response.ok)")
    old_tab.close()
    arrive(page, url)
    assert page.evaluate(BUILD) == new_build
    assert page.evaluate("caches.keys()") == [f"tents {url} {new_build}"]


def test_the_site_can_be_installed(held_back, site_url):
    page = held_back
    arrive(page, site_url)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], site_url)
    icons = json.loads(found["data"])["icons"]
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in icons}
    assert all(page.request.get(site_url + icon["src"]).ok for icon in icons)


@pytest.mark.everywhere
def test_links_point_at_the_page_itself(held_back, base_url):
    page = held_back
    arrive(page, f"{base_url}?from=a-friend")
    assert page.evaluate("[engine.linkBase(), engine.linksAreLocal()]") == [base_url, True]


def test_links_point_at_the_public_url(page):
    public = 'https://example.org/"><b>&amp;/'
    with playing("--public-url", public) as (_, url):
        arrive(page, url)
        assert page.evaluate("[engine.linkBase(), engine.linksAreLocal()]") == [public, False]


@pytest.mark.failing_requests
def test_a_server_that_has_stopped_is_reported(page):
    with playing() as (_, url):
        arrive(page, url)
    assert "cannot be reached" in ask(page, "bundled", {})["error"]
