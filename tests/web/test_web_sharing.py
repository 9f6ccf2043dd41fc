"""A server with an access token, as visitors and scripts meet it."""

import os
import shutil
import socket
import subprocess
import time
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect

from copydesk.web.access import Access
from support.web import PATIENCE

SECRET = "a-secret-of-some-length"
UNPACKED = Path(__file__).parents[2] / "build/nginx/usr/sbin/nginx"
NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
  access_log off; client_body_temp_path .; proxy_temp_path .;
  fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
  server {{
    listen 127.0.0.1:{port};
    location / {{ proxy_pass {url}; proxy_set_header Host $http_host; }}
  }}
}}
"""


@pytest.fixture
def proxy(serve, tmp_path_factory):
    nginx = shutil.which("nginx") or shutil.which(UNPACKED)
    if not nginx:
        why = "There is no nginx. Run scripts/install_proxy.sh."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(why)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    home = tmp_path_factory.mktemp("nginx")
    (home / "conf").write_text(NGINX.format(port=port, url=serve(access_token=SECRET).url))
    with subprocess.Popen([nginx, "-p", home, "-c", "conf", "-e", "stderr"]) as running:
        deadline = time.monotonic() + PATIENCE
        while not (home / "nginx.pid").exists():
            assert running.poll() is None and time.monotonic() < deadline
            time.sleep(0.02)
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}/")
        running.terminate()


def test_behind_a_proxy_a_visitor_signs_in_keeps_the_link_and_signs_out(proxy, visit):
    page = visit(proxy, "/guides?q=passive+voice")
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))

    for token, heading in (("wrong", "That is not the token."), (SECRET, "Sign out")):
        page.get_by_label("Access token").fill(token)
        page.get_by_role("button", name="Open").click()
        expect(page.get_by_text(heading)).to_be_visible()

    expect(page.get_by_role("searchbox")).to_have_value("passive voice")
    assert not any(SECRET in address for address in addresses)
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_label("Access token")).to_be_visible()


def test_a_script_needs_only_the_bearer_token(serve):
    app = serve(access_token=SECRET)

    def check(token):
        headers = {"authorization": f"Bearer {token}"}
        return app.http.post("/api/check", json={"draft": {"source": "We rode."}}, headers=headers)

    assert check(SECRET).status_code == 200
    assert "Bearer" in check("wrong").json()["error"]


def test_a_token_in_a_link_is_taken_out_and_the_rest_kept(serve):
    with httpx.Client(base_url=serve(access_token=SECRET).url, trust_env=False) as http:
        entered = http.get("/guides", params={"q": "a b", "token": SECRET})

    assert entered.headers["location"] == "/guides?q=a+b"


def test_a_token_on_loopback_makes_the_server_shared():
    assert Access("127.0.0.1", SECRET).is_shared and not Access().is_shared
