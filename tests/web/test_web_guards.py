"""What the server refuses. Every request here goes to the test's own server on loopback."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from copydesk import tune
from copydesk.errors import InputError
from copydesk.web import guards
from copydesk.web.layout import PAGES
from support.web import EXAMPLES, example, upload, uploads

SECRET = "a long and private phrase"
DRAFT = {"draft": {"source": "We met in order to talk."}}


def test_the_command_prints_its_address_and_serves_on_loopback():
    command = [sys.executable, "-m", "copydesk", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            assert "Drafts" in httpx.get(url, trust_env=False, timeout=60).text
        finally:
            server.terminate()


def test_a_port_in_use_is_explained(app, cli):
    ran = cli("serve", "--port", httpx.URL(app.url).port)
    assert ran.status == 2 and "--port 0" in ran.err


def test_a_missing_extra_says_how_to_install_it(cli, monkeypatch):
    import copydesk.web

    monkeypatch.setitem(sys.modules, "uvicorn", None)
    monkeypatch.delitem(sys.modules, "copydesk.web.server")
    monkeypatch.delitem(vars(copydesk.web), "Server", raising=False)
    ran = cli("serve", "--port", "0")
    assert ran.status == 2 and "'.[web]'" in ran.err


def test_another_address_needs_a_long_access_token():
    with pytest.raises(InputError, match="needs an access token"):
        guards.Access("0.0.0.0")
    with pytest.raises(InputError, match="needs an access token"):
        guards.Access(names=("desk.example",))
    with pytest.raises(InputError, match="too short"):
        guards.Access("0.0.0.0", "letmein")
    shared = guards.Access("0.0.0.0", SECRET, ("desk.example",))
    assert shared.serves("192.0.2.7:8765") and shared.serves("Desk.example")
    assert not shared.serves("other.example")


def test_an_access_token_is_asked_of_every_visitor(serve):
    http = serve(access_token=SECRET).http
    for address in ("/", "/api/token", "/voices", "/?token=wrong"):
        refused = http.get(address)
        assert refused.status_code == 401 and "copydesk-token" not in refused.text
    assert http.get("/", headers={"authorization": f"Bearer {SECRET}"}).status_code == 200
    entered = http.get("/guides", params={"token": SECRET})
    assert entered.headers["location"] == "/guides"
    assert "HttpOnly" in entered.headers["set-cookie"]
    assert http.get("/guides").status_code == 200


def test_only_its_own_host_and_origin_are_served(app):
    for host in ("other.example", "localhost.other.example", "127.0.0.1@other.example", "[::2]"):
        assert app.http.get("/", headers={"host": host}).status_code == 403
    assert app.http.get("/", headers={"host": "localhost:9"}).status_code == 200
    for origin, status in (("null", 403), ("http://127.0.0.1:9", 403), (app.url[:-1], 200)):
        headers = {"origin": origin, "x-copydesk-token": app.token}
        assert app.http.post("/api/check", json=DRAFT, headers=headers).status_code == status


def test_a_change_of_state_needs_the_pages_token(app):
    body = {"name": "wren", "samples": uploads("samples")}
    for headers in ({}, {"x-copydesk-token": "guess"}, {"x-copydesk-token": "é".encode()}):
        assert app.http.post("/api/voices/teach", json=body, headers=headers).status_code == 403
    assert not Path(".copydesk").exists()


def test_uploads_are_limited_whether_or_not_they_declare_their_size(app, monkeypatch):
    monkeypatch.setattr(guards, "MAX_REQUEST_BYTES", 2_000)
    body = json.dumps(upload("long.md", "word " * 1_000)).encode()
    headers = {"x-copydesk-token": app.token, "content-type": "application/json"}
    for content in (body, iter([body[:1_500], body[1_500:]])):
        refused = app.http.post("/api/open", content=content, headers=headers)
        assert refused.status_code == 413 and "20 MB" in refused.json()["error"]


def test_every_page_has_the_policy_and_no_inline_code(app):
    others = ("/guides/usage", "/guides/texts", "/compare/history", "/no-such-page")
    for address in (*PAGES.values(), *others):
        response = app.http.get(address)
        assert response.status_code == (404 if "no-such" in address else 200)
        assert response.headers["content-security-policy"] == guards.POLICY
        assert not re.search(r"<style| style=|<script(?![^>]* src=\"/static/)", response.text)
    assert not Path(".copydesk").exists()


def test_no_request_reads_outside_the_project(app, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    shutil.copytree(EXAMPLES / "skill", outside / "skill")
    (outside / "private.md").write_text("Night ridership rose.")
    (outside / "evidence.yaml").write_text(example("evidence.yaml"))
    Path("link").symlink_to(outside)
    Path("borrowed").mkdir()
    Path("borrowed/SKILL.md").symlink_to(outside / "private.md")
    evidence = {
        "question": "Did it rise?",
        "sources": [{"id": "a", "path": str(outside / "private.md")}],
        "quotes": [{"source": "a", "text": "Night ridership rose."}],
    }
    refusals = [
        app.refusal("/api/write", evidence={"source": json.dumps(evidence)}),
        app.refusal("/api/write", path="link/evidence.yaml"),
        app.refusal("/api/write", path=f"../{outside.name}/evidence.yaml"),
        app.refusal("/api/trial/item", trial=str(outside)),
        app.refusal("/api/tune/status", skill="link/skill"),
        app.refusal("/api/tune/status", skill="borrowed"),
    ]
    assert all("outside the project" in each for each in refusals)
    assert "cannot name a voice" in app.refusal("/api/check", **DRAFT, voice="../../link")
    assert app.http.get("/static/%2e%2e/app.py").status_code == 404


def test_an_uploads_name_is_never_a_path(app, tmp_path):
    samples = [upload(str(tmp_path / "planted.md"), example("samples/wilf.md"))]
    assert "Taught" in app.call("/api/voices/teach", name="wren", samples=samples)["html"]
    assert not Path("planted.md").exists()


def test_a_request_chooses_only_among_the_models_given_at_start_up(serve):
    app = serve("inbox", other_models=["cmd:cat"])
    assert '<option value="cmd:cat">' in app.http.get("/").text
    refusal = app.refusal("/api/style", **DRAFT, model="cmd:touch ran")
    assert refusal == "Choose a model given at start-up: inbox, cmd:cat."
    assert "--model" in serve().refusal("/api/style", **DRAFT, model="inbox")
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("token", "names", "offered"),
    [(None, (), True), (SECRET, (), False), (SECRET, ("desk.example",), False)],
)
def test_only_this_machines_user_may_approve_a_script(serve, monkeypatch, token, names, offered):
    shutil.copytree(EXAMPLES / "skill", "skill")
    choices = (tune.Choice("refuse", "Do not run it"), tune.Choice("approve", "Run it"))
    question = tune.Question("script.a", "script", "Run this?", choices)
    monkeypatch.setattr(tune, "status", lambda t: tune.Status("waiting", t.skill, None, question))
    app = serve(access_token=token, host_names=names)
    app.http.headers["authorization"] = f"Bearer {SECRET}"
    assert ("Run it" in app.call("/api/tune/status", skill="skill")["html"]) == offered
    if not offered:
        approval = {"skill": "skill", "question": "script.a", "choice": "approve"}
        assert "from here" in app.refusal("/api/tune/answer", **approval)


def test_a_malformed_request_gets_a_plain_answer(app):
    assert "draft.source" in app.post("/api/check", draft={}).json()["error"]
    assert "Unknown format" in app.refusal("/api/check", draft={"source": "A.", "format": "doc"})
    assert "Open it again" in app.refusal("/api/open", name="a.md", data="***")
    assert "not a supported format" in app.refusal("/api/open", **upload("a.pdf", "%PDF-"))
    assert "Run it again" in app.refusal("/api/jobs/none/cancel")
