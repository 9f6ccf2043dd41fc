"""Time a keystroke, and a move to the next note, in a short and a long draft in Chromium.

A time is the processor time of the page's main thread for one key: script, layout and painting.
"""

from __future__ import annotations

import argparse
import shutil
from math import ceil
from statistics import median

from playwright.sync_api import Page, sync_playwright

from copydesk import text
from web import EXAMPLES, served

TIMES = 40
NEXT_FRAME = "new Promise(requestAnimationFrame).then(() => {})"


def timed(page: Page, key: str) -> float:
    """The median, in milliseconds."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "TaskDuration")

    times = []
    for _ in range(TIMES):
        before = spent()
        page.keyboard.press(key)
        page.evaluate(NEXT_FRAME)
        times.append(spent() - before)
    session.detach()
    return median(times)


def measure(page: Page, url: str, words: int) -> dict[str, float]:
    piece = (EXAMPLES / "draft.md").read_text(encoding="utf-8")
    source = piece * ceil(words / text.parse(piece).word_count)
    page.goto(f"{url}?draft=")
    page.locator("#draft[contenteditable]").focus()
    page.keyboard.insert_text(source)
    page.locator("#notes[aria-busy=false] .note").first.wait_for()
    print(f"{page.inner_text('#words')}, {page.inner_text('#count')} notes")
    found = {}
    for place, jump, key in (("end", "Control+End", "k"), ("start", "Control+Home", "j")):
        page.locator("#draft").focus()
        page.keyboard.press(jump)
        page.keyboard.press("Escape")
        found[f"a move at the {place}"] = timed(page, key)
    # Near the start, a keystroke moves nearly every note.
    page.keyboard.press("e")
    page.keyboard.press("ArrowRight")
    page.evaluate("() => { window.setTimeout = () => 0; }")  # Nothing that waits for a pause.
    found["a keystroke"] = timed(page, "x")
    page.goto("about:blank")
    page.set_content("<textarea style='width: 50em; height: 90vh'></textarea>")
    page.locator("textarea").fill(source)
    page.keyboard.press("Control+Home")
    return {**found, "a keystroke in a bare text area": timed(page, "x")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=int, default=15_000)
    words = parser.parse_args().words
    with served() as url, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(120_000)
        short, long = (measure(page, url, each) for each in (words // 10, words))
    for name, cost in long.items():
        print(f"{name}: {cost:.1f} ms, {cost / short[name]:.1f} times that in the short draft")
    ratio = long["a move at the end"] / long["a move at the start"]
    print(f"a move at the end costs {ratio:.2f} times one at the start")


if __name__ == "__main__":
    main()
