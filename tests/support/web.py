"""The web app on a free port of loopback, and a browser to open it in."""

import base64
import re
import shutil
import threading
import time
from pathlib import Path

import httpx

from copydesk.models import ModelOptions
from copydesk.web import Server

EXAMPLES = Path(__file__).parents[2] / "examples"
PATIENCE = 60
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def find_chromium():
    """The headless shell is the same engine without the browser's own windows, so it is quicker."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def upload(name, content):
    data = content.encode() if isinstance(content, str) else content
    return {"name": name, "data": base64.b64encode(data).decode()}


def example(name):
    return (EXAMPLES / name).read_text(encoding="utf-8")


def uploads(folder):
    return [upload(path.name, path.read_bytes()) for path in sorted((EXAMPLES / folder).iterdir())]


class App:
    """Serves the current folder. `model` is a `ModelServer`, or a name that needs no server."""

    def __init__(self, model=None, **options):
        named = isinstance(model, str | None)
        self.model = model if named else model.model
        models = ModelOptions(model=self.model, endpoint=None if named else model.endpoint)
        self._server = Server(models=models, **{"port": 0, **options})
        self._thread = threading.Thread(target=self._server.run, daemon=True)
        self._thread.start()
        self.url = self._server.url
        # It speaks plain HTTP, and loading certificates takes longer than starting the app.
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=PATIENCE, verify=False)

    def stop(self):
        self.http.close()
        self._server.stop()
        self._thread.join(PATIENCE)

    @property
    def token(self):
        return re.search(r'name="copydesk-token" content="([^"]+)"', self.http.get("/").text)[1]

    def post(self, address, **body):
        return self.http.post(address, json=body, headers={"x-copydesk-token": self.token})

    def call(self, address, **body):
        response = self.post(address, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def refusal(self, address, **body):
        response = self.post(address, **body)
        assert response.status_code == 400, response.text
        return response.json()["error"]

    def settle(self, started):
        """A job, once it has stopped running."""
        deadline = time.monotonic() + PATIENCE
        while (job := self.http.get(f"/api/jobs/{started['job']}").json())["status"] == "running":
            assert time.monotonic() < deadline, "The job never stopped."
            time.sleep(0.02)
        return {**job, "id": started["job"]}

    def run(self, address, **body):
        return self.settle(self.call(address, **body))

    def teach(self, name="wren"):
        files = {"samples": uploads("samples"), "impostors": uploads("impostors")}
        return self.call("/api/voices/teach", name=name, **files)
