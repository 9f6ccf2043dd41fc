"""Every address here is a loopback server that the test starts."""

import socket
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from copydesk import store, style, text
from copydesk.style.guides import fulltext

PAGES = {
    "/strunk": ("text/plain", "A stand-in, déjà vu.\r\nOmit needless\r\nwords.\r\n".encode()),
    "/orwell": (
        "text/html; charset=utf-8",
        b"<nav>Shop</nav><script>track()</script><h1>Stand-in</h1><p>Dying metaphors &amp; co.",
    ),
    "/gopen-swan": ("text/plain", b"A stand-in on the stress position."),
    "/sign-in": ("text/html", b"<p>Please sign in.</p>"),
    "/scan": ("application/pdf", b"%PDF-1.4"),
}


class Pages(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        kind, body = PAGES.get(self.path, ("text/plain", b""))
        self.send_response(302 if self.path == "/moved" else 200 if body else 404)
        self.send_header("Location", "/strunk")
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("texts")))
    monkeypatch.setenv("no_proxy", "*")
    with HTTPServer(("127.0.0.1", 0), Pages) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}"
        for guide in style.FREE_TEXTS:
            point(monkeypatch, guide, f"{server.url}/{guide}")
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def point(monkeypatch, guide, url):
    monkeypatch.setitem(style.FREE_TEXTS, guide, replace(style.FREE_TEXTS[guide], url=url))


def test_fetch_caches_all_three_outside_the_project(cli):
    ran = cli("guides", "fetch", "--json")

    assert ran.status == 0
    assert [entry["guide"] for entry in ran.json["texts"]] == ["strunk", "orwell", "gopen-swan"]
    assert all(Path(entry["path"]).is_file() for entry in ran.json["texts"])
    assert list(Path().iterdir()) == []


def test_read_prints_the_words_without_the_page_around_them(cli):
    cli("guides", "fetch")

    assert cli("guides", "read", "orwell").out == "Stand-in\n\nDying metaphors & co.\n"
    assert cli("guides", "read", "strunk", "--json").json["text"] == (
        "A stand-in, déjà vu.\nOmit needless\nwords.\n"
    )


def test_a_cached_text_is_downloaded_again_only_on_request(cli, server):
    cli("guides", "fetch", "strunk")
    cli("guides", "fetch", "strunk")
    assert server.asked == ["/strunk"]

    cli("guides", "fetch", "strunk", "--refresh")
    assert server.asked == ["/strunk", "/strunk"]


def test_read_before_fetch_names_the_command_and_asks_no_server(cli, server):
    ran = cli("guides", "read", "orwell")

    assert (ran.status, server.asked) == (2, [])
    assert "copydesk guides fetch orwell" in ran.err


def test_an_unreachable_text_fails_clearly_and_the_others_still_arrive(cli, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        point(monkeypatch, "strunk", f"http://127.0.0.1:{deaf.getsockname()[1]}/")
        monkeypatch.setattr(fulltext, "TIMEOUT", 2.0)
        ran = cli("guides", "fetch", "--json")

    assert ran.status == 2
    assert "Check that you are online" in ran.err
    assert [entry["guide"] for entry in ran.json["failed"]] == ["strunk"]
    assert len(ran.json["texts"]) == 2


@pytest.mark.parametrize(
    ("page", "message"),
    [("gone", "answered 404"), ("sign-in", "other than the text"), ("scan", "not plain text")],
)
def test_a_wrong_answer_leaves_the_earlier_copy(server, page, message):
    earlier = style.fetch_full_text("strunk")

    with pytest.raises(style.FetchError, match=message):
        style.fetch_full_text("strunk", url=f"{server.url}/{page}")

    assert style.read_full_text("strunk") == earlier


@pytest.mark.parametrize(
    ("module", "limit", "message"),
    [(text, "MAX_FILE_BYTES", "over the limit"), (fulltext, "DEADLINE", "too slowly")],
)
def test_an_endless_download_is_cut_off(monkeypatch, module, limit, message):
    monkeypatch.setattr(module, limit, -1)

    with pytest.raises(style.FetchError, match=message):
        style.fetch_full_text("strunk")


def test_another_address_is_followed_through_a_redirect(cli, server):
    assert cli("guides", "fetch", "strunk", "--from", f"{server.url}/moved").status == 0
    assert server.asked == ["/moved", "/strunk"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["strunk", "pinker"], "no text that is free to read"),
        (["--from", "book.txt"], "exactly one guide"),
        (["strunk", "--from", "book.txt"], "not a web address"),
    ],
)
def test_a_bad_request_is_refused_before_any_download(cli, server, arguments, message):
    ran = cli("guides", "fetch", *arguments)

    assert (ran.status, server.asked) == (2, [])
    assert message in ran.err


def test_a_damaged_copy_is_replaced_but_a_newer_format_is_kept():
    whole = style.fetch_full_text("strunk")
    path = style.full_text_path("strunk")

    path.write_text("{")
    assert style.fetch_full_text("strunk").text == whole.text

    path.write_text('{"format": "full-text", "version": 99}')
    with pytest.raises(store.NewerFormat):
        style.fetch_full_text("strunk", refresh=True)
