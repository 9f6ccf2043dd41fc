"""A running app for any test, and a page in Chromium for those that ask for one."""

import os
from pathlib import Path

import pytest

from support.web import PATIENCE, QUIET, App, find_chromium


@pytest.fixture
def serve():
    """Start the app on this test's own folder: `serve(model, **options)`."""
    Path(".git").mkdir()
    started = []

    def start(*model, **options):
        started.append(App(*model, **options))
        return started[-1]

    yield start
    for each in started:
        each.stop()


@pytest.fixture
def app(serve):
    return serve()


# For each module, since Playwright holds the thread's event loop, which other tests need.
@pytest.fixture(scope="module")
def browser():
    if (chromium := find_chromium()) is None:
        why = "No Chromium is on PATH. Run scripts/install_browser.sh."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(why)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 500)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def visit(browser):
    """Open a page of an app. A script error, a breach of policy or a stray request fails."""
    contexts, faults = [], []

    def open_page(app, address="/", **options):
        context = browser.new_context(base_url=app.url, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE * 500)
        own = (app.url, "blob:")
        context.on("request", lambda r: r.url.startswith(own) or faults.append(r.url))
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda m: "Security Policy" in m.text and faults.append(m.text))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
