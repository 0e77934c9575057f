"""How long the page takes to draw a tap on a half-played 30x30 board, beside one 60 Hz frame."""

import os
import random
import re
import shutil
import subprocess
import sys
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

import tents
from bench.figures import Figure
from tents import formats
from tents.puzzle import MarkedPuzzle, Square

FRAME_MS = 1000 / 60
SIDE = 30
TAPS = 100

# A tap costs its handlers, and then the style, layout and paint of the next frame, which end
# before a message posted from that frame arrives. The idle wait for the frame is not work.
STOPWATCH = """() => {
  let lifted;
  addEventListener("pointerup", () => { lifted = performance.now(); }, { capture: true });
  addEventListener("pointerup", ({ clientX, clientY }) => {
    const handlers = performance.now() - lifted;
    window.drawn = new Promise((resolve) => requestAnimationFrame(() => {
      const frame = performance.now();
      const { port1, port2 } = new MessageChannel();
      const { state } = document.elementFromPoint(clientX, clientY).dataset;
      port1.onmessage = () => resolve([handlers + performance.now() - frame, state]);
      port2.postMessage(null);
    }));
  });
}"""


def tap(page: Page, square: Square) -> float:
    """Pitch a tent, and give the milliseconds of work until it was painted."""
    box = page.locator(f'[data-row="{square[0]}"][data-col="{square[1]}"]').bounding_box()
    assert box
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    milliseconds, state = page.evaluate("window.drawn")
    assert state == "tent", "the first frame after the tap did not show it"
    return float(milliseconds)


def timed_taps(page: Page, url: str, automatic_grass: bool) -> list[float]:
    puzzle = tents.generate(SIDE, SIDE, seed=1)
    assert isinstance(puzzle, tents.Puzzle)
    link, _ = formats.write_text(MarkedPuzzle(puzzle), "puzzlink")
    page.goto(f"{url}#{link.strip().partition('?')[2]}")
    page.get_by_role("button", name="basic").wait_for()
    if automatic_grass:
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("button", name="Settings").click()
        page.get_by_label("Automatic grass").check()
        page.get_by_role("button", name="Close").click()
    page.evaluate(STOPWATCH)
    answer = sorted(tents.solve(puzzle).solutions[0])
    random.Random(1).shuffle(answer)
    return [tap(page, square) for square in answer[:-1]][-TAPS:]


def figures_at(url: str) -> list[Figure]:
    figures = []
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        for automatic_grass, setting in ((False, ""), (True, ", automatic grass")):
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            times = timed_taps(page, url, automatic_grass)
            page.close()
            name = f"A tap on {SIDE}x{SIDE}{setting}, in 60 Hz frames"
            figures += [
                Figure(f"{name}: median", median(times) / FRAME_MS, at_most=1),
                Figure(f"{name}: 95th pct.", quantiles(times, n=20)[-1] / FRAME_MS, at_most=1),
            ]
    return figures


def measure() -> list[Figure]:
    command = [sys.executable, "-m", "tents", "play", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            return figures_at(re.findall(r"http://[^\s)]+", server.stdout.readline())[0])
        finally:
            server.terminate()
