"""Time the desk in Chromium: a keystroke, and a move to the next note, in a short and a long draft.

Each time covers the page's script and the layout that follows, and not painting.
"""

from __future__ import annotations

import argparse
import shutil
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from web import EXAMPLES, served

TIMES = 60
# Listens first and last, so that all the page's own handlers fall between.
STOPWATCH = """() => {
    let started;
    window.times = { keydown: [], beforeinput: [] };
    for (const type of Object.keys(times)) {
        addEventListener(type, () => (started = performance.now()), true);
        addEventListener(type, () => {
            document.body.offsetHeight;
            times[type].push(performance.now() - started);
        });
    }
}"""


def timed(page: Page, key: str, event: str) -> list[float]:
    for _ in range(TIMES):
        page.keyboard.press(key)
    found: list[float] = page.evaluate("(event) => times[event].splice(0)", event)
    return found[-TIMES:]


def measure(page: Page, url: str, words: int) -> dict[str, list[float]]:
    piece = (EXAMPLES / "draft.md").read_text(encoding="utf-8")
    page.goto(f"{url}?draft=")
    page.locator("#draft[contenteditable]").focus()
    page.keyboard.insert_text(piece * round(words / len(piece.split())))
    page.locator("#notes[aria-busy=false] .note").first.wait_for()
    print(f"{page.inner_text('#words')}, {page.inner_text('#count')} notes")
    page.evaluate(STOPWATCH)
    found = {}
    for place, jump, key in (("start", "Control+Home", "j"), ("end", "Control+End", "k")):
        page.locator("#draft").focus()
        page.keyboard.press(jump)
        page.keyboard.press("Escape")
        found[f"a move at the {place}"] = timed(page, key, "keydown")
    page.keyboard.press("e")
    page.keyboard.press("ArrowRight")
    return {**found, "a keystroke": timed(page, "x", "beforeinput")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=int, default=15_000)
    words = parser.parse_args().words
    with served() as url, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(120_000)
        short, long = (measure(page, url, each) for each in (words // 10, words))
    for name, times in long.items():
        worst = quantiles(times, n=20)[-1]
        print(
            f"{name}: median {median(times):.1f} ms, 95th percentile {worst:.1f} ms; "
            f"{median(times) / median(short[name]):.1f} times that in the short draft"
        )
    ratio = median(long["a move at the end"]) / median(long["a move at the start"])
    print(f"a move at the end costs {ratio:.2f} times one at the start")


if __name__ == "__main__":
    main()
